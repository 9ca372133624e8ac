//! The pupils' worksheets and their marking key.

use rayon::prelude::*;

use crate::error::Result;
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::guess::exercise::{Pupil, Setter, pupils};
use crate::layout::figure::Figures;
use crate::options::{Level, Options};
use crate::part::handout::BODY;
use crate::text::Trick;
use crate::text::classroom::{Answers, Worksheet};
use crate::text::document::{Block, Document, Emphasis, Inline};

/// Each pupil's label and worksheet, with its answers still in it.
pub struct Papers(Trick, Vec<(String, Document)>);

impl Papers {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        let (t, figures) = (Trick::new(deck, options), Figures::new(options).with_pictures(deck));
        let setter = Setter::new(deck, options.level, options.seed);
        let paper = |pupil: &Pupil| {
            let worksheet = Worksheet { t: &t, pupil, questions: &setter.questions(pupil) };
            Ok((worksheet.label(), figures.illustrate(&worksheet)?))
        };
        let documents: Vec<Result<_>> = pupils(options)?.par_iter().map(paper).collect();
        Ok(Self(t, documents.into_iter().collect::<Result<_>>()?))
    }

    pub fn worksheets(&self) -> Result<Publication> {
        let Self(t, documents) = self;
        let documents =
            documents.iter().map(|(_, document)| document.clone().gather_answers()).collect();
        let size = if t.options.level == Level::Starter { 13.0 } else { BODY };
        Publication::of_text(t.title(), documents, size, &t.options)
    }

    pub fn answers(&self) -> Result<Publication> {
        let Self(t, documents) = self;
        let mut key = Figures::new(&t.options).illustrate(&Answers { t })?;
        for (label, document) in documents {
            let label =
                Inline::Text(label.clone(), Emphasis { isolated: true, ..Emphasis::default() });
            key.blocks
                .extend([Block::Heading(2, vec![label]), Block::Key(document.clone().into_key())]);
        }
        Publication::of_text(key.title.clone(), vec![key], 10.0, &t.options)
    }
}
