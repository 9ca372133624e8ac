//! Words and pictures that stand on the cards in place of numbers.

mod theme;

pub use theme::Theme;

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use crate::basics::names::choices;
use crate::basics::user_text::printable;
use crate::graphics::font::Likeness;
use crate::prelude::*;

/// What the secrets 1, 2, 3 and so on are shown as. See [`Deck::labelled`](crate::Deck::labelled).
#[derive(Clone, Debug)]
pub struct Labels {
    subject: Subject,
    items: Arc<[Label]>,
    /// For a theme, the grammar of each item, which only the catalogue reads.
    forms: Arc<[&'static str]>,
    /// Whether the cards show each label's text, and not its picture alone.
    captioned: bool,
}

choices! {
    /// What the spectator is asked to think of.
    Subject {
        Number = "number",
        Day = "day",
        Word = "word",
        Picture = "picture",
        Month = "month",
        Letter = "letter",
        Sign = "sign",
        Animal = "animal",
        Fruit = "fruit",
        PlayingCard = "playing-card",
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub art: Option<Art>,
}

#[derive(Clone, Debug)]
pub enum Art {
    Emoji(String),
    Picture(Picture),
    /// One of the five symbols that are used to test for telepathy.
    Symbol(usize),
    /// What the corner of a playing card shows.
    Index {
        rank: String,
        suit: String,
    },
}

impl Labels {
    /// Words or short phrases, all different.
    pub fn words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        Self::new(Subject::Word, words.into_iter().map(|word| (word, None)))
    }

    /// Pictures with their captions, which must all be different.
    pub(crate) fn pictures(
        pictures: impl IntoIterator<Item = (impl AsRef<str>, Picture)>,
    ) -> Result<Self> {
        let items = pictures.into_iter().map(|(name, picture)| (name, Some(Art::Picture(picture))));
        Self::new(Subject::Picture, items)
    }

    /// Pictures that stand alone on the cards. `called` words the name that prose gives to each
    /// number's picture; the names beside the pictures are only for saying which is at fault.
    pub(crate) fn uncaptioned(
        pictures: Vec<(String, Picture)>,
        called: impl Fn(usize) -> String,
    ) -> Result<Self> {
        for (place, (name, picture)) in pictures.iter().enumerate() {
            let twin = pictures[..place].iter().find(|(_, other)| other.has_the_pixels_of(picture));
            if let Some((earlier, _)) = twin {
                let error = Error::failure("label-same-picture").with("earlier", earlier);
                return Err(error.with("text", name).advise("label-hint-same-picture"));
            }
        }
        let items =
            pictures.into_iter().zip(1..).map(|((_, picture), place)| (called(place), picture));
        Ok(Self { captioned: false, ..Self::pictures(items)? })
    }

    pub(crate) fn numbers(subject: Subject) -> Self {
        Self { subject, items: Arc::default(), forms: Arc::default(), captioned: true }
    }

    pub(crate) fn new(
        subject: Subject,
        items: impl IntoIterator<Item = (impl AsRef<str>, Option<Art>)>,
    ) -> Result<Self> {
        let label = |(text, art): (&str, _)| Ok(Label { text: printable("entry", text)?, art });
        let items = items.into_iter().map(|(text, art)| label((text.as_ref(), art)));
        let items: Arc<[Label]> = items.collect::<Result<_>>()?;
        let mut seen = HashMap::new();
        for (label, place) in items.iter().zip(1_usize..) {
            if let Some(first) = seen.insert(&label.text, place) {
                return Err(repeat(Error::failure("label-repeated"), label, first, place));
            }
        }
        if items.is_empty() {
            return Err(Error::failure("label-none").advise("label-hint-give-one"));
        }
        Ok(Self { subject, items, forms: Arc::default(), captioned: true })
    }

    /// The pictures alone, if each entry has one.
    pub(crate) fn without_captions(&self) -> Self {
        Self { captioned: !self.have_thumbnails(), ..self.clone() }
    }

    /// The labels of these secrets, as those of 1, 2, 3 and so on.
    pub(crate) fn in_order(&self, secrets: &[u32]) -> Self {
        let items = secrets.iter().map(|&secret| self.items[secret as usize - 1].clone()).collect();
        let forms = secrets.iter().map(|&secret| self.forms(secret)).collect();
        Self { items, forms, ..self.clone() }
    }

    pub(crate) fn with_forms(self, forms: Vec<&'static str>) -> Self {
        Self { forms: forms.into(), ..self }
    }

    pub(crate) fn forms(&self, secret: u32) -> &'static str {
        self.forms.get((secret as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    /// Refuses entries that are spelt differently but print alike, or that print as nothing.
    pub(crate) fn check_print(&self, fonts: &Fonts, style: Style) -> Result<()> {
        let (mut likeness, mut seen) = (Likeness::default(), HashMap::new());
        for (label, place) in self.items.iter().zip(1_usize..).filter(|_| self.captioned) {
            let shapes = likeness.of(&fonts.line(&label.text, style)?);
            if shapes.is_empty() && label.art.is_none() {
                let error = Error::failure("label-invisible").with("first", place);
                return Err(error.advise("label-hint-invisible"));
            }
            if let Some((earlier, first)) = seen.insert(shapes, (&label.text, place)) {
                let error = Error::failure("label-alike").with("earlier", earlier);
                return Err(repeat(error, label, first, place));
            }
        }
        Ok(())
    }

    pub(crate) fn are_captioned(&self) -> bool {
        self.captioned
    }

    pub(crate) fn subject(&self) -> Subject {
        self.subject
    }

    /// Empty when the cards show plain numbers.
    pub(crate) fn items(&self) -> &[Label] {
        &self.items
    }

    pub(crate) fn are_numbers(&self) -> bool {
        self.items.is_empty()
    }

    pub(crate) fn have_art(&self) -> bool {
        self.items.iter().any(|label| label.art.is_some())
    }

    /// Whether each has a picture or an emoji, which can stand beside its name in a list.
    pub(crate) fn have_thumbnails(&self) -> bool {
        let has_one = |label: &Label| matches!(label.art, Some(Art::Emoji(_) | Art::Picture(_)));
        !self.are_numbers() && self.items.iter().all(has_one)
    }

    /// Whether Twemoji's pictures stand for them in colour. Its licence asks for a credit.
    pub(crate) fn are_twemoji(&self) -> bool {
        matches!(&self.items[..], [Label { art: Some(Art::Emoji(emoji)), .. }, ..] if crate::graphics::emoji::in_colour(emoji).is_some())
    }

    /// The first so many.
    pub(crate) fn first(&self, count: usize) -> Self {
        self.in_order(&Vec::from_iter(1..=count.min(self.items.len()) as u32))
    }

    pub(crate) fn have_own_pictures(&self) -> bool {
        self.subject == Subject::Picture
    }

    /// A secret as the spectator knows it.
    pub(crate) fn text(&self, secret: u32) -> String {
        let mut text = String::new();
        self.write(secret, &mut text);
        text
    }

    pub(crate) fn write(&self, secret: u32, text: &mut String) {
        match self.items.get((secret as usize).wrapping_sub(1)) {
            Some(label) => text.push_str(&label.text),
            None => _ = write!(text, "{secret}"),
        }
    }
}

fn repeat(error: Error, label: &Label, first: usize, second: usize) -> Error {
    let error = error.with("text", &label.text).with("first", first).with("second", second);
    error.advise("label-hint-repeated")
}
