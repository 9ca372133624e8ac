//! Each kind of block, as slices.

use rayon::prelude::*;

use super::text::ASCENT;
use super::{Setting, Slice, keep_together, mean, stack};
use crate::graphics::frame::Item;
use crate::prelude::*;
use crate::text::document::{Align, Block, Drawing, Inline, ParagraphKind, plain_text};

/// The pitch of lines to write on.
const WRITING_LINE: f64 = 8.5 * MM;
/// The number of blocks from which a document is set on every core.
const WORTH_THREADS: usize = 60;
const FIGURE_GAP: f64 = 3.0 * MM;
/// Above this size of text, headings stand out by less, so that their words still fit a line.
const LARGE_PRINT: f64 = 14.0;
/// A box is never split, so anything taller gets a rule down its side instead.
const TALLEST_BOX: f64 = 110.0 * MM;

impl Setting<'_> {
    pub(super) fn slices(self, blocks: &[Block], width: f64) -> Result<Vec<Slice>> {
        let mut all: Vec<Slice> = Vec::new();
        let mut space_after: Option<f64> = None;
        let mut previous = None;
        let set = |block| self.block(block, width);
        let each: Vec<Result<Vec<Slice>>> = match blocks.len() {
            ..WORTH_THREADS => blocks.iter().map(set).collect(),
            _ => blocks.par_iter().map(set).collect(),
        };
        for (block, slices) in blocks.iter().zip(each) {
            let mut slices = slices?;
            if let Block::Question { .. } = block {
                let follows_one = matches!(previous, Some(&Block::Question { .. }));
                for (index, slice) in slices.iter_mut().enumerate() {
                    let list = Role::List { numbered: true };
                    slice.frame.mean(list.continued(follows_one || index > 0));
                }
            }
            let Some(first) = slices.first_mut() else { continue };
            let after_heading = matches!(previous.replace(block), Some(Block::Heading(..)));
            let (before, after) = spacing(block);
            let space = match space_after {
                Some(space) if after_heading && !matches!(block, Block::Figure { .. }) => space,
                space => before.max(space.unwrap_or(0.0)),
            };
            first.space_before = self.space(space);
            // Words to say belong with the direction that leads up to them, and a total with marks.
            if let (Block::Paragraph(ParagraphKind::Speech | ParagraphKind::Total, _), Some(last)) =
                (block, all.last_mut())
            {
                last.keep_with_next = true;
            }
            space_after = Some(after);
            all.extend(slices);
        }
        Ok(all)
    }

    fn block(self, block: &Block, width: f64) -> Result<Vec<Slice>> {
        Ok(match block {
            Block::Heading(level, text) => self.heading(*level, text, width)?,
            Block::Paragraph(kind, text) => self.paragraph(*kind, text, width)?,
            Block::List { numbered, items } => self.list(*numbered, items, width)?,
            Block::Table(table) => self.table(table, width)?,
            Block::Figure { drawings, caption } => self.figure(drawings, caption, width)?,
            Block::Aside(blocks) => self.aside(blocks, width)?,
            Block::Question { number, marks, blocks } => {
                self.question(*number, *marks, blocks, width)?
            }
            Block::Overleaf(heading, blocks) => {
                let all = [&[Block::Heading(2, heading.clone())], &blocks[..]].concat();
                let mut slices = self.slices(&all, width)?;
                slices.iter_mut().take(1).for_each(|first| first.answers = true);
                slices
            }
            Block::Slip(blocks) => {
                let mut slices = self.slices(blocks, width)?;
                slices.push(Slice { space_before: self.size, ..cutting_line(width).into() });
                keep_together(&mut slices);
                slices
            }
            Block::Answer(blocks) => self.slices(blocks, width)?,
            Block::Key(blocks) => {
                let mut slices = Self { air: 0.1, ..self }.slices(blocks, width)?;
                keep_together(&mut slices);
                slices
            }
            Block::Room(lines) => {
                let pitch = WRITING_LINE.max(1.7 * self.size);
                (0..*lines).map(|_| writing_line(width, pitch).into()).collect()
            }
            Block::PageBreak => vec![Slice { starts_page: true, ..Slice::default() }],
            Block::Answers | Block::Play | Block::Short(_) => Vec::new(),
        })
    }

    fn heading(self, level: u8, text: &[Inline], width: f64) -> Result<Vec<Slice>> {
        let scale = [2.15, 1.36, 1.08][usize::from(level.clamp(1, 3)) - 1];
        let scale = 1.0 + (scale - 1.0) * (LARGE_PRINT / self.size).min(1.0);
        let style = self.scaled(scale).body().bold().coloured(self.accent);
        let mut lines = self.lines(text, style, Align::Left, width)?;
        lines.iter_mut().for_each(|line| line.keep_with_next = true);
        if let Some(first) = lines.first_mut() {
            first.bookmark = Some(Bookmark { title: plain_text(text), nested: level > 2, y: 0.0 });
        }
        mean(&mut lines, Role::Heading(level));
        Ok(lines)
    }

    fn paragraph(self, kind: ParagraphKind, text: &[Inline], width: f64) -> Result<Vec<Slice>> {
        let sized = |scale: f64| self.scaled(scale).body();
        let mut lines = match kind {
            ParagraphKind::Body => {
                self.lines(text, self.running(self.body()), Align::Left, width)?
            }
            ParagraphKind::Lead => {
                self.lines(text, sized(1.17).coloured(Colour::SLATE), Align::Left, width)?
            }
            ParagraphKind::Note => self.lines(
                text,
                self.running(sized(0.87)).coloured(Colour::SLATE),
                Align::Left,
                width,
            )?,
            ParagraphKind::Working => self.lines(text, sized(1.12), Align::Centre, width)?,
            ParagraphKind::Total => self.lines(text, self.body(), Align::Right, width)?,
            ParagraphKind::Speech => {
                let indent = 1.1 * self.size;
                let mut lines =
                    self.lines(text, self.body().italic(), Align::Left, width - indent)?;
                self.rule_beside(&mut lines, indent);
                lines
            }
        };
        // A colon promises something, which should be on the same page.
        if let Some(last) = lines.last_mut().filter(|_| plain_text(text).ends_with(':')) {
            last.keep_with_next = true;
        }
        mean(&mut lines, Role::Paragraph);
        Ok(lines)
    }

    fn list(self, numbered: bool, items: &[Vec<Block>], width: f64) -> Result<Vec<Slice>> {
        let (mut all, mut space) = (Vec::new(), 0.0);
        for (item, number) in items.iter().zip(1_usize..) {
            let (marker, ems) =
                if numbered { (number.to_string(), 1.5) } else { ("•".into(), 1.1) };
            let indent = ems * self.size;
            let mut slices = self.hung(&marker, indent, self.slices(item, width - indent)?)?;
            slices.iter_mut().take(1).for_each(|first| first.space_before = self.space(space));
            // An item that ends in a table or a figure needs more air under it.
            space = if item.len() > 1 { 0.9 } else { 0.35 };
            all.extend(slices);
        }
        mean(&mut all, Role::List { numbered });
        Ok(all)
    }

    /// Indents an item, and hangs a number or bullet beside its first line.
    fn hung(self, marker: &str, indent: f64, mut slices: Vec<Slice>) -> Result<Vec<Slice>> {
        slices.iter_mut().for_each(|slice| slice.indent(indent));
        mean(&mut slices, Role::ItemBody);
        if let Some(first) = slices.first_mut() {
            let marker = self.fonts.line(marker, self.body().bold().coloured(self.accent))?;
            let baseline = first_baseline(&first.frame).unwrap_or(ASCENT * self.size);
            // The marker goes in first, so that it is read first.
            let mut marked = Frame::new(first.frame.size);
            marked.with(Role::Marker, |frame| frame.text((0.0, baseline), &marker));
            marked.items.append(&mut first.frame.items);
            first.frame = marked;
        }
        mean(&mut slices, Role::ListItem);
        Ok(slices)
    }

    /// The marks stand in a column of their own, level with the question's last line.
    fn question(
        self,
        number: usize,
        marks: u8,
        blocks: &[Block],
        width: f64,
    ) -> Result<Vec<Slice>> {
        let indent = 1.7 * self.size;
        let (width, gutter) = (width - indent, if marks > 0 { indent } else { 0.0 });
        let mut slices = self.slices(blocks, width - gutter)?;
        if let Some(last) = slices.last_mut().filter(|_| marks > 0) {
            let marks = self.language.say("worksheet-marks").with("marks", u32::from(marks));
            let marks = self.fonts.line(&marks.text(), self.body().coloured(Colour::SLATE))?;
            let baseline =
                first_baseline(&last.frame).unwrap_or(last.frame.size.height - 0.3 * self.size);
            last.frame.size.width = width;
            last.frame
                .with(Role::Paragraph, |frame| frame.text((width - marks.width, baseline), &marks));
        }
        let mut slices = self.hung(&number.to_string(), indent, slices)?;
        slices.iter_mut().for_each(|slice| slice.asks = true);
        keep_together(&mut slices);
        Ok(slices)
    }

    fn rule_beside(self, slices: &mut [Slice], indent: f64) {
        for slice in slices {
            slice.indent(indent);
            let ends = [-slice.space_before, slice.frame.size.height];
            slice.frame.rule((1.0, ends[0]), (1.0, ends[1]), Stroke::new(self.accent, 1.5));
        }
    }

    fn aside(self, blocks: &[Block], width: f64) -> Result<Vec<Slice>> {
        let (across, down) = (self.size.min(LARGE_PRINT), 0.55 * self.size);
        let mut slices = self.slices(blocks, width - 2.0 * across)?;
        let contents = stack(slices.clone(), width - 2.0 * across);
        if contents.size.height > TALLEST_BOX {
            slices.iter_mut().take(1).for_each(|first| first.space_before = 0.0);
            self.rule_beside(&mut slices, across);
            return Ok(slices);
        }
        let mut frame = Frame::new((width, contents.size.height + 2.0 * down));
        let border = rounded_rectangle(frame.bounds().inset(-0.4), 0.5 * self.size);
        frame.stroke(border, Stroke::new(self.accent, 0.8));
        frame.place((across, down), contents);
        Ok(vec![frame.into()])
    }

    /// Drawings run in centred rows, which may break across pages.
    fn figure(self, drawings: &[Drawing], caption: &[Inline], width: f64) -> Result<Vec<Slice>> {
        let mut rows: Vec<Frame> = Vec::new();
        for drawing in drawings {
            let art = drawing.described().scaled((width / drawing.frame.size.width).min(1.0));
            let fits = |row: &Frame| row.size.width + FIGURE_GAP + art.size.width <= width + HAIR;
            if !rows.last().is_some_and(fits) {
                rows.push(Frame::new((-FIGURE_GAP, 0.0)));
            }
            let Some(row) = rows.last_mut() else { continue };
            let left = row.size.width + FIGURE_GAP;
            row.size = (left + art.size.width, row.size.height.max(art.size.height)).into();
            row.place((left, 0.0), art);
        }
        let centred = |row: Frame| {
            let mut slice = Slice { space_before: FIGURE_GAP, ..row.into() };
            slice.indent((width - slice.frame.size.width) / 2.0);
            slice
        };
        let mut slices: Vec<Slice> = rows.into_iter().map(centred).collect();
        let style = self.scaled(0.87).body().coloured(Colour::SLATE);
        let mut caption = self.lines(caption, style, Align::Centre, width)?;
        keep_together(&mut caption);
        mean(&mut caption, Role::Paragraph);
        if let (Some(last), Some(first)) = (slices.last_mut(), caption.first_mut()) {
            last.keep_with_next = true;
            first.space_before = self.space(0.5);
        }
        slices.extend(caption);
        Ok(slices)
    }
}

