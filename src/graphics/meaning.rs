//! What the things on a page are to someone who cannot see it.
//!
//! Whatever has no meaning given is decoration, unless it is text.

use std::sync::Arc;

use crate::graphics::geom::Rect;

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
