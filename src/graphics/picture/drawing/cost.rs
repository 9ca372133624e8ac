//! The memory and the work that resvg will need to paint a tree. Each step here mirrors one of its
//! own, and errs on the high side.

use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{ClipPath, Group, ImageKind, Mask, Node, Paint, Path, Rect, Transform, Tree};

use super::survey::{refusal, too_much_memory};
use crate::basics::limits::{MAX_PAINTED_PIXELS, MAX_PAINTING_BYTES};
use crate::error::Result;

/// A filter's layer may be five times the canvas each way.
const FILTER_REACH: f64 = 25.0;
/// Even a speck, or one piece of an outline, takes as long as painting this many pixels.
const LEAST_WORK: f64 = 1000.0;
/// Each pixel of a gradient is held against all its stops. So many take as long as painting it.
const STOPS_TO_A_PIXEL: f64 = 16.0;

pub fn check(tree: &Tree, transform: Transform, [width, height]: [u32; 2]) -> Result<()> {
    let area = f64::from(width) * f64::from(height);
    let canvas = Canvas { transform, area, reach: FILTER_REACH * area, held: area };
    Cost::default().children(tree.root(), canvas)
}

/// Where something is painted. Sizes are in pixels.
#[derive(Clone, Copy)]
struct Canvas {
    transform: Transform,
    area: f64,
    /// The largest that a filter's layer can be.
    reach: f64,
    /// This canvas, and all that are waiting for it.
    held: f64,
}

impl Canvas {
    fn moved(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// Of the box round a rectangle, with the pixels that resvg adds to each side.
    fn area_of(&self, rect: Option<Rect>) -> f64 {
        let placed = rect.and_then(|rect| rect.transform(self.transform));
        placed.map_or(0.0, |it| (f64::from(it.width()) + 5.0) * (f64::from(it.height()) + 5.0))
    }
}

#[derive(Default)]
struct Cost {
    painted: f64,
}

impl Cost {
    fn paint(&mut self, pixels: f64) -> Result<()> {
        self.painted += pixels.max(LEAST_WORK);
        match self.painted <= MAX_PAINTED_PIXELS as f64 {
            true => Ok(()),
            false => Err(refusal("picture-too-much-work").with("most", MAX_PAINTED_PIXELS)),
        }
    }

    /// A new canvas, while the one under it is kept.
    fn layer(&mut self, under: Canvas, area: f64) -> Result<Canvas> {
        let held = under.held + area;
        if 4.0 * held > MAX_PAINTING_BYTES as f64 {
            return Err(too_much_memory());
        }
        self.paint(area)?;
        Ok(Canvas { area, held, ..under })
    }

    fn children(&mut self, group: &Group, canvas: Canvas) -> Result<()> {
        group.children().iter().try_for_each(|node| self.node(node, canvas))
    }

    fn node(&mut self, node: &Node, canvas: Canvas) -> Result<()> {
        match node {
            Node::Group(group) => self.group(group, canvas.moved(group.transform())),
            Node::Path(path) => {
                let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
                self.paint(LEAST_WORK * (path.data().len() as f64 + dashes(path)))?;
                let area = canvas.area_of(Some(path.data().bounds())).min(canvas.area);
                for paint in paints.into_iter().flatten() {
                    self.paint(area * (1.0 + stops(paint) as f64 / STOPS_TO_A_PIXEL))?;
                    let Paint::Pattern(pattern) = paint else { continue };
                    // The whole tile is painted, however little of it shows.
                    let (across, down) = canvas.moved(pattern.transform()).transform.get_scale();
                    let scaled =
                        Canvas { transform: Transform::from_scale(across, down), ..canvas };
                    let sides = [pattern.rect().width() * across, pattern.rect().height() * down];
                    let area = sides.map(|side| f64::from(side) + 1.0).iter().product();
                    let tile = self.layer(scaled, area)?;
                    self.children(pattern.root(), tile)?;
                }
                Ok(())
            }
            Node::Image(image) => match image.kind() {
                ImageKind::SVG(tree) => {
                    let layer = self.layer(canvas, canvas.area)?;
                    self.children(tree.root(), Canvas { reach: FILTER_REACH * layer.area, ..layer })
                }
                // It is decoded, and then copied.
                _ => {
                    let pixels = f64::from(image.size().width()) * f64::from(image.size().height());
                    self.layer(canvas, 2.0 * pixels)?;
                    self.paint(canvas.area_of(image.size().to_rect(0.0, 0.0)).min(canvas.area))
                }
            },
            Node::Text(text) => self.group(text.flattened(), canvas),
        }
    }

    fn group(&mut self, group: &Group, mut canvas: Canvas) -> Result<()> {
        if !group.should_isolate() {
            return self.paint(0.0).and_then(|()| self.children(group, canvas));
        }
        if !group.filters().is_empty() && canvas.transform.has_skew() {
            // The bound is turned with the filter, and the box round it can be any size.
            canvas.reach = f64::INFINITY;
        }
        let largest = if group.filters().is_empty() { canvas.area } else { canvas.reach };
        let area = canvas.area_of(group.layer_bounding_box().map(|it| it.to_rect())).min(largest);
        let layer = self.layer(canvas, area)?;
        self.children(group, layer)?;
        for filter in group.filters() {
            // Any step's result may be kept for a later one.
            let mut result = self.layer(layer, area)?;
            for step in filter.nodes() {
                result = self.layer(result, area)?;
                match &step.primitive {
                    Primitive::Image(root) => self.children(root, result)?,
                    Primitive::Turbulence(noise) => {
                        self.paint(area * f64::from(noise.num_octaves))?
                    }
                    Primitive::ConvolveMatrix(it) => self.paint(area * it.kernel.len() as f64)?,
                    _ => {}
                }
            }
        }
        self.clip(group.clip_path(), layer)?;
        self.mask(group.mask(), layer)
    }

    fn clip(&mut self, clip: Option<&ClipPath>, canvas: Canvas) -> Result<()> {
        let Some(clip) = clip else { return Ok(()) };
        let layer = self.layer(canvas, canvas.area)?;
        self.outlines(clip.root(), layer.moved(clip.transform()))?;
        self.clip(clip.clip_path(), layer)
    }

    /// Inside a clip path, a group with a clip of its own takes a whole canvas, however small it is.
    fn outlines(&mut self, group: &Group, canvas: Canvas) -> Result<()> {
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => {
                let mut canvas = canvas.moved(group.transform());
                if group.clip_path().is_some() {
                    canvas = self.layer(canvas, canvas.area)?;
                }
                self.outlines(group, canvas)?;
                self.clip(group.clip_path(), canvas)
            }
            _ => self.node(node, canvas),
        })
    }

    fn mask(&mut self, mask: Option<&Mask>, canvas: Canvas) -> Result<()> {
        let Some(mask) = mask else { return Ok(()) };
        let layer = self.layer(canvas, canvas.area)?;
        self.children(mask.root(), layer)?;
        self.mask(mask.mask(), layer)
    }
}

fn stops(paint: &Paint) -> usize {
    match paint {
        Paint::LinearGradient(gradient) => gradient.stops().len(),
        Paint::RadialGradient(gradient) => gradient.stops().len(),
        _ => 0,
    }
}

/// The dashes and gaps in an outline, which is no longer than the line through its control points.
fn dashes(path: &Path) -> f64 {
    let Some(lengths) = path.stroke().and_then(|stroke| stroke.dasharray()) else { return 0.0 };
    let length: f32 = path.data().points().windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    f64::from(length / lengths.iter().sum::<f32>()) * lengths.len() as f64
}
