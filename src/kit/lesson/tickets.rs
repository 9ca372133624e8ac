//! Exit tickets: a sheet of slips for each level and size of text, and their key.

use askama::Template;

use super::grid::short_answers;
use super::materials::Run;
use super::papers::{Headed, Heading, Paper, at_level, for_pupils, groups};
use crate::export::publication::Publication;
use crate::kit::BODY_TYPE;
use crate::kit::part::Part;
use crate::kit::pupils::count_at;
use crate::kit::trick::Trick;
use crate::layout::COMFORTABLE_TYPE;
use crate::layout::figure::Figures;
use crate::layout::flow::{Leaf, Setting};
use crate::prelude::*;
use crate::text::document::{Block, Document};

/// Neighbours need different tickets, even if a sheet holds only one.
const FEWEST: usize = 2;
const MOST: usize = 5;

pub struct Tickets {
    pub slips: Publication,
    pub key: Publication,
    pub runs: Vec<Run>,
}

impl Tickets {
    pub fn new(trick: &dyn Trick, options: &Options) -> Result<Self> {
        let (leaf, title) = (Leaf::upright(options.paper)?, &trick.title(options));
        let lead = &trick.key_lead(Part::ExitTicket, options);
        let heading = |of| Figures::new(options).illustrate(&Heading { of, title, lead, options });
        let (top, mut key) = (heading(Headed::Tickets)?, heading(Headed::TicketKey)?);
        let one_sided = &options.plain();
        let (mut sheets, mut copies) = (Vec::new(), Vec::new());
        for (level, size) in groups(options) {
            let pupils = count_at(level, size, options)?;
            if size.is_some() && pupils == 0 {
                continue;
            }
            let papers = at_level(level, trick, &options.at_size(size), tickets)?;
            let slips = papers.iter().map(|paper| paper.document.clone().gather_answers().blocks);
            let top = Document { text_size: size, ..top.clone() };
            let (sheet, count) = sheet_of_slips(top, slips, FEWEST, one_sided)?;
            sheets.push(sheet);
            copies.push(pupils.div_ceil(count));
            // Large print has fewer of the same tickets.
            let (shown, name) = (Vec::from_iter(&papers[..count]), options.level_name(level));
            key.blocks.extend(
                size.is_none().then(|| Block::Table(short_answers(&shown, name, options.lang))),
            );
        }
        let (slips, lengths) = Publication::typeset(top.title, sheets, leaf, one_sided)?;
        let runs = lengths.into_iter().zip(copies).map(|(length, copies)| Run { length, copies });
        let key = Publication::of_text(key, BODY_TYPE, one_sided)?;
        Ok(Self { slips, key, runs: runs.collect() })
    }
}

/// `top` and as many of the slips as one page holds, though at least `fewest`; and how many that is.
pub fn sheet_of_slips(
    mut top: Document,
    slips: impl Iterator<Item = Vec<Block>>,
    fewest: usize,
    options: &Options,
) -> Result<((Document, Setting<'_>), usize)> {
    let size = top.text_size.or(options.text_size).unwrap_or(COMFORTABLE_TYPE);
    let (setting, area) =
        (for_pupils(options).at(size).with_air(0.5), Leaf::upright(options.paper)?.area);
    let before = top.blocks.len();
    top.blocks.extend(slips.map(Block::Slip));
    while top.blocks.len() > before + fewest
        && setting.frame(&top.blocks, area.width())?.size.height > area.height()
    {
        top.blocks.pop();
    }
    let count = top.blocks.len() - before;
    Ok(((top, setting), count))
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
