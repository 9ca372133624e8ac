//! The three "how many cards?" charts. Every line has its own dashes, marker and label, so that
//! colour is never needed.

use crate::graphics::geom::{quarter_turns, star};
use crate::look::Palette;
use crate::trick::guess::analysis::{
    BASES, CHARTED_CARDS, CHARTED_MAX, cards_by_formula, range_by_formula,
};
use crate::trick::prelude::*;

pub const TEXT: f64 = 9.0;
const DASHES: [&[f64]; 3] = [&[], &[5.0, 2.0], &[1.3, 1.5]];

/// The titles of the two axes.
#[derive(Clone, Copy)]
pub struct Titles<'a> {
    pub x: &'a str,
    pub y: &'a str,
}

struct Axis {
    from: f64,
    to: f64,
    logarithmic: bool,
    ticks: Vec<u64>,
}

impl Axis {
    /// How far along a value is, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        let scale = |value: f64| if self.logarithmic { value.ln() } else { value };
        (scale(value) - scale(self.from)) / (scale(self.to) - scale(self.from))
    }
}

struct Chart<'a> {
    frame: Frame,
    plot: Rect,
    x: Axis,
    y: Axis,
    options: &'a Options,
}

pub fn cards_by_range(width: f64, titles: Titles, options: &Options) -> Result<Frame> {
    let x = Axis {
        from: 1.0,
        to: CHARTED_MAX as f64,
        logarithmic: true,
        ticks: vec![1, 2, 4, 8, 16, 32, 64, 128, CHARTED_MAX],
    };
    let y = Axis { from: 0.0, to: 28.0, logarithmic: false, ticks: (0..=28).step_by(4).collect() };
    let mut chart = Chart::new(Size::new(width, 0.57 * width), 62.0, x, y, titles, options)?;
    chart.step_lines(1.0, |base| {
        (1..=CHARTED_MAX).map(|max| (max as f64, cards_by_formula(base, max) as f64)).collect()
    })?;
    Ok(chart.frame)
}

pub fn range_by_cards(width: f64, titles: Titles, options: &Options) -> Result<Frame> {
    let x = Axis {
        from: 0.0,
        to: CHARTED_CARDS as f64 + 0.6,
        logarithmic: false,
        ticks: (0..=CHARTED_CARDS).step_by(2).collect(),
    };
    let y = Axis {
        from: 0.7,
        to: 1e6,
        logarithmic: true,
        ticks: (0..=6).map(|power| 10_u64.pow(power)).collect(),
    };
    let mut chart = Chart::new(Size::new(width, 0.57 * width), 62.0, x, y, titles, options)?;
    chart.step_lines(0.0, |base| {
        (base - 1..=CHARTED_CARDS)
            .map(|cards| (cards as f64, range_by_formula(base, cards) as f64))
            .collect()
    })?;
    Ok(chart.frame)
}

/// One panel of nine: the cards that each base needs for one range.
pub fn cards_by_base(
    max: u64,
    width: f64,
    title: &str,
    titles: Titles,
    options: &Options,
) -> Result<Frame> {
    let x = Axis { from: 1.4, to: 10.6, logarithmic: false, ticks: BASES.collect() };
    let y = Axis { from: 0.0, to: 24.0, logarithmic: false, ticks: (0..=20).step_by(5).collect() };
    let mut chart = Chart::new(Size::new(width, 1.15 * width), 2.0, x, y, titles, options)?;
    let colour = options.dress().palette.accent;
    let point = |base| chart.point(base as f64, cards_by_formula(base, max) as f64);
    let points: Vec<Point> = BASES.map(point).collect();
    chart.frame.stroke(polyline(points.clone()), Stroke::new(colour, 1.2));
    for (base, at) in BASES.zip(points) {
        let cards = cards_by_formula(base, max);
        let dips = base > 2 && cards < cards_by_formula(base - 1, max);
        let (radius, fill) = if dips { (3.2, Colour::WHITE) } else { (1.8, colour) };
        chart.frame.shape(circle(at, radius), Some(fill), Some(Stroke::new(colour, 1.0)));
        let label = options.fonts.line(&cards.to_string(), Style::new(TEXT - 1.0))?;
        chart.frame.centred_text(at + if dips { (0.0, 12.0) } else { (-2.0, -5.5) }, &label);
    }
    let title = options.fonts.line(title, Style::new(TEXT + 1.0).bold().coloured(colour))?;
    chart.frame.text((chart.plot.x0 + 5.0, chart.plot.y0 + TEXT), &title);
    Ok(chart.frame)
}

