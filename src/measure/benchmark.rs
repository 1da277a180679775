//! A benchmark: what to race, on which boards and how, and running it.

use std::path::Path;
use std::time::Duration;

use super::contest::Verified;
use super::entrant::LONG_ROUND_NS;
use super::job::Method;
use super::planning::Planned;
use super::sweep::{Sweep, Value};
use super::{BenchError, BudgetSpec, Job, Suite, WorkloadSpec, machine};
use crate::contestant::Spec;
use crate::corpus::Corpus;
use crate::monitor::{Monitor, NoMonitor};
use crate::puzzle::Puzzle;
use crate::question::Problem;
use crate::run::shard::Shard;
use crate::run::{Meta, Run, Settings, Workload};
use crate::search::{Budget, Domains, Registry};
use crate::stats::{Timing, units};

/// What `tiltbench bench` does, from Rust. Each method that sets something is like the flag of
/// the same name.
///
/// ```
/// use tiltbench::corpus::Generator;
/// use tiltbench::measure::Benchmark;
/// use tiltbench::puzzle::Problem;
///
/// let boards = Generator::new(8, 8).seed(7).corpus(50)?;
/// let run = Benchmark::new(&tiltbench::strategies::registry())
///     .workload(boards, Problem::UNLIMITED)
///     .strategies(["bfs-hash", "astar"])
///     .rounds(10)
///     .run()?;
///
/// let standings = run.standings();
/// let astar = standings[0].summary("astar").expect("it ran");
/// let ratio = astar.ratio().expect("both finished boards");
/// println!("astar takes {:.2} of the time of bfs-hash: {}", ratio.value(), ratio.verdict());
/// assert_eq!(astar.finished(), 50);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Benchmark {
    pub(crate) domains: Domains,
    pub(crate) suite: Suite,
    /// Overrides the budgets of the suite and of its workloads.
    pub(crate) budget: BudgetSpec,
    /// Overrides their sweeps.
    pub(crate) sweep: Sweep,
    pub(crate) shard: Option<Shard>,
    pub(crate) hot: bool,
}

impl Benchmark {
    /// A benchmark of these strategies, with no workload yet.
    pub fn new<P: Puzzle>(registry: &Registry<P>) -> Self {
        Self::among(Domains::around(registry))
    }

    pub(crate) fn among(domains: Domains) -> Self {
        let (suite, budget) = (Suite::default(), BudgetSpec::default());
        Self { domains, suite, budget, sweep: Sweep::default(), shard: None, hot: false }
    }

    /// Adds a workload. It is named after the corpus and the problem, which for a puzzle other
    /// than marbles is [`Problem::SHORTEST`], perhaps with a limit.
    pub fn workload<P: Puzzle>(mut self, corpus: Corpus<P>, problem: Problem) -> Self {
        self.suite.workloads.push(WorkloadSpec {
            corpus: corpus.name().into(),
            loaded: Some(corpus.erased()),
            problem_override: Some(problem),
            ..WorkloadSpec::default()
        });
        self
    }

    /// Adds a workload of so many generated boards: one for each combination of the swept `size`,
    /// `walls` and `moves`, if any are swept.
    pub fn generated(mut self, boards: u64, problem: Problem) -> Self {
        let (generate, problem_override) = (Some(boards), Some(problem));
        self.suite.workloads.push(WorkloadSpec {
            generate,
            problem_override,
            ..WorkloadSpec::default()
        });
        self
    }

    /// Tries each of these values for a parameter of the strategies, or for the `size`, `walls` or
    /// `moves` of generated boards.
    pub fn sweep(mut self, name: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        let values = values.into_iter().map(|value| Value::Text(value.to_string()));
        self.sweep.0.insert(name.to_owned(), values.collect());
        self
    }

    /// Races only these of the registered strategies, rather than all.
    pub fn strategies(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.suite.strategies = names.into_iter().map(Into::into).collect();
        self.suite.workloads.iter_mut().for_each(|workload| workload.strategies.clear());
        self
    }

    /// Adds a program that speaks the [runner protocol](crate::runner). `command` is split into
    /// words, and no shell runs.
    pub fn contestant(mut self, name: &str, command: &str) -> Self {
        self.suite.contestants.push(Spec::command(name, command));
        self
    }

    /// Adds an unchanged judge-style Python program.
    pub fn script(mut self, name: &str, file: impl AsRef<Path>) -> Self {
        self.suite.contestants.push(Spec::script(name, file.as_ref()));
        self
    }

    /// The contestant that ratios are taken against.
    pub fn baseline(mut self, name: &str) -> Self {
        self.suite.baseline = Some(name.to_owned());
        self
    }

    /// The most rounds for one contestant on one workload. It must be at least 3.
    pub fn rounds(mut self, rounds: u32) -> Self {
        self.suite.rounds = Some(rounds);
        self
    }

    /// The time that one contestant's rounds may take on one workload.
    pub fn seconds(mut self, seconds: f64) -> Self {
        self.suite.seconds = Some(seconds);
        self
    }

