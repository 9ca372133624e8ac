//! The faces of a deck, together with its companion or its menu.

use std::sync::Arc;

use super::checks::check_performable;
use crate::kit::backs::backs;
use crate::kit::faces::Drawn;
use crate::layout::back::own_plaque;
use crate::layout::back_code::MOST_MARKED;
use crate::layout::sheet::Stack;
use crate::trick::guess::card::{ShapedDeck, check_room};
use crate::trick::guess::deck::Deck;
use crate::trick::guess::exercise::range_for;
use crate::trick::guess::prose::Narrator;
use crate::trick::guess::scheme;
use crate::trick::prelude::*;

pub struct DeckFaces {
    t: Narrator,
    decks: Vec<ShapedDeck>,
    /// Empty unless they are pupils' sets.
    tags: Vec<Line>,
    is_blank: bool,
}

impl DeckFaces {
    pub fn new(deck: &Deck, usage: Usage, options: &Options) -> Result<Self> {
        let (is_blank, mut tags) = (usage == Usage::Blank, Vec::new());
        let deck = &if is_blank { blank_deck(deck, options.level)? } else { deck.clone() };
        check_performable(deck, options)?;
        check_room(deck, options)?;
        let decks = deck.with_companion().map(|deck| ShapedDeck::new(deck, options));
        let decks = decks.chain(ShapedDeck::menu_for(deck, options).transpose());
        let mut decks: Vec<ShapedDeck> = decks.collect::<Result<_>>()?;
        for shaped in &mut decks {
            match usage {
                Usage::Room => shaped.set_for_a_room(),
                Usage::Sets(names) => tags = shaped.make_room_for(names)?,
                Usage::Hand | Usage::Blank => {}
            }
        }
        Ok(Self { t: Narrator::new(deck, options), decks, tags, is_blank })
    }

    fn warnings(&self, card: Size) -> impl Iterator<Item = Diagnostic> {
        let (t, options) = (&self.t, &self.t.options);
        let points = self.type_size(card).unwrap_or_default();
        let is_small = points < LEGIBLE_TYPE && !t.deck.labels().have_art();
        let has_digits = options.title.as_ref().is_some_and(|it| it.contains(char::is_numeric));
        let warning = |id, field| Diagnostic::new(id).about(field);
        let warnings = [
            (options.shop.is_some() && t.stacks())
                .then(|| warning("sheet-shop-leaves-windows", Field::SHOP)),
            is_small.then(|| warning("misfit-small-type", Field::CARD_SIZE).with("points", points)),
            (has_digits && !t.is_labelled()).then(|| warning("deck-digits-in-title", Field::TITLE)),
        ];
        warnings.into_iter().flatten()
    }
}

impl Faces for DeckFaces {
    fn count(&self) -> usize {
        self.decks.iter().map(ShapedDeck::faces).sum()
    }

    fn entries(&self) -> u64 {
        self.t.cards().iter().map(|card| card.count() as u64).sum()
    }

    fn type_size(&self, card: Size) -> Option<f64> {
        self.decks.iter().map(|shaped| shaped.type_size(card)).reduce(f64::min)
    }

    fn draw(&self, card: CardSize) -> Result<Drawn> {
        let (t, options, size, mut faces) = (&self.t, &self.t.options, card.size(), Vec::new());
        for shaped in &self.decks {
            let design = Arc::new(shaped.design(card)?);
            faces.extend((0..shaped.faces()).map(|index| (design.clone(), index)));
        }
        let or_fewer = |error: Error| match t.is_marked() && t.face_count() as usize > MOST_MARKED {
            true => error.advise(Hint::new("misfit-smaller-range").with("max", Field::MAX)),
            false => error,
        };
        let has_windows = faces.iter().map(|(design, index)| design.has_windows(*index));
        let (mut backs, mut warnings) = match t.stacks() {
            true => window_backs(has_windows, size, options)?,
            false => backs(t.face_count() as usize, size, options).map_err(or_fewer)?,
        };
        if backs.len() < faces.len() && options.has_backs() {
            backs.extend(menu_backs(faces.len() - backs.len(), size, options)?);
        }
        warnings.extend(self.warnings(size));
        let (count, tags, is_blank) = (faces.len(), self.tags.clone(), self.is_blank);
        let face = Box::new(move |index: usize, set: usize| match (&faces[index], tags.get(set)) {
            ((design, card), _) if is_blank => design.blank_face(*card),
            ((design, card), Some(tag)) => design.tagged_face(*card, tag),
            ((design, card), None) => design.face(*card, set),
        });
        Ok(Drawn { stack: Stack { size, count, face, backs }, about: t.invitation(), warnings })
    }
}

/// The deck that pupils fill in: short enough to finish in ten minutes.
pub fn blank_deck(deck: &Deck, level: Level) -> Result<Deck> {
    const OWN_SCHEME_MAX: u32 = 15;
    let scheme = scheme::named(deck.scheme()).ok();
    let short = scheme.map_or(OWN_SCHEME_MAX, |scheme| range_for(Level::Starter, scheme));
    let max = deck.max().min(if level == Level::Starter && deck.profile().base() == Some(2) {
        7
    } else {
        short
    });
    deck.shortened(max).without_windows()
}

/// A menu has no key to mark.
fn menu_backs(count: usize, size: Size, options: &Options) -> Result<Vec<Arc<Frame>>> {
    let back = match &options.back {
        Back::Marked => Back::Pattern,
        other => other.clone(),
    };
    Ok(backs(count, size, &Options { back, ..options.clone() })?.0)
}

/// Windows would be cut through the performer's name, so only a card with none has it. These backs
/// are never marked, so one of each kind serves for all.
fn window_backs(
    has_windows: impl Iterator<Item = bool>,
    size: Size,
    options: &Options,
) -> Result<(Vec<Arc<Frame>>, Vec<Diagnostic>)> {
    let (branded, warnings) = backs(1, size, options)?;
    let plain = match own_plaque(options).is_empty() {
        true => branded.clone(),
        false => backs(1, size, &Options { logo: None, byline: None, ..options.clone() })?.0,
    };
    let each = has_windows.flat_map(|is_cut| if is_cut { &plain } else { &branded });
    Ok((each.cloned().collect(), warnings))
}
