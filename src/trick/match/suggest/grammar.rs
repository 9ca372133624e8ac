//! Reads the grammar files. Their headers describe the format.

use std::collections::HashMap;
use std::str::Chars;

#[derive(Debug)]
pub enum Token {
    Text(String),
    /// Any one of these sequences.
    Choice(Vec<Vec<Token>>),
    /// The choice defined elsewhere under this name.
    Rule(String),
    /// The user's word, if it can play this role.
    Guest(String),
    /// Nothing, but the wording is unsound if the user's word plays this role.
    Unless(String),
}

#[derive(Debug)]
pub struct Pattern {
    pub section: String,
    pub favourite: bool,
    pub items: Vec<Token>,
}

#[derive(Debug, Default)]
pub struct Grammar {
    pub patterns: Vec<Pattern>,
    pub rules: HashMap<String, Vec<Vec<Token>>>,
}

impl Grammar {
    pub fn parse(source: &str) -> Self {
        let mut grammar = Self::default();
        for (section, line) in entries(source) {
            if let Some((name, choices)) = line.split_once(" = ") {
                let choices = choices.split(" | ").map(|choice| sequence(choice.trim()));
                grammar
                    .rules
                    .entry(name.trim_matches(['<', '>']).into())
                    .or_default()
                    .extend(choices);
            } else {
                let items = sequence(line.trim_start_matches("* "));
                grammar.patterns.push(Pattern {
                    section: section.into(),
                    favourite: line.starts_with('*'),
                    items,
                });
            }
        }
        grammar
    }
}

/// Each line that is not blank or a `[heading]`, with the heading it comes under.
pub fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut section = "";
    source.lines().map(str::trim).filter_map(move |line| {
        if let Some(heading) = line.strip_prefix('[') {
            section = heading.trim_end_matches(']');
            return None;
        }
        (!line.is_empty()).then_some((section, line))
    })
}

fn sequence(source: &str) -> Vec<Token> {
    vec![Token::Choice(choices(&mut source.chars()))]
}

/// Reads `a|b|c` up to the closing bracket or the end.
fn choices(source: &mut Chars<'_>) -> Vec<Vec<Token>> {
    let mut finished = Vec::new();
    let mut items = Vec::new();
    while let Some(c) = source.next() {
        match c {
            ')' => break,
            '|' => finished.push(std::mem::take(&mut items)),
            '(' => items.push(Token::Choice(choices(source))),
            '<' => items.push(Token::Rule(source.take_while(|&c| c != '>').collect())),
            '{' => {
                let role: String = source.take_while(|&c| c != '}').collect();
                items.push(
                    role.strip_prefix('!')
                        .map_or(Token::Guest(role.clone()), |role| Token::Unless(role.into())),
                );
            }
            _ => match items.last_mut() {
                Some(Token::Text(text)) => text.push(c),
                _ => items.push(Token::Text(c.into())),
            },
        }
    }
    finished.push(items);
    finished
}
