//! Shaping, font fallback, bidirectional order and line breaking, all by parley.

use std::borrow::Cow;
use std::collections::HashMap;

use parley::fontique::{Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFamilyName, FontStyle, FontVariations, FontWeight,
    FontWidth, InlineBox, InlineBoxKind, LayoutContext, OverflowWrap, StyleProperty, VerticalAlign,
};

use super::face::{BOLD, BUNDLED, EMOJI, ITALIC, RARE, RARE_BOLD, REGULAR};
use super::glyphs::read_line;
use super::hyphens::{Draft, soften_hyphen};
use super::own::{BOLD_WEIGHT, OwnFont, REGULAR_WEIGHT};
use super::units::{Brush, enlarged, points};
use super::{Extras, Face, Line, Piece, Style, TextFont, Weight, Widths};
use crate::error::Result;

const MOST_REMEMBERED: usize = 2048;

pub struct Shaper {
    fonts: FontContext,
    faces: Vec<Face>,
    extras: Extras,
    scratch: LayoutContext<Brush>,
    /// Most of a worksheet is the same as the last one.
    recent: HashMap<Vec<u8>, Vec<Line>>,
}

impl Shaper {
    pub fn new(extras: &Extras) -> Self {
        let Extras { own, text, spare, .. } = extras;
        let mut collection =
            Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let mut faces: Vec<Face> = BUNDLED.iter().map(|face| Face::clone(face)).collect();
        faces.extend(
            own.iter().chain(spare).flat_map(|font| [font.regular.clone(), font.bold.clone()]),
        );
        let weights = [Weight::Italic, Weight::Regular, Weight::Bold];
        faces.extend(text.iter().flat_map(|font| weights.map(|weight| font.face(weight).clone())));
        faces.dedup_by_key(|face| face.id());
        for face in &faces {
            let name = family_name(face);
            // Each face is a family of one plain font, so parley never fakes or varies a style.
            let plain = FontInfoOverride {
                family_name: Some(&name),
                weight: Some(FontWeight::NORMAL),
                style: Some(FontStyle::Normal),
                width: Some(FontWidth::NORMAL),
                axes: None,
            };
            collection.register_fonts(face.blob.clone(), Some(plain));
        }
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Self {
            fonts,
            faces,
            extras: extras.clone(),
            scratch: LayoutContext::new(),
            recent: HashMap::new(),
        }
    }

    pub fn set(&mut self, pieces: &[Piece], width: Option<f64>) -> Result<Vec<Line>> {
        let key = key_of(pieces, width);
        if let Some(lines) = self.recent.get(&key) {
            return Ok(lines.clone());
        }
        let mut draft = Draft::new(pieces);
        let (layout, text) = loop {
            let (mut layout, text) = self.shape(&draft.pieces());
            layout.break_all_lines(width.map(enlarged));
            if !width.is_some_and(|width| draft.break_a_word(&layout, &text, width)) {
                break (layout, text);
            }
        };
        let mut lines = Vec::new();
        for source in layout.lines() {
            let mut line = read_line(&source, &text, pieces, &self.faces)?;
            if draft.has_a_hyphen_ending(&source) {
                soften_hyphen(&mut line);
            }
            lines.push(line);
        }
        if self.recent.len() >= MOST_REMEMBERED {
            self.recent.clear();
        }
        self.recent.insert(key, lines.clone());
        Ok(lines)
    }

    pub fn widths(&mut self, pieces: &[Piece]) -> Widths {
        let mut widths = self.shape(pieces).0.calculate_content_widths();
        let mut draft = Draft::new(pieces);
        if let Some(margin) = draft.break_every_word() {
            let broken = self.shape(&draft.pieces()).0.calculate_content_widths();
            widths.min = widths.min.min(broken.min + enlarged(margin));
        }
        // A little over, so that text set to one of these widths is sure to fit it.
        Widths { least: points(widths.min) + 0.01, most: points(widths.max) + 0.01 }
    }

