//! The user's fonts.

use super::inputs::Inputs;
use crate::basics::limits::{MAX_FONT_BYTES, MAX_FONTS, MAX_TEXT_FONT_BYTES};
use crate::graphics::font::{Extras, OwnFont, TextFont};
use crate::prelude::*;
use crate::request::choices::values::{blamed, is_a_path};

/// `spare` are those of the computer's own that have been found to be needed.
pub fn load(inputs: &mut Inputs, spare: &[OwnFont]) -> Result<()> {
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
    let text =
        inputs.request.get(Field::TEXT_FONT).map(|name| text_font(inputs, name)).transpose()?;
    if !spare.is_empty() {
        let names = Argument::all_of(spare.iter().map(OwnFont::family));
        inputs.summary.push(Diagnostic::new("font-borrowed").with("fonts", names));
    }
    inputs.fonts =
        Fonts::with(Extras { own, text, spare: spare.into(), draw: inputs.files.lettering() });
    Ok(())
}

fn text_font(inputs: &mut Inputs, name: &str) -> Result<TextFont> {
    const FIELD: Field = Field::TEXT_FONT;
    if !is_a_path(FIELD, name) {
        return Ok(TextFont::readable());
    }
    if !name.contains(['.', '/', '\\']) && inputs.files.read(name, MAX_TEXT_FONT_BYTES).is_err() {
        return Err(blamed(names::unknown(name, &FIELD.choices()).advise("font-or-a-file"), FIELD));
    }
    let blame = |mut diagnostic: Diagnostic| {
        diagnostic.field = Some(FIELD);
        diagnostic
    };
    let own = inputs.load(FIELD, name, MAX_TEXT_FONT_BYTES, OwnFont::checked);
    let own = own.map_err(|error| error.amended(blame))?;
    inputs.warnings.extend(own.licence_warning().map(|warning| blame(warning.within(name))));
    let font = TextFont::from(own);
    if !font.has_bold() {
        let warning = Diagnostic::new("font-no-bold").within(name).about(FIELD);
        inputs.warnings.push(warning.advise("font-hint-variable"));
    }
    Ok(font)
}
