//! The rules between fields: which of them the rest of a request leaves with nothing to do.

use super::kind;
use super::target::{Target, role};
use crate::export::format::Format;
use crate::graphics::geom::Paper;
use crate::layout::sheet::Perforations;
use crate::locale::Field;
use crate::options::{Layout, Marks};
use crate::request::Request;

/// Where a deck's entries can come from. Each rules out those after it.
const SOURCES: [Field; 3] = [Field::THEME, Field::PICTURES, Field::WORDS];

/// A field that the rest of a request has no use for, whether or not it is set.
pub struct Exclusion {
    pub field: Field,
    pub reason: Reason,
    /// Whether its value asks only for what would happen anyway.
    pub agrees: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    DoesNotApply,
    /// Another field settles the matter. The text is the id of the hint that says how.
    RuledOutBy(Field, &'static str),
    /// The id of the message that says what is missing, and a setting that would supply it.
    Lacks(&'static str, Option<(Field, &'static str)>),
    NoColours,
}

impl Request {
    pub(in crate::request) fn exclusions(&self, target: Target) -> Vec<Exclusion> {
        let mut rules = Rules { request: self, found: Vec::new() };
        let others: Vec<Field> = Field::all().filter(|field| !field.applies_to(target)).collect();
        rules.exclude(&others, Reason::DoesNotApply);
        if target.plays(role::EITHER_TRICK) {
            rules.of_tricks(target);
        }
        if target.plays(role::DECK) {
            rules.of_decks(target);
        }
        let has_a_roster = self.has(Field::ROSTER);
        rules.need(&[Field::LEVEL_COLUMN, Field::ONLY], has_a_roster, "request-needs-roster", None);
        let has_levels = self.has(Field::LEVEL_COLUMN);
        rules.need(&[Field::TOP_LEVEL], has_levels, "request-needs-levels", None);
        rules.rule_out(&[Field::SETS, Field::COPIES], Field::ROSTER, "request-roster-says");
        rules.rule_out(&[Field::MAX], Field::CARDS, "hint-change");
        if target.plays(role::SHEETS | role::DISPLAY) {
            rules.of_sheets(target);
        }
        rules.of_output(target);
        rules.found
    }
}

struct Rules<'a> {
    request: &'a Request,
    found: Vec<Exclusion>,
}

impl Rules<'_> {
    fn of_tricks(&mut self, target: Target) {
        let is_for_matching = self.request.is_for_matching();
        if is_for_matching {
            let of_a_deck = [Field::SCHEME, Field::COLOUR, Field::MAX, Field::KEYS];
            // A performer's pairs may be their own words or pictures.
            let unused = match target.plays(role::MAGICIAN) {
                true => &[Field::THEME, Field::ORDER, Field::KEY, Field::SETS, Field::SEED][..],
                false => &SOURCES,
            };
            self.rule_out(&[&of_a_deck, unused].concat(), Field::TRICK, "request-no-deck");
            for source in [Field::PICTURES, Field::WORDS] {
                self.rule_out(&[Field::PAIRS], source, "request-list-sets-pairs");
            }
        }
        let (phrasing, supply) = ([Field::PAIRS, Field::PHRASE], Some((Field::TRICK, "match")));
        self.need(&phrasing, is_for_matching, "request-needs-matching", supply);
    }

    fn of_decks(&mut self, target: Target) {
        let request = self.request;
        self.rule_out(&[Field::SCHEME, Field::COLOUR], Field::KEYS, "request-keys-are-a-scheme");
        if request.coloured_scheme().is_err() {
            self.exclude(&[Field::COLOUR], Reason::NoColours);
        }
        for (index, &source) in SOURCES.iter().enumerate() {
            self.rule_out(&SOURCES[index + 1..], source, "request-one-kind-of-entry");
            self.rule_out(&[Field::MAX], source, "request-list-sets-range");
        }
        let has_a_list = request.has(Field::WORDS) || request.has(Field::ROSTER);
        self.need(
            &[Field::COLUMN, Field::SHEET, Field::ENCODING],
            has_a_list,
            "request-needs-list",
            None,
        );
        self.need(&[Field::CAPTIONS], request.has(Field::PICTURES), "request-needs-pictures", None);
        if !target.plays(role::CLASS | role::LEVELLED) {
            for cause in [Field::MAX].into_iter().chain(SOURCES) {
                self.rule_out(&[Field::LEVEL], cause, "request-level-is-range");
            }
        }
    }

    fn of_sheets(&mut self, target: Target) {
        let request = self.request;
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

    fn of_output(&mut self, target: Target) {
        self.rule_out(&[Field::OUT_DIR], Field::OUTPUT, "request-whole-path");
        if target.plays(role::PACK) {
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

    fn exclude(&mut self, fields: &[Field], reason: Reason) {
        self.found.extend(fields.iter().map(|&field| Exclusion { field, reason, agrees: false }));
    }

    fn rule_out(&mut self, fields: &[Field], cause: Field, why: &'static str) {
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
