//! `tiltbench bench`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;

use super::console::{self, Bar, note, print};
use super::options::{self, BudgetFlags, ProblemFlags, StrategiesFlag};
use super::{Exit, verify};
use crate::measure::{Bench, Refusal, Suite, WorkloadSpec};
use crate::report;
use crate::run::{Run, RunFolder, Status};
use crate::search::Registry;

/// Verify the strategies, measure them, write the CSV files and draw the report
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench bench\n  \
    tiltbench bench random deep --problem 15653 --strategies bfs-hash,bfs-bitset,tuned")]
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
    /// Timed passes for each strategy; a slow one gets fewer, down to 3 [default: 60]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// The time that one strategy's rounds may take on one workload [default: 2]
    #[arg(long, value_name = "N", value_parser = options::seconds)]
    seconds: Option<Duration>,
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
    budget: BudgetFlags,
}

impl Args {
    pub fn run(self, registry: &Registry) -> anyhow::Result<Exit> {
        let suite = self.suite()?;
        let settings = suite.settings(self.hot)?;
        let jobs = suite.jobs(registry, self.budget.spec())?;
        let folder = match &self.out {
            Some(path) => RunFolder::claim(path)?,
            None => RunFolder::claim_under(Path::new("reports"), &timestamp())?,
        };
        let (bar, interrupt) = (Bar::new(), console::catch_interrupts());
        let bench = Bench {
            seed: suite.seed.unwrap_or(1),
            settings,
            command: command_line(),
            progress: &bar,
            interrupt,
        };
        let result = bench.run(&jobs);
        drop(bar);
        match result {
            Ok(run) => return self.finish(&run, folder.path()),
            Err(Refusal::Disagreement(job, found)) => {
                verify::show(&jobs[job].panel(), &found, folder.path())?;
            }
            Err(Refusal::Inconsistent(message)) => print(message)?,
            Err(Refusal::Interrupted) => {
                note("Interrupted before any workload had finished.");
                return Ok(Exit::Interrupted);
            }
        }
        note("Nothing is ranked until the answers agree.");
        Ok(Exit::Finding)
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
            suite.pose(|problem| self.problem.over(problem))?;
        }
        suite.baseline = self.baseline.clone().or(suite.baseline);
        suite.rounds = self.rounds.or(suite.rounds);
        suite.seconds = self.seconds.map(|time| time.as_secs_f64()).or(suite.seconds);
        suite.seed = self.seed.or(suite.seed);
        Ok(suite)
    }

    fn finish(&self, run: &Run, folder: &Path) -> anyhow::Result<Exit> {
        // The tables are shown even if the disk is full, and the run is saved even if the pipe
        // is closed.
        let saved = run.save(folder);
        let hot = run.meta.settings.hot;
        let printed = run
            .standings()
            .iter()
            .try_for_each(|standing| print(console::summary(&standing.table(hot))));
        saved?;
        run.warnings().iter().for_each(|warning| note(format!("warning: {warning}")));
        for (status, advice) in [
            (
                Status::GaveUp,
                "gave-up: a budget ran out. `tiltbench verify` on the same boards says which to raise.",
            ),
            (
                Status::Unsupported,
                "unsupported: the strategy needs a move limit. --limit sets one.",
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
        let page = report::write(&Run::load(folder)?, None, folder).with_context(|| {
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

/// The command, quoted for a shell and without `--out`, since a repeat needs a new folder.
fn command_line() -> String {
    let mut words = vec!["tiltbench".to_owned()];
    let mut arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = arguments.next() {
        match word.as_str() {
            "--out" => drop(arguments.next()),
            _ if word.starts_with("--out=") => {}
            _ => words.push(crate::files::shell_word(&word)),
        }
    }
    words.join(" ")
}
