//! A slide's pieces as PowerPoint's shapes, each where the layout put it.

use askama::Template;

use super::text::{Pen, is_text};
use super::units;
use crate::export::office::{Link, Pictures, escaped, hex, link};
use crate::export::text_page::Inks;
use crate::layout::flow::Setting;
use crate::layout::slide::Piece;
use crate::prelude::*;
use crate::text::document::{Align, Block, Drawing, Table, plain_lines};

/// A slide is then 2,560 pixels wide, which is more than most projectors have.
const PIXELS_TO_A_POINT: f64 = 2560.0 / 960.0;

pub struct Shapes<'a> {
    pub xml: String,
    pub links: Vec<Link>,
    count: usize,
    pictures: &'a mut Pictures,
    options: &'a Options,
    inks: Inks,
}

#[derive(Template)]
#[template(path = "pptx/shape.xml")]
struct Placed<'a> {
    id: usize,
    place: Rect,
    shape: Shape<'a>,
}

enum Shape<'a> {
    Ground(Colour),
    /// Its paragraphs, and which edge they keep to: `t`, `ctr` or `b`.
    Title(String, &'a str),
    /// The same, in a box of this colour if it has one.
    Text(String, &'a str, Option<Colour>),
    /// Its file, its description, and how far it is turned in radians.
    Picture(usize, &'a str, f64),
    /// The columns' widths, each row's cells, whether the first is a header, and the rules' colour.
    Table(Vec<f64>, Vec<Vec<String>>, bool, Colour),
}

impl<'a> Shapes<'a> {
    pub fn of(
        pieces: &[(Rect, Piece)],
        pictures: &'a mut Pictures,
        options: &'a Options,
    ) -> Result<Self> {
        let (xml, links, inks) = (String::new(), Vec::new(), Inks::of(options));
        let mut shapes = Self { xml, links, count: 1, pictures, options, inks };
        for (place, piece) in pieces {
            match piece {
                Piece::Ground(colour) => {
                    let colour = if options.ink == Ink::Black { Colour::BLACK } else { *colour };
                    shapes.add(*place, Shape::Ground(colour));
                }
                Piece::Words(blocks, size) => shapes.words(*place, blocks, *size)?,
                Piece::Banner(blocks, size, colour) => {
                    shapes.banner(*place, blocks, *size, *colour)
                }
                Piece::Picture(drawing, turn) => shapes.picture(*place, drawing, *turn)?,
            }
        }
        Ok(shapes)
    }

    fn add(&mut self, place: Rect, shape: Shape) {
        self.count += 1;
        self.xml += &Placed { id: self.count, place, shape }.to_string();
    }

    /// The title stands on the middle of the area, and the other lines hang from it.
    fn banner(&mut self, area: Rect, blocks: &[Block], size: f64, colour: Colour) {
        let (title, lines) = blocks.split_at(blocks.len().min(1));
        let (pen, middle) = (
            Pen { colour, align: Align::Centre, ..Pen::new(size, self.options.lang) },
            area.y0 + 0.58 * area.height(),
        );
        self.add(Rect { y1: middle, ..area }, Shape::Title(pen.blocks(title), "b"));
        if !lines.is_empty() {
            let lines = Pen { size: 0.42 * size, ..pen }.blocks(lines);
            self.add(Rect { y0: middle + 0.2 * size, ..area }, Shape::Text(lines, "t", None));
        }
    }

    /// Each block is a shape of its own, so that it keeps its place in a font of other measures.
    fn words(&mut self, area: Rect, blocks: &[Block], size: f64) -> Result<()> {
        let (setting, pen) = (Setting::new(self.options, size), Pen::new(size, self.options.lang));
        for (index, block) in blocks.iter().enumerate() {
            let own = &blocks[index..=index];
            let frame = setting.frame(own, area.width())?;
            let bottom = area.y0 + setting.frame(&blocks[..=index], area.width())?.size.height;
            let place = Rect { y0: bottom - frame.size.height, y1: bottom, ..area };
            match block {
                Block::Play => {}
                // Text cannot hold a drawing, so such a block is drawn whole.
                _ if !is_text(block) => {
                    let description = plain_lines(own).join(" ").replace('\t', " ");
                    self.picture(
                        place,
                        &Drawing { frame: frame.into(), description, name: String::new() },
                        0.0,
                    )?;
                }
                Block::Heading(..) => {
                    let title =
                        Pen { colour: self.inks.accent, size: size + 5.0, ..pen }.blocks(own);
                    self.add(place, Shape::Title(title, "ctr"));
                }
                Block::Table(table) => self.table(place, table, setting),
                Block::Aside(_) => {
                    self.add(place, Shape::Text(pen.blocks(own), "ctr", Some(self.inks.accent)))
                }
                _ if plain_lines(own).is_empty() => {}
                _ => self.add(place, Shape::Text(pen.blocks(own), "ctr", None)),
            }
        }
        Ok(())
    }

    fn table(&mut self, place: Rect, table: &Table, setting: Setting) {
        let (widths, pen) = (
            setting.column_widths(table, place.width()),
            Pen::new(0.95 * setting.sizes()[0], self.options.lang),
        );
        let row = |cells: &Vec<Vec<_>>, pen: Pen| {
            let cell = |(cell, &align): (&Vec<_>, _)| Pen { align, ..pen }.paragraph(cell, "");
            Vec::from_iter(cells.iter().zip(&table.columns).map(cell))
        };
        let header = (!table.header.is_empty())
            .then(|| row(&table.header, Pen { is_bold: true, colour: self.inks.accent, ..pen }));
        let has_a_header = header.is_some();
        let rows =
            header.into_iter().chain(table.rows.iter().map(|cells| row(cells, pen))).collect();
        let place = Rect::from_center_size(place.center(), (widths.iter().sum(), place.height()));
        self.add(place, Shape::Table(widths, rows, has_a_header, self.inks.writing_line));
    }

    fn picture(&mut self, place: Rect, drawing: &Drawing, turn: f64) -> Result<()> {
        let dpi = INCH * PIXELS_TO_A_POINT * place.width() / drawing.frame.size.width;
        let file = self.pictures.file_of(drawing, dpi.ceil() as u32)?;
        let own = link(format!("image{file}"), "image", format!("../media/image{file}.png"));
        self.links.extend(Some(own).filter(|own| !self.links.contains(own)));
        self.add(place, Shape::Picture(file, &drawing.description, turn));
        Ok(())
    }
}
