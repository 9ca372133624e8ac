//! Which files of an earlier run could be taken for part of this one.

use std::collections::HashSet;

use crate::export::format::Format;
use crate::kit::pack;
use crate::kit::part::Part;
use crate::prelude::*;
use crate::request::Plan;

/// Why a file that cardgen made does not belong beside a plan's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    /// It is a page past the last, or part of another pack.
    Stale,
    /// It was made by another command, which may or may not have had the same options.
    Doubtful,
}

/// What a file's name says: `cards-cut-03.svg` is a page of the edition `cards-cut`, in SVG.
#[derive(PartialEq, Eq, Hash)]
struct Name<'a> {
    edition: &'a str,
    ending: &'a str,
}

impl Plan {
    /// Judges the names in the plan's folder. `has_changed` says whether the plan replaces a file
    /// with a different one, which puts the other parts in doubt too.
    pub(crate) fn leftovers(&self, has_changed: bool) -> impl Fn(&str) -> Option<Leftover> {
        let fresh: HashSet<&str> = self.outputs.iter().map(|output| output.name()).collect();
        let editions: HashSet<Name> = fresh.iter().copied().filter_map(Name::of).collect();
        let documents: HashSet<&str> = editions.iter().map(Name::document).collect();
        let parts = [names::of(Part::NAMED), pack::OTHER_NAMES.map(String::from).into()].concat();
        let levels = Level::RISING.map(|level| format!("-{level}"));
        let family =
            if self.family.is_empty() { String::new() } else { format!("{}-", self.family) };
        move |file_name| {
            let name = Name::of(file_name).filter(|_| !fresh.contains(file_name))?;
            let (whole, whose) = name.document().split_once("-only").unzip();
            let part = whole.unwrap_or(name.document()).strip_prefix(&family);
            let at_any_level = |part: &'_ str| {
                levels.iter().find_map(|it| part.strip_suffix(it)).unwrap_or(part).to_owned()
            };
            let is_related = part.map(at_any_level).is_some_and(|part| parts.contains(&part));
            let is_remade = documents.contains(name.document());
            let is_of_another_pack = has_changed || (!is_remade && whose.is_none());
            if editions.contains(&name) || (family.is_empty() && is_related && is_of_another_pack) {
                return Some(Leftover::Stale);
            }
            (is_remade || (is_related && has_changed)).then_some(Leftover::Doubtful)
        }
    }
}

impl<'a> Name<'a> {
    fn of(file_name: &'a str) -> Option<Self> {
        let (name, ending) = file_name.rsplit_once('.')?;
        let &(_, format) = Format::NAMED.iter().find(|row| row.0 == ending)?;
        let page = name.strip_suffix("-front").or(name.strip_suffix("-back")).unwrap_or(name);
        let is_numbered = |(_, number): &(&str, &str)| {
            number.len() > 1 && number.bytes().all(|byte| byte.is_ascii_digit())
        };
        let is_a_page = format.traits().has_a_file_per_page;
        let whole = page.rsplit_once('-').filter(is_numbered).filter(|_| is_a_page);
        Some(Self { edition: whole.map_or(name, |(name, _)| name), ending })
    }

    fn document(&self) -> &'a str {
        self.edition.strip_suffix("-cut").unwrap_or(self.edition)
    }
}
