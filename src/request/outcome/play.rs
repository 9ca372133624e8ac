//! The trick as a conversation in text.

use crate::error::{Error, Result};
use crate::list;
use crate::request::Plan;
use crate::text::Trick;
use crate::text::terminal::Dialogue;

const WIDTH: usize = 72;

struct Conversation<'a> {
    say: &'a mut dyn FnMut(&str) -> Result<()>,
    listen: &'a mut dyn FnMut() -> Option<String>,
}

impl Plan {
    /// Performs the trick, if the request was to `play`. `listen` gives the spectator's next reply.
    /// Returns whether their answers fitted a secret, or for any other request
    /// [`succeeded`](Self::succeeded).
    #[doc(hidden)]
    pub fn play(
        &self,
        say: &mut dyn FnMut(&str) -> Result<()>,
        listen: &mut dyn FnMut() -> Option<String>,
    ) -> Result<bool> {
        self.game.as_ref().map_or(Ok(self.succeeded()), |t| Conversation { say, listen }.perform(t))
    }
}

impl Conversation<'_> {
    fn perform(&mut self, trick: &Trick) -> Result<bool> {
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

    fn ask(&mut self, t: &Trick, index: usize) -> Result<Option<usize>> {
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
