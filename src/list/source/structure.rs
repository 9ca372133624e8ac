//! Paragraphs and tables, as a document, a web page or an OpenDocument sheet spells them out.

use std::mem::take;

use super::book::{Book, Sheet};
use crate::error::Result;
use crate::list::grid::{Cell, Row};
use crate::list::limits::{MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, check};
use crate::list::wording::excerpt;

/// Tables inside tables, as pages are laid out.
const MAX_DEPTH: usize = 50;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Paragraph {
    #[default]
    Plain,
    Heading,
    /// Numbered or bulleted.
    Item,
}

impl Paragraph {
    pub fn is_a_heading(style: &str) -> bool {
        ["heading", "title", "subtitle"].iter().any(|name| style.to_lowercase().starts_with(name))
    }
}

type Paragraphs = Vec<(String, Paragraph)>;

/// How a cell's text fills its table.
#[derive(Clone, Copy)]
pub struct Reach {
    /// It stands in each of these rows and columns.
    pub rows: usize,
    pub columns: usize,
    /// The columns after those, which it covers.
    pub covered: usize,
}

impl Default for Reach {
    fn default() -> Self {
        Self { rows: 1, columns: 1, covered: 0 }
    }
}

#[derive(Default)]
struct Table {
    sheet: Sheet,
    line: usize,
    repeats: usize,
    is_hidden: bool,
    column: usize,
    /// The cell that is open, with its reach and its flaw.
    cell: Option<(Paragraphs, Reach, Option<&'static str>)>,
    /// The columns that cells from above reach into, and the line below each.
    spans: Vec<(std::ops::Range<usize>, usize)>,
    /// Its only cell's paragraphs, if it is no more than a box round them.
    boxed: Option<Paragraphs>,
}

/// Any element may be left open, or closed twice.
pub struct Structure<'a, 'b> {
    pub book: &'a mut Book<'b>,
    /// Of the paragraph that is open.
    pub kind: Paragraph,
    text: String,
    paragraphs: Paragraphs,
    open: Vec<Table>,
    tables: Vec<Sheet>,
}

impl<'a, 'b> Structure<'a, 'b> {
    pub fn new(book: &'a mut Book<'b>) -> Self {
        let (kind, text, paragraphs, open, tables) = Default::default();
        Self { book, kind, text, paragraphs, open, tables }
    }

    pub fn text(&mut self, text: &str) -> Result<()> {
        self.text += text;
        check(self.text.len(), MAX_FILE_BYTES, "listlimit-text")
    }

    /// Any run of spaces and line ends is one space.
    pub fn flowing_text(&mut self, text: &str) -> Result<()> {
        for (index, word) in text.split(|it: char| it.is_ascii_whitespace()).enumerate() {
            self.text.extend((index > 0 && !self.text.ends_with(' ')).then_some(' '));
            self.text(word)?;
        }
        Ok(())
    }

    pub fn end_paragraph(&mut self) -> Result<()> {
        let paragraph = (take(&mut self.text), take(&mut self.kind));
        let cell = self.open.last_mut().and_then(|table| table.cell.as_mut());
        let paragraphs = cell.map_or(&mut self.paragraphs, |cell| &mut cell.0);
        // One blank is enough to show a gap.
        let is_blank = |paragraph: &(String, _)| paragraph.0.trim().is_empty();
        if !is_blank(&paragraph) || paragraphs.last().is_some_and(|last| !is_blank(last)) {
            paragraphs.push(paragraph);
        }
        check(paragraphs.len(), 2 * MAX_ROWS, "listlimit-rows")
    }

    /// The same, unless it has no text.
    pub fn end_any_paragraph(&mut self) -> Result<()> {
        if self.text.trim().is_empty() { Ok(()) } else { self.end_paragraph() }
    }

    /// A workbook's has a sheet from the book. A document's has none until the end.
    pub fn table(&mut self, sheet: Option<Sheet>) -> Result<()> {
        self.end_any_paragraph()?;
        let sheet = sheet.unwrap_or(Sheet { is_wanted: true, ..Sheet::default() });
        self.open.push(Table { sheet, repeats: 1, ..Table::default() });
        check(self.open.len(), MAX_DEPTH, "listlimit-complex")
    }

    /// It stands so many times over.
    pub fn row(&mut self, repeats: usize, is_hidden: bool) -> Result<()> {
        self.end_cell()?;
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        let line = table.line.saturating_add(table.repeats);
        (table.line, table.repeats, table.is_hidden, table.column) =
            (line, repeats.max(1), is_hidden, 0);
        table.spans.retain(|span| span.1 > line);
        Ok(())
    }

