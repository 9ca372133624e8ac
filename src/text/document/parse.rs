//! Reads the blocks of the small XHTML vocabulary that the templates are written in.

use roxmltree::Node;

use super::inline::{is_inline, read_drawing, read_inlines};
use super::tag::{DrawTag, Illustrator, fault, template_fault};
use super::{Align, Block, Document, Inline, ParagraphKind, Table};
use crate::error::Result;

/// Far deeper than any template goes, and far shallower than the stack allows.
const MAX_DEPTH: usize = 24;

impl Document {
    pub fn parse(xml: &str, illustrator: Illustrator) -> Result<Self> {
        let tree =
            roxmltree::Document::parse(xml).map_err(|why| template_fault(&why.to_string()))?;
        if let Some(node) = tree.descendants().find(|node| node.ancestors().count() > MAX_DEPTH) {
            return Err(fault(node, "is nested too deeply"));
        }
        let root = tree.root_element();
        let title = root.attribute("title").unwrap_or_default().trim().to_owned();
        let blocks = Reader { illustrator, questions: 0 }.blocks(root)?;
        let questions = root.children().filter(|node| node.has_tag_name("question"));
        let needs = questions.map(|node| node.attribute("needs").unwrap_or_default().into());
        Ok(Self { title, blocks, needs: needs.collect(), text_size: None })
    }
}

struct Reader<'a> {
    illustrator: Illustrator<'a>,
    questions: usize,
}

impl Reader<'_> {
    /// Loose text among the blocks, as in a list item, becomes a paragraph.
    fn blocks(&mut self, parent: Node) -> Result<Vec<Block>> {
        let children: Vec<Node> = parent.children().collect();
        let mut blocks = Vec::new();
        for nodes in children.chunk_by(|a, b| is_inline(*a) && is_inline(*b)) {
            if !is_inline(nodes[0]) {
                blocks.push(self.block(nodes[0])?);
                continue;
            }
            let inlines = read_inlines(nodes.iter().copied(), self.illustrator)?;
            if !inlines.is_empty() {
                blocks.push(Block::Paragraph(ParagraphKind::Body, inlines));
            }
        }
        Ok(blocks)
    }

    fn block(&mut self, node: Node) -> Result<Block> {
        Ok(match node.tag_name().name() {
            "h1" => Block::Heading(1, self.inlines(node)?),
            "h2" => Block::Heading(2, self.inlines(node)?),
            "h3" => Block::Heading(3, self.inlines(node)?),
            "p" => Block::Paragraph(paragraph_kind(node)?, self.inlines(node)?),
            name @ ("ul" | "ol") => {
                let items = only(node, "li")?.into_iter().map(|item| self.blocks(item));
                Block::List { numbered: name == "ol", items: items.collect::<Result<_>>()? }
            }
            "table" => Block::Table(self.table(node)?),
            "figure" => self.figure(node)?,
            "aside" => Block::Aside(self.blocks(node)?),
            "question" => {
                self.questions += 1;
                let marks = DrawTag(node).values("marks")?.first().copied().unwrap_or(0);
                Block::Question { number: self.questions, marks, blocks: self.blocks(node)? }
            }
            // Anywhere else it would escape removal from a pupil's copy.
            "answer" if node.parent().is_some_and(is_top_question) => {
                Block::Answer(self.blocks(node)?)
            }
            "short" if node.parent().is_some_and(|parent| parent.has_tag_name("answer")) => {
                Block::Short(self.inlines(node)?)
            }
            "answers" => Block::Answers,
            "overleaf" => match self.blocks(node)?.split_first() {
                Some((Block::Heading(_, text), rest)) => Block::Overleaf(text.clone(), rest.into()),
                _ => return Err(fault(node, "must start with a heading")),
            },
            "room" => Block::Room(DrawTag(node).value::<u8>("lines")?.into()),
            "pagebreak" => Block::PageBreak,
            "play" => Block::Play,
            _ => return Err(fault(node, "does not belong here")),
        })
    }

    fn inlines(&self, parent: Node) -> Result<Vec<Inline>> {
        read_inlines(parent.children(), self.illustrator)
    }

    /// `align` has a letter for each column, the last serving for the rest: l, c or r.
    fn table(&self, node: Node) -> Result<Table> {
        let (mut header, mut rows) = (Vec::new(), Vec::new());
        for row in only(node, "tr")? {
            let heads = row.first_element_child().is_some_and(|cell| cell.has_tag_name("th"));
            let cells = only(row, if heads { "th" } else { "td" })?;
            let cells = cells.into_iter().map(|cell| self.inlines(cell)).collect::<Result<_>>()?;
            if heads { header = cells } else { rows.push(cells) }
        }
        let count = rows.iter().chain([&header]).map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(count, Vec::new()));
        let letters = node.attribute("align").unwrap_or("l").as_bytes();
        let align = |column| match letters.get(column).or(letters.last()) {
            Some(b'c') => Align::Centre,
            Some(b'r') => Align::Right,
            _ => Align::Left,
        };
        let (columns, is_a_list) = ((0..count).map(align).collect(), node.has_attribute("list"));
        Ok(Table { columns, is_wide: false, is_a_list, header, rows })
    }

    fn figure(&self, node: Node) -> Result<Block> {
        let (mut drawings, mut caption) = (Vec::new(), Vec::new());
        for child in node.children().filter(Node::is_element) {
            match child.tag_name().name() {
                "draw" => drawings.push(read_drawing(child, self.illustrator)?),
                "figcaption" => caption = self.inlines(child)?,
                _ => return Err(fault(child, "does not belong in a figure")),
            }
        }
        Ok(Block::Figure { drawings, caption })
    }
}

fn is_top_question(node: Node) -> bool {
    node.has_tag_name("question") && node.parent() == Some(node.document().root_element())
}

fn paragraph_kind(paragraph: Node) -> Result<ParagraphKind> {
    Ok(match paragraph.attribute("class") {
        None => ParagraphKind::Body,
        Some("lead") => ParagraphKind::Lead,
        Some("note") => ParagraphKind::Note,
        Some("working") => ParagraphKind::Working,
        Some("say") => ParagraphKind::Speech,
        Some("total") => ParagraphKind::Total,
        Some(_) => return Err(fault(paragraph, "has an unknown class")),
    })
}

/// A node's children, which must all be elements of this name.
fn only<'a, 'b>(parent: Node<'a, 'b>, name: &str) -> Result<Vec<Node<'a, 'b>>> {
    let blank =
        |node: &Node| node.is_text() && node.text().is_none_or(|text| text.trim().is_empty());
    let children: Vec<_> = parent.children().filter(|node| !blank(node)).collect();
    match children.iter().all(|child| child.has_tag_name(name)) {
        true => Ok(children),
        false => Err(fault(parent, &format!("may hold only <{name}>"))),
    }
}
