//! The grammar of the command line, and its help.
//!
//! Every command accepts every option, hiding those that do not apply, so that a misplaced one can
//! be explained instead of being called unknown.

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::catalogue;
use super::flags::{self, Flag};
use super::reference::SHELLS;
use super::target::{Format, Pack, Target};
use crate::error::Result;
use crate::part::Part;

/// The one positional argument that a command may have.
pub const OPERAND: &str = "operand";

/// What the grammar is being built for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// With the words of the command line, so that the help can suit the part that they name.
    Parsing(&'a [OsString]),
    /// Only what applies, with the values that each option takes.
    Describing,
}

pub fn parse(mut words: Vec<OsString>) -> Result<ArgMatches, clap::Error> {
    let command_words =
        if words.get(1).is_some_and(|word| word.eq_ignore_ascii_case("match")) { 2 } else { 1 };
    for word in words
        .iter_mut()
        .skip(1)
        .take(command_words)
        .filter(|word| !word.as_encoded_bytes().starts_with(b"-"))
    {
        word.make_ascii_lowercase();
    }
    // Clap's own `help` knows nothing of parts and packs.
    if words.len() > 2 && words[1] == "help" {
        words.remove(1);
        words.push("--help".into());
    }
    grammar(Purpose::Parsing(&words)).try_get_matches_from(&words)
}

pub fn grammar(purpose: Purpose) -> Command {
    let leaf = |name: &'static str, about: &'static str, targets: &[Target], examples: &[&str]| {
        let applies = |flag| targets.iter().any(|target| target.takes(flag));
        let listed = flags::ALL.iter().filter(|&&flag| match purpose {
            // Building the options of commands that were not named would slow every start.
            Purpose::Parsing(words) => words.iter().take(3).any(|word| word == name),
            Purpose::Describing => applies(flag),
        });
        let options = listed.map(|&flag| option(flag, purpose).hide(!applies(flag)));
        // With a part or a pack named, the examples are of that one.
        let examples = match targets {
            [Target::Print(format, part)] if *part != format.default_part() => {
                vec![format!("{format} {part}"), format!("{format} {part} --paper letter")]
            }
            [Target::Pack(pack)] => examples
                .iter()
                .filter(|line| line.contains(&pack.to_string()))
                .map(|&line| line.into())
                .collect(),
            _ => examples.iter().map(|&line| line.into()).collect(),
        };
        Command::new(name).about(about).args(options).after_help(examples_text(&examples))
    };
    let operand = |name: &'static str, help: String, choices: Vec<&'static str>| {
        let arg =
            Arg::new(OPERAND).value_name(name).help(help).value_parser(value_parser!(OsString));
        match purpose {
            Purpose::Describing if !choices.is_empty() => {
                arg.value_parser(PossibleValuesParser::new(choices))
            }
            _ => arg,
        }
    };
    let print = |name: &'static str, format: Format, about, examples: &[&str]| {
        let targets = narrowed(
            Part::NAMED,
            |part| Target::Print(format, part),
            Some(format.default_part()),
            purpose,
        );
        let help = format!(
            "{} [default: {}]\nEach has its own options: try 'cardgen {name} worksheet --help'",
            names(Part::NAMED).join(", "),
            format.default_part()
        );
        leaf(name, about, &targets, examples).arg(operand("PART", help, names(Part::NAMED)))
    };
    let required = |name, help: &str, choices| operand(name, help.into(), choices).required(true);

    let matching = Command::new("match")
        .about("Check or compose phrases for the \"last two cards match\" trick")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .after_help(examples_text(&[
            "match check 'last two cards match'",
            "match suggest --pairs 8",
        ]))
        .subcommands([
            leaf(
                "check",
                "Say whether a phrase works, step by step",
                &[Target::Check],
                &["match check 'last two cards match'", "match check 'we all / match' --pairs 3"],
            )
            .arg(
                required("PHRASE", "Words, or runs of words with / between", vec![]).num_args(1..),
            ),
            leaf(
                "suggest",
                "Compose phrases that work",
                &[Target::Suggest],
                &["match suggest --pairs 5 --with Oliver", "match suggest --pairs 26 --count 1"],
            ),
            leaf(
                "fit",
                "Find phrases that work in a text of your own",
                &[Target::Fit],
                &["match fit --pairs 6 poem.txt"],
            )
            .arg(
                required("FILE", "A text file, or - for standard input", vec![])
                    .value_hint(ValueHint::FilePath),
            ),
        ]);
    Command::new("cardgen")
        .bin_name("cardgen")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Print mathematical card tricks")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(100)
        .after_help(examples_text(&[
            "pdf --scheme base4 --colour",
            "html --scheme fibonacci",
            "pack classroom --roster class.csv",
            "pack magician --scheme hamming",
        ]))
        .subcommands([
            print(
                "pdf",
                Format::Pdf,
                "Make a PDF to print",
                &[
                    "pdf --scheme base4 --colour",
                    "pdf --max 60 --card-size poker --paper letter",
                    "pdf handout --scheme fibonacci",
                ],
            ),
            print(
                "svg",
                Format::Svg,
                "Make an SVG file of each page",
                &["svg --layout single --card-size poker", "svg envelope --cut"],
            ),
            print(
                "png",
                Format::Png,
                "Make a PNG file of each page",
                &["png --theme animals --dpi 150", "png --shop mpc"],
            ),
            print(
                "html",
                Format::Html,
                "Make a web page that explains the trick and plays it",
                &["html --scheme base4 --colour", "html chart"],
            ),
            leaf(
                "pack",
                "Make a folder of everything for a lesson or a performance",
                &narrowed(Pack::NAMED, Target::Pack, None, purpose),
                &[
                    "pack classroom --roster class.csv --level starter",
                    "pack magician --scheme fibonacci --order shuffled",
                    "pack match --pairs 8",
                ],
            )
            .arg(required("PACK", "classroom, magician or match", names(Pack::NAMED))),
            leaf(
                "show",
                "Print a deck as text",
                &[Target::Show],
                &["show --scheme base3 --max 8", "show --scheme prime --json"],
            ),
            leaf(
                "explain",
                "Show which cards hold a secret, and the working",
                &[Target::Explain],
                &["explain 45", "explain owl --theme animals"],
            )
            .arg(required("SECRET", "A number, or a word of the deck", vec![]).num_args(1..)),
            leaf(
                "play",
                "Have your mind read in the terminal",
                &[Target::Play],
                &["play", "play --scheme hamming"],
            ),
            leaf(
                "compare",
                "Count the cards that each scheme needs",
                &[Target::Compare],
                &["compare --max 100", "compare --cards 10 --json"],
            ),
            matching,
            leaf(
                "list",
                "List the schemes, papers, sizes and other names",
                &[],
                &["list", "list sizes"],
            )
            .arg(operand(
                "TOPIC",
                names(catalogue::TOPICS).join(", "),
                names(catalogue::TOPICS),
            )),
            leaf(
                "completions",
                "Print a completion script for a shell",
                &[],
                &["completions bash"],
            )
            .arg(required(
                "SHELL",
                "bash, zsh, fish, powershell or elvish",
                names(SHELLS),
            )),
            leaf("man", "Print the manual page", &[], &["man"]),
        ])
}