impl Slice {
    pub(super) fn indent(&mut self, indent: f64) {
        let moved = |frame: Frame| {
            let mut outer = Frame::new((frame.size.width + indent, frame.size.height));
            outer.place((indent, 0.0), frame);
            outer
        };
        self.frame = moved(std::mem::take(&mut self.frame));
        self.header = self.header.take().map(|header| moved(Frame::clone(&header)).into());
    }
}

/// Space before and after a block, in ems. Between two blocks the larger stands.
fn spacing(block: &Block) -> (f64, f64) {
    match block {
        Block::Heading(1, _) => (0.0, 0.0),
        Block::Heading(2, _) | Block::Overleaf(..) => (1.5, 0.35),
        Block::Heading(..) => (1.0, 0.2),
        Block::Paragraph(ParagraphKind::Lead, _) => (0.6, 1.0),
        Block::Table(_) | Block::Figure { .. } | Block::Aside(_) => (0.8, 0.9),
        Block::Question { .. } => (0.8, 0.8),
        Block::Slip(_) => (1.4, 1.4),
        Block::Room(_) => (0.0, 0.6),
        _ => (0.55, 0.55),
    }
}

/// The baseline of a slice that is a line of text, however far it has been indented.
fn first_baseline(frame: &Frame) -> Option<f64> {
    match frame.items.iter().find(|item| !matches!(item, Item::Begin(_)))? {
        Item::Text(text) => Some(text.at.y),
        Item::Group(transform, inner) if transform.translation().y == 0.0 => first_baseline(inner),
        _ => None,
    }
}

fn writing_line(width: f64, pitch: f64) -> Frame {
    let mut frame = Frame::new((width, pitch));
    frame.rule((0.0, pitch - 1.0), (width, pitch - 1.0), Stroke::new(Colour::GREY, 0.4));
    frame
}

fn cutting_line(width: f64) -> Frame {
    let mut frame = Frame::new((width, 1.0));
    frame.rule((0.0, 0.5), (width, 0.5), Stroke::new(Colour::SLATE, 0.6).dashed(&[5.0, 3.5]));
    frame
}

/// The width of each of `count` drawings that fill a row.
pub fn share(width: f64, count: usize) -> f64 {
    (width + FIGURE_GAP) / count as f64 - FIGURE_GAP
}
