//! Which languages there are, and their files.

use std::sync::LazyLock;

use super::cache::{Cache, cached};
use super::pseudo;

/// A file somewhere in a language's folder. Those of one name, in different tricks' folders, are
/// read as one.
struct File {
    language: &'static str,
    name: &'static str,
    text: &'static str,
}

// As a constant it would be copied, text and all, into each part of the build that uses it.
static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language that cardgen prints in. It parses from a tag such as `en-US`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Default for Language {
    /// British English, which every other language falls back to.
    fn default() -> Self {
        Self("en-GB")
    }
}

impl Language {
    /// For trying layouts. It is found by its tag, but is in no list.
    pub(super) const PSEUDO: Self = Self("en-XA");

    /// Every language, in the order of their tags.
    pub fn all() -> impl Iterator<Item = Self> {
        FILES.chunk_by(|a, b| a.language == b.language).map(|files| Self(files[0].language))
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        self.0
    }

    pub(super) fn without_region(self) -> &'static str {
        without_region(self.0)
    }

    pub(crate) fn is_english(self) -> bool {
        self.without_region() == "en"
    }

    /// The language with this tag, or else the nearest: `es-MX` finds `es`, and `pt` finds `pt-BR`.
    pub(crate) fn nearest(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let tagged = |tag: &str| {
            Self::all().chain([Self::PSEUDO]).find(|known| known.0.eq_ignore_ascii_case(tag))
        };
        let related =
            |known: &Self| without_region(known.0).eq_ignore_ascii_case(without_region(&tag));
        let mut usual_first = std::iter::once(Self::default()).chain(Self::all());
        tagged(&tag).or_else(|| tagged(without_region(&tag))).or_else(|| usual_first.find(related))
    }

    /// Each version of a file that this language can use, its own last.
    pub(crate) fn versions(self, name: &str) -> impl Iterator<Item = &'static str> {
        let fallbacks = [Self::default().0, without_region(self.0)];
        let tags = fallbacks.into_iter().filter(move |tag| *tag != self.0).chain([self.0]);
        let file =
            move |tag| FILES.iter().filter(move |file| file.language == tag && file.name == name);
        tags.flat_map(file).map(|file| file.text)
    }

    /// A file that lists things, such as a theme's. Each line is a name, then perhaps tabs and more.
    pub(crate) fn data(self, name: &str) -> &'static str {
        self.file(name, pseudo::list)
    }

    /// A file of phrases, in which the length of each word matters.
    pub(crate) fn counted_data(self, name: &str) -> &'static str {
        self.file(name, pseudo::accented)
    }

    /// Whether it has a file of its own, or shares one with another region.
    pub(crate) fn has(self, name: &str) -> bool {
        self.is_english() || self.versions(name).count() > 1
    }

    fn file(self, name: &str, disguise: fn(&str) -> String) -> &'static str {
        static DISGUISED: Cache<&str> = LazyLock::new(Default::default);
        let text = self.versions(name).last().unwrap_or_default();
        if self == Self::PSEUDO {
            cached(&DISGUISED, self.0, name, || disguise(text).leak())
        } else {
            text
        }
    }
}

fn without_region(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

impl std::fmt::Display for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(self.0)
    }
}
