//! The border of a card, with its title and its question.

use std::sync::Arc;

use super::SMALLEST_TYPE;
use crate::graphics::meaning::Meaning;
use crate::look::{Dress, Lettering, Needs, Room};
use crate::prelude::*;

const MOST_TITLE_LINES: usize = 3;
/// The height of a large suit, as a share of the card's shorter side.
const LARGE_SUIT: f64 = 0.13;

/// The words round a card's edge, shaped at a size of one point.
#[derive(Clone)]
pub struct Wording {
    fonts: Fonts,
    dress: Dress,
    bleed: f64,
    has_hues: bool,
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

/// A border at one size, measured but not yet painted.
pub struct Measures {
    needs: Needs,
    room: Room,
    title: Vec<Line>,
    caption: Option<Line>,
}

pub struct Border {
    size: Size,
    art: Arc<Frame>,
    /// Its title and its question, which head the card for a listener.
    heading: Option<Meaning>,
    /// The middle of the caption's baseline, and its size.
    caption: Option<(Point, f64)>,
    /// For each corner, what stands there on a card without its suit, and the suit.
    corners: Vec<[Arc<Frame>; 2]>,
}

impl Wording {
    pub fn new(
        options: &Options,
        questions: &[String],
        has_hues: bool,
        marks: &str,
    ) -> Result<Self> {
        let (fonts, dress, bleed) =
            (options.fonts.clone(), options.dress(), options.bleed.points());
        let (title, captions, tagged, suits, has_large_suits) = Default::default();
        let mut wording =
            Self { fonts, dress, bleed, has_hues, title, captions, tagged, suits, has_large_suits };
        if let Some(title) = &options.title {
            let line = wording.fonts.line(title, wording.style([title]));
            wording.title = Some((
                title.clone(),
                line.map_err(|error| error.within(Field::TITLE).about(Field::TITLE))?,
            ));
        }
        for caption in questions {
            wording.captions.push(wording.fonts.line(caption, wording.style([caption]).italic())?);
        }
        for suit in marks.split_inclusive(|_| true) {
            let style = Style::new(1.0).coloured(dress.palette.of_suit(suit));
            wording.suits.push(wording.fonts.line(suit, style)?);
        }
        Ok(wording)
    }

    fn style<'a>(&self, texts: impl IntoIterator<Item = &'a String>) -> Style {
        let style = self.dress.style(texts.into_iter().map(String::as_str)).bold();
        let is_small_print = self.has_hues && style.typeface == Typeface::Text;
        // Coloured words would muddle the question "which colour?".
        match self.has_hues {
            true if is_small_print && self.dress.palette.paper == Colour::WHITE => {
                style.coloured(Colour::SLATE)
            }
            true => style,
            false => style.coloured(self.dress.palette.line),
        }
    }

    /// Swaps the question for room to write any one of these tags, which it returns shaped.
    pub fn make_room_for(&mut self, tags: &[String]) -> Result<Vec<Line>> {
        let style = self.style(tags);
        let tags: Vec<Line> =
            tags.iter().map(|tag| self.fonts.line(tag, style)).collect::<Result<_>>()?;
        self.captions =
            tags.iter().max_by(|a, b| a.width.total_cmp(&b.width)).cloned().into_iter().collect();
        self.tagged = true;
        Ok(tags)
    }

    /// The height of a large suit on a card of this size, if it has any.
    pub fn large_suit(&self, card: Size) -> Option<f64> {
        (self.has_large_suits && !self.suits.is_empty()).then(|| LARGE_SUIT * card.min_side())
    }

    pub fn is_tagged(&self) -> bool {
        self.tagged
    }

    /// `None` if the title cannot be made to fit.
    pub fn measure(&self, card: Size, with_caption: bool) -> Option<Measures> {
        // Every measure grows with the card, but more slowly.
        let relative = card.min_side() / CardSize::BRIDGE.size().width;
        let unit = if relative < 1.0 { relative.max(0.4) } else { relative.powf(0.6).min(1.7) };
        let has_suits = !self.suits.is_empty();
        let width = card.width - MM * unit * if has_suits { 22.8 } else { 18.2 };

        // A long caption gives way a little, so that some of the border shows each side of it.
        let fitted = |line: &Line, wanted: f64| {
            wanted.min(0.85 * width / line.width).max(SMALLEST_TYPE).min(width / line.width)
        };
        let captions = self.captions.iter().filter(|_| with_caption);
        let mut captions = captions.map(|line| (line, fitted(line, 8.0 * unit)));
        let caption = captions.find(|&(_, size)| size >= SMALLEST_TYPE);
        let (title, title_size) = self.title_lines(10.0 * unit, width)?;

        let lettering = |lines: &[Line], type_size: f64| {
            let width = lines.iter().map(|line| line.width * type_size).fold(0.0, f64::max);
            Lettering { type_size, width, lines: lines.len() }
        };
        let needs = Needs {
            card,
            bleed: self.bleed,
            unit,
            title: lettering(&title, title_size),
            caption: caption.map_or_else(Lettering::default, |(line, size)| {
                lettering(std::slice::from_ref(line), size)
            }),
            has_suits,
            large_suit: self.large_suit(card),
            has_hues: self.has_hues,
        };
        let (room, caption) =
            (self.dress.artist.room(&needs), caption.map(|(line, _)| line.clone()));
        let has_room = room.area.width() > 0.0 && room.area.height() > 0.0;
        has_room.then_some(Measures { needs, room, title, caption })
    }

