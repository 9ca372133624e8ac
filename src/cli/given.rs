//! The parsed command line, read as typed values.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::str::FromStr;

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::command::OPERAND;
use super::flags::{self, Flag};
use super::target::{Format, Target};
use crate::error::{Error, Result};

pub struct Given<'a> {
    pub target: Target,
    matches: &'a ArgMatches,
}

impl<'a> Given<'a> {
    /// Fails if an option does not apply to what was asked for.
    pub fn new(top: &'a ArgMatches) -> Result<Self> {
        let (mut name, mut matches) = ("", top);
        while let Some(inner) = matches.subcommand() {
            (name, matches) = inner;
        }
        let mut given = Self { target: Target::List, matches };
        given.target = match name {
            "pack" => Target::Pack(given.operand()?.unwrap_or_default().parse()?),
            "show" => Target::Show,
            "explain" => Target::Explain,
            "play" => Target::Play,
            "compare" => Target::Compare,
            "check" => Target::Check,
            "suggest" => Target::Suggest,
            "fit" => Target::Fit,
            "list" => Target::List,
            "completions" => Target::Completions,
            "man" => Target::Manual,
            format => {
                let format: Format = format.parse()?;
                // The pack's file is called "worksheets", so people will type that.
                let part = given
                    .operand()?
                    .map(|part| part.to_lowercase().replace("worksheets", "worksheet").parse());
                Target::Print(format, part.transpose()?.unwrap_or(format.default_part()))
            }
        };
        match flags::ALL.iter().find(|&&flag| given.has(flag) && !given.target.takes(flag)) {
            Some(&flag) => Err(misplaced(flag, given.target)),
            None => Ok(given),
        }
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.matches.value_source(flag.name) == Some(ValueSource::CommandLine)
    }

    pub fn path(&self, flag: Flag) -> Option<&'a Path> {
        self.matches.get_one::<OsString>(flag.name).map(Path::new)
    }

    pub fn text(&self, flag: Flag) -> Result<Option<&'a str>> {
        self.path(flag)
            .map(|value| unicode(value.as_os_str()).map_err(|error| error.within(flag.to_string())))
            .transpose()
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self, flag: Flag) -> Result<Option<T>> {
        self.text(flag)?
            .map(|text| text.parse().map_err(|error: Error| error.within(flag.to_string())))
            .transpose()
    }

    pub fn number(&self, flag: Flag) -> Result<Option<u64>> {
        self.text(flag)?
            .map(|text| whole_number(text).map_err(|error| error.within(flag.to_string())))
            .transpose()
    }

    /// A count that the library will check against its own, far lower, limit.
    pub fn count(&self, flag: Flag) -> Result<Option<u32>> {
        let too_many =
            |_| Error::usage(format!("{flag} is absurdly large")).hint("choose a smaller number");
        self.number(flag)?.map(|number| u32::try_from(number).map_err(too_many)).transpose()
    }

    pub fn operand_path(&self) -> Option<&'a Path> {
        self.matches.get_one::<OsString>(OPERAND).map(Path::new)
    }

    /// The positional words, joined.
    pub fn operand(&self) -> Result<Option<String>> {
        let Some(words) = self.matches.get_many::<OsString>(OPERAND) else { return Ok(None) };
        Ok(Some(words.map(|word| unicode(word)).collect::<Result<Vec<_>>>()?.join(" ")))
    }
}

fn unicode(value: &OsStr) -> Result<&str> {
    value.to_str().ok_or_else(|| {
        Error::usage(format!("'{}' is not valid Unicode", value.display()))
            .hint("set your terminal to UTF-8")
    })
}

/// Digits, with commas between the thousands if the user likes.
pub fn whole_number(text: &str) -> Result<u64> {
    let text = text.trim();
    let mut groups = text.split([',', '_']);
    let well_grouped = groups.next().is_some_and(|first| !first.is_empty())
        && groups.all(|group| group.len() == 3);
    let digits = text.replace([',', '_'], "");
    if !well_grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::usage(format!("'{}' is not a whole number", text.escape_debug()))
            .hint("use plain digits with no sign, such as 63"));
    }
    digits.parse().map_err(|_| {
        Error::usage(format!("{text} is absurdly large")).hint("choose a smaller number")
    })
}

fn misplaced(flag: Flag, target: Target) -> Error {
    // Of the four formats, only the user's own is worth naming, unless the option is not for it.
    let format = if let Target::Print(format, _) = target { format } else { Format::Pdf };
    let takers: Vec<Target> = Target::all().filter(|other| other.takes(flag)).collect();
    let near = takers
        .iter()
        .filter(|other| !matches!(other, Target::Print(theirs, _) if *theirs != format));
    let mut names: Vec<String> = near.map(Target::to_string).collect();
    if !takers.iter().any(|other| matches!(other, Target::Print(theirs, _) if *theirs == format)) {
        let far = takers.iter().find_map(|other| {
            if let Target::Print(theirs, _) = other { Some(theirs) } else { None }
        });
        names.splice(0..0, far.map(Format::to_string));
    }
    Error::usage(format!("{flag} does not apply to 'cardgen {target}'"))
        .hint(format!("leave it out; it is for {}", names.join(", ")))
}
