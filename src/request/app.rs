//! What only the browser app needs. None of it is promised to other programs.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::choices::target::Target;
use super::input::lists;
use super::listing::Listing;
use super::stored::bundle::{LISTS, checked_name};
use super::{Files, Plan, Request};
use crate::export::text::inlines;
use crate::kit::pupils::{Pupil, Seat};
use crate::list::{HIDDEN, NOT_ASKED_FOR, checked};
use crate::prelude::*;
use crate::text::document::Block;
use crate::trick::REGISTRY;

pub use super::choices::form::app_words as words;
pub use super::outcome::output::Edition;
pub use super::planner::glance;
pub use super::stored::bundle::Project;
pub use crate::basics::user_text::shell_word;
pub use crate::graphics::font::{Draw, Drawn};
pub use crate::list::Corrections;

/// The request that some choices come to, given oldest first. Of two that clash, the older is left
/// out, unless it is among the `fixed`.
pub fn settle(choices: &[(Field, String)], fixed: &[Field]) -> Request {
    let mut request = Request::new("pdf");
    choices.iter().for_each(|(field, value)| request.set(*field, value));
    let newness = |field| choices.iter().rposition(|choice| choice.0 == field);
    request.drop_clashes(|field| newness(field).filter(|_| !fixed.contains(&field)), &[]);
    // The page always says which trick, but a link or a command need not.
    let mut briefer = request.clone();
    briefer.unset(Field::TRICK);
    if trick_of(&briefer) == trick_of(&request) { briefer } else { request }
}

/// What a list gives, row by row, and the notes on it. Faults in its rows are left for the plan.
pub fn review(
    request: &Request,
    files: &dyn Files,
    field: Field,
    language: Language,
) -> Result<(Value, Vec<Diagnostic>)> {
    let list = lists::read(request, files, field, true)?;
    let reason = |id| Message::new(id).with("count", 1).text(&language);
    let options = &Options { lang: request.language(), ..Options::default() };
    let mut seen = HashMap::new();
    let rows = list.rows.iter().map(|row| {
        let mut value = json!(row);
        value["reason"] = json!(row.reason.map(reason));
        if row.is_kept {
            let name = row.text.trim().to_owned();
            let occurrence = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
            let pupil = &Pupil::Named { name, occurrence };
            value["label"] = Seat { pupil, options }.label().into();
        }
        (matches!(row.reason, Some(HIDDEN | NOT_ASKED_FOR)), value)
    });
    let mut rows = Vec::from_iter(rows);
    // The rest of a year's list would bury the one class that is in view.
    rows.sort_by_key(|(is_hidden, _)| *is_hidden);
    let review = json!({
        "rows": Vec::from_iter(rows.into_iter().map(|row| row.1)),
        "savedAs": checked_name(request.get(field).unwrap_or_default()),
        "columns": list.columns,
        "pupilColumns": { "level-column": list.level_column, "text-size-column": list.size_column },
        "sheets": list.sheets,
        "sheet": list.sheet,
    });
    Ok((review, list.notes))
}

/// A list as corrected.
pub fn saved_list(request: &Request, files: &dyn Files, field: Field) -> Result<Vec<u8>> {
    Ok(checked::write(&lists::read(request, files, field, false)?))
}

/// A project file, or a zip if there are files to go with it.
pub fn saved_project(request: &Request, files: &dyn Files) -> Result<Vec<u8>> {
    match request.paths().next() {
        Some(_) => request.to_bundle(files),
        None => request.to_project().map(String::into_bytes),
    }
}

/// The request that makes the same from the command, and the lists that must be saved for it. The
/// command cannot be told of corrections, nor how to read each of two lists.
pub fn for_the_command(request: &Request, files: &dyn Files) -> (Request, Vec<Field>) {
    let given = LISTS.into_iter().filter(|&field| request.has(field));
    let given = Vec::from_iter(given.filter_map(|field| Some((field, files.corrections(field)?))));
    let (mut request, mut saved) = (request.clone(), Vec::new());
    let is_as_it_came =
        |list: &Corrections| !list.are_any() && (given.len() == 1 || list.how.is_empty());
    for &(field, list) in &given {
        if is_as_it_came(list) {
            let how = list.how.iter().filter_map(|(name, value)| Some((name.parse().ok()?, value)));
            how.for_each(|(how, value)| request.set(how, value));
            continue;
        }
        request.set(field, checked_name(request.get(field).unwrap_or_default()));
        if field == Field::ROSTER {
            request.read_lists_as_checked(files);
        }
        saved.push(field);
    }
    (request, saved)
}

/// Each trick, with its own fields and all that it can make.
pub fn tricks(language: Language) -> Value {
    let trick = |trick: &&Listing| {
        let makes = Target::all().filter(|&it| trick.makes(it)).map(|it| it.to_string());
        json!({
            "name": trick.name,
            "label": Field::TRICK.label_of(trick.name, language),
            "about": Field::TRICK.explanation_of(trick.name, language),
            "fields": Vec::from_iter(trick.fields.iter().map(|spec| spec.field).chain(trick.shares.iter().copied())),
            "makes": Vec::from_iter(makes),
        })
    };
    REGISTRY.iter().map(trick).collect()
}

/// The name of the trick that a request is for.
pub fn trick_of(request: &Request) -> &'static str {
    request.trick().name
}

/// The field whose value is typed after the name of what a request makes.
pub fn operand_of(request: &Request) -> Option<Field> {
    if let Ok(Target::Question(question)) = request.target() { question.operand } else { None }
}

/// A plan's answer as a heading, a table and paragraphs, if it has that form.
pub fn table(plan: &Plan) -> Option<Value> {
    let cells = |row: &Vec<_>| Vec::from_iter(row.iter().map(|cell: &Vec<_>| inlines(cell)));
    let mut answer = json!({});
    let mut notes = Vec::new();
    for block in plan.table.clone()?.blocks {
        match block {
            Block::Heading(_, text) => answer["title"] = inlines(&text).into(),
            Block::Paragraph(_, text) => notes.push(inlines(&text)),
            Block::Table(table) => {
                answer["header"] = cells(&table.header).into();
                answer["rows"] = table.rows.iter().map(cells).collect();
            }
            _ => {}
        }
    }
    answer["notes"] = notes.into();
    Some(answer)
}
