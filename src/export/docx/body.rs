//! Blocks as Word's paragraphs and tables. Each document is a section, with a footer of its own.

use askama::Template;

use super::{runs, twips};
use crate::export::office::Pictures;
use crate::export::text_page::TextPage;
use crate::layout::flow::Setting;
use crate::prelude::*;
use crate::text::document::{Align, Block, Document, Emphasis, Inline, ParagraphKind, Table};

/// How far a list's text stands in from its numbers, in ems.
const HANG: f64 = 1.7;
const DPI: u32 = 250;

#[derive(Template)]
#[template(path = "docx/document.xml")]
pub struct Body<'a> {
    xml: String,
    page: &'a TextPage,
    pub pictures: Pictures,
    placed: usize,
    /// The present document's own size of text, if it has one.
    own_size: Option<f64>,
    /// The first number of each list, or `None` for one with bullets.
    pub lists: Vec<Option<usize>>,
}

/// What a block takes from those round it.
#[derive(Clone, Copy, Default)]
struct Place {
    indent: f64,
    width: f64,
    /// The list whose next number the first paragraph takes.
    list: Option<usize>,
    keeps_with_next: bool,
    is_close: bool,
}

impl<'a> Body<'a> {
    pub fn of(documents: &[Document], page: &'a TextPage) -> Result<Self> {
        let (xml, pictures, placed, own_size, lists) = Default::default();
        let mut body = Self { xml, page, pictures, placed, own_size, lists };
        for (index, document) in documents.iter().enumerate() {
            let place = Place { width: page.leaf.area.width(), ..Place::default() };
            body.own_size = document.text_size;
            body.blocks(&document.blocks, place)?;
            let section = body.section(index);
            body.xml += &match index + 1 < documents.len() {
                true => format!(r#"<w:p><w:pPr><w:pStyle w:val="Gap"/>{section}</w:pPr></w:p>"#),
                false => section,
            };
        }
        Ok(body)
    }

    fn section(&self, index: usize) -> String {
        let (Size { width, height }, area) = (self.page.leaf.size, self.page.leaf.area);
        let start = if self.page.two_sided { "oddPage" } else { "nextPage" };
        let way_up = if width > height { "landscape" } else { "portrait" };
        let [width, height, top, side, bottom, foot] =
            [width, height, area.y0, area.x0, height - area.y1, 22.0].map(twips);
        format!(
            "<w:sectPr><w:footerReference w:type=\"default\" r:id=\"footer{index}\"/>\
             <w:type w:val=\"{start}\"/><w:pgSz w:w=\"{width}\" w:h=\"{height}\" w:orient=\"{way_up}\"/>\
             <w:pgMar w:top=\"{top}\" w:right=\"{side}\" w:bottom=\"{bottom}\" w:left=\"{side}\" \
             w:header=\"{foot}\" w:footer=\"{foot}\" w:gutter=\"0\"/></w:sectPr>"
        )
    }

    fn blocks(&mut self, blocks: &[Block], mut place: Place) -> Result<()> {
        let mut questions = None;
        for block in blocks {
            match block {
                Block::Question { number, marks, blocks } => {
                    let list = *questions.get_or_insert_with(|| self.new_list(Some(*number)));
                    self.question(blocks, *marks, list, place)?;
                }
                _ => self.block(block, place)?,
            }
            place.list = None;
        }
        Ok(())
    }

    fn block(&mut self, block: &Block, place: Place) -> Result<()> {
        match block {
            Block::Heading(level, text) => self.text(&format!("Heading{level}"), text, place)?,
            Block::Paragraph(kind, text) => self.text(style_of(*kind, place), text, place)?,
            Block::List { numbered, items } => {
                let list = self.new_list(numbered.then_some(1));
                items.iter().try_for_each(|item| self.blocks(item, self.hung(list, place)))?;
            }
            Block::Table(table) => self.table(table, place)?,
            Block::Figure { drawings, caption } => {
                let mut pictures = Vec::new();
                for drawing in drawings {
                    pictures.push(self.runs(&[Inline::Drawing(drawing.clone())], place, false)?);
                }
                let keeps_with_next = place.keeps_with_next || !caption.is_empty();
                let row = pictures.join(&runs::text(" ", Emphasis::default(), self.own_size));
                self.paragraph("Figure", "", &row, Place { keeps_with_next, ..place });
                if !caption.is_empty() {
                    self.text("Caption", caption, place)?;
                }
            }
            Block::Aside(blocks) => {
                let inner = Place { width: place.width - 12.0, ..Place::default() };
                self.start_table("Box", &[place.width]);
                self.xml += "<w:tr><w:trPr><w:cantSplit/></w:trPr><w:tc>";
                self.blocks(blocks, inner)?;
                self.xml += "</w:tc></w:tr></w:tbl>";
                self.paragraph("Gap", "", "", Place::default());
            }
            Block::Overleaf(heading, blocks) => {
                let runs = self.runs(heading, place, false)?;
                self.paragraph("Heading2", "<w:pageBreakBefore/>", &runs, place);
                self.blocks(blocks, place)?;
            }
            Block::Slip(blocks) => {
                self.blocks(blocks, Place { keeps_with_next: true, ..place })?;
                self.paragraph("Cut", "", "", place);
            }
            Block::Key(blocks) => self.blocks(blocks, Place { is_close: true, ..place })?,
            Block::Answer(blocks) => self.blocks(blocks, place)?,
            Block::Room(lines) => {
                (0..*lines).for_each(|_| self.paragraph("WritingLine", "", runs::TAB, place));
            }
            Block::PageBreak => self.paragraph("Gap", "<w:pageBreakBefore/>", "", place),
            Block::Question { .. } | Block::Answers | Block::Play | Block::Short(_) => {}
        }
        Ok(())
    }

    /// Its marks end its first paragraph, where they stay put however the rest is edited.
    fn question(&mut self, blocks: &[Block], marks: u8, list: usize, outer: Place) -> Result<()> {
        let mut place = self.hung(list, outer);
        let shown: Vec<_> = blocks.iter().filter(|it| !matches!(it, Block::Short(_))).collect();
        for (index, &block) in shown.iter().enumerate() {
            place.keeps_with_next = outer.keeps_with_next || index + 1 < shown.len();
            match block {
                Block::Paragraph(kind, text) if index == 0 && marks > 0 => {
                    let marks = u32::from(marks);
                    let marks = self.page.options.lang.say("worksheet-marks").with("marks", marks);
                    let marks = runs::text(&marks.text(), Emphasis::default(), self.own_size);
                    let runs = self.runs(text, place, false)? + runs::TAB + &marks;
                    self.paragraph(style_of(*kind, place), "", &runs, place);
                }
                _ => self.block(block, place)?,
            }
            place.list = None;
        }
        Ok(())
    }

    fn size(&self) -> f64 {
        self.own_size.unwrap_or(self.page.size)
    }

    fn new_list(&mut self, first: Option<usize>) -> usize {
        self.lists.push(first);
        self.lists.len()
    }

    fn hung(&self, list: usize, place: Place) -> Place {
        let hang = HANG * self.size();
        Place { indent: place.indent + hang, width: place.width - hang, list: Some(list), ..place }
    }

    fn start_table(&mut self, style: &str, columns: &[f64]) {
        let width = twips(columns.iter().sum());
        let column = |&width: &f64| format!(r#"<w:gridCol w:w="{}"/>"#, twips(width));
        self.xml += &format!(
            "<w:tbl><w:tblPr><w:tblStyle w:val=\"{style}\"/><w:tblW w:w=\"{width}\" w:type=\"dxa\"/>\
             <w:jc w:val=\"center\"/><w:tblLayout w:type=\"fixed\"/></w:tblPr><w:tblGrid>{}</w:tblGrid>",
            String::from_iter(columns.iter().map(column))
        );
    }

    fn table(&mut self, table: &Table, place: Place) -> Result<()> {
        // A little over, as the reader's font may be wider than ours.
        let setting = Setting::new(&self.page.options, 1.1 * self.size());
        let columns = setting.column_widths(table, place.width);
        self.start_table("Ruled", &columns);
        let header = Some((&table.header, true)).filter(|(cells, _)| !cells.is_empty());
        for (cells, is_header) in
            header.into_iter().chain(table.rows.iter().map(|row| (row, false)))
        {
            let repeats = if is_header { "<w:tblHeader/>" } else { "" };
            self.xml += &format!("<w:tr><w:trPr><w:cantSplit/>{repeats}</w:trPr>");
            for ((cell, align), &width) in cells.iter().zip(&table.columns).zip(&columns) {
                let place = Place { width, keeps_with_next: is_header, ..Place::default() };
                let style = match align {
                    Align::Left => "Cell",
                    Align::Centre => "CentredCell",
                    Align::Right => "RightCell",
                };
                let runs = self.runs(cell, place, is_header)?;
                let width = twips(width);
                self.xml +=
                    &format!(r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>"#);
                self.paragraph(style, "", &runs, place);
                self.xml += "</w:tc>";
            }
            self.xml += "</w:tr>";
        }
        self.xml += "</w:tbl>";
        // Word joins two tables that touch, and a cell may not end with one.
        self.paragraph("Gap", "", "", Place::default());
        Ok(())
    }

    fn text(&mut self, style: &str, inlines: &[Inline], place: Place) -> Result<()> {
        let runs = self.runs(inlines, place, false)?;
        self.paragraph(style, "", &runs, place);
        Ok(())
    }

    /// The order of a paragraph's properties is fixed by the format.
    fn paragraph(&mut self, style: &str, page_break: &str, runs: &str, place: Place) {
        let keep = if place.keeps_with_next { "<w:keepNext/>" } else { "" };
        let (left, hang) = (twips(place.indent), twips(HANG * self.size()));
        let indent = match place.list {
            Some(list) => format!(
                "<w:numPr><w:ilvl w:val=\"0\"/><w:numId w:val=\"{list}\"/></w:numPr>\
                 <w:ind w:left=\"{left}\" w:hanging=\"{hang}\"/>"
            ),
            None if left > 0 => format!(r#"<w:ind w:left="{left}"/>"#),
            None => String::new(),
        };
        // A list's number takes the size of its paragraph's mark.
        let mark = self
            .own_size
            .map(|it| format!("<w:rPr>{}</w:rPr>", runs::size(Some(it))))
            .unwrap_or_default();
        self.xml += &format!(
            r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{keep}{page_break}{indent}{mark}</w:pPr>{runs}</w:p>"#
        );
    }

    fn runs(&mut self, inlines: &[Inline], place: Place, is_bold: bool) -> Result<String> {
        let room = Size::new(place.width, 0.9 * self.page.leaf.area.height());
        let run = |inline: &Inline| {
            Ok(match inline {
                Inline::Text(text, emphasis) => runs::text(
                    text,
                    Emphasis { strong: emphasis.strong || is_bold, ..*emphasis },
                    self.own_size,
                ),
                Inline::Drawing(line) if line.is_a_blank() => {
                    runs::blank(line.frame.size.width / self.size(), self.own_size)
                }
                Inline::Drawing(drawing) => {
                    self.placed += 1;
                    let file = self.pictures.file_of(drawing, DPI)?;
                    format!("<w:r>{}</w:r>", runs::picture(drawing, file, self.placed, room))
                }
            })
        };
        inlines.iter().map(run).collect()
    }
}

fn style_of(kind: ParagraphKind, place: Place) -> &'static str {
    match kind {
        ParagraphKind::Body if place.is_close => "Close",
        ParagraphKind::Body => "Normal",
        ParagraphKind::Lead => "Subtitle",
        ParagraphKind::Note => "Note",
        ParagraphKind::Working => "Working",
        ParagraphKind::Speech => "Quote",
        ParagraphKind::Total => "Total",
    }
}
