//! The marking grid: a row of short answers for each worksheet.

use super::papers::{Headed, Paper, Papers};
use crate::export::publication::Publication;
use crate::layout::SMALLEST_TYPE;
use crate::layout::flow::{Leaf, Setting};
use crate::options::Mix;
use crate::prelude::*;
use crate::text::document::{Align, Block, Document, Inline, Table};

/// The type shrinks to get a class of this size on to one page.
const LARGE_CLASS: usize = 34;
const SIZES: [f64; 5] = [11.0, 9.5, 8.5, 7.75, SMALLEST_TYPE + 0.4];
/// The height of a row of one line, in ems.
const ROW: f64 = 1.5;

fn words(saying: Saying) -> Vec<Inline> {
    vec![Inline::Text(saying.text(), Default::default())]
}

/// A row for each of some papers with the same kinds of question. An explanation has no column.
pub fn short_answers(papers: &[&Paper], corner: Saying, lang: Language) -> Table {
    let model = papers.first().map(|paper| paper.document.short_answers()).unwrap_or_default();
    let shown: Vec<usize> = (0..model.len()).filter(|&index| !model[index].1.is_empty()).collect();
    let head = |&index: &usize| {
        let marks = u32::from(model[index].0);
        words(lang.say("answers-column").with("number", index + 1).with("marks", marks))
    };
    let row = |paper: &&Paper| {
        let answers = paper.document.short_answers();
        let cells = shown.iter().map(|&index| answers.get(index).map(|it| it.1.clone()));
        let label = vec![Inline::isolated(&paper.label)];
        std::iter::once(label).chain(cells.map(Option::unwrap_or_default)).collect()
    };
    Table {
        columns: vec![Align::Left; shown.len() + 1],
        is_wide: true,
        is_a_list: false,
        header: std::iter::once(words(corner)).chain(shown.iter().map(head)).collect(),
        rows: papers.iter().map(row).collect(),
    }
}

/// The table with a column for each score, and under it the explanations that all the papers share.
fn of_a_level(papers: &[&Paper], options: &Options) -> Vec<Block> {
    let (Some(first), lang) = (papers.first(), options.lang) else { return Vec::new() };
    let mut table = short_answers(papers, options.level_name(first.level), lang);
    let model = first.document.short_answers();
    let total: u32 = model.iter().map(|(marks, _)| u32::from(*marks)).sum();
    table.columns.push(Align::Right);
    table.header.push(words(lang.say("answers-out-of").with("total", total)));
    table.rows.iter_mut().for_each(|row| row.push(Vec::new()));
    let key = first.document.clone().into_key().into_iter().zip(&model);
    let explanations = key.filter(|(_, (_, short))| short.is_empty()).map(|(answer, _)| answer);
    vec![Block::Table(table), Block::Key(explanations.collect())]
}

impl Papers {
    pub fn marking_grid(&self) -> Result<Publication> {
        let options = &Options { duplex: None, ..self.options.clone() };
        let (heading, leaf) = (self.heading(Headed::MarkingGrid)?, Leaf::sideways(options.paper)?);
        let tables = options.levels().into_iter().map(|level| {
            let papers = self.papers.iter().filter(|paper| paper.level == level);
            of_a_level(&Vec::from_iter(papers), options)
        });
        // A sheet at each level for everyone makes each level a class of its own.
        let bodies: Vec<Vec<Block>> = match options.mix {
            Mix::Each(_) => tables.collect(),
            Mix::None | Mix::ByPupil(_) => vec![tables.flatten().collect()],
        };
        let page = |body: &Vec<Block>| Document {
            blocks: [&heading.blocks[..], body].concat(),
            ..heading.clone()
        };
        let typeset = |size| {
            let setting = Setting::new(options, size).with_air(0.42);
            let pages = bodies.iter().map(|body| (page(body), setting)).collect();
            Ok(Publication::typeset(heading.title.clone(), pages, leaf, options)?.0)
        };
        let rows = self.papers.len() / bodies.len();
        if rows > LARGE_CLASS || options.text_size.is_some() {
            return typeset(SIZES[1]);
        }
        let might_fit = |size: &f64| (rows + 5) as f64 * ROW * size <= leaf.area.height();
        for size in SIZES.into_iter().filter(might_fit) {
            let grid = typeset(size)?;
            if grid.page_count() == bodies.len() {
                return Ok(grid);
            }
        }
        typeset(SIZES[1])
    }
}
