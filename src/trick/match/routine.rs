//! The trick as it is to be performed, and what it gives the kit.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::exercise::Setter;
use super::figures::{illustrate, phrase_card};
use super::lesson::{Lesson, Scene, SceneView, Worksheet, scenes};
use super::prose::{Handout, Prose, Spell, motifs};
use super::{Pairs, Phrase, counts_that_work};
use crate::basics::user_text::printable;
use crate::kit;
use crate::kit::label_cards::LabelCards;
use crate::kit::trick::usual_minutes;
use crate::trick::prelude::*;

/// A phrase that is known to work for its number of pairs. No other can be printed.
pub struct Routine {
    pairs: Pairs,
    phrase: Phrase,
    /// The user's own words or pictures: one of each pair, and their mates.
    own: Option<[Labels; 2]>,
}

pub const PARTS: &[Part] = {
    use Part::*;
    &[
        Cards,
        StackingOrder,
        Mat,
        Handout,
        Worksheet,
        Answers,
        MarkingGrid,
        ExitTicket,
        Lesson,
        ToPrint,
        Slides,
        Crib,
        Script,
        Envelope,
        PhraseCard,
        Giveaway,
    ]
};

impl Routine {
    pub fn new(pairs: Pairs, phrase: Phrase, own: Option<[Labels; 2]>) -> Result<Self> {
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
        Ok(Self { pairs, phrase, own })
    }

    fn spell<'a>(&'a self, options: &'a Options) -> Spell<'a> {
        Spell { lang: options.lang, pairs: self.pairs, phrase: &self.phrase, options }
    }

    /// The top half of the stack, and the bottom half.
    fn halves(&self, lang: Language) -> [Vec<Label>; 2] {
        let own = |half: usize| self.own.as_ref().map(|own| own[half].items().to_vec());
        [0, 1].map(|half| own(half).unwrap_or_else(|| motifs(self.pairs.get(), lang)))
    }

    fn names(&self, lang: Language) -> [Vec<String>; 2] {
        self.halves(lang).map(|half| half.into_iter().map(|label| label.text).collect())
    }
}

impl Trick for Routine {
    fn name(&self, options: &Options) -> String {
        options.lang.say("match-trick-name").text()
    }

    fn has(&self, part: Part) -> bool {
        PARTS.contains(&part)
    }

    fn show(&self, options: &Options) -> (Value, String) {
        let (lang, pairs, check) = (options.lang, self.pairs, &self.phrase.check(self.pairs));
        let steps = Vec::from_iter(self.phrase.steps().iter().map(|step| &step.text));
        let facts =
            json!({ "pairs": pairs.get(), "steps": steps, "cards": self.names(lang).concat() });
        (facts, Prose::Check { lang, pairs, check }.to_string())
    }

    fn faces(&self, usage: Usage, options: &Options) -> Result<Box<dyn Faces>> {
        let (labels, hues) = (self.halves(options.lang).concat(), self.pairs.get());
        let is_captioned = self.own.as_ref().is_none_or(|own| own[0].are_captioned());
        LabelCards { labels, hues, is_captioned, about: self.name(options) }.faces(usage, options)
    }

    fn crib(&self, _: Option<f64>, options: &Options) -> Result<Document> {
        let (s, [first, second]) = (self.spell(options), &self.names(options.lang));
        illustrate(&Prose::Crib { s, first, second }, options)
    }

    fn slides(&self, options: &Options) -> Result<SlideShow> {
        let s = self.spell(options);
        let (drawn, practised) = &s.as_drawn()?;
        let slide = |(stage, scene): (Stage, Scene)| {
            let view = SceneView { s, scene, drawn: *drawn, practised };
            let (cue, teaches) = (scene.cue(), scene.teaches());
            Ok(Slide { document: illustrate(&view, options)?, stage, cue, teaches })
        };
        let slides =
            scenes(*drawn, &options.levels()).into_iter().map(slide).collect::<Result<_>>()?;
        let performer = Some(Performer::Plays(Handout::new(s)?.game()));
        Ok(SlideShow { slides, performer, warning: None })
    }

    fn worksheets(&self, pupils: &[&Pupil], options: &Options) -> Result<Vec<Document>> {
        let (s, setter) = (self.spell(options), Setter::new(options.seed, options.lang)?);
        let write = |pupil: &&Pupil| {
            let questions = &setter.questions(pupil, options.level);
            illustrate(&Worksheet { s, questions, is_brief: false }, options)
        };
        pupils.par_iter().map(write).collect::<Vec<_>>().into_iter().collect()
    }

    fn tickets(&self, count: usize, options: &Options) -> Result<Vec<Document>> {
        let (s, setter) = (self.spell(options), Setter::new(options.seed, options.lang)?);
        let write = |number| {
            let questions = &setter.exit_ticket(number, options.level);
            illustrate(&Worksheet { s, questions, is_brief: true }, options)
        };
        (0..count).map(write).collect()
    }

    fn lesson(&self, scaffold: &Scaffold) -> Result<Document> {
        illustrate(&Lesson { s: self.spell(scaffold.options), scaffold }, scaffold.options)
    }

    /// The hunt has cards to cut out, stack and perform, before four sizes of pile are explored.
    fn minutes(&self, stage: Stage) -> u32 {
        if stage == Stage::Hunt { 25 } else { usual_minutes(stage) }
    }

    fn other_props(&self) -> &'static [Part] {
        &[Part::PhraseCard]
    }

    fn lay_out(&self, part: Part, options: &Options) -> Result<Publication> {
        let (s, [first, second]) = (self.spell(options), &self.names(options.lang));
        let (xml, game) = match part {
            Part::Script => {
                (Prose::Script { s, first, second, are_own: self.own.is_some() }.to_string(), None)
            }
            Part::PhraseCard => return phrase_card(&self.phrase, self.title(options), options),
            Part::StackingOrder => (Prose::Stacking { s }.to_string(), None),
            Part::Mat => (Prose::Mat { s }.to_string(), None),
            _ => Handout::new(s).map(|handout| (handout.to_string(), Some(handout.game())))?,
        };
        Ok(Publication { game, ..kit::typeset(illustrate(&xml, options)?, options)? })
    }
}
