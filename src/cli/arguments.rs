//! Reads the command line.

use std::ffi::{OsStr, OsString};

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};

use super::disk::Disk;
use super::grammar::{self, HELP, OPERAND, Operand, Verb};
use super::help;
use crate::error::{Error, Result};
use crate::locale::{Change, Field};
use crate::request::Kind;

pub struct Arguments {
    pub verb: Verb,
    /// The trick that it came under, as a `help` may.
    pub branch: Option<String>,
    matches: ArgMatches,
}

impl Arguments {
    pub fn parse() -> Result<Self, clap::Error> {
        // Deferred, since building the options of every command would slow every start.
        let leaf = |verb: Verb| {
            verb.bare().defer(|command| verb_named(command.get_name()).for_parsing(command))
        };
        let mut spellings = Vec::new();
        let mut matches = loop {
            let tree = help::with_examples(grammar::tree(leaf));
            let error = match with_aliases(tree, &spellings).try_get_matches() {
                Ok(matches) => break matches,
                Err(error) => error,
            };
            // Commands are read in any letter case, which clap can do only through aliases.
            let unknown = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
            match unknown.filter(|word| {
                error.kind() == ErrorKind::InvalidSubcommand && !spellings.contains(word)
            }) {
                Some(word) => spellings.push(word),
                None => return Err(error),
            }
        };
        let mut names = Vec::new();
        while let Some((name, inner)) = matches.remove_subcommand() {
            names.push(name);
            matches = inner;
        }
        Ok(Self {
            verb: verb_named(&names.pop().unwrap_or_default()),
            branch: names.pop(),
            matches,
        })
    }

    pub fn wants_help(&self) -> bool {
        self.matches.get_flag(HELP)
    }

    pub fn operands(&self) -> Vec<&OsString> {
        self.matches.try_get_many(OPERAND).ok().flatten().into_iter().flatten().collect()
    }

    /// The operands as text.
    pub fn words(&self) -> Result<Vec<String>> {
        self.operands().into_iter().map(|word| unicode(word)).collect()
    }

    /// What the operands and options set. `disk` is told of the files that they name.
    pub fn changes(&self, disk: &Disk) -> Result<Vec<Change>> {
        let text = |field: Field, value: &OsString| match field.kind() {
            Kind::File
            | Kind::Files
            | Kind::ChoiceOrFile
            | Kind::Folder
            | Kind::NewFile
            | Kind::NewFolder => Ok(disk.name_of(value.as_ref())),
            _ => unicode(value).map_err(|error| error.within(field)),
        };
        let mut changes = Vec::new();
        if let (Operand::Field(field), operands @ [_, ..]) =
            (self.verb.operand, &self.operands()[..])
        {
            let words: Vec<String> =
                operands.iter().map(|word| text(field, word)).collect::<Result<_>>()?;
            changes.push(Change::new(field, Some(words.join(" "))));
        }
        for field in self.verb.options() {
            let given = self.matches.get_many(field.name()).into_iter().flatten();
            let mut values: Vec<String> =
                given.map(|value| text(field, value)).collect::<Result<_>>()?;
            if field.spec().value.is_a_series && values.len() > 1 {
                values = vec![values.join(", ")];
            }
            changes.extend(values.into_iter().map(|value| Change::new(field, Some(value))));
        }
        Ok(changes)
    }
}

fn verb_named(last_word: &str) -> Verb {
    let mut verbs = grammar::verbs().into_iter();
    verbs.find(|verb| verb.last_word() == last_word).expect("clap knows only our verbs")
}

fn with_aliases(command: Command, spellings: &[String]) -> Command {
    let name = command.get_name().to_owned();
    let own = spellings.iter().filter(|word| word.eq_ignore_ascii_case(&name) && **word != name);
    command.aliases(own).mut_subcommands(|inner| with_aliases(inner, spellings))
}

fn unicode(value: &OsStr) -> Result<String> {
    let not_unicode = || {
        Error::refusal("typed-not-unicode")
            .with("text", value.display().to_string())
            .advise("typed-set-terminal")
    };
    value.to_str().map(String::from).ok_or_else(not_unicode)
}
