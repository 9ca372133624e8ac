//! Writes outlines as the least TrueType font that a PDF can hold.
//!
//! It serves glyphs that are in no file: those of a variable font at one weight, and `letters`.

use kurbo::{CubicBez, ParamCurve};

use crate::graphics::geom::{Affine, BezPath, PathEl, Point};

/// A cubic curve becomes this many quadratic ones, which stray from it by under a font unit.
const PIECES: u8 = 4;

/// In font units, and whether it is on the curve.
type Node = (i16, i16, bool);

/// Glyphs are outlines in ems with y running down, and advances in font units. `None` if they are
/// more, or larger, than the format can count.
pub fn font(glyphs: &[(BezPath, u16)], units_per_em: u16) -> Option<Vec<u8>> {
    let (count, em) = (u16::try_from(glyphs.len()).ok()?, f64::from(units_per_em));
    let (mut glyf, mut loca, mut hmtx) = (Vec::new(), vec![0; 4], Vec::new());
    let (mut corners, mut most_nodes, mut most_contours) = (Vec::new(), 0, 0);
    for (outline, advance) in glyphs {
        let contours = contours(&(Affine::scale_non_uniform(em, -em) * outline));
        let nodes = contours.concat();
        most_nodes = u16::try_from(nodes.len()).ok()?.max(most_nodes);
        most_contours = i16::try_from(contours.len()).ok()?.max(most_contours);
        let edges @ [left, bottom, right, top] = bounds(&nodes);
        corners.extend([(left, bottom, true), (right, top, true)]);
        if !nodes.is_empty() {
            glyf.extend(glyph(&contours, &nodes, edges)?);
        }
        loca.extend(u32::try_from(glyf.len()).ok()?.to_be_bytes());
        hmtx.extend(words([*advance, left as u16]));
    }
    // Some readers take an empty table for a missing one.
    glyf.resize(glyf.len().max(4), 0);

    let [left, bottom, right, top] = bounds(&corners).map(|edge| edge as u16);
    let widest = glyphs.iter().map(|(_, advance)| *advance).max().unwrap_or(0);
    // Versions, checksum, magic number and flags; no dates; the bounds; style, and long offsets.
    let head = [
        words([1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, units_per_em]),
        words([0; 8]),
        words([left, bottom, right, top]),
        words([0, 8, 2, 1, 0]),
    ];
    let hhea = words([1, 0, top, bottom, 0, widest, left, 0, right, 1, 0, 0, 0, 0, 0, 0, 0, count]);
    let maxp =
        words([1, 0, count, most_nodes, most_contours as u16, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
    file([
        (b"glyf", glyf),
        (b"head", head.concat()),
        (b"hhea", hhea),
        (b"hmtx", hmtx),
        (b"loca", loca),
        (b"maxp", maxp),
    ])
}

fn words(values: impl IntoIterator<Item = u16>) -> Vec<u8> {
    values.into_iter().flat_map(u16::to_be_bytes).collect()
}

/// The tables must be in the order of their tags.
fn file(tables: [(&[u8; 4], Vec<u8>); 6]) -> Option<Vec<u8>> {
    // The version, the number of tables, and the terms of a binary search among six.
    let mut directory = words([1, 0, 6, 64, 2, 32]);
    let (start, mut body) = (directory.len() + 16 * tables.len(), Vec::new());
    for (tag, mut table) in tables {
        let (offset, length) = (start + body.len(), table.len());
        table.resize(length.next_multiple_of(4), 0);
        let longs = table.as_chunks().0.iter().map(|long| u32::from_be_bytes(*long));
        let record =
            [longs.fold(0, u32::wrapping_add), offset.try_into().ok()?, length.try_into().ok()?];
        directory.extend(tag.iter().copied().chain(record.into_iter().flat_map(u32::to_be_bytes)));
        body.append(&mut table);
    }
    Some([directory, body].concat())
}

fn glyph(contours: &[Vec<Node>], nodes: &[Node], bounds: [i16; 4]) -> Option<Vec<u8>> {
    const OVERLAPS: u8 = 0x40;
    let ends = contours.iter().scan(0, |total, contour| {
        *total += contour.len();
        Some((*total - 1) as u16)
    });
    let header = [contours.len() as u16].into_iter().chain(bounds.map(|edge| edge as u16));
    let no_instructions = [0];
    let mut bytes = words(header.chain(ends).chain(no_instructions));
    let flags = nodes.iter().enumerate();
    bytes.extend(
        flags.map(|(index, node)| u8::from(node.2) | if index == 0 { OVERLAPS } else { 0 }),
    );
    for axis in [|node: &Node| node.0, |node: &Node| node.1] {
        let mut last = 0;
        for at in nodes.iter().map(axis) {
            bytes.extend(at.checked_sub(std::mem::replace(&mut last, at))?.to_be_bytes());
        }
    }
    bytes.resize(bytes.len().next_multiple_of(2), 0);
    Some(bytes)
}

fn bounds(nodes: &[Node]) -> [i16; 4] {
    let (xs, ys) = (nodes.iter().map(|node| node.0), nodes.iter().map(|node| node.1));
    [xs.clone().min(), ys.clone().min(), xs.max(), ys.max()].map(Option::unwrap_or_default)
}

fn contours(outline: &BezPath) -> Vec<Vec<Node>> {
    let node = |at: Point, on_curve| (at.x.round() as i16, at.y.round() as i16, on_curve);
    let (mut contours, mut pen) = (Vec::<Vec<Node>>::new(), Point::ZERO);
    for element in outline {
        if let PathEl::MoveTo(_) = element {
            contours.push(Vec::new());
        }
        let Some(contour) = contours.last_mut() else { continue };
        match element {
            PathEl::MoveTo(to) | PathEl::LineTo(to) => contour.push(node(to, true)),
            PathEl::QuadTo(control, to) => contour.extend([node(control, false), node(to, true)]),
            PathEl::CurveTo(first, second, to) => {
                let at = |piece: u8| f64::from(piece) / f64::from(PIECES);
                for piece in 0..PIECES {
                    let part =
                        CubicBez::new(pen, first, second, to).subsegment(at(piece)..at(piece + 1));
                    let control = part.p0.lerp(part.p1, 1.5).midpoint(part.p3.lerp(part.p2, 1.5));
                    contour.extend([node(control, false), node(part.p3, true)]);
                }
            }
            PathEl::ClosePath => {}
        }
        pen = element.end_point().unwrap_or(pen);
    }
    contours
}
