//! Blocks of text as PowerPoint's paragraphs.

use crate::export::office::{escaped, hex};
use crate::prelude::*;
use crate::text::document::{Align, Block, Emphasis, Inline, ParagraphKind, Script};

#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f64,
    pub colour: Colour,
    pub is_bold: bool,
    pub align: Align,
    pub language: Language,
}

/// Whether a block is text alone, or else has drawings among its words.
pub fn is_text(block: &Block) -> bool {
    let is_plain = |inlines: &Vec<Inline>| inlines.iter().all(|it| matches!(it, Inline::Text(..)));
    match block {
        Block::Heading(_, text) | Block::Paragraph(_, text) => is_plain(text),
        Block::List { items, .. } => items.iter().flatten().all(is_text),
        Block::Aside(blocks) => blocks.iter().all(is_text),
        Block::Table(table) => table.rows.iter().flatten().chain(&table.header).all(is_plain),
        _ => false,
    }
}

impl Pen {
    pub fn new(size: f64, language: Language) -> Self {
        Self { size, colour: Colour::BLACK, is_bold: false, align: Align::Left, language }
    }

    pub fn blocks(self, blocks: &[Block]) -> String {
        let block = |block: &Block| match block {
            Block::Heading(_, text) => Self { is_bold: true, ..self }.paragraph(text, ""),
            Block::Paragraph(ParagraphKind::Working, text) => {
                Self { align: Align::Centre, ..self }.paragraph(text, "")
            }
            Block::Paragraph(ParagraphKind::Note, text) => {
                Self { size: 0.87 * self.size, ..self }.paragraph(text, "")
            }
            Block::Paragraph(_, text) => self.paragraph(text, ""),
            Block::Aside(blocks) => self.blocks(blocks),
            Block::List { numbered, items } => {
                let marker = if *numbered {
                    r#"<a:buAutoNum type="arabicPeriod"/>"#
                } else {
                    r#"<a:buChar char="•"/>"#
                };
                let item = |block: &Block| match block {
                    Block::Paragraph(_, text) => self.paragraph(text, marker),
                    other => self.blocks(std::slice::from_ref(other)),
                };
                items.iter().flatten().map(item).collect()
            }
            // Only notes come here with one, and they can hold no table.
            Block::Table(table) => {
                let tab = Inline::Text("\t".into(), Emphasis::default());
                let rows = [&table.header].into_iter().chain(&table.rows);
                rows.map(|cells| self.paragraph(&cells.join(&tab), "")).collect()
            }
            _ => String::new(),
        };
        blocks.iter().map(block).collect()
    }

    /// `marker` is a list item's bullet or number.
    pub fn paragraph(self, inlines: &[Inline], marker: &str) -> String {
        let align = match self.align {
            Align::Left => "l",
            Align::Centre => "ctr",
            Align::Right => "r",
        };
        let (hang, marker) = if marker.is_empty() {
            (0, "<a:buNone/>")
        } else {
            (super::units(1.5 * self.size), marker)
        };
        let runs = inlines.iter().map(|inline| match inline {
            Inline::Text(text, emphasis) => self.runs(text, *emphasis),
            Inline::Drawing(drawing) => self.runs(&drawing.description, Emphasis::default()),
        });
        format!(
            r#"<a:p><a:pPr marL="{hang}" indent="{}" algn="{align}">{marker}</a:pPr>{}<a:endParaRPr sz="{}"/></a:p>"#,
            -hang,
            String::from_iter(runs),
            self.hundredths()
        )
    }

    fn hundredths(self) -> f64 {
        100.0 * self.size.round().max(1.0)
    }

    fn runs(self, text: &str, emphasis: Emphasis) -> String {
        let (bold, italic) = (u8::from(emphasis.strong || self.is_bold), u8::from(emphasis.italic));
        let rise = match emphasis.script {
            Script::Level => 0,
            Script::Super => 30_000,
            Script::Sub => -25_000,
        };
        let (language, size, colour) = (self.language, self.hundredths(), hex(&self.colour));
        let run = |line| {
            format!(
                "<a:r><a:rPr lang=\"{language}\" sz=\"{size}\" b=\"{bold}\" i=\"{italic}\" baseline=\"{rise}\">\
                 <a:solidFill><a:srgbClr val=\"{colour}\"/></a:solidFill></a:rPr><a:t>{}</a:t></a:r>",
                escaped(line)
            )
        };
        Vec::from_iter(text.split('\n').map(run)).join("<a:br/>")
    }
}
