//! `tiltbench playground`

use std::path::PathBuf;

use super::Exit;
use super::explain::write_output;
use crate::explain;

/// Write a page on which to draw marbles, tiles or a grid, and watch the strategies search it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tiltbench playground --open")]
pub struct Args {
    /// Where to write, or - for stdout
    #[arg(long, value_name = "FILE", default_value = "playground.html")]
    out: PathBuf,
    /// Open the page in a browser
    #[arg(long)]
    open: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        write_output(&self.out, self.open, |out| out.write_all(explain::playground().as_bytes()))?;
        Ok(Exit::Fine)
    }
}
