//! Puts messages into words.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Argument, Change, Field, Language, Message, catalogue};

/// Past this, Fluent's floating-point numbers would lose digits.
const LARGEST_EXACT: i128 = 1 << 53;

/// How a front end speaks: its language, and what it calls a field.
///
/// A [`Language`] is a voice that calls each field by its label, as a form does.
pub trait Voice {
    /// The language to speak.
    fn language(&self) -> Language;

    /// What to call a field.
    fn field(&self, field: Field) -> String {
        let label = field.label(self.language());
        Message::new("quoted").with("text", label).text(&self.language())
    }

    /// What to call a field that is given this value.
    fn setting(&self, field: Field, value: &str) -> String {
        let language = self.language();
        let setting = match value {
            "true" => Message::new("setting-on"),
            _ => Message::new("setting").with("value", field.label_of(value, language)),
        };
        setting.with("label", field.label(language)).text(&language)
    }
}

impl Voice for Language {
    fn language(&self) -> Language {
        *self
    }
}

impl Language {
    /// What it calls itself.
    pub fn name(self) -> String {
        Message::new("language-name").text(&self)
    }

    /// A message that takes no arguments, and need not exist.
    pub(crate) fn optional(self, id: &str) -> Option<String> {
        catalogue::format(self, id, &FluentArgs::new())
    }
}

impl Field {
    /// What a form calls it.
    pub fn label(self, language: Language) -> String {
        Message::new(format!("field-{}", self.0)).text(&language)
    }

    /// What a form calls one of its values. Most of those that are typed stand for themselves.
    pub fn label_of(self, value: &str, language: Language) -> String {
        let label = |field: Self, value: &str| {
            language.optional(&format!("value-{}-{}", field.0, value.replace(' ', "-")))
        };
        let in_a_format = || {
            let (format, part) = value.split_once(' ')?;
            let message = Message::new("part-in-format").with("part", label(self, part)?);
            Some(message.with("format", label(Self::FORMAT, format)?).text(&language))
        };
        let of_a_language =
            || Language::nearest(value).filter(|_| self == Self::LANG).map(Language::name);
        label(self, value)
            .or_else(in_a_format)
            .or_else(of_a_language)
            .unwrap_or_else(|| value.into())
    }
}

impl Message {
    /// As plain text.
    pub fn text(&self, voice: &dyn Voice) -> String {
        Speaker { voice, escapes: false }.message(self)
    }

    /// As XML: the message's own tags stand, and its arguments are escaped.
    pub fn markup(&self, voice: &dyn Voice) -> String {
        Speaker { voice, escapes: true }.message(self)
    }
}

impl Argument {
    pub fn text(&self, voice: &dyn Voice) -> String {
        Speaker { voice, escapes: false }.argument(self)
    }
}

struct Speaker<'a> {
    voice: &'a dyn Voice,
    escapes: bool,
}

impl Speaker<'_> {
    fn message(&self, message: &Message) -> String {
        let value = |argument: &Argument| match *argument {
            Argument::Number(number) if number.abs() <= LARGEST_EXACT => {
                FluentValue::from(number as f64)
            }
            _ => self.argument(argument).into(),
        };
        let arguments = message.arguments.iter().map(|(name, argument)| (*name, value(argument)));
        let text = catalogue::format(self.voice.language(), &message.id, &arguments.collect());
        debug_assert!(text.is_some(), "there is no message {}", message.id);
        text.unwrap_or_default()
    }

    fn argument(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => self.escaped(text),
            Argument::Isolated(text) if self.escapes => {
                format!("<bdi>{}</bdi>", self.escaped(text))
            }
            Argument::Isolated(text) => text.clone(),
            Argument::Markup(markup) => markup.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Decimal(digits) => {
                digits.replace('.', &self.setting("language-decimal-mark"))
            }
            Argument::Length(length) => self.measure("length", &[("length", *length)], 2),
            Argument::Size(width, height) => {
                self.measure("size", &[("width", *width), ("height", *height)], 1)
            }
            Argument::Message(message) => self.message(message),
            Argument::List(items, last) => self.list(items, last),
            Argument::Field(field) | Argument::Change(Change { field, value: None }) => {
                self.escaped(&self.voice.field(*field))
            }
            Argument::Change(Change { field, value: Some(value) }) => {
                self.escaped(&self.voice.setting(*field, value))
            }
        }
    }

    fn escaped(&self, text: &str) -> String {
        if self.escapes { quick_xml::escape::escape(text).into() } else { text.into() }
    }

    fn setting(&self, id: &'static str) -> String {
        self.message(&Message::new(id))
    }

    /// `places` is how many decimals millimetres get. Inches need one more.
    fn measure(&self, id: &'static str, lengths: &[(&'static str, i64)], places: i32) -> String {
        let units = self.setting("language-units");
        let (unit, places) = if units == "in" { (25_400.0, places + 1) } else { (1000.0, places) };
        let scale = 10_f64.powi(places);
        let add = |message: Message, &(name, length): &(&'static str, i64)| {
            message.with(name, (length as f64 / unit * scale).round() / scale + 0.0)
        };
        self.message(&lengths.iter().fold(Message::new(id).with("units", units), add))
    }

    fn list(&self, items: &[Argument], last: &'static str) -> String {
        let words: Vec<String> = items.iter().map(|item| self.argument(item)).collect();
        let [first @ .., _, end] = &words[..] else { return words.concat() };
        let start = words[..=first.len()].join(&self.setting("comma"));
        let parts = [("start", Argument::Markup(start)), ("end", Argument::Markup(end.clone()))];
        self.message(
            &Message { id: last.into(), arguments: parts.into() }.with("count", words.len()),
        )
    }
}
