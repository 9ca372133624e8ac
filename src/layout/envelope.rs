//! The net of a wallet or a tuck box.
//!
//! From left to right: a glue tab, the plain panel, a side, the patterned panel and another side.
//! A wallet is the same net with sides of no width.

use super::back::Backs;
use crate::graphics::colour::Colour;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{BezPath, CURVE_TOLERANCE, MM, Point, Rect, Size, polygon, polyline};
use crate::graphics::page::Tooling;
use crate::options::Ink;

const CARD_THICKNESS: f64 = 0.33 * MM;
/// Below this depth, a box's sides are too narrow to fold.
const THINNEST_BOX: f64 = 5.0 * MM;
/// Room for the cards to slide.
const EASE: f64 = 1.5 * MM;
const CUT: Stroke = Stroke::new(Colour::BLACK, 0.6);
const FOLD: Stroke = Stroke::new(Colour::SLATE, 0.5).dashed(&[4.0, 2.5]);

pub struct Net {
    pub plain: Rect,
    patterned: Rect,
    /// 0 for a wallet.
    depth: f64,
    tab: f64,
    /// The lengths of the flaps above and below the plain panel, beyond the lid.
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
        let plain = Rect::from_origin_size((tab, flaps.0 + depth), card + Size::new(slack, slack));
        Self {
            plain,
            patterned: plain.with_origin((plain.x1 + depth, plain.y0)),
            depth,
            tab,
            flaps,
        }
    }

    pub fn is_a_box(&self) -> bool {
        self.depth > 0.0
    }

    pub fn size(&self) -> Size {
        Size::new(self.patterned.x1 + self.depth, self.plain.y1 + self.depth + self.flaps.1)
    }

    /// The waste above the patterned panel, where instructions can go.
    pub fn waste(&self) -> Rect {
        Rect::new(self.patterned.x0, 0.0, self.patterned.x1, self.patterned.y0)
            .inflate(-3.0 * MM, -MM)
    }

    pub fn draw(&self, ink: Ink) -> (Frame, Tooling) {
        let mut frame = Frame::new(self.size());
        for back in Backs::ornament(self.patterned.size(), 0.0, ink, false).for_deck(1) {
            frame.place(self.patterned.origin(), back);
        }
        frame.fill(polygon(self.side_tab()), Colour::MIST);
        if !self.is_a_box() {
            frame.fill(polygon(self.bottom_flap()), Colour::MIST);
        }
        let mut notch = BezPath::new();
        notch.move_to(self.notch_start());
        self.cut_notch(&mut notch);
        frame.fill(notch, Colour::WHITE);

        let tooling = Tooling { cuts: vec![self.outline()], folds: self.folds() };
        tooling.folds.iter().for_each(|fold| frame.stroke(fold.clone(), FOLD));
        tooling.cuts.iter().for_each(|cut| frame.stroke(cut.clone(), CUT));
        (frame, tooling)
    }

    /// Clockwise from the upper left of the plain panel.
    fn outline(&self) -> BezPath {
        let (plain, patterned, depth) = (self.plain, self.patterned, self.depth);
        let (lid, round) = (plain.y0 - depth, 0.6 * self.flaps.0.min(plain.width() / 2.0));
        let mut path =
            polyline([(plain.x0, plain.y0), (plain.x0, lid), (plain.x0 + 0.5 * MM, round)]);
        path.quad_to((plain.x0 + MM, 0.0), (plain.x0 + round, 0.0));
        path.line_to((plain.x1 - round, 0.0));
        path.quad_to((plain.x1 - MM, 0.0), (plain.x1 - 0.5 * MM, round));
        path.line_to((plain.x1, lid));
        let mut through =
            |points: &[(f64, f64)]| points.iter().for_each(|&point| path.line_to(point));
        through(&self.dust_flap(plain.x1, plain.y0, -1.0));
        path.line_to(self.notch_start());
        self.cut_notch(&mut path);
        let mut through =
            |points: &[(f64, f64)]| points.iter().for_each(|&point| path.line_to(point));
        through(&self.dust_flap(patterned.x1, plain.y0, -1.0));
        for left in [patterned.x1, plain.x1] {
            through(&self.dust_flap(left, plain.y1, 1.0).into_iter().rev().collect::<Vec<_>>());
        }
        through(&self.bottom_flap());
        through(&self.side_tab());
        path.close_path();
        path
    }

    /// From left to right, the small flap at one end of a side; a single point on a wallet.
    fn dust_flap(&self, left: f64, y: f64, direction: f64) -> Vec<(f64, f64)> {
        let (tip, taper) =
            (y + direction * (self.plain.width() / 4.0).min(12.0 * MM), 0.18 * self.depth);
        let right = left + self.depth;
        if self.is_a_box() {
            vec![(left, y), (left + taper, tip), (right - taper, tip), (right, y)]
        } else {
            vec![(left, y)]
        }
    }

    /// From right to left.
    fn bottom_flap(&self) -> [(f64, f64); 4] {
        let (plain, taper) = (self.plain, if self.is_a_box() { 1.5 * MM } else { 4.0 * MM });
        let (fold, tip) = (plain.y1 + self.depth, self.size().height);
        [(plain.x1, fold), (plain.x1 - taper, tip), (plain.x0 + taper, tip), (plain.x0, fold)]
    }

    /// From bottom to top.
    fn side_tab(&self) -> [(f64, f64); 4] {
        let (plain, taper) = (self.plain, 1.2 * self.tab);
        let taper = taper.min(plain.height() / 3.0);
        [
            (plain.x0, plain.y1),
            (0.0, plain.y1 - taper),
            (0.0, plain.y0 + taper),
            (plain.x0, plain.y0),
        ]
    }

    fn notch_radius(&self) -> f64 {
        (0.11 * self.patterned.size().min_side()).min(10.0 * MM)
    }

    fn notch_start(&self) -> Point {
        Point::new(self.patterned.center().x - self.notch_radius(), self.patterned.y0)
    }

    /// A half circle, for a thumb to reach the cards.
    fn cut_notch(&self, path: &mut BezPath) {
        use std::f64::consts::PI;
        let (centre, radius) =
            ((self.patterned.center().x, self.patterned.y0), self.notch_radius());
        path.extend(
            kurbo::Arc::new(centre, (radius, radius), PI, -PI, 0.0).append_iter(CURVE_TOLERANCE),
        );
    }

    fn folds(&self) -> Vec<BezPath> {
        let (plain, patterned, depth) = (self.plain, self.patterned, self.depth);
        let upright = |x: f64| polyline([(x, plain.y0), (x, plain.y1)]);
        let level = |from: f64, to: f64, y: f64| polyline([(from, y), (to, y)]);
        let mut folds = vec![upright(plain.x0), upright(plain.x1)];
        folds.extend([plain.y0, plain.y1].map(|y| level(plain.x0, patterned.x0, y)));
        if self.is_a_box() {
            folds.extend([patterned.x0, patterned.x1].map(upright));
            folds
                .extend([plain.y0, plain.y1].map(|y| level(patterned.x1, patterned.x1 + depth, y)));
            folds
                .extend([plain.y0 - depth, plain.y1 + depth].map(|y| level(plain.x0, plain.x1, y)));
        }
        folds
    }
}
