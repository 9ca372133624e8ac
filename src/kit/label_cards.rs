//! Cards that each show one word or picture, and are dealt face down.

use super::backs::backs;
use super::faces::{Drawn, Faces, Usage};
use crate::label::{Label, Labels};
use crate::layout::border::Wording;
use crate::layout::figure::Figures;
use crate::layout::label_face;
use crate::layout::sheet::Stack;
use crate::prelude::*;

/// As small as a child can still move from the top of a pile to the bottom.
const SMALL_CARD: Size = Size::new(36.0 * MM, 42.0 * MM);

pub struct LabelCards {
    pub labels: Vec<Label>,
    /// The colours start again after so many cards.
    pub hues: usize,
    pub is_captioned: bool,
    /// What a sheet's footer calls them.
    pub about: String,
}

struct Worded {
    cards: LabelCards,
    wording: Wording,
    /// Empty unless they are pupils' sets.
    tags: Vec<Line>,
    needs_backs: bool,
    options: Options,
}

impl LabelCards {
    pub fn of(labels: &Labels, about: String) -> Self {
        Self { labels: labels.items().into(), hues: 1, is_captioned: labels.are_captioned(), about }
    }

    pub fn faces(self, usage: Usage, options: &Options) -> Result<Box<dyn Faces>> {
        let (mut wording, mut tags) = (Wording::new(options, &[], false, "")?, Vec::new());
        if let Usage::Sets(names) = usage {
            // These are too small for a title.
            wording = Wording::new(&Options { title: None, ..options.clone() }, &[], false, "")?;
            tags = wording.make_room_for(names)?;
        }
        Ok(Box::new(Worded {
            cards: self,
            wording,
            tags,
            needs_backs: usage == Usage::Hand,
            options: options.clone(),
        }))
    }
}

impl Faces for Worded {
    fn count(&self) -> usize {
        self.cards.labels.len()
    }

    fn usual_size(&self) -> Option<CardSize> {
        let small = CardSize::of(SMALL_CARD * Figures::new(&self.options).zoom());
        Some(if self.tags.is_empty() { CardSize::POKER } else { small })
    }

    fn draw(&self, card: CardSize) -> Result<Drawn> {
        let (LabelCards { labels, hues, is_captioned, about }, options) =
            (&self.cards, &self.options);
        if self.needs_backs {
            check_backs(options)?;
        }
        let (faces, border) =
            label_face::faces(labels, *hues, *is_captioned, &self.wording, card, options)?;
        let ((backs, warnings), tags) =
            (backs(faces.len(), card.size(), options)?, self.tags.clone());
        let face = Box::new(move |index: usize, set: usize| {
            let mut face = faces[index].clone();
            tags.get(set).into_iter().for_each(|tag| border.write_tag(&mut face.frame, tag));
            face
        });
        let stack = Stack { size: card.size(), count: labels.len(), face, backs };
        Ok(Drawn { stack, about: about.clone(), warnings })
    }
}

pub fn check_backs(options: &Options) -> Result<()> {
    let refusal =
        |id| Error::refusal(id).about(Field::BACK).advise(Hint::set(Field::BACK, "pattern"));
    let folded = Hint::new("sheet-one-sided-printer").setting(Field::BACK, "pattern");
    match options.back {
        Back::None => {
            Err(refusal("sheet-cards-need-backs")
                .advise(folded.setting(Field::LAYOUT, Layout::Fold)))
        }
        Back::Marked => Err(refusal("sheet-no-keys-to-mark")),
        _ => Ok(()),
    }
}
