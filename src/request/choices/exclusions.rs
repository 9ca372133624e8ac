//! The rules between fields: which of them the rest of a request leaves with nothing to do.

use super::kind;
use super::target::{Target, role};
use crate::export::format::Format;
use crate::layout::sheet::Perforations;
use crate::locale::Change;
use crate::prelude::*;
use crate::request::Request;
use crate::trick::REGISTRY;

/// A field that the rest of a request has no use for, whether or not it is set.
pub struct Exclusion {
    pub field: Field,
    pub reason: Reason,
    /// Whether its value asks only for what would happen anyway.
    pub agrees: bool,
}

#[derive(Clone, PartialEq)]
pub enum Reason {
    DoesNotApply,
    /// Another field settles the matter. The text is the id of the hint that says how.
    RuledOutBy(Field, &'static str),
    /// The id of the message that says what is missing, and a setting that would supply it.
    Lacks(&'static str, Option<(Field, &'static str)>),
    /// Setting it would be this mistake.
    Fault(Error),
}

impl Request {
    pub(crate) fn exclusions(&self, target: Target) -> Vec<Exclusion> {
        let mut rules = Rules { request: self, target, found: Vec::new() };
        let others: Vec<Field> = Field::all().filter(|field| !field.applies_to(target)).collect();
        rules.exclude(&others, Reason::DoesNotApply);
        if target.plays(role::TRICK) {
            rules.of_tricks();
        }
        if target.plays(role::LISTS) {
            rules.of_lists();
        }
        let has_a_roster = self.has(Field::ROSTER);
        rules.need(
            &[Field::LEVEL_COLUMN, Field::TEXT_SIZE_COLUMN, Field::ONLY],
            has_a_roster,
            "request-needs-roster",
            None,
        );
        let has_levels = self.has(Field::LEVEL_COLUMN);
        rules.need(&[Field::TOP_LEVEL], has_levels, "request-needs-levels", None);
        rules.rule_out(&[Field::SETS, Field::COPIES], Field::ROSTER, "request-roster-says");
        if target.plays(role::SHEETS | role::DISPLAY) {
            rules.of_sheets();
        }
        rules.of_output();
        rules.found
    }
}

pub struct Rules<'a> {
    pub request: &'a Request,
    pub target: Target,
    found: Vec<Exclusion>,
}

