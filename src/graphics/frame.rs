//! The display list: everything positioned, nothing left for an exporter to decide.

use std::sync::Arc;

use crate::graphics::colour::Colour;
use crate::graphics::font::{Line, Run, Span};
use crate::graphics::geom::{Affine, BezPath, Point, Rect, Size, polyline};
use crate::graphics::meaning::{Meaning, Role};
use crate::graphics::picture::Picture;

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub size: Size,
    pub items: Vec<Item>,
    /// Whether, as a stamp, it hides what is drawn beyond its size.
    pub clips: bool,
}

#[derive(Clone, Debug)]
pub enum Item {
    Text(Text),
    Shape(Box<Shape>),
    /// A picture stretched over a box, which layout gives the picture's own proportions.
    Picture(Rect, Print),
    Group(Affine, Arc<Frame>),
    /// Artwork that recurs, which formats store once.
    Stamp(Affine, Arc<Frame>),
    /// What the items mean, from here to the matching `End`. A stamp's own meanings do not count.
    Begin(Meaning),
    End,
}

#[derive(Clone, Debug)]
pub struct Print {
    pub picture: Picture,
    /// What it stands on, for a format that has no transparency.
    pub ground: Colour,
}

#[derive(Clone, Debug)]
pub struct Text {
    /// The left end of the baseline.
    pub at: Point,
    pub size: f64,
    pub colour: Colour,
    pub run: Arc<Run>,
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub path: BezPath,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

/// A line with round joins and flat ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// Lengths on and off in turn; empty for a solid line.
    pub dashes: &'static [f64],
}

impl Stroke {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: &[] }
    }

    pub const fn dashed(self, dashes: &'static [f64]) -> Self {
        Self { dashes, ..self }
    }
}

