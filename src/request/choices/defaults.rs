//! What a field comes to when it is left unset, where that depends on the rest of the request.

use super::kind::{BACKS, TrickName};
use super::target::{Target, role};
use crate::basics::names;
use crate::error::Result;
use crate::graphics::geom::{Length, Paper};
use crate::guess::exercise::range_for;
use crate::guess::scheme::{self, Rule, Scheme};
use crate::layout::sheet::Perforations;
use crate::locale::Field;
use crate::options::{Back, KeyPlace, Layout, Level, Marks, Options, Order};
use crate::part::Part;
use crate::request::Request;

/// The pairs of the published trick.
pub const PAIRS: u64 = 5;
pub const SUGGESTIONS: u32 = 10;
pub const DPI: u32 = 300;
/// The class that a lesson is made for when it is told nothing.
const CLASS: u32 = 30;
/// No home printer lines up its two sides, so a pack's two-sided sheets get this unasked.
const PACK_BLEED: Length = Length::inches(0.125);
/// Where the paper is Letter, by Unicode's CLDR.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

impl Request {
    /// The value that an unset field would have, for a form to show. `None` if it would have none,
    /// or if that cannot be known without planning.
    pub fn usual(&self, field: Field) -> Option<String> {
        let mut without = self.clone();
        without.unset(field);
        without.usual_of_unset(field)
    }

    fn usual_of_unset(&self, field: Field) -> Option<String> {
        let (target, usual) = (self.target().ok()?, Options::default());
        Some(match field {
            Field::MAX
                if target.plays(role::DECK)
                    && !self.has(Field::KEYS)
                    && !self.has(Field::LEVEL_COLUMN) =>
            {
                range_for(Level::shared_by(&self.levels().ok()?), self.named_scheme().ok()?)
                    .to_string()
            }
            Field::ORDER => {
                if self.is_shuffled() { Order::Shuffled } else { Order::Sorted }.to_string()
            }
            Field::BACK => {
                let back = std::mem::discriminant(&self.usual_back(target));
                BACKS.iter().find(|row| std::mem::discriminant(&row.1) == back)?.0.into()
            }
            Field::PAPER => self.usual_paper().to_string().to_lowercase(),
            Field::MARGIN => usual.margin.to_string(),
            Field::GAP => usual.gap.to_string(),
            Field::BLEED => self.usual_bleed(target).to_string(),
            Field::DUPLEX
                if target.plays(role::CALIBRATION | role::GIVEAWAY)
                    || (target.plays(role::SHEETS) && self.has_backs(target)) =>
            {
                field.choices().remove(0)
            }
            Field::COPIES => usual.copies.to_string(),
            Field::SETS => self.usual_sets(target).to_string(),
            Field::SEED => usual.seed.to_string(),
            Field::PAIRS if !self.has(Field::PHRASE) => PAIRS.to_string(),
            Field::COUNT => SUGGESTIONS.to_string(),
            Field::DPI => DPI.to_string(),
            Field::LANG => usual.lang.to_string(),
            Field::LEVEL => Level::default().to_string(),
            Field::MARKS => Marks::default().to_string(),
            Field::SCHEME
            | Field::TRICK
            | Field::CARD_SIZE
            | Field::KEY
            | Field::LOOK
            | Field::INK
            | Field::LAYOUT
            | Field::AS
            | Field::FORMAT => field.choices().remove(0),
            _ => return None,
        })
    }

