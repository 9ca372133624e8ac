//! What a form calls each field and each value.

use crate::locale::{Field, Language, Message};

impl Field {
    /// A line of help for a form to put under its label, if it needs one.
    pub fn explanation(self, language: Language) -> Option<String> {
        language.optional(&format!("field-{}.about", self.name()))
    }

    /// The heading of its [group](Self::group) in a form. Groups that no form folds away have none.
    pub fn group_label(self, language: Language) -> Option<String> {
        language.optional(&format!("group-{}", self.group()))
    }

    /// What one of its choices is good for, if that needs saying.
    pub fn explanation_of(self, value: &str, language: Language) -> Option<String> {
        language.optional(&format!("value-{}-{}.about", self.name(), value.replace(' ', "-")))
    }
}

/// Every message of the browser app, with `{name}` wherever a variable is to go.
pub fn app_words(language: Language) -> Vec<(&'static str, String)> {
    let lines = || Language::default().versions("app.ftl").flat_map(str::lines);
    let name = |rest: &'static str| rest.split(|c: char| !c.is_ascii_lowercase()).next();
    let variables = Vec::from_iter(lines().flat_map(|it| it.split('$').skip(1)).filter_map(name));
    let word = |id: &'static str| {
        let marked = |message: Message, &name| message.with(name, format!("{{{name}}}"));
        (id, variables.iter().fold(Message::new(id), marked).text(&language))
    };
    let ids = lines().filter(|it| it.starts_with("app-")).filter_map(|it| it.split(' ').next());
    let labels = [
        "field-trick",
        "field-make",
        "field-marks",
        "field-back-offset",
        "value-marks-lines",
        "value-make-calibration",
        "value-layout-fold",
    ];
    ids.chain(labels).map(word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::request::Request;

    #[test]
    fn every_field_group_and_choice_has_a_label_and_no_label_is_spare() {
        let (language, mut used) = (Language::default(), Vec::new());
        for field in Field::all() {
            used.extend([format!("field-{}", field.name()), format!("group-{}", field.group())]);
            let choices = if field == Field::LANG || field == Field::TOPIC {
                Vec::new()
            } else {
                field.choices()
            };
            for choice in choices {
                let is_a_part = field == Field::MAKE && Request::new(&choice).takes(Field::OUTPUT);
                let named = if is_a_part { choice.split(' ').nth(1).unwrap() } else { &choice };
                used.push(format!("value-{}-{}", field.name(), named.replace(' ', "-")));
            }
        }
        used.extend(crate::kit::pack::OTHER_NAMES.map(|name| format!("value-make-{name}")));
        used.retain(|id| !["group-operand", "group-destination"].contains(&id.as_str()));
        let files = ["field.ftl", "group.ftl", "value.ftl"];
        let lines = files.iter().flat_map(|name| language.versions(name)).flat_map(str::lines);
        let mut defined: Vec<&str> = lines
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| line.split(' ').next())
            .collect();
        used.sort();
        used.dedup();
        defined.sort_unstable();
        assert_eq!(used, defined);
    }
}
