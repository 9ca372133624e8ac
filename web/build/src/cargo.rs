//! What is asked of cargo.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
pub const PACKAGE: &str = "cardgen-web-engine";

pub struct Crate {
    pub name: String,
    pub version: String,
    pub licence: String,
    pub folder: PathBuf,
}

fn cargo(root: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root.join("web")).args(arguments).arg("--locked").stderr(Stdio::inherit());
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
        cargo(root, &["build", "--release", "--package", PACKAGE, "--target", TARGET]);
    command.arg("--target-dir").arg(&folder).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    output(&mut command).with_context(|| {
        format!("the engine did not build; has 'rustup target add {TARGET}' been run?")
    })?;
    Ok(std::fs::read(
        folder.join(TARGET).join("release").join(PACKAGE.replace('-', "_")).with_extension("wasm"),
    )?)
}

/// Those whose code is linked into it, which leaves out macros and build scripts.
pub fn crates_of_the_engine(root: &Path) -> Result<Vec<Crate>> {
    let tree = [
        "tree",
        "--package",
        PACKAGE,
        "--target",
        TARGET,
        "--edges",
        "normal,no-proc-macro",
        "--prefix",
        "none",
    ];
    let linked = output(&mut cargo(root, &tree))?;
    let metadata: Value = serde_json::from_str(&output(&mut cargo(
        root,
        &["metadata", "--format-version", "1", "--filter-platform", TARGET],
    ))?)?;
    let text = |package: &Value, key: &str| package[key].as_str().unwrap_or_default().to_owned();
    let crates = metadata["packages"].as_array().into_iter().flatten().map(|package| Crate {
        name: text(package, "name"),
        version: text(package, "version"),
        licence: text(package, "license"),
        folder: Path::new(&text(package, "manifest_path")).with_file_name(""),
    });
    let is_linked = |one: &Crate| {
        linked
            .lines()
            .any(|line| line.split(' ').take(2).eq([&one.name, &format!("v{}", one.version)]))
    };
    Ok(crates.filter(is_linked).collect())
}
