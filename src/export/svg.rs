//! SVG, through the svg crate. Text is drawn as outlines, so it needs no font.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use svg::Node;
use svg::node::element::{
    ClipPath, Definitions, Element, Group, Image, Path, Rectangle, SVG, Title, Use,
};

use super::{cutting, finite};
use crate::graphics::frame::{Paintable, Shape, Text};
use crate::graphics::geom::{PathEl, scale_of};
use crate::prelude::*;

/// Outlines are defined in thousandths of an em, which keeps their numbers short.
const GLYPH_UNITS: f64 = 1000.0;
const CUT: Stroke = Stroke::new(Colour::ink(0xff0000, [0, 100, 100, 0]), 0.3);
const FOLD: Stroke = Stroke::new(Colour::ink(0x0000ff, [100, 80, 0, 0]), 0.3);

/// A page as it prints. Its cuts and folds are layers of their own, hidden unless it is for a
/// cutting machine; such a file has no white paper either, which the machine would cut round.
pub fn write(page: &Page, title: &str, for_cutting: bool) -> Result<String> {
    let layer = |name: &str| {
        Group::new().set("id", name).set("inkscape:groupmode", "layer").set("inkscape:label", name)
    };
    let mut painter = Painter::default();
    let mut print = layer("print");
    if !for_cutting {
        print.append(
            Rectangle::new()
                .set("width", "100%")
                .set("height", "100%")
                .set("fill", Colour::WHITE.to_string()),
        );
    }
    let plain = for_cutting.then(|| cutting::plain(page));
    print.append(painter.frame(plain.as_ref().unwrap_or(&page.frame))?);
    let mut file = sized(page.frame.size)
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape")
        .add(Title::new(title))
        .add(painter.definitions())
        .add(print);
    for (name, paths, stroke) in
        [("fold", &page.tooling.folds, FOLD), ("cut", &page.tooling.cuts, CUT)]
    {
        let lines =
            paths.iter().map(|path| Shape { path: path.clone(), fill: None, stroke: Some(stroke) });
        let tooled =
            lines.fold(layer(name), |layer, line| layer.add(shape(&line, Affine::IDENTITY)));
        if !paths.is_empty() {
            file.append(if for_cutting { tooled } else { tooled.set("style", "display:none") });
        }
    }
    Ok(file.to_string() + "\n")
}

/// The size is in millimetres, as programs disagree about how large a bare unit is.
pub fn sized(size: Size) -> SVG {
    SVG::new()
        .set("width", format!("{}mm", rounded(size.width / MM, 3)))
        .set("height", format!("{}mm", rounded(size.height / MM, 3)))
        .set("viewBox", format!("0 0 {} {}", rounded(size.width, 3), rounded(size.height, 3)))
}

/// Paints frames, defining each glyph, stamp and picture once for all of them.
#[derive(Default)]
pub struct Painter {
    definitions: Vec<Element>,
    ids: HashMap<Defined, String>,
    /// Keeps the addresses in `ids` from being used again.
    held: (Vec<Arc<Frame>>, Vec<Picture>),
}

#[derive(PartialEq, Eq, Hash)]
enum Defined {
    Glyph(u64, u16),
    Address(usize),
}

impl Painter {
    pub fn frame(&mut self, frame: &Frame) -> Result<Group> {
        finite::check(frame)?;
        let mut leaves = Vec::new();
        frame.walk(Affine::IDENTITY, &mut |leaf, transform| leaves.push((leaf, transform)));
        let mut group = Group::new();
        for (leaf, transform) in leaves {
            match leaf {
                Paintable::Text(text) => group.append(self.text(text, transform)),
                Paintable::Shape(outline) => group.append(shape(outline, transform)),
                Paintable::Picture(rect, print) => {
                    group.append(self.picture(rect, &print.picture, transform)?)
                }
                Paintable::Stamp(stamp) => group.append(placed(&self.stamp(stamp)?, transform)),
            }
        }
        Ok(group)
    }

    pub fn definitions(self) -> Definitions {
        self.definitions.into_iter().fold(Definitions::new(), Definitions::add)
    }

    fn define(&mut self, what: Defined, element: impl Into<Element>) -> String {
        let (id, mut element) = (format!("d{}", self.definitions.len()), element.into());
        element.assign("id", id.as_str());
        self.definitions.push(element);
        self.ids.insert(what, id.clone());
        id
    }

