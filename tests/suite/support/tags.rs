//! Reads a PDF's structure tree with hayro, as a screen reader would.

use std::collections::HashMap;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{Array, Dict, Name, Object, String as Text};

use super::read_pdf;

#[derive(Debug, PartialEq)]
pub struct Tag {
    pub name: String,
    /// A figure's description, or what stands in for the text.
    pub spoken: Option<String>,
    pub children: Vec<Child>,
}

#[derive(Debug, PartialEq)]
pub enum Child {
    Tag(Tag),
    Text(String),
}

/// The text of each piece of content, by its page's key in the parent tree and its number there.
type Pieces = HashMap<(usize, usize), String>;

pub fn read_tags(bytes: &[u8]) -> Tag {
    let pdf = Pdf::new(bytes.to_vec()).unwrap();
    let mut pieces = Pieces::new();
    for (source, page) in pdf.pages().iter().zip(read_pdf(bytes)) {
        let key: usize = source.raw().get("StructParents").unwrap();
        pieces.extend(page.pieces.into_iter().map(|(number, text)| ((key, number), text)));
    }
    let catalog: Dict = pdf.xref().get(pdf.xref().root_id()).unwrap();
    let root: Dict = catalog.get("StructTreeRoot").unwrap();
    let document = read(&root.get("K").unwrap(), &mut pieces);
    assert!(pieces.is_empty(), "content that no element owns: {pieces:?}");
    document
}

fn read(element: &Dict, pieces: &mut Pieces) -> Tag {
    let page_of = |owner: &Dict| owner.get::<Dict>("Pg").unwrap().get("StructParents").unwrap();
    let mut children = Vec::new();
    for child in element.get::<Array>("K").unwrap().iter::<Object>() {
        let place = match child {
            Object::Dict(tag) if tag.contains_key("S") => {
                children.push(Child::Tag(read(&tag, pieces)));
                continue;
            }
            Object::Dict(elsewhere) => (page_of(&elsewhere), elsewhere.get("MCID").unwrap()),
            Object::Number(number) => (page_of(element), number.as_f64() as usize),
            other => panic!("{other:?} is in an element"),
        };
        children.push(Child::Text(pieces.remove(&place).expect("each piece has one owner")));
    }
    let spoken = element.get::<Text>("Alt").or(element.get("ActualText"));
    let decoded = |text: Text| encoding_rs::WINDOWS_1252.decode(text.as_bytes()).0.into_owned();
    let name = element.get::<Name>("S").unwrap().as_str().into();
    Tag { name, spoken: spoken.map(decoded), children }
}

impl Tag {
    /// What a listener hears, with a line for each block.
    pub fn heard(&self) -> String {
        let of_child = |child: &Child| match child {
            Child::Tag(tag) => tag.heard(),
            Child::Text(text) => text.clone(),
        };
        let words =
            self.spoken.clone().unwrap_or_else(|| self.children.iter().map(of_child).collect());
        if ["Figure", "Span"].contains(&self.name.as_str()) || words.ends_with('\n') {
            words
        } else {
            words + "\n"
        }
    }

    pub fn tags(&self) -> impl Iterator<Item = &Tag> {
        self.children.iter().filter_map(|child| match child {
            Child::Tag(tag) => Some(tag),
            Child::Text(_) => None,
        })
    }

    /// Every element of this name, at any depth, in order.
    pub fn all(&self, name: &str) -> Vec<&Tag> {
        let own = (self.name == name).then_some(self);
        own.into_iter().chain(self.tags().flat_map(|tag| tag.all(name))).collect()
    }
}
