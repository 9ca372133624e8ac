//! The commands, and their options as clap sees them.

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};

use crate::export::format::Format;
use crate::prelude::*;
use crate::request::choices::target::{Pack, Question};
use crate::request::{Kind, Request};
use crate::trick::REGISTRY;

/// The id of a command's words that are not options.
pub const OPERAND: &str = "operand";
pub const HELP: &str = "help";
pub const LICENCES: &str = "licences";
pub const SHELLS: [&str; 5] = ["bash", "zsh", "fish", "powershell", "elvish"];

/// The fields that the user may settle once and for all in the environment.
pub const STANDING: [(Field, &str); 3] = [
    (Field::LANG, "CARDGEN_LANG"),
    (Field::PAPER, "CARDGEN_PAPER"),
    (Field::BACK_OFFSET, "CARDGEN_BACK_OFFSET"),
];

#[derive(Clone, Copy)]
pub struct Verb {
    /// Its words after `cardgen`.
    pub name: &'static str,
    about: &'static str,
    pub operand: Operand,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    None,
    /// The rest of what to make.
    Part,
    Pack,
    Field(Field),
    Project,
    Shell,
    /// Another command, to be helped with.
    Command,
}

pub fn verbs() -> Vec<Verb> {
    let formats =
        Format::NAMED.iter().map(|&(name, format)| (name, format.traits().help, Operand::Part));
    let others = [
        ("pack", "Make a folder of everything for a lesson or a performance", Operand::Pack),
        ("run", "Make what a project file describes", Operand::Project),
    ];
    let questions = Question::all()
        .map(|(it, _)| (it.name, it.help, it.operand.map_or(Operand::None, Operand::Field)));
    let last = [
        ("completions", "Print a completion script for a shell", Operand::Shell),
        ("man", "Print the manual page", Operand::None),
        (LICENCES, "Print the licences of cardgen and of all that it holds", Operand::None),
        (HELP, "Print this message, or the help of a command", Operand::Command),
    ];
    formats
        .chain(others)
        .chain(questions)
        .chain(last)
        .map(|(name, about, operand)| Verb { name, about, operand })
        .collect()
}

/// The whole command, with each verb made by `leaf`.
pub fn tree(leaf: impl Fn(Verb) -> Command) -> Command {
    let branch = |name, about: String| {
        Command::new(name).about(about).subcommand_required(true).arg_required_else_help(true)
    };
    let mut top = branch("cardgen", "Print mathematical card tricks".into())
        .bin_name("cardgen")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_subcommand(true)
        .max_term_width(100);
    let verbs = verbs();
    for own in verbs.chunk_by(|a, b| a.branch().is_some() && a.branch() == b.branch()) {
        top = top.subcommand(match REGISTRY.iter().find(|it| Some(it.name) == own[0].branch()) {
            None => leaf(own[0]),
            Some(trick) => branch(trick.name, format!("Ask about the \"{}\" trick", trick.help))
                .subcommands(own.iter().chain(verbs.last()).copied().map(&leaf)),
        });
    }
    top
}

impl Verb {
    pub fn bare(self) -> Command {
        Command::new(self.last_word()).about(self.about)
    }

