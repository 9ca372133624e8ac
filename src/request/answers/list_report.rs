//! What a list gives and what it does not, for the user to check.

use serde_json::json;

use super::text::in_json;
use crate::list::{self, List};
use crate::prelude::*;
use crate::request::Plan;
use crate::request::input::inputs::Inputs;
use crate::request::input::lists;

pub fn report(inputs: &mut Inputs) -> Result<Plan> {
    let name = inputs.request.needed(Field::FILE)?;
    let (list, language) = (lists::load(inputs, Field::FILE, name)?, inputs.request.language());
    match inputs.request.has(Field::JSON) {
        true => in_json("list", &as_json(&list, language)),
        false => Ok(Plan::of_text("list.txt", as_text(&list, language))),
    }
}

fn as_json(list: &List, language: Language) -> serde_json::Value {
    let passed_over = list.passed_over.iter().map(|(row, reason)| {
        json!({ "line": row.line, "text": row.text, "reason": reason.text(&language) })
    });
    json!({
        "entries": list.entries,
        "passed_over": Vec::from_iter(passed_over),
        "columns": list.columns,
        "sheets": list.sheets,
        "sheet": list.sheet,
        "notes": Vec::from_iter(list.notes.iter().map(|note| note.text(&language))),
    })
}

/// The notes are left out, as they are among the warnings.
fn as_text(list: &List, language: Language) -> String {
    let say = |message: Message| message.text(&language);
    let entries = list.entries.iter().map(|entry| (entry.line.to_string(), entry.text.clone()));
    let passed_over = list.passed_over.iter().map(|(row, reason)| {
        let message = Message::new("listreport-row").with("text", &row.text);
        (row.line.to_string(), say(message.with("reason", reason)))
    });
    let columns = list.columns.iter().map(|column| {
        let text = column.heading.as_ref().or(column.sample.as_ref()).map_or("", String::as_str);
        let message = Message::new("listreport-choice").with("used", column.used);
        (column.letter.clone(), say(message.with("text", text)))
    });
    let sheets = list.sheets.iter().zip(1..).map(|(name, number): (_, usize)| {
        let message = Message::new("listreport-choice").with("text", list::one_line(name));
        (number.to_string(), say(message.with("used", Some(name) == list.sheet.as_ref())))
    });
    let section = |id: &'static str, rows: Vec<(String, String)>| {
        let width = rows.iter().map(|(label, _)| label.len()).max()?;
        let lines = rows.iter().map(|(label, text)| format!("  {label:>width$}  {text}\n"));
        Some(format!("{}\n{}", say(Message::new(id)), String::from_iter(lines)))
    };
    let sections = [
        section("listreport-entries", entries.collect()),
        section("listreport-passed-over", passed_over.collect()),
        section("listreport-columns", columns.filter(|_| list.columns.len() > 1).collect()),
        section("listreport-sheets", sheets.collect()),
    ];
    Vec::from_iter(sections.into_iter().flatten()).join("\n")
}
