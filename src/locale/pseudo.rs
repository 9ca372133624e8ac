//! A language made from British English by rule. It shows up words that have missed the catalogue,
//! and layouts that have no room for a longer language.

const PLAIN: &str = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ";
const ACCENTED: &str = "áçďéĝĥîĵķłñöřšţûŵýžÁÇĎÉĜĤÎĴĶŁÑÖŘŠŢÛŴÝŽ";
const GROWTH_PERCENT: usize = 40;

/// Accented, and 40% longer.
pub fn lengthened(text: &str) -> String {
    let (mut read, mut added) = (0, 0);
    each_word(text, |gap, word| {
        let mut letters: Vec<char> = word.chars().map(accent).collect();
        read += gap + letters.len();
        // A lone letter may be a variable or a digit, which would not grow.
        if letters.len() > 1 {
            let owed = (read * GROWTH_PERCENT).div_ceil(100) - added;
            letters.extend(letters.clone().into_iter().cycle().take(owed));
            added += owed;
        }
        letters.into_iter().collect()
    })
}

/// Accented but no longer, for a phrase whose letters are counted.
pub fn accented(text: &str) -> String {
    each_word(text, |_, word| word.chars().map(accent).collect())
}

/// The names in a list's first column, lengthened.
pub fn list(text: &str) -> String {
    let line = |line: &str| {
        let (name, rest) = line.split_at(line.find('\t').unwrap_or(line.len()));
        format!("{}{rest}\n", lengthened(name))
    };
    text.lines().map(line).collect()
}

fn accent(letter: char) -> char {
    PLAIN.find(letter).and_then(|place| ACCENTED.chars().nth(place)).unwrap_or(letter)
}

/// Changes each word outside tags, entities and the brackets of a phrase bank. `change` is also
/// told how many spaces and signs came before the word.
fn each_word(text: &str, mut change: impl FnMut(usize, &str) -> String) -> String {
    let (mut changed, mut rest, mut gap) = (String::new(), text, 0);
    while let Some(first) = rest.chars().next() {
        let closer = "<&{[".find(first).map(|kind| &">;}]"[kind..=kind]);
        let bracketed = closer.and_then(|closer| rest.find(closer)).map(|end| end + 1);
        let letters = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
        let (piece, later) = rest.split_at(bracketed.unwrap_or(letters.max(first.len_utf8())));
        if letters > 0 {
            changed += &change(std::mem::take(&mut gap), piece);
        } else {
            changed += piece;
            gap += usize::from(bracketed.is_none());
        }
        rest = later;
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_grow_by_two_fifths_and_markup_stands() {
        let text = "Add up the keys of the cards that hold the secrets";
        assert_eq!([text.len(), lengthened(text).chars().count()], [50, 70]);
        assert_eq!(lengthened("<i>n</i> &amp; 12"), "<i>ñ</i> &amp; 12");
        assert_eq!(
            accented("[top] <call>, {name}: (a|the) cat"),
            "[top] <call>, {name}: (á|ţĥé) çáţ"
        );
    }
}
