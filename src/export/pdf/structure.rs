//! The structure tree. Each element is written as soon as it is whole, so memory stays flat.

use std::fmt::Write;

use lopdf::{dictionary, text_string};

use super::file::{File, Id, spelt};
use super::marking::{Event, carries_on, holds_text, name_of};
use crate::basics::numbers::rounded;
use crate::graphics::meaning::{Meaning, Role};

pub struct Tree {
    root: Id,
    /// From the document down. Those past `depth` have closed, but the next page may continue them.
    path: Vec<Element>,
    depth: usize,
    /// The levels that the open headings were given, which may skip where PDF/UA's may not.
    levels: Vec<u8>,
    /// For each page, its number and the elements that own its pieces of content.
    owners: String,
    pages: usize,
}

struct Element {
    id: Id,
    role: Role,
    page: Option<Id>,
    /// Its dictionary, as far as its latest child.
    text: String,
}

impl Tree {
    pub fn new(file: &mut File) -> Self {
        let (root, id) = (file.reserve(), file.reserve());
        let text = format!("<</S/Document/P {root}/K[");
        let path = vec![Element { id, role: Role::Section, page: None, text }];
        Self { root, path, depth: 1, levels: Vec::new(), owners: String::new(), pages: 0 }
    }

    /// Returns the number by which the page finds its elements.
    pub fn add_page(&mut self, page: Id, events: &[Event], file: &mut File) -> usize {
        let _ = write!(self.owners, "{}[", self.pages);
        let mut pieces = 0;
        for event in events {
            match event {
                Event::Open(meaning) => {
                    if !self.path.get(self.depth).is_some_and(|last| carries_on(meaning, last.role))
                    {
                        self.write_closed(file);
                        self.open(meaning, page, file.reserve());
                    }
                    self.depth += 1;
                }
                Event::Content => {
                    self.write_closed(file);
                    let Element { id, page: first, text, .. } = &mut self.path[self.depth - 1];
                    let _ = match *first == Some(page) {
                        true => write!(text, "{pieces} "),
                        false => write!(text, "<</Type/MCR/Pg {page}/MCID {pieces}>>"),
                    };
                    let _ = write!(self.owners, "{id} ");
                    pieces += 1;
                }
                Event::Close(_) => self.depth -= 1,
            }
        }
        self.owners.push(']');
        self.pages += 1;
        self.pages - 1
    }

    fn open(&mut self, Meaning { role, words, .. }: &Meaning, page: Id, id: Id) {
        let parent = &mut self.path[self.depth - 1];
        let _ = write!(parent.text, "{id} ");
        let mut text = String::with_capacity(80 + words.as_ref().map_or(0, |words| words.len()));
        text.extend(["<</S/", name_of(*role)]);
        let _ = match *role {
            Role::Heading(level) => {
                self.levels.retain(|&above| above < level);
                self.levels.push(level);
                write!(text, "{}", self.levels.len())
            }
            Role::List { numbered: true } => text.write_str("/A<</O/List/ListNumbering/Decimal>>"),
            Role::ColumnHead => text.write_str("/A<</O/Table/Scope/Column>>"),
            Role::RowHead => text.write_str("/A<</O/Table/Scope/Row>>"),
            Role::Figure(bounds) => {
                let [x0, y0, x1, y1] =
                    [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|at| rounded(at, 1));
                let placement = if holds_text(parent.role) { "Inline" } else { "Block" };
                write!(text, "/A<</O/Layout/Placement/{placement}/BBox[{x0} {y0} {x1} {y1}]>>")
            }
            _ => Ok(()),
        };
        if let Some(words) = words {
            let key = if matches!(role, Role::Figure(_)) { "/Alt" } else { "/ActualText" };
            text.extend([key, &spelt(&text_string(words))]);
        }
        let _ = write!(text, "/P {}/Pg {page}/K[", parent.id);
        self.path.push(Element { id, role: *role, page: Some(page), text });
    }

    fn write_closed(&mut self, file: &mut File) {
        for Element { id, text, .. } in self.path.drain(self.depth..) {
            file.pack(id, &(text + "]>>"));
        }
    }

    /// Returns the root.
    pub fn finish(mut self, file: &mut File) -> Id {
        let (document, owners) = (self.path[0].id, file.reserve());
        self.depth = 0;
        self.write_closed(file);
        file.pack(owners, &format!("<</Nums[{}]>>", self.owners));
        let root = dictionary! {
            "Type" => "StructTreeRoot", "K" => document,
            "ParentTree" => owners, "ParentTreeNextKey" => self.pages as i64,
        };
        file.put(self.root, root);
        self.root
    }
}
