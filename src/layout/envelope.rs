//! The net of a wallet or a tuck box.
//!
//! From left to right: a glue tab, the front, a side, the rear with its notch, and another side.
//! A wallet is the same net with sides of no width.

use std::sync::Arc;

use super::back::{Backs, unit_of};
use super::plaque::{Plaque, spoken};
use crate::graphics::geom::{CURVE_TOLERANCE, polygon};
use crate::graphics::page::Tooling;
use crate::look::Dress;
use crate::prelude::*;

/// How far the art runs past the cut, where the paper has room.
pub const BLEED: f64 = 2.0 * MM;
const CARD_THICKNESS: f64 = 0.33 * MM;
/// Below this depth, a box's sides are too narrow to fold.
const THINNEST_BOX: f64 = 5.0 * MM;
/// Room for the cards to slide.
const EASE: f64 = 1.5 * MM;
/// Flaps that lost a greater share of their length would not stay tucked in.
const MOST_OFF_FLAPS: f64 = 0.3;

#[derive(Clone, Copy)]
pub struct Net {
    front: Rect,
    rear: Rect,
    /// 0 for a wallet.
    depth: f64,
    tab: f64,
    /// The lengths of the flaps above and below the front, beyond the lid.
    flaps: (f64, f64),
}

impl Net {
    pub fn new(card: Size, cards: usize) -> Self {
        let thickness = CARD_THICKNESS * cards as f64;
        // A flat wallet makes room for the cards' thickness by being that much larger.
        let (depth, slack, tab, flaps) = match thickness >= THINNEST_BOX {
            true => (thickness + EASE, EASE, thickness.min(10.0 * MM), (15.0 * MM, 15.0 * MM)),
            false => (0.0, thickness + EASE, 10.0 * MM, (24.0 * MM, 10.0 * MM)),
        };
        let front = Rect::from_origin_size((tab, flaps.0 + depth), card + Size::new(slack, slack));
        Self { front, rear: front.with_origin((front.x1 + depth, front.y0)), depth, tab, flaps }
    }

    /// With shorter flaps, if that brings it within an upright area, one way up or the other.
    pub fn shortened_for(self, area: Size) -> Self {
        let size = self.size() + Size::new(BLEED, BLEED);
        let excess = size.height - if size.width > area.width { area.width } else { area.height };
        let share = excess / (self.flaps.0 + self.flaps.1);
        if !(0.0..=MOST_OFF_FLAPS).contains(&share) {
            return self;
        }
        let flaps = (self.flaps.0 * (1.0 - share), self.flaps.1 * (1.0 - share));
        let raised = |panel: Rect| panel - Vec2::new(0.0, self.flaps.0 - flaps.0);
        Self { front: raised(self.front), rear: raised(self.rear), flaps, ..self }
    }

    pub fn is_a_box(&self) -> bool {
        self.depth > 0.0
    }

    pub fn size(&self) -> Size {
        Size::new(self.rear.x1 + self.depth, self.front.y1 + self.depth + self.flaps.1)
    }

    /// The waste above the rear, where instructions can go.
    pub fn waste(&self) -> Rect {
        Rect::new(self.rear.x0 + 4.0 * MM, 0.0, self.rear.x1, self.rear.y0 - BLEED - MM)
    }

