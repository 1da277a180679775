//! `tiltbench report`

use std::path::PathBuf;

use anyhow::ensure;

use super::Exit;
use super::console::{self, note, print};
use super::options::{self, StrategiesFlag};
use crate::report::tables::{Column, TableKind};
use crate::report::{self, FigureFormat, FigureOptions, PrintLength, TableOptions, View};
use crate::run::Run;
use crate::stats::units;

/// Draw the report again, or figures and tables for print, from a run's saved data alone
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    tiltbench report reports/reference --strategies dfs-copy,bfs-hash --out slides\n  \
    tiltbench report reports/reference --figures pdf --width 3.3in --no-titles --out figures\n  \
    tiltbench report reports/reference --workloads deep-15653 --format latex > table.tex")]
pub struct Args {
    /// A folder that `bench` wrote
    run: PathBuf,
    /// Where to write [default: the run's folder, and for figures `figures` within it]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    strategies: StrategiesFlag,
    /// Show only these workloads
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    workloads: Vec<String>,
    /// The two strategies of the board-by-board scatter [default: the fastest and the baseline]
    #[arg(long, value_name = "A,B", value_parser = options::pair)]
    versus: Option<[String; 2]>,
    /// What the ratios are against [default: the run's own baseline]
    #[arg(long, value_name = "NAME")]
    baseline: Option<String>,
    /// Call a strategy by another name, such as 'astar=A*'; may be repeated
    #[arg(long = "label", value_name = "NAME=TEXT")]
    labels: Vec<String>,
    /// The title of the page, or of each figure or table that is written
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    title: Option<String>,
    /// The whole report, or its tables on stdout
    #[arg(long, value_enum, default_value_t = ReportFormat::Html)]
    format: ReportFormat,
    /// Which tables to print [default: summary,sweep]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    tables: Vec<TableKind>,
    /// Open the report in a browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    print: PrintFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "For print")]
struct PrintFlags {
    /// Write figures in these formats, and no page [default with the flags below: all three]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    figures: Vec<FigureFormat>,
    /// The width of a figure or a LaTeX table, such as 3.3in, 84mm or 240pt [default: 3.15in]
    #[arg(long, value_name = "LENGTH")]
    width: Option<PrintLength>,
    /// The height of a figure [default: what each needs]
    #[arg(long, value_name = "LENGTH")]
    height: Option<PrintLength>,
    /// The size of their smallest text, in points [default: 8]
    #[arg(long, value_name = "POINTS", value_parser = font_size)]
    font_size: Option<f64>,
    /// Leave the titles to the caption
    #[arg(long)]
    no_titles: bool,
    /// Leave out the notes below a LaTeX table and below a figure's title. Warnings stay
    #[arg(long)]
    no_notes: bool,
    /// Draw only these kinds of chart, such as ranking,profile
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    charts: Vec<String>,
    /// Fade all strategies but these
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    highlight: Vec<String>,
    /// The columns of the LaTeX tables [default: as many as fit]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    columns: Vec<Column>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum ReportFormat {
    Html,
    Markdown,
    Latex,
}

fn font_size(text: &str) -> Result<f64, String> {
    let size = text.strip_suffix("pt").unwrap_or(text).parse().ok();
    size.filter(|size| (4.0..=72.0).contains(size))
        .ok_or_else(|| "give a size from 4 to 72 points".to_owned())
}

impl PrintFlags {
    /// Whether any is given that suits both figures and LaTeX.
    fn has_layout(&self) -> bool {
        self.width.is_some() || self.font_size.is_some() || self.no_notes
    }

    fn has_figure_flag(&self) -> bool {
        self.no_titles
            || self.height.is_some()
            || !self.figures.is_empty()
            || !self.charts.is_empty()
            || !self.highlight.is_empty()
    }

    fn font_size(&self) -> f64 {
        self.font_size.unwrap_or(TableOptions::default().font_size)
    }