    /// The scheme that is named, as opposed to one of the user's keys.
    pub(in crate::request) fn named_scheme(&self) -> Result<&'static dyn Scheme> {
        if self.has(Field::COLOUR) { self.coloured_scheme() } else { self.plain_scheme() }
    }

    pub(in crate::request) fn coloured_scheme(&self) -> Result<&'static dyn Scheme> {
        let scheme = self.plain_scheme()?;
        match scheme.profile().colours_are_digits {
            true => Ok(scheme),
            false => scheme::named(&format!("{}-colour", scheme.name()))
                .map_err(|error| error.about(Field::COLOUR)),
        }
    }

    fn plain_scheme(&self) -> Result<&'static dyn Scheme> {
        Ok(self.read(Field::SCHEME, scheme::named)?.unwrap_or(scheme::REGISTRY[0]))
    }

    /// Whether a pack that can be for either trick is for "last two cards match".
    pub(in crate::request) fn is_for_matching(&self) -> bool {
        self.valid(Field::TRICK) == Some(TrickName::Match)
    }

    fn has_windows(&self) -> bool {
        self.named_scheme().is_ok_and(|scheme| scheme.rule() == Rule::Overlay)
    }

    pub(in crate::request) fn layout(&self) -> Layout {
        self.valid(Field::LAYOUT).unwrap_or_default()
    }

    pub(in crate::request) fn is_shuffled(&self) -> bool {
        let sets = self.read(Field::SETS, super::kind::count).ok().flatten().unwrap_or(1);
        let (order, key) = (self.valid(Field::ORDER), self.valid(Field::KEY).unwrap_or_default());
        Options { order, key, sets, ..Options::default() }.is_shuffled()
    }

    pub(in crate::request) fn usual_paper(&self) -> Paper {
        let stock = Perforations::of(self.valid(Field::STOCK));
        let mut subtags = self.get(Field::LANG).unwrap_or_default().split(['-', '_', '.']).skip(1);
        let takes_letter = subtags.any(|it| LETTER_REGIONS.contains(&&*it.trim().to_uppercase()));
        stock.map_or(if takes_letter { Paper::LETTER } else { Paper::A4 }, |stock| stock.paper)
    }

    pub(in crate::request) fn usual_back(&self, target: Target) -> Back {
        let has_two_sides = [Field::DUPLEX, Field::SHOP, Field::LOGO, Field::BYLINE]
            .iter()
            .any(|&field| self.has(field))
            || self.layout() == Layout::Fold;
        let hides_keys = self.valid(Field::KEY) == Some(KeyPlace::Hidden);
        let is_marked = target.plays(role::PROPS) || (hides_keys && target.plays(role::SHEETS));
        if is_marked && !self.has_windows() && !self.is_for_matching() {
            Back::Marked
        } else if target.plays(role::PROPS | role::MATCHING)
            || (has_two_sides && target.plays(role::SHEETS))
        {
            Back::Pattern
        } else {
            Back::None
        }
    }

    pub(in crate::request) fn has_backs(&self, target: Target) -> bool {
        let back = self
            .get(Field::BACK)
            .map_or_else(|| Ok(self.usual_back(target)), |name| names::find(name, BACKS));
        !matches!(back, Ok(Back::None))
    }

    pub(in crate::request) fn usual_bleed(&self, target: Target) -> Length {
        let on_two_sides = self.has_backs(target) && self.layout() == Layout::Sheet;
        let wanted = target.plays(role::PACK) && on_two_sides && !self.has(Field::STOCK);
        if wanted { PACK_BLEED } else { Length::default() }
    }

    pub(in crate::request) fn usual_sets(&self, target: Target) -> u32 {
        let is_a_lesson = target.plays(role::CLASSROOM)
            || matches!(target, Target::Part(_, Part::Lesson | Part::MarkingGrid));
        if is_a_lesson && !self.has(Field::ROSTER) { CLASS } else { Options::default().sets }
    }

    /// Whether the performer could not read these cards without a crib.
    pub(in crate::request) fn needs_a_crib(&self, target: Target) -> bool {
        let labelled =
            [Field::WORDS, Field::PICTURES, Field::THEME].iter().any(|&field| self.has(field));
        let hidden = self.valid(Field::KEY) == Some(KeyPlace::Hidden);
        target.plays(role::CARDS) && (labelled || hidden) && !self.has_windows()
    }

    /// Whether that crib is made with them.
    pub(in crate::request) fn brings_a_crib(&self, target: Target) -> bool {
        self.needs_a_crib(target) && !self.has(Field::OUTPUT) && !self.has(Field::CUT)
    }
}
