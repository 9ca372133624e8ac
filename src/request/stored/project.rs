//! The stored forms of a request: a project file, and the pairs of a link.
//!
//! Whatever a release has stored must open in every later one. `tests/data/projects/` holds samples.

use toml::de::{DeTable, DeValue};

use crate::basics::limits::MAX_PROJECT_BYTES;
use crate::list;
use crate::prelude::*;
use crate::request::choices::kind::{self, Kind};
use crate::request::choices::values::{check_value, is_a_path};
use crate::request::input::files;
use crate::request::{Files, Request};

const VERSION: u64 = 1;
const VERSION_KEY: &str = "version";

impl Request {
    /// Reads a project file. The paths in it are left as they are, relative to the file.
    pub(crate) fn from_project(name: &str, files: &dyn Files) -> Result<Self> {
        let decode = |bytes: Vec<u8>| Ok(list::text_of(&bytes, None, Default::default())?.0);
        let text = files::read(files, name, MAX_PROJECT_BYTES).and_then(decode);
        text.and_then(|text| parse(&text)).map_err(|error| error.within(name))
    }

    /// Reads a project file's keys and values from elsewhere, such as the address of a web page.
    #[doc(hidden)]
    pub fn from_pairs<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let entry = |(key, value): (&str, &str)| Entry {
            key: key.into(),
            values: vec![value.into()],
            line: None,
        };
        assemble(pairs.into_iter().map(entry).collect())
    }

    /// As a project file.
    pub(crate) fn to_project(&self) -> Result<String> {
        let mut stored = self.clone().with(Field::MAKE, self.target()?);
        // These say how one run reported itself, and are no part of what it made.
        let is_standard_output = self.get(Field::OUTPUT) == Some("-");
        [Field::SAVE, Field::QUIET]
            .into_iter()
            .chain(is_standard_output.then_some(Field::OUTPUT))
            .for_each(|field| stored.unset(field));
        // It would not open again.
        stored.settings().try_for_each(|(field, value)| check_value(field, value))?;
        Ok(as_table(&stored).to_string())
    }
}

struct Entry {
    key: String,
    values: Vec<String>,
    line: Option<usize>,
}

fn on_line(error: Error, line: Option<usize>) -> Error {
    match line {
        Some(line) => error.within(Message::new("project-line").with("line", line)),
        None => error,
    }
}

fn parse(text: &str) -> Result<Request> {
    let line_at = |offset: usize| {
        text.as_bytes()[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count() + 1
    };
    // A later version may have changed the syntax too, so its number is looked for regardless.
    let (table, faults) = DeTable::parse_recoverable(text);
    let mut entries = Vec::new();
    for (key, value) in table.get_ref() {
        let values = match value.get_ref() {
            DeValue::Array(items) => items.iter().map(|item| as_text(item.get_ref())).collect(),
            one => as_text(one).map(|text| vec![text]),
        };
        entries.push(Entry {
            key: key.get_ref().to_string(),
            values: values.unwrap_or_default(),
            line: Some(line_at(key.span().start)),
        });
    }
    let Some(fault) = faults.iter().min_by_key(|fault| fault.span().map(|span| span.start)) else {
        return assemble(entries);
    };
    check_version(&entries)?;
    let line = fault.span().map(|span| line_at(span.start));
    let typed = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    let hint = match typed {
        _ if typed.contains(['“', '”', '‘', '’']) => "project-straight-quotes",
        _ if typed.contains('\\') => "project-forward-slashes",
        _ => "project-example",
    };
    Err(on_line(Error::refusal("project-syntax").advise(hint), line))
}

fn as_text(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Boolean(on) => Some(on.to_string()),
        DeValue::Integer(number) => Some(
            i128::from_str_radix(number.as_str(), number.radix())
                .map_or(number.to_string(), |number| number.to_string()),
        ),
        DeValue::Float(number) => Some(number.to_string()),
        DeValue::Datetime(date) => Some(date.to_string()),
        DeValue::Array(_) | DeValue::Table(_) => None,
    }
}

fn is_version(entry: &Entry) -> bool {
    entry.key.eq_ignore_ascii_case(VERSION_KEY)
}

/// A file that was typed by hand may leave its version out.
fn check_version(entries: &[Entry]) -> Result<()> {
    let Some(entry) = entries.iter().find(|entry| is_version(entry)) else { return Ok(()) };
    let typed = entry.values.join(",");
    let error = match typed.trim().parse::<f64>() {
        Ok(version) if version == VERSION as f64 => return Ok(()),
        Ok(version) if version > VERSION as f64 => {
            Error::refusal("project-newer").advise("project-update")
        }
        _ => Error::refusal("project-bad-version")
            .advise(Hint::new("project-write-version").with("known", VERSION)),
    };
    Err(on_line(error.with("version", typed).with("known", VERSION), entry.line))
}

fn assemble(entries: Vec<Entry>) -> Result<Request> {
    check_version(&entries)?;
    let mut request = Request::new("");
    request.unset(Field::MAKE);
    for entry in entries.iter().filter(|entry| !is_version(entry)) {
        add(&mut request, entry).map_err(|error| on_line(error, entry.line))?;
    }
    match request.has(Field::MAKE) {
        true => Ok(request),
        false => Err(Error::refusal("project-makes-nothing").advise("project-add-make")),
    }
}

fn add(request: &mut Request, Entry { key, values, .. }: &Entry) -> Result<()> {
    let field: Field = key.parse()?;
    let refusal = |id| Error::refusal(id).with("key", key).about(field);
    if field == Field::SAVE {
        return Err(refusal("project-cannot-save").advise("project-remove-line"));
    }
    if request.get(field).is_some() && !field.kind().repeats() {
        return Err(refusal("project-key-twice").advise("project-remove-line"));
    }
    let values = match (field.kind(), &values[..]) {
        (Kind::Files | Kind::Texts, [_, ..]) | (_, [_]) => values.clone(),
        (_, [_, ..]) if field.spec().value.is_a_series => vec![values.join(",")],
        _ => return Err(refusal("project-not-one-value").advise("project-example")),
    };
    for value in values {
        check_value(field, &value)?;
        // In double quotes, the \n of lists\new.csv has become a line break.
        if is_a_path(field, &value) && value.contains(char::is_control) {
            return Err(refusal("project-path-has-escape").advise("project-forward-slashes"));
        }
        request.set(field, if is_a_path(field, &value) { value.replace('\\', "/") } else { value });
    }
    Ok(())
}

fn as_table(request: &Request) -> toml::Table {
    let entry = |field: Field| {
        let value = match request.values(field) {
            [] => return None,
            // Only numbers of this size are kept exactly by every reader of TOML.
            [value] => match (field.kind(), kind::switch(value), kind::count(value)) {
                (Kind::Switch, Ok(on), _) => on.into(),
                (Kind::Number, _, Ok(number)) => number.into(),
                _ => value.as_str().into(),
            },
            several => several.to_vec().into(),
        };
        Some((field.name().into(), value))
    };
    let version = (VERSION_KEY.into(), toml::Value::Integer(VERSION as i64));
    std::iter::once(version).chain(Field::all().filter_map(entry)).collect()
}
