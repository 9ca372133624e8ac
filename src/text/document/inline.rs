//! Reads running text, folding white space as a browser does.

use roxmltree::Node;

use super::tag::fault;
use super::{DrawTag, Drawing, Emphasis, Illustrator, Inline, Script};
use crate::error::Result;

pub fn is_inline(node: Node) -> bool {
    let name = node.tag_name().name();
    !node.is_element() || matches!(name, "b" | "i" | "sup" | "sub" | "bdi" | "br" | "draw")
}

pub fn read_drawing(node: Node, illustrator: Illustrator) -> Result<Drawing> {
    let tag = DrawTag(node);
    let description = tag.text("alt").split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    Ok(Drawing { frame: illustrator(&tag)?.into(), description, name: tag.text("name").into() })
}

pub fn read_inlines<'a, 'b: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'b>>,
    illustrator: Illustrator,
) -> Result<Vec<Inline>> {
    let mut text = RunningText { inlines: Vec::new(), pending_space: None, illustrator };
    for node in nodes {
        text.read(node, Emphasis::default())?;
    }
    Ok(text.inlines)
}

struct RunningText<'a> {
    inlines: Vec<Inline>,
    /// White space is held back until something follows it on the same line.
    pending_space: Option<Emphasis>,
    illustrator: Illustrator<'a>,
}

impl RunningText<'_> {
    fn read(&mut self, node: Node, emphasis: Emphasis) -> Result<()> {
        if !node.is_element() {
            let text = node.text().filter(|_| node.is_text()).unwrap_or_default();
            for character in text.chars() {
                if character.is_ascii_whitespace() {
                    self.pending_space.get_or_insert(emphasis);
                } else {
                    self.release_space(character);
                    self.push(character, emphasis);
                }
            }
            return Ok(());
        }
        let emphasis = match node.tag_name().name() {
            "b" => Emphasis { strong: true, ..emphasis },
            "i" => Emphasis { italic: true, ..emphasis },
            "sup" => Emphasis { script: Script::Super, ..emphasis },
            "sub" => Emphasis { script: Script::Sub, ..emphasis },
            "bdi" => Emphasis { isolated: true, ..emphasis },
            "br" => {
                self.pending_space = None;
                self.push('\n', emphasis);
                return Ok(());
            }
            "draw" => {
                self.release_space(' ');
                self.inlines.push(Inline::Drawing(read_drawing(node, self.illustrator)?));
                return Ok(());
            }
            _ => return Err(fault(node, "does not belong in running text")),
        };
        node.children().try_for_each(|child| self.read(child, emphasis))
    }

    /// The spaces round a minus, times or division sign do not break, to keep a term on one line.
    fn release_space(&mut self, next: char) {
        let previous = match self.inlines.last() {
            Some(Inline::Text(text, _)) => text.chars().next_back(),
            Some(Inline::Drawing(_)) => Some(' '),
            None => None,
        };
        let pending = self.pending_space.take();
        if let (Some(emphasis), Some(previous)) = (pending, previous.filter(|&last| last != '\n')) {
            let is_a_sign = [previous, next].iter().any(|sign| "−×·⋅÷".contains(*sign));
            // Many languages divide with a colon.
            let binds = !emphasis.isolated && (is_a_sign || next == ':');
            self.push(if binds { '\u{a0}' } else { ' ' }, emphasis);
        }
    }

    fn push(&mut self, character: char, emphasis: Emphasis) {
        match self.inlines.last_mut() {
            Some(Inline::Text(text, last)) if *last == emphasis => text.push(character),
            _ => self.inlines.push(Inline::Text(character.into(), emphasis)),
        }
    }
}
