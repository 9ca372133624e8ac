//! Blocks as HTML elements.

use std::sync::Arc;

use askama::filters::{Html, escape};

use super::millimetres;
use super::runs::Runs;
use crate::export::svg::{Painter, sized};
use crate::graphics::frame::Paintable;
use crate::prelude::*;
use crate::text::document::{
    Align, Block, Document, Drawing, Emphasis, Inline, ParagraphKind, Script, Table,
};
use crate::text::game::{Game, Shelf};

/// How wide a picture in a list is.
const LETTERS_IN_A_PICTURE: usize = 3;
/// On average. An entry that is wider takes a second line.
const EMS_IN_A_LETTER: f64 = 0.46;

pub struct Writer<'a> {
    html: String,
    /// What follows the page's main part, and is not for reading.
    appendix: String,
    painter: Painter,
    runs: Runs,
    text_width: f64,
    language: Language,
    game: Option<&'a Game>,
}

impl<'a> Writer<'a> {
    pub fn new(text_width: f64, language: Language, game: Option<&'a Game>) -> Self {
        let (html, appendix, painter, runs) = Default::default();
        Self { html, appendix, painter, runs, text_width, language, game }
    }

    pub fn finish(self, class: &str) -> String {
        let definitions = self.painter.definitions();
        let shared = format!(r#"<svg class="definitions" aria-hidden="true">{definitions}</svg>"#);
        format!("{shared}\n<main class=\"{class}\">\n{}</main>\n{}", self.html, self.appendix)
    }

    /// Adds markup whose text is already escaped.
    pub fn markup(&mut self, html: &str) {
        self.html += html;
    }

    pub fn article(&mut self, document: &Document) -> Result<()> {
        let size = document.text_size.map(|size| format!(r#" style="font-size: {size}pt""#));
        self.element("article", &size.unwrap_or_default(), |writer| writer.blocks(&document.blocks))
    }

    /// A whole page as one drawing, described by the text on it.
    pub fn sheet(&mut self, title: &str, frame: &Frame) -> Result<()> {
        if self.html.is_empty() {
            self.html += &format!("<h1 class=\"definitions\">{}</h1>\n", escaped(title));
        }
        let mut description = String::new();
        text_of(frame, &mut description);
        let drawing = Drawing { frame: Arc::new(frame.clone()), description, name: String::new() };
        self.drawing(
            &drawing,
            if frame.size.width == self.text_width { "sheet" } else { "sheet turned" },
        )
    }

    pub fn shelves(&mut self, game: Option<&Game>) -> Result<()> {
        let Some(draw) = game.and_then(|game| game.shelves.as_ref()) else { return Ok(()) };
        for Shelf { kind, frames, type_share } in &draw()? {
            let share = type_share.map(|share| format!(r#" data-type="{}""#, rounded(share, 4)));
            self.appendix += &format!(r#"<template class="{kind}"{}>"#, share.unwrap_or_default());
            frames.iter().try_for_each(|frame| self.append(frame))?;
            self.appendix += "</template>\n";
        }
        Ok(())
    }

    pub fn pages_to_print(&mut self, pages: &Pages) -> Result<()> {
        self.appendix += "<div class=\"pages\">\n";
        (0..pages.count()).try_for_each(|index| self.append(&pages.get(index).frame))?;
        self.appendix += "</div>";
        Ok(())
    }

    fn append(&mut self, frame: &Frame) -> Result<()> {
        let art = self.painter.frame(&self.runs.shared_in(frame))?;
        let svg = sized(frame.size).set("aria-hidden", "true").add(art);
        self.appendix.extend([&svg.to_string().replace('\n', ""), "\n"]);
        Ok(())
    }

    pub fn element(
        &mut self,
        tag: &str,
        attributes: &str,
        fill: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.html += &format!("<{tag}{attributes}>");
        fill(self)?;
        self.html += &format!("</{tag}>\n");
        Ok(())
    }

    pub fn blocks(&mut self, blocks: &[Block]) -> Result<()> {
        let is_question = |block: &Block| matches!(block, Block::Question { .. });
        for run in blocks.chunk_by(|a, b| is_question(a) && is_question(b)) {
            let each = |writer: &mut Self| run.iter().try_for_each(|block| writer.block(block));
            match run[0] {
                Block::Question { number: first, .. } => {
                    self.element("ol", &format!(r#" class="questions" start="{first}""#), each)?
                }
                _ => each(self)?,
            }
        }
        Ok(())
    }

    fn block(&mut self, block: &Block) -> Result<()> {
        match block {
            Block::Heading(level, text) => self.text(&format!("h{level}"), "", text)?,
            Block::Paragraph(kind, text) => self.text("p", paragraph_class(*kind), text)?,
            Block::List { numbered, items } => {
                self.element(if *numbered { "ol" } else { "ul" }, "", |writer| {
                    items
                        .iter()
                        .try_for_each(|item| writer.element("li", "", |writer| writer.blocks(item)))
                })?
            }
            Block::Table(table) if table.is_a_list => self.list_in_columns(table)?,
            Block::Table(table) => {
                // A table may scroll sideways on a phone, which the keyboard must be able to do too.
                let scrolls = if table.columns.len() > 2 { r#" tabindex="0""# } else { "" };
                self.element("div", &format!(r#" class="table"{scrolls}"#), |writer| {
                    writer.table(table)
                })?;
            }
            Block::Figure { drawings, caption } => self.element("figure", "", |writer| {
                writer.element("div", r#" class="drawings""#, |writer| {
                    drawings.iter().try_for_each(|drawing| writer.drawing(drawing, "figure"))
                })?;
                if caption.is_empty() { Ok(()) } else { writer.text("figcaption", "", caption) }
            })?,
            Block::Aside(blocks) => {
                self.element("div", r#" class="aside""#, |writer| writer.blocks(blocks))?
            }
            Block::Question { marks, blocks, .. } => {
                let worded = self.language.say("worksheet-marks").with("marks", u32::from(*marks));
                let marks =
                    if *marks > 0 { format!(r#" data-marks="{worded}""#) } else { "".into() };
                self.element("li", &marks, |writer| writer.blocks(blocks))?
            }
            Block::Overleaf(heading, blocks) => self.element("details", "", |writer| {
                writer.element("summary", "", |writer| writer.text("h2", "", heading))?;
                writer.blocks(blocks)
            })?,
            Block::Slip(blocks) => {
                self.element("div", r#" class="slip""#, |writer| writer.blocks(blocks))?
            }
            Block::Answer(blocks) => self.blocks(blocks)?,
            Block::Key(blocks) => {
                self.element("div", r#" class="key""#, |writer| writer.blocks(blocks))?
            }
            Block::Room(lines) => self.html += &"<div class=\"room\"></div>\n".repeat(*lines),
            Block::Play => self.html += self.game.map_or("", |game| &game.markup),
            Block::Answers | Block::Short(_) | Block::PageBreak => {}
        }
        Ok(())
    }

    /// The browser makes as many columns as the longest entry leaves room for.
    fn list_in_columns(&mut self, table: &Table) -> Result<()> {
        let column = |index| table.rows.iter().map(move |row| &row[index]);
        let entries: Vec<&Vec<Inline>> =
            (0..table.columns.len()).flat_map(column).filter(|cell| !cell.is_empty()).collect();
        let letters = |inline: &Inline| match inline {
            Inline::Text(text, _) => text.chars().count(),
            Inline::Drawing(_) => LETTERS_IN_A_PICTURE,
        };
        let longest = entries.iter().map(|cell| cell.iter().map(letters).sum::<usize>()).max();
        let width = rounded(EMS_IN_A_LETTER * longest.unwrap_or(1) as f64, 1);
        let style = format!("columns: {} {width}em", table.columns.len());
        self.element("ul", &format!(r#" class="entries" style="{style}""#), |writer| {
            entries.iter().try_for_each(|entry| writer.text("li", "", entry))
        })
    }

    fn table(&mut self, table: &Table) -> Result<()> {
        let row = |writer: &mut Self, tag: &str, scope: &str, cells: &[Vec<Inline>]| {
            writer.element("tr", "", |writer| {
                let mut cells = cells.iter().zip(&table.columns);
                cells.try_for_each(|(cell, align)| {
                    writer.text(tag, &format!("{scope}{}", align_class(*align)), cell)
                })
            })
        };
        self.element("table", "", |writer| {
            if !table.header.is_empty() {
                writer.element("thead", "", |writer| {
                    row(writer, "th", r#" scope="col""#, &table.header)
                })?;
            }
            writer.element("tbody", "", |writer| {
                table.rows.iter().try_for_each(|cells| row(writer, "td", "", cells))
            })
        })
    }

    fn text(&mut self, tag: &str, attributes: &str, inlines: &[Inline]) -> Result<()> {
        self.element(tag, attributes, |writer| {
            for inline in inlines {
                match inline {
                    Inline::Text(text, emphasis) => writer.html += &emphasised(text, *emphasis),
                    Inline::Drawing(drawing) => writer.drawing(drawing, "inline")?,
                }
            }
            Ok(())
        })
    }

    pub fn drawing(&mut self, drawing: &Drawing, class: &str) -> Result<()> {
        let size = drawing.frame.size;
        let share = rounded(size.width / self.text_width, 3);
        let mut svg = sized(size)
            .set("class", class)
            .set("style", format!("--share: {share}; --width: {}", millimetres(size.width)))
            .add(self.painter.frame(&drawing.frame)?);
        svg = match drawing.description.as_str() {
            "" => svg.set("aria-hidden", "true"),
            description => svg.set("role", "img").set("aria-label", description),
        };
        if !drawing.name.is_empty() {
            svg = svg.set("data-name", drawing.name.as_str());
        }
        self.html += &svg.to_string().replace('\n', "");
        Ok(())
    }
}

fn text_of(frame: &Frame, text: &mut String) {
    frame.walk(Affine::IDENTITY, &mut |leaf, _| match leaf {
        Paintable::Text(run) => text.extend([run.run.text.as_str(), " "]),
        Paintable::Stamp(stamp) => text_of(stamp, text),
        Paintable::Shape(_) | Paintable::Picture(..) => {}
    });
}

pub fn escaped(text: &str) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}

fn emphasised(text: &str, emphasis: Emphasis) -> String {
    let tags = [
        ("bdi", emphasis.isolated),
        ("sup", emphasis.script == Script::Super),
        ("sub", emphasis.script == Script::Sub),
        ("em", emphasis.italic),
        ("strong", emphasis.strong),
    ];
    let wrap = |html: String, &(tag, _): &(&str, bool)| format!("<{tag}>{html}</{tag}>");
    tags.iter().filter(|(_, wanted)| *wanted).fold(escaped(text).replace('\n', "<br>"), wrap)
}

fn paragraph_class(kind: ParagraphKind) -> &'static str {
    match kind {
        ParagraphKind::Body => "",
        ParagraphKind::Lead => r#" class="lead""#,
        ParagraphKind::Note => r#" class="note""#,
        ParagraphKind::Working => r#" class="working""#,
        ParagraphKind::Total => r#" class="total""#,
        ParagraphKind::Speech => r#" class="say""#,
    }
}

fn align_class(align: Align) -> &'static str {
    match align {
        Align::Left => "",
        Align::Centre => r#" class="centre""#,
        Align::Right => r#" class="right""#,
    }
}
