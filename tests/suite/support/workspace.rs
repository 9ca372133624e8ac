//! An empty folder to run the command in.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use cardgen::{Field, Kind, Request};

use super::{Page, read_pdf};

pub struct Workspace(tempfile::TempDir);

pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|why| panic!("{name}: {why}"))
    }

    pub fn read_text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, line: &str) -> Command {
        let ours = || env!("CARGO_BIN_EXE_cardgen").into();
        let mut command = Command::new(std::env::var_os("RECORD_WITH").unwrap_or_else(ours));
        command.args(words_of(line)).current_dir(self.0.path()).stdin(Stdio::null());
        command
            .env_remove("CARDGEN_PAPER")
            .env_remove("CARDGEN_BACK_OFFSET")
            .env_remove("CARDGEN_LANG");
        command
    }

    pub fn attempt(&self, line: &str) -> Outcome {
        self.command(line).output().unwrap().into()
    }

    pub fn attempt_with_input(&self, line: &str, input: &str) -> Outcome {
        assert_cmd::Command::from_std(self.command(line))
            .write_stdin(input)
            .output()
            .unwrap()
            .into()
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Outcome {
        let outcome = self.attempt(line);
        assert_eq!(outcome.code, Some(0), "cardgen {line}\n{}", outcome.stderr);
        outcome
    }

    /// Checks that the command fails with this code and cause, gives a hint, and writes nothing.
    #[track_caller]
    pub fn refuses(&self, line: &str, code: i32, cause: &str) {
        let before = self.list(".");
        let Outcome { code: actual, stdout, stderr } = self.attempt(line);
        assert_eq!(actual, Some(code), "cardgen {line}\n{stderr}");
        assert!(stderr.contains(cause) && stderr.contains("hint: "), "cardgen {line}\n{stderr}");
        assert_eq!((stdout.as_str(), self.list(".")), ("", before), "cardgen {line}");
    }

    /// The first file that the command writes.
    #[track_caller]
    pub fn file(&self, line: &str) -> Vec<u8> {
        self.read(self.run(line).stdout.lines().next().unwrap())
    }

    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        String::from_utf8(self.file(line)).unwrap()
    }

    #[track_caller]
    pub fn pages(&self, line: &str) -> Vec<Page> {
        read_pdf(&self.file(line))
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(&format!("{line} --json")).stdout).unwrap()
    }
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

/// Split at spaces, except inside single quotes.
fn words_of(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split('\'').enumerate();
    parts.flat_map(
        |(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
    )
}

/// What a command line asks for, if it has only long options.
pub fn request_of(line: &str) -> Request {
    let (make, options) = line.split_at(line.find("--").unwrap_or(line.len()));
    let (mut request, mut words) = (Request::new(make), words_of(options));
    while let Some(option) = words.next() {
        let field: Field = option.parse().unwrap();
        request
            .set(field, if field.kind() == Kind::Switch { "true" } else { words.next().unwrap() });
    }
    request
}
