//! The trick as a conversation in text.

use super::prose::Narrator;
use super::prose::dialogue::Dialogue;
use crate::error::{Error, Result};
use crate::list;
use crate::request::outcome::plan::{Listen, Say};

const WIDTH: usize = 72;

pub struct Conversation<'a> {
    pub say: Say<'a>,
    pub listen: Listen<'a>,
}

impl Conversation<'_> {
    /// Returns whether the answers fitted a secret.
    pub fn perform(&mut self, trick: &Narrator) -> Result<bool> {
        self.line(Dialogue::Welcome { t: trick })?;
        let mut workings = Vec::new();
        for t in &trick.with_companion() {
            let answers: Vec<_> =
                (0..t.count).map(|index| self.ask(t, index)).collect::<Result<_>>()?;
            self.line("")?;
            let Some(reading) = t.deck.read(&answers) else {
                self.line(Dialogue::NothingFits { t })?;
                return Ok(false);
            };
            if t.allows_a_lie() {
                self.line(Dialogue::Lie { t, index: reading.lie })?;
            }
            workings.push(t.working(reading.secret));
        }
        self.line(Dialogue::Verdict { workings: &workings })?;
        Ok(true)
    }

    fn line(&mut self, line: impl std::fmt::Display) -> Result<()> {
        (self.say)(&format!("{line}\n"))
    }

    fn ask(&mut self, t: &Narrator, index: usize) -> Result<Option<usize>> {
        let groups = &t.cards()[index].groups;
        self.line(format_args!("\n{}", Dialogue::Card { t, index }))?;
        for (group, members) in groups.iter().map(|group| t.labels(&group.members)).enumerate() {
            if t.is_coloured() {
                self.line(format_args!("{}:", t.hue(group).name))?;
            }
            (self.say)(&in_columns(&members))?;
        }
        let replies = Dialogue::Replies { t }.to_string();
        loop {
            (self.say)(&format!("{} ", Dialogue::Question { t, groups: groups.len() }))?;
            let Some(reply) = (self.listen)().map(|reply| list::key(&reply)) else {
                self.line("")?;
                return Err(Error::failure("deck-answers-ran-out").advise("deck-answer-each"));
            };
            let mut meanings = replies.lines().take(groups.len() + 1);
            match meanings.position(|words| words.split(',').any(|word| list::key(word) == reply)) {
                Some(meaning) => return Ok(meaning.checked_sub(1)),
                None => self.line(Dialogue::NotUnderstood { t })?,
            }
        }
    }
}

fn in_columns(entries: &[String]) -> String {
    let width = entries.iter().map(|entry| entry.chars().count()).max().unwrap_or(0) + 2;
    let rows = entries.chunks((WIDTH / width).clamp(1, 16));
    rows.map(|row| row.iter().map(|entry| format!("{entry:>width$}")).collect::<String>() + "\n")
        .collect()
}