impl<'a> Chart<'a> {
    /// Draws the axes, leaving `right` free beside the plot.
    fn new(
        size: Size,
        right: f64,
        x: Axis,
        y: Axis,
        titles: Titles,
        options: &'a Options,
    ) -> Result<Self> {
        let text = |text: &str| options.fonts.line(text, Style::new(TEXT).coloured(Colour::SLATE));
        let grouped = |tick: u64| options.lang.grouped(tick).text();
        let widest_tick = text(&grouped(y.ticks.last().copied().unwrap_or(0)))?.width;
        let plot = Rect::new(
            widest_tick + 2.2 * TEXT,
            TEXT / 2.0,
            size.width - right,
            size.height - 3.2 * TEXT,
        );
        let mut chart = Self { frame: Frame::new(size), plot, x, y, options };
        let axis = Stroke::new(Colour::SLATE, 0.6);
        for tick in chart.y.ticks.clone() {
            let (y, label) = (chart.point(chart.x.from, tick as f64).y, text(&grouped(tick))?);
            chart.frame.rule((plot.x0, y), (plot.x1, y), Stroke::new(Colour::MIST, 0.4));
            chart.frame.text((plot.x0 - 4.0 - label.width, y + 0.32 * TEXT), &label);
        }
        for tick in chart.x.ticks.clone() {
            let x = chart.point(tick as f64, chart.y.from).x;
            chart.frame.rule((x, plot.y1), (x, plot.y1 + 3.0), axis);
            chart.frame.centred_text((x, plot.y1 + 1.35 * TEXT), &text(&tick.to_string())?);
        }
        chart
            .frame
            .stroke(polyline([(plot.x0, plot.y0), (plot.x0, plot.y1), (plot.x1, plot.y1)]), axis);
        chart.frame.centred_text((plot.center().x, size.height - 0.35 * TEXT), &text(titles.x)?);
        let mut upright = Frame::new((plot.height(), TEXT));
        upright.centred_text((plot.height() / 2.0, 0.85 * TEXT), &text(titles.y)?);
        chart.frame.place_with(
            quarter_turns(3, upright.size).then_translate((0.0, plot.y0).into()),
            upright,
        );
        Ok(chart)
    }

    fn point(&self, x: f64, y: f64) -> Point {
        let (across, up) =
            (self.x.share(x) * self.plot.width(), self.y.share(y) * self.plot.height());
        Point::new(self.plot.x0 + across, self.plot.y1 - up)
    }

    /// A staircase for each base, with a marker where each step starts and a label at its end.
    /// Each is drawn `nudge` points above the last, to part lines that coincide.
    fn step_lines(&mut self, nudge: f64, values: impl Fn(u64) -> Vec<(f64, f64)>) -> Result<()> {
        let mut ends = Vec::new();
        for (index, base) in BASES.enumerate() {
            let mut steps = values(base);
            steps.dedup_by_key(|step| step.1);
            let lift = nudge * (index as f64 - 4.0) * 0.55;
            let starts: Vec<Point> =
                steps.iter().map(|&(x, y)| self.point(x, y) - (0.0, lift)).collect();
            let stops = starts.iter().skip(1).map(|next| next.x).chain([self.plot.x1]);
            let corners = starts
                .iter()
                .zip(stops)
                .flat_map(|(&start, stop)| [start, Point::new(stop, start.y)]);
            let stroke = self.stroke(index);
            self.frame.stroke(polyline(corners), stroke);
            ends.extend(starts.last().map(|last| (last.y, index, base)));
            starts.into_iter().for_each(|at| self.marker(index, at));
        }
        // From the lowest line up, each label is lifted clear of the one before.
        ends.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut floor = f64::INFINITY;
        let crowded = ends.windows(2).any(|pair| pair[0].0 - pair[1].0 < TEXT / 2.0);
        for (rank, (end, index, base)) in ends.into_iter().enumerate() {
            let y = if rank == 0 && crowded { end + TEXT } else { end.min(floor - 1.1 * TEXT) };
            floor = y;
            let (left, stroke) = (self.plot.x1, self.stroke(index));
            self.frame.stroke(polyline([(left, end), (left + 8.0, y), (left + 22.0, y)]), stroke);
            self.marker(index, Point::new(left + 22.0, y));
            let style = Style::new(TEXT).bold().coloured(stroke.colour);
            let name = self.options.lang.say("chart-line").with("base", base).text();
            self.frame
                .text((left + 28.0, y + 0.32 * TEXT), &self.options.fonts.line(&name, style)?);
        }
        Ok(())
    }

    fn stroke(&self, index: usize) -> Stroke {
        let colour = self.options.ink.of(Palette::HUES_ON_WHITE[[2, 0, 1, 3, 5][index % 5]]);
        Stroke::new(colour, if index == 0 { 2.0 } else { 1.0 }).dashed(DASHES[index % DASHES.len()])
    }

    /// Five shapes, solid and then hollow.
    fn marker(&mut self, index: usize, at: Point) {
        let shape: BezPath = match index % 5 {
            0 => circle(Point::ZERO, 2.3),
            1 => Affine::rotate(std::f64::consts::FRAC_PI_4) * star(2, 3.0, 3.0),
            2 => star(3, 3.3, 1.65),
            3 => star(2, 3.3, 2.5),
            _ => Affine::FLIP_Y * star(3, 3.3, 1.65),
        };
        let colour = self.stroke(index).colour;
        let fill = if index < 5 { colour } else { Colour::WHITE };
        self.frame.shape(
            Affine::translate(at.to_vec2()) * shape,
            Some(fill),
            Some(Stroke::new(colour, 0.8)),
        );
    }
}
