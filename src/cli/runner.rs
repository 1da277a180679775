//! `tiltbench runner`

use std::io::{self, IsTerminal};

use super::Exit;
use super::console::note;
use crate::runner;
use crate::search::Registry;

/// Serve a strategy over the runner protocol
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    tiltbench bench --suite quick --contestant 'other=path/to/tiltbench runner tuned'")]
pub struct Args {
    /// The strategy to serve, on stdin and stdout
    strategy: String,
}

impl Args {
    pub fn run(self, registry: &Registry) -> anyhow::Result<Exit> {
        let entry = registry.get(&self.strategy)?;
        if io::stdin().is_terminal() {
            note(
                "Waiting for requests, such as `hello 1`. This command is for bench --contestant.",
            );
        }
        runner::serve(entry, io::stdin(), io::stdout())?;
        Ok(Exit::Fine)
    }
}
