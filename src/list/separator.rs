//! Decides whether a text is a table, and what separates its columns.

use std::collections::BTreeMap;

use super::delimited::{self, Dialect};
use super::format::Format;
use super::table::{Table, trim};
use super::{Purpose, header};

/// On a tie the later wins: a comma is the likeliest to be part of an entry.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];
const SAMPLE_BYTES: usize = 32 * 1024;

/// `None` for plain text, with one entry a line.
pub fn detect(text: &str, format: Format, purpose: Purpose) -> Option<Dialect> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if let Some(separator) = declared(sample) {
        return Some(Dialect { separator: Some(separator), declared: true });
    }
    let dialect = |separator| Dialect { separator, declared: false };
    // Excel saves "Unicode Text" with tabs, under the name of a text file.
    let is_tabbed = most_lines_hold(sample, '\t');
    if format == Format::Text {
        return is_tabbed.then_some(dialect(Some('\t')));
    }
    let best = SEPARATORS
        .into_iter()
        .map(|separator| Trial::new(sample, separator, purpose))
        .filter(|trial| trial.is_plausible(sample, format))
        .max_by_key(|trial| (trial.splits_header(), trial.even_rows));
    if format == Format::Unnamed && !is_tabbed && !best.as_ref().is_some_and(Trial::splits_header) {
        return None;
    }
    Some(dialect(best.map(|trial| trial.separator)))
}

/// The separator in Excel's `sep=` line, which may have gained quotes or empty fields from being saved again.
fn declared(text: &str) -> Option<char> {
    let line = text.lines().next()?.trim_start_matches('"');
    let (key, value) = line.split_at_checked(4)?;
    let mut chars = value.chars();
    let separator = chars.next().filter(|&c| c != '"' && !c.is_alphanumeric())?;
    let is_bare = chars.all(|c| c == '"' || c == ' ' || c == separator || SEPARATORS.contains(&c));
    (key.eq_ignore_ascii_case("sep=") && is_bare).then_some(separator)
}

fn most_lines_hold(text: &str, separator: char) -> bool {
    let lines = text.lines().map(trim).filter(|line| !line.is_empty());
    lines.clone().filter(|line| line.contains(separator)).count() * 2 > lines.count()
}

/// How well one separator fits the start of a file.
struct Trial {
    separator: char,
    /// The number of fields in the header, if there is one.
    header_fields: Option<usize>,
    /// The most rows that are split into the same number of fields.
    even_rows: usize,
}

impl Trial {
    fn new(sample: &str, separator: char, purpose: Purpose) -> Self {
        let mut table = Table::of_lines();
        // A fault here may come of the wrong separator or the cut sample. A real one is met again in the whole file.
        let _ = delimited::split_into(
            &mut table,
            sample,
            Dialect { separator: Some(separator), declared: false },
        );
        let mut rows_by_width = BTreeMap::new();
        for fields in table.rows.iter().filter_map(|row| row.fields).filter(|&fields| fields > 1) {
            *rows_by_width.entry(fields).or_insert(0) += 1;
        }
        let has_bare_row = || {
            sample
                .lines()
                .map(trim)
                .any(|line| line.len() > 1 && line.chars().all(|c| c == separator))
        };
        Self {
            separator,
            header_fields: header::find(&table, purpose).and_then(|index| table.rows[index].fields),
            even_rows: rows_by_width
                .into_values()
                .max()
                .unwrap_or_else(|| usize::from(has_bare_row())),
        }
    }

    fn splits_header(&self) -> bool {
        self.header_fields.is_some_and(|fields| fields > 1)
    }

    /// A single column is often saved without quotes, so the comma in `salt, pepper` need not be a separator.
    fn is_plausible(&self, sample: &str, format: Format) -> bool {
        if self.even_rows == 0 {
            return false;
        }
        if self.splits_header() || (self.separator == '\t' && format == Format::Tsv) {
            return true;
        }
        let is_usual = most_lines_hold(sample, self.separator);
        match self.separator {
            '\t' => is_usual,
            ',' | ';' if format != Format::Tsv => {
                let is_punctuation =
                    sample.lines().all(|line| self.only_punctuates(line, is_usual));
                !is_punctuation || (self.header_fields.is_none() && is_usual)
            }
            _ => false,
        }
    }

    /// Punctuation has a space after it or, now and then, ends an entry.
    fn only_punctuates(&self, line: &str, is_usual: bool) -> bool {
        let unended =
            line.strip_suffix(self.separator).filter(|rest| !is_usual && !rest.is_empty());
        unended.unwrap_or(line).split(self.separator).skip(1).all(|after| after.starts_with(' '))
    }
}
