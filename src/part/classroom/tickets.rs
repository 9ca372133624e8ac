//! Exit tickets: a sheet of slips for each level, and their key.

use super::grid::short_answers;
use super::papers::{Paper, for_pupils};
use super::worksheets::deck_for;
use crate::basics::numbers::lettered;
use crate::error::Result;
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::guess::exercise::{Question, Setter};
use crate::layout::COMFORTABLE_TYPE;
use crate::layout::figure::Figures;
use crate::layout::flow::Leaf;
use crate::options::{Level, Options};
use crate::part::BODY_TYPE;
use crate::text::Trick;
use crate::text::classroom::{Headed, Heading, Ticket};
use crate::text::document::{Block, Document};

/// Neighbours need different tickets, even if a sheet holds only one.
const FEWEST: usize = 2;
const MOST: usize = 5;

pub struct Tickets {
    pub slips: Publication,
    pub key: Publication,
    /// For each level, how many tickets it has and on how many pages.
    pub runs: Vec<(Level, usize, usize)>,
}

impl Tickets {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        let (t, leaf) = (Trick::new(deck, options), Leaf::upright(options.paper)?);
        let heading = |of| {
            let (title, lead) = (&t.title(), &t.say_of_class("answers-ticket-lead"));
            Figures::new(options).illustrate(&Heading { of, title, lead, options })
        };
        let (top, mut key) = (heading(Headed::Tickets)?, heading(Headed::TicketKey)?);
        let one_sided = &options.plain();
        let setting = for_pupils(one_sided).at(COMFORTABLE_TYPE).with_air(0.5).as_chosen(options);
        let (mut sheets, mut counts) = (Vec::new(), Vec::new());
        for level in options.levels() {
            let mut papers = tickets(&deck_for(level, deck, options), &options.at_level(level))?;
            let slip = |paper: &Paper| Block::Slip(paper.document.clone().gather_answers().blocks);
            let mut blocks: Vec<Block> =
                top.blocks.iter().cloned().chain(papers.iter().map(slip)).collect();
            while papers.len() > FEWEST
                && setting.frame(&blocks, leaf.area.width())?.size.height > leaf.area.height()
            {
                blocks.pop();
                papers.pop();
            }
            sheets.push((Document { title: top.title.clone(), blocks }, setting));
            let table =
                short_answers(&Vec::from_iter(&papers), options.level_name(level), options.lang);
            key.blocks.push(Block::Table(table));
            counts.push((level, papers.len()));
        }
        let (slips, pages) = Publication::typeset(top.title, sheets, leaf, one_sided)?;
        let runs =
            counts.into_iter().zip(pages).map(|((level, count), pages)| (level, count, pages));
        let key = Publication::of_text(key, BODY_TYPE, one_sided)?;
        Ok(Self { slips, key, runs: runs.collect() })
    }
}

/// In plain numbers, as a slip has no room for a list of words.
fn tickets(deck: &Deck, options: &Options) -> Result<Vec<Paper>> {
    let t = &Trick::new(&deck.restricted(deck.max()), options);
    let (setter, figures) =
        (Setter::new(&t.deck, options.level, options.seed), Figures::new(options));
    let ticket = |(index, questions): (usize, &Vec<Question>)| {
        let letters = lettered(index);
        let document = figures.illustrate(&Ticket { t, letters: &letters, questions })?;
        let label = t.say("ticket-name").with("letters", letters).text();
        Ok(Paper { label, level: options.level, document })
    };
    setter.exit_tickets(MOST).iter().enumerate().map(ticket).collect()
}