    fn for_figures(&self) -> FigureOptions {
        let all = [FigureFormat::Pdf, FigureFormat::Svg, FigureFormat::Png];
        FigureOptions {
            formats: if self.figures.is_empty() { all.into() } else { self.figures.clone() },
            width: self.width.unwrap_or(PrintLength::COLUMN),
            height: self.height,
            font_size: self.font_size(),
            titles: !self.no_titles,
            kinds: self.charts.clone(),
            notes: !self.no_notes,
        }
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        self.check_flags()?;
        let mut view = View {
            workloads: self.workloads.clone(),
            strategies: self.strategies.names.clone(),
            baseline: self.baseline.clone(),
            versus: self.versus.clone(),
            highlight: self.print.highlight.clone(),
            labels: self.labels.clone(),
            title: self.title.clone(),
        };
        let run = view.apply(Run::load(&self.run)?)?;
        match self.format {
            ReportFormat::Html if self.wants_figures() => self.write_figures(&run, &view)?,
            ReportFormat::Html => self.write_page(&run, &view)?,
            ReportFormat::Markdown => {
                print(report::markdown_tables(&run, &view, &self.table_options().kinds)?)?;
            }
            ReportFormat::Latex => {
                print(report::latex_tables(&run, &view, &self.table_options())?)?;
            }
        }
        Ok(Exit::Fine)
    }

    fn table_options(&self) -> TableOptions {
        TableOptions {
            kinds: if self.tables.is_empty() {
                TableOptions::default().kinds
            } else {
                self.tables.clone()
            },
            width: self.print.width,
            font_size: self.print.font_size(),
            columns: self.print.columns.clone(),
            notes: !self.print.no_notes,
        }
    }

    fn wants_figures(&self) -> bool {
        self.print.has_figure_flag() || self.format == ReportFormat::Html && self.print.has_layout()
    }

    /// Refuses a flag that would have no effect.
    fn check_flags(&self) -> anyhow::Result<()> {
        let is_for_files = self.out.is_some() || self.versus.is_some() || self.open;
        ensure!(
            self.format == ReportFormat::Html || !is_for_files,
            "tables go to stdout; --out, --versus and --open are for --format html"
        );
        ensure!(
            self.format == ReportFormat::Html || !self.wants_figures(),
            "--format prints tables and draws no figure; ask for the figures in a second command"
        );
        ensure!(
            self.format != ReportFormat::Markdown || !self.print.has_layout(),
            "--width, --font-size and --no-notes are for figures and --format latex"
        );
        ensure!(
            self.format == ReportFormat::Latex || self.print.columns.is_empty(),
            "--columns is for --format latex"
        );
        ensure!(
            self.format != ReportFormat::Html || self.tables.is_empty(),
            "--tables is for --format latex and --format markdown"
        );
        ensure!(
            !(self.open && self.wants_figures()),
            "--open is for the page, and figures have none"
        );
        Ok(())
    }

    fn write_page(&self, run: &Run, view: &View) -> anyhow::Result<()> {
        let folder = self.out.as_ref().unwrap_or(&self.run);
        let page = report::write_with(run, view, Some(&self.run), folder)?;
        console::warn_of_fonts(run, view.title.as_deref());
        note(format!("The report is {}", page.display()));
        if self.open {
            console::open_page(&page);
        }
        Ok(())
    }

    fn write_figures(&self, run: &Run, view: &View) -> anyhow::Result<()> {
        let folder = self.out.clone().unwrap_or_else(|| self.run.join("figures"));
        let printed = report::write_figures(run, view, &self.print.for_figures(), &folder)?;
        for warning in run.faults() {
            note(format!("warning: {warning}"));
        }
        if self.print.figures != [FigureFormat::Svg] {
            console::warn_of_fonts(run, view.title.as_deref());
        }
        note(format!("Wrote {} in {}", units::plural(printed.figures, "figure"), folder.display()));
        let left_out: Vec<String> = printed.left_out.iter().map(ToString::to_string).collect();
        ensure!(left_out.is_empty(), "{}", left_out.join("\n"));
        Ok(())
    }
}
