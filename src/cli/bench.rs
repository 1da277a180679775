//! `tiltbench bench`

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;

use super::console::{self, Bar, note, print};
use super::options::{
    self, BudgetFlags, ContestantFlags, GoalFlag, ProblemFlags, PuzzleFlag, StrategiesFlag,
};
use super::programs::ProgramFlags;
use super::{Exit, changes, class, goals, interrupts, shareable, summary, verify};
use crate::files::shell_word;
use crate::measure::resume::{self, Start};
use crate::measure::sweep::{Sweep, Value};
use crate::measure::{BenchError, Benchmark, Job, Suite, WorkloadSpec, command_line, measure};
use crate::monitor::Monitor;
use crate::report;
use crate::run::shard::Shard;
use crate::run::{Run, RunFolder};
use crate::save::Saver;
use crate::search::Domains;
use crate::sort::ordered;
use crate::stats::units;

/// Verify the strategies, measure them, write the CSV files and draw the report
#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags")]
#[command(after_help = "Examples:\n  tiltbench bench\n  \
    tiltbench bench random deep --problem 15653 --strategies bfs-hash,bfs-bitset,tuned\n  \
    tiltbench bench --suite quick --contestant mine=./runner --script learner=learner.py\n  \
    tiltbench bench --puzzle external tasks --program 'a=./solver {}' --program 'b=python3 other.py'\n  \
    tiltbench bench --puzzle tiles --source submissions\n  \
    tiltbench bench --generate 300 --sweep size=10,16,24 --sweep weight=1,2,4 --problem 15653")]
