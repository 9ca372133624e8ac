//! Shapes a deck's entries, once, at a size of one point.

use std::ops::RangeInclusive;

use super::badge;
use super::entries::{Entries, Entry, Kind};
use super::numeral::numeral;
use crate::graphics::font::Piece;
use crate::label::{Art, Subject};
use crate::layout::art::{draw_emoji, draw_picture};
use crate::look::Palette;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::prose::Narrator;
use crate::trick::prelude::*;

/// The room that a playing card's index takes, in ems.
const INDEX: Size = Size::new(1.2, 2.0);
/// The side of a picture, in ems. It grows to match its captions' width, within these bounds.
pub const PICTURE: RangeInclusive<f64> = 4.6..=9.0;
const SMALL_PICTURE: f64 = 2.8;

impl Entries {
    /// The ways to set a deck's entries: on one line each, then wrapped ever narrower.
    pub fn variants(deck: &Deck, options: &Options) -> Result<Vec<Self>> {
        let (labels, setter) = (deck.labels(), Setter::new(deck, options));
        if labels.are_numbers() {
            return Ok(vec![setter.numerals()?]);
        }
        if labels.subject() == Subject::PlayingCard {
            // A window has no room for a hand.
            return Ok(vec![if deck.stencil().is_some() {
                setter.indices()?
            } else {
                setter.hands(options)?
            }]);
        }
        if !labels.are_captioned() {
            return Ok(vec![setter.labelled(None, true)?]);
        }
        labels.check_print(setter.fonts, setter.style)?;
        let widths = |label: &Label| setter.fonts.widths(&[Piece::Text(&label.text, setter.style)]);
        let (least, most) = (labels.items().iter().map(widths))
            .fold((0.0_f64, 0.0_f64), |(a, b), w| (a.max(w.least), b.max(w.most)));
        let mut measures = vec![most, (0.62 * most).max(least), (0.42 * most).max(least)];
        measures.dedup();
        measures.into_iter().map(|width| setter.labelled(Some(width), true)).collect()
    }

    /// The least that tells the entries apart: a picture or its caption, but not both.
    pub fn compact(deck: &Deck, options: &Options) -> Result<Self> {
        let (labels, setter) = (deck.labels(), Setter::new(deck, options));
        match labels.subject() {
            Subject::PlayingCard => setter.indices(),
            _ if labels.are_numbers() => setter.numerals(),
            subject if labels.have_art() && subject != Subject::Sign => {
                let pictures = setter.labelled(None, true)?;
                let saved = pictures.picture - SMALL_PICTURE;
                Ok(Self {
                    picture: SMALL_PICTURE,
                    extent: pictures.extent - Size::new(saved, saved),
                    ..pictures
                })
            }
            _ => setter.labelled(Some(f64::from(u16::MAX)), false),
        }
    }
}

struct Setter<'a> {
    deck: &'a Deck,
    fonts: &'a Fonts,
    palette: Palette,
    style: Style,
    hue_names: Vec<String>,
}

impl<'a> Setter<'a> {
    fn new(deck: &'a Deck, options: &'a Options) -> Self {
        let (dress, labels) = (options.dress(), deck.labels().items());
        let style = dress.style(labels.iter().map(|label| label.text.as_str()));
        let hue_names =
            Narrator::new(deck, options).hues().into_iter().map(|hue| hue.name).collect();
        Self { deck, fonts: &options.fonts, palette: dress.palette, style, hue_names }
    }

    /// With an extent that is yet to be measured.
    fn entries(&self, kind: Kind, items: Vec<Entry>, ink: (f64, f64)) -> Entries {
        let (colours, palette) = (self.deck.colours(), self.palette);
        let keep_their_colours = self.deck.labels().subject() == Subject::PlayingCard;
        Entries {
            kind,
            palette,
            keep_their_colours,
            items,
            labels: self.deck.labels().clone(),
            hue_names: self.hue_names.clone(),
            colours,
            ink,
            extent: Size::ZERO,
            picture: 0.0,
        }
    }

