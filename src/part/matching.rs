//! The parts of "last two cards match".

use super::BODY_TYPE;
use super::backs::backs;
use super::impose::impose;
use super::shop;
use crate::basics::user_text::printable;
use crate::error::{Error, Hint, Result};
use crate::export::publication::Publication;
use crate::graphics::geom::CardSize;
use crate::guess::label::{Label, Labels};
use crate::layout::figure::Figures;
use crate::layout::matching::{faces, label_of};
use crate::layout::sheet::Stack;
use crate::locale::{Argument, Field};
use crate::matching::{Pairs, Phrase, counts_that_work};
use crate::options::{Back, Layout, Options};
use crate::text::spelling::{Handout, Mat, Spell, Stacking, motifs, trick_name};

/// A phrase that is known to work for its number of pairs. No other can be printed.
pub struct Routine<'a> {
    pairs: Pairs,
    phrase: &'a Phrase,
    pub(super) title: String,
    pub(super) options: Options,
    pub(super) card: CardSize,
    /// What each pair's two cards show.
    pub(super) mates: Vec<[Label; 2]>,
    is_captioned: bool,
}

impl<'a> Routine<'a> {
    pub fn new(pairs: Pairs, phrase: &'a Phrase, options: &Options) -> Result<Self> {
        if let Some(row) = phrase.check(pairs).rows.into_iter().find(|row| !row.works) {
            let error = match (row.step, row.pile) {
                (Some(step), Some(pile)) => Error::failure("phrase-wrong-length")
                    .with("step", step.text)
                    .with("letters", row.letters)
                    .with("pile", pile)
                    .with("counts", Argument::one_of(counts_that_work(pile).take(3))),
                _ => Error::failure("phrase-wrong-steps")
                    .with("count", phrase.steps().len())
                    .with("needed", pairs.get() - 1),
            };
            let ours = Hint::new("phrase-use-ours")
                .omitting(Field::PHRASE)
                .setting(Field::PAIRS, pairs.get());
            return Err(error.with("pairs", pairs.get()).about(Field::PHRASE).advise(ours));
        }
        phrase.steps().iter().try_for_each(|step| printable("step", &step.text).map(drop))?;
        let card = options.fixed_card_size().unwrap_or(CardSize::POKER);
        shop::check(card, options)?;
        let options = Options { card_size: Some(card), ..shop::settle(options) };
        let title = options.title.clone().unwrap_or_else(|| trick_name(options.lang));
        let mates = motifs(pairs.get(), options.lang)
            .into_iter()
            .map(|motif| [(); 2].map(|()| label_of(motif)));
        Ok(Self { pairs, phrase, title, options, card, mates: mates.collect(), is_captioned: true })
    }

    /// With the user's own words or pictures: one of each pair, and their mates.
    pub fn showing(self, [first, second]: &[Labels; 2]) -> Self {
        let mates =
            first.items().iter().zip(second.items()).map(|(one, mate)| [one.clone(), mate.clone()]);
        Self { mates: mates.collect(), is_captioned: first.are_captioned(), ..self }
    }

    /// In stacking order: one of each pair, then their mates.
    pub fn cards(&self) -> Result<Publication> {
        let (options, pairs) = (&self.options, self.pairs.get());
        match options.back {
            Back::None => {
                return Err(Error::refusal("phrase-cards-need-backs")
                    .about(Field::BACK)
                    .advise(Hint::set(Field::BACK, "pattern"))
                    .advise(
                        Hint::new("phrase-one-sided-printer")
                            .setting(Field::BACK, "pattern")
                            .setting(Field::LAYOUT, Layout::Fold),
                    ));
            }
            Back::Marked => {
                return Err(Error::refusal("phrase-no-keys-to-mark")
                    .about(Field::BACK)
                    .advise(Hint::set(Field::BACK, "pattern")));
            }
            _ => {}
        }
        let halves = [0, 1].map(|half| self.mates.iter().map(move |pair| &pair[half]));
        let (card, labels) = (self.card, Vec::from_iter(halves.into_iter().flatten()));
        let (faces, (backs, coarse)) = (
            faces(&labels, pairs, self.is_captioned, card, options)?,
            backs(2 * pairs, card.size(), options)?,
        );
        let stack = Stack {
            size: card.size(),
            count: 2 * pairs,
            face: Box::new(move |index, _| faces[index].clone()),
            backs,
        };
        let mut publication =
            impose(stack, card, self.title.clone(), &trick_name(options.lang), None, options)?;
        publication.warnings.extend(coarse);
        Ok(publication)
    }

    pub fn stacking_order(&self) -> Result<Publication> {
        self.typeset(&Stacking { s: self.spell() })
    }

    pub fn mat(&self) -> Result<Publication> {
        self.typeset(&Mat { s: self.spell() })
    }

    pub fn handout(&self) -> Result<Publication> {
        let handout = Handout::new(self.spell())?;
        Ok(Publication { game: Some(handout.game()), ..self.typeset(&handout)? })
    }

    pub(super) fn spell(&self) -> Spell<'_> {
        Spell {
            lang: self.options.lang,
            pairs: self.pairs,
            phrase: self.phrase,
            title: &self.title,
        }
    }

    pub(super) fn typeset(&self, template: &impl ToString) -> Result<Publication> {
        let options = &Options { duplex: None, ..self.options.clone() };
        let document = Figures::new(options).illustrate(template)?.gather_answers();
        Publication::of_text(document, BODY_TYPE, options)
    }
}