pub struct Args {
    /// Files, folders, built-in names, or - for stdin. Each becomes one workload, and so does each
    /// scenario in a folder, and each subfolder of external instances
    #[arg(value_name = "CORPUS", conflicts_with = "suite")]
    corpora: Vec<PathBuf>,
    /// The workloads to run when no corpus is given. `tiltbench list` has the built-in suites [default: default, or that of the --puzzle]
    #[arg(long, value_name = "NAME|FILE")]
    suite: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleFlag,
    #[command(flatten)]
    goal: GoalFlag,
    #[command(flatten)]
    strategies: StrategiesFlag,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Generate this many boards for each workload [default with a swept size, walls or moves: 300]
    #[arg(long, value_name = "N", conflicts_with = "corpora", value_parser = options::positive())]
    generate: Option<u64>,
    /// Try these values of a strategy's parameter, or of size, walls, moves or terrain. Repeatable
    #[arg(long = "sweep", value_name = "NAME=V1,V2", value_parser = options::swept)]
    sweeps: Vec<(String, Vec<Value>)>,
    /// Run only piece I of N of the workloads. `merge` joins the pieces
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// The strategy that ratios are taken against [default: bfs-hash, for tiles idastar, for grids astar, or
    /// without it the one that finishes most]
    #[arg(long, value_name = "S")]
    baseline: Option<String>,
    /// Take at most this many boards of each corpus, evenly spaced [default: all, but of a large
    /// scenario as many as every strategy can do in a minute, unless --strategies is given]
    #[arg(long, value_name = "N")]
    boards: Option<usize>,
    /// Do not hold the contestants to the answers in the files
    #[arg(long)]
    ignore_answers: bool,
    /// How often each strategy is timed on each board; a slow one gets fewer, down to 2 [default: 60]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// The time that one strategy's rounds may take on one workload [default: 2]
    #[arg(long, value_name = "N", value_parser = options::seconds)]
    seconds: Option<Duration>,
    /// Measure until every ratio is timed to within this, or for --seconds [default then: 10]
    #[arg(long, value_name = "PERCENT", value_parser = changes::percent)]
    precision: Option<f64>,
    /// Seeds the generated boards, and the order of boards and strategies [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Repeat each board in a loop, to show how that biases the times
    #[arg(long)]
    hot: bool,
    /// A new or empty folder for the run [default: reports/DATE-TIME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Go on with the run in this folder, which was stopped. It keeps its own settings
    #[arg(long, value_name = "DIR", conflicts_with_all = [
        "corpora", "suite", "puzzle", "goal", "names", "problem", "limit", "baseline", "boards", "ignore_answers", "rounds", "seconds", "precision",
        "generate", "sweeps", "shard", "seed", "hot", "out", "commands", "scripts", "timeout", "source", "programs", "read", "exit_codes", "shared", "max_expanded", "max_memory", "max_depth",
    ])]
    resume: Option<PathBuf>,
    /// Exit 1 also if a contestant that you named gave up on a board, a program timed out, or a submission is disqualified
    #[arg(long)]
    strict: bool,
    /// Print each workload's table too, and how to read them
    #[arg(long)]
    verbose: bool,
    /// Save the run without drawing its report. `tiltbench report` can draw it later
    #[arg(long)]
    no_report: bool,
    /// Open the report in a browser
    #[arg(long, conflicts_with = "no_report")]
    open: bool,
    #[command(flatten)]
    contestants: ContestantFlags,
    #[command(flatten)]
    programs: ProgramFlags,
    /// Build each C, C++, Java, Python, JavaScript or Rust submission as `judge` does, disqualify the
    /// wrong ones, and rank the rest
    #[arg(long, value_name = "FILE|DIR", conflicts_with_all = ["suite", "names", "commands", "scripts", "shard", "checker", "hot"])]
    source: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    /// `words` are the program and its arguments.
    pub fn run(self, domains: &Domains, words: &[OsString]) -> anyhow::Result<Exit> {
        let bar = Bar::new();
        let (folder, mut run, jobs) = match &self.resume {
            Some(path) => {
                let (folder, run) = resume::reopen(path)?;
                interrupts::catch();
                let jobs = resume::pending_jobs(&run, domains, &bar)?;
                (folder, run, jobs)
            }
            None => self.start(domains, words, &bar)?,
        };
        let mut saver = Saver::new(&run, &folder);
        let result = measure(&mut run, &jobs, &bar, &mut |run| anyhow::Ok(saver.save_if_due(run)?));
        let result = saver.save(&run).map_err(anyhow::Error::from).and(result);
        drop((bar, jobs));
        let to_resume = format!(
            "`bench --resume {}` goes on from here.",
            shell_word(&folder.path().to_string_lossy())
        );
        let Err(error) = result else { return self.finish(&run, &folder) };
        match error.downcast_ref() {
            Some(BenchError::Wrong(wrong)) => {
                folder.discard_unstarted_run();
                // Saving the shrunk board takes the folder's lock for itself.
                let path = folder.path().to_owned();
                drop(folder);
                let exit = verify::show_wrong(wrong, &path)?;
                note("Nothing is ranked until the answers agree.");
                Ok(exit)
            }
            Some(BenchError::Interrupted) => {
                if !run.workloads.is_empty() {
                    self.finish(&run, &folder)?;
                }
                note(format!(
                    "Interrupted after {}. {to_resume}",
                    units::plural(run.workloads.len(), "workload")
                ));
                Ok(Exit::Interrupted)
            }
            _ => {
                // What was measured is shown even if the disk is full.
                summary::print_tables(&run)?;
                Err(anyhow::anyhow!("{error:#}. Then {to_resume}"))
            }
        }
    }

    /// A folder with the plan saved in it, the run so far, and the jobs that are left.
    fn start(
        &self,
        domains: &Domains,
        words: &[OsString],
        bar: &Bar,
    ) -> anyhow::Result<(RunFolder, Run, Vec<Job>)> {
        let benchmark = Benchmark {
            suite: self.suite(domains)?,
            budget: self.budget.spec(),
            sweep: self.sweep()?,
            shard: self.shard,
            hot: self.hot,
            ..Benchmark::among(domains.clone())
        };
        // Until there is a child to stop, Ctrl-C may as well end the program.
        if !benchmark.suite.contestants.is_empty() {
            interrupts::catch();
        }
        let (mut run, jobs) = benchmark.prepare(&command_line(words.to_vec()), bar)?;
        run.meta.shareable_command = Some(shareable::command(words, &self.own_corpora(domains)));
        let mut notes: Vec<String> = jobs
            .iter()
            .filter_map(|job| goals::note(job.corpus.name(), job.corpus.boards()))
            .collect();
        notes.dedup();
        if self.boards.is_none() && !self.corpora.is_empty() {
            notes.extend(sampling_note(&jobs));
        }
        for text in &notes {
            bar.announce(text);
        }
        interrupts::catch();
        let folder = match &self.out {
            Some(path) => RunFolder::lock(path)?,
            None => RunFolder::claim_under(Path::new("reports"), &timestamp())?,
        };
        let lacks_report = !self.no_report && !folder.path().join("index.html").exists();
        let Start { run, jobs, is_resumed } = resume::start_in(&folder, run, jobs, lacks_report)?;
        if is_resumed {
            note(format!("Going on with the unfinished run in {}", folder.path().display()));
        }
        Ok((folder, run, jobs))
    }

    /// The arguments that name files or folders of boards.
    fn own_corpora(&self, domains: &Domains) -> Vec<PathBuf> {
        self.corpora.iter().filter(|path| domains.owner_of(path).is_none()).cloned().collect()
    }

    fn sweep(&self) -> anyhow::Result<Sweep> {
        let sweep = Sweep(ordered(self.sweeps.iter().cloned()));
        anyhow::ensure!(
            sweep.0.len() == self.sweeps.len(),
            "a name is swept twice; give all its values in one --sweep"
        );
        Ok(sweep)
    }

    /// The suite, or one made of the corpora, with the flags laid over it.
    fn suite(&self, domains: &Domains) -> anyhow::Result<Suite> {
        let workload = |corpus: &PathBuf| {
            console::hint_if_typing(corpus);
            WorkloadSpec { corpus: corpus.clone(), ..WorkloadSpec::default() }
        };
        let generates = self.generate.is_some() || self.sweep()?.has_board_settings();
        let mut suite = if self.corpora.is_empty() && self.suite.is_none() && generates {
            Suite { workloads: vec![WorkloadSpec::default()], ..Suite::default() }
        } else if self.corpora.is_empty()
            && self.suite.is_none()
            && (self.programs.is_given() || self.source.is_some())
        {
            Suite::for_programs(
                self.puzzle.of(domains, &[])?,
                self.goal.goal.is_some(),
                self.boards,
            )?
        } else if self.corpora.is_empty() {
            let domain = self.puzzle.of(domains, &[])?;
            if let Some(source) = self.suite.as_deref().or(domain.defaults.suite.map(Path::new)) {
                Suite::load(source, domains)?
            } else {
                let generate = Some(domain.stand_in_count().map_err(anyhow::Error::msg)?);
                Suite {
                    workloads: vec![WorkloadSpec { generate, ..WorkloadSpec::default() }],
                    ..Suite::default()
                }
            }
        } else {
            Suite { workloads: self.corpora.iter().map(workload).collect(), ..Suite::default() }
        };
        for workload in &mut suite.workloads {
            workload.puzzle = workload.puzzle.take().or_else(|| self.puzzle.puzzle.clone());
            workload.goal = self.goal.goal.clone().or(workload.goal.take());
            workload.shared.extend(self.programs.shared.iter().cloned());
            workload.ignore_answers |= self.ignore_answers;
            workload.generate = self.generate.or(workload.generate);
            workload.boards = workload.boards.into_iter().chain(self.boards).min();
            if !self.strategies.names.is_empty() {
                workload.strategies.clone_from(&self.strategies.names);
            }
        }
        if self.problem.is_set() {
            suite.change_problem(domains, self.problem.problem, self.problem.limit)?;
        }
        if self.precision.is_some() {
            // The suite's rounds and seconds were not chosen with this precision in mind.
            (suite.precision, suite.rounds, suite.seconds) = (self.precision, None, None);
        }
        suite.contestants.extend(self.contestants.specs());
        suite.contestants.extend(self.programs.specs(self.source.as_deref())?);
        suite.timeout =
            self.contestants.timeout.timeout.map(|time| time.as_secs_f64()).or(suite.timeout);
        suite.baseline = self.baseline.clone().or(suite.baseline);
        suite.rounds = self.rounds.or(suite.rounds);
        suite.seconds = self.seconds.map(|time| time.as_secs_f64()).or(suite.seconds);
        suite.seed = self.seed.or(suite.seed);
        Ok(suite)
    }

    /// Shows a run that has been saved, and writes its report.
    fn finish(&self, run: &Run, folder: &RunFolder) -> anyhow::Result<Exit> {
        let folder = folder.path();
        let mut failures = run.failures();
        if self.strict {
            failures.extend(run.named_that_gave_up());
        }
        let is_class_failed = run.meta.class.as_ref().is_some_and(|class| {
            run.workloads.is_empty() || self.strict && !class.disqualified.is_empty()
        });
        let failures: Vec<String> =
            failures.iter().map(|failure| format!("FAILED: {}", failure.with_cause())).collect();
        let page = folder.join("index.html");
        let saved = if self.no_report {
            let folder = folder.to_string_lossy();
            format!("Saved the run. `tiltbench report {}` draws its report.", shell_word(&folder))
        } else {
            format!("Saved the run. Its report is {}", page.display())
        };
        let notices = summary::notices(&summary::warnings(run), &saved, &failures, self.verbose);

        let shown = if self.verbose { "" } else { &notices };
        let is_logged = !std::io::stderr().is_terminal();
        let mut printed =
            print(class::summary(run).unwrap_or_else(|| summary::summary(run, shown, is_logged)));
        if self.verbose {
            printed = printed.and(summary::print_tables(run));
        }
        if !self.no_report {
            report::write(&Run::load(folder)?, folder).with_context(|| {
                format!("the run is saved in {}, but its report is not", folder.display())
            })?;
            console::warn_of_fonts(run, None);
        }
        printed?;
        note(notices);
        if self.open {
            console::open_page(&page);
        }
        Ok(Exit::finding_if(!failures.is_empty() || is_class_failed))
    }
}

/// Says which workloads were cut down to what every strategy can afford.
fn sampling_note(jobs: &[Job]) -> Option<String> {
    let is_cut = |job: &&Job| job.plan.sampled_from.is_some();
    let first = jobs.iter().find(is_cut)?;
    let others = match jobs.iter().filter(is_cut).count() - 1 {
        0 => String::new(),
        count => format!(", and samples in {}", units::plural(count, "other workload")),
    };
    Some(format!(
        "Taking {} of the {} of {}, evenly spaced{others}. Give --boards or --strategies for more.",
        units::count(first.corpus.cases.len()),
        units::plural(first.plan.sampled_from?, "board"),
        first.plan.name
    ))
}

/// UTC, without the colons that some file systems refuse.
fn timestamp() -> String {
    humantime::format_rfc3339_seconds(std::time::SystemTime::now()).to_string().replace(':', "")
}
