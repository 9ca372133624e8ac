//! Exit tickets: a sheet of slips for each level, and their key.

use askama::Template;

use super::grid::short_answers;
use super::papers::{Headed, Heading, Paper, at_level, for_pupils};
use crate::export::publication::Publication;
use crate::kit::BODY_TYPE;
use crate::kit::part::Part;
use crate::kit::trick::Trick;
use crate::layout::COMFORTABLE_TYPE;
use crate::layout::figure::Figures;
use crate::layout::flow::Leaf;
use crate::prelude::*;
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
    pub fn new(trick: &dyn Trick, options: &Options) -> Result<Self> {
        let (leaf, title) = (Leaf::upright(options.paper)?, &trick.title(options));
        let lead = &trick.key_lead(Part::ExitTicket, options);
        let heading = |of| Figures::new(options).illustrate(&Heading { of, title, lead, options });
        let (top, mut key) = (heading(Headed::Tickets)?, heading(Headed::TicketKey)?);
        let one_sided = &options.plain();
        let setting = for_pupils(one_sided).at(COMFORTABLE_TYPE).with_air(0.5).as_chosen(options);
        let (mut sheets, mut counts) = (Vec::new(), Vec::new());
        for level in options.levels() {
            let mut papers = at_level(level, trick, options, tickets)?;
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

/// A ticket's first line.
#[derive(Template)]
#[template(path = "kit/ticket.xml")]
struct Top<'a> {
    label: &'a str,
    options: &'a Options,
}

fn tickets(trick: &dyn Trick, options: &Options) -> Result<Vec<Paper>> {
    let ticket = |(index, body): (usize, Document)| {
        let label = options.lang.say("ticket-name").with("letters", lettered(index)).text();
        let mut document = Figures::new(options).illustrate(&Top { label: &label, options })?;
        document.blocks.extend(body.blocks);
        Ok(Paper { label, level: options.level, document })
    };
    trick.tickets(MOST, options)?.into_iter().enumerate().map(ticket).collect()
}
