//! What is asked of cargo.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
pub const PACKAGE: &str = "cardgen-web-engine";

/// One of each system that the command is released for.
const SYSTEMS: [&str; 3] =
    ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub licence: String,
    pub authors: Vec<String>,
    pub repository: String,
    pub folder: PathBuf,
}

fn cargo(workspace: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(workspace).args(arguments).arg("--locked").stderr(Stdio::inherit());
    command
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn build_the_engine(root: &Path) -> Result<Vec<u8>> {
    let folder = root.join("target/web-build");
    // Panics name their source files, and a published page should not say whose machine those were on.
    let home = std::env::var("CARGO_HOME").ok().map(PathBuf::from).or(std::env::home_dir());
    let hidden = home.iter().map(PathBuf::as_path).chain([root]);
    let flags: Vec<String> =
        hidden.map(|path| format!("--remap-path-prefix={}=", path.display())).collect();
    let mut command =
        cargo(&root.join("web"), &["build", "--release", "--package", PACKAGE, "--target", TARGET]);
    command.arg("--target-dir").arg(&folder).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    output(&mut command).with_context(|| {
        format!("the engine did not build; has 'rustup target add {TARGET}' been run?")
    })?;
    Ok(std::fs::read(
        folder.join(TARGET).join("release").join(PACKAGE.replace('-', "_")).with_extension("wasm"),
    )?)
}

pub fn crates_of_the_engine(root: &Path) -> Result<Vec<Crate>> {
    linked_crates(&root.join("web"), PACKAGE, TARGET)
}

/// Those of the engine, and of the command on any system.
pub fn released_crates(root: &Path) -> Result<BTreeSet<Crate>> {
    let mut crates = BTreeSet::from_iter(crates_of_the_engine(root)?);
    for system in SYSTEMS {
        crates.extend(linked_crates(root, "cardgen", system)?);
    }
    crates.retain(|one| !one.name.starts_with("cardgen"));
    Ok(crates)
}

/// Macros and build scripts leave no code in a program, and are left out.
fn linked_crates(workspace: &Path, package: &str, target: &str) -> Result<Vec<Crate>> {
    let tree = ["tree", "--all-features", "--edges", "normal,no-proc-macro", "--prefix", "none"];
    let linked = output(cargo(workspace, &tree).args(["--package", package, "--target", target]))?;
    let metadata =
        ["metadata", "--all-features", "--format-version", "1", "--filter-platform", target];
    let metadata: Value = serde_json::from_str(&output(&mut cargo(workspace, &metadata))?)?;
    let text = |package: &Value, key: &str| package[key].as_str().unwrap_or_default().to_owned();
    let crates = metadata["packages"].as_array().into_iter().flatten().map(|package| Crate {
        name: text(package, "name"),
        version: text(package, "version"),
        licence: text(package, "license"),
        authors: serde_json::from_value(package["authors"].clone()).unwrap_or_default(),
        repository: text(package, "repository"),
        folder: Path::new(&text(package, "manifest_path")).with_file_name(""),
    });
    let is_linked = |one: &Crate| {
        linked
            .lines()
            .any(|line| line.split(' ').take(2).eq([&one.name, &format!("v{}", one.version)]))
    };
    Ok(crates.filter(is_linked).collect())
}
