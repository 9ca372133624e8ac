//! The functions that a message may call. `docs/languages.md` describes them for translators.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentValue};

/// `format` gives another message of the same language.
pub fn add_to<R>(
    bundle: &mut FluentBundle<R>,
    format: impl Fn(&str, &FluentArgs) -> Option<String> + Copy + Send + Sync + 'static,
) {
    // Adding fails only if a name is taken, and the bundle is new.
    let _ = bundle.add_builtins();
    let _ = bundle.add_function("GROUPED", move |values, _| {
        let setting = |id| format(id, &FluentArgs::new());
        let text = || {
            let least = setting("language-least-grouped-digits")?.parse().ok()?;
            Some(grouped(&text_of(values)?, &setting("language-thousands-mark")?, least))
        };
        result(text())
    });
    let _ = bundle.add_function("WORDS", move |values, options| {
        let id = match options.get("form") {
            Some(FluentValue::String(form)) => format!("number-in-words.{form}"),
            _ => "number-in-words".into(),
        };
        let number =
            values.first().map(|number| FluentArgs::from_iter([("number", number.clone())]));
        result(number.and_then(|number| format(&id, &number)))
    });
    let _ = bundle.add_function("CAPITAL", |values, _| result(text_of(values).map(capitalised)));
    let _ = bundle.add_function("FORM", |values, _| result(form(values)));
}

/// `FORM($forms, "name", otherwise)`: one of the `name=value` cells of an entry in a theme.
fn form(values: &[FluentValue]) -> Option<String> {
    let (forms, name) = (text_of(values)?, text_of(values.get(1..)?)?);
    let found = forms.split('\t').find_map(|form| form.strip_prefix(&name)?.strip_prefix('='));
    found.map(String::from).or_else(|| text_of(values.get(2..)?))
}

fn result<'a>(text: Option<String>) -> FluentValue<'a> {
    text.map_or(FluentValue::Error, FluentValue::from)
}

fn text_of(values: &[FluentValue]) -> Option<String> {
    match values.first()? {
        FluentValue::Number(number) => Some(number.as_string().into()),
        FluentValue::String(text) => Some(text.to_string()),
        _ => None,
    }
}

fn grouped(digits: &str, mark: &str, least_digits: usize) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && digits.len() >= least_digits && (digits.len() - index).is_multiple_of(3) {
            text.push_str(mark);
        }
        text.push(digit);
    }
    text
}

fn capitalised(text: String) -> String {
    let (tag, words) = text.split_at(text.len() - text.trim_start_matches("<bdi>").len());
    let mut characters = words.chars();
    let capital = characters.next().into_iter().flat_map(char::to_uppercase);
    tag.chars().chain(capital).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_takes_its_capital_inside_its_tag() {
        let texts = ["été", "<bdi>mai</bdi>"].map(String::from);
        assert_eq!(texts.map(capitalised), ["Été", "<bdi>Mai</bdi>"]);
    }

    #[test]
    fn thousands_are_grouped_from_the_length_that_a_language_says() {
        let digits = ["999", "1000", "1234567"];
        assert_eq!(digits.map(|digits| grouped(digits, ",", 4)), ["999", "1,000", "1,234,567"]);
        assert_eq!(digits.map(|digits| grouped(digits, " ", 5)), ["999", "1000", "1 234 567"]);
    }
}
