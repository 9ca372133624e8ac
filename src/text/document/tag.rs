//! A template's elements: reading their attributes, and reporting their faults.

use std::str::FromStr;

use roxmltree::Node;

use crate::prelude::*;

/// Draws what a `<draw>` element asks for.
pub type Illustrator<'a> = &'a dyn Fn(&DrawTag) -> Result<Frame>;

/// A `<draw>` element: its attributes say what to draw.
pub struct DrawTag<'a>(pub(super) Node<'a, 'a>);

impl DrawTag<'_> {
    pub fn text(&self, name: &str) -> &str {
        self.0.attribute(name).unwrap_or_default()
    }

    pub fn value<T: FromStr>(&self, name: &str) -> Result<T> {
        self.text(name).parse().map_err(|_| self.fault(&format!("needs a value for '{name}'")))
    }

    /// An attribute that is a list with spaces between; a missing one is an empty list.
    pub fn values<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        let values = self.text(name).split_whitespace().map(str::parse);
        values.collect::<Result<_, _>>().map_err(|_| self.fault(&format!("has a bad '{name}'")))
    }

    pub fn fault(&self, what: &str) -> Error {
        fault(self.0, what)
    }
}

pub fn fault(node: Node, what: &str) -> Error {
    template_fault(&format!("<{}> {what}", node.tag_name().name()))
}

pub fn template_fault(what: &str) -> Error {
    Error::bug(format!("a template is at fault: {what}"))
}
