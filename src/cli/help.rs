//! The help, shell completions and the manual page, all made from the grammar.

use clap::{Command, ValueEnum};
use clap_complete::Shell;

use super::console;
use super::grammar::{self, Operand, SHELLS, Verb};
use crate::prelude::*;
use crate::trick::REGISTRY;

/// Each command's help ends with those that start as it does. The default trick's come first.
fn all_examples() -> impl Iterator<Item = &'static str> {
    let mut all = Vec::from_iter(REGISTRY.iter().map(|trick| trick.examples));
    all.insert(1, include_str!("../../templates/kit/examples.txt"));
    all.into_iter().flat_map(str::lines)
}

fn examples(lines: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    lines.into_iter().fold("Examples:".into(), |text, line| format!("{text}\n  cardgen {line}"))
}

fn examples_of(words: &str) -> String {
    let own: Vec<_> = all_examples()
        .filter(|line| format!("{line} ").starts_with(&format!("{words} ")))
        .collect();
    if own.is_empty() {
        examples([words.into(), format!("{words} --paper letter")])
    } else {
        examples(own)
    }
}

/// Gives the commands that have others under them their examples.
pub fn with_examples(tree: Command) -> Command {
    let first_of = |words| all_examples().find(|line| line.starts_with(words));
    let tree = tree.after_help(examples(
        ["pdf", "html", "pack classroom", "pack magician"].into_iter().filter_map(first_of),
    ));
    tree.mut_subcommands(|inner| {
        match inner.has_subcommands().then(|| examples_of(inner.get_name())) {
            Some(examples) => inner.after_help(examples),
            None => inner,
        }
    })
}

/// The help of `words`, such as `pdf worksheet`, which shows only the options that apply.
pub fn print(words: &[String]) -> Result<()> {
    let typed = words.join(" ").to_lowercase();
    let verb = grammar::verbs()
        .into_iter()
        .find(|verb| format!("{typed} ").starts_with(&format!("{} ", verb.name)));
    let mut command = match verb {
        Some(verb) => of_verb(verb, &typed),
        None if typed.is_empty() => described(),
        None => described()
            .find_subcommand(&typed)
            .cloned()
            .map(|branch| branch.bin_name(format!("cardgen {typed}")).disable_help_subcommand(true))
            .ok_or_else(|| {
                names::unknown(
                    &typed,
                    &grammar::verbs().iter().map(|verb| verb.name.into()).collect::<Vec<_>>(),
                )
            })?,
    };
    let _ = command.print_help();
    Ok(())
}

fn of_verb(verb: Verb, typed: &str) -> Command {
    let is_narrowed = matches!(verb.operand, Operand::Part | Operand::Pack)
        && crate::Request::new(typed).takes(crate::Field::MAKE);
    let (makes, words) =
        if is_narrowed { (vec![typed.into()], typed) } else { (verb.makes(), verb.name) };
    verb.for_describing(&makes)
        .bin_name(format!("cardgen {}", verb.name))
        .max_term_width(100)
        .after_help(examples_of(words))
}

fn described() -> Command {
    with_examples(grammar::tree(|verb| verb.for_describing(&verb.makes())))
}

pub fn completions(shell: &str) -> Result<()> {
    let shell = Shell::from_str(&names::simplified(shell), true)
        .map_err(|_| names::unknown(shell, &SHELLS.map(String::from)))?;
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(), "cardgen", &mut script);
    console::output(&script)
}

/// One manual page, listing every option once.
pub fn manual() -> Result<()> {
    let options =
        crate::Field::all().filter(|field| field.group() != "operand").map(grammar::option);
    let mut page = Vec::new();
    clap_mangen::Man::new(described().args(options))
        .render(&mut page)
        .map_err(|why| Error::bug(why.to_string()))?;
    console::output(&page)
}
