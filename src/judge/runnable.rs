//! A program as the judge sees it.

use std::io;
use std::path::Path;

use crate::process::{Execution, Program};

/// What the judge runs on each board. Tests supply one that needs no process.
pub trait Runnable: Sync {
    fn run(&self, input: &str) -> io::Result<Execution>;

    /// Runs it in another folder, with nothing on stdin.
    fn run_in(&self, folder: &Path) -> io::Result<Execution>;
}

impl Runnable for Program<'_> {
    fn run(&self, input: &str) -> io::Result<Execution> {
        Program::run(self, input)
    }

    fn run_in(&self, folder: &Path) -> io::Result<Execution> {
        self.moved_to(folder).run("")
    }
}
