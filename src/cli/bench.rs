//! `tiltbench bench`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;

use super::console::{self, Bar, note, print};
use super::options::{self, BudgetFlags, ContestantFlags, ProblemFlags, StrategiesFlag};
use super::{Exit, changes, verify};
use crate::compare::table;
use crate::measure::{BenchError, Benchmark, Suite, WorkloadSpec, measure};
use crate::report;
use crate::run::{Run, RunFolder, Status};
use crate::search::Registry;

/// Verify the strategies, measure them, write the CSV files and draw the report
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench bench\n  \
    tiltbench bench random deep --problem 15653 --strategies bfs-hash,bfs-bitset,tuned\n  \
    tiltbench bench --suite quick --contestant mine=./runner --script learner=learner.py")]
pub struct Args {
    /// Files, folders, built-in names, or - for stdin. Each becomes one workload
    #[arg(value_name = "CORPUS", conflicts_with = "suite")]
    corpora: Vec<PathBuf>,
    /// The workloads to run when no corpus is given [default: default]
    #[arg(long, value_name = "quick|default|full|FILE")]
    suite: Option<PathBuf>,
    #[command(flatten)]
    strategies: StrategiesFlag,
    #[command(flatten)]
    problem: ProblemFlags,
    /// The strategy that ratios are taken against [default: bfs-hash, or without it the one that
    /// finishes most]
    #[arg(long, value_name = "S")]
    baseline: Option<String>,
    /// Take at most this many boards of each corpus, evenly spaced
    #[arg(long, value_name = "N")]
    boards: Option<usize>,
    /// How often each strategy is timed on each board; a slow one gets fewer, down to 5 [default: 60]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// The time that one strategy's rounds may take on one workload [default: 2]
    #[arg(long, value_name = "N", value_parser = options::seconds)]
    seconds: Option<Duration>,
    /// Measure until every ratio is timed to within this, or for --seconds [default then: 10]
    #[arg(long, value_name = "PERCENT", value_parser = changes::percent)]
    precision: Option<f64>,
    /// Seeds the order of boards and strategies [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Repeat each board in a loop, to show how that biases the times
    #[arg(long)]
    hot: bool,
    /// A new or empty folder for the run [default: reports/DATE-TIME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Open the report in a browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    contestants: ContestantFlags,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    /// `command` is what would repeat the run.
    pub fn run(self, registry: &Registry, command: &str) -> anyhow::Result<Exit> {
        let benchmark = Benchmark {
            suite: self.suite()?,
            budget: self.budget.spec(),
            hot: self.hot,
            ..Benchmark::new(registry)
        };
        let bar = Bar::new();
        let (mut run, jobs) = benchmark.prepare(command, &bar)?;
        let folder = match &self.out {
            Some(path) => RunFolder::claim(path)?,
            None => RunFolder::claim_under(Path::new("reports"), &timestamp())?,
        };
        console::catch_interrupts();
        let result = measure(&mut run, &jobs, &bar, &mut |_| Ok(()));
        drop((bar, jobs));
        match result {
            Err(BenchError::Wrong(wrong)) => {
                let exit = verify::show_wrong(&wrong, folder.path())?;
                note("Nothing is ranked until the answers agree.");
                Ok(exit)
            }
            Err(BenchError::Interrupted) if run.workloads.is_empty() => {
                note("Interrupted before any workload had finished.");
                Ok(Exit::Interrupted)
            }
            Ok(()) | Err(BenchError::Interrupted) => self.finish(&run, &folder),
            Err(error) => Err(error.into()),
        }
    }

    /// The suite, or one made of the corpora, with the flags laid over it.
    fn suite(&self) -> anyhow::Result<Suite> {
        let workload = |corpus: &PathBuf| {
            console::hint_if_typing(corpus);
            WorkloadSpec { corpus: corpus.clone(), ..WorkloadSpec::default() }
        };
        let mut suite = if self.corpora.is_empty() {
            Suite::load(self.suite.as_deref().unwrap_or(Path::new("default")))?
        } else {
            Suite { workloads: self.corpora.iter().map(workload).collect(), ..Suite::default() }
        };
        for workload in &mut suite.workloads {
            workload.boards = workload.boards.into_iter().chain(self.boards).min();
            if !self.strategies.names.is_empty() {
                workload.strategies.clone_from(&self.strategies.names);
            }
        }
        if self.problem.is_set() {
            suite.change_problem(|problem| self.problem.over(problem))?;
        }
        if self.precision.is_some() {
            // The suite's rounds and seconds were not chosen with this precision in mind.
            (suite.precision, suite.rounds, suite.seconds) = (self.precision, None, None);
        }
        suite.contestants.extend(self.contestants.specs());
        suite.timeout =
            self.contestants.timeout.timeout.map(|time| time.as_secs_f64()).or(suite.timeout);
        suite.baseline = self.baseline.clone().or(suite.baseline);
        suite.rounds = self.rounds.or(suite.rounds);
        suite.seconds = self.seconds.map(|time| time.as_secs_f64()).or(suite.seconds);
        suite.seed = self.seed.or(suite.seed);
        Ok(suite)
    }

    fn finish(&self, run: &Run, folder: &RunFolder) -> anyhow::Result<Exit> {
        // The tables are shown even if the disk is full, and the run is saved even if the pipe
        // is closed.
        let saved = run.save_in(folder);
        let folder = folder.path();
        let hot = run.meta.settings.hot;
        let printed = run
            .standings()
            .iter()
            .try_for_each(|standing| print(console::table(&standing.table(hot), 2)))
            .and_then(|()| print(format!("{}\n", table::KEY)));
        saved?;
        run.warnings().iter().for_each(|warning| note(format!("warning: {warning}")));
        for (status, advice) in [
            (
                Status::GaveUp,
                "gave-up: a budget ran out. `tiltbench verify` on the same boards says which to raise.",
            ),
            (
                Status::Unsupported,
                "unsupported: the strategy needs a move limit, which --limit sets, or was written for another problem.",
            ),
        ] {
            if run
                .workloads
                .iter()
                .flat_map(|workload| &workload.series)
                .any(|series| series.count(status) > 0)
            {
                note(advice);
            }
        }
        let page = report::write(&Run::load(folder)?, folder).with_context(|| {
            format!("the run is saved in {}, but its report is not", folder.display())
        })?;
        printed?;
        note(format!("Saved the run. Its report is {}", page.display()));
        if self.open {
            console::open_page(&page);
        }
        Ok(if run.meta.partial { Exit::Interrupted } else { Exit::Fine })
    }
}

/// UTC, without the colons that some file systems refuse.
fn timestamp() -> String {
    humantime::format_rfc3339_seconds(std::time::SystemTime::now()).to_string().replace(':', "")
}
