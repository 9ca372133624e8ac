//! The files of a lesson, and the paper that each takes.

use super::Papers;
use crate::error::Result;
use crate::export::publication::Publication;
use crate::kit::pack::{Delivery, Member, member};
use crate::kit::pupils::pupils;
use crate::kit::scaffold::{PrintList, PrintRow};
use crate::options::{Level, Mix, Options};

/// Everything but the teacher's guide, which describes it.
pub struct Materials<'a> {
    pub members: Vec<Member>,
    pub list: PrintList<'a>,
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
        let mut materials = Self { members: Vec::new(), list };
        materials.add("slides", "printlist-slides", slides, 0, 0);
        materials.members[0].delivery = Delivery::Playable;
        Ok(materials)
    }

    /// Adds a file that is printed on one side, with the sheets it takes when paper is short.
    pub fn add(
        &mut self,
        name: &'static str,
        what: &'static str,
        file: Publication,
        copies: usize,
        thrifty: usize,
    ) {
        let pages = file.page_count();
        let sheets = pages * copies;
        self.list.rows.push(PrintRow { name: name.into(), what, pages, copies, sheets, thrifty });
        self.members.push(member(name, file));
    }

    /// Corrects the last file's sheets, where they are not simply its pages times its copies.
    pub fn takes(&mut self, sheets: usize) {
        self.list.rows.iter_mut().rev().take(1).for_each(|row| row.sheets = sheets);
    }

    /// Says that the last file is for only those of a mixed class who work at this level.
    pub fn is_only_for(&mut self, level: Level) {
        if let (Some(member), Some(row)) = (self.members.last_mut(), self.list.rows.last_mut()) {
            member.level = Some(level);
            row.name = member.name();
        }
    }

    /// How many pupils work at a level. If the teacher is to choose, an even share is supposed.
    pub fn pupils_at(&self, level: Level) -> usize {
        match &self.list.options.mix {
            Mix::ByPupil(levels) => levels.iter().filter(|&&own| own == level).count(),
            Mix::None | Mix::Each(_) => {
                let levels = self.list.options.levels();
                let place = levels.iter().position(|&each| each == level);
                place.map_or(0, |place| (self.list.pupils + place) / levels.len())
            }
        }
    }

    /// The worksheets, their key and the marking grid.
    pub fn add_papers(&mut self, papers: &Papers) -> Result<()> {
        let keys = || rayon::join(|| papers.answers(), || papers.marking_grid());
        let (worksheets, (answers, grid)) = rayon::join(|| papers.worksheets(), keys);
        let ((worksheets, lengths), answers, grid) = (worksheets?, answers?, grid?);
        let (options, mut printed, mut before) = (self.list.options, lengths.clone(), 0);
        if let Mix::Each(_) = options.mix {
            printed.clear();
            for (level, run) in options.levels().into_iter().zip(lengths.chunks(self.list.pupils)) {
                let pages: usize = run.iter().sum();
                self.list.runs.push((level, before + 1..=before + pages));
                printed.extend(&run[..self.pupils_at(level)]);
                before += pages;
            }
        }
        let sides = if options.duplex.is_some() { 2 } else { 1 };
        // A sheet of odd length would share a leaf with the next pupil's.
        let are_even = printed.iter().all(|pages| pages % 2 == 0);
        let leaves = printed.iter().sum::<usize>() / if are_even { 2 } else { 1 };
        self.add("worksheets", "printlist-worksheets", worksheets, 1, leaves);
        self.takes(printed.iter().sum::<usize>() / sides);
        let (key_sheets, grid_sheets) = (answers.page_count().div_ceil(sides), grid.page_count());
        self.add("answers", "printlist-answers", answers, 1, 0);
        self.takes(key_sheets);
        self.add("marking-grid", "printlist-grid", grid, 1, grid_sheets);
        Ok(())
    }
}
