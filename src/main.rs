//! The `tiltbench` program: the command line, with the built-in strategies.

use std::process::ExitCode;

fn main() -> ExitCode {
    tiltbench::cli::run(&tiltbench::strategies::registry())
}
