//! Turns the fields that name a deck into one.

use super::deck::{Deck, check_range};
use super::exercise::range_for;
use super::fields::{keys, named_scheme};
use super::lone_entries::warn_of_lone_entries;
use super::picture_size::largest_picture;
use super::scheme::{self, Remainders, Scheme};
use crate::label::Theme;
use crate::request::choices::kind;
use crate::request::choices::values::blamed;
use crate::request::input::class::class;
use crate::request::input::{files, lists, pictures};
use crate::trick::prelude::*;

pub fn prepare(inputs: &mut Inputs) -> Result<Prepared> {
    let (deck, name) = chosen(inputs)?;
    // The charts are the same for every deck.
    Ok((
        Box::new(deck),
        if inputs.target.plays(role::CHOICES) { name } else { "how-many-cards".into() },
    ))
}

/// The deck, and a name for its files.
pub fn chosen(inputs: &mut Inputs) -> Result<(Deck, String)> {
    let request = inputs.request;
    let own_keys = request.read(Field::KEYS, keys)?.map(|keys| scheme::from_keys(&keys));
    let own_keys = own_keys.transpose().map_err(|error| blamed(error, Field::KEYS))?;
    let own_moduli = request.read(Field::MODULI, keys)?.map(Remainders::new).transpose()?;
    let scheme: &dyn Scheme = match (&own_keys, &own_moduli) {
        (Some(scheme), _) => scheme,
        (_, Some(scheme)) => scheme,
        _ => named_scheme(request)?,
    };
    let labelled = |labels, field, source: &str| {
        let deck =
            Deck::labelled(scheme, labels).map_err(|error| wrong_length(&error, field, source))?;
        Ok::<_, Error>((deck, files::slug(files::stem(source))))
    };
    let (deck, subject) = if let Some(theme) = request.parsed::<Theme>(Field::THEME)? {
        let name = theme.to_string();
        (
            theme
                .deck_in(scheme, inputs.request.language())
                .map_err(|error| wrong_length(&error, Field::THEME, &name))?,
            name,
        )
    } else if let (Some(words), Some(name)) =
        (lists::entries(inputs, Field::WORDS)?, request.get(Field::WORDS))
    {
        labelled(
            Labels::words(words).map_err(|error| error.within(name).about(Field::WORDS))?,
            Field::WORDS,
            name,
        )?
    } else if let Some(folder) = request.get(Field::PICTURES) {
        // A scheme that cannot take so many pictures is reported once they are read.
        let fullest = |count| Deck::new(scheme, count as u32).map_or(count, |deck| deck.fullest());
        let target = inputs.target;
        let largest =
            |count, captioned| largest_picture(request, target, fullest(count), captioned);
        labelled(pictures::labels(inputs, folder, largest)?, Field::PICTURES, folder)?
    } else {
        let usual = range_for(class(inputs)?.level, scheme);
        let max = request.read(Field::MAX, kind::whole_number)?.map_or(Ok(usual), check_range)?;
        (Deck::new(scheme, max)?, format!("1-{max}"))
    };
    let lengths = [Field::THEME, Field::WORDS, Field::PICTURES, Field::MAX];
    if let Some(field) = lengths.into_iter().find(|&field| request.has(field))
        && inputs.target.plays(role::CARDS | role::DISPLAY | role::GIVEAWAY | role::PACK)
    {
        warn_of_lone_entries(inputs, &deck, scheme, field);
    }
    let name = format!("{}-{subject}", deck.scheme());
    Ok((deck, name.trim_end_matches('-').into()))
}

/// The scheme's own hint would be to change the range, which a list does not take.
fn wrong_length(why: &Error, field: Field, source: &str) -> Error {
    let binary = Hint::set(Field::SCHEME, "binary")
        .omitting(Field::KEYS)
        .omitting(Field::MODULI)
        .omitting(Field::COLOUR);
    Error::failure("deck-wrong-length")
        .with("why", why.diagnostic())
        .within(source)
        .about(field)
        .advise(binary)
}
