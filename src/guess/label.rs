//! Words and pictures that stand on the cards in place of numbers.

use std::collections::HashMap;
use std::sync::Arc;

use crate::basics::user_text::printable;
use crate::error::{Error, Result};
use crate::graphics::picture::Picture;

/// What the secrets 1, 2, 3 and so on are shown as. See [`Deck::labelled`](crate::Deck::labelled).
#[derive(Clone, Debug)]
pub struct Labels {
    subject: Subject,
    items: Arc<[Label]>,
    /// For a theme, the grammar of each item, which only the catalogue reads.
    forms: Arc<[&'static str]>,
}

/// What the spectator is asked to think of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Number,
    Day,
    Word,
    Picture,
    Month,
    Letter,
    Sign,
    Animal,
    Fruit,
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
}

impl Labels {
    /// Words or short phrases, all different.
    pub fn words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        Self::new(Subject::Word, words.into_iter().map(|word| (word, None)))
    }

    /// Pictures with their captions, which must all be different.
    pub fn pictures(
        pictures: impl IntoIterator<Item = (impl AsRef<str>, Picture)>,
    ) -> Result<Self> {
        let items = pictures.into_iter().map(|(name, picture)| (name, Some(Art::Picture(picture))));
        Self::new(Subject::Picture, items)
    }

    pub(crate) fn numbers(subject: Subject) -> Self {
        Self { subject, items: Arc::default(), forms: Arc::default() }
    }

    pub(crate) fn new(
        subject: Subject,
        items: impl IntoIterator<Item = (impl AsRef<str>, Option<Art>)>,
    ) -> Result<Self> {
        let label = |(text, art): (&str, _)| Ok(Label { text: printable("an entry", text)?, art });
        let items = items.into_iter().map(|(text, art)| label((text.as_ref(), art)));
        let items: Arc<[Label]> = items.collect::<Result<_>>()?;
        let mut seen = HashMap::new();
        for (label, place) in items.iter().zip(1..) {
            if let Some(first) = seen.insert(&label.text, place) {
                let text = &label.text;
                return Err(Error::new(format!(
                    "'{text}' is both entry {first} and entry {place}"
                ))
                .hint("remove or rename one: the trick cannot tell them apart"));
            }
        }
        if items.is_empty() {
            return Err(Error::new("the list is empty").hint("give at least one entry"));
        }
        Ok(Self { subject, items, forms: Arc::default() })
    }

    pub(crate) fn with_forms(self, forms: Vec<&'static str>) -> Self {
        Self { forms: forms.into(), ..self }
    }

    pub(crate) fn forms(&self, secret: u32) -> &'static str {
        self.forms.get((secret as usize).wrapping_sub(1)).copied().unwrap_or_default()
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

    /// A secret as the spectator knows it.
    pub(crate) fn text(&self, secret: u32) -> String {
        let label = self.items.get((secret as usize).wrapping_sub(1));
        label.map_or_else(|| secret.to_string(), |label| label.text.clone())
    }
}