    /// The title's lines, still at a size of one point, and the size to draw them at.
    fn title_lines(&self, wanted: f64, room: f64) -> Option<(Vec<Line>, f64)> {
        let Some((text, line)) = &self.title else { return Some((Vec::new(), 0.0)) };
        let size = wanted.max(SMALLEST_TYPE).min(room / line.width);
        if size >= SMALLEST_TYPE.max(0.75 * wanted) {
            return Some((vec![line.clone()], size));
        }
        [SMALLEST_TYPE.max(0.8 * wanted), SMALLEST_TYPE].into_iter().find_map(|size| {
            let lines = self.fonts.wrap(text, self.style([text]), room / size).ok()?;
            let fits = lines.len() <= MOST_TITLE_LINES
                && lines.iter().all(|line| line.width * size <= room);
            fits.then_some((lines, size))
        })
    }

    pub fn paint(&self, measures: &Measures) -> Border {
        let (Measures { needs, room, title, caption }, Dress { artist, palette }) =
            (measures, &self.dress);
        let mut art = Frame::new(needs.card);
        if palette.paper != Colour::WHITE {
            art.fill(rectangle(needs.with_bleed()), palette.paper);
        }
        artist.border(&mut art, needs, room, palette);
        let baseline =
            |middle: f64, size: f64| Point::new(needs.card.width / 2.0, middle + 0.27 * size);
        let (title_size, caption_size) = (needs.title.type_size, needs.caption.type_size);
        for (line, row) in title.iter().zip(0_u8..) {
            let middle = room.title_y + 1.2 * title_size * f64::from(row);
            write(&mut art, line, baseline(middle, title_size), title_size);
        }
        let caption_at = baseline(room.caption_y, caption_size);
        if let Some(line) = caption.as_ref().filter(|_| !self.tagged) {
            write(&mut art, line, caption_at, caption_size);
        }
        let mut corners = Vec::new();
        for (index, centre) in corners_of(room.corners).into_iter().enumerate() {
            let Some(suit) = self.suits.get(index) else {
                artist.corner(&mut art, centre, needs, palette);
                continue;
            };
            let [mut with, mut without] = [(); 2].map(|()| Frame::new(needs.card));
            with.symbol(centre, suit, room.suit / suit.ink().height(), None);
            artist.corner(&mut without, centre, needs, palette);
            corners.push([Arc::new(without), Arc::new(with)]);
        }
        let mut bled = Frame::new(needs.with_bleed().size());
        bled.place_with(Affine::translate((self.bleed, self.bleed)), art);
        let question = caption.iter().filter(|_| !self.tagged).flat_map(|line| &line.spans);
        let question: String = question.map(|span| span.run.text.as_str()).collect();
        let mut words = Vec::from_iter(self.title.iter().map(|(text, _)| text.clone()));
        words.extend(Some(question).filter(|question| !question.is_empty()));
        let heading = (!words.is_empty()).then(|| Role::Heading(3).read_as(words.join(": ")));
        let caption = caption.as_ref().map(|_| (caption_at, caption_size));
        Border { size: needs.card, art: Arc::new(bled), heading, caption, corners }
    }
}

impl Measures {
    pub fn card(&self) -> Size {
        self.needs.card
    }

    /// What is left for the entries.
    pub fn area(&self) -> Rect {
        self.room.area
    }
}

impl Border {
    /// A card with nothing on it yet but its ground, the border and these marks.
    pub fn frame(&self, marks: u32) -> Frame {
        let mut frame = Frame::new(self.size);
        frame.stamp(frame.bounds().center(), &self.art);
        self.heading.iter().for_each(|heading| frame.mean(heading.clone()));
        for (bit, corner) in self.corners.iter().enumerate() {
            frame.place(Point::ZERO, corner[(marks >> bit & 1) as usize].clone());
        }
        frame
    }

    pub fn write_tag(&self, frame: &mut Frame, tag: &Line) {
        if let Some((middle, size)) = self.caption {
            frame.with(Role::Paragraph, |frame| write(frame, tag, middle, size));
        }
    }
}

fn write(frame: &mut Frame, line: &Line, middle: Point, size: f64) {
    frame.scaled_text(middle - (line.width * size / 2.0, 0.0), line, size, None);
}
