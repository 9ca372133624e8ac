//! What a user has changed in a list without changing its file.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::grid::{Row, trim};
use super::rows::RowDraft;
use super::wording::{ADDED, one_line};

/// A row is known by all that it holds, so its corrections outlast another choice of column, and
/// lines being put in above it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Corrections {
    /// By field, this list's own column, sheet and encoding.
    pub how: BTreeMap<String, String>,
    /// By row, whether to keep it, whatever the reader thinks.
    pub ticks: HashMap<String, bool>,
    /// By row, and then by what was read from it, what to read instead.
    pub texts: HashMap<String, HashMap<String, String>>,
    /// By row, the level chosen for it. An empty one is the class's own.
    pub levels: HashMap<String, String>,
    /// The same for the size of text.
    pub sizes: HashMap<String, String>,
    /// Further entries, one to a line.
    pub added: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedRow {
    /// What corrections know it by.
    pub key: String,
    pub line: usize,
    pub as_read: String,
    pub text: String,
    pub is_kept: bool,
    pub level: Option<String>,
    pub size: Option<f64>,
    /// Its place among the entries.
    #[serde(skip)]
    pub entry: Option<usize>,
    /// The id of the message that says why the reader would pass it over.
    #[serde(skip)]
    pub reason: Option<&'static str>,
}

impl Corrections {
    /// Whether the list differs from what its file gives.
    pub fn are_any(&self) -> bool {
        !self.ticks.is_empty()
            || !self.texts.is_empty()
            || !self.levels.is_empty()
            || !self.sizes.is_empty()
            || !trim(&self.added).is_empty()
    }

    pub(super) fn added_rows(&self) -> Vec<Row> {
        let lines = self.added.lines().map(trim).filter(|line| !line.is_empty());
        lines.map(|line| Row::whole(ADDED, line)).collect()
    }

    /// Returns every row as the user is to see it.
    pub(super) fn apply(&self, drafts: &mut [RowDraft]) -> Vec<ReviewedRow> {
        let (mut seen, mut kept) = (HashMap::new(), 0..);
        let review = |draft: &mut RowDraft| {
            let whole = Vec::from_iter(draft.row.texts()).join("\t");
            let twins = seen.entry(whole.clone()).and_modify(|count| *count += 1).or_insert(0);
            let key = format!("{twins} {whole}");
            if draft.cells.is_empty() {
                draft.text = draft.row.cells[0].text.clone();
            }
            let (as_read, reason) = (one_line(&draft.text), draft.passed_over);
            let text = self.texts.get(&key).and_then(|texts| texts.get(&as_read));
            let tick = self.ticks.get(&key).copied();
            let is_kept = tick.unwrap_or(reason.is_none());
            if text.is_some() || tick.is_some() {
                draft.overrule(is_kept, text.map(|text| trim(text)));
            }
            let (line, text) = (draft.row.line, text.unwrap_or(&as_read).clone());
            let (level, size, entry) = (None, None, draft.is_kept().then(|| kept.next()).flatten());
            ReviewedRow { key, line, as_read, text, is_kept, level, size, entry, reason }
        };
        drafts.iter_mut().map(review).collect()
    }
}
