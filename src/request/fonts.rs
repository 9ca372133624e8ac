//! The user's fonts.

use super::inputs::Inputs;
use crate::basics::limits::{MAX_FONT_BYTES, MAX_FONTS};
use crate::error::{Error, Hint, Result};
use crate::graphics::font::{Fonts, OwnFont};
use crate::locale::Field;

pub fn load(inputs: &mut Inputs) -> Result<()> {
    let names = inputs.request.values(Field::FONT);
    if names.len() > MAX_FONTS {
        let error = Error::refusal("font-too-many").with("count", names.len()).about(Field::FONT);
        return Err(error.advise(Hint::new("font-hint-fewer").with("most", MAX_FONTS)));
    }
    let mut own = Vec::new();
    for name in names {
        let font = inputs.load(Field::FONT, name, MAX_FONT_BYTES, OwnFont::checked)?;
        inputs.warnings.extend(font.licence_warning().map(|warning| warning.within(name)));
        own.push(font);
    }
    if !own.is_empty() {
        inputs.fonts = Fonts::new(own);
    }
    Ok(())
}
