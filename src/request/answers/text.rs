//! The forms that an answer takes.

use crate::export::text;
use crate::prelude::*;
use crate::request::Plan;
use crate::text::document::Document;

/// A document's XML, as the terminal shows it.
pub fn worded(xml: &impl ToString) -> Result<String> {
    Ok(text::write(&read(xml)?.blocks))
}

pub fn read(xml: &impl ToString) -> Result<Document> {
    Document::parse(&xml.to_string(), &|_| Ok(Frame::default()))
}

pub fn in_json(name: &str, value: &impl serde::Serialize) -> Result<Plan> {
    let text = serde_json::to_string(value).map_err(|why| Error::bug(why.to_string()))?;
    Ok(Plan::of_text(&format!("{name}.json"), text + "\n"))
}
