//! The parts of a lesson.

use rayon::prelude::*;

use super::briefs::Briefs;
use super::cards::{check_performable, check_quantity, display};
use super::handout::{BODY, handout};
use super::impose::impose;
use crate::deck::Deck;
use crate::document::{Block, Document, Emphasis, Inline};
use crate::error::Result;
use crate::exercise::{Pupil, Setter, pupils, range_for};
use crate::figures::{counted, lettered};
use crate::geom::CardSize;
use crate::layout::figure::Figures;
use crate::layout::sheet::{Plan, Stack};
use crate::options::{Layout, Level, Options};
use crate::prose::classroom::{Answers, Lesson, PageCounts, PupilLabel, Worksheet};
use crate::prose::{Caption, Trick};
use crate::publication::Publication;
use crate::scheme;

/// Each pupil's label and worksheet, with its answers still in it.
pub struct Papers(Trick, Vec<(String, Document)>);

/// Everything for a lesson but the teacher's guide, which describes it.
pub struct Kit {
    pub display: Publication,
    pub cards: Publication,
    pub blank_cards: Publication,
    blank_sets: usize,
    sharing: usize,
    pub handout: Publication,
    pub worksheets: Publication,
    pub answers: Publication,
}

impl Papers {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        let (t, figures) = (Trick::new(deck, options), Figures::new(options));
        let setter = Setter::new(deck, options.level, options.seed);
        let paper = |pupil: &Pupil| {
            let worksheet = Worksheet { t: &t, pupil, questions: &setter.questions(pupil) };
            Ok((PupilLabel { pupil }.to_string(), figures.illustrate(&worksheet)?))
        };
        let documents: Vec<Result<_>> = pupils(options)?.par_iter().map(paper).collect();
        Ok(Self(t, documents.into_iter().collect::<Result<_>>()?))
    }

    pub fn worksheets(&self) -> Result<Publication> {
        let Self(t, documents) = self;
        let documents =
            documents.iter().map(|(_, document)| document.clone().gather_answers()).collect();
        let size = if t.options.level == Level::Starter { 13.0 } else { BODY };
        Publication::of_text(
            t.options.title.clone().unwrap_or_else(|| t.trick_name()),
            documents,
            size,
            &t.options,
        )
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

impl Kit {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        let papers = Papers::new(deck, options)?;
        let single = &plain(options);
        let (cards, sharing) = pupils_cards(deck, options)?;
        let (blank_cards, blank_sets) = blank_cards(deck, single)?;
        Ok(Self {
            cards,
            sharing,
            display: display(deck, single)?,
            blank_cards,
            blank_sets,
            handout: handout(deck, single)?,
            worksheets: papers.worksheets()?,
            answers: papers.answers()?,
        })
    }

    pub fn lesson(&self, deck: &Deck, options: &Options) -> Result<Publication> {
        let pages = PageCounts {
            display: self.display.page_count(),
            cards: self.cards.page_count(),
            blank_cards: self.blank_cards.page_count(),
            blank_sets: self.blank_sets,
            sharing: self.sharing,
            handout: self.handout.page_count(),
            worksheets: self.worksheets.page_count(),
            answers: self.answers.page_count(),
        };
        let (t, blank_max) = (&Trick::new(deck, options), blank_deck(deck, options.level)?.max());
        let lesson = Figures::new(options).illustrate(&Lesson {
            t,
            pupils: pupils(options)?.len(),
            pages,
            blank_max,
        })?;
        Publication::of_text(lesson.title.clone(), vec![lesson], BODY, options)
    }
}

/// Small sets one after another, each with its own letter, and how many pupils share one.
pub fn pupils_cards(deck: &Deck, options: &Options) -> Result<(Publication, usize)> {
    /// A set that takes more than a sheet is too much cutting to give everyone their own.
    const TABLEFUL: usize = 4;
    let class = pupils(options)?.len();
    let Options { card_size, order, key, layout, gap, bleed, stock, .. } = *options;
    let options = &Options { card_size, order, key, layout, gap, bleed, stock, ..plain(options) };
    check_performable(deck, options)?;
    let mut briefs = Briefs::new(deck, options)?;
    let names: Vec<String> =
        (0..class).map(|set| Caption::SetName { letters: lettered(set) }.text()).collect();
    let tags = briefs.make_room_for(&names)?;
    let card = briefs.card_size(class, 0.0, options);
    let bulky =
        options.layout == Layout::Sheet && briefs.faces() > Plan::new(card, options)?.slots();
    let sharing = if bulky { TABLEFUL } else { 1 };
    let sets = class.div_ceil(sharing);
    check_quantity(deck, sets)?;
    let faces = briefs.faces_at(card)?;
    let count = sets * faces.len();
    let face = Box::new(move |index: usize, _| {
        let (design, card) = &faces[index % faces.len()];
        design.tagged_face(*card, &tags[index / faces.len()])
    });
    let stack = Stack { size: card.size(), count, face, backs: Vec::new() };
    let mut publication = one_sided(stack, card, &Trick::new(deck, options))?;
    publication.summary.push(format!(
        "{} in {} pt type",
        counted(sets, "set"),
        briefs.type_size(card.size())
    ));
    Ok((publication, sharing))
}

/// The deck that pupils fill in: short enough to finish in ten minutes.
fn blank_deck(deck: &Deck, level: Level) -> Result<Deck> {
    const OWN_SCHEME_MAX: u32 = 15;
    let scheme = scheme::named(deck.scheme()).ok();
    let short = scheme.map_or(OWN_SCHEME_MAX, |scheme| range_for(Level::Starter, scheme));
    let max = deck.max().min(if level == Level::Starter && deck.family().base() == Some(2) {
        7
    } else {
        short
    });
    // The lists on window cards are plain binary, and the holes can be left for another day.
    if deck.stencil().is_some() {
        Deck::new(scheme::named("binary")?, max)
    } else {
        Ok(deck.restricted(max))
    }
}

/// As many whole sets as a sheet holds, and how many that is.
pub fn blank_cards(deck: &Deck, options: &Options) -> Result<(Publication, usize)> {
    let options = &plain(options);
    let t = Trick::new(&blank_deck(deck, options.level)?, options);
    let briefs = Briefs::new(&t.deck, options)?;
    let card = briefs.card_size(1, 0.0, options);
    let faces = briefs.faces_at(card)?;
    let sets = (Plan::new(card, options)?.slots() / faces.len()).max(1);
    let count = sets * faces.len();
    let face = Box::new(move |index: usize, _| {
        let (design, card) = &faces[index % faces.len()];
        design.blank_face(*card)
    });
    Ok((one_sided(Stack { size: card.size(), count, face, backs: Vec::new() }, card, &t)?, sets))
}

/// The options for one plain sheet of cards, whatever the size of the class.
fn plain(options: &Options) -> Options {
    let Options { paper, margin, marks, ink, level, seed, .. } = *options;
    Options {
        paper,
        margin,
        marks,
        ink,
        level,
        seed,
        title: options.title.clone(),
        fonts: options.fonts.clone(),
        ..Options::default()
    }
}

fn one_sided(stack: Stack, card: CardSize, t: &Trick) -> Result<Publication> {
    impose(stack, card, t.trick_name(), &t.invitation(), None, &t.options)
}
