//! A page as a cutting machine's program takes it: plain paths, and nothing that is for scissors.

use crate::graphics::crop::cropped;
use crate::graphics::frame::{Paintable, Print, Shape, Step, Text};
use crate::graphics::geom::scale_of;
use crate::prelude::*;

/// What a page asks of a machine.
pub struct Survey {
    /// Of the box round all that is printed or cut.
    pub size: Size,
    pub has_pictures: bool,
}

/// With no stamps, text or clipping.
pub fn plain(page: &Page) -> Frame {
    let mut plain = Frame::new(page.frame.size);
    visit(&page.frame, Affine::IDENTITY, None, &mut |leaf, transform, window| {
        let shape = match leaf {
            Paintable::Shape(shape) => placed(shape, transform),
            Paintable::Text(text) => outlined(text, transform),
            Paintable::Picture(place, print) => {
                return add_picture(&mut plain, place, print, transform, window);
            }
            Paintable::Stamp(_) => return,
        };
        let shapes = match window {
            Some(window) => cropped(shape, window),
            None => vec![shape],
        };
        shapes.into_iter().for_each(|Shape { path, fill, stroke }| plain.shape(path, fill, stroke));
    });
    plain
}

pub fn survey(page: &Page) -> Survey {
    let (mut boxes, mut has_pictures) =
        (Vec::from_iter(page.tooling.cuts.iter().map(Outline::bounding_box)), false);
    visit(&page.frame, Affine::IDENTITY, None, &mut |leaf, transform, window| {
        has_pictures |= matches!(leaf, Paintable::Picture(..));
        let bounds = match leaf {
            Paintable::Shape(Shape { path, stroke, .. }) => {
                path.bounding_box().inset(stroke.map_or(0.0, |stroke| stroke.width / 2.0))
            }
            Paintable::Picture(place, _) => place,
            // Words stand on something larger.
            Paintable::Text(_) | Paintable::Stamp(_) => return,
        };
        let bounds = transform.transform_rect_bbox(bounds);
        boxes.extend(window.map_or(Some(bounds), |window| {
            window.overlaps(bounds).then(|| window.intersect(bounds))
        }));
    });
    let all = boxes.into_iter().reduce(|all, one| all.union(one));
    Survey { size: all.unwrap_or_default().size(), has_pictures }
}

/// Each leaf that is not furniture, with the box that it is clipped to. Stamps are opened. They
/// are only ever turned by quarters, so their boxes stay square to the page.
fn visit(
    frame: &Frame,
    transform: Affine,
    window: Option<Rect>,
    each: &mut dyn FnMut(Paintable, Affine, Option<Rect>),
) {
    let mut open: Vec<Role> = Vec::new();
    frame.read(transform, &mut |step, transform| match step {
        Step::Begin(meaning) => open.push(meaning.role),
        Step::End => drop(open.pop()),
        Step::Paintable(_) if open.contains(&Role::Furniture) => {}
        Step::Paintable(Paintable::Stamp(stamp)) => {
            let own = stamp.clips.then(|| transform.transform_rect_bbox(stamp.bounds()));
            let both = window.into_iter().chain(own).reduce(|outer, own| outer.intersect(own));
            visit(stamp, transform, both, each);
        }
        Step::Paintable(leaf) => each(leaf, transform, window),
    });
}

fn placed(shape: &Shape, transform: Affine) -> Shape {
    let scaled = |stroke: Stroke| Stroke { width: stroke.width * scale_of(transform), ..stroke };
    Shape { path: transform * &shape.path, fill: shape.fill, stroke: shape.stroke.map(scaled) }
}

fn outlined(text: &Text, transform: Affine) -> Shape {
    let place = transform.pre_translate(text.at.to_vec2()).pre_scale(text.size);
    let glyphs = text.run.glyphs.iter();
    let path: BezPath = glyphs
        .flat_map(|glyph| {
            place.pre_translate((glyph.x, glyph.y).into()) * text.run.face.outline(glyph.id)
        })
        .collect();
    Shape { path, fill: Some(text.colour), stroke: None }
}

fn add_picture(
    plain: &mut Frame,
    place: Rect,
    print: &Print,
    transform: Affine,
    window: Option<Rect>,
) {
    let shown = window
        .map_or(place, |window| transform.inverse().transform_rect_bbox(window).intersect(place));
    let size = print.picture.size();
    let to_pixels =
        Affine::scale_non_uniform(size.width / place.width(), size.height / place.height())
            .pre_translate(-place.origin().to_vec2());
    let picture = match shown == place {
        true => print.picture.clone(),
        false => print.picture.part(to_pixels.transform_rect_bbox(shown)),
    };
    let mut frame = Frame::default();
    frame.picture(shown, picture, print.ground);
    plain.place_with(transform, frame);
}
