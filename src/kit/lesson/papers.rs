//! The pupils' worksheets and their marking key.

use askama::Template;
use rayon::prelude::*;

use crate::export::publication::Publication;
use crate::kit::pack::{Member, member};
use crate::kit::part::Part;
use crate::kit::pupils::{Seat, seats};
use crate::kit::trick::Trick;
use crate::layout::COMFORTABLE_TYPE;
use crate::layout::figure::Figures;
use crate::layout::flow::{Leaf, Setting};
use crate::prelude::*;
use crate::text::document::{Block, Document, Inline};

/// A worksheet with its answers still in it.
pub struct Paper {
    pub label: String,
    pub level: Level,
    pub document: Document,
}

pub struct Papers {
    pub papers: Vec<Paper>,
    pub title: String,
    /// What they are about, for the head of the key.
    pub lead: Saying,
    pub options: Options,
}

/// The heading of a document whose body is put together from others.
#[derive(Template)]
#[template(path = "kit/heading.xml")]
pub struct Heading<'a> {
    pub of: Headed,
    pub title: &'a str,
    /// What the worksheets are about.
    pub lead: &'a Saying,
    pub options: &'a Options,
}

#[derive(Clone, Copy)]
pub enum Headed {
    Answers,
    MarkingGrid,
    Tickets,
    TicketKey,
}

/// The top of a worksheet, and its total.
#[derive(Template)]
#[template(path = "kit/worksheet.xml")]
struct Surround<'a> {
    seat: &'a Seat<'a>,
    title: &'a str,
    marks: u32,
}

/// Each level in the class's size of text, and then in each size that a pupil has of their own.
pub fn groups(options: &Options) -> Vec<(Level, Option<f64>)> {
    let sizes = [None].into_iter().chain(options.own_sizes().into_iter().map(Some));
    sizes.flat_map(|size| options.levels().into_iter().map(move |level| (level, size))).collect()
}

/// What pupils of one level work with. In a mixed class, beginners may have less than the whole.
pub fn at_level<T>(
    level: Level,
    trick: &dyn Trick,
    options: &Options,
    ask: impl FnOnce(&dyn Trick, &Options) -> T,
) -> T {
    let own = (level == Level::Starter && options.is_mixed()).then(|| trick.for_beginners());
    ask(own.flatten().as_deref().unwrap_or(trick), &options.at_level(level))
}

/// Text that pupils work from. It gives up some air for its size.
pub fn for_pupils(options: &Options) -> Setting<'_> {
    let size = if options.level == Level::Starter { 13.0 } else { COMFORTABLE_TYPE };
    Setting::new(options, size).no_smaller_than(COMFORTABLE_TYPE).with_air(0.75)
}

impl Papers {
    pub fn new(trick: &dyn Trick, options: &Options) -> Result<Self> {
        let (seats, title) = (seats(options)?, trick.title(options));
        let mut papers = Vec::new();
        for (level, size) in groups(options) {
            let is_in = |&place: &usize| (seats[place].1, seats[place].2) == (level, size);
            let places = Vec::from_iter((0..seats.len()).filter(is_in));
            if places.is_empty() {
                continue;
            }
            let options = &options.at_size(size);
            let pupils = Vec::from_iter(places.iter().map(|&place| &seats[place].0));
            let bodies = at_level(level, trick, options, |it, own| it.worksheets(&pupils, own))?;
            let options = &options.at_level(level);
            let figures = Figures::new(options);
            let paper = |(place, body): (usize, Document)| {
                let seat = &Seat { pupil: &seats[place].0, options };
                let marks = body.short_answers().iter().map(|it| u32::from(it.0)).sum();
                let mut document = figures.illustrate(&Surround { seat, title: &title, marks })?;
                let total = document.blocks.pop();
                document.blocks.extend(body.blocks.into_iter().chain(total));
                document.text_size = size;
                Ok((place, Paper { label: seat.label(), level, document }))
            };
            papers.par_extend(places.into_par_iter().zip(bodies).map(paper));
        }
        let mut papers: Vec<(usize, Paper)> = papers.into_iter().collect::<Result<_>>()?;
        papers.sort_by_key(|(place, _)| *place);
        let papers = papers.into_iter().map(|(_, paper)| paper).collect();
        let lead = trick.key_lead(Part::Worksheet, options);
        Ok(Self { papers, title, lead, options: options.clone() })
    }

    /// With the number of pages in each.
    pub fn worksheets(&self) -> Result<(Publication, Vec<usize>)> {
        let options = &self.options;
        let by_level = Level::RISING.map(|level| options.at_level(level));
        let sheet = |paper: &Paper| {
            let own = by_level.iter().find(|own| own.level == paper.level).unwrap_or(options);
            (paper.document.clone().gather_answers(), for_pupils(own).with_room_to_work())
        };
        let sheets = self.papers.iter().map(sheet).collect();
        Publication::typeset(self.title.clone(), sheets, Leaf::upright(options.paper)?, options)
    }

    pub fn answers(&self) -> Result<Publication> {
        let (mut key, options) = (self.heading(Headed::Answers)?, &self.options);
        for Paper { label, level, document } in &self.papers {
            let mut label = vec![Inline::isolated(label)];
            if options.is_mixed() {
                let level = format!("\u{2003}{}", options.level_name(*level).text());
                label.push(Inline::Text(level, Default::default()));
            }
            key.blocks.extend([Block::Heading(2, label), Block::Key(document.clone().into_key())]);
        }
        Publication::of_text(key, 10.0, options)
    }

    /// All that a lesson's pack holds when it is for only some of the class.
    pub fn reprint_with(&self, cards: Publication) -> Result<Vec<Member>> {
        let (worksheets, answers) = (self.worksheets()?.0, self.answers()?);
        Ok(vec![
            member("worksheets", worksheets),
            member("cards", cards),
            member("answers", answers),
        ])
    }

    pub fn heading(&self, of: Headed) -> Result<Document> {
        let Self { title, lead, options, .. } = self;
        Figures::new(options).illustrate(&Heading { of, title, lead, options })
    }
}