    fn shape(&mut self, pieces: &[Piece]) -> (parley::Layout<Brush>, String) {
        let mut text = String::new();
        let mut ranges = Vec::with_capacity(pieces.len());
        for piece in pieces {
            let start = text.len();
            text.push_str(piece.text());
            ranges.push(start..text.len());
        }

        let Extras { own, text: prose, spare, .. } = &self.extras;
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, &text, 1.0, false);
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        // Prose runs from the left whatever it starts with; an entry on a card runs its own way.
        if !matches!(pieces, [Piece::Text(_, Style { on_card: true, .. })]) {
            builder.set_base_direction(BaseDirection::Ltr);
        }
        builder.push_default(families(Style::new(1.0), &self.extras));
        for (index, (piece, range)) in pieces.iter().zip(ranges).enumerate() {
            match *piece {
                Piece::Text(_, style) => {
                    builder.push(StyleProperty::Brush(index), range.clone());
                    builder.push(StyleProperty::FontSize(enlarged(style.size)), range.clone());
                    builder.push(families(style, &self.extras), range.clone());
                    if own.iter().chain(spare).any(OwnFont::has_weights)
                        || prose.as_ref().is_some_and(TextFont::has_weights)
                    {
                        builder.push(weight_axis(style.weight), range);
                    }
                }
                Piece::Gap(width) => builder.push_inline_box(InlineBox {
                    id: index as u64,
                    kind: InlineBoxKind::InFlow,
                    index: range.start,
                    width: enlarged(width),
                    height: 1.0,
                    baseline: None,
                    vertical_align: VerticalAlign::BASELINE,
                }),
            }
        }
        (builder.build(&text), text)
    }
}

/// Everything that decides how some text is set. 0xff, which UTF-8 never uses, ends each text.
fn key_of(pieces: &[Piece], width: Option<f64>) -> Vec<u8> {
    let mut key = width.unwrap_or(f64::INFINITY).to_le_bytes().to_vec();
    for piece in pieces {
        match *piece {
            Piece::Text(
                text,
                Style { typeface, size, weight, colour, rise, on_card, hyphenation },
            ) => {
                key.extend(
                    hyphenation.map_or([0; 2], |it| [1 + it.patterns as u8, it.fills_lines.into()]),
                );
                key.extend(
                    [typeface as u8, weight as u8, on_card.into()]
                        .into_iter()
                        .chain(colour.rgb)
                        .chain(colour.cmyk),
                );
                key.extend([size, rise].into_iter().flat_map(f64::to_le_bytes));
                key.extend(text.bytes().chain([0xff]));
            }
            Piece::Gap(width) => key.extend([0xff].into_iter().chain(width.to_le_bytes())),
        }
    }
    key
}

fn family_name(face: &Face) -> String {
    face.id().to_string()
}

pub fn faces(style: Style, Extras { own, text: prose, spare, .. }: &Extras) -> Vec<&Face> {
    let (bundled, rare): (&Face, &Face) = match style.weight {
        Weight::Regular => (&REGULAR, &RARE),
        Weight::Bold => (&BOLD, &RARE_BOLD),
        Weight::Italic => (&ITALIC, &RARE),
    };
    fn at(font: &OwnFont, weight: Weight) -> &Face {
        if weight == Weight::Bold { &font.bold } else { &font.regular }
    }
    let mut order = Vec::from_iter(own.iter().map(|font| at(font, style.weight)));
    // The italic has fewer characters than the regular, which therefore follows it.
    let place = if style.on_card { order.len() } else { 0 };
    order.splice(place..place, style.typeface.face().into_iter().chain([bundled, &REGULAR]));
    order
        .splice(..0, prose.as_ref().filter(|_| !style.on_card).map(|font| font.face(style.weight)));
    order.extend([&EMOJI, rare]);
    order.extend(spare.iter().map(|font| at(font, style.weight)));
    order
}

fn families(style: Style, extras: &Extras) -> StyleProperty<'static, Brush> {
    let names = faces(style, extras)
        .into_iter()
        .map(|face| FontFamilyName::Named(family_name(face).into()));
    StyleProperty::FontFamily(FontFamily::List(Cow::Owned(names.collect())))
}

/// Has a variable font shaped at the weight at which its [`Face`] draws it.
fn weight_axis(weight: Weight) -> StyleProperty<'static, Brush> {
    let value = if weight == Weight::Bold { BOLD_WEIGHT } else { REGULAR_WEIGHT };
    StyleProperty::FontVariations(FontVariations::Source(format!("'wght' {value}").into()))
}
