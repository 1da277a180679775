//! `tiltbench explain`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Exit;
use super::console::{self, Stdout, note};
use super::options::{BudgetFlags, ProblemFlags, StrategiesFlag};
use crate::corpus::{self, Corpus};
use crate::explain;
use crate::files;
use crate::puzzle::{Case, Problem};
use crate::run::Run;
use crate::search::{Budget, Entry, Registry, closest};
use crate::stats::units;
use crate::strategies;
use crate::trace::Race;

/// Replay searches side by side, step by step
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench explain board.txt --open\n  \
    tiltbench explain records --board 6x6 --strategies bfs-hash,astar --format text")]
pub struct Args {
    /// A board file, a built-in corpus, or a run's folder
    #[arg(value_name = "FILE", default_value = "-")]
    source: PathBuf,
    /// Which board, by name; a board with no name has its number [default: the first]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// In a run, the workload that gives the boards, problem and budget [default: the first]
    #[arg(long, value_name = "NAME")]
    workload: Option<String>,
    #[command(flatten)]
    strategies: StrategiesFlag,
    #[command(flatten)]
    problem: ProblemFlags,
    /// A page, text for a terminal, or a trace for the Posthoc viewer
    #[arg(long, value_enum, default_value_t = Format::Html)]
    format: Format,
    /// Where to write, or - for stdout [default: explain.html, stdout, or explain.trace.json]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Cut each trace after this many steps [default: 40 as text, otherwise 20000 or what fits
    /// a 5 MB page]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=5_000_000))]
    max_events: Option<u32>,
    /// Open the page in a browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    budget: BudgetFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Html,
    Text,
    Posthoc,
}

type Render = fn(&Race, &mut dyn Write) -> io::Result<()>;

impl Args {
    pub fn run(self, registry: &Registry) -> anyhow::Result<Exit> {
        let entries = if self.strategies.names.is_empty() {
            // The core four, and any strategy of the user's own.
            let builtin = strategies::registry();
            let is_own = |entry: &Entry| {
                builtin
                    .get(entry.name())
                    .ok()
                    .is_none_or(|other| other.yields_name != entry.yields_name)
            };
            let shown = |entry: &&Entry| strategies::CORE.contains(&entry.name()) || is_own(entry);
            registry.entries().iter().filter(shown).cloned().collect()
        } else {
            registry.select(&self.strategies.names)?
        };
        let mut inputs: Vec<PathBuf> = Vec::new();
        let (cases, problem, budget) = self.boards(&mut inputs)?;
        let case = self.choose(cases)?;
        let (usual_events, usual_out, render): (usize, &str, Render) = match self.format {
            Format::Html => (explain::page_events(entries.len()), "explain.html", explain::page),
            Format::Text => (40, "-", explain::text),
            Format::Posthoc => {
                (explain::posthoc_steps(entries.len()), "explain.trace.json", explain::posthoc)
            }
        };
        let out = &self.out.clone().unwrap_or(usual_out.into());
        files::check_outputs([out], &inputs)?;
        let max_events = self.max_events.map_or(usual_events, |count| count as usize);
        let race = Race::record(
            case,
            self.problem.over(problem),
            &entries,
            self.budget.spec().over(budget),
            max_events,
        );
        if out == Path::new("-") {
            let mut stdout = BufWriter::new(Stdout);
            render(&race, &mut stdout)?;
            stdout.flush()?;
        } else {
            files::write_with(out, |file| render(&race, file))?;
            note(format!("Wrote {}", out.display()));
            let cut = units::listed(
                race.lanes.iter().filter(|lane| lane.is_cut()).map(|lane| &*lane.name),
            );
            if matches!(self.format, Format::Posthoc) && !cut.is_empty() {
                note(format!("Cut after {max_events} steps: {cut}. --max-events keeps more."));
            }
            if self.open {
                console::open_page(out);
            }
        }
        Ok(Exit::Fine)
    }

    /// The boards to choose from, and the problem and budget that go with them. Adds the files
    /// that they came from to `inputs`.
    fn boards(&self, inputs: &mut Vec<PathBuf>) -> anyhow::Result<(Vec<Case>, Problem, Budget)> {
        if corpus::is_builtin(&self.source) || !self.source.join("run.json").exists() {
            anyhow::ensure!(
                self.workload.is_none(),
                "--workload needs a run's folder, and {} is not one",
                self.source.display()
            );
            console::hint_if_typing(&self.source);
            let corpus = Corpus::load_noting_files(&self.source, inputs)?;
            return Ok((corpus.cases, Problem::FEWEST, Budget::default()));
        }
        let run = Run::load(&self.source)?;
        inputs.extend(run.files(&self.source));
        let run = run.narrowed(self.workload.as_slice(), &[])?;
        let workload = run.workloads.into_iter().next().context("the run has no workload")?;
        Ok((workload.corpus.cases, workload.plan.problem, workload.plan.budget))
    }

    fn choose(&self, mut cases: Vec<Case>) -> anyhow::Result<Case> {
        let Some(name) = &self.board else {
            if cases.len() > 1 {
                note(format!(
                    "Showing the first of {}. --board NAME chooses another.",
                    units::plural(cases.len(), "board")
                ));
            }
            return Ok(cases.swap_remove(0));
        };
        let index = cases.iter().position(|case| case.name == *name).with_context(|| {
            format!(
                "no board is named `{name}`; {}",
                closest(name, cases.iter().map(|case| case.name.as_str()))
            )
        })?;
        Ok(cases.swap_remove(index))
    }
}
