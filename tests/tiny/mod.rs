//! The smallest trick there could be, as the pattern for a new one. Only the tests register it.
//!
//! The spectator silently spells one of the animals while the magician taps the cards. Each name
//! is a letter longer than the last, so the final tap lands on theirs.

use serde_json::{Value, json};

use super::prelude::*;
use crate::basics::numbers::out_of_range;
use crate::kit::label_cards::LabelCards;
use crate::request::choices::fields::fields;
use crate::request::choices::kind::{Type, whole_number};

mod tests;

fields! {
    "deck" {
        /// How many animals, from 3 to 6
        ANIMALS "animals" "N" Type::NUMBER, role::CHOICES;
    }
}

const PARTS: &[Part] = {
    use Part::*;
    &[
        Cards,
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
    ]
};

pub const LISTING: Listing =
    Listing { fields: FIELDS, ..Listing::new("tap", "tap an animal", PARTS, prepare) };

/// The taps that go anywhere, before the first card's.
const FREE_TAPS: usize = 2;

fn prepare(inputs: &mut Inputs) -> Result<Prepared> {
    let count = inputs.request.read(Field::ANIMALS, whole_number)?.unwrap_or(6);
    if !(3..=6).contains(&count) {
        return Err(out_of_range(Field::ANIMALS, count, 3..=6, 6));
    }
    Ok((Box::new(Tap::new(count as usize, inputs.request.language())?), format!("tap-{count}")))
}

struct Tap(Vec<&'static str>);

impl Tap {
    /// Proves it, since a translation could get a length wrong.
    fn new(count: usize, language: Language) -> Result<Self> {
        let names = Vec::from_iter(language.counted_data("tapped.txt").lines().take(count));
        let lands =
            names.iter().zip(FREE_TAPS + 1..).all(|(name, tap)| name.chars().count() == tap);
        if lands { Ok(Self(names)) } else { Err(Error::bug("a name has the wrong length")) }
    }

    fn write(&self, page: Page, options: &Options) -> Result<Document> {
        Figures::new(options).illustrate(&self.prose(page, options))
    }

    fn prose<'a>(&'a self, page: Page, options: &Options) -> Prose<'a> {
        Prose { names: &self.0, page, lang: options.lang }
    }

    /// `whose` gives each pupil and each ticket a random stream of its own.
    fn questions(&self, whose: &str, options: &Options) -> Result<Document> {
        let mut places = Vec::from_iter(0..self.0.len());
        Random::new(options.seed, &format!("tapping for {whose}")).shuffle(&mut places);
        self.write(Page::Questions([places[0], places[1], places[2]]), options)
    }
}

#[derive(Clone, Copy)]
enum Page {
    Method,
    Slide(Stage),
    /// About the animals at these places.
    Questions([usize; 3]),
}

#[derive(Template)]
#[template(path = "../tests/tiny/pages.xml")]
struct Prose<'a> {
    names: &'a [&'static str],
    page: Page,
    lang: Language,
}

#[derive(Template)]
#[template(path = "../tests/tiny/lesson.xml")]
struct Lesson<'a> {
    scaffold: &'a Scaffold<'a>,
}

impl Lesson<'_> {
    fn teaches(&self) -> &'static [Teaches] {
        &[Teaches::Sequences]
    }
}

impl Trick for Tap {
    fn name(&self, options: &Options) -> String {
        options.lang.say("tap-name").text()
    }

    fn has(&self, part: Part) -> bool {
        PARTS.contains(&part)
    }

    fn show(&self, options: &Options) -> (Value, String) {
        (json!({ "cards": self.0 }), self.prose(Page::Method, options).to_string())
    }

    fn faces(&self, usage: Usage, options: &Options) -> Result<Box<dyn Faces>> {
        let labels = self.0.iter().map(|&name| Label { text: name.into(), art: None }).collect();
        LabelCards { labels, hues: 1, is_captioned: true, about: self.name(options) }
            .faces(usage, options)
    }

    fn crib(&self, _: Option<f64>, options: &Options) -> Result<Document> {
        self.write(Page::Method, options)
    }

    fn slides(&self, options: &Options) -> Result<SlideShow> {
        let slide = |(stage, ())| {
            let teaches = if stage == Stage::Explain { "tapping" } else { "" };
            Ok(Slide {
                document: self.write(Page::Slide(stage), options)?,
                stage,
                cue: None,
                teaches,
            })
        };
        let slides = Stage::each_with([(); 8].map(|one| vec![one])).into_iter().map(slide);
        Ok(SlideShow { slides: slides.collect::<Result<_>>()?, performer: None, warning: None })
    }

    fn worksheets(&self, pupils: &[&Pupil], options: &Options) -> Result<Vec<Document>> {
        pupils.iter().map(|pupil| self.questions(&pupil.identity(), options)).collect()
    }

    fn tickets(&self, count: usize, options: &Options) -> Result<Vec<Document>> {
        (0..count).map(|number| self.questions(&format!("ticket {number}"), options)).collect()
    }

    fn lesson(&self, scaffold: &Scaffold) -> Result<Document> {
        Figures::new(scaffold.options).illustrate(&Lesson { scaffold })
    }

    /// The script is its one part that the kit does not make.
    fn lay_out(&self, _: Part, options: &Options) -> Result<Publication> {
        crate::kit::typeset(self.write(Page::Method, options)?, options)
    }
}