/// The targets whose options the help should show: the one that the command line names, or else
/// the default, or else all.
fn narrowed<T: Copy>(
    table: &[(&str, T)],
    target: impl Fn(T) -> Target,
    default: Option<T>,
    purpose: Purpose,
) -> Vec<Target> {
    let named = match purpose {
        Purpose::Parsing(words) => {
            let is_a_value = |before: &OsString| {
                flags::ALL.iter().any(|flag| !flag.value.is_empty() && *before == *flag.to_string())
            };
            let operands = words.windows(2).skip(1).filter(|pair| !is_a_value(&pair[0]));
            let mut named = operands
                .filter_map(|pair| table.iter().find(|row| pair[1].eq_ignore_ascii_case(row.0)));
            named.next().map(|row| row.1).or(default)
        }
        Purpose::Describing => None,
    };
    named.map_or_else(|| table.iter().map(|row| target(row.1)).collect(), |one| vec![target(one)])
}

pub fn option(flag: Flag, purpose: Purpose) -> Arg {
    let arg = Arg::new(flag.name).long(flag.name).help(flag.help).help_heading(flag.heading);
    let arg = match flag {
        flags::COLOUR => arg.visible_alias("color"),
        flags::OUTPUT => arg.short('o'),
        flags::QUIET => arg.short('q'),
        _ => arg,
    };
    if flag.value.is_empty() {
        return arg.action(ArgAction::SetTrue);
    }
    // Negative numbers and lengths are let through, to be used or refused in our own words.
    let may_be_negative = matches!(flag.value, "N" | "P" | "K" | "LENGTH" | "X,Y");
    let arg = arg
        .value_name(flag.value)
        .allow_hyphen_values(may_be_negative)
        .value_parser(value_parser!(OsString));
    let values =
        matches!(purpose, Purpose::Describing).then(|| catalogue::values_of(flag)).flatten();
    match (flag.value, values) {
        ("FILE", ..) => arg.value_hint(ValueHint::FilePath),
        ("DIR", ..) => arg.value_hint(ValueHint::DirPath),
        (_, Some(values)) => arg.value_parser(PossibleValuesParser::new(values)),
        _ => arg,
    }
}

pub fn names<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
    table.iter().map(|row| row.0).collect()
}

fn examples_text(examples: &[impl std::fmt::Display]) -> String {
    examples.iter().fold("Examples:".into(), |text, example| format!("{text}\n  cardgen {example}"))
}
