//! The rows of a roster that are no pupil, or are a pupil again.

use std::collections::{HashMap, HashSet};

use super::draft::RowDraft;
use crate::list::grid::{Cell, Row, mostly, row_number};
use crate::list::heading::{marking, recognise};
use crate::list::purpose::Purpose;
use crate::list::vocabulary::{Sense, key, means, mentions, words};

pub fn sift(drafts: &mut [RowDraft], header: Option<&Row>) {
    let is_identifier = |text| recognise(text).is_some_and(|it| it.holds == Sense::Identifier);
    let cells = header.iter().flat_map(|row| &row.cells).filter(|it| is_identifier(&it.text));
    let identifiers: Vec<_> = cells.map(|cell| cell.column).collect();
    summaries(drafts, &identifiers);
    let later_section = header.and_then(|header| later_sections(drafts, header));
    repeats(drafts, &identifiers, later_section.unwrap_or(usize::MAX));
}

/// Totals, averages, a gradebook's points and test student, and what formulas leave.
fn summaries(drafts: &mut [RowDraft], identifiers: &[usize]) {
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let kept = drafts.iter().filter(|draft| draft.is_kept() && draft.text != "0");
    let have_letters = mostly(kept.clone().map(|draft| has_letters(&draft.text)));
    let have_figures = mostly(kept.clone().map(|draft| draft.text.contains(char::is_numeric)));
    let have_spaces = kept.filter(|draft| draft.text.contains(' ')).count() > 1;
    // Max, Page and Mean are names too, unless they stand at an end of the list.
    let is_suspect = |draft: &RowDraft| {
        let words = words(&draft.text);
        let is_part = |word: &String| means(word, Sense::SummaryOrName) || !has_letters(word);
        !draft.is_kept() || mentions(&words, Sense::Summary) || words.iter().all(is_part)
    };
    let first = drafts.iter().position(|draft| !is_suspect(draft)).unwrap_or(0);
    let last = drafts.iter().rposition(|draft| !is_suspect(draft)).unwrap_or(usize::MAX);
    for (index, draft) in drafts.iter_mut().enumerate() {
        let (row, text, words) = (draft.row, draft.text.clone(), words(&draft.text));
        let is_error = text.starts_with('#') && text.ends_with(['!', '?', 'A']);
        let is_zero = text.trim_matches(['0', ' ']).is_empty();
        let is_stray = is_error || is_zero || (have_letters && !has_letters(&text));
        let is_sound = draft.cells.iter().all(|cell| cell.flaw.is_none() || cell.text == "0");
        draft.pass_over_if(is_stray && is_sound, "listrow-no-name");

        let may_be = mentions(&words, Sense::SummaryOrName);
        let has_figure = !have_figures && text.contains(char::is_numeric);
        let has_id = identifiers.iter().any(|&column| row.cell(column).is_some());
        let is_at_end = may_be && !has_id && !(first..=last).contains(&index);
        let has_figures_beside = row.texts().skip(1).any(|text| text.contains(char::is_numeric));
        let only_figures = row.texts().skip(1).all(|text| !has_letters(text) || text.len() > 5);
        let is_short = have_spaces && words.len() == 1 && has_figures_beside && only_figures;
        let is_odd = !identifiers.is_empty() || draft.doubts.contains(&"listrow-maybe-title");
        let is_short = is_short || (is_odd && words.len() == 1);
        let is_summary = mentions(&words, Sense::Summary) || (may_be && has_figure);
        draft.pass_over_if(is_summary || (is_at_end && is_short), "listrow-summary");
        let is_doubtful = (is_at_end && has_figures_beside) || has_figure || !have_letters;
        draft.doubt_if(is_doubtful, "listrow-maybe-summary");
        draft.doubt_if(row.texts().any(|it| means(&key(it), Sense::Staff)), "listrow-maybe-staff");
    }
}

/// Finds the line at which another table starts. Its rows are passed over if its names are not
/// in the same column.
fn later_sections(drafts: &mut [RowDraft], header: &Row) -> Option<usize> {
    let (mut start, mut is_aligned) = (None, true);
    for index in 0..drafts.len() {
        let (row, text) = (drafts[index].row, &drafts[index].text);
        let is_marked = |text| marking(text, Purpose::Roster).is_some();
        let is_named = is_marked(text) && !means(&key(text), Sense::Everyday);
        let known = Vec::from_iter(row.texts().take(4).filter(|text| recognise(text).is_some()));
        let is_header = is_named || (known.len() > 2 && known.into_iter().any(is_marked));
        if is_header && row.texts().all(|text| row_number(text).is_none()) {
            let is_same = |cell: &&Cell| header.text(cell.column) == Some(&cell.text);
            let cells = &drafts[index].cells;
            is_aligned = is_named && (cells.len() == 1 || cells.iter().all(is_same));
            start = start.or(Some(row.line).filter(|_| !header.texts().eq(row.texts())));
            drafts[index].pass_over_if(true, "listrow-repeated-headings");
            let above = &mut drafts[index.saturating_sub(1)];
            above.pass_over_if(above.doubts.contains(&"listrow-maybe-title"), "listrow-title");
        }
        drafts[index].pass_over_if(!is_aligned, "listrow-later-section");
    }
    start
}

/// Two pupils may share a name, but not a name and an ID.
fn repeats(drafts: &mut [RowDraft], identifiers: &[usize], later_section: usize) {
    let mut kept: Vec<_> = drafts.iter_mut().filter(|draft| draft.is_kept()).collect();
    // A form fills its Email column with "anonymous", which identifies nobody.
    let identifies = |&&column: &&usize| {
        let mut names = HashMap::new();
        let mut pairs = kept.iter().filter_map(|it| Some((it.row.text(column)?, key(&it.text))));
        pairs.all(|(id, name)| *names.entry(id).or_insert(name.clone()) == name)
    };
    let columns: Vec<_> = identifiers.iter().take(8).filter(identifies).copied().collect();
    let mut seen = HashSet::new();
    for draft in &mut kept {
        let (row, name) = (draft.row, draft.text.to_lowercase());
        let mut is_new = |id| seen.insert((name.clone(), id));
        let ids = columns.iter().filter_map(|&column| Some((column, row.text(column)?)));
        let known_ids = ids.filter(|&id| !is_new(Some(id))).count();
        let is_namesake = !is_new(None);
        draft.pass_over_if(is_namesake && row.line > later_section, "listrow-later-section");
        draft.pass_over_if(known_ids > 0, "listrow-same-pupil");
        draft.doubt_if(is_namesake, "listrow-namesake");
    }
}
