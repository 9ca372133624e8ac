//! One card in the look's border, round whatever a trick paints for each set.

use super::backs::backs;
use super::faces::{Drawn, Faces, Usage};
use super::label_cards::check_backs;
use crate::layout::border::Wording;
use crate::layout::face::CardFace;
use crate::layout::sheet::Stack;
use crate::prelude::*;

/// Fills a room for a set. `None` if that is too small.
pub type Painter = Box<dyn Fn(Size, usize, &Options) -> Result<Option<Frame>>>;

pub struct Bordered {
    pub usual: CardSize,
    /// What a sheet's footer calls it.
    pub about: String,
    pub paint: Painter,
}

struct Worded {
    card: Bordered,
    wording: Wording,
    /// Empty unless it is for pupils.
    tags: Vec<Line>,
    options: Options,
}

impl Bordered {
    pub fn faces(self, usage: Usage, options: &Options) -> Result<Box<dyn Faces>> {
        let mut wording = Wording::new(options, &[], false, "")?;
        let tags =
            if let Usage::Sets(names) = usage { wording.make_room_for(names)? } else { Vec::new() };
        Ok(Box::new(Worded { card: self, wording, tags, options: options.clone() }))
    }
}

impl Faces for Worded {
    fn count(&self) -> usize {
        1
    }

    fn usual_size(&self) -> Option<CardSize> {
        Some(self.card.usual)
    }

    fn draw(&self, card: CardSize) -> Result<Drawn> {
        let options = &self.options;
        if options.has_backs() {
            check_backs(options)?;
        }
        let too_small = || {
            card.blame(Error::failure("misfit-no-room"))
                .about(Field::CARD_SIZE)
                .advise(Hint::omit(Field::CARD_SIZE))
                .advise(Hint::omit(Field::TITLE))
        };
        let measures = self.wording.measure(card.size(), true).ok_or_else(too_small)?;
        let (border, area) = (self.wording.paint(&measures), measures.area());
        let face = |set: usize| {
            let mut frame = border.frame(0);
            frame.place(
                area.origin(),
                (self.card.paint)(area.size(), set, options)?.ok_or_else(too_small)?,
            );
            self.tags.get(set).into_iter().for_each(|tag| border.write_tag(&mut frame, tag));
            Ok(CardFace { frame, holes: Vec::new() })
        };
        let faces: Vec<CardFace> =
            (0..self.tags.len().max(options.sets as usize)).map(face).collect::<Result<_>>()?;
        let ((backs, warnings), face) =
            (backs(1, card.size(), options)?, Box::new(move |_, set: usize| faces[set].clone()));
        Ok(Drawn {
            stack: Stack { size: card.size(), count: 1, face, backs },
            about: self.card.about.clone(),
            warnings,
        })
    }
}