    fn numerals(&self) -> Result<Entries> {
        let digits = (0..10).map(|digit| self.fonts.line(&digit.to_string(), self.style));
        let digits: Vec<Line> = digits.collect::<Result<_>>()?;
        let entry = |number| Entry { lines: vec![numeral(number, &digits, self.style)], art: None };
        let items: Vec<Entry> = (1..=self.deck.max()).map(entry).collect();
        let ink = ink_range(digits.iter());
        let mut extent =
            Size::new(items.iter().map(Entry::width).fold(0.0, f64::max), ink.1 - ink.0);
        if self.deck.colours() > 0 {
            // Room for two digits at least, or a lone digit's badge would look pinched.
            let text =
                Size::new(extent.width.max(1.6 * digits[0].width) + 0.1, extent.height + 0.12);
            let side = badge::side_to_hold(text, self.deck.colours());
            extent = Size::new(side, side);
        }
        Ok(Entries { extent, ..self.entries(Kind::Numerals, items, ink) })
    }

    /// Text is wrapped to `width`. Without one, there are only pictures.
    fn labelled(&self, width: Option<f64>, with_art: bool) -> Result<Entries> {
        let (stands, palette) = (width.is_some() || self.deck.colours() > 0, &self.palette);
        let entry = |label: &Label| {
            let art = match label.art.as_ref().filter(|_| with_art) {
                Some(Art::Emoji(emoji)) => {
                    Some(draw_emoji(emoji, palette.line, palette, self.fonts)?)
                }
                Some(Art::Picture(picture)) => Some(draw_picture(picture, stands, palette)),
                Some(Art::Index { .. } | Art::Symbol(_)) | None => None,
            };
            let lines = width.map(|width| self.fonts.wrap(&label.text, self.style, width));
            Ok(Entry { lines: lines.transpose()?.unwrap_or_default(), art })
        };
        Ok(self.measured(self.deck.labels().items().iter().map(entry).collect::<Result<_>>()?))
    }

    fn measured(&self, items: Vec<Entry>) -> Entries {
        let pictured = items.iter().any(|item| item.art.is_some());
        let ink = ink_range(items.iter().flat_map(|item| &item.lines));
        let lines = items.iter().map(|item| item.lines.len()).max().unwrap_or(1);
        let widest = items.iter().map(Entry::width).fold(0.0, f64::max);
        let entries = self.entries(if pictured { Kind::Pictures } else { Kind::Words }, items, ink);
        let widest = widest + entries.bullet_room();
        // A star sign's name matters as much as its symbol.
        let is_a_symbol = self.deck.labels().subject() == Subject::Sign;
        let side = if is_a_symbol {
            SMALL_PICTURE
        } else {
            widest.clamp(*PICTURE.start(), *PICTURE.end())
        };
        let extent = match pictured {
            // A colour card's bullet has the caption's place to itself.
            true if lines == 0 => Size::new(side, side + entries.bullet_room()),
            true => Size::new(widest.max(side), side + 0.3 + entries.text_height(lines)),
            false => Size::new(widest, entries.text_height(lines)),
        };
        Entries { extent, picture: side, ..entries }
    }

    /// Playing cards, each as a rank and a suit on one line.
    fn indices(&self) -> Result<Entries> {
        let entry =
            |pieces: [Piece; 2]| Ok(Entry { lines: self.fonts.set(&pieces, None)?, art: None });
        Ok(self.measured(self.each_index(&self.palette).map(entry).collect::<Result<_>>()?))
    }

    /// Playing cards are white, whatever they are laid on.
    fn hands(&self, options: &Options) -> Result<Entries> {
        let palette = options.on_white();
        let entry = |pieces: [Piece; 2]| {
            let lines = pieces.iter().map(|piece| self.fonts.set(&[*piece], None));
            Ok(Entry { lines: lines.collect::<Result<Vec<_>>>()?.concat(), art: None })
        };
        let items = self.each_index(&palette).map(entry).collect::<Result<_>>()?;
        let entries = self.entries(Kind::Hands, items, (0.0, 0.0));
        let extent = INDEX + Size::new(0.0, entries.bullet_room());
        Ok(Entries { extent, palette, ..entries })
    }

    fn each_index(&self, palette: &Palette) -> impl Iterator<Item = [Piece<'a>; 2]> {
        self.deck.labels().items().iter().filter_map(move |label| {
            let Some(Art::Index { rank, suit }) = &label.art else { return None };
            let colour = palette.of_suit(suit);
            let suit_style = Style::new(1.0).bold().coloured(colour);
            Some([Piece::Text(rank, self.style.coloured(colour)), Piece::Text(suit, suit_style)])
        })
    }
}

fn ink_range<'a>(lines: impl Iterator<Item = &'a Line>) -> (f64, f64) {
    lines
        .map(Line::ink)
        .fold((-0.5, 0.0), |(top, bottom), ink| (top.min(ink.y0), bottom.max(ink.y1)))
}
