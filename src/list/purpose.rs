//! What a list is for.

/// It decides the headings looked for and whether an entry may be repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Roster,
    Words,
}
