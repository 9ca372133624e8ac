//! The pupils' worksheets and their marking key, for either trick.

use rayon::prelude::*;

use crate::error::Result;
use crate::export::publication::Publication;
use crate::guess::exercise::{Pupil, seats};
use crate::layout::COMFORTABLE_TYPE;
use crate::layout::figure::Figures;
use crate::layout::flow::{Leaf, Setting};
use crate::locale::Saying;
use crate::options::{Level, Options};
use crate::part::pack::{Member, member};
use crate::text::classroom::{Headed, Heading, Seat};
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

/// Text that pupils work from. It gives up some air for its size.
pub fn for_pupils(options: &Options) -> Setting<'_> {
    let size = if options.level == Level::Starter { 13.0 } else { COMFORTABLE_TYPE };
    Setting::new(options, size).no_smaller_than(COMFORTABLE_TYPE).with_air(0.75)
}

impl Papers {
    /// `write` makes one pupil's worksheet at one level.
    pub fn new(
        title: String,
        lead: Saying,
        options: &Options,
        write: impl Fn(&Pupil, Level) -> Result<Document> + Sync,
    ) -> Result<Self> {
        let paper = |(pupil, level): &(Pupil, Level)| {
            let label = Seat { pupil, options }.label();
            Ok(Paper { label, level: *level, document: write(pupil, *level)? })
        };
        let papers: Vec<Result<Paper>> = seats(options)?.par_iter().map(paper).collect();
        let papers = papers.into_iter().collect::<Result<_>>()?;
        Ok(Self { papers, title, lead, options: options.clone() })
    }

    /// With the number of pages in each.
    pub fn worksheets(&self) -> Result<(Publication, Vec<usize>)> {
        let options = &self.options;
        let by_level = Level::RISING.map(|level| options.at_level(level));
        let sheet = |paper: &Paper| {
            let own = by_level.iter().find(|own| own.level == paper.level).unwrap_or(options);
            (paper.document.clone().gather_answers(), for_pupils(own))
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
