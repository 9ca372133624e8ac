//! `cardgen play`: the trick in the terminal.

use std::io::{BufRead, Read};

use super::given::Given;
use super::{console, inspect};
use crate::error::{Error, Result};
use crate::text::Trick;
use crate::text::terminal::Dialogue;

const WIDTH: usize = 72;
/// No reply is longer. Without a bound, input with no line ends would fill the memory.
const LONGEST_REPLY: u64 = 1000;

/// Returns whether the answers fitted a secret.
pub fn play(given: &Given) -> Result<bool> {
    let mut workings = Vec::new();
    for t in &inspect::trick(given)?.with_companion() {
        if workings.is_empty() {
            say(Dialogue::Welcome { t })?;
        }
        let answers: Vec<_> = (0..t.count).map(|index| ask(t, index)).collect::<Result<_>>()?;
        console::output("\n")?;
        let Some(reading) = t.deck.read(&answers) else {
            say(Dialogue::NothingFits { t })?;
            return Ok(false);
        };
        if t.allows_a_lie() {
            say(Dialogue::Lie { index: reading.lie })?;
        }
        workings.push(t.working(reading.secret));
    }
    say(Dialogue::Verdict { workings: &workings })?;
    Ok(true)
}

fn say(line: Dialogue) -> Result<()> {
    console::output(format!("{line}\n"))
}

fn ask(t: &Trick, index: usize) -> Result<Option<usize>> {
    let groups = &t.cards()[index].groups;
    console::output(format!("\n{}\n", Dialogue::Card { t, index }))?;
    for (group, members) in groups.iter().map(|group| t.labels(&group.members)).enumerate() {
        if t.is_coloured() {
            console::output(format!("{}:\n", t.hue(group).name))?;
        }
        console::output(in_columns(&members))?;
    }
    let replies = Dialogue::Replies { t }.to_string();
    loop {
        console::output(format!("{} ", Dialogue::Question { t, groups: groups.len() }))?;
        let mut line = Vec::new();
        if !std::io::stdin()
            .lock()
            .take(LONGEST_REPLY)
            .read_until(b'\n', &mut line)
            .is_ok_and(|count| count > 0)
        {
            console::output("\n")?;
            return Err(Error::new("the answers ran out before the cards did")
                .hint("give one answer a line for every card"));
        }
        let reply = String::from_utf8_lossy(&line).trim().to_lowercase();
        let meanings = replies.lines().take(groups.len() + 1);
        match meanings.zip(0_usize..).find(|(words, _)| words.split(',').any(|word| word == reply))
        {
            Some((_, meaning)) => return Ok(meaning.checked_sub(1)),
            None => say(Dialogue::NotUnderstood)?,
        }
    }
}

fn in_columns(entries: &[String]) -> String {
    let width = entries.iter().map(|entry| entry.chars().count()).max().unwrap_or(0) + 2;
    let rows = entries.chunks((WIDTH / width).clamp(1, 16));
    rows.map(|row| row.iter().map(|entry| format!("{entry:>width$}")).collect::<String>() + "\n")
        .collect()
}
