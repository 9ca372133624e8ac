//! Which files of an earlier run could be taken for part of this one.

use std::collections::HashSet;

use super::Plan;
use crate::basics::names;
use crate::export::format::Format;
use crate::part::{Part, pack};

impl Plan {
    /// Of the names in the plan's folder, those that cardgen gave to files that this plan does not
    /// replace and that would be printed, cut or marked with its own. `has_changed` says whether
    /// it replaced a file with a different one, which puts the deck's other parts in doubt too.
    pub fn leftovers<'a>(&self, names: &'a [String], has_changed: bool) -> Vec<&'a str> {
        let fresh: HashSet<&str> = self.outputs.iter().map(|output| output.name()).collect();
        let remade: HashSet<&str> = fresh.iter().filter_map(|name| document(name)).collect();
        let parts = [names::of(Part::NAMED), pack::OTHER_NAMES.map(String::from).into()].concat();
        let is_related = |document: &str| {
            let mut starts = parts.iter().filter_map(|part| document.strip_suffix(part.as_str()));
            match self.family.as_str() {
                "" => starts.any(|start| start.is_empty()),
                family => {
                    has_changed && starts.any(|start| start.strip_suffix('-') == Some(family))
                }
            }
        };
        let is_ours = |name: &&str| {
            document(name).is_some_and(|document| remade.contains(document) || is_related(document))
        };
        let mut old: Vec<&str> = names
            .iter()
            .map(String::as_str)
            .filter(|name| !fresh.contains(name))
            .filter(is_ours)
            .collect();
        old.sort_unstable();
        old
    }
}

/// `cards` for `cards.pdf`, `cards-cut.svg` and `cards-03-front.png`.
fn document(file_name: &str) -> Option<&str> {
    let (name, ending) = file_name.rsplit_once('.')?;
    let &(_, format) = Format::NAMED.iter().find(|row| row.0 == ending)?;
    let page = name.strip_suffix("-front").or(name.strip_suffix("-back")).unwrap_or(name);
    let is_numbered = |(_, number): &(&str, &str)| {
        number.len() > 1 && number.bytes().all(|byte| byte.is_ascii_digit())
    };
    let whole =
        page.rsplit_once('-').filter(is_numbered).filter(|_| format.traits().has_a_file_per_page);
    let name = whole.map_or(name, |(name, _)| name);
    Some(name.strip_suffix("-cut").unwrap_or(name))
}
