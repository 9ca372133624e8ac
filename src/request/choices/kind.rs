//! The types of field, and how their text is read.

use crate::basics::limits::TEXT_SIZES;
use crate::basics::names::choices;
use crate::prelude::*;

/// What sort of value a [`Field`](crate::Field) takes, and so what control a form should give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Number,
    /// A length with its unit, or two with a comma between.
    Length,
    /// Any text.
    Text,
    /// The same, but it may be given more than once.
    Texts,
    /// One of its choices.
    Choice,
    /// Some of its choices, with commas between.
    Choices,
    /// One of its choices, or a width and a height.
    ChoiceOrSize,
    /// One of its choices, or the name of a file to read.
    ChoiceOrFile,
    /// The name of a file to read.
    File,
    /// The same, but it may be given more than once.
    Files,
    /// The name of a folder to read.
    Folder,
    /// The name of a file to write.
    NewFile,
    /// The name of a folder to write in.
    NewFolder,
}

impl Kind {
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::Files | Self::Texts)
    }
}

#[derive(Clone, Copy)]
pub struct Type {
    pub kind: Kind,
    pub choices: fn() -> Vec<String>,
    pub check: fn(&str) -> Result<()>,
    /// Whether several values are one, with commas between.
    pub is_a_series: bool,
}

impl Type {
    pub const SWITCH: Self = Self::checked(Kind::Switch, |text| switch(text).map(drop));
    pub const NUMBER: Self = Self::checked(Kind::Number, |text| whole_number(text).map(drop));
    pub const TEXT: Self = Self::of(Kind::Text);

    pub const fn in_series(self) -> Self {
        Self { is_a_series: true, ..self }
    }

    pub const fn of(kind: Kind) -> Self {
        Self { kind, choices: Vec::new, check: |_| Ok(()), is_a_series: false }
    }

    pub const fn checked(kind: Kind, check: fn(&str) -> Result<()>) -> Self {
        Self { check, ..Self::of(kind) }
    }
}

choices! {
    /// What is printed under a user's pictures.
    Captions {
        /// Their files' names.
        Names = "names",
        /// Nothing.
        None = "none",
    }
}

choices! {
    /// The number that stands for the highest level.
    TopLevel {
        /// As with sets.
        One = "1",
        /// As with levels.
        Three = "3",
    }
}

choices! {
    /// What a list is read as.
    ListKind {
        /// Pupils' names.
        Roster = "roster",
        /// The entries of a deck.
        Words = "words",
    }
}

/// A kind of name that can be listed, and each name with a few words on it.
pub type Topic = (&'static str, fn(Language) -> Result<Vec<(String, Argument)>>);

pub const BACKS: &[(&str, Back)] =
    &[("none", Back::None), ("pattern", Back::Pattern), ("marked", Back::Marked)];

pub fn switch(text: &str) -> Result<bool> {
    let (on, off) = (["true", "yes", "on"], ["false", "no", "off"]);
    match names::simplified(text).as_str() {
        word if on.contains(&word) || off.contains(&word) => Ok(on.contains(&word)),
        _ => Err(Error::refusal("typed-not-a-switch")
            .with("text", text)
            .advise("typed-true-or-false")),
    }
}

/// Digits. The thousands may be marked as any language marks them, since there are no decimals.
pub fn whole_number(text: &str) -> Result<u64> {
    let text = text.trim();
    let is_a_mark = |c: char| c.is_whitespace() || ",._'’".contains(c);
    let mut groups = text.split(is_a_mark);
    let well_grouped = groups.next().is_some_and(|first| !first.is_empty())
        && groups.all(|group| group.len() == 3);
    let digits = text.replace(is_a_mark, "");
    if !well_grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::refusal("typed-not-a-number")
            .with("text", text)
            .advise("typed-digits-only"));
    }
    digits.parse().map_err(|_| absurdly_large(text))
}

/// A number that the engine will check against its own, far lower, limit.
pub fn count(text: &str) -> Result<u32> {
    u32::try_from(whole_number(text)?).map_err(|_| absurdly_large(text))
}

fn absurdly_large(text: &str) -> Error {
    Error::refusal("typed-absurd").with("text", text).advise("typed-smaller")
}

pub fn offset(text: &str) -> Result<(Length, Length)> {
    let not_two = || {
        Error::refusal("measure-not-two-lengths")
            .with("text", text)
            .advise("measure-offset-example")
    };
    // Where there are decimal commas too, the one that divides has no digit on some side of it.
    let is_digit = |c: char| c.is_ascii_digit();
    let divides =
        |&at: &usize| !text[..at].ends_with(is_digit) || !text[at + 1..].starts_with(is_digit);
    let commas = || text.match_indices(',').map(|(at, _)| at);
    let at = text.find(';').or(commas().find(divides)).or(commas().next()).ok_or_else(not_two)?;
    Length::pair(&text[..at], &text[at + 1..])
}

/// In points, which type is measured in unless a unit says otherwise.
pub fn text_size(text: &str) -> Result<f64> {
    let points =
        text.trim().replace(',', ".").parse().or_else(|_| text.parse().map(Length::points))?;
    if TEXT_SIZES.contains(&rounded(points, 1)) {
        return Ok(rounded(points, 1));
    }
    let (least, most) = TEXT_SIZES.into_inner();
    let nearest = format!("{}pt", if points > most { most } else { least });
    let error = Error::refusal("font-size-out-of-range").with("least", least).with("most", most);
    Err(error.advise(Hint::set(Field::TEXT_SIZE, nearest)))
}

/// `None` leaves the size to the layout.
pub fn card_size(text: &str) -> Result<Option<CardSize>> {
    (!text.eq_ignore_ascii_case("auto")).then(|| text.parse()).transpose()
}

/// Names with commas between, less any repeats.
pub fn several<T: std::str::FromStr<Err = Error> + PartialEq>(list: &str) -> Result<Vec<T>> {
    let mut all = Vec::new();
    for name in list.split(',') {
        let one = name.parse()?;
        all.extend(Some(one).filter(|one| !all.contains(one)));
    }
    Ok(all)
}