/// What an exporter paints: the items that are left once groups are opened.
pub enum Paintable<'a> {
    Text(&'a Text),
    Shape(&'a Shape),
    Picture(Rect, &'a Print),
    Stamp(&'a Arc<Frame>),
}

pub enum Step<'a> {
    Paintable(Paintable<'a>),
    Begin(&'a Meaning),
    End,
}

impl Frame {
    pub fn new(size: impl Into<Size>) -> Self {
        Self { size: size.into(), ..Self::default() }
    }

    pub fn bounds(&self) -> Rect {
        self.size.to_rect()
    }

    pub fn shape(&mut self, path: BezPath, fill: Option<Colour>, stroke: Option<Stroke>) {
        if !path.is_empty() {
            self.items.push(Item::Shape(Box::new(Shape { path, fill, stroke })));
        }
    }

    pub fn fill(&mut self, path: BezPath, colour: Colour) {
        self.shape(path, Some(colour), None);
    }

    pub fn stroke(&mut self, path: BezPath, stroke: Stroke) {
        self.shape(path, None, Some(stroke));
    }

    pub fn rule(&mut self, from: impl Into<Point>, to: impl Into<Point>, stroke: Stroke) {
        self.stroke(polyline([from.into(), to.into()]), stroke);
    }

    /// Writes a line with the left end of its baseline at `at`.
    pub fn text(&mut self, at: impl Into<Point>, line: &Line) {
        self.scaled_text(at.into(), line, 1.0, None);
    }

    /// Writes a line with the middle of its baseline at `at`.
    pub fn centred_text(&mut self, at: impl Into<Point>, line: &Line) {
        self.text(at.into() - (line.width / 2.0, 0.0), line);
    }

    /// The same for the first of some lines, with the rest under it.
    pub fn centred_lines(&mut self, at: impl Into<Point>, leading: f64, lines: &[Line]) {
        let at = at.into();
        for (line, row) in lines.iter().zip(0_u32..) {
            self.centred_text(at + (0.0, leading * f64::from(row)), line);
        }
    }

    /// Writes a line that was shaped once for use at any size and in any colour.
    pub fn scaled_text(&mut self, at: Point, line: &Line, scale: f64, colour: Option<Colour>) {
        self.spans(at, &line.spans, scale, colour);
    }

    /// The same for part of a line.
    pub fn spans(&mut self, at: Point, spans: &[Span], scale: f64, colour: Option<Colour>) {
        self.items.extend(spans.iter().map(|span| {
            Item::Text(Text {
                at: at + (span.x * scale, -span.style.rise * scale),
                size: span.style.size * scale,
                colour: colour.unwrap_or(span.style.colour),
                run: span.run.clone(),
            })
        }));
    }

    /// Writes a symbol with the middle of its ink at `centre`.
    pub fn symbol(&mut self, centre: Point, line: &Line, scale: f64, colour: Option<Colour>) {
        self.scaled_text(centre - line.ink().center().to_vec2() * scale, line, scale, colour);
    }

    pub fn picture(&mut self, place: Rect, picture: Picture, ground: Colour) {
        self.items.push(Item::Picture(place, Print { picture, ground }));
    }

    /// Puts another frame's upper left corner at `at`.
    pub fn place(&mut self, at: impl Into<Point>, frame: impl Into<Arc<Frame>>) {
        self.place_with(Affine::translate(at.into().to_vec2()), frame);
    }

    pub fn place_with(&mut self, transform: Affine, frame: impl Into<Arc<Frame>>) {
        self.items.push(Item::Group(transform, frame.into()));
    }

    /// Puts a stamp's centre at `centre`.
    pub fn stamp(&mut self, centre: Point, stamp: &Arc<Frame>) {
        if !stamp.items.is_empty() {
            let corner = centre - stamp.bounds().center();
            self.items.push(Item::Stamp(Affine::translate(corner), stamp.clone()));
        }
    }

    /// Gives bounds to what was drawn about the origin.
    pub fn centred_in(self, size: Size) -> Self {
        let mut frame = Self::new(size);
        frame.place(frame.bounds().center(), self);
        frame
    }

    pub fn scaled(self, scale: f64) -> Self {
        let mut frame = Self::new(self.size * scale);
        frame.place_with(Affine::scale(scale), self);
        frame
    }

    /// Visits every leaf in painting order, with the transform that puts it in place.
    pub fn walk<'a>(&'a self, transform: Affine, visit: &mut impl FnMut(Paintable<'a>, Affine)) {
        self.read(transform, &mut |step, transform| {
            if let Step::Paintable(leaf) = step {
                visit(leaf, transform);
            }
        });
    }

    /// The same, with what the leaves mean.
    pub fn read<'a>(&'a self, transform: Affine, visit: &mut impl FnMut(Step<'a>, Affine)) {
        for item in &self.items {
            match item {
                Item::Text(text) => visit(Step::Paintable(Paintable::Text(text)), transform),
                Item::Shape(shape) => visit(Step::Paintable(Paintable::Shape(shape)), transform),
                Item::Picture(rect, print) => {
                    visit(Step::Paintable(Paintable::Picture(*rect, print)), transform)
                }
                Item::Stamp(inner, frame) => {
                    visit(Step::Paintable(Paintable::Stamp(frame)), transform * *inner)
                }
                Item::Group(inner, frame) => frame.read(transform * *inner, visit),
                Item::Begin(meaning) => visit(Step::Begin(meaning), transform),
                Item::End => visit(Step::End, transform),
            }
        }
    }
}

/// What is drawn can be given a meaning.
impl Frame {
    /// Gives one meaning to all that has been drawn so far.
    pub fn mean(&mut self, meaning: impl Into<Meaning>) {
        self.items.insert(0, Item::Begin(meaning.into()));
        self.items.push(Item::End);
    }

    pub fn meaning(mut self, meaning: impl Into<Meaning>) -> Self {
        self.mean(meaning);
        self
    }

    /// Gives one meaning to all that `draw` adds.
    pub fn with<T>(&mut self, meaning: impl Into<Meaning>, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.items.push(Item::Begin(meaning.into()));
        let drawn = draw(self);
        self.items.push(Item::End);
        drawn
    }

    /// Puts down something that is on many pages, to be read only on the first.
    pub fn repeat(&mut self, corner: Point, art: &Arc<Frame>, is_first: bool) {
        match is_first {
            true => self.place(corner, art.clone()),
            false => self.stamp(corner + art.bounds().center().to_vec2(), art),
        }
    }

    /// The whole as a figure, or as decoration if there is nothing to say of it.
    pub fn described(self, description: &str) -> Self {
        let figure = Role::Figure(self.bounds()).read_as(description);
        self.meaning(if description.is_empty() { Role::Decoration.into() } else { figure })
    }
}
