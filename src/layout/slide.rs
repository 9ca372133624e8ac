//! Pages that are seen from across a room: slides, and the poster. Each is one document, whose
//! figure takes all the room that its words leave.

use super::flow::Setting;
use crate::prelude::*;
use crate::text::document::{Block, Document, Drawing, plain_text};

/// Sixteen by nine, at the size that presentation programs use.
pub const SLIDE: Size = Size::new(960.0, 540.0);
const MARGINS: Size = Size::new(40.0, 22.0);
/// What is left for a figure under a heading of one line.
pub const FIGURE: Size = Size::new(880.0, 436.0);
pub const FIGURE_OVER_A_LINE: Size = Size::new(880.0, 370.0);
const HEADING: f64 = 32.0;
const TEXT: f64 = 38.0;
const GAP: f64 = 10.0;
/// Words shrink until they leave a figure this share of the height.
const FIGURE_SHARE: f64 = 0.5;

/// A page as it is drawn, and where each piece of it went, for a file that can be edited.
#[derive(Default)]
pub struct Canvas {
    pub frame: Frame,
    pub pieces: Vec<(Rect, Piece)>,
}

pub enum Piece {
    Ground(Colour),
    /// Blocks, and the size of their body text.
    Words(Vec<Block>, f64),
    /// A title and the lines under it, centred, at the title's size.
    Banner(Vec<Block>, f64, Colour),
    /// Turned clockwise about its middle by so many radians.
    Picture(Drawing, f64),
}

impl Canvas {
    fn new(size: Size) -> Self {
        Self { frame: Frame::new(size), pieces: Vec::new() }
    }

    fn write(&mut self, at: Point, text: Frame, blocks: &[Block], size: f64) {
        self.pieces
            .push((Rect::from_origin_size(at, text.size), Piece::Words(blocks.into(), size)));
        self.frame.place(at, text);
    }

    fn draw(&mut self, drawing: &Drawing, centre: Point, scale: f64, turn: f64) {
        let size = drawing.frame.size;
        let place = Affine::translate(centre.to_vec2()).pre_rotate(turn).pre_scale(scale);
        self.frame.place_with(place.pre_translate(-size.to_vec2() / 2.0), drawing.described());
        self.pieces.push((
            Rect::from_center_size(centre, size * scale),
            Piece::Picture(drawing.clone(), turn),
        ));
    }

    fn paint(&mut self, area: Rect, radius: f64, colour: Colour) {
        self.frame.fill(rounded_rectangle(area, radius), colour);
        self.pieces.push((area, Piece::Ground(colour)));
    }
}

pub fn slide(document: &Document, options: &Options) -> Result<Canvas> {
    let mut canvas = Canvas::new(SLIDE);
    if let [Block::Heading(1, _), ..] = &document.blocks[..] {
        return title_slide(canvas, &document.blocks, options);
    }
    let accent = options.dress().palette.accent;
    canvas.paint(Rect::new(0.0, 0.0, 12.0, SLIDE.height), 0.0, accent);
    let area = SLIDE.to_rect().inflate(-MARGINS.width, -MARGINS.height);
    let (heading, body) = document.blocks.split_at(document.blocks.len().min(1));
    // It gives a little to stay on one line, and so leave the figure its room.
    let set = |size| Ok((Setting::new(options, size).frame(heading, area.width())?, size));
    let fits = |(line, size): &(Frame, f64)| line.size.height < 2.5 * size || *size < 0.8 * HEADING;
    let (line, size) = shrunk(HEADING, fits, set)?;
    let below = Rect { y0: area.y0 + line.size.height, ..area };
    canvas.write(area.origin(), line, heading, size);
    let top = if matches!(body, [Block::Figure { .. }, ..]) { 0.0 } else { 1.6 * GAP };
    fill(&mut canvas, body, Rect { y0: below.y0 + top, ..below }, Setting::new(options, TEXT))?;
    Ok(canvas)
}

/// The first two blocks make its banner.
pub fn poster(document: &Document, options: &Options) -> Result<Frame> {
    let paper = options.paper.upright();
    let (mut canvas, unit) = (Canvas::new(paper), paper.width / 30.0);
    let area = paper.to_rect().inset(-(1.4 * unit).max(options.margin.points()));
    let top = Rect { y1: area.y0 + 0.17 * area.height(), ..area };
    let (heading, rest) = document.blocks.split_at(document.blocks.len().min(2));
    let ink = ground(&mut canvas, top, 0.6 * unit, options);
    banner(&mut canvas, heading, top.inset(-0.6 * unit), 2.9 * unit, ink, options)?;
    fill(&mut canvas, rest, Rect { y0: top.y1 + 0.6 * unit, ..area }, Setting::new(options, unit))?;
    Ok(canvas.frame)
}

/// About what a poster leaves for its figure.
pub fn poster_figure(options: &Options) -> Size {
    let paper = options.paper.upright();
    Size::new(0.9 * paper.width, 0.6 * paper.height)
}

/// The words at the left, and the figure as a hand of cards at the right.
fn title_slide(mut canvas: Canvas, blocks: &[Block], options: &Options) -> Result<Canvas> {
    let ink = ground(&mut canvas, SLIDE.to_rect(), 0.0, options);
    let (words, cards, _) = split(blocks);
    let width = if cards.is_empty() { 860.0 } else { 460.0 };
    banner(&mut canvas, words, Rect::new(50.0, 50.0, 50.0 + width, 490.0), 76.0, ink, options)?;
    for (index, card) in cards.iter().enumerate() {
        let place = index as f64 - (cards.len() - 1) as f64 / 2.0;
        let size = card.frame.size;
        let centre = Point::new(730.0 + 42.0 * place, 270.0 + 30.0 * place);
        canvas.draw(card, centre, (255.0 / size.width).min(290.0 / size.height), 0.16 * place);
    }
    Ok(canvas)
}

