//! The library's values, as the page takes them. `web/page/types.d.ts` has their shapes.

use std::collections::BTreeMap;

use cardgen::__app::{self as app, Edition, shell_word as quoted};
use cardgen::{Diagnostic, Field, Files, Hint, Kind, Language, Plan, Request, Result};
use serde_json::{Value, json};

use crate::{Thrown, archive};

pub fn read<T: serde::de::DeserializeOwned>(text: &str) -> Thrown<T> {
    serde_json::from_str(text).map_err(|why| why.to_string())
}

fn settings(request: &Request) -> Value {
    request.settings().map(|setting| json!(setting)).collect()
}

/// A link or a project. Where files go is the browser's business.
pub fn opened(request: &Request, files: &BTreeMap<String, Vec<u8>>) -> Value {
    let request = request.without_destination();
    json!({
        "settings": settings(&request),
        "make": request.make(),
        "trick": app::trick_of(&request),
        "paths": Vec::from_iter(request.paths()),
        "files": Vec::from_iter(files.keys()),
    })
}

pub fn diagnostics(all: &[Diagnostic], language: Language) -> Value {
    all.iter().map(|one| diagnostic(one, language)).collect()
}

pub fn diagnostic(diagnostic: &Diagnostic, language: Language) -> Value {
    let hint = |hint: &Hint| {
        let changes: Vec<_> =
            hint.changes().iter().map(|change| json!([change.field, change.value])).collect();
        json!({ "text": hint.text(&language), "changes": changes })
    };
    let hints: Vec<_> = diagnostic.hints().iter().map(hint).collect();
    json!({ "id": diagnostic.id(), "text": diagnostic.text(&language), "field": diagnostic.field(), "hints": hints })
}

pub fn form(request: &Request, files: &dyn Files, language: Language) -> Value {
    let (for_the_command, corrected) = app::for_the_command(request, files);
    let bare = Request::new(request.get(Field::MAKE).unwrap_or_default());
    let (offered, possible) =
        (request.offers(), bare.with(Field::TRICK, app::trick_of(request)).offers());
    let control = |field: Field| {
        let choice = |value: &str| json!({ "value": value, "label": field.label_of(value, language), "about": field.explanation_of(value, language) });
        let choices: Vec<Value> = field.choices().iter().map(|value| choice(value)).collect();
        json!({
            "name": field,
            "kind": field.kind(),
            "group": field.group_label(language),
            "label": field.label(language),
            "about": field.explanation(language),
            "choices": choices,
            "values": request.values(field),
            "isSet": request.has(field),
            "usual": request.usual(field),
            "applies": request.takes(field),
            "isPossible": possible.contains(&field),
            "offered": offered.contains(&field),
        })
    };
    let controls: Vec<Value> =
        Field::all().filter(|field| field.group() != "destination").map(control).collect();
    let target = |make: String| {
        let (format, part) =
            make.split_once(' ').filter(|_| Request::new(&make).takes(Field::OUTPUT)).unzip();
        let what = part.unwrap_or(&make);
        json!({ "make": make, "what": what, "label": Field::MAKE.label_of(what, language), "format": format, "isFile": Request::new(&make).takes(Field::SAVE) })
    };
    json!({
        "settings": settings(request),
        "make": request.make(),
        "targets": Field::MAKE.choices().into_iter().map(target).collect::<Vec<_>>(),
        "controls": controls,
        "paths": request.paths().collect::<Vec<_>>(),
        "command": command(&for_the_command),
        "corrected": corrected,
    })
}

pub fn plan(plan: &Plan, language: Language) -> Result<Value> {
    let part = |Edition { name, part, level, publication, .. }: &Edition| {
        let level = level.map(|level| Field::LEVEL.label_of(&level.to_string(), language));
        let label = Field::MAKE.label_of(part, language);
        json!({ "name": name, "part": part, "label": label, "level": level, "pages": publication.page_count() })
    };
    let answer = plan
        .outputs()
        .first()
        .filter(|output| output.page_count() == 0)
        .map(|output| output.render())
        .transpose()?;
    Ok(json!({
        "download": archive::name(plan),
        "files": plan.outputs().len(),
        "parts": plan.editions().iter().map(part).collect::<Vec<_>>(),
        "answer": answer.as_deref().map(String::from_utf8_lossy),
        "table": app::table(plan),
        "succeeded": plan.succeeded(),
        "summary": diagnostics(plan.summary(), language),
        "warnings": diagnostics(plan.warnings(), language),
    }))
}

/// The command that makes the same, for a Unix shell.
fn command(request: &Request) -> String {
    let word = |(field, value): (Field, &str)| match field {
        Field::MAKE => request.make(),
        _ if field.group() == "operand" || app::operand_of(request) == Some(field) => {
            Some(quoted(value))
        }
        _ if field.kind() == Kind::Switch => {
            request.has(field).then(|| format!("--{}", field.name()))
        }
        _ => Some(format!(
            "--{}{}{}",
            field.name(),
            if value.starts_with('-') { '=' } else { ' ' },
            quoted(value)
        )),
    };
    request
        .settings()
        .filter_map(word)
        .fold("cardgen".into(), |line, word| format!("{line} {word}"))
}
