//! What a field comes to when it is left unset, where that depends on the rest of the request.

use super::kind::BACKS;
use super::target::{Target, role};
use crate::kit::part::Part;
use crate::layout::sheet::Perforations;
use crate::prelude::*;
use crate::request::Request;
use crate::trick::gifts;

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
        if let Some(own) = (self.trick().usual)(self, target, field) {
            return Some(own);
        }
        Some(match field {
            Field::GIVEAWAY => {
                // Asked for alone, it is of the trick that was chosen, if that fits.
                let is_alone = !target.plays(role::PACK) && self.trick().fits_a_pocket;
                gifts().find(|it| (it.name == self.trick().name) == is_alone)?.name.into()
            }
            Field::TRICK => self.trick().name.into(),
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
            Field::DPI => DPI.to_string(),
            Field::LANG => usual.lang.to_string(),
            Field::LEVEL => Level::default().to_string(),
            Field::MARKS => Marks::default().to_string(),
            Field::CARD_SIZE
            | Field::KEY
            | Field::LOOK
            | Field::INK
            | Field::LAYOUT
            | Field::AS
            | Field::FORMAT => field.choices().remove(0),
            _ => return None,
        })
    }

    pub(crate) fn layout(&self) -> Layout {
        self.valid(Field::LAYOUT).unwrap_or_default()
    }

    pub(crate) fn is_shuffled(&self) -> bool {
        let sets = self.read(Field::SETS, super::kind::count).ok().flatten().unwrap_or(1);
        let (order, key) = (self.valid(Field::ORDER), self.valid(Field::KEY).unwrap_or_default());
        Options { order, key, sets, ..Options::default() }.is_shuffled()
    }

    pub(crate) fn usual_paper(&self) -> Paper {
        let stock = Perforations::of(self.valid(Field::STOCK));
        let mut subtags = self.get(Field::LANG).unwrap_or_default().split(['-', '_', '.']).skip(1);
        let takes_letter = subtags.any(|it| LETTER_REGIONS.contains(&&*it.trim().to_uppercase()));
        stock.map_or(if takes_letter { Paper::LETTER } else { Paper::A4 }, |stock| stock.paper)
    }

    pub(crate) fn usual_back(&self, target: Target) -> Back {
        let has_two_sides = [Field::DUPLEX, Field::SHOP, Field::LOGO, Field::BYLINE]
            .iter()
            .any(|&field| self.has(field))
            || self.layout() == Layout::Fold;
        let trick = self.trick();
        let is_dealt = !trick.has_keys && !trick.varies && !self.has(Field::ROSTER);
        let is_wanted = target.plays(role::PROPS)
            || (target.plays(role::SHEETS) && (has_two_sides || is_dealt));
        let own =
            (trick.usual)(self, target, Field::BACK).and_then(|it| names::find(&it, BACKS).ok());
        own.unwrap_or(if is_wanted { Back::Pattern } else { Back::None })
    }

    pub(crate) fn has_backs(&self, target: Target) -> bool {
        let back = self
            .get(Field::BACK)
            .map_or_else(|| Ok(self.usual_back(target)), |name| names::find(name, BACKS));
        !matches!(back, Ok(Back::None))
    }

    pub(crate) fn usual_bleed(&self, target: Target) -> Length {
        let on_two_sides = self.has_backs(target) && self.layout() == Layout::Sheet;
        let wanted = target.plays(role::PACK) && on_two_sides && !self.has(Field::STOCK);
        if wanted { PACK_BLEED } else { Length::default() }
    }

    pub(crate) fn usual_sets(&self, target: Target) -> u32 {
        let is_a_lesson = target.plays(role::CLASSROOM)
            || matches!(target, Target::Part(_, Part::Lesson | Part::MarkingGrid));
        if is_a_lesson && !self.has(Field::ROSTER) { CLASS } else { Options::default().sets }
    }

    /// Whether the performer could not read these cards without a crib.
    pub(crate) fn needs_a_crib(&self, target: Target) -> bool {
        target.plays(role::CARDS) && (self.trick().needs_a_crib)(self)
    }

    /// Whether that crib is made with them.
    pub(crate) fn brings_a_crib(&self, target: Target) -> bool {
        self.needs_a_crib(target) && !self.has(Field::OUTPUT) && !self.has(Field::CUT)
    }
}