/// Darkens an area, unless there is only black ink to spend on it. Returns the colour to write in.
fn ground(canvas: &mut Canvas, area: Rect, radius: f64, options: &Options) -> Colour {
    if options.ink == Ink::Black {
        return Colour::BLACK;
    }
    canvas.paint(area, radius, options.dress().palette.accent);
    Colour::WHITE
}

/// A title and the lines under it, centred in an area, at `size` or whatever less will fit.
fn banner(
    canvas: &mut Canvas,
    blocks: &[Block],
    area: Rect,
    size: f64,
    colour: Colour,
    options: &Options,
) -> Result<()> {
    let set = |size: f64| {
        let mut words = Frame::new((area.width(), 0.0));
        for block in blocks {
            let (text, style, role) = match block {
                Block::Heading(level, text) => {
                    (text, Style::new(size).bold(), Role::Heading(*level))
                }
                Block::Paragraph(_, text) => (text, Style::new(0.42 * size), Role::Paragraph),
                _ => continue,
            };
            words.size.height += if words.items.is_empty() { 0.0 } else { 0.25 * size };
            let lines =
                options.fonts.wrap(&plain_text(text), style.coloured(colour), area.width())?;
            let first = (area.width() / 2.0, words.size.height + 0.9 * style.size);
            words.with(role, |words| words.centred_lines(first, 1.15 * style.size, &lines));
            words.size.height += 1.15 * style.size * lines.len() as f64;
        }
        Ok((words, size))
    };
    let (words, size) = shrunk(size, |it: &(Frame, f64)| it.0.size.height <= area.height(), set)?;
    canvas.pieces.push((area, Piece::Banner(blocks.into(), size, colour)));
    canvas.frame.place((area.x0, area.center().y - words.size.height / 2.0), words);
    Ok(())
}

/// The blocks before the figure, its drawings, and the blocks after it.
fn split(blocks: &[Block]) -> (&[Block], &[Drawing], &[Block]) {
    let mut figures = blocks.iter().enumerate().filter_map(|(index, block)| match block {
        Block::Figure { drawings, .. } => {
            Some((&blocks[..index], &drawings[..], &blocks[index + 1..]))
        }
        _ => None,
    });
    figures.next().unwrap_or((blocks, &[], &[]))
}

/// Words start at the top, so that they stay where they are as each step is added to them.
fn fill(canvas: &mut Canvas, blocks: &[Block], area: Rect, setting: Setting) -> Result<()> {
    let (above, drawings, below) = split(blocks);
    let room = area.height() * if drawings.is_empty() { 1.0 } else { 1.0 - FIGURE_SHARE };
    let set = |size| {
        let setting = setting.at(size);
        Ok(([setting.frame(above, area.width())?, setting.frame(below, area.width())?], size))
    };
    let fits =
        |([above, below], _): &([Frame; 2], f64)| above.size.height + below.size.height <= room;
    let ([upper, lower], size) = shrunk(setting.sizes()[0], fits, set)?;
    let (top, bottom) = (area.y0 + upper.size.height, area.y1 - lower.size.height);
    canvas.write(area.origin(), upper, above, size);
    arrange(canvas, drawings, Rect::new(area.x0, top + GAP, area.x1, bottom - GAP / 2.0));
    canvas.write(Point::new(area.x0, bottom), lower, below, size);
    Ok(())
}

/// Sets something at `size`, or at the largest size below that at which it fits.
fn shrunk<T>(size: f64, fits: impl Fn(&T) -> bool, set: impl Fn(f64) -> Result<T>) -> Result<T> {
    let made = set(size)?;
    if fits(&made) || size < 2.0 { Ok(made) } else { shrunk(0.88 * size, fits, set) }
}

/// Drawings of one size, in the centred rows that let them be largest.
fn arrange(canvas: &mut Canvas, drawings: &[Drawing], area: Rect) {
    let Some(size) = drawings.first().map(|drawing| drawing.frame.size) else { return };
    let scale_in = |columns: usize| {
        let each = |length: f64, count: usize| (length + GAP) / count as f64 - GAP;
        let rows = drawings.len().div_ceil(columns);
        (each(area.width(), columns) / size.width).min(each(area.height(), rows) / size.height)
    };
    let most = (1..=drawings.len()).rev().max_by(|&a, &b| scale_in(a).total_cmp(&scale_in(b)));
    let columns = most.unwrap_or(1);
    let scale = scale_in(columns).max(f64::EPSILON);
    let pitch = size * scale + Size::new(GAP, GAP);
    let top =
        area.center().y - (drawings.len().div_ceil(columns) as f64 * pitch.height - GAP) / 2.0;
    for (row, drawings) in drawings.chunks(columns).enumerate() {
        let left = area.center().x - (drawings.len() as f64 * pitch.width - GAP) / 2.0;
        for (column, drawing) in drawings.iter().enumerate() {
            let at =
                Point::new(left + column as f64 * pitch.width, top + row as f64 * pitch.height);
            canvas.draw(drawing, at + size.to_vec2() * scale / 2.0, scale, 0.0);
        }
    }
}
