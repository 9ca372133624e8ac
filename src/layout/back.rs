//! Card backs: a look's ornament, marked or not, or a picture. Either may carry a logo and a byline.

use std::sync::Arc;

use kurbo::Circle;

use super::SMALLEST_TYPE;
use super::back_code::{HOURS, clock};
use super::plaque::{Plaque, ground_for, whole};
use crate::graphics::geom::quarter_turns;
use crate::look::Dress;
use crate::prelude::*;

/// A logo of these proportions or squarer sits well in a round medallion.
const SQUARISH: f64 = 1.5;

/// The backs of one deck. They are larger than its cards by the bleed on every side.
pub struct Backs {
    common: Arc<Frame>,
    /// Where the upper left dial goes, if there are any.
    dials: Option<(Rect, Dress)>,
    marked: bool,
}

/// What scales a look's measures on a back of this size.
pub fn unit_of(card: Size) -> f64 {
    card.min_side() / CardSize::POKER.size().width
}

/// The logo and the byline that the options put on a back.
pub fn own_plaque(options: &Options) -> Plaque<'_> {
    Plaque { logo: options.logo.as_ref(), byline: options.byline.as_deref(), ..Plaque::default() }
}

/// What a listener is told of a back. It is the same for them all, so it tells nothing of a mark.
pub fn description(options: &Options) -> String {
    let back = options.lang.say("card-back");
    let signed = |byline| options.lang.say("within").with("place", &back).with("text", byline);
    options.byline.as_ref().map_or_else(|| back.text(), |byline| signed(byline).text())
}

/// A look's ground and pattern, with nothing on them. It hides what is drawn beyond its size.
pub fn patterned(size: Size, card: Rect, clear: &[Circle], unit: f64, dress: &Dress) -> Frame {
    let (mut art, Dress { artist, palette }) = (Frame { clips: true, ..Frame::new(size) }, dress);
    art.fill(rectangle(art.bounds()), palette.ground);
    // The pattern is centred on the card, whatever is round it.
    let reach = |centre: f64, side: f64| 2.0 * centre.max(side - centre);
    let all = Rect::from_center_size(
        card.center(),
        (reach(card.center().x, size.width), reach(card.center().y, size.height)),
    );
    artist.pattern(&mut art, artist.panel(card, unit).unwrap_or(all), clear, unit, palette);
    artist.frame(&mut art, card, unit, palette);
    art
}

impl Backs {
    pub fn ornament(
        card: Size,
        bleed: f64,
        label: Plaque,
        marked: bool,
        options: &Options,
    ) -> Result<Self> {
        let (dress, unit) = (options.dress(), unit_of(card));
        let card = Rect::from_origin_size((bleed, bleed), card);
        let dial = dress.artist.dial_area(card, unit);
        let nearest = Point::new(dial.x1, dial.y1).midpoint(dial.center());
        // On a squarish card the medallion shrinks, to keep off the marks.
        let reach = card.center().distance(nearest) - 0.25 * dial.size().to_vec2().hypot();
        let medallion =
            Circle::new(card.center(), (0.29 * card.size().min_side()).min(0.95 * reach));
        let between = Rect::from_center_size(
            card.center(),
            ((card.center() - dial.center()) * 2.0).to_size(),
        );
        let dials = corners_of(between).map(|centre| Circle::new(centre, dial.width() / 2.0));

        let inside = card.inset(-8.6 * MM * unit).size();
        let clear = between.size() - dial.size() - Size::new(MM, MM);
        let [wide, tall] =
            [Size::new(inside.width, clear.height), Size::new(clear.width, inside.height)];
        let room = if wide.min_side() > tall.min_side() { wide } else { tall };
        let (drawn, has_dials) = match draw_label(label, medallion, room, unit, options) {
            // Dials that say nothing give way to a label that needs their room.
            Err(_) if !marked => (draw_label(label, medallion, inside, unit, options)?, false),
            drawn => (drawn?, true),
        };
        // Behind a large plaque, only slivers of it would show.
        let has_medallion = is_a_lone_logo(label) || drawn.size.height < 1.1 * medallion.radius;
        let dials = dials.into_iter().filter(|_| has_dials);
        let clear = Vec::from_iter(dials.chain(has_medallion.then_some(medallion)));
        let mut art = patterned(card.inset(bleed).size(), card, &clear, unit, &dress);
        if has_medallion {
            dress.artist.medallion(&mut art, medallion, &dress.palette);
        }
        art.place(card.center() - drawn.bounds().center().to_vec2(), drawn);
        Ok(Self { common: Arc::new(art), dials: has_dials.then_some((dial, dress)), marked })
    }