    /// The front has the logo and the title, and the rear the byline and the link.
    pub fn draw(&self, title: &str, bleed: f64, options: &Options) -> Result<(Frame, Tooling)> {
        let (mut frame, dress) = (Frame::new(self.size()), options.dress());
        let (ground, Self { front, rear, .. }) = (dress.palette.ground, *self);
        let tooling = Tooling { cuts: vec![self.outline()], folds: self.folds() };
        frame.shape(self.outline(), Some(ground), Some(Stroke::new(ground, 2.0 * bleed)));
        self.dress_flaps(&mut frame, bleed, &dress);

        let label = Plaque { logo: options.logo.as_ref(), title: Some(title), ..Plaque::default() };
        panel(&mut frame, front, front, label, options)?;
        let (byline, link) = (options.byline.as_deref(), options.link.as_deref());
        let free_edge = if self.is_a_box() { 0.0 } else { bleed };
        let covered = Rect::new(rear.x0, rear.y0 - bleed, rear.x1 + free_edge, rear.y1 + bleed);
        // The design starts under the notch, which would otherwise cut its frame.
        let below_notch = Rect { y0: rear.y0 + self.notch_radius() - 2.0 * MM, ..rear };
        panel(
            &mut frame,
            covered,
            below_notch,
            Plaque { byline, link, ..Plaque::default() },
            options,
        )?;

        // Bare paper inside the notch shows that it is to be cut out.
        let mouth = Point::new(rear.center().x, rear.y0);
        frame.fill(circle(mouth, (self.notch_radius() - bleed).max(0.0)), Colour::WHITE);
        // Glue holds better on bare paper.
        let glued = [Some(self.side_tab()), Some(self.bottom_flap()).filter(|_| !self.is_a_box())];
        glued.into_iter().flatten().for_each(|tab| frame.fill(polygon(tab), Colour::MIST));
        let (cut, fold) = match ground.is_dark() {
            true => (Colour::WHITE, dress.palette.shade),
            false => (Colour::BLACK, Colour::SLATE),
        };
        let fold = Stroke::new(fold, 0.5).dashed(&[4.0, 2.5]);
        tooling.folds.iter().for_each(|line| frame.stroke(line.clone(), fold));
        // A clear path through the pattern makes the cut easy to follow.
        frame.stroke(self.outline(), Stroke::new(ground, 3.6_f64.min(2.0 * bleed)));
        frame.stroke(self.outline(), Stroke::new(cut, 0.8));
        let net = options.lang.say("envelope-net").with("words", spoken(title, options));
        Ok((frame.described(&net.text()), tooling))
    }

    /// Runs the pattern over whatever shows when the flaps are closed.
    fn dress_flaps(&self, frame: &mut Frame, bleed: f64, dress: &Dress) {
        let (Self { front, rear, depth, .. }, unit) = (*self, unit_of(self.front.size()));
        let side = |left: f64| Rect { x0: left, x1: left + depth, ..front };
        let shown = match self.is_a_box() {
            true => vec![
                Rect { y0: front.y0 - depth, y1: front.y0, ..front },
                Rect { y0: front.y1, y1: front.y1 + depth, ..front },
                side(front.x1),
                side(rear.x1),
            ],
            false => vec![Rect { y0: 0.0, y1: front.y0, ..front }],
        };
        let is_framed = dress.artist.panel(front, unit).is_some();
        for flap in shown {
            let covered = match is_framed {
                true if self.is_a_box() => flap.inset(-0.8 * MM),
                // It keeps off the flap's round corners.
                true => {
                    Rect { y0: flap.y0 + 4.0 * MM, ..flap.inflate(-0.12 * flap.width(), -1.5 * MM) }
                }
                false => flap.inset(bleed),
            };
            let mut art = Frame { clips: true, ..Frame::new(covered.size()) };
            art.fill(rectangle(art.bounds()), dress.palette.ground);
            dress.artist.pattern(&mut art, covered.size().to_rect(), &[], unit, &dress.palette);
            frame.stamp(covered.center(), &Arc::new(art));
        }
    }

    /// Clockwise from the upper left of the front.
    fn outline(&self) -> BezPath {
        let (front, rear, depth) = (self.front, self.rear, self.depth);
        let (lid, round) = (front.y0 - depth, 0.6 * self.flaps.0.min(front.width() / 2.0));
        let mut path =
            polyline([(front.x0, front.y0), (front.x0, lid), (front.x0 + 0.5 * MM, round)]);
        path.quad_to((front.x0 + MM, 0.0), (front.x0 + round, 0.0));
        path.line_to((front.x1 - round, 0.0));
        path.quad_to((front.x1 - MM, 0.0), (front.x1 - 0.5 * MM, round));
        path.line_to((front.x1, lid));
        let mut through =
            |points: &[(f64, f64)]| points.iter().for_each(|&point| path.line_to(point));
        through(&self.dust_flap(front.x1, front.y0, -1.0));
        path.line_to(self.notch_start());
        self.cut_notch(&mut path);
        let mut through =
            |points: &[(f64, f64)]| points.iter().for_each(|&point| path.line_to(point));
        through(&self.dust_flap(rear.x1, front.y0, -1.0));
        for left in [rear.x1, front.x1] {
            through(&self.dust_flap(left, front.y1, 1.0).into_iter().rev().collect::<Vec<_>>());
        }
        through(&self.bottom_flap());
        through(&self.side_tab());
        path.close_path();
        path
    }

