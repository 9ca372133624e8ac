//! One run of the command, from its arguments to its exit code.

use std::path::Path;
use std::process::ExitCode;

use super::arguments::Arguments;
use super::disk::Disk;
use super::grammar::{LICENCES, Operand, STANDING};
use super::voice::Flags;
use super::{console, help, writer};
use crate::prelude::*;
use crate::request::stored::bundle::Project;
use crate::request::{Request, plan};

const WRONG_USAGE: u8 = 2;

/// Runs the command with the process's arguments.
pub fn run() -> ExitCode {
    let arguments = match Arguments::parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            // Not through clap, which would echo control characters.
            error.to_string().lines().for_each(console::note);
            return ExitCode::from(WRONG_USAGE);
        }
        Err(help_or_version) => {
            let _ = help_or_version.print();
            return ExitCode::SUCCESS;
        }
    };
    let mut voice = Flags::default();
    match obey(&arguments, &mut voice) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            console::report("disk-error", error.diagnostic(), &voice);
            if error.is_wrong_usage() { ExitCode::from(WRONG_USAGE) } else { ExitCode::FAILURE }
        }
    }
}

/// Returns whether the answer, if there was a question, was yes.
fn obey(arguments: &Arguments, voice: &mut Flags) -> Result<bool> {
    let verb = arguments.verb;
    let words = || Ok::<_, crate::Error>([vec![verb.name.into()], arguments.words()?].concat());
    let mut disk = Disk::default();
    disk.reads_standard_input = verb.operand == Operand::Field(Field::FILE);
    let changes = arguments.changes(&disk)?;
    // For faults that are found before there is a request to ask.
    let asked = changes.iter().find(|change| change.field == Field::LANG);
    let tag = asked.and_then(|change| change.value.clone()).or(std::env::var("CARDGEN_LANG").ok());
    voice.language = tag.and_then(|tag| tag.parse().ok()).unwrap_or_default();
    let mut request = match verb.operand {
        _ if arguments.wants_help() => return help::print(&words()?).map(|()| true),
        Operand::Command => {
            let branch = arguments.branch.clone();
            return help::print(&branch.into_iter().chain(arguments.words()?).collect::<Vec<_>>())
                .map(|()| true);
        }
        _ if verb.makes().is_empty() => {
            if let Some(change) = changes.first() {
                let error =
                    crate::Error::refusal("disk-takes-no-options").with("command", verb.name);
                return Err(error.advise(crate::Hint::omit(change.field)));
            }
            match arguments.words()?.pop() {
                Some(shell) => help::completions(&shell)?,
                None if verb.name == LICENCES => {
                    console::output(include_str!("../../NOTICES.txt"))?
                }
                None => help::manual()?,
            }
            return Ok(true);
        }
        Operand::Project => {
            let is_stored = |field: &Field| changes.iter().all(|change| change.field != *field);
            voice.other_names.extend(
                Field::all().filter(is_stored).map(|field| (field, format!("'{}'", field.name()))),
            );
            project(Path::new(arguments.operands()[0]), &disk)?
        }
        Operand::Part | Operand::Pack => Request::new(&words()?.join(" ")),
        _ => Request::new(verb.name),
    };
    request.apply(&changes);
    // A project must give the same bytes wherever it is run, so the environment has no say in one.
    if verb.operand != Operand::Project {
        add_standing_choices(&mut request, voice);
    }
    if let Operand::Field(field) = verb.operand {
        voice.other_names.push((field, field.name().to_uppercase()));
    }
    voice.language = request.language();

    let plan = plan(&request, &disk)?;
    writer::deliver(&request, &plan, &disk, voice)?;
    plan.play(&mut |text| console::output(text), &mut console::reply)
}

fn project(path: &Path, disk: &Disk) -> Result<Request> {
    let Project { request, files } = Project::open(&disk.name_of(path), disk)?;
    // It may be saved over.
    disk.take_read();
    let folder = if files.is_some() { path } else { path.parent().unwrap_or(Path::new("")) };
    let placed = |name: &str| disk.name_of(&folder.join(name));
    files.into_iter().flatten().for_each(|(name, bytes)| disk.hold(placed(&name), bytes));
    Ok(request.with_paths(placed))
}

fn add_standing_choices(request: &mut Request, voice: &mut Flags) {
    for (field, variable) in STANDING {
        let Some(value) = std::env::var_os(variable).filter(|value| !value.is_empty()) else {
            continue;
        };
        if !request.has(field) && request.offers().contains(&field) {
            request.set(field, value.to_string_lossy());
            voice.other_names.push((field, variable.into()));
        }
    }
}
