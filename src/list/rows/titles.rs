//! Titles, subheadings, rules and repeated headings, which any list may have among its entries.

use super::draft::{RowDraft, most_kept};
use crate::list::grid::Row;
use crate::list::purpose::Purpose;
use crate::list::vocabulary::{Sense, means, mentions, words};

pub fn sift(drafts: &mut [RowDraft], header: Option<&Row>, purpose: Purpose) {
    let is_roster = purpose == Purpose::Roster;
    let have_details = !most_kept(drafts, |it| it.row.cells.len() == 1);
    let have_several = most_kept(drafts, |it| it.row.cells.len() > 2);
    let have_spaces = most_kept(drafts, |it| it.text.contains(' '));
    // "Year 1", "Year 2" and so on may be the list itself.
    let are_entries = most_kept(drafts, |it| reads_as_title(&it.text) && !is_comment(&it.text));
    let are_comments = drafts.iter().all(|it| is_comment(&it.text));
    let are_crowded = !have_details && most_kept(drafts, |it| is_crowded(&it.text, purpose));
    let are_small = most_kept(drafts, |it| it.text.starts_with(char::is_lowercase));
    let have_small = most_kept(drafts, |it| it.text.contains(char::is_lowercase));
    let gaps = Vec::from_iter(drafts.windows(2).map(|it| it[1].row.line - it[0].row.line > 1));
    let is_sole = drafts.len() == 1;
    let rival = header.filter(|header| is_roster || header.cells.len() > 1);
    for (index, draft) in drafts.iter_mut().enumerate() {
        let (row, text) = (draft.row, &draft.text.clone());
        let repeats_header = rival.is_some_and(|header| header.texts().eq(row.texts()));
        draft.pass_over_if(repeats_header, "listrow-repeated-headings");
        let is_rule = |text: &str| text.len() > 2 && text.chars().all(|c| "-=_:".contains(c));
        draft.pass_over_if(row.texts().all(is_rule), "listrow-rule");
        draft.pass_over_if(is_comment(text) && !are_comments, "listrow-title");

        // Any one word may be on a word list, so a title there must be a phrase over a group.
        let (is_alone, is_top) = (row.cells.len() == 1, index == 0 && header.is_none());
        let opens_group = index == 0 || gaps[index - 1] || text.ends_with(':');
        let could_be = is_roster || (is_alone && opens_group && text.contains([' ', ':']));
        let stands_out = is_alone && (have_details || (is_top && gaps.starts_with(&[true, false])));
        let has_title_word = could_be && !are_entries && mentions(&words(text), Sense::Title);
        let is_like = !are_entries && reads_as_title(text);
        let is_capital = text.starts_with(char::is_uppercase);
        let ends_small = text.rsplit(' ').take(1).any(|it| it.starts_with(char::is_lowercase));
        let is_odd = is_capital && if is_roster { ends_small } else { is_top && are_small };
        let is_label = is_roster || are_small || !ends_small;
        let is_sure = has_title_word && (is_odd || (stands_out && (is_roster || is_top)));
        draft.pass_over_if(is_sure || (could_be && is_like && is_label), "listrow-title");
        let is_shouted = is_roster && have_small && !text.contains(char::is_lowercase);
        let is_odd = is_capital && (is_shouted || (is_top && are_small));
        // Any pupil may lack one detail, such as a level.
        let is_like_a_name =
            is_capital && text.contains(' ') == have_spaces && !text.contains(char::is_numeric);
        let only_lacks_one = is_roster && have_details && !have_several && is_like_a_name;
        let stands_out = stands_out && !only_lacks_one;
        draft.doubt_if(stands_out || has_title_word || is_like || is_odd, "listrow-maybe-title");
        let is_long = text.split(',').count() > 2 || (is_sole && text.split(' ').count() > 3);
        draft.doubt_if(is_long || (are_crowded && is_crowded(text, purpose)), "listrow-crowded");
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
}

/// Such as "Class 7B", "Group A", "BOYS", "Exported: 1 May" or "Otters:", but not "New Year".
fn reads_as_title(text: &str) -> bool {
    let words = words(text);
    let is_title = |word: &String| means(word, Sense::Title);
    let only_labels = text.starts_with(char::is_uppercase)
        && words.first().is_some_and(is_title)
        && words.iter().all(|word| is_title(word) || word.len() == 1 || means(word, Sense::Filler));
    let has_mark = text.contains(|c: char| c.is_ascii_digit() || c == ':');
    let ends_in_colon = text.len() > 2 && text.ends_with(':');
    only_labels || ends_in_colon || (has_mark && words.iter().any(is_title))
}

/// Whether a line seems to hold several entries, or an entry and its details.
fn is_crowded(text: &str, purpose: Purpose) -> bool {
    let has_gap = ["  ", " - ", " – ", " = ", ": ", "@"].iter().any(|gap| text.contains(gap));
    let is_run = text.matches(' ').count() > 1 && !text.contains(char::is_uppercase);
    let has_details = purpose == Purpose::Words || text.contains(char::is_numeric);
    let is_divided = has_gap || (has_details && text.contains([',', ';']));
    is_divided || (is_run && !mentions(&words(text), Sense::Filler))
}
