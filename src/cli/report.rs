//! `tiltbench report`

use std::path::PathBuf;

use super::Exit;
use super::console::{self, note, print};
use super::options::{self, StrategiesFlag};
use crate::compare::Column;
use crate::report::{self, Length, TableOptions};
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
    /// The width of a figure or a LaTeX table, such as 3.3in, 84mm or 240pt [default: 3.15in]
    #[arg(long, value_name = "LENGTH", help_heading = "For print")]
    width: Option<Length>,
    /// The size of their smallest text, in points [default: 8]
    #[arg(long, value_name = "POINTS", value_parser = font_size, help_heading = "For print")]
    font_size: Option<f64>,
    /// The columns of the LaTeX tables [default: as many as fit]
    #[arg(long, value_name = "A,B", value_delimiter = ',', help_heading = "For print")]
    columns: Vec<Column>,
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

fn font_size(text: &str) -> Result<f64, String> {
    let size = text.strip_suffix("pt").unwrap_or(text).parse().ok();
    size.filter(|size| (4.0..=72.0).contains(size))
        .ok_or_else(|| "give a size from 4 to 72 points".to_owned())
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
                    Some(&self.run),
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
            Format::Latex => {
                let usual = TableOptions::default();
                let font_size = self.font_size.unwrap_or(usual.font_size);
                let options = TableOptions { width: self.width, font_size, columns: self.columns };
                print(report::latex_tables(&run, &options)?)?;
            }
        }
        Ok(Exit::Fine)
    }
}
