//! A document as plain text, for the terminal.

use std::borrow::Cow;

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::document::{Align, Block, Inline, ParagraphKind, Script, Table};

const WIDTH: usize = 78;

pub fn write(blocks: &[Block]) -> String {
    let mut text = String::new();
    for next in blocks {
        // A table with no header belongs to the line above it.
        let follows_on = matches!(next, Block::Table(table) if table.header.is_empty());
        text += if text.is_empty() || follows_on { "" } else { "\n" };
        text += &block(next);
    }
    text
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(ParagraphKind::Working, text) => format!("    {}\n", inlines(text)),
        Block::Heading(_, text) | Block::Paragraph(_, text) => {
            wrapped(&inlines(text), WIDTH).join("\n") + "\n"
        }
        Block::Table(rows) => table(rows),
        _ => String::new(),
    }
}

pub fn inlines(inlines: &[Inline]) -> String {
    let text = |inline: &Inline| match inline {
        Inline::Text(text, emphasis) if emphasis.script == Script::Super => format!("^{text}"),
        Inline::Text(text, _) => text.replace('\u{a0}', " "),
        Inline::Drawing(drawing) => drawing.description.clone(),
    };
    inlines.iter().map(text).collect()
}

/// Columns are lined up, and the last is wrapped if it is text that would run off the screen.
fn table(table: &Table) -> String {
    let rows =
        std::iter::once(&table.header).filter(|header| !header.is_empty()).chain(&table.rows);
    let rows: Vec<Vec<String>> =
        rows.map(|row| row.iter().map(|cell| inlines(cell)).collect()).collect();
    let widest = |column: usize| rows.iter().map(|row| length(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table.columns.len()).map(widest).collect();
    let mut text = String::new();
    for row in &rows {
        let mut line = String::new();
        for (column, (cell, align)) in row.iter().zip(&table.columns).enumerate() {
            line += "  ";
            let spare = " ".repeat(widths[column] - length(cell));
            line += &match align {
                Align::Left if column + 1 == row.len() => {
                    let indent = length(&line);
                    wrapped(cell, WIDTH.saturating_sub(indent).max(40))
                        .join(&format!("\n{}", " ".repeat(indent)))
                }
                Align::Left => format!("{cell}{spare}"),
                Align::Centre | Align::Right => format!("{spare}{cell}"),
            };
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

/// Breaks only at spaces, so that a sum or a hyphenated word stays whole.
fn wrapped(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(
        text,
        options.word_separator(WordSeparator::AsciiSpace).wrap_algorithm(WrapAlgorithm::FirstFit),
    )
}

fn length(text: &str) -> usize {
    text.graphemes(true).count()
}