impl Rules<'_> {
    fn of_tricks(&mut self) {
        let (trick, target) = (self.request.trick(), self.target);
        if !trick.makes(target) {
            let named = |field, value| Change::new(field, Some(value));
            let parts = Hint::new("request-trick-has").with("parts", Argument::series(trick.parts));
            let error = Error::refusal("request-clash")
                .with("field", named(Field::MAKE, target.to_string()));
            let error = error.with("cause", named(Field::TRICK, trick.name.into()));
            self.exclude(&[Field::TRICK], Reason::Fault(error.advise(parts)));
        }
        for other in REGISTRY.iter().filter(|other| other.name != trick.name) {
            self.have_no_use_for(&Vec::from_iter(other.fields.iter().map(|spec| spec.field)));
        }
        for field in Field::SHARED.into_iter().filter(|field| !trick.shares.contains(field)) {
            let taker = REGISTRY.iter().find(|it| it.shares.contains(&field) && it.makes(target));
            match taker.filter(|_| {
                !self.request.has(Field::TRICK) && trick.implied_by(self.request).is_none()
            }) {
                Some(taker) => self.need(
                    &[field],
                    false,
                    "request-needs-trick",
                    Some((Field::TRICK, taker.name)),
                ),
                None => self.have_no_use_for(&[field]),
            }
        }
        if !trick.has_keys && !target.plays(role::CLASS | role::TICKETS | role::QUESTION) {
            self.have_no_use_for(&[Field::ORDER, Field::KEY]);
            if !trick.varies {
                self.have_no_use_for(&[Field::SETS, Field::SEED]);
            }
        }
        if !trick.has_keys && !target.plays(role::CLASS | role::LEVELLED) {
            self.have_no_use_for(&[Field::LEVEL]);
        }
        if !target.plays(trick.lists) {
            self.have_no_use_for(&[Field::WORDS, Field::PICTURES]);
        }
        (trick.rules)(self);
    }

    fn of_lists(&mut self) {
        let request = self.request;
        self.rule_out(&[Field::PICTURES, Field::WORDS], Field::THEME, "request-one-kind-of-entry");
        self.rule_out(&[Field::WORDS], Field::PICTURES, "request-one-kind-of-entry");
        let has_a_list = request.has(Field::WORDS) || request.has(Field::ROSTER);
        let reading = [Field::COLUMN, Field::WHERE, Field::SHEET, Field::ENCODING];
        self.need(&reading, has_a_list, "request-needs-list", None);
        self.need(&[Field::CAPTIONS], request.has(Field::PICTURES), "request-needs-pictures", None);
    }

    fn of_sheets(&mut self) {
        let (request, target) = (self.request, self.target);
        let (layout, is_a_pack) = (request.layout(), target.plays(role::PACK));
        // A pack's other parts still need paper, and so does a crib.
        let paper = Some(Field::PAPER).filter(|_| !is_a_pack && !request.brings_a_crib(target));
        let margin = Some(Field::MARGIN).filter(|_| !is_a_pack);
        let others = [Field::MARKS, Field::GAP, Field::DUPLEX, Field::BACK_OFFSET, Field::STOCK];
        let sheet_only: Vec<Field> = paper.into_iter().chain(margin).chain(others).collect();
        self.rule_out(&sheet_only, Field::SHOP, "request-shop-settles");
        self.rule_out(
            &[Field::LAYOUT, Field::BLEED, Field::DPI],
            Field::SHOP,
            "request-shop-settles",
        );
        self.agree(Field::LAYOUT, layout == Layout::Single);
        match layout {
            Layout::Single => self.rule_out(&sheet_only, Field::LAYOUT, "request-no-sheet"),
            Layout::Fold => self.rule_out(
                &[Field::DUPLEX, Field::BACK_OFFSET],
                Field::LAYOUT,
                "request-fold-is-one-sided",
            ),
            Layout::Sheet => {}
        }
        if let Some(stock) = Perforations::of(request.valid(Field::STOCK)) {
            let fixed = [Field::PAPER, Field::CARD_SIZE, Field::GAP, Field::MARGIN, Field::MARKS];
            self.rule_out(&fixed, Field::STOCK, "request-stock-settles");
            let card = request.read(Field::CARD_SIZE, kind::card_size).ok().flatten().flatten();
            self.agree(Field::CARD_SIZE, card.is_none_or(|card| card.size() == stock.card.size()));
            self.agree(Field::PAPER, request.valid::<Paper>(Field::PAPER) == Some(stock.paper));
        }
        self.agree(Field::MARKS, request.valid(Field::MARKS) == Some(Marks::None));
        let folded = Some(Field::LAYOUT).filter(|_| layout == Layout::Fold);
        let two_sided: Vec<Field> =
            [Field::BACK, Field::DUPLEX, Field::SHOP, Field::LOGO, Field::BYLINE]
                .into_iter()
                .chain(folded)
                .collect();
        if !is_a_pack {
            self.need(
                &[Field::TEXT_SIZE],
                request.has(Field::ROSTER),
                "request-needs-roster",
                None,
            );
        }
        self.rule_out(&two_sided, Field::ROSTER, "request-pupils-cards-are-plain");

        let (has_backs, pattern) = (request.has_backs(target), Some((Field::BACK, "pattern")));
        // Asking for two sides brings backs with it, unless they have been refused.
        self.need(
            &[Field::DUPLEX],
            has_backs || !request.has(Field::BACK),
            "request-needs-backs",
            pattern,
        );
        let can_be_branded = is_a_pack || has_backs || !request.has(Field::BACK);
        self.need(&[Field::LOGO, Field::BYLINE], can_be_branded, "request-needs-backs", pattern);
        self.need(&[Field::BACK_OFFSET], has_backs, "request-needs-backs", pattern);
        self.need(
            &[Field::SEED],
            request.is_shuffled(),
            "request-needs-shuffling",
            Some((Field::ORDER, "shuffled")),
        );
    }

    fn of_output(&mut self) {
        self.rule_out(&[Field::OUT_DIR], Field::OUTPUT, "request-whole-path");
        if self.target.plays(role::PACK) {
            let formats = self.request.read(Field::FORMAT, kind::several::<Format>).ok().flatten();
            let has_pixels = formats.iter().flatten().any(|format| format.traits().has_pixels);
            self.need(
                &[Field::DPI],
                has_pixels,
                "request-needs-pixels",
                Some((Field::FORMAT, "png")),
            );
        }
    }

    /// Lays it to whichever field chose the trick.
    pub fn have_no_use_for(&mut self, fields: &[Field]) {
        let named = Some(Field::TRICK).filter(|&field| self.request.has(field));
        match named.or_else(|| self.request.trick().implied_by(self.request)) {
            Some(cause) => self.rule_out(fields, cause, "request-not-for-this-trick"),
            None => self.exclude(fields, Reason::DoesNotApply),
        }
    }

    pub fn exclude(&mut self, fields: &[Field], reason: Reason) {
        self.found.extend(fields.iter().map(|&field| Exclusion {
            field,
            reason: reason.clone(),
            agrees: false,
        }));
    }

    pub fn rule_out(&mut self, fields: &[Field], cause: Field, why: &'static str) {
        if self.request.has(cause) {
            self.exclude(fields, Reason::RuledOutBy(cause, why));
        }
    }

    fn need(
        &mut self,
        fields: &[Field],
        is_met: bool,
        id: &'static str,
        supply: Option<(Field, &'static str)>,
    ) {
        if !is_met {
            self.exclude(fields, Reason::Lacks(id, supply));
        }
    }

    /// Lets a field that has been ruled out so far be set, if its value `agrees`.
    fn agree(&mut self, field: Field, agrees: bool) {
        let ruled_out = |found: &&mut Exclusion| {
            found.field == field && matches!(found.reason, Reason::RuledOutBy(..))
        };
        self.found.iter_mut().filter(ruled_out).for_each(|found| found.agrees = agrees);
    }
}