    /// Also returns the resolution, in dots per inch, at which the picture will print.
    pub fn picture(
        card: Size,
        bleed: f64,
        picture: &Picture,
        options: &Options,
    ) -> Result<(Self, f64)> {
        let mut art = Frame::new(card.to_rect().inset(bleed).size());
        let cropped = picture.cropped_to(art.size);
        let dpi = cropped.size().width / (art.size.width / INCH);
        art.picture(art.bounds(), cropped.for_print(art.size.width), Colour::WHITE);
        let medallion = Circle::new(art.bounds().center(), 0.29 * card.min_side());
        let drawn = draw_label(own_plaque(options), medallion, 0.7 * card, unit_of(card), options)?;
        art.place(medallion.center - drawn.bounds().center().to_vec2(), drawn);
        Ok((Self { common: Arc::new(art), dials: None, marked: false }, dpi))
    }

    /// The backs for a deck of `count` cards. Those that are alike are one frame.
    pub fn for_deck(&self, count: usize) -> Vec<Arc<Frame>> {
        let Some((place, Dress { artist, palette })) = &self.dials else {
            return vec![self.common.clone(); count];
        };
        let marks = std::iter::once(None).chain((1..=HOURS).map(Some).filter(|_| self.marked));
        let dials: Vec<_> =
            marks.map(|mark| Arc::new(artist.dial(place.size(), mark, palette))).collect();
        let (size, first) = (self.common.size, place.center());
        let back = |(left, right): (usize, Option<usize>)| {
            let mut half = Frame::new(size);
            half.stamp(first, &dials[left]);
            half.stamp(Point::new(size.width - first.x, first.y), &dials[right.unwrap_or(0)]);
            let (half, mut frame) = (Arc::new(half), Frame::new(size));
            frame.stamp(frame.bounds().center(), &self.common);
            frame.place(Point::ZERO, half.clone());
            frame.place_with(quarter_turns(2, size), half);
            Arc::new(frame)
        };
        match self.marked {
            true => (0..count).map(clock).map(back).collect(),
            false => vec![back((0, None)); count],
        }
    }
}

fn is_a_lone_logo(label: Plaque) -> bool {
    let is_squarish = |logo: &Picture| logo.size().max_side() <= SQUARISH * logo.size().min_side();
    label.logo.is_some_and(is_squarish) && Plaque { logo: None, ..label }.is_empty()
}

/// A disc for the middle of the medallion, or else a plaque.
fn draw_label(
    label: Plaque,
    medallion: Circle,
    room: Size,
    unit: f64,
    options: &Options,
) -> Result<Frame> {
    let Some(logo) = label.logo.filter(|_| is_a_lone_logo(label)) else {
        return if label.is_empty() {
            Ok(Frame::default())
        } else {
            label.draw(room, unit, options)
        };
    };
    let (mut disc, radius) = (Frame::default(), 0.7 * medallion.radius);
    let ground = ground_for(logo, options);
    disc.fill(circle(Point::ZERO, radius), ground);
    let drawn = whole(logo, logo.size() * (1.9 * radius / logo.size().to_vec2().hypot()), ground);
    disc.place(Point::ZERO - drawn.bounds().center().to_vec2(), drawn);
    Ok(disc)
}

/// A whole back, for a figure.
pub fn specimen(width: f64, options: &Options) -> Result<Frame> {
    let size = CardSize::POKER.size();
    let mut frame = Frame::new(size);
    for back in Backs::ornament(size, 0.0, Plaque::default(), false, options)?.for_deck(1) {
        frame.place(Point::ZERO, back);
    }
    let edge = Stroke::new(options.dress().palette.accent, 1.0);
    frame.stroke(rectangle(frame.bounds().inset(-0.5)), edge);
    Ok(frame.scaled(width / size.width))
}

/// One marked dial for a figure, with its place and what it means under it.
pub fn dial(
    mark: usize,
    height: f64,
    [note, label]: [&str; 2],
    options: &Options,
) -> Result<Frame> {
    let Dress { artist, palette } = options.dress();
    let size = (0.2 * height).max(SMALLEST_TYPE);
    let note = options.fonts.line(note, Style::new(size).coloured(Colour::SLATE))?;
    let label = options.fonts.line(label, Style::new(1.35 * size).bold())?;
    let true_size = artist.dial_area(CardSize::POKER.size().to_rect(), 1.0).size();
    let mut art = Frame::new(true_size * 1.12);
    art.fill(rounded_rectangle(art.bounds(), 0.12 * true_size.width), palette.ground);
    art.stamp(art.bounds().center(), &Arc::new(artist.dial(true_size, Some(mark), &palette)));
    let art = art.scaled(height / 1.12 / true_size.height);
    let mut frame =
        Frame::new((art.size.width.max(note.width).max(label.width), height + 2.5 * size));
    let middle = frame.size.width / 2.0;
    frame.place((middle - art.size.width / 2.0, 0.0), art);
    frame.centred_text((middle, height + size), &note);
    frame.centred_text((middle, height + 2.3 * size), &label);
    Ok(frame)
}
