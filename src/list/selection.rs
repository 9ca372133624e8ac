//! Which cells of a table make up the list.

pub struct Selection {
    /// The index of the row of headings.
    pub header: Option<usize>,
    /// The index of the first row that may hold an entry.
    pub start: usize,
    /// The parts of an entry, in the order in which they are joined.
    pub parts: Vec<Part>,
    /// Doubts about the choice, for the user to check.
    pub notes: Vec<String>,
}

/// The columns that may hold one part of an entry, best first. Each row uses the first that it fills.
pub type Part = Vec<usize>;

impl Selection {
    pub fn single(header: Option<usize>, start: usize, column: usize) -> Self {
        Self { header, start, parts: vec![vec![column]], notes: Vec::new() }
    }

    pub fn below(header: usize, parts: Vec<Part>) -> Self {
        Self { header: Some(header), start: header + 1, parts, notes: Vec::new() }
    }
}
