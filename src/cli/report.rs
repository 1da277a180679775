//! `tiltbench report`

use std::path::PathBuf;

use super::Exit;
use super::console::{self, note, print};
use super::options::{self, StrategiesFlag};
use crate::report;
use crate::run::Run;

/// Draw the report again, from a run's saved data alone
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    tiltbench report reports/reference --strategies dfs-copy,bfs-hash --out slides\n  \
    tiltbench report reports/reference --format latex > table.tex")]
pub struct Args {
    /// A folder that `bench` wrote
    run: PathBuf,
    /// Where to write the page and charts [default: the run's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    strategies: StrategiesFlag,
    /// Show only these workloads
    #[arg(long, alias = "workload", value_name = "A,B", value_delimiter = ',')]
    workloads: Vec<String>,
    /// The two strategies of the board-by-board scatter [default: the fastest and the baseline]
    #[arg(long, value_name = "A,B", value_parser = options::pair)]
    versus: Option<[String; 2]>,
    /// The whole report, or the summary tables on stdout
    #[arg(long, value_enum, default_value_t = Format::Html)]
    format: Format,
    /// Open the report in a browser
    #[arg(long)]
    open: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Html,
    Markdown,
    Latex,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let run = Run::load(&self.run)?.narrowed(&self.workloads, &self.strategies.names)?;
        let page_only = self.out.is_some() || self.versus.is_some() || self.open;
        match self.format {
            Format::Html => {
                let page = report::write_with(
                    &run,
                    self.versus.as_ref(),
                    self.out.as_ref().unwrap_or(&self.run),
                )?;
                note(format!("The report is {}", page.display()));
                if self.open {
                    console::open_page(&page);
                }
            }
            _ if page_only => anyhow::bail!(
                "tables go to stdout; --out, --versus and --open are for --format html"
            ),
            Format::Markdown => print(report::markdown_tables(&run))?,
            Format::Latex => print(report::latex_tables(&run))?,
        }
        Ok(Exit::Fine)
    }
}
