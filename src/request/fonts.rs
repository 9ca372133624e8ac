//! The user's fonts.

use super::inputs::Inputs;
use crate::basics::limits::MAX_FONT_BYTES;
use crate::error::Result;
use crate::graphics::font::Fonts;
use crate::locale::Field;

pub fn load(inputs: &mut Inputs) -> Result<()> {
    if let Some(name) = inputs.request.get(Field::FONT) {
        inputs.fonts = inputs.load(Field::FONT, name, MAX_FONT_BYTES, Fonts::with_own)?;
    }
    Ok(())
}
