//! Lists, signs and quotation marks, as a language writes them.

use std::fmt;

use askama::filters::HtmlSafe;

use crate::locale::{Argument, Language, Saying, ToArgument};

/// A longer list than this is cut short.
pub const LONGEST_LIST: usize = 13;

/// XML that has already been escaped.
pub struct Markup(pub String);

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl HtmlSafe for Markup {}

impl ToArgument for Markup {
    fn to_argument(&self) -> Argument {
        Argument::Markup(self.0.clone())
    }
}

impl Language {
    fn written(self, text: Argument) -> Saying {
        self.say("verbatim").with("text", text)
    }

    /// `1, 2 and 4`.
    pub(crate) fn all_of(self, items: impl IntoIterator<Item = impl ToArgument>) -> Saying {
        self.written(Argument::all_of(items))
    }

    /// `1, 2 or 4`.
    pub(crate) fn one_of(self, items: impl IntoIterator<Item = impl ToArgument>) -> Saying {
        self.written(Argument::one_of(items))
    }

    /// `1, 2, 4`.
    pub(crate) fn series(self, items: impl IntoIterator<Item = impl ToArgument>) -> Saying {
        self.written(Argument::series(items))
    }

    /// `1, 2, 4, …`.
    pub(crate) fn endless(self, items: impl IntoIterator<Item = impl ToArgument>) -> Saying {
        self.say("join-endless").with("start", Argument::series(items))
    }

    /// `1 and 2; 3 and 6`.
    pub(crate) fn clauses(self, items: impl IntoIterator<Item = impl ToArgument>) -> Saying {
        let join = |start, end| self.say("join-semicolon").with("start", start).with("end", end);
        let items = items.into_iter().map(|item| self.written(item.to_argument()));
        items.reduce(join).unwrap_or_else(|| self.written("".to_argument()))
    }

    /// `1, 2 and 4`, or for a long list its start and its end: `1, 3, 5, 7, … 63`.
    pub(crate) fn abridged(self, numbers: &[u32]) -> Saying {
        if numbers.len() > LONGEST_LIST { self.cut_short(numbers, 8) } else { self.all_of(numbers) }
    }

    /// The first `kept` numbers and the last, unless that would leave out only one.
    pub(crate) fn cut_short(self, numbers: &[u32], kept: usize) -> Saying {
        match numbers {
            [.., last] if numbers.len() > kept + 2 => {
                let start = Argument::series(&numbers[..kept]);
                self.say("join-abridged").with("start", start).with("end", last)
            }
            _ => self.series(numbers),
        }
    }

    /// `1,024`.
    pub(crate) fn grouped(self, number: impl ToArgument) -> Saying {
        self.say("grouped").with("number", number)
    }

    /// `4:`, to go before what it names.
    pub(crate) fn with_a_colon(self, label: impl ToArgument) -> String {
        self.say("within").with("place", label).with("text", "").text().trim_end().into()
    }

    pub(crate) fn quoted(self, text: impl ToArgument) -> Saying {
        self.say("quoted").with("text", text)
    }

    /// Sentences that a template has chosen and escaped, in one pair of quotation marks.
    pub(crate) fn speech(self, sentences: impl fmt::Display) -> Saying {
        let sentences = sentences.to_string();
        match sentences.trim().strip_suffix('.') {
            Some(text) => self.say("quoted-sentence").with("text", Markup(text.into())),
            None => self.quoted(Markup(sentences.trim().into())),
        }
    }

    pub(crate) fn times_sign(self) -> String {
        self.say("language-times-sign").text()
    }

    pub(crate) fn division_sign(self) -> String {
        self.say("language-division-sign").text()
    }
}

/// Keeps words that are the user's, or are to be spelt, from being hyphenated.
pub fn isolated(text: impl ToString) -> Argument {
    Argument::Isolated(text.to_string())
}

/// Suits with a little air between them, that never breaks.
pub fn spaced(suits: impl AsRef<str>) -> String {
    suits.as_ref().chars().map(String::from).collect::<Vec<_>>().join("\u{202f}")
}

/// With a true minus sign.
pub fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// `27 − 3 + 1`.
pub fn signed_sum(terms: impl IntoIterator<Item = i64>) -> String {
    let term = |(place, it): (usize, i64)| match place {
        0 => signed(it),
        _ => format!(" {} {}", if it < 0 { '−' } else { '+' }, it.abs()),
    };
    terms.into_iter().enumerate().map(term).collect()
}
