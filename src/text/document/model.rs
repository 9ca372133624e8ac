//! The blocks and inlines that prose is made of.

use std::sync::Arc;

use crate::graphics::frame::Frame;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// Level 1 is the document's own heading.
    Heading(u8, Vec<Inline>),
    Paragraph(ParagraphKind, Vec<Inline>),
    List {
        numbered: bool,
        items: Vec<Vec<Block>>,
    },
    Table(Table),
    Figure {
        drawings: Vec<Drawing>,
        caption: Vec<Inline>,
    },
    /// A box set apart from the text round it.
    Aside(Vec<Block>),
    Question(usize, Vec<Block>),
    /// Stands inside its question until it is gathered or removed.
    Answer(Vec<Block>),
    /// Where the answers are gathered.
    Answers,
    /// One worksheet's answers, set close and kept together for marking.
    Key(Vec<Block>),
    /// Ruled lines to write on.
    Room(usize),
    PageBreak,
    /// Where a page on a screen lets the reader play. It takes no room on paper.
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParagraphKind {
    Body,
    /// The line under a main heading.
    Lead,
    Note,
    /// A sum on a line of its own.
    Working,
    /// Words for the performer to say.
    Speech,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Align>,
    /// Empty if the table has no header.
    pub header: Vec<Vec<Inline>>,
    pub rows: Vec<Vec<Vec<Inline>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug)]
pub enum Inline {
    Text(String, Emphasis),
    Drawing(Drawing),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub strong: bool,
    pub italic: bool,
    pub script: Script,
    /// A user's own text, whose direction must not affect the words round it.
    pub isolated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Script {
    #[default]
    Level,
    Super,
    Sub,
}

#[derive(Clone, Debug)]
pub struct Drawing {
    pub frame: Arc<Frame>,
    /// What a screen reader says for it; empty if the words beside it say it all.
    pub description: String,
    /// What a page's script finds it by; empty if it has no need to.
    pub name: String,
}

impl Document {
    /// Takes every answer out of its question, and lists them where the document asks. A document
    /// that does not ask is left with no trace of them.
    pub fn gather_answers(mut self) -> Self {
        let mut answers = Vec::new();
        for block in &mut self.blocks {
            if let Block::Question(number, blocks) = block {
                let taken = blocks.extract_if(.., |block| matches!(block, Block::Answer(_)));
                answers
                    .push(Block::Question(*number, taken.flat_map(Block::into_contents).collect()));
            }
        }
        if let Some(place) = self.blocks.iter().position(|block| matches!(block, Block::Answers)) {
            self.blocks.splice(place..=place, answers);
        }
        self
    }

    /// The marking key: the answers alone, numbered as their questions are.
    pub fn into_key(mut self) -> Vec<Block> {
        let end = self.blocks.len();
        self.blocks.push(Block::Answers);
        self.gather_answers().blocks.split_off(end)
    }
}

impl Block {
    fn into_contents(self) -> Vec<Block> {
        match self {
            Self::Answer(blocks) => blocks,
            other => vec![other],
        }
    }
}

/// The words of some inlines, without their emphasis.
pub fn plain_text(inlines: &[Inline]) -> String {
    let texts = inlines.iter().map(|inline| match inline {
        Inline::Text(text, _) => text.as_str(),
        Inline::Drawing(drawing) => drawing.description.as_str(),
    });
    texts.collect()
}