    fn text(&mut self, text: &Text, transform: Affine) -> Group {
        let place = transform.pre_translate(text.at.to_vec2()).pre_scale(text.size / GLYPH_UNITS);
        let mut group =
            Group::new().set("transform", matrix(place)).set("fill", text.colour.to_string());
        let face = &text.run.face;
        for glyph in
            text.run.glyphs.iter().filter(|glyph| &text.run.text[glyph.text.clone()] != " ")
        {
            let what = Defined::Glyph(face.id(), glyph.id);
            let id = self.ids.get(&what).cloned().unwrap_or_else(|| {
                let outline = Affine::scale(GLYPH_UNITS) * face.outline(glyph.id);
                self.define(what, Path::new().set("d", path_data(&outline, 1)))
            });
            let mut used = reference(&id);
            for (axis, at) in
                [("x", glyph.x), ("y", glyph.y)].into_iter().filter(|(_, at)| *at != 0.0)
            {
                used.assign(axis, rounded(at * GLYPH_UNITS, 1));
            }
            group.append(used);
        }
        group
    }

    fn stamp(&mut self, stamp: &Arc<Frame>) -> Result<String> {
        let what = Defined::Address(Arc::as_ptr(stamp).addr());
        if let Some(id) = self.ids.get(&what) {
            return Ok(id.clone());
        }
        let mut art = self.frame(stamp)?;
        if stamp.clips {
            let id = format!("c{}", self.definitions.len());
            let bounds = Rectangle::new()
                .set("width", rounded(stamp.size.width, 3))
                .set("height", rounded(stamp.size.height, 3));
            art.assign("clip-path", format!("url(#{id})"));
            self.definitions.push(ClipPath::new().set("id", id).add(bounds).into());
        }
        self.held.0.push(stamp.clone());
        Ok(self.define(what, art))
    }

    fn picture(&mut self, rect: Rect, picture: &Picture, transform: Affine) -> Result<Use> {
        let (what, size) = (Defined::Address(picture.id()), picture.size());
        let id = match self.ids.get(&what) {
            Some(id) => id.clone(),
            None => {
                let stored = picture.stored()?;
                let address = format!(
                    "data:{};base64,{}",
                    stored.media_type(),
                    BASE64_STANDARD.encode(stored.bytes())
                );
                self.held.1.push(picture.clone());
                self.define(
                    what,
                    Image::new()
                        .set("width", size.width)
                        .set("height", size.height)
                        .set("xlink:href", address),
                )
            }
        };
        let stretch =
            Affine::scale_non_uniform(rect.width() / size.width, rect.height() / size.height);
        Ok(placed(&id, transform.pre_translate(rect.origin().to_vec2()) * stretch))
    }
}

/// Cutting software and older editors know only the `xlink` form.
fn reference(id: &str) -> Use {
    Use::new().set("xlink:href", format!("#{id}"))
}

fn placed(id: &str, transform: Affine) -> Use {
    reference(id).set("transform", matrix(transform))
}

fn shape(shape: &Shape, transform: Affine) -> Path {
    let fill = shape.fill.map_or("none".into(), |fill| fill.to_string());
    let mut path = Path::new().set("d", path_data(&(transform * &shape.path), 3)).set("fill", fill);
    if let Some(stroke) = shape.stroke {
        let scaled = |length: f64| rounded(length * scale_of(transform), 3);
        path.assign("stroke", stroke.colour.to_string());
        path.assign("stroke-width", scaled(stroke.width));
        path.assign("stroke-linejoin", "round");
        if !stroke.dashes.is_empty() {
            path.assign(
                "stroke-dasharray",
                stroke.dashes.iter().map(|&dash| scaled(dash)).collect::<Vec<_>>(),
            );
        }
    }
    path
}

fn matrix(transform: Affine) -> String {
    let [a, b, c, d, x, y] = transform.as_coeffs();
    let [a, b, c, d] = [a, b, c, d].map(|value| rounded(value, 6));
    format!("matrix({a} {b} {c} {d} {} {})", rounded(x, 2), rounded(y, 2))
}

fn path_data(path: &BezPath, places: u32) -> String {
    let mut data = String::new();
    for element in path {
        let (command, points) = match element {
            PathEl::MoveTo(to) => ('M', vec![to]),
            PathEl::LineTo(to) => ('L', vec![to]),
            PathEl::QuadTo(control, to) => ('Q', vec![control, to]),
            PathEl::CurveTo(first, second, to) => ('C', vec![first, second, to]),
            PathEl::ClosePath => ('Z', Vec::new()),
        };
        data.push(command);
        for (index, point) in points.iter().enumerate() {
            let space = if index == 0 { "" } else { " " };
            let _ =
                write!(data, "{space}{} {}", rounded(point.x, places), rounded(point.y, places));
        }
    }
    data
}
