//! Decides which of the selected rows are entries.

mod draft;
mod markers;
mod pupils;
mod titles;

pub use draft::RowDraft;
pub use markers::follows_marker;

use super::grid::Row;
use super::model::Purpose;

/// Takes off list markers, and gives each row that is no entry or is in doubt its reason.
pub fn sift(drafts: &mut [RowDraft], header: Option<&Row>, purpose: Purpose) {
    markers::strip(drafts, purpose);
    titles::sift(drafts, header, purpose);
    if purpose == Purpose::Roster {
        pupils::sift(drafts, header);
    }
}
