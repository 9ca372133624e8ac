//! Standard output and standard error. Neither panics when its reader has gone away.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Error, Result};

/// Runs shorter than this are over before a bar could be read.
const PAGES_WORTH_A_BAR: usize = 60;

/// A reader that stops early, as `head` does, has had all that it wanted.
pub fn output(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(why) if why.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write to standard output: {why}"))
                .hint("send it somewhere else"))
        }
        _ => Ok(()),
    }
}

pub fn note(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

pub fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

pub fn report(error: &Error) {
    note(format_args!("error: {error}"));
    error.hints().iter().for_each(|hint| note(format_args!("  hint: {hint}")));
}

/// A bar that shows only on a terminal, and only for long runs.
pub fn progress(pages: usize, quiet: bool) -> ProgressBar {
    if quiet || pages < PAGES_WORTH_A_BAR {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} pages")
        .unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(pages as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
