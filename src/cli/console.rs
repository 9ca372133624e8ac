//! The standard streams. None panics when its other end has gone away.

use std::io::{BufRead, ErrorKind, IsTerminal, Read, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Diagnostic, Error, Result};
use crate::locale::{Message, Voice};

/// Runs shorter than this are over before a bar could be read.
const PAGES_WORTH_A_BAR: usize = 60;
/// No reply is longer. Without a bound, input with no line ends would fill the memory.
const LONGEST_REPLY: u64 = 1000;

/// A reader that stops early, as `head` does, has had all that it wanted.
pub fn output(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(why) if why.kind() != ErrorKind::BrokenPipe => {
            Err(Error::failure("disk-no-standard-output")
                .with("why", why.to_string())
                .advise("disk-send-elsewhere"))
        }
        _ => Ok(()),
    }
}

/// A program that reads the paths needs them as they are. A terminal must not be given them so.
pub fn paths(paths: impl Iterator<Item = String>) -> Result<()> {
    let is_terminal = std::io::stdout().is_terminal();
    output(
        paths
            .map(|path| if is_terminal { harmless(&path) } else { path } + "\n")
            .collect::<String>(),
    )
}

pub fn reply() -> Option<String> {
    let mut line = Vec::new();
    let length = std::io::stdin().lock().take(LONGEST_REPLY).read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).into())
}

/// One line on standard error.
pub fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", harmless(text));
}

/// `id` is the message that says whether it is an error or a warning.
pub fn report(id: &'static str, diagnostic: &Diagnostic, voice: &dyn Voice) {
    note(&Message::new(id).with("text", diagnostic).text(voice));
    for hint in diagnostic.hints() {
        note(&format!(
            "  {}",
            Message::new("disk-hint").with("text", hint.text(voice)).text(voice)
        ));
    }
}

/// Spells out the characters that would move the cursor, recolour the screen or reorder the line.
pub fn harmless(text: &str) -> String {
    let is_harmful =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if is_harmful(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// A bar that shows only on a terminal, and only for long runs.
pub fn progress(pages: usize, quiet: bool) -> ProgressBar {
    if quiet || pages < PAGES_WORTH_A_BAR {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}")
        .unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(pages as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
