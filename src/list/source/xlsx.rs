//! Excel's workbooks since 2007.

use super::book::{Book, Sheet};
use super::number::Formats;
use super::package::{Package, Xml};
use crate::error::Result;
use crate::list::format::damaged;
use crate::list::grid::{Cell, column_at};

pub fn read(package: &mut Package, main: &str, book: &mut Book) -> Result<()> {
    let (links, mut sheets) = (package.links(main)?, Vec::new());
    package.read(main, |xml| {
        if let Xml::Open("sheet", sheet) = xml {
            sheets.push((
                sheet.get("name"),
                sheet.get("id"),
                sheet.is("state", &["hidden", "veryHidden"]),
            ));
        }
        Ok(())
    })?;
    let part =
        |kind| links.iter().find(|it| it.kind == kind && package.has(&it.part)).map(|it| &it.part);
    let [strings, styles] = ["sharedStrings", "styles"].map(part);
    let strings = strings.map_or(Ok(Vec::new()), |part| shared_strings(package, part))?;
    let formats = styles.map_or(Ok(Formats::default()), |part| formats(package, part))?;
    for (name, id, is_hidden) in sheets {
        let link =
            links.iter().find(|link| Some(&link.id) == id.as_ref()).ok_or_else(|| damaged(()))?;
        let mut sheet = book.sheet(name.unwrap_or_default(), is_hidden);
        if sheet.is_wanted && link.kind == "worksheet" {
            cells(package, &link.part, (&strings, &formats), &mut sheet, book)?;
        }
        book.add(sheet)?;
    }
    Ok(())
}

/// Gathers a value or a string's runs, without any guide to how it is pronounced.
#[derive(Default)]
struct Value {
    text: String,
    is_open: bool,
    is_a_guide: bool,
}

impl Value {
    fn follow(&mut self, xml: &Xml) {
        match *xml {
            Xml::Open("t" | "v", _) => self.is_open = true,
            Xml::Close("t" | "v") => self.is_open = false,
            Xml::Open("rPh", _) => self.is_a_guide = true,
            Xml::Close("rPh") => self.is_a_guide = false,
            Xml::Text(text) if self.is_open && !self.is_a_guide => self.text += text,
            _ => {}
        }
    }

    /// Excel writes a control character as `_x000D_`.
    fn take(&mut self) -> String {
        let text = std::mem::take(&mut self.text);
        let mut pieces = text.split("_x");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |whole, piece| {
            let code = piece.split_once('_').filter(|(digits, _)| digits.len() == 4);
            match code.and_then(|(digits, rest)| {
                Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
            }) {
                Some((character, rest)) => whole + &character.to_string() + rest,
                None => whole + "_x" + piece,
            }
        })
    }
}

fn shared_strings(package: &mut Package, part: &str) -> Result<Vec<String>> {
    let (mut strings, mut value) = (Vec::new(), Value::default());
    package.read(part, |xml| {
        value.follow(&xml);
        strings.extend(matches!(xml, Xml::Close("si")).then(|| value.take()));
        Ok(())
    })?;
    Ok(strings)
}

fn formats(package: &mut Package, part: &str) -> Result<Formats> {
    let (mut formats, mut list) = (Formats::default(), String::new());
    package.read(part, |xml| {
        match xml {
            Xml::Open(name @ ("numFmts" | "cellXfs" | "cellStyleXfs" | "dxfs"), _) => {
                list = name.into()
            }
            Xml::Open("numFmt", it) if list == "numFmts" => {
                formats.codes.extend(it.number("numFmtId").zip(it.get("formatCode")))
            }
            Xml::Open("xf", it) if list == "cellXfs" => {
                formats.of_styles.push(it.number("numFmtId").unwrap_or(0))
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(formats)
}

fn cells(
    package: &mut Package,
    part: &str,
    (strings, formats): (&[String], &Formats),
    sheet: &mut Sheet,
    book: &mut Book,
) -> Result<()> {
    let (mut line, mut next_column, mut is_hidden) = (0_usize, 0_usize, false);
    let (mut value, mut kind, mut style, mut is_a_formula) =
        (Value::default(), String::new(), 0, false);
    package.read(part, |xml| {
        value.follow(&xml);
        match xml {
            Xml::Open("row", row) => {
                (line, next_column) = (row.number("r").unwrap_or(line.saturating_add(1)).max(1), 0);
                is_hidden = row.is("hidden", &["1", "true"]);
            }
            Xml::Open("c", cell) => {
                let named = cell
                    .get("r")
                    .and_then(|name| column_at(name.trim_end_matches(char::is_numeric)));
                next_column = named.unwrap_or(next_column) + 1;
                (kind, style) = (cell.get("t").unwrap_or_default(), cell.number("s").unwrap_or(0));
                (value, is_a_formula) = Default::default();
            }
            Xml::Open("f", _) => is_a_formula = true,
            Xml::Close("c") => {
                let (column, text) = (next_column.saturating_sub(1), value.take());
                let flawed = |id| Some(Cell { column, text: text.clone(), flaw: Some(id) });
                let cell = match (&*kind, &*text) {
                    ("str" | "inlineStr", _) => Cell::of(column, &text),
                    // Scripts write formulas without results, which would otherwise pass for blanks.
                    (_, "") => flawed("list-no-result").filter(|_| is_a_formula),
                    ("s", index) => Cell::of(
                        column,
                        index
                            .parse()
                            .ok()
                            .and_then(|it: usize| strings.get(it))
                            .ok_or_else(|| damaged(()))?,
                    ),
                    ("b", truth) => Cell::of(column, if truth == "0" { "FALSE" } else { "TRUE" }),
                    ("e", _) => flawed("list-cell-error"),
                    ("d", _) => flawed("list-date"),
                    (_, number) => number.parse().map_or(Cell::of(column, number), |it| {
                        Some(formats.cell(column, it, style))
                    }),
                };
                cell.map_or(Ok(()), |cell| book.put(sheet, line, is_hidden, cell))?;
            }
            _ => {}
        }
        Ok(())
    })
}
