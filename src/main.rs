//! The `cardgen` command.

fn main() -> std::process::ExitCode {
    cardgen::__run_command()
}
