//! The border of a card, with the title and the question let into it.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::font::{Fonts, Line, Style};
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{BezPath, CURVE_TOLERANCE, CardSize, MM, Point, Rect, Size, circle};
use crate::guess::scheme::suits;
use crate::layout::SMALLEST_TYPE;
use crate::options::Options;

const MOST_TITLE_LINES: usize = 3;
/// The height of a suit as a share of its notch, and that of a large notch as a share of the card.
const SUIT_HEIGHT: f64 = 0.82;
const LARGE_NOTCH: f64 = 0.16;

/// The words round a card's edge, shaped at a size of one point.
#[derive(Clone)]
pub struct Wording {
    fonts: Fonts,
    colour: Colour,
    title: Option<(String, Line)>,
    /// Longest first: the first that fits is used.
    captions: Vec<Line>,
    /// Whether the caption only keeps room for a tag that differs from card to card.
    tagged: bool,
    /// One for each corner, clockwise from the upper left, if the cards carry marks.
    suits: Vec<Line>,
    /// Whether those marks must be read from as far away as the entries.
    pub has_large_suits: bool,
}

/// A border at one size.
#[derive(Clone)]
pub struct Border {
    pub size: Size,
    /// What is left for the entries.
    pub area: Rect,
    art: Arc<Frame>,
    /// The middle of the caption's baseline, and its size.
    caption: Option<(Point, f64)>,
    /// For each corner, its suit and what stands there on a card without that suit.
    corners: Vec<[Arc<Frame>; 2]>,
}

impl Wording {
    pub fn new(
        options: &Options,
        captions: &[String],
        colour: Colour,
        marked: bool,
    ) -> Result<Self> {
        let fonts = options.fonts.clone();
        let style = Style::new(1.0).coloured(colour);
        let title = options.title.as_ref().map(|title| {
            let line = fonts.line(title, style.bold().on_card());
            Ok((title.clone(), line.map_err(|error| error.within("the title"))?))
        });
        let captions = captions.iter().map(|caption| fonts.line(caption, style.italic().on_card()));
        let suits = (0..4).filter(|_| marked).map(|bit| {
            let red = bit % 2 == 1;
            fonts.line(
                &suits(1 << bit),
                style.coloured(if red { options.ink.of(Colour::RED) } else { Colour::BLACK }),
            )
        });
        Ok(Self {
            title: title.transpose()?,
            captions: captions.collect::<Result<_>>()?,
            suits: suits.collect::<Result<_>>()?,
            tagged: false,
            has_large_suits: false,
            colour,
            fonts,
        })
    }

    /// Swaps the question for room to write any one of these tags, which it returns shaped.
    pub fn make_room_for(&mut self, tags: &[String]) -> Result<Vec<Line>> {
        let style = Style::new(1.0).coloured(self.colour).bold().on_card();
        let tags: Vec<Line> =
            tags.iter().map(|tag| self.fonts.line(tag, style)).collect::<Result<_>>()?;
        self.captions =
            tags.iter().max_by(|a, b| a.width.total_cmp(&b.width)).cloned().into_iter().collect();
        self.tagged = true;
        Ok(tags)
    }

    /// The height of a large suit on a card of this size, if it has any.
    pub fn large_suit(&self, size: Size) -> Option<f64> {
        let is_large = self.has_large_suits && !self.suits.is_empty();
        is_large.then(|| SUIT_HEIGHT * LARGE_NOTCH * size.min_side())
    }

    /// `None` if the title cannot be made to fit.
    pub fn border(&self, size: Size, with_caption: bool) -> Option<Border> {
        // Every measure grows with the card, but more slowly.
        let relative = size.min_side() / CardSize::BRIDGE.size().width;
        let unit = if relative < 1.0 { relative.max(0.4) } else { relative.powf(0.6).min(1.7) };
        // From bridge size up, this keeps everything within a print shop's safe area.
        let safe = size.to_rect().inset(-3.6 * MM * unit);
        let notch = if self.suits.is_empty() { 2.0 * MM } else { 4.3 * MM } * unit;
        let notch = self.large_suit(size).map_or(notch, |suit| notch.max(suit / SUIT_HEIGHT));
        let room = safe.width() - 2.0 * notch - 7.0 * MM * unit;

        // A long caption gives way a little, so that some of the border shows each side of it.
        let fitted = |line: &Line, wanted: f64| {
            wanted.min(0.85 * room / line.width).max(SMALLEST_TYPE).min(room / line.width)
        };
        let captions = self.captions.iter().filter(|_| with_caption);
        let mut captions = captions.map(|line| (line, fitted(line, 8.0 * unit)));
        let caption = captions.find(|&(_, size)| size >= SMALLEST_TYPE);
        let (title, title_size) = self.title_lines(10.0 * unit, room)?;

        let caption_size = caption.map_or(0.0, |(_, size)| size);
        let lift = if self.suits.is_empty() { 0.0 } else { 0.3 * notch };
        let (above, below) = ((0.6 * title_size).max(lift), (0.5 * caption_size).max(lift));
        let outline = Rect::new(safe.x0 + lift, safe.y0 + above, safe.x1 - lift, safe.y1 - below);
        let title_depth = title_size * (1.2 * title.len() as f64 - 0.75).max(0.0);
        let padding = 2.0 * MM * unit.powf(1.3);
        let area = Rect::new(
            outline.x0 + padding,
            outline.y0 + (padding + title_depth).max(0.7 * notch),
            outline.x1 - padding,
            outline.y1 - (padding + 0.3 * caption_size).max(0.7 * notch),
        );
        if area.width() <= 0.0 || area.height() <= 0.0 {
            return None;
        }

        let mut art = Frame::new(size);
        let opening = |width: f64| if width > 0.0 { width + 3.6 * MM * unit } else { 0.0 };
        let title_width = title.iter().map(|line| line.width * title_size).fold(0.0, f64::max);
        let caption_width = caption.map_or(0.0, |(line, size)| line.width * size);
        let path = notched(outline, notch, opening(title_width), opening(caption_width));
        art.stroke(path, Stroke::new(self.colour, 0.8 * unit.max(0.7)));
        let mut write = |line: &Line, size: f64, middle: f64| {
            let at = Point::new(safe.center().x - line.width * size / 2.0, middle + 0.27 * size);
            art.scaled_text(at, line, size, None);
        };
        for (line, row) in title.iter().zip(0_u8..) {
            write(line, title_size, outline.y0 + 1.2 * title_size * f64::from(row));
        }
        if let Some((line, size)) = caption.filter(|_| !self.tagged) {
            write(line, size, outline.y1);
        }
        let corners = self.corners(&mut art, outline, notch, unit);
        let caption =
            caption.map(|(_, size)| (Point::new(safe.center().x, outline.y1 + 0.27 * size), size));
        Some(Border { size, area, art: Arc::new(art), caption, corners })
    }