    /// From left to right, the small flap at one end of a side; a single point on a wallet.
    fn dust_flap(&self, left: f64, y: f64, direction: f64) -> Vec<(f64, f64)> {
        let (tip, taper) =
            (y + direction * (self.front.width() / 4.0).min(12.0 * MM), 0.18 * self.depth);
        let right = left + self.depth;
        if self.is_a_box() {
            vec![(left, y), (left + taper, tip), (right - taper, tip), (right, y)]
        } else {
            vec![(left, y)]
        }
    }

    /// From right to left.
    fn bottom_flap(&self) -> [(f64, f64); 4] {
        let (front, taper) = (self.front, if self.is_a_box() { 1.5 * MM } else { 4.0 * MM });
        let (fold, tip) = (front.y1 + self.depth, self.size().height);
        [(front.x1, fold), (front.x1 - taper, tip), (front.x0 + taper, tip), (front.x0, fold)]
    }

    /// From bottom to top.
    fn side_tab(&self) -> [(f64, f64); 4] {
        let (front, taper) = (self.front, 1.2 * self.tab);
        let taper = taper.min(front.height() / 3.0);
        [
            (front.x0, front.y1),
            (0.0, front.y1 - taper),
            (0.0, front.y0 + taper),
            (front.x0, front.y0),
        ]
    }

    fn notch_radius(&self) -> f64 {
        (0.11 * self.rear.size().min_side()).min(10.0 * MM)
    }

    fn notch_start(&self) -> Point {
        Point::new(self.rear.center().x - self.notch_radius(), self.rear.y0)
    }

    /// A half circle, for a thumb to reach the cards.
    fn cut_notch(&self, path: &mut BezPath) {
        use std::f64::consts::PI;
        let (centre, radius) = ((self.rear.center().x, self.rear.y0), self.notch_radius());
        path.extend(
            kurbo::Arc::new(centre, (radius, radius), PI, -PI, 0.0).append_iter(CURVE_TOLERANCE),
        );
    }

    fn folds(&self) -> Vec<BezPath> {
        let (front, rear, depth) = (self.front, self.rear, self.depth);
        let upright = |x: f64| polyline([(x, front.y0), (x, front.y1)]);
        let level = |from: f64, to: f64, y: f64| polyline([(from, y), (to, y)]);
        let mut folds = vec![upright(front.x0), upright(front.x1)];
        folds.extend([front.y0, front.y1].map(|y| level(front.x0, rear.x0, y)));
        if self.is_a_box() {
            folds.extend([rear.x0, rear.x1].map(upright));
            folds.extend([front.y0, front.y1].map(|y| level(rear.x1, rear.x1 + depth, y)));
            folds
                .extend([front.y0 - depth, front.y1 + depth].map(|y| level(front.x0, front.x1, y)));
        }
        folds
    }
}

/// A back designed for `card`, spread over `covered`.
fn panel(
    frame: &mut Frame,
    covered: Rect,
    card: Rect,
    label: Plaque,
    options: &Options,
) -> Result<()> {
    let spread = (card.y0 - covered.y0).max(covered.y1 - card.y1).max(covered.x1 - card.x1);
    let mut shown = Frame { clips: true, ..Frame::new(covered.size()) };
    for back in Backs::ornament(card.size(), spread, label, false, options)?.for_deck(1) {
        shown.place(card.inset(spread).origin() - covered.origin().to_vec2(), back);
    }
    frame.stamp(covered.center(), &Arc::new(shown));
    Ok(())
}
