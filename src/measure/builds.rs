//! Races one strategy of two builds, each as a runner, or two programs.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::contest::Verified;
use super::job::Method;
use super::{BenchError, Contest, Job, PROGRAM_BOARDS};
use crate::contestant::{Answers, Contestant, Launcher, Spec};
use crate::corpus::Corpus;
use crate::files::shell_word;
use crate::monitor::{Monitor, Quiet};
use crate::process::Limits;
use crate::puzzle::{AnyInstance, Case};
use crate::question::Problem;
use crate::run::{Plan, Settings, Workload};
use crate::runner::protocol::USUAL_PUZZLE;
use crate::search::{Budget, Domain, Outcome, Review};
use crate::stats::{Interval, Timing, paired_ratio};
use crate::verify::{Agreement, foul};

/// When the boards are left to the race: it tries this many, and then takes as many as expand
/// about this many states, within these bounds.
const TRIAL_BOARDS: usize = 32;
const STATES_IN_A_ROUND: u64 = 400_000;
const BOARDS: (u64, u64) = (20, 2000);

/// The old and the new.
pub enum Builds {
    /// Each is a command that has `runner`, or is a runner.
    Commands([String; 2]),
    Programs(Box<[Spec; 2]>),
}

pub struct BuildRace<'a> {
    pub builds: &'a Builds,
    pub domain: &'a Arc<Domain>,
    pub problem: Problem,
    pub budget: Budget,
    pub timeout: Duration,
    /// For timing both.
    pub seconds: f64,
    pub seed: u64,
    /// Whether an interval of new time over old is good enough to stop at.
    pub is_settled: &'a (dyn Fn(Interval) -> bool + Sync),
}

impl BuildRace<'_> {
    /// The strategies to race: those that are `chosen`, or else `usual`. `None` stands for the one
    /// search of a build that is itself a runner, as an adapter is. It takes no strategy's name.
    pub fn strategies<'s>(
        &self,
        chosen: &'s [String],
        usual: &[&'s str],
        monitor: &dyn Monitor,
    ) -> Result<Vec<Option<&'s str>>, BenchError> {
        let Builds::Commands(commands) = self.builds else { return Ok(vec![None]) };
        if self.domain.puzzle.is_external {
            return Err(BenchError::OnlyPrograms);
        }
        let is_runner =
            |command: &&String| self.launcher(monitor).is_runner(&self.command_for(command, None));
        let runners: Vec<&String> = commands.iter().filter(is_runner).collect();
        match (&runners[..], chosen) {
            ([], []) => Ok(usual.iter().copied().map(Some).collect()),
            ([], _) | (_, [_]) => Ok(chosen.iter().map(|name| Some(name.trim())).collect()),
            ([_, _], []) => Ok(vec![None]),
            ([runner], _) => Err(BenchError::Invalid(format!(
                "`{runner}` is a runner with one search, so name one strategy of the other build to race it against"
            ))),
            _ => Err(BenchError::invalid(
                "both builds are runners with one search each, so name no strategies",
            )),
        }
    }

    /// A workload whose two series are the old build and the new. With `may_sample`, a slow
    /// strategy gets only some of the boards.
    pub fn run(
        &self,
        strategy: Option<&str>,
        corpus: &Corpus<AnyInstance>,
        may_sample: bool,
        monitor: &dyn Monitor,
    ) -> Result<Workload, BenchError> {
        let specs = match self.builds {
            Builds::Commands(builds) => {
                builds.each_ref().map(|build| Spec::command("", &self.command_for(build, strategy)))
            }
            Builds::Programs(specs) => (**specs).clone(),
        };
        let start = |(name, spec): (&str, Spec)| {
            let started = self.launcher(monitor).start(&Spec { name: name.to_owned(), ..spec });
            started.map(Arc::from).map_err(|cause| BenchError::of_contestant(name, cause))
        };
        let contestants: Vec<Arc<dyn Contestant>> =
            ["old", "new"].into_iter().zip(specs).map(start).collect::<Result<_, _>>()?;
        let contest = Contest {
            domain: Arc::clone(self.domain),
            contestants,
            named: Vec::new(),
            problem: self.problem,
            budget: self.budget,
        };
        let corpus = if may_sample { sampled(&contest, corpus, monitor)? } else { corpus.clone() };
        let name = self.problem.appended_to(corpus.name());

        let strategy = strategy.unwrap_or("both builds");
        monitor.begin(&format!("counting {strategy} on {name}"), 2 * corpus.cases.len() as u64);
        let answers = answers(&contest, &corpus.cases, monitor)?;
        if !answers[0].attempts.iter().any(|attempt| attempt.outcome.is_finished()) {
            let cause = answers[0].attempts[0].outcome.describe(self.problem.question());
            return Err(BenchError::Invalid(format!(
                "`{}` finished no board, so there is nothing to compare. It {cause}",
                contest.contestants[0].identity().command
            )));
        }
        let verified =
            Verified { answers, agreements: vec![Agreement::default(); corpus.cases.len()] };
        let plan = Plan::new(&name, self.domain.name(), corpus.name(), self.problem, self.budget);
        let settings =
            Settings { rounds: u32::MAX, seconds: self.seconds / 2.0, ..Settings::default() };
        let target = |timings: &[Option<Timing>]| match timings {
            [Some(old), Some(new)] => paired_ratio(new, old)
                .and_then(|ratio| ratio.timing_interval())
                .is_none_or(self.is_settled),
            _ => true,
        };
        let method =
            Method { settings: &settings, seed: self.seed, control: None, target: Some(&target) };
        let job = Job { plan, corpus, contest };
        job.time(job.untimed(&verified, monitor)?, &verified, method, monitor)
    }

    fn launcher<'m>(&self, monitor: &'m dyn Monitor) -> Launcher<'m> {
        Launcher::new(
            &[],
            Limits { processor_time: self.timeout, memory: self.budget.max_memory },
            monitor,
        )
    }

    /// The command that serves this strategy of a build.
    fn command_for(&self, build: &str, strategy: Option<&str>) -> String {
        // A path is taken whole, spaces and all.
        let program = if Path::new(build).is_file() { shell_word(build) } else { build.to_owned() };
        match strategy {
            // A build from before there were other puzzles would refuse to be told this one.
            Some(name) if self.domain.name() == USUAL_PUZZLE => {
                format!("{program} runner {}", shell_word(name))
            }
            Some(name) => {
                format!("{program} runner {} --puzzle={}", shell_word(name), self.domain.name())
            }
            None => program,
        }
    }
}