    /// The title's lines, still at a size of one point, and the size to draw them at.
    fn title_lines(&self, wanted: f64, room: f64) -> Option<(Vec<Line>, f64)> {
        let Some((text, line)) = &self.title else { return Some((Vec::new(), 0.0)) };
        let size = wanted.max(SMALLEST_TYPE).min(room / line.width);
        if size >= SMALLEST_TYPE.max(0.75 * wanted) {
            return Some((vec![line.clone()], size));
        }
        let style = Style::new(1.0).coloured(self.colour).bold().on_card();
        [SMALLEST_TYPE.max(0.8 * wanted), SMALLEST_TYPE].into_iter().find_map(|size| {
            let lines = self.fonts.wrap(text, style, room / size).ok()?;
            let fits = lines.len() <= MOST_TITLE_LINES
                && lines.iter().all(|line| line.width * size <= room);
            fits.then_some((lines, size))
        })
    }

    /// A dot in each notch, or on marked cards the choice of a dot or a suit.
    fn corners(
        &self,
        art: &mut Frame,
        outline: Rect,
        notch: f64,
        unit: f64,
    ) -> Vec<[Arc<Frame>; 2]> {
        let inner = outline.inset(-0.12 * notch);
        let centres = [
            (inner.x0, inner.y0),
            (inner.x1, inner.y0),
            (inner.x1, inner.y1),
            (inner.x0, inner.y1),
        ];
        let mut corners = Vec::new();
        for (index, centre) in centres.map(Point::from).into_iter().enumerate() {
            let dot = circle(centre, 0.42 * MM * unit);
            let Some(suit) = self.suits.get(index) else {
                art.fill(dot, self.colour);
                continue;
            };
            let [mut with, mut without] = [(); 2].map(|()| Frame::new(art.size));
            let scale = SUIT_HEIGHT * notch / suit.ink().height();
            with.symbol(centre, suit, scale, None);
            without.fill(dot, self.colour);
            corners.push([Arc::new(without), Arc::new(with)]);
        }
        corners
    }
}

impl Border {
    /// A card with nothing on it yet but the border and these marks.
    pub fn frame(&self, marks: u32) -> Frame {
        let mut frame = Frame::new(self.size);
        frame.stamp(frame.bounds().center(), &self.art);
        for (bit, corner) in self.corners.iter().enumerate() {
            frame.place(Point::ZERO, corner[(marks >> bit & 1) as usize].clone());
        }
        frame
    }

    pub fn write_tag(&self, frame: &mut Frame, tag: &Line) {
        if let Some((middle, size)) = self.caption {
            frame.scaled_text(middle - (tag.width * size / 2.0, 0.0), tag, size, None);
        }
    }
}

/// A rectangle with its corners scooped out, and an opening in the middle of its top and bottom.
fn notched(rect: Rect, radius: f64, top_opening: f64, bottom_opening: f64) -> BezPath {
    let middle = rect.center().x;
    let scoop = |path: &mut BezPath, corner: (f64, f64), quarter: f64| {
        let arc = kurbo::Arc::new(corner, (radius, radius), quarter * FRAC_PI_2, -FRAC_PI_2, 0.0);
        path.line_to(Point::from(corner) + kurbo::Vec2::from_angle(quarter * FRAC_PI_2) * radius);
        path.extend(arc.append_iter(CURVE_TOLERANCE));
    };
    // Clockwise from the bottom, so that a top with no opening has no seam either.
    let mut path = BezPath::new();
    path.move_to((middle - bottom_opening / 2.0, rect.y1));
    scoop(&mut path, (rect.x0, rect.y1), 0.0);
    scoop(&mut path, (rect.x0, rect.y0), 1.0);
    if top_opening > 0.0 {
        path.line_to((middle - top_opening / 2.0, rect.y0));
        path.move_to((middle + top_opening / 2.0, rect.y0));
    }
    scoop(&mut path, (rect.x1, rect.y0), 2.0);
    scoop(&mut path, (rect.x1, rect.y1), 3.0);
    path.line_to((middle + bottom_opening / 2.0, rect.y1));
    path
}
