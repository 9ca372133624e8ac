//! The library, as the browser app's worker sees it. Everything structured crosses as JSON, and an
//! error is thrown as a diagnostic in JSON.

mod archive;
mod given;
mod json;

use std::collections::BTreeMap;

use cardgen::__app::{self as app, Project};
use cardgen::{Error, Field, Language, Plan, Publication, Request};
use given::Given;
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
    given: Given,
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
        let words: BTreeMap<_, _> = app::words(self.language).into_iter().collect();
        let languages: Vec<_> = Language::all()
            .map(|language| json!({ "value": language.tag(), "label": language.name() }))
            .collect();
        json!({ "language": self.language.tag(), "languages": languages, "tricks": app::tricks(self.language), "words": words })
            .to_string()
    }

    /// With no bytes, it forgets the file.
    pub fn keep(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.given.files.insert(name, bytes),
            None => self.given.files.remove(&name),
        };
    }

    /// By field, what the user has changed in each list.
    pub fn correct(&mut self, lists: &str) -> Thrown<()> {
        self.given.lists = json::read(lists)?;
        Ok(())
    }

    /// The paper that goes with a language's tag.
    pub fn paper(&self, tag: &str) -> Option<String> {
        Request::new("pdf").with(Field::LANG, tag).usual(Field::PAPER)
    }

    /// The settings of a link, given as its keys and values.
    pub fn link(&self, pairs: &str) -> Thrown<String> {
        let pairs: Vec<(String, String)> = json::read(pairs)?;
        let pairs = pairs.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        Ok(json::opened(&self.worded(Request::from_pairs(pairs))?, &BTreeMap::new()).to_string())
    }

    /// The settings of a project, and the names of the files in it, which can then be taken.
    pub fn open(&mut self, name: String, bytes: Vec<u8>) -> Thrown<String> {
        let project = Project::open(&name.clone(), &BTreeMap::from([(name, bytes)]));
        let Project { request, files } = self.worded(project)?;
        self.given.files = files.unwrap_or_default();
        Ok(json::opened(&request, &self.given.files).to_string())
    }

    pub fn take(&mut self, name: &str) -> Option<Vec<u8>> {
        self.given.files.remove(name)
    }

    pub fn project(&self, settings: &str) -> Thrown<Vec<u8>> {
        self.worded(app::saved_project(&request(settings)?, &self.given))
    }

    pub fn list(&self, settings: &str, name: &str) -> Thrown<Vec<u8>> {
        self.worded(app::saved_list(&request(settings)?, &self.given, field(name)?))
    }

    /// The form that these choices come to, given oldest first. The `fixed` stay even if they clash.
    pub fn form(&self, choices: &str, fixed: &str) -> Thrown<String> {
        let fixed: Vec<String> = json::read(fixed)?;
        let fixed: Vec<Field> = fixed.iter().map(|name| field(name)).collect::<Thrown<_>>()?;
        let request = app::settle(&settings(choices)?, &fixed);
        Ok(json::form(&request, &self.given, self.language).to_string())
    }

    pub fn review(&self, settings: &str, name: &str) -> Thrown<String> {
        let review = app::review(&request(settings)?, &self.given, field(name)?, self.language);
        let (mut review, notes) = self.worded(review)?;
        review["notes"] = json::diagnostics(&notes, self.language);
        Ok(review.to_string())
    }

    pub fn plan(&mut self, settings: &str) -> Thrown<String> {
        let request = request(settings)?;
        self.plan = self.worded(cardgen::plan(&request, &self.given))?;
        Ok(self.worded(json::plan(&self.plan, self.language))?.to_string())
    }

    /// A page that these settings will come to, if that can be had before their plan.
    pub fn glance(&self, settings: &str, part: &str, page: usize) -> Thrown<Option<Vec<u8>>> {
        Ok(app::glance(&request(settings)?, &self.given, part, page).map(String::into_bytes))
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
        Ok(&self.plan.editions().get(index).ok_or("the plan has no such part")?.publication)
    }
}

fn field(name: &str) -> Thrown<Field> {
    name.parse().map_err(|error: Error| error.to_string())
}

fn settings(json: &str) -> Thrown<Vec<(Field, String)>> {
    let named = json::read::<Vec<(String, String)>>(json)?;
    named.into_iter().map(|(name, value)| Ok((field(&name)?, value))).collect()
}

/// Unchecked, since a form must hold whatever is being typed.
fn request(json: &str) -> Thrown<Request> {
    let add = |request: Request, (field, value)| request.with(field, value);
    Ok(settings(json)?.into_iter().fold(Request::new("pdf"), add))
}
