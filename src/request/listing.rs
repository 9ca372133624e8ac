//! What the registry holds for each trick: how it is asked for.

use super::choices::exclusions::Rules;
use super::choices::fields::Spec;
use super::choices::kind::Topic;
use super::choices::target::{Pack, Question, Roles, Target};
use super::input::inputs::Inputs;
use super::{Plan, Request};
use crate::kit::part::Part;
use crate::kit::trick::Trick;
use crate::prelude::*;
use crate::trick::REGISTRY;

/// The trick that a request's fields come to, and a name for its files.
pub type Prepared = (Box<dyn Trick>, String);
pub type Answer = fn(&mut Inputs) -> Result<Plan>;

pub struct Listing {
    pub name: &'static str,
    /// What it is called in the command's help.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub help: &'static str,
    /// Those that only it has. Each implies it.
    pub fields: &'static [Spec],
    /// Those of [`Field::SHARED`] that it takes. They imply no trick.
    pub shares: &'static [Field],
    pub parts: &'static [Part],
    pub prepare: fn(&mut Inputs) -> Result<Prepared>,
    /// The parts of a pack that is named after it, if it has one.
    pub own_pack: &'static [Part],
    pub questions: &'static [(Question, Answer)],
    pub topics: &'static [Topic],
    /// For the command's help, one to a line.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub examples: &'static str,
    /// Whether its cards have keys, to shuffle and to move. If not, they have backs unasked.
    pub has_keys: bool,
    /// Whether, without keys, its cards still differ from set to set. Then they need no backs.
    pub varies: bool,
    /// Whether it can be given away on a business card.
    pub fits_a_pocket: bool,
    /// The roles of what can show the user's own words or pictures.
    pub lists: Roles,
    /// Whether a list of words may have a second column.
    pub reads_pairs: bool,
    /// Whether its pictures are in a folder for each kind.
    pub has_kinds: bool,
    /// Adds the rules between its fields.
    pub rules: fn(&mut Rules),
    /// What a field comes to if it is unset, where the trick has a say.
    pub usual: fn(&Request, Target, Field) -> Option<String>,
    /// Whether its cards could not be read without a crib.
    pub needs_a_crib: fn(&Request) -> bool,
}

impl Listing {
    /// With nothing but what every trick must have.
    pub const fn new(
        name: &'static str,
        help: &'static str,
        parts: &'static [Part],
        prepare: fn(&mut Inputs) -> Result<Prepared>,
    ) -> Self {
        Self {
            name,
            help,
            parts,
            prepare,
            fields: &[],
            own_pack: &[],
            questions: &[],
            topics: &[],
            examples: "",
            has_keys: false,
            shares: &[],
            varies: false,
            fits_a_pocket: false,
            lists: 0,
            reads_pairs: false,
            has_kinds: false,
            rules: |_| {},
            usual: |_, _, _| None,
            needs_a_crib: |_| false,
        }
    }

    pub fn makes(&self, target: Target) -> bool {
        let has = |part| self.parts.contains(&part);
        match target {
            Target::Part(_, part) => has(part) || part == Part::Calibration,
            Target::Pack(Pack::CLASSROOM) => has(Part::Lesson),
            Target::Pack(Pack::MAGICIAN) => has(Part::Script),
            Target::Pack(Pack(name)) => name == self.name,
            Target::Question(asked) => {
                let is_its = |trick: &Self| trick.questions.iter().any(|it| it.0 == *asked);
                is_its(self) || !REGISTRY.iter().any(|trick| is_its(trick))
            }
        }
    }

    /// The first of its own fields that a request sets.
    pub fn implied_by(&self, request: &Request) -> Option<Field> {
        self.fields.iter().map(|spec| spec.field).find(|&field| request.has(field))
    }
}

impl Field {
    /// Choices that several tricks have, but not all.
    pub(crate) const SHARED: [Self; 2] = [Self::THEME, Self::GRID];
}

impl Request {
    /// The one that is named, or else that a field implies, or else the first that can be made.
    pub(crate) fn trick(&self) -> &'static Listing {
        let (target, named) = (self.target().ok(), self.get(Field::TRICK).map(names::simplified));
        let all = REGISTRY.iter().copied();
        let able = all.clone().filter(|trick| target.is_none_or(|target| trick.makes(target)));
        let named = all.filter(|trick| named.as_deref() == Some(trick.name));
        let implied = able.clone().filter(|trick| trick.implied_by(self).is_some());
        named.chain(implied).chain(able).next().unwrap_or(REGISTRY[0])
    }
}
