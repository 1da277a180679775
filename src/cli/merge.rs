//! `tiltbench merge`

use std::path::PathBuf;

use super::Exit;
use super::console::{self, note};
use crate::report;
use crate::run::merge::merge;
use crate::run::{Run, RunError};
use crate::stats::units;

/// Join the shards of a benchmark into one run, and draw its report
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tiltbench bench --suite bitset --shard 1/2 --out part-1\n  \
    tiltbench bench --suite bitset --shard 2/2 --out part-2\n  tiltbench merge part-1 part-2 --out whole")]
pub struct Args {
    /// The folders of all the shards
    #[arg(value_name = "RUN", required = true)]
    runs: Vec<PathBuf>,
    /// A new or empty folder for the whole run
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Open the report in a browser
    #[arg(long)]
    open: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let shards = self.runs.iter().map(|path| Ok((path.as_path(), Run::load(path)?)));
        let run = merge(shards.collect::<Result<_, RunError>>()?)?;
        run.save(&self.out)?;
        let page = report::write(&run, &self.out)?;
        run.warnings().iter().for_each(|warning| note(format!("warning: {warning}")));
        console::warn_of_fonts(&run, None);
        let (workloads, shards) = (
            units::plural(run.workloads().len(), "workload"),
            units::plural(self.runs.len(), "shard"),
        );
        note(format!("Merged {workloads} from {shards}. The report is {}", page.display()));
        if self.open {
            console::open_page(&page);
        }
        Ok(Exit::Fine)
    }
}
