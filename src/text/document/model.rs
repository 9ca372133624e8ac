//! The blocks and inlines that prose is made of.

use std::sync::Arc;

use crate::graphics::frame::Frame;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub title: String,
    pub blocks: Vec<Block>,
    /// For each question, the idea that a slide must have taught first.
    pub needs: Vec<String>,
    /// That of the one reader whom it is for, if they have a size of their own.
    pub text_size: Option<f64>,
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
    Question {
        number: usize,
        /// What it is worth; 0 if it is not to be marked.
        marks: u8,
        blocks: Vec<Block>,
    },
    /// Stands inside its question until it is gathered or removed.
    Answer(Vec<Block>),
    /// Stands inside an answer, and says it in few enough words for a marking grid.
    Short(Vec<Inline>),
    /// A heading and the blocks under it, kept out of sight of the questions before them.
    Overleaf(Vec<Inline>, Vec<Block>),
    /// A piece of a page that is to be cut off.
    Slip(Vec<Block>),
    /// Where the answers are gathered.
    Answers,
    /// One worksheet's answers, set close and kept together for marking.
    Key(Vec<Block>),
    /// Ruled lines to write on.
    Room(usize),
    PageBreak,
    /// Where a slide on a screen lets the class play. It takes no room on paper.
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
    /// The place for a score, under the marks.
    Total,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Align>,
    /// Whether it is as wide as the text, however little it holds.
    pub is_wide: bool,
    /// Whether it is only a list that runs down its columns, so that no cell names its row.
    pub is_a_list: bool,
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

impl Drawing {
    pub fn described(&self) -> Frame {
        let mut frame = Frame::new(self.frame.size);
        frame.place((0.0, 0.0), self.frame.clone());
        frame.described(&self.description)
    }

    /// Whether it is only a line to write on, which an editable file would rather type than draw.
    pub fn is_a_blank(&self) -> bool {
        self.name == "blank"
    }
}

impl Document {
    /// Takes every answer out of its question, and lists them where the document asks. A document
    /// that does not ask is left with no trace of them.
    pub fn gather_answers(mut self) -> Self {
        let mut answers = Vec::new();
        for block in &mut self.blocks {
            if let Block::Question { number, marks, blocks } = block {
                let taken = blocks.extract_if(.., |block| matches!(block, Block::Answer(_)));
                let blocks = taken.flat_map(Block::into_contents).collect();
                answers.push(Block::Question { number: *number, marks: *marks, blocks });
            }
        }
        put_answers(&mut self.blocks, &mut answers);
        self
    }

    /// The marking key: the answers alone, numbered as their questions are.
    pub fn into_key(mut self) -> Vec<Block> {
        let end = self.blocks.len();
        self.blocks.push(Block::Answers);
        self.gather_answers().blocks.split_off(end)
    }

    /// For each question, its marks and its answer in short. Unless the template gives one, that
    /// is what the answer has in bold, and so an explanation has none.
    pub fn short_answers(&self) -> Vec<(u8, Vec<Inline>)> {
        let of_answer = |answer: &[Block]| match answer {
            [.., Block::Short(text)] => text.clone(),
            [Block::Paragraph(_, text), ..] => text.iter().filter_map(Inline::if_bold).collect(),
            _ => Vec::new(),
        };
        let of_question = |block: &Block| {
            let Block::Question { marks, blocks, .. } = block else { return None };
            let answer = blocks.iter().find_map(|block| match block {
                Block::Answer(answer) => Some(of_answer(answer)),
                _ => None,
            });
            Some((*marks, answer.unwrap_or_default()))
        };
        self.blocks.iter().filter_map(of_question).collect()
    }
}

fn put_answers(blocks: &mut Vec<Block>, answers: &mut Vec<Block>) {
    if let Some(place) = blocks.iter().position(|block| matches!(block, Block::Answers)) {
        blocks.splice(place..=place, std::mem::take(answers));
    }
    for block in blocks {
        if let Block::Overleaf(_, inner) = block {
            put_answers(inner, answers);
        }
    }
}

impl Table {
    /// The table of just these columns.
    pub fn only(&self, columns: &[usize]) -> Self {
        fn pick<T: Clone>(row: &[T], columns: &[usize]) -> Vec<T> {
            columns.iter().filter_map(|&column| row.get(column).cloned()).collect()
        }
        Self {
            columns: pick(&self.columns, columns),
            is_wide: self.is_wide,
            is_a_list: self.is_a_list,
            header: pick(&self.header, columns),
            rows: self.rows.iter().map(|row| pick(row, columns)).collect(),
        }
    }
}

impl Inline {
    /// A user's own words, such as a name.
    pub fn isolated(text: &str) -> Self {
        Self::Text(text.into(), Emphasis { isolated: true, ..Emphasis::default() })
    }

    /// The same text in ordinary type, if it is in bold.
    fn if_bold(&self) -> Option<Self> {
        match self {
            Self::Text(text, emphasis) if emphasis.strong => {
                Some(Self::Text(text.clone(), Emphasis { strong: false, ..*emphasis }))
            }
            _ => None,
        }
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

/// All that some blocks say, a paragraph, a row or a drawing at a time.
pub fn plain_lines(blocks: &[Block]) -> Vec<String> {
    let lines = blocks.iter().flat_map(|block| match block {
        Block::Heading(_, text) | Block::Paragraph(_, text) => vec![plain_text(text)],
        Block::List { items, .. } => items.iter().flat_map(|item| plain_lines(item)).collect(),
        Block::Aside(blocks) => plain_lines(blocks),
        Block::Figure { drawings, .. } => {
            drawings.iter().map(|it| it.description.clone()).collect()
        }
        Block::Table(table) => {
            let row =
                |row: &Vec<Vec<Inline>>| Vec::from_iter(row.iter().map(|cell| plain_text(cell)));
            std::iter::once(&table.header).chain(&table.rows).map(|it| row(it).join("\t")).collect()
        }
        _ => Vec::new(),
    });
    lines.filter(|line| !line.trim().is_empty()).collect()
}
