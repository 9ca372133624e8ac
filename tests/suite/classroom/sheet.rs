//! Reads a finished worksheet as someone would who did not know its language: by its numbers, its
//! symbols, its bold type and the room that it leaves for each answer.

use roxmltree::Node;

use crate::support::{numbers_in, text_of, with_main};

pub struct Sheet {
    pub max: u32,
    /// The name of each digit's shape, from the legend.
    pub hues: Vec<String>,
    pub questions: Vec<Question>,
}

pub struct Question {
    /// The paragraphs, without the lines to write on.
    pub text: String,
    pub bold: Option<String>,
    /// The length of each line to write on, in millimetres.
    pub blanks: Vec<u32>,
    /// The description of a row of numbers or boxes.
    pub figure: Option<String>,
    /// The keys or the suits that are set out, to be ringed.
    pub offered: Option<String>,
    pub box_headings: Vec<String>,
    pub has_room_for_working: bool,
}

fn all<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.descendants()
        .filter(move |node| node.has_tag_name(name) || node.attribute("class") == Some(name))
}

fn descriptions(node: Node) -> Vec<String> {
    all(node, "svg").filter_map(|drawing| Some(drawing.attribute("aria-label")?.into())).collect()
}

pub fn sheets(html: &str) -> Vec<Sheet> {
    with_main(html, |main| all(main, "article").map(Sheet::read).collect())
}

pub fn sheets_of_any_range(html: &str) -> Vec<Sheet> {
    with_main(html, |main| all(main, "article").map(|it| Sheet::of(it, it, 0)).collect())
}

/// A ticket does not give the range.
pub fn tickets(html: &str, max: u32) -> Vec<Sheet> {
    let read = |slip: Node| Sheet::of(slip, all(slip, "p").nth(1).unwrap(), max);
    with_main(html, |main| all(main, "slip").map(read).collect())
}

/// The cells of each row of a marking grid, less the name that heads it.
pub fn rows(html: &str) -> Vec<Vec<String>> {
    fn cells(row: Node) -> Vec<String> {
        let tidy = |text: String| text.replace("**", "").replace(['\u{a0}', '\u{2002}', '¶'], " ");
        all(row, "td").skip(1).map(text_of).map(tidy).collect()
    }
    with_main(html, |main| all(main, "tbody").flat_map(|body| all(body, "tr")).map(cells).collect())
}

fn named<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    all(node, "svg").filter(move |drawing| drawing.attribute("data-name") == Some(name))
}

impl Sheet {
    fn read(article: Node) -> Self {
        let reminder = all(article, "aside").next().unwrap();
        // It starts by giving the range, from 1.
        Self::of(article, reminder, numbers_in(&text_of(reminder))[1])
    }

    fn of(paper: Node, legend: Node, max: u32) -> Self {
        let items =
            all(paper, "questions").flat_map(|list| list.children().filter(Node::is_element));
        Self { max, hues: descriptions(legend), questions: items.map(Question::read).collect() }
    }

    /// The digit of each shape that some text names, in order.
    pub fn digits_in(&self, text: &str) -> Vec<u32> {
        let named = self.hues.iter().zip(1..);
        let found =
            named.flat_map(|(hue, digit)| text.match_indices(hue).map(move |(at, _)| (at, digit)));
        let mut found: Vec<(usize, u32)> = found.collect();
        found.sort_unstable();
        found.into_iter().map(|(_, digit)| digit).collect()
    }

    /// What is in bold in an answer, with `#2` for the shape of the digit 2, and no other words.
    pub fn marked_in(&self, answer: &str) -> String {
        let bold = answer.split('*').skip(1).step_by(2).collect::<Vec<_>>().join(" | ");
        let shape =
            |text: String, (hue, digit): (&String, u32)| text.replace(hue, &format!("#{digit}"));
        let bold = self.hues.iter().zip(1..).fold(bold, shape);
        let parts = bold.split([' ', ',', ';', ':']);
        let kept = parts.filter(|part| !part.is_empty() && !part.contains(char::is_lowercase));
        kept.collect::<Vec<_>>().join(" ")
    }
}

impl Question {
    fn read(item: Node) -> Self {
        let paragraphs = || item.children().filter(|node| node.has_tag_name("p"));
        let text: String = paragraphs().map(text_of).collect::<String>().replace("**", "");
        let text: String = text.replace('\u{a0}', " ").split(['[', ']']).step_by(2).collect();
        let width = |blank: Node| numbers_in(blank.attribute("width").unwrap())[0];
        Self {
            bold: text.split('*').nth(1).map(String::from),
            text,
            blanks: paragraphs()
                .flat_map(|paragraph| named(paragraph, "blank"))
                .map(width)
                .collect(),
            figure: all(item, "figure").flat_map(descriptions).next(),
            offered: all(item, "working").next().map(text_of),
            box_headings: named(item, "box").flat_map(descriptions).collect(),
            has_room_for_working: all(item, "room").next().is_some(),
        }
    }

    /// The numbers that are not in bold.
    pub fn plain_numbers(&self) -> Vec<u32> {
        numbers_in(&self.text.split('*').step_by(2).collect::<Vec<_>>().join(" "))
    }
}