    /// Measures until each ratio is timed to within this many percent, or the time is up.
    pub fn precision(mut self, percent: f64) -> Self {
        self.suite.precision = Some(percent);
        self
    }

    /// Seeds the order of boards and contestants.
    pub fn seed(mut self, seed: u64) -> Self {
        self.suite.seed = Some(seed);
        self
    }

    /// The budget for one solve, in every workload.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.budget = budget.into();
        self
    }

    /// The time that an outside contestant may take on one board.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.suite.timeout = Some(timeout.as_secs_f64());
        self
    }

    /// Verifies every workload, and then times them. Nothing is printed or saved.
    ///
    /// # Errors
    /// When a setting is invalid, or a contestant gives a wrong answer. One that fails or gives
    /// up is no error: its records say so.
    pub fn run(&self) -> Result<Run, BenchError> {
        let (mut run, jobs) =
            self.prepare(&machine::command_line(std::env::args_os()), &NoMonitor)?;
        measure(&mut run, &jobs, &NoMonitor, &mut |_| Ok::<(), BenchError>(()))?;
        Ok(run)
    }

    /// A run that has no workload yet, and the jobs that will fill it. `command` would repeat it.
    pub(crate) fn prepare(
        &self,
        command: &str,
        monitor: &dyn Monitor,
    ) -> Result<(Run, Vec<Job>), BenchError> {
        let settings = self.suite.settings(self.hot)?;
        let Planned { jobs, piece, origins, class } = self.jobs(&settings, monitor)?;
        let mut outside = self.suite.contestants.clone();
        outside.retain(|spec| {
            class.iter().flat_map(|class| &class.disqualified).all(|out| out.name != spec.name)
        });
        let meta = machine::describe(command, self.seed_or_default(), settings, &jobs, &outside);
        let meta = Meta { piece, origins, class, partial: !jobs.is_empty(), ..meta };
        Ok((Run { pending: jobs.iter().map(Job::pending).collect(), ..Run::new(meta) }, jobs))
    }
}

/// Verifies the jobs and times them. They are the pending workloads of `run`. Each one that is
/// finished is added to the run, which is then shown to `on_workload`.
///
/// All are verified before any is timed, so that a wrong answer shows at once. But one of programs
/// waits for its turn: its verifying may take hours, and an interrupt would lose them.
pub fn measure<E: From<BenchError>>(
    run: &mut Run,
    jobs: &[Job],
    monitor: &dyn Monitor,
    on_workload: &mut dyn FnMut(&Run) -> Result<(), E>,
) -> Result<(), E> {
    let verify_all = |jobs: &[&Job], name: &str| -> Result<Vec<Verified>, BenchError> {
        let steps = jobs.iter().map(|job| job.contest.steps(job.corpus.cases.len() as u64)).sum();
        if !jobs.is_empty() {
            monitor.begin(&format!("verifying {name}"), steps);
        }
        let verify = |job: &&Job| {
            job.contest
                .verify(&job.corpus.cases, monitor)
                .map_err(|error| error.within(&job.plan.name))
        };
        jobs.iter().map(verify).collect()
    };
    let quick: Vec<&Job> = jobs.iter().filter(|job| !job.contest.is_of_programs()).collect();
    let mut verified = verify_all(&quick, &units::plural(quick.len(), "workload"))?;
    for job in jobs {
        let verified = if job.contest.is_of_programs() {
            verify_all(&[job], &job.plan.name)?.remove(0)
        } else {
            verified.remove(0)
        };
        let workload = time(job, &verified, &run.meta.settings, run.meta.seed, monitor)?;
        let machine = run.meta.piece.as_ref().map(|piece| machine::this_machine(piece.shard));
        run.workloads.push(Workload { machine, ..workload });
        run.pending.remove(0);
        run.meta.partial = !run.pending.is_empty();
        on_workload(run)?;
    }
    Ok(())
}

fn time(
    job: &Job,
    verified: &Verified,
    settings: &Settings,
    seed: u64,
    monitor: &dyn Monitor,
) -> Result<Workload, BenchError> {
    let workload = job.untimed(verified, monitor)?;
    let baseline = workload.baseline(settings.baseline.as_deref());
    let is_precise = |timings: &[Option<Timing>]| {
        let reach = |timing: &Timing| {
            let against = timings[baseline?].as_ref()?;
            Some(timing.ratio_uncertainty(against)?.reach().exp_m1())
        };
        timings
            .iter()
            .flatten()
            .filter_map(reach)
            .all(|reach| Some(100.0 * reach) <= settings.precision)
    };
    let target = settings.precision.map(|_| &is_precise as _);
    // A second entry would double the longest part of a slow race.
    let is_quick = |&index: &usize| {
        let finished =
            verified.answers[index].attempts.iter().filter(|attempt| attempt.outcome.is_finished());
        finished.map(|attempt| attempt.elapsed.as_nanos() as f64).sum::<f64>()
            < LONG_ROUND_NS.max(settings.seconds * 1e9)
    };
    let control = baseline.filter(is_quick);
    job.time(workload, verified, Method { settings, seed, control, target }, monitor)
}