    /// It is in the next free column, unless it says which.
    pub fn cell(
        &mut self,
        column: Option<usize>,
        reach: Reach,
        flaw: Option<&'static str>,
    ) -> Result<()> {
        self.end_cell()?;
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        table.column = column.unwrap_or(table.column);
        for (columns, _) in &table.spans {
            table.column = if columns.contains(&table.column) { columns.end } else { table.column };
        }
        table.cell = Some((Vec::new(), reach, flaw));
        Ok(())
    }

    /// The cell that is open covers so many more columns.
    pub fn cover(&mut self, columns: usize) {
        if let Some(Table { cell: Some((_, reach, _)), .. }) = self.open.last_mut() {
            reach.covered = columns;
        }
    }

    pub fn end_cell(&mut self) -> Result<()> {
        self.end_any_paragraph()?;
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        let Some((paragraphs, reach, flaw)) = table.cell.take() else { return Ok(()) };
        let (top, left) = (table.line.max(1), table.column);
        table.column = left.saturating_add(reach.columns).saturating_add(reach.covered);
        if reach.rows > 1 {
            table.spans.push((left..table.column, top.saturating_add(reach.rows)));
            table.spans.sort_by_key(|span| span.0.start);
            check(table.spans.len(), MAX_COLUMNS, "listlimit-columns")?;
        }
        let text = Vec::from_iter(paragraphs.iter().map(|it| &*it.0)).join("\n");
        let cell = Cell::of(0, &text).or(flaw.map(|_| Cell { column: 0, text, flaw }));
        let Some(cell) = cell.filter(|_| table.sheet.is_wanted) else { return Ok(()) };
        table.boxed = table.sheet.rows.is_empty().then_some(paragraphs);
        for line in top..top.saturating_add(table.repeats.max(reach.rows)) {
            for column in left..left.saturating_add(reach.columns) {
                self.book.put(
                    &mut table.sheet,
                    line,
                    table.is_hidden,
                    Cell { column, flaw, ..cell.clone() },
                )?;
            }
        }
        Ok(())
    }

    pub fn end_table(&mut self) -> Result<()> {
        self.end_cell()?;
        let Some(Table { sheet, boxed, .. }) = self.open.pop() else { return Ok(()) };
        match boxed {
            _ if !sheet.name.is_empty() => return self.book.add(sheet),
            Some(paragraphs) => {
                for paragraph in paragraphs {
                    (self.text, self.kind) = paragraph;
                    self.end_paragraph()?;
                }
            }
            None => self.keep(sheet),
        }
        Ok(())
    }

    /// A table with the headings of the last is more of it, as on a report's next page.
    fn keep(&mut self, table: Sheet) {
        let first = |sheet: &Sheet| {
            sheet.rows.values().next().map(|row| Vec::from_iter(row.texts().map(String::from)))
        };
        match self.tables.last_mut() {
            _ if table.rows.is_empty() => {}
            Some(last) if first(last) == first(&table) => {
                let end = last.rows.keys().next_back().copied().unwrap_or(0);
                let moved = |row: Row| {
                    (
                        row.line.saturating_add(end),
                        Row { line: row.line.saturating_add(end), ..row },
                    )
                };
                last.rows.extend(table.rows.into_values().skip(1).map(moved));
            }
            _ => self.tables.push(table),
        }
    }

    /// Each table becomes a sheet, and so do the paragraphs if they could be the list.
    pub fn finish(mut self) -> Result<()> {
        while !self.open.is_empty() {
            self.end_table()?;
        }
        self.end_any_paragraph()?;
        let count = |kind| {
            self.paragraphs.iter().filter(|it| it.1 == kind && !it.0.trim().is_empty()).count()
        };
        let (items, plain) = (count(Paragraph::Item), count(Paragraph::Plain));
        let tallest = self.tables.iter().map(|table| table.rows.len()).max().unwrap_or(0);
        if items > 1 || items + plain > tallest || tallest == 0 {
            let aside = |kind| match kind {
                Paragraph::Heading if items + plain > 0 => Some("listrow-title"),
                Paragraph::Plain if items > plain => Some("listrow-unlisted"),
                _ => None,
            };
            let lines = self
                .paragraphs
                .iter()
                .flat_map(|(text, kind)| text.split('\n').map(move |line| (line, *kind)));
            let filled = lines.zip(1..).filter(|((text, _), _)| !text.trim().is_empty());
            let rows = filled.map(|((text, kind), line)| {
                (line, Row { aside: aside(kind), ..Row::whole(line, text) })
            });
            self.tables.push(Sheet { rows: rows.collect(), is_prose: true, ..Sheet::default() });
        }
        for (mut table, number) in self.tables.into_iter().zip(1..) {
            let first = table
                .rows
                .values()
                .next()
                .map(|row| excerpt(&Vec::from_iter(row.texts().take(3)).join(", ")));
            table.name = format!("{number}: {}", first.unwrap_or_default().trim());
            self.book.add(table)?;
        }
        Ok(())
    }
}
