//! Font subsets. printpdf cannot subset without its text engine, so it is given fonts already cut.

use std::collections::BTreeMap;

use printpdf::{Codepoint, FontId, FontMetrics, ParsedFont, PdfFont};
use subsetter::GlyphRemapper;

use crate::basics::random::fingerprint;
use crate::error::{Error, Result};
use crate::graphics::font::{Face, Run};

pub struct Subset {
    pub face: Face,
    pub id: FontId,
    remapper: GlyphRemapper,
    /// By the face's own glyph ids.
    glyphs: Vec<Option<Kept>>,
    units_per_em: u16,
}

pub struct Kept {
    /// Its id in the subset.
    pub code: u16,
    /// In thousandths of an em, rounded as printpdf rounds it for the font's widths.
    pub width: f64,
    advance: u16,
    /// What copying it gives.
    pub text: String,
}

impl Subset {
    pub fn new(face: Face, number: usize) -> Self {
        let (id, units_per_em) = (FontId(format!("T{number}")), face.units_per_em());
        Self { face, id, remapper: GlyphRemapper::new(), glyphs: Vec::new(), units_per_em }
    }

    pub fn add(&mut self, run: &Run) {
        for glyph in &run.glyphs {
            let index = usize::from(glyph.id);
            if index >= self.glyphs.len() {
                self.glyphs.resize_with(index + 1, || None);
            }
            let kept = self.glyphs[index].get_or_insert_with(|| {
                let advance = self.face.advance(glyph.id);
                let width =
                    (f32::from(advance) * 1000.0 / f32::from(self.units_per_em)).trunc().into();
                Kept { code: self.remapper.remap(glyph.id), width, advance, text: String::new() }
            });
            if kept.text.is_empty() {
                // Shapers draw invisible characters, such as direction marks, with the space.
                let text = &run.text[glyph.text.clone()];
                let may_be_blank = text.starts_with(|c: char| !c.is_alphanumeric());
                let is_space = may_be_blank && self.face.outline(glyph.id).is_empty();
                kept.text.push_str(if is_space { " " } else { text });
            }
        }
    }

    pub fn get(&self, glyph: u16) -> Option<&Kept> {
        self.glyphs.get(usize::from(glyph))?.as_ref()
    }

    fn kept(&self) -> impl Iterator<Item = &Kept> {
        self.glyphs.iter().flatten()
    }

    /// Every glyph with its text, from which printpdf makes the widths and the ToUnicode map.
    pub fn specimen(&self) -> Vec<Codepoint> {
        let text =
            |kept: &Kept| if kept.text.is_empty() { "\u{200b}".into() } else { kept.text.clone() };
        self.kept()
            .map(|kept| Codepoint { gid: kept.code, offset: 0.0, cid: Some(text(kept)) })
            .collect()
    }

    /// Widths alone, which is all that printpdf needs to write a page's operators.
    pub fn stand_in(&self) -> PdfFont {
        let widths = self.kept().map(|kept| (kept.code, kept.advance)).collect();
        let metrics = FontMetrics { ascent: 0, descent: 0 };
        let no_program = vec![0];
        PdfFont::new(ParsedFont::with_glyph_data(
            no_program,
            0,
            None,
            BTreeMap::new(),
            widths,
            self.units_per_em,
            metrics,
        ))
    }

    pub fn embedded(&self) -> Result<PdfFont> {
        let name = self.face.name();
        let damaged = || {
            Error::new(format!("the font {name} is damaged, and cannot be put in a PDF"))
                .hint("download it again, or choose another with --font")
        };
        let program =
            subsetter::subset(self.face.bytes(), 0, &self.remapper).map_err(|_| damaged())?;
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
