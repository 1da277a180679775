//! `tiltbench explain`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Exit;
use super::console::{self, Stdout, note};
use super::options::{BudgetFlags, ProblemFlags, PuzzleFlag, StrategiesFlag};
use crate::corpus::Corpus;
use crate::explain::{self, Opening};
use crate::measure::recording;
use crate::puzzle::{AnyInstance, Board, Case, Problem, Puzzle};
use crate::run::Run;
use crate::search::{Budget, Domains, Entry, Registry, closest};
use crate::stats::units;
use crate::trace::Race;
use crate::{files, strategies};

/// Replay searches of a marble board side by side, step by step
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
    puzzle: PuzzleFlag,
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
    /// Cut each trace after this many steps [default: 200000 in a page, 40 as text, and 750 in all
    /// for Posthoc]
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

/// Writes to a file, or for `-` to stdout.
pub fn write_output(
    out: &Path,
    open: bool,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    if out == Path::new("-") {
        let mut stdout = BufWriter::new(Stdout);
        write(&mut stdout)?;
        return Ok(stdout.flush()?);
    }
    files::write_with(out, write)?;
    note(format!("Wrote {}", out.display()));
    if open {
        console::open_page(out);
    }
    Ok(())
}

impl Args {
    pub fn run(self, registry: &Registry, domains: &Domains) -> anyhow::Result<Exit> {
        let entries = if self.strategies.names.is_empty() {
            // The core four, and any strategy of the user's own.
            let shown = |entry: &&Entry| {
                strategies::CORE.contains(&entry.name()) || !entry.variant.is_built_in
            };
            registry.entries().iter().filter(shown).cloned().collect()
        } else {
            registry.select(&self.strategies.names)?
        };
        let mut inputs: Vec<PathBuf> = Vec::new();
        let (cases, problem, budget) = self.boards(domains, &mut inputs)?;
        let opening = Opening {
            case: self.choose(cases)?,
            problem: self.problem.over(problem),
            budget: self.budget.spec().over(budget),
            entries,
            max_steps: self.max_events.map(|count| count as usize),
        };
        let default_out = match self.format {
            Format::Html => "explain.html",
            Format::Text => "-",
            Format::Posthoc => "explain.trace.json",
        };
        let out = &self.out.clone().unwrap_or(default_out.into());
        files::check_outputs([out], &inputs)?;
        self.write(opening, out)?;
        Ok(Exit::Fine)
    }

    fn write(&self, opening: Opening, out: &Path) -> anyhow::Result<()> {
        let record = |Opening { case, problem, budget, entries, max_steps }: Opening,
                      default_steps: usize| {
            Race::record(case, problem, &entries, budget, max_steps.unwrap_or(default_steps))
        };
        match self.format {
            Format::Html => {
                let page = explain::replay(&opening);
                write_output(out, self.open, |out| out.write_all(page.as_bytes()))
            }
            Format::Text => {
                let race = record(opening, 40);
                write_output(out, self.open, |out| explain::text(&race, out))
            }
            Format::Posthoc => {
                let default_steps = explain::posthoc_steps(opening.entries.len());
                let race = record(opening, default_steps);
                for lane in race.lanes.iter().filter(|lane| lane.is_cut()) {
                    let kept = units::plural(lane.steps.len(), "step");
                    note(format!("{} is cut after {kept}. --max-events keeps more.", lane.name));
                }
                write_output(out, self.open, |out| explain::posthoc(&race, out))
            }
        }
    }

    /// The boards to choose from, and the problem and budget that go with them. Adds the files
    /// that they came from to `inputs`.
    fn boards(
        &self,
        domains: &Domains,
        inputs: &mut Vec<PathBuf>,
    ) -> anyhow::Result<(Vec<Case>, Problem, Budget)> {
        let require_marbles = |puzzle: &str| {
            anyhow::ensure!(
                puzzle == Board::NAME,
                "only searches of marbles can be replayed, and this is {puzzle}"
            );
            Ok(())
        };
        let owner = domains.owner_of(&self.source).map(|domain| domain.name());
        require_marbles(self.puzzle.puzzle.as_deref().or(owner).unwrap_or(Board::NAME))?;
        if owner.is_some() || !self.source.join("run.json").exists() {
            anyhow::ensure!(
                self.workload.is_none(),
                "--workload needs a run's folder, and {} is not one",
                self.source.display()
            );
            console::hint_if_typing(&self.source);
            let corpus = Corpus::<Board>::read_noting_files(&self.source, inputs)?;
            return Ok((corpus.cases, Problem::FEWEST, Budget::default()));
        }
        let run = Run::load(&self.source)?;
        inputs.extend(run.files(&self.source));
        let run = run.narrowed(self.workload.as_slice(), &[])?;
        let workload = run.workloads.into_iter().next().context("the run has no workload")?;
        require_marbles(workload.puzzle())?;
        let domain = domains.get(Some(Board::NAME)).map_err(anyhow::Error::msg)?;
        let typed = |case: Case<AnyInstance>| case.map(|board| board.typed::<Board>().clone());
        let cases = recording::corpus_of(&workload, domain)?.cases.into_iter().map(typed);
        Ok((cases.collect(), workload.plan.problem, workload.plan.budget))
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
