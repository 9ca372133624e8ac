//! What the things on a page are to someone who cannot see it.
//!
//! Whatever has no meaning given is decoration, unless it is text.

use std::sync::Arc;

use crate::graphics::frame::{Frame, Item};
use crate::graphics::geom::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Things that belong together, as a card's do.
    Section,
    /// Level 1 is the highest. Levels may be skipped.
    Heading(u8),
    Paragraph,
    /// A few words inside a paragraph.
    Span,
    List {
        numbered: bool,
    },
    ListItem,
    /// An item's number or bullet.
    Marker,
    ItemBody,
    Table,
    Row,
    ColumnHead,
    RowHead,
    Cell,
    /// A drawing, and the box round it.
    Figure(Rect),
    /// Not to be read, whatever it holds: a running foot, or a table's header on a later page.
    Decoration,
    /// What helps a person to print and cut a sheet, and is no use to a cutting machine.
    Furniture,
}

#[derive(Clone, Debug)]
pub struct Meaning {
    pub role: Role,
    /// Whether this is more of the thing before it, as a paragraph's second line is.
    pub continues: bool,
    /// What is read out in place of all that it holds.
    pub words: Option<Arc<str>>,
}

impl Role {
    pub fn continued(self, continues: bool) -> Meaning {
        Meaning { continues, ..self.into() }
    }

    pub fn read_as(self, words: impl Into<Arc<str>>) -> Meaning {
        Meaning { words: Some(words.into()), ..self.into() }
    }
}

impl From<Role> for Meaning {
    fn from(role: Role) -> Self {
        Self { role, continues: false, words: None }
    }
}

impl Frame {
    /// Gives one meaning to all that has been drawn so far.
    pub fn mean(&mut self, meaning: impl Into<Meaning>) {
        self.items.insert(0, Item::Begin(meaning.into()));
        self.items.push(Item::End);
    }

    pub fn meaning(mut self, meaning: impl Into<Meaning>) -> Self {
        self.mean(meaning);
        self
    }

    /// Gives one meaning to all that `draw` adds.
    pub fn with<T>(&mut self, meaning: impl Into<Meaning>, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.items.push(Item::Begin(meaning.into()));
        let drawn = draw(self);
        self.items.push(Item::End);
        drawn
    }

    /// Puts down something that is on many pages, to be read only on the first.
    pub fn repeat(&mut self, corner: Point, art: &Arc<Frame>, is_first: bool) {
        match is_first {
            true => self.place(corner, art.clone()),
            false => self.stamp(corner + art.bounds().center().to_vec2(), art),
        }
    }

    /// The whole as a figure, or as decoration if there is nothing to say of it.
    pub fn described(self, description: &str) -> Self {
        let figure = Role::Figure(self.bounds()).read_as(description);
        self.meaning(if description.is_empty() { Role::Decoration.into() } else { figure })
    }
}
