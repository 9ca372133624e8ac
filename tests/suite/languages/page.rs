//! What is looked for on a finished page, in any language.

use crate::support::*;

/// Names that are typed or are names of files, which every language shares.
const UNTRANSLATED: &str = "display cards blank worksheets answers handout slides marking grid exit \
    ticket key take home poster starter numbered list";

/// A lesson names the files of its pack.
pub fn is_a_file_name(path: &str, word: &str) -> bool {
    path.contains("lesson") && UNTRANSLATED.split_whitespace().any(|name| name == word)
}

/// All that a visitor could see or hear, in any state of the game.
pub fn wording_of(html: &str) -> String {
    let between = |from: &str, to: &str| html.split_once(from)?.1.split(to).next();
    let mut wording = html_text(html) + between("<title>", "</title>").unwrap();
    if let Some(game) = between("<section", "</section>") {
        let xml = format!("<section{game}</section>").replace(" hidden>", ">");
        for node in roxmltree::Document::parse(&xml).unwrap().descendants() {
            wording.extend([" ", node.text().unwrap_or_default()]);
            for attribute in node.attributes() {
                wording += " ";
                match attribute.name() {
                    "data-decks" => {
                        let decks: Vec<serde_json::Value> =
                            serde_json::from_str(attribute.value()).unwrap();
                        for key in ["question", "found", "right", "wrong"] {
                            wording.extend(decks.iter().map(|deck| deck[key].to_string()));
                        }
                    }
                    "data-act" => {
                        let act: serde_json::Value =
                            serde_json::from_str(attribute.value()).unwrap();
                        wording.extend(
                            act["words"].as_object().unwrap().values().map(|it| it.to_string()),
                        );
                    }
                    "data-step" | "data-trick" => {}
                    name if name.starts_with("data-") || name == "aria-label" => {
                        wording += attribute.value()
                    }
                    _ => {}
                }
            }
        }
    }
    // The script fills in what is between braces.
    wording.split(['{', '}']).step_by(2).collect()
}

/// Each word that is in the margin, across the edge of a card, or on another word.
pub fn overflow(path: &str, index: usize, page: &Page) -> Vec<String> {
    // The first slide has a hand of cards, which overlap.
    if index == 0 && path.contains("slides") {
        return Vec::new();
    }
    let sheets =
        "cards display crib envelope slides poster marking-grid menu giveaway prediction to-print";
    let is_a_sheet = sheets.split(' ').any(|name| path.contains(name));
    let side = if is_a_sheet { 5.0 * MM } else { 14.0 * MM - 1.5 };
    let (area, slots) = (page.size.to_rect().inflate(-side, -5.0 * MM), page.slots());
    let mut faults = Vec::new();
    for (index, word) in page.words.iter().enumerate() {
        if !area.contains_rect(word.ink) {
            faults.push(format!("'{}' is in the margin", word.text));
        }
        if slots.iter().any(|card| card.overlaps(word.ink) && !card.contains_rect(word.ink)) {
            faults.push(format!("'{}' is cut", word.text));
        }
        let under = page.words[..index].iter().filter(|other| is_overprinted(word, other));
        faults.extend(under.map(|other| format!("'{}' is on '{}'", word.text, other.text)));
    }
    faults
}

fn is_overprinted(word: &Word, other: &Word) -> bool {
    let (a, b) = (word.ink, other.ink);
    // Kerning may tuck one letter a little way under the next.
    let tucked = if word.end.y == other.end.y { 0.15 * word.size } else { 1.0 };
    // The box round a line takes in its highest accent and its lowest.
    a.y1.min(b.y1) - a.y0.max(b.y0) > 0.2 * word.size.min(other.size)
        && a.x1.min(b.x1) - a.x0.max(b.x0) > tucked
        // An accent that a font builds from parts is read as a word with no letters.
        && [word, other].iter().all(|word| !word.text.starts_with('\u{200b}'))
}
