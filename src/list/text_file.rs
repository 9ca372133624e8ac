//! Makes a grid of a text file, whether it was exported, typed or pasted.

use super::format::Format;
use super::grid::{CellGrid, Row, mostly, trim};
use super::limits::MAX_ROWS;
use super::model::HowToRead;
use super::purpose::Purpose;
use super::rows::markers::follows_marker;
use super::{delimited, header, separator};
use crate::error::Result;

const ANKI_SETTINGS: &str = "#separator #html #tags #columns #notetype #deck #guid";
/// Surest first. The last divides words, but not names.
const DIVIDERS: [&str; 7] = ["\t", ";", ",", "|", " / ", "  ", " "];

pub fn grid(text: &str, format: Format, reading: &HowToRead) -> Result<CellGrid> {
    let mut grid = CellGrid::default();
    let text = without_directives(text, &mut grid.directives);
    let is_html = grid.directives.iter().any(|row| row.cells[0].text.starts_with("#html:true"));
    let text = if is_html { without_html(&text) } else { text };
    let is_chosen = reading.column.is_some();
    // This is how a user insists on a list: a lone heading, asked for by name, over quoted rows.
    let top = text.split_once("\n\"").map(|(top, _)| top.trim_matches('"'));
    grid.is_verbatim = is_chosen && top == reading.column;
    let format = if is_chosen && format != Format::Tsv { Format::Csv } else { format };
    // A word processor puts a tab after each bullet or number.
    let is_bulleted = || !is_chosen && mostly(filled_lines(&text).map(|it| follows_marker(it.0)));
    let separator = grid.directives.iter().find_map(|row| declared_separator(&row.cells[0].text));
    let guess = || separator::choose(&text, format, reading.purpose).filter(|_| !grid.is_verbatim);
    let separator = separator.or_else(|| guess().filter(|&it| it != b'\t' || !is_bulleted()));
    if separator.is_some() || matches!(format, Format::Csv | Format::Tsv) {
        delimited::split_into(&mut grid, &text, separator)?;
    } else {
        filled_lines(&text).try_for_each(|(text, line)| grid.push(Row::whole(line, text)))?;
    }
    if !is_chosen {
        unfold(&mut grid, reading.purpose);
    }
    Ok(grid)
}

/// A document's paragraphs, which are read as the same lines of text would be.
pub fn of_paragraphs(rows: Vec<Row>, reading: &HowToRead) -> Result<CellGrid> {
    let (kept, aside): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.aside.is_none());
    let mut lines = vec![""; kept.last().map_or(0, |row| row.line)];
    kept.iter().for_each(|row| lines[row.line - 1] = &row.cells[0].text);
    let mut grid = grid(&lines.join("\n"), Format::Text, reading)?;
    grid.rows.extend(aside);
    grid.rows.sort_by_key(|row| row.line);
    Ok(grid)
}

fn filled_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().map(trim).zip(1..).filter(|(text, _)| !text.is_empty())
}

/// Blanks Excel's `sep=` line, Anki's settings, and the code fence round a list from a chat.
fn without_directives(text: &str, directives: &mut Vec<Row>) -> String {
    let is_fenced = text.starts_with("```") && text.trim_end().ends_with("\n```");
    let (mut rest, mut is_at_top) = (String::new(), true);
    for (line, number) in text.lines().zip(1..) {
        let is_setting = |name| line.starts_with(name) && line.contains(':');
        let is_anki = ANKI_SETTINGS.split(' ').any(is_setting);
        let is_fence = is_fenced && line.starts_with("```");
        is_at_top &= is_anki || is_fence || declared_separator(line).is_some();
        if (is_at_top || is_fence) && directives.len() < MAX_ROWS {
            directives.push(Row::whole(number, line));
        } else {
            rest += line;
        }
        rest += "\n";
    }
    rest
}

fn declared_separator(line: &str) -> Option<u8> {
    // Excel's line may have gained quotes or empty fields from being saved again.
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    let value = line.strip_prefix("sep=").or(line.strip_prefix("#separator:"))?;
    let value = value.replace("tab", "\t").replace("comma", ",").replace("semicolon", ";");
    let is_bare = value.is_ascii() && !value.contains(char::is_alphanumeric);
    value.bytes().next().filter(|&mark| is_bare && mark != b'"')
}

/// What Anki's fields show.
fn without_html(text: &str) -> String {
    let cut = |text: &str, open: &str, close: char| {
        let mut pieces = text.split(open);
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |kept, piece| kept + piece.split_once(close).map_or(piece, |it| it.1))
    };
    let spaced = text.replace("<br", " <br").replace("<div", " <div").replace("&nbsp;", " ");
    let text = cut(&cut(&spaced, "<", '>'), "[sound:", ']');
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

/// A list that is all on one line is split where its writer divided it.
fn unfold(grid: &mut CellGrid, purpose: Purpose) {
    let ([row], None) = (&grid.rows[..], header::find(grid, purpose)) else { return };
    let mut pieces: Vec<_> = row.texts().collect();
    if let [text] = pieces[..] {
        let marks = &DIVIDERS[..DIVIDERS.len() - usize::from(purpose == Purpose::Roster)];
        let mark = marks.iter().find(|&mark| text.matches(mark).count() > 1).unwrap_or(&"\n");
        pieces = text.split(mark).map(trim).filter(|it| !it.is_empty()).take(MAX_ROWS).collect();
    }
    // Two pieces are likelier to be the halves of a name, and an ID shows one pupil's details.
    let has_details = purpose == Purpose::Roster && pieces.concat().contains(char::is_numeric);
    if pieces.len() > 2 && !has_details {
        grid.rows = pieces.iter().map(|piece| Row::whole(row.line, piece)).collect();
        grid.was_one_line = true;
    }
}
