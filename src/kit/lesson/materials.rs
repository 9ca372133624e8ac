//! The files of a lesson, and the paper that each takes.

use super::Papers;
use super::to_print::Share;
use crate::error::Result;
use crate::export::publication::Publication;
use crate::kit::pack::{Delivery, Member, member};
use crate::kit::pupils::{count_at, is_split_evenly, pupils};
use crate::kit::scaffold::{PrintList, PrintRow};
use crate::options::{Level, Options};
use crate::prelude::*;

/// Pages that follow one another in a file.
pub struct Run {
    pub length: usize,
    pub copies: usize,
}

/// Everything but the teacher's guide, which describes it.
pub struct Materials<'a> {
    pub members: Vec<Member>,
    pub list: PrintList<'a>,
    /// By name, what each file puts into the one to print.
    pub shares: Vec<(&'static str, Share)>,
}

impl<'a> Materials<'a> {
    pub fn new(
        slides: Publication,
        sharing: usize,
        has_holes: bool,
        options: &'a Options,
    ) -> Result<Self> {
        let (pupils, rows, runs) = (pupils(options)?.len(), Vec::new(), Vec::new());
        let list = PrintList { options, pupils, sharing, rows, runs, has_holes };
        let mut materials = Self { members: Vec::new(), list, shares: Vec::new() };
        materials.add("slides", "printlist-slides", slides, 0);
        materials.members[0].delivery = Delivery::Playable;
        Ok(materials)
    }

    /// Adds a file that is printed on one side.
    pub fn add(
        &mut self,
        name: &'static str,
        what: &'static str,
        file: Publication,
        copies: usize,
    ) {
        let (pages, label) =
            (file.page_count(), Field::MAKE.label_of(name, self.list.options.lang));
        let (sheets, thrifty) = (pages * copies, 0);
        self.list.rows.push(PrintRow {
            name: name.into(),
            label,
            what,
            pages,
            copies,
            sheets,
            thrifty,
        });
        self.members.push(member(name, file));
    }

    /// Puts these pages of the last file into the one to print.
    pub fn gather(&mut self, pages: Vec<usize>, is_backed: bool) {
        if let (Some(member), Some(row)) = (self.members.last(), self.list.rows.last_mut()) {
            let from = member.publication.pages.clone();
            let share = Share { label: row.label.clone(), from, pages, is_backed };
            row.thrifty = share.sheets(self.list.options);
            self.shares.push((member.part, share));
        }
    }

    /// Adds a file whose runs of pages are each needed so many times, and are all to be printed.
    pub fn add_runs(
        &mut self,
        name: &'static str,
        what: &'static str,
        file: Publication,
        runs: &[Run],
    ) {
        let (mut pages, mut before) = (Vec::new(), 0);
        for Run { length, copies } in runs {
            pages.extend((0..*copies).flat_map(|_| before..before + length));
            before += length;
        }
        self.add(name, what, file, runs.iter().map(|run| run.copies).max().unwrap_or(0));
        self.takes(pages.len());
        self.gather(pages, false);
    }

    /// Corrects the last file's sheets, where they are not simply its pages times its copies.
    fn takes(&mut self, sheets: usize) {
        self.list.rows.iter_mut().rev().take(1).for_each(|row| row.sheets = sheets);
    }

    /// Says that the last file is for only those of a mixed class who work at this level.
    pub fn is_only_for(&mut self, level: Level) {
        if let (Some(member), Some(row)) = (self.members.last_mut(), self.list.rows.last_mut()) {
            member.level = Some(level);
            row.name = member.name();
        }
    }

    /// The worksheets, their key and the marking grid.
    pub fn add_papers(&mut self, papers: &Papers) -> Result<()> {
        let keys = || rayon::join(|| papers.answers(), || papers.marking_grid());
        let (worksheets, (answers, grid)) = rayon::join(|| papers.worksheets(), keys);
        let ((worksheets, lengths), answers, grid) = (worksheets?, answers?, grid?);
        let (options, mut pages, mut before) = (self.list.options, Vec::new(), 0);
        let is_split = is_split_evenly(options);
        let levels = papers.papers.iter().map(|paper| paper.level).zip(lengths);
        for run in Vec::from_iter(levels).chunk_by(|a, b| !is_split || a.0 == b.0) {
            let wanted = if is_split { count_at(run[0].0, None, options)? } else { run.len() };
            let [wanted, all] =
                [wanted, run.len()].map(|count| run[..count].iter().map(|it| it.1).sum::<usize>());
            self.list.runs.extend(is_split.then(|| (run[0].0, before + 1..=before + all)));
            pages.extend(before..before + wanted);
            before += all;
        }
        let sides = if options.duplex.is_some() { 2 } else { 1 };
        self.add("worksheets", "printlist-worksheets", worksheets, 1);
        self.takes(pages.len().div_ceil(sides));
        self.gather(pages, true);
        let key_sheets = answers.page_count().div_ceil(sides);
        self.add("answers", "printlist-answers", answers, 1);
        self.takes(key_sheets);
        self.add("marking-grid", "printlist-grid", grid, 1);
        Ok(())
    }
}
