//! `tiltbench explain`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;

use super::Exit;
use super::console::{self, Stdout, note};
use super::options::{BudgetFlags, GoalFlag, ProblemFlags, PuzzleFlag, StrategiesFlag};
use crate::explain::{self, Race};
use crate::files;
use crate::measure::recording;
use crate::puzzle::{AnyInstance, Case, Problem};
use crate::run::Run;
use crate::search::{AnyEntry, Budget, Domain, Domains, closest};
use crate::stats::units;

/// Replay searches of one board side by side, step by step
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench explain board.txt --open\n  \
    tiltbench explain records --board 6x6 --strategies bfs-hash,astar --format text\n  \
    tiltbench explain rooms --strategies dijkstra,astar,jps --open")]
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
    goal: GoalFlag,
    #[command(flatten)]
    strategies: StrategiesFlag,
    #[command(flatten)]
    problem: ProblemFlags,
    /// A page, text for a terminal, or a trace for the Posthoc viewer
    #[arg(long, value_enum, default_value_t = ExplainFormat::Html)]
    format: ExplainFormat,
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
enum ExplainFormat {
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

const NOT_REPLAYED: &str =
    "only outside programs search external instances, and those cannot be replayed";

/// The boards to choose from, and what goes with them.
struct Offered<'a> {
    domain: &'a Domain,
    cases: Vec<Case<AnyInstance>>,
    problem: Problem,
    budget: Budget,
}

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        let mut inputs: Vec<PathBuf> = Vec::new();
        let Offered { domain, cases, problem, budget } = self.boards(domains, &mut inputs)?;
        let problem = domain.problem(self.problem.problem.or(Some(problem)), self.problem.limit);
        let race = Race {
            entries: self.entries(domain)?,
            case: self.choose(cases)?,
            problem: problem.map_err(anyhow::Error::msg)?,
            budget: self.budget.spec().over(budget),
        };
        let default_out = match self.format {
            ExplainFormat::Html => "explain.html",
            ExplainFormat::Text => "-",
            ExplainFormat::Posthoc => "explain.trace.json",
        };
        let out = &self.out.clone().unwrap_or(default_out.into());
        files::check_outputs([out], &inputs)?;
        self.write(&race, out)?;
        Ok(Exit::Fine)
    }

    /// Those that are named, or else the puzzle's usual ones and any of the user's own.
    fn entries(&self, domain: &Domain) -> anyhow::Result<Vec<Arc<dyn AnyEntry>>> {
        if self.strategies.names.is_empty() {
            let is_shown = |entry: &&Arc<dyn AnyEntry>| {
                let variant = entry.variant();
                domain.defaults.to_replay.contains(&variant.name())
                    || !variant.is_built_in && variant.values.heuristics().is_empty()
            };
            return Ok(domain.entries.iter().filter(is_shown).cloned().collect());
        }
        let mut entries: Vec<Arc<dyn AnyEntry>> = Vec::new();
        for name in &self.strategies.names {
            let entry = domain.resolve(name.trim())?;
            if entries.iter().all(|other| other.variant().label() != entry.variant().label()) {
                entries.push(entry);
            }
        }
        Ok(entries)
    }

    fn write(&self, race: &Race, out: &Path) -> anyhow::Result<()> {
        let max_steps = self.max_events.map(|count| count as usize);
        match self.format {
            ExplainFormat::Html => {
                let page = explain::replay(race, max_steps);
                write_output(out, self.open, |out| out.write_all(page.as_bytes()))
            }
            ExplainFormat::Text => {
                let lanes = race.lanes(max_steps.unwrap_or(40));
                write_output(out, self.open, |out| explain::text(race, &lanes, out))
            }
            ExplainFormat::Posthoc => {
                let lanes =
                    race.lanes(max_steps.unwrap_or(explain::posthoc_steps(race.entries.len())));
                for lane in lanes.iter().filter(|lane| lane.is_cut()) {
                    let kept = units::plural(lane.steps.len(), "step");
                    note(format!("{} is cut after {kept}. --max-events keeps more.", lane.name));
                }
                write_output(out, self.open, |out| explain::posthoc(race, &lanes, out))
            }
        }
    }

    /// Adds the files that the boards came from to `inputs`.
    fn boards<'a>(
        &self,
        domains: &'a Domains,
        inputs: &mut Vec<PathBuf>,
    ) -> anyhow::Result<Offered<'a>> {
        if domains.owner_of(&self.source).is_some() || !self.source.join("run.json").exists() {
            anyhow::ensure!(
                self.workload.is_none(),
                "--workload needs a run's folder, and {} is not one",
                self.source.display()
            );
            let domain = self.puzzle.of(domains, std::slice::from_ref(&self.source))?;
            anyhow::ensure!(!domain.puzzle.is_external, NOT_REPLAYED);
            console::hint_if_typing(&self.source);
            let cases = self.goal.reader(domain)?.load_noting_files(&self.source, inputs)?.cases;
            return Ok(Offered {
                domain,
                cases,
                problem: domain.defaults.problem,
                budget: domain.defaults.budget,
            });
        }
        anyhow::ensure!(
            self.goal.goal.is_none(),
            "a run's boards have their goal, so it takes no --goal"
        );
        let run = Run::load(&self.source)?;
        inputs.extend(run.files(&self.source));
        let run = run.narrowed(self.workload.as_slice(), &[])?;
        let workload = run.workloads.into_iter().next().context("the run has no workload")?;
        let domain = domains.get(Some(workload.puzzle())).map_err(anyhow::Error::msg)?;
        anyhow::ensure!(!domain.puzzle.is_external, NOT_REPLAYED);
        let cases = recording::corpus_of(&workload, domain)?.cases;
        Ok(Offered { domain, cases, problem: workload.plan.problem, budget: workload.plan.budget })
    }

    fn choose(&self, mut cases: Vec<Case<AnyInstance>>) -> anyhow::Result<Case<AnyInstance>> {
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