    /// The trick that it comes under, if any.
    fn branch(self) -> Option<&'static str> {
        Some(self.name.split_once(' ')?.0)
    }

    pub fn last_word(self) -> &'static str {
        self.name.rsplit(' ').next().unwrap_or(self.name)
    }

    /// Its operand, and every option. One that is misplaced can then be explained, and is not just
    /// called unknown. The help depends on the operand, so it is ours to print once that is parsed.
    pub fn for_parsing(self, command: Command) -> Command {
        let help = Arg::new(HELP).short('h').long(HELP).action(ArgAction::SetTrue);
        let operand = self.operand().map(|arg| match arg.is_required_set() {
            true => arg.required(false).required_unless_present(HELP),
            false => arg,
        });
        let options = self.options().map(|field| self.option(field));
        command.disable_help_flag(true).arg(help).args(operand).args(options)
    }

    /// Its operand, and the options of any of `makes`, with the values that each takes.
    pub fn for_describing(self, makes: &[String]) -> Command {
        let requests: Vec<Request> = makes.iter().map(|make| Request::new(make)).collect();
        let applying =
            self.options().filter(|&field| requests.iter().any(|request| request.takes(field)));
        let with_choices = |arg: Arg, choices: Vec<String>| match choices.is_empty() {
            true => arg,
            false => arg.value_parser(PossibleValuesParser::new(choices)),
        };
        let option = |field: Field| match field.kind() {
            Kind::ChoiceOrFile => self.option(field),
            _ => with_choices(self.option(field), field.choices())
                .hide_possible_values(field.kind() != Kind::Switch),
        };
        self.bare()
            .args(self.operand().map(|arg| with_choices(arg, self.operands())))
            .args(applying.map(option))
    }

    /// Everything that it can be asked to make.
    pub fn makes(self) -> Vec<String> {
        let is_its_own =
            |make: &String| make == self.name || make.starts_with(&format!("{} ", self.name));
        let is_a_file = |make: &String| Request::new(make).takes(Field::SAVE);
        let all = Field::MAKE.choices().into_iter();
        all.filter(|make| {
            if self.operand == Operand::Project { is_a_file(make) } else { is_its_own(make) }
        })
        .collect()
    }

    pub fn options(self) -> impl Iterator<Item = Field> {
        Field::all().filter(move |&field| {
            field.group() != "operand" && self.operand != Operand::Field(field)
        })
    }

    fn option(self, field: Field) -> Arg {
        match option(field) {
            // A project file may have turned it on.
            arg if self.operand == Operand::Project && field.kind() == Kind::Switch => {
                arg.value_name("false").num_args(0..=1).require_equals(true)
            }
            arg => arg,
        }
    }

    fn operands(self) -> Vec<String> {
        match self.operand {
            Operand::Part => {
                let part = |make: &String| Some(make.split_once(' ')?.1.into());
                self.makes().iter().filter_map(part).collect()
            }
            Operand::Pack => names::of(&Pack::named()),
            Operand::Field(field) => field.choices(),
            Operand::Shell => SHELLS.map(String::from).into(),
            Operand::None | Operand::Project | Operand::Command => Vec::new(),
        }
    }

    fn operand(self) -> Option<Arg> {
        let arg = |name: &str, help: &'static str| {
            Arg::new(OPERAND)
                .value_name(name.to_uppercase())
                .help(help)
                .value_parser(value_parser!(OsString))
        };
        Some(match self.operand {
            Operand::None => return None,
            Operand::Part => arg(
                "part",
                "What to make: cards by default, for html and docx the handout, and for pptx the slides. Each has its own options and help",
            ),
            Operand::Pack => {
                arg("pack", "Which pack. Each has its own options and help").required(true)
            }
            Operand::Project => {
                arg("file", "A project file or zip, such as --save writes. Options override it")
                    .required(true)
                    .value_hint(ValueHint::FilePath)
            }
            Operand::Shell => arg("shell", "The shell to write it for").required(true),
            Operand::Command => arg("command", "Such as 'pdf worksheet'").num_args(1..),
            Operand::Field(field) => match (field.kind(), arg(field.name(), field.help())) {
                (Kind::Text, arg) => arg.required(true).num_args(1..),
                (Kind::File, arg) => arg.required(true).value_hint(ValueHint::FilePath),
                (_, arg) => arg,
            },
        })
    }
}

pub fn option(field: Field) -> Arg {
    let help = match STANDING.iter().find(|standing| standing.0 == field) {
        Some((_, variable)) => format!("{} [env: {variable}]", field.help()),
        None => field.help().into(),
    };
    let arg =
        Arg::new(field.name()).long(field.name()).help(help).help_heading(heading(field.group()));
    let arg = match field {
        _ if field.name() == "colour" => arg.visible_alias("color"),
        Field::OUTPUT => arg.short('o'),
        Field::QUIET => arg.short('q'),
        _ if field.spec().value.is_a_series => arg.action(ArgAction::Append),
        _ => arg,
    };
    let arg = arg.value_parser(value_parser!(OsString));
    let valued = |arg: Arg| arg.value_name(field.placeholder());
    match field.kind() {
        Kind::Switch => arg.action(ArgAction::Set).num_args(0).default_missing_value("true"),
        // Negative ones are let through, to be used or refused in our own words.
        Kind::Number | Kind::Length => valued(arg).allow_hyphen_values(true),
        Kind::File | Kind::NewFile | Kind::ChoiceOrFile => {
            valued(arg).value_hint(ValueHint::FilePath)
        }
        Kind::Files => valued(arg).value_hint(ValueHint::FilePath).action(ArgAction::Append),
        Kind::Texts => valued(arg).action(ArgAction::Append),
        Kind::Folder | Kind::NewFolder => valued(arg).value_hint(ValueHint::DirPath),
        Kind::Text | Kind::Choice | Kind::Choices | Kind::ChoiceOrSize => valued(arg),
    }
}

fn heading(group: &str) -> String {
    let group = if group == "destination" { "output" } else { group };
    group[..1].to_uppercase() + &group[1..]
}
