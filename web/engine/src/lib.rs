//! The library, as the browser app's worker sees it. Everything structured crosses as JSON, and an
//! error is thrown as a diagnostic in JSON.

mod archive;
mod json;

use std::collections::BTreeMap;

use cardgen::{Change, Error, Field, Language, Plan, Publication, Request};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The worker defines both.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportPages)]
    fn report_pages(done: usize, of: usize);
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

type Thrown<T> = Result<T, String>;

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    files: BTreeMap<String, Vec<u8>>,
    /// The last that succeeded.
    plan: Plan,
    /// The language of the page, which need not be that of what it prints.
    language: Language,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        // Otherwise a panic shows only as "unreachable".
        std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
        Self::default()
    }

    /// Takes the first of these tags that it has a language for.
    pub fn speak(&mut self, tags: Vec<String>) {
        self.language = tags.iter().find_map(|tag| tag.parse().ok()).unwrap_or_default();
    }

    pub fn words(&self) -> String {
        let words: BTreeMap<_, _> = cardgen::__app_words(self.language).into_iter().collect();
        let languages: Vec<_> = Language::all()
            .map(|language| json!({ "value": language.tag(), "label": language.name() }))
            .collect();
        json!({ "language": self.language.tag(), "languages": languages, "words": words })
            .to_string()
    }

    /// With no bytes, it forgets the file.
    pub fn keep(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.files.insert(name, bytes),
            None => self.files.remove(&name),
        };
    }

    /// The settings of a link, given as its keys and values.
    pub fn link(&self, pairs: &str) -> Thrown<String> {
        let pairs: Vec<(String, String)> = json::read(pairs)?;
        self.opened(Request::from_pairs(
            pairs.iter().map(|(key, value)| (key.as_str(), value.as_str())),
        ))
    }

    /// The settings of a project file.
    pub fn open(&self, name: String, bytes: Vec<u8>) -> Thrown<String> {
        self.opened(Request::from_project(&name.clone(), &BTreeMap::from([(name, bytes)])))
    }

    pub fn project(&self, settings: &str) -> Thrown<String> {
        self.worded(request(settings)?.to_project())
    }

    /// The form, once these changes are made.
    pub fn form(&self, settings: &str, changes: &str) -> Thrown<String> {
        let mut request = request(settings)?;
        let changes: Vec<(String, Option<String>)> = json::read(changes)?;
        let change =
            |(name, value): (String, _)| Ok(Change::new(self.worded(name.parse())?, value));
        request.apply(&changes.into_iter().map(change).collect::<Thrown<Vec<_>>>()?);
        Ok(json::form(&request, self.language).to_string())
    }

    pub fn plan(&mut self, settings: &str) -> Thrown<String> {
        self.plan = self.worded(cardgen::plan(&request(settings)?, &self.files))?;
        Ok(self.worded(json::plan(&self.plan, self.language))?.to_string())
    }

    /// One page of one of the plan's parts, as SVG.
    pub fn page(&self, part: usize, page: usize) -> Thrown<Vec<u8>> {
        self.worded(self.part(part)?.svg(page)).map(String::into_bytes)
    }

    pub fn pdf(&self, part: usize) -> Thrown<Vec<u8>> {
        self.worded(self.part(part)?.pdf())
    }

    pub fn html(&self, part: usize) -> Thrown<String> {
        self.worded(self.part(part)?.html())
    }

    /// The plan's one file, or a zip of several.
    pub fn download(&self) -> Thrown<Vec<u8>> {
        self.worded(archive::of(&self.plan, report_pages))
    }
}

impl Engine {
    fn worded<T>(&self, result: Result<T, Error>) -> Thrown<T> {
        result.map_err(|error| json::diagnostic(error.diagnostic(), self.language).to_string())
    }

    fn part(&self, index: usize) -> Thrown<&Publication> {
        Ok(self.plan.publications().nth(index).ok_or("the plan has no such part")?.1)
    }

    /// Where files go is the browser's business.
    fn opened(&self, request: Result<Request, Error>) -> Thrown<String> {
        let mut request = self.worded(request)?;
        Field::all()
            .filter(|field| field.group() == "destination")
            .for_each(|field| request.unset(field));
        Ok(json::settings(&request).to_string())
    }
}

/// Unchecked, since a form must hold whatever is being typed.
fn request(settings: &str) -> Thrown<Request> {
    let mut request = Request::new("pdf");
    for (name, value) in json::read::<Vec<(String, String)>>(settings)? {
        request.set(name.parse().map_err(|error: Error| error.to_string())?, value);
    }
    Ok(request)
}
