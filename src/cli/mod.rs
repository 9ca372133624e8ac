//! The `cardgen` command: the only part of the crate that touches files or the terminal.

mod catalogue;
mod command;
mod conflicts;
mod console;
mod decks;
mod files;
mod flags;
mod given;
mod inputs;
mod inspect;
mod play;
mod print;
mod reference;
mod settings;
mod spelling;
mod staging;
mod summary;
mod target;
mod writer;

use std::process::ExitCode;

use self::given::Given;
use self::target::Target;
use crate::error::Result;

/// Runs the command with the process's arguments.
pub fn run() -> ExitCode {
    let matches = match command::parse(std::env::args_os().collect()) {
        Ok(matches) => matches,
        Err(help_or_error) => {
            let _ = help_or_error.print();
            return ExitCode::from(if help_or_error.use_stderr() { 2 } else { 0 });
        }
    };
    match Given::new(&matches).and_then(|given| dispatch(&given)) {
        Ok(code) => code,
        Err(error) => {
            console::report(&error);
            ExitCode::from(if error.is_wrong_usage() { 2 } else { 1 })
        }
    }
}

fn dispatch(given: &Given) -> Result<ExitCode> {
    let done = |()| ExitCode::SUCCESS;
    let verdict = |yes| if yes { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    match given.target {
        Target::Print(format, part) => print::part(given, format, part).map(done),
        Target::Pack(pack) => print::pack(given, pack).map(done),
        Target::Show => inspect::show(given).map(done),
        Target::Explain => inspect::explain(given).map(done),
        Target::Compare => inspect::compare(given).map(done),
        Target::Play => play::play(given).map(verdict),
        Target::Check => spelling::check(given).map(verdict),
        Target::Suggest => spelling::suggest(given).map(done),
        Target::Fit => spelling::fit(given).map(verdict),
        Target::List => catalogue::list(given).map(done),
        Target::Completions => reference::completions(given).map(done),
        Target::Manual => reference::manual().map(done),
    }
}