/// The answers of both builds. They may differ, but a path that does not win is a failure.
fn answers(
    contest: &Contest,
    cases: &[Case<AnyInstance>],
    monitor: &dyn Monitor,
) -> Result<Vec<Answers>, BenchError> {
    let mut all: Vec<Answers> = Vec::new();
    for contestant in &contest.contestants {
        let mut answers = contestant.answer(contest.task(cases), monitor)?;
        for (attempt, case) in answers.attempts.iter_mut().zip(cases) {
            if let Some(path) = attempt.outcome.path()
                && let Some(foul) = foul(&case.board, contest.problem.question(), &attempt.outcome)
            {
                attempt.outcome = Outcome::failed(format!("its path {path} does not win: {foul}"));
            } else if let Review::Rejected(cause) = attempt.outcome.review() {
                attempt.outcome = Outcome::failed(cause.clone());
            }
        }
        all.push(answers);
    }
    Ok(all)
}

/// The choice goes by work and not by time, so that it is the same on every machine.
fn sampled(
    contest: &Contest,
    corpus: &Corpus<AnyInstance>,
    monitor: &dyn Monitor,
) -> Result<Corpus<AnyInstance>, BenchError> {
    if contest.is_of_programs() {
        return Ok(corpus.sample(PROGRAM_BOARDS));
    }
    let trial = corpus.sample(TRIAL_BOARDS);
    let answers = answers(contest, &trial.cases, &Quiet(monitor))?;
    let expanded = answers.iter().map(|answers| {
        answers.attempts.iter().filter_map(|attempt| attempt.work.expanded).sum::<u64>()
    });
    let count = STATES_IN_A_ROUND * trial.cases.len() as u64 / expanded.max().unwrap_or(0).max(1);
    Ok(corpus.sample(count.clamp(BOARDS.0, BOARDS.1) as usize))
}
