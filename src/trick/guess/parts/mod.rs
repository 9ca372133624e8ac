//! What a deck gives the kit, and the parts that only it has.

mod checks;
mod crib;
mod faces;
mod giveaway;
mod handout;
mod menu;
mod one_page;
mod shelves;
mod slides;
mod worksheets;

use serde_json::{Value, json};

use super::deck::Deck;
use super::figures::DeckFigures;
use super::prose::classroom::Lesson;
use super::prose::magician::Script;
use super::prose::{Narrator, Prose};
use super::scheme::{Card, Rule, suits};
use crate::kit;
use crate::kit::trick::usual_minutes;
use crate::label::Subject;
use crate::trick::prelude::*;

pub const PARTS: &[Part] = {
    use Part::*;
    &[
        Cards,
        Handout,
        Chart,
        Worksheet,
        Answers,
        Lesson,
        ToPrint,
        Display,
        BlankCards,
        Crib,
        Script,
        Envelope,
        Slides,
        ExitTicket,
        MarkingGrid,
        TakeHome,
        Poster,
        Menu,
        Giveaway,
    ]
};

impl Part {
    /// Lays this part out for a deck. Options that the part has no use for are passed over.
    pub fn make(self, deck: &Deck, options: &Options) -> Result<Publication> {
        Ok(kit::make(self, deck, &options.checked()?)?.in_ink(options.ink))
    }
}

impl Trick for Deck {
    fn name(&self, options: &Options) -> String {
        Narrator::new(self, options).trick_name()
    }

    fn has(&self, part: Part) -> bool {
        // Everyone knows what numbers and playing cards there are.
        let is_known =
            self.labels().are_numbers() || self.labels().subject() == Subject::PlayingCard;
        PARTS.contains(&part) && !(part == Part::Menu && is_known)
    }

    fn show(&self, options: &Options) -> (Value, String) {
        (facts(self), Prose::Show { t: &Narrator::new(self, options) }.to_string())
    }

    fn faces(&self, usage: Usage, options: &Options) -> Result<Box<dyn Faces>> {
        Ok(Box::new(faces::DeckFaces::new(self, usage, options)?))
    }

    fn crib(&self, width: Option<f64>, options: &Options) -> Result<Document> {
        crib::crib(self, width, options)
    }

    fn slides(&self, options: &Options) -> Result<SlideShow> {
        slides::slides(self, options)
    }

    fn worksheets(&self, pupils: &[&Pupil], options: &Options) -> Result<Vec<Document>> {
        worksheets::worksheets(self, pupils, options)
    }

    fn tickets(&self, count: usize, options: &Options) -> Result<Vec<Document>> {
        worksheets::tickets(self, count, options)
    }

    fn lesson(&self, scaffold: &Scaffold) -> Result<Document> {
        let (options, t) = (scaffold.options, &Narrator::new(self, scaffold.options));
        let blank_max = faces::blank_deck(self, options.level)?.max();
        DeckFigures::new(options).with_pictures(self).illustrate(&Lesson { t, scaffold, blank_max })
    }

    fn lay_out(&self, part: Part, options: &Options) -> Result<Publication> {
        match part {
            Part::Handout => one_page::handout(self, options),
            Part::Chart => handout::chart(options),
            Part::TakeHome => one_page::take_home(self, options),
            Part::Poster => one_page::poster(self, options),
            Part::Menu => menu::menu(self, options),
            Part::Script => {
                checks::check_performable(self, &Options { sets: 1, ..options.clone() })?;
                let script = Script { t: &Narrator::new(self, options) };
                kit::typeset(DeckFigures::new(options).illustrate(&script)?, options)
            }
            other => Err(names::unknown(
                other.name(),
                &Vec::from_iter(PARTS.iter().map(Part::to_string)),
            )),
        }
    }

    /// A list of words comes with a crib; a teacher in a hurry has only this.
    fn reminder(&self, on_a_card: bool, options: &Options) -> Option<Result<Document>> {
        let t = self.can_be_shortened().then(|| Narrator::new(self, options))?;
        Some(DeckFigures::new(options).illustrate(&Prose::Guide { t: &t, on_a_card }))
    }

    fn key_lead(&self, part: Part, options: &Options) -> Saying {
        let id = if part == Part::ExitTicket { "answers-ticket-lead" } else { "answers-lead" };
        Narrator::new(self, options).say_of_class(id)
    }

    /// The first numbers of the same cards.
    fn for_beginners(&self) -> Option<Box<dyn Trick>> {
        let shorter = self.can_be_shortened().then(|| self.restricted(self.profile().starter_max));
        Some(Box::new(shorter.unwrap_or_else(|| self.clone())))
    }

    fn minutes(&self, stage: Stage) -> u32 {
        // Many cards take longer to ask about, and to cut out.
        let is_large = self.with_companion().map(|deck| deck.cards().len()).sum::<usize>() > 12;
        usual_minutes(stage)
            + match stage {
                Stage::Perform | Stage::Hunt if is_large => 3,
                Stage::Further if self.rule() == Rule::CorrectThenSum => 5,
                Stage::Deepen if !self.profile().puzzles.is_empty() => 3,
                _ => 0,
            }
    }

    fn numbered_list(&self, options: &Options) -> Option<Result<Document>> {
        let listed = self.with_companion().find(|deck| !deck.labels().are_numbers())?;
        let list = Prose::NumberedList { t: &Narrator::new(listed, options) };
        Some(DeckFigures::new(options).with_pictures(listed).illustrate(&list))
    }

    fn pocket(&self, room: Size, options: &Options) -> Result<Option<kit::trick::Pocket>> {
        giveaway::pocket(self, room, options)
    }

    fn to_fit_a_pocket(&self, fits: &dyn Fn(&dyn Trick) -> bool) -> Vec<Hint> {
        giveaway::to_fit(self, fits)
    }

    fn has_holes(&self) -> bool {
        self.stencil().is_some()
    }

    fn pupils_to_a_set(&self) -> usize {
        1
    }
}

fn facts(deck: &Deck) -> Value {
    let card = |card: &Card| match deck.rule() {
        Rule::CorrectThenSum => json!({ "groups": card.groups, "marks": suits(card.marks) }),
        Rule::SumModulo => json!({ "modulus": card.divisor, "groups": card.groups }),
        _ => json!({ "groups": card.groups }),
    };
    let cards: Vec<_> = deck.cards().iter().map(card).collect();
    let mut value = json!({ "scheme": deck.scheme(), "max": deck.max(), "cards": cards });
    if !deck.labels().are_numbers() {
        value["labels"] = deck.labels().items().iter().map(|label| label.text.as_str()).collect();
    }
    if let Some(companion) = deck.companion() {
        value["companion"] = facts(companion);
    }
    value
}
