//! Something to be said, not yet in any language.

use std::borrow::Cow;

use super::{Change, Field};

/// The id of a message in the catalogue, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Stays text, whatever it holds.
    Text(String),
    /// A user's words, an entry or something to be spelt. In XML it is set apart by `<bdi>`, and so
    /// is never hyphenated. It cannot stand in an attribute.
    Isolated(String),
    /// XML that a template has made, and so has escaped.
    Markup(String),
    Number(i128),
    /// Digits with a point, which becomes the language's own mark.
    Decimal(String),
    /// In micrometres. It is shown in the language's units.
    Length(i64),
    /// A width and a height, likewise.
    Size(i64, i64),
    Message(Message),
    /// Items with commas between, and the id of the message that joins on the last.
    List(Vec<Argument>, &'static str),
    Field(Field),
    Change(Change),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl ToArgument) -> Self {
        self.arguments.push((name, value.to_argument()));
        self
    }
}

impl Argument {
    /// `1, 2 and 4`.
    pub fn all_of(items: impl IntoIterator<Item = impl ToArgument>) -> Self {
        Self::list(items, "join-and")
    }

    /// `1, 2 or 4`.
    pub fn one_of(items: impl IntoIterator<Item = impl ToArgument>) -> Self {
        Self::list(items, "join-or")
    }

    /// `1, 2, 4`.
    pub fn series(items: impl IntoIterator<Item = impl ToArgument>) -> Self {
        Self::list(items, "join-comma")
    }

    fn list(items: impl IntoIterator<Item = impl ToArgument>, last: &'static str) -> Self {
        Self::List(items.into_iter().map(|item| item.to_argument()).collect(), last)
    }
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

/// Templates pass their variables by reference, to any depth.
impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

macro_rules! arguments {
    ($($($type:ty),+ => $convert:expr;)*) => {$($(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let convert: fn(&$type) -> Argument = $convert;
                convert(self)
            }
        }
    )+)*};
}

arguments! {
    str, String, char => |text| Argument::Text(text.to_string());
    i32, u32, u64, usize => |number| Argument::Number(*number as i128);
    u128 => |number| i128::try_from(*number).map_or_else(|_| Argument::Text(number.to_string()), Argument::Number);
    f64 => |number| Argument::Decimal(number.to_string());
    bool => |yes| Argument::Text(if *yes { "yes" } else { "no" }.into());
    Argument => Argument::clone;
    Message => |message| Argument::Message(message.clone());
    Field => |field| Argument::Field(*field);
    Change => |change| Argument::Change(change.clone());
}
