//! The user's rosters, word lists and texts.

use std::collections::HashSet;

use super::files;
use super::inputs::Inputs;
use super::kind::ListKind;
use super::output::Output;
use crate::error::{Diagnostic, Result};
use crate::graphics::font::Style;
use crate::list::{self, Purpose};
use crate::locale::Field;

/// The entries of the list that `field` names, if it is set.
pub fn entries(inputs: &mut Inputs, field: Field) -> Result<Option<Vec<String>>> {
    let request = inputs.request;
    let Some(name) = request.get(field) else { return Ok(None) };
    let are_words = field == Field::WORDS || request.guess(Field::AS) == Some(ListKind::Words);
    let purpose = if are_words { Purpose::Words } else { Purpose::Roster };
    // With two lists, the column is for the words if they are in a table, or else for the roster.
    let words_in_a_table = request
        .get(Field::WORDS)
        .is_some_and(|name| files::has_ending(name, &["csv", "tsv", "xlsx"]));
    let two_lists = request.has(Field::WORDS) && request.has(Field::ROSTER);
    let column = request.get(Field::COLUMN).filter(|_| !two_lists || words_in_a_table == are_words);
    let is_drawn = request.takes(Field::FONT);
    let list = inputs.load(field, name, list::MAX_FILE_BYTES, |bytes| {
        let list = list::read(files::file_name(name), &bytes, purpose, column)?;
        for entry in list.entries.iter().filter(|entry| is_drawn && !entry.text.is_ascii()) {
            inputs
                .fonts
                .line(&entry.text, Style::new(1.0).bold())
                .map_err(|error| error.within(format!("line {}", entry.line)))?;
        }
        Ok(list)
    })?;
    let entries: Vec<String> = list.entries.into_iter().map(|entry| entry.text).collect();
    let mut seen = HashSet::new();
    let twin = entries.iter().find(|entry| are_words && !seen.insert(entry.to_lowercase()));
    let twin = twin.map(|twin| format!("'{twin}' differs from another entry only in its capitals"));
    let warn =
        |note: String| Diagnostic::new("verbatim").with("text", note).within(name).about(field);
    inputs.warnings.extend(twin.into_iter().chain(list.notes).map(warn));
    let columns = if list.columns.is_empty() {
        String::new()
    } else {
        format!(" ({})", list.columns.join(" and "))
    };
    inputs.note_read(
        if are_words { "summary-read-words" } else { "summary-read-names" },
        &entries,
        format!("{name}{columns}"),
    );
    Ok(Some(entries))
}

/// What a list gives, for the user to check.
pub fn report(inputs: &mut Inputs) -> Result<Output> {
    let entries = entries(inputs, Field::FILE)?.unwrap_or_default();
    Ok(Output::text("list.txt", entries.join("\n") + "\n"))
}

/// A text file of the user's, whole.
pub fn text(inputs: &Inputs, name: &str, limit: usize) -> Result<String> {
    inputs.load(Field::FILE, name, limit, |bytes| list::text_of(&bytes))
}
