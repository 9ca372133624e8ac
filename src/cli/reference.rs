//! Shell completions and the manual page, both made from the grammar.

use clap_complete::Shell;

use super::command::{Purpose, grammar, option};
use super::console;
use super::flags::{self};
use super::given::Given;
use crate::basics::names;
use crate::error::{Error, Result};

pub const SHELLS: &[(&str, Shell)] = &[
    ("bash", Shell::Bash),
    ("zsh", Shell::Zsh),
    ("fish", Shell::Fish),
    ("powershell", Shell::PowerShell),
    ("elvish", Shell::Elvish),
];

pub fn completions(given: &Given) -> Result<()> {
    let shell = names::find("shell", &given.operand()?.unwrap_or_default(), SHELLS)?;
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(Purpose::Describing), "cardgen", &mut script);
    console::output(&script)
}

/// One manual page, listing every option once.
pub fn manual() -> Result<()> {
    let options = flags::ALL.iter().map(|&flag| option(flag, Purpose::Parsing(&[])));
    let command = grammar(Purpose::Describing).args(options).disable_help_subcommand(true);
    let mut page = Vec::new();
    clap_mangen::Man::new(command).render(&mut page).map_err(|why| Error::new(why.to_string()))?;
    console::output(&page)
}
