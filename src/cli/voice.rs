//! How the command words a field.

use crate::basics::user_text::shell_word;
use crate::locale::{Field, Language, Voice};
use crate::request::Kind;

#[derive(Default)]
pub struct Flags {
    pub language: Language,
    /// The fields that were not given as options, and what each was given as.
    pub other_names: Vec<(Field, String)>,
}

impl Voice for Flags {
    fn language(&self) -> Language {
        self.language
    }

    fn field(&self, field: Field) -> String {
        let other = self.other_names.iter().find(|other| other.0 == field);
        other.map_or_else(|| format!("--{}", field.name()), |other| other.1.clone())
    }

    fn setting(&self, field: Field, value: &str) -> String {
        let word = shell_word(value);
        match field {
            Field::MAKE => format!("'cardgen {value}'"),
            _ if field.group() == "operand" => word,
            _ if field.kind() == Kind::Switch => format!("--{}", field.name()),
            _ => format!("--{} {word}", field.name()),
        }
    }
}
