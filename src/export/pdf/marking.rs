//! Marks each thing in a page's stream as content or as an artifact, and notes the page's structure.

use std::mem::discriminant;

use printpdf::{DictItem, Op};

use crate::graphics::frame::Paintable;
use crate::graphics::geom::Affine;
use crate::graphics::meaning::{Meaning, Role};

/// A page's part of the structure tree, in reading order. A figure's box is in the page's space.
pub enum Event {
    Open(Meaning),
    /// The page's next piece of marked content.
    Content,
    Close(Role),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Artifact,
    /// Content of an element with this role, and its number on the page.
    Content(Role, usize),
}

#[derive(Default)]
pub struct Marker {
    pub events: Vec<Event>,
    /// The meanings that have begun and not ended, each with whether it is an element.
    open: Vec<(Role, bool)>,
    /// The place in `open` of the first that speaks for all that is inside it.
    spokesman: Option<usize>,
    pieces: usize,
    current: Option<Mark>,
}

impl Marker {
    pub fn begin(&mut self, meaning: &Meaning, transform: Affine) {
        let is_an_element =
            self.spokesman.is_none() && !matches!(meaning.role, Role::Decoration | Role::Furniture);
        if meaning.role == Role::Decoration || meaning.words.is_some() {
            self.spokesman.get_or_insert(self.open.len());
        }
        self.open.push((meaning.role, is_an_element));
        match (self.events.last(), meaning.role) {
            _ if !is_an_element => {}
            (Some(Event::Close(last)), _) if carries_on(meaning, *last) => drop(self.events.pop()),
            (_, Role::Figure(bounds)) => {
                let role = Role::Figure(transform.transform_rect_bbox(bounds));
                self.events.push(Event::Open(Meaning { role, ..meaning.clone() }));
            }
            _ => self.events.push(Event::Open(meaning.clone())),
        }
    }

    pub fn end(&mut self) {
        if let Some((role, true)) = self.open.pop() {
            self.events.push(Event::Close(role));
        }
        self.spokesman.take_if(|place| *place == self.open.len());
    }

    /// The mark that a leaf needs, unless that one is open already.
    pub fn change_for(&mut self, leaf: &Paintable) -> Option<Mark> {
        let owner = match self.spokesman {
            Some(place) => Some(self.open[place].0).filter(|&role| role != Role::Decoration),
            None if matches!(leaf, Paintable::Text(_)) => {
                let innermost = self.open.iter().rfind(|(_, is_an_element)| *is_an_element);
                match innermost.filter(|(role, _)| holds_text(*role)) {
                    Some(&(role, _)) => Some(role),
                    None => return self.change_for_stray(leaf),
                }
            }
            None => None,
        };
        let mark = match (owner, self.current, self.events.last()) {
            (None, Some(Mark::Artifact), _) => return None,
            (None, ..) => Mark::Artifact,
            (Some(_), Some(Mark::Content(..)), Some(Event::Content)) => return None,
            (Some(role), ..) => {
                self.events.push(Event::Content);
                self.pieces += 1;
                Mark::Content(role, self.pieces - 1)
            }
        };
        self.current = Some(mark);
        Some(mark)
    }

    /// Text that was given no meaning is still read, as a paragraph.
    fn change_for_stray(&mut self, leaf: &Paintable) -> Option<Mark> {
        self.begin(&Role::Paragraph.into(), Affine::IDENTITY);
        let mark = self.change_for(leaf);
        self.end();
        mark
    }
}

pub fn carries_on(meaning: &Meaning, last: Role) -> bool {
    meaning.continues && discriminant(&meaning.role) == discriminant(&last)
}

pub fn holds_text(role: Role) -> bool {
    !matches!(role, Role::Section | Role::List { .. } | Role::ListItem | Role::Table | Role::Row)
}

/// PDF's name for it. A heading's level is settled later.
pub fn name_of(role: Role) -> &'static str {
    match role {
        Role::Section => "Sect",
        Role::Heading(_) => "H",
        Role::Paragraph => "P",
        Role::Span => "Span",
        Role::List { .. } => "L",
        Role::ListItem => "LI",
        Role::Marker => "Lbl",
        Role::ItemBody => "LBody",
        Role::Table => "Table",
        Role::Row => "TR",
        Role::ColumnHead | Role::RowHead => "TH",
        Role::Cell => "TD",
        Role::Figure(_) => "Figure",
        Role::Decoration | Role::Furniture => "Artifact",
    }
}

impl Mark {
    pub fn opening(self) -> Op {
        let Self::Content(role, number) = self else {
            return Op::BeginMarkedContent { tag: "Artifact".into() };
        };
        let map = [("MCID".into(), DictItem::Int(number as i64))].into();
        Op::BeginMarkedContentWithProperties {
            tag: name_of(role).into(),
            properties: DictItem::Dict { map },
        }
    }
}
