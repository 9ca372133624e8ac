//! The colour pictures of the themes and of the matching cards. They are Twemoji, under CC BY 4.0.

use std::sync::Arc;

use resvg::tiny_skia::PathSegment;
use resvg::usvg::{Group, Node, Paint, Tree};
use twemoji_assets::svg::{SvgTwemojiAsset, codes};

use super::colour::Colour;
use super::frame::Frame;
use super::geom::{Affine, BezPath, PathEl, Point};

macro_rules! linked {
    ($($code:ident)*) => {
        /// Only these are linked. The whole set is 10 MB.
        const LINKED: &[&SvgTwemojiAsset] = &[$(&codes::$code),*];
    };
}

linked! {
    U_1F408 U_1F415 U_1F407 U_1F40E U_1F416 U_1F986 U_1F41F U_1F989 U_1F40D U_1F980 U_1F40C
    U_1F418 U_1F992 U_1F427 U_1F98B U_1F34F U_1F34C U_1F350 U_1F347 U_1F352 U_1F34B U_1F34A
    U_1F351 U_1F95D U_1F96D U_1F965 U_1F951 U_1F34D U_1F353 U_1F349 U_2600 U_1F511 U_2602
    U_1F514 U_2693 U_1F451 U_1F6B2 U_1F319 U_1F332 U_1F3B8 U_1F3E0 U_2702 U_1F680 U_1F344
    U_2744 U_231B U_1F388 U_1F453 U_1F335 U_26F5 U_1F4A1 U_1F422 U_1F348
}

/// A square frame, if this emoji is one of those linked.
pub fn in_colour(emoji: &str) -> Option<Arc<Frame>> {
    let asset = LINKED.iter().find(|asset| asset.emoji.trim_end_matches('\u{fe0f}') == emoji)?;
    let tree = Tree::from_str(asset.data.0, &Default::default(), &super::picture::sealed()).ok()?;
    let mut frame = Frame::new((f64::from(tree.size().width()), f64::from(tree.size().height())));
    paint(&mut frame, tree.root());
    Some(Arc::new(frame))
}

/// These pictures are made of nothing but plain fills.
fn paint(frame: &mut Frame, group: &Group) {
    for node in group.children() {
        match node {
            Node::Group(group) => paint(frame, group),
            Node::Path(path) => {
                let Some(Paint::Color(colour)) = path.fill().map(|fill| fill.paint()) else {
                    continue;
                };
                let to = path.abs_transform();
                let place = Affine::new([to.sx, to.ky, to.kx, to.sy, to.tx, to.ty].map(f64::from));
                let outline: BezPath = path.data().segments().map(element).collect();
                frame.fill(
                    place * outline,
                    Colour::of_screen([colour.red, colour.green, colour.blue]),
                );
            }
            _ => {}
        }
    }
}

fn element(segment: PathSegment) -> PathEl {
    let point = |at: resvg::tiny_skia::Point| Point::new(at.x.into(), at.y.into());
    match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(a, to) => PathEl::QuadTo(point(a), point(to)),
        PathSegment::CubicTo(a, b, to) => PathEl::CurveTo(point(a), point(b), point(to)),
        PathSegment::Close => PathEl::ClosePath,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Language;

    #[test]
    fn every_picture_of_every_language_is_linked_and_is_only_plain_fills() {
        for language in Language::all() {
            for file in ["animals.txt", "fruit.txt", "pictures.txt"] {
                for line in language.data(file).lines() {
                    let art = in_colour(line.split('\t').nth(1).unwrap());
                    assert!(art.is_some_and(|art| !art.items.is_empty()), "{line}");
                }
            }
        }
        for asset in LINKED {
            let others = ["stroke", "evenodd", "opacity", "clip", "Gradient"];
            assert!(!others.iter().any(|word| asset.data.0.contains(word)), "{}", asset.emoji);
        }
    }
}
