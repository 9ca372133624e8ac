//! Font subsets. printpdf cannot subset without its text engine, so it is given fonts already cut.

use std::collections::BTreeMap;

use printpdf::{Codepoint, FontId, FontMetrics, ParsedFont, PdfFont};
use subsetter::GlyphRemapper;

use super::letters::{self, Letter};
use super::truetype;
use crate::basics::random::fingerprint;
use crate::graphics::font::{Face, Run};
use crate::prelude::*;

pub struct Subset {
    face: Face,
    pub id: FontId,
    remapper: GlyphRemapper,
    /// By the face's own glyph ids.
    glyphs: Vec<Option<Kept>>,
    /// In place of glyphs, for right-to-left text.
    letters: Option<BTreeMap<Letter, Kept>>,
    units_per_em: u16,
}

pub struct Kept {
    /// Its id in the subset.
    pub code: u16,
    /// In thousandths of an em, rounded as printpdf rounds it for the font's widths.
    pub width: f64,
    /// What copying it gives.
    pub text: String,
    /// Whether it has been seen to stand for that text alone, and not as one glyph of several.
    is_settled: bool,
}

impl Kept {
    fn new(code: u16, advance: u16, units_per_em: u16, text: String) -> Self {
        let width = (f32::from(advance) * 1000.0 / f32::from(units_per_em)).trunc().into();
        Self { code, width, text, is_settled: false }
    }
}

impl Subset {
    /// An empty subset for runs like this one.
    pub fn new(run: &Run, number: usize) -> Self {
        Self {
            face: run.face.clone(),
            id: FontId(format!("T{number}")),
            remapper: GlyphRemapper::new(),
            glyphs: Vec::new(),
            letters: letters::are_needed(run).then(BTreeMap::new),
            units_per_em: run.face.units_per_em(),
        }
    }

    pub fn is_for(&self, run: &Run) -> bool {
        self.face.id() == run.face.id() && self.letters.is_some() == letters::are_needed(run)
    }

    pub fn add(&mut self, run: &Run) {
        let Some(known) = &mut self.letters else { return self.add_glyphs(run) };
        for (_, letter) in letters::of(run) {
            // A font with too many to number is refused when it is embedded.
            let code = u16::try_from(known.len() + 1).unwrap_or(u16::MAX);
            let kept = Kept::new(code, letter.advance, self.units_per_em, letter.character.into());
            known.entry(letter).or_insert(kept);
        }
    }

    fn add_glyphs(&mut self, run: &Run) {
        for (place, glyph) in run.glyphs.iter().enumerate() {
            let index = usize::from(glyph.id);
            if index >= self.glyphs.len() {
                self.glyphs.resize_with(index + 1, || None);
            }
            let kept = self.glyphs[index].get_or_insert_with(|| {
                let (code, advance) = (self.remapper.remap(glyph.id), self.face.advance(glyph.id));
                Kept::new(code, advance, self.units_per_em, String::new())
            });
            if kept.is_settled || glyph.text.is_empty() {
                continue;
            }
            // The K of an accented K must not make every other K copy with the accent.
            kept.is_settled = run.glyphs.get(place + 1).is_none_or(|next| !next.text.is_empty());
            if kept.is_settled || kept.text.is_empty() {
                // Shapers draw invisible characters, such as direction marks, with the space.
                let text = &run.text[glyph.text.clone()];
                let may_be_blank = text.starts_with(|c: char| !c.is_alphanumeric());
                let is_space = may_be_blank && self.face.outline(glyph.id).is_empty();
                kept.text = if is_space { " " } else { text }.into();
            }
        }
    }

    pub fn glyph(&self, glyph: u16) -> Option<&Kept> {
        self.glyphs.get(usize::from(glyph))?.as_ref()
    }

    pub fn letter(&self, letter: &Letter) -> Option<&Kept> {
        self.letters.as_ref()?.get(letter)
    }

    fn kept(&self) -> impl Iterator<Item = &Kept> {
        self.glyphs.iter().flatten().chain(self.letters.iter().flat_map(BTreeMap::values))
    }

    /// Every glyph with its text, from which printpdf makes the widths and the ToUnicode map.
    pub fn specimen(&self) -> Vec<Codepoint> {
        let text =
            |kept: &Kept| if kept.text.is_empty() { "\u{200b}".into() } else { kept.text.clone() };
        self.kept()
            .map(|kept| Codepoint { gid: kept.code, offset: 0.0, cid: Some(text(kept)) })
            .collect()
    }

    /// The font file: cut from the face's own where that holds the glyphs, and otherwise drawn afresh.
    fn program(&self) -> Option<Vec<u8>> {
        let drawn: Vec<(BezPath, u16)> = match &self.letters {
            Some(letters) => {
                let mut in_order: Vec<_> = letters.iter().collect();
                in_order.sort_by_key(|(_, kept)| kept.code);
                let draw = |(letter, _): (&Letter, _)| (letter.outline(&self.face), letter.advance);
                std::iter::once(Default::default()).chain(in_order.into_iter().map(draw)).collect()
            }
            None if self.face.is_instance() => {
                let draw = |glyph| (self.face.outline(glyph), self.face.advance(glyph));
                self.remapper.remapped_gids().map(draw).collect()
            }
            None => return subsetter::subset(self.face.bytes(), 0, &self.remapper).ok(),
        };
        truetype::font(&drawn, self.units_per_em)
    }

    pub fn embedded(&self) -> Result<PdfFont> {
        let name = self.face.name();
        let damaged = || {
            let error =
                Error::failure("font-not-embeddable").with("font", &name).about(Field::FONT);
            error.advise(Hint::new("font-hint-replace").with("field", Field::FONT))
        };
        let program = self.program().ok_or_else(damaged)?;
        let mut font = ParsedFont::from_bytes(&program, 0, &mut Vec::new()).ok_or_else(damaged)?;
        // A subset's name starts with six capitals that differ from any other subset's.
        let tag = fingerprint(&program).to_be_bytes();
        let tag: String = tag[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        font.font_name = Some(format!("{tag}+{name}"));
        // Readers draw selections and group lines by these, and a font's own are often far too tall.
        let em = f32::from(self.units_per_em);
        font.font_metrics =
            FontMetrics { ascent: (0.78 * em) as i16, descent: (-0.22 * em) as i16 };
        Ok(PdfFont::new(font))
    }
}
