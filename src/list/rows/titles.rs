//! Titles, subheadings, rules and repeated headings, which any list may have among its entries.

use super::draft::RowDraft;
use crate::list::grid::{Row, mostly};
use crate::list::model::Purpose;
use crate::list::vocabulary::{Sense, means, mentions, words};

pub fn sift(drafts: &mut [RowDraft], header: Option<&Row>, purpose: Purpose) {
    let is_roster = purpose == Purpose::Roster;
    let most = |test: &dyn Fn(&RowDraft) -> bool| {
        mostly(drafts.iter().filter(|it| it.is_kept()).map(test))
    };
    let have_details = most(&|draft| draft.row.cells.len() > 1);
    // "Year 1", "Year 2" and so on may be the list itself.
    let are_entries = most(&|draft| reads_as_title(&draft.text) && !is_comment(&draft.text));
    let are_comments = drafts.iter().all(|draft| is_comment(&draft.text));
    let are_crowded = !have_details && most(&|draft| is_crowded(&draft.text, purpose));
    let lines: Vec<_> = drafts.iter().map(|draft| draft.row.line).collect();
    for (index, draft) in drafts.iter_mut().enumerate() {
        let (row, text) = (draft.row, draft.text.clone());
        let header = header.filter(|header| is_roster || header.cells.len() > 1);
        let repeats_header = header.is_some_and(|header| header.texts().eq(row.texts()));
        draft.pass_over_if(repeats_header, "listrow-repeated-headings");
        let is_rule = |text: &str| text.len() > 2 && text.chars().all(|c| "-=_:".contains(c));
        draft.pass_over_if(row.texts().all(is_rule), "listrow-rule");

        let is_alone = row.cells.len() == 1;
        let opens_group = index == 0 || row.line - lines[index - 1] > 1;
        let has_gap_below =
            |index: usize| lines.get(index + 1).is_some_and(|it| it - lines[index] > 1);
        let stands_apart = index == 0 && header.is_none() && has_gap_below(0) && !has_gap_below(1);
        let stands_out = is_alone && (have_details || stands_apart);
        let has_title_word =
            mentions(&words(&text), Sense::Title) && (is_roster || text.contains(' '));
        let is_phrase = text.contains([' ', ':']) && (opens_group || text.ends_with(':'));
        let is_title = reads_as_title(&text) && (is_roster || (is_alone && is_phrase));
        let is_title = is_title || (stands_out && has_title_word && (is_roster || stands_apart));
        draft.pass_over_if(is_title && !are_entries, "listrow-title");
        draft.pass_over_if(is_comment(&text) && !are_comments, "listrow-title");
        let is_doubtful = has_title_word && !are_entries && (is_roster || index == 0);
        draft.doubt_if(
            stands_out || is_doubtful || (!are_entries && reads_as_title(&text)),
            "listrow-maybe-title",
        );
        draft.doubt_if(are_crowded && is_crowded(&text, purpose), "listrow-crowded");
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
}

/// Such as "Class 7B", "Group A", "BOYS", "Exported: 1 May" or "Red table:", but not "New Year".
fn reads_as_title(text: &str) -> bool {
    let words = words(text);
    let is_title_word = |word: &String| means(word, Sense::Title);
    let is_label = |word: &String| word.len() == 1 || means(word, Sense::Filler);
    let only_labels = text.starts_with(char::is_uppercase)
        && words.first().is_some_and(is_title_word)
        && words.iter().all(|word| is_title_word(word) || is_label(word));

    let has_mark = text.contains(|c: char| c.is_ascii_digit() || c == ':');
    (text.ends_with(':') && !words.is_empty() && text.len() > 2)
        || (words.iter().any(is_title_word) && (has_mark || only_labels))
}

/// Whether a line seems to hold several entries, or a word and its meaning.
fn is_crowded(text: &str, purpose: Purpose) -> bool {
    let is_run = text.matches(' ').count() > 2 && !text.contains(char::is_uppercase);
    text.matches([',', ';']).count() > 1
        || ["  ", " - ", " – ", " = ", ": ", "@"].iter().any(|gap| text.contains(gap))
        || (purpose == Purpose::Words && is_run)
}
