//! Tables: columns sized to their contents, and a slice for each row.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Setting, Slice, keep_ends, keep_together, mean, stack};
use crate::graphics::font::Widths;
use crate::layout::SMALLEST_TYPE;
use crate::prelude::*;
use crate::text::document::{Inline, Table, plain_text};

/// A table of no more rows than this is never split.
const SHORT: usize = 7;
/// In ems. Words wrapped any narrower than this are hard to read.
const AMPLE_COLUMN: f64 = 9.0;

impl Setting<'_> {
    pub(super) fn table(self, table: &Table, width: f64) -> Result<Vec<Slice>> {
        let mut all: Vec<Slice> = Vec::new();
        for panel in self.panels(table, width) {
            let mut slices = self.panel(&panel, width)?;
            slices.iter_mut().take(1).for_each(|first| first.space_before = self.size);
            all.extend(slices);
        }
        Ok(all)
    }

    /// Type that may not shrink cannot always fit a table across the page. Its columns are then
    /// dealt into several, each led by the first column if that names the rows.
    fn panels(self, table: &Table, width: f64) -> Vec<Cow<'_, Table>> {
        let repeated = usize::from(!table.header.is_empty());
        if self.least == 0.0 || table.columns.len() <= 1 + repeated {
            return vec![Cow::Borrowed(table)];
        }
        let ample = |need: &Widths| need.least.max(need.most.min(AMPLE_COLUMN * self.size));
        let widths: Vec<f64> =
            self.scaled(0.95).column_needs(table, false).iter().map(ample).collect();
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for column in repeated..widths.len() {
            let used = |group: &[usize]| group.iter().map(|&column| widths[column]).sum::<f64>();
            match groups.last_mut().filter(|group| used(group) + widths[column] <= width) {
                Some(group) => group.push(column),
                None => groups.push((0..repeated).chain([column]).collect()),
            }
        }
        groups.iter().map(|group| Cow::Owned(table.only(group))).collect()
    }

    /// How wide each column is, on a page with this much room.
    pub fn column_widths(self, table: &Table, width: f64) -> Vec<f64> {
        self.fitted_to(table, width).1
    }

    fn fitted_to(self, table: &Table, width: f64) -> (Self, Vec<f64>) {
        let mut setting = self.scaled(0.95);
        let total = |needs: &[Widths]| needs.iter().map(|need| need.least).sum::<f64>();
        let mut needs = setting.column_needs(table, false);
        // Slightly smaller type is better than a hyphen in every head, where type may shrink.
        let leeway = if self.least == 0.0 { 1.1 } else { 1.0 };
        let hyphenates = self.language.is_hyphenated() && total(&needs) > leeway * width;
        if hyphenates {
            needs = setting.column_needs(table, true);
        }
        let least = total(&needs);
        if least > width {
            // Smaller type is better than a number broken across lines.
            setting.size = setting.scaled(0.99 * width / least).size.max(SMALLEST_TYPE);
            needs = setting.column_needs(table, hyphenates);
        }
        let mut columns = share_out(&needs, width);
        let spare = (width - columns.iter().sum::<f64>()) / columns.len() as f64;
        columns.iter_mut().filter(|_| table.is_wide).for_each(|column| *column += spare);
        (setting, columns)
    }

    fn panel(self, table: &Table, width: f64) -> Result<Vec<Slice>> {
        let (setting, columns) = self.fitted_to(table, width);
        let left = (width - columns.iter().sum::<f64>()) / 2.0;
        let row = |cells, is_header| setting.row(table, cells, &columns, is_header);

        let mut slices = Vec::new();
        for cells in &table.rows {
            slices.push(Slice::from(row(cells, false)?));
        }
        if slices.len() <= SHORT {
            keep_together(&mut slices)
        } else {
            keep_ends(&mut slices)
        }
        if !table.header.is_empty() {
            let header = row(&table.header, true)?;
            let repeated = Arc::new(header.clone());
            slices.iter_mut().for_each(|slice| slice.header = Some(repeated.clone()));
            slices.insert(0, Slice { keep_with_next: true, ..header.into() });
        }
        slices.iter_mut().for_each(|slice| slice.indent(left));
        mean(&mut slices, Role::Table);
        Ok(slices)
    }

    fn header(self) -> Style {
        self.body().bold().coloured(self.accent)
    }

    /// At each side of a cell.
    fn cell_padding(self) -> f64 {
        self.space(0.75).min(4.0 + 0.42 * self.size)
    }

    fn column_needs(self, table: &Table, hyphenates: bool) -> Vec<Widths> {
        let mut needs = vec![Widths::default(); table.columns.len()];
        let rows = table.rows.iter().map(|row| (row, self.body()));
        for (row, style) in rows.chain([(&table.header, self.header())]) {
            let style = if hyphenates { self.running(style) } else { style };
            for (need, cell) in needs.iter_mut().zip(row) {
                let widths = self.widths(cell, style);
                need.least = need.least.max(widths.least + 2.0 * self.cell_padding());
                need.most = need.most.max(widths.most + 2.0 * self.cell_padding());
            }
        }
        needs
    }

    fn row(
        self,
        table: &Table,
        cells: &[Vec<Inline>],
        columns: &[f64],
        is_header: bool,
    ) -> Result<Frame> {
        let (style, rule) = match is_header {
            true => (self.header(), Stroke::new(self.accent, 0.9)),
            false => (self.running(self.body()), Stroke::new(Colour::MIST, 0.5)),
        };
        // The first cell that says anything names its row.
        let name = cells.iter().position(|cell| !plain_text(cell).is_empty());
        let role = |column| match is_header {
            true => Role::ColumnHead,
            false if name == Some(column) && !table.is_a_list => Role::RowHead,
            false => Role::Cell,
        };
        let (across, down) = (self.cell_padding(), self.space(0.2));
        let mut set = Vec::new();
        for ((cell, column), align) in cells.iter().zip(columns).zip(&table.columns) {
            let width = (column - 2.0 * across).max(1.0);
            let lines = self.lines(cell, style, *align, width)?;
            let first_line = lines.first().map_or(0.0, |line| line.frame.size.height);
            set.push((stack(lines, width).meaning(role(set.len())), first_line));
        }
        // First lines are centred on each other, which lines up their baselines.
        let tallest_line = set.iter().map(|cell| cell.1).fold(0.0, f64::max);
        let mut frame = Frame::new((0.0, self.size));
        for ((cell, first_line), column) in set.into_iter().zip(columns) {
            let top = down + (tallest_line - first_line) / 2.0;
            frame.size.height = frame.size.height.max(top + cell.size.height + down);
            frame.place((frame.size.width + across, top), cell);
            frame.size.width += column;
        }
        frame.rule((0.0, frame.size.height), (frame.size.width, frame.size.height), rule);
        Ok(frame.meaning(Role::Row))
    }
}

/// Every column gets what it must have, then what is left goes first to those that want least, so
/// that short cells stay on one line and only long ones wrap.
fn share_out(needs: &[Widths], width: f64) -> Vec<f64> {
    let least: f64 = needs.iter().map(|need| need.least).sum();
    let mut columns: Vec<f64> =
        needs.iter().map(|need| need.least * (width / least).min(1.0)).collect();
    let mut spare = (width - least).max(0.0);
    let want = |column: usize| needs[column].most - needs[column].least;
    let mut waiting: Vec<usize> = (0..needs.len()).collect();
    waiting.sort_by(|&a, &b| want(b).total_cmp(&want(a)));
    while let Some(column) = waiting.pop() {
        let given = want(column).min(spare / (waiting.len() + 1) as f64);
        columns[column] += given;
        spare -= given;
    }
    columns
}
