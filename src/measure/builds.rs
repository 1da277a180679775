//! Races one strategy of two builds, each as a runner.

use std::sync::Arc;
use std::time::Duration;

use super::contest::Verified;
use super::job::Method;
use super::{BenchError, Contest, Job};
use crate::contestant::{Contestant, Counted, Spec};
use crate::corpus::Corpus;
use crate::files::shell_word;
use crate::monitor::{Monitor, Quiet};
use crate::puzzle::{Case, Problem};
use crate::run::{Plan, Settings, Workload};
use crate::search::Budget;
use crate::stats::{Interval, Timing, paired_ratio};
use crate::verify::{Agreement, Response, foul};

/// When the boards are left to the race: it tries this many, and then takes as many as expand
/// about this many states, within these bounds.
const TRIAL_BOARDS: usize = 32;
const STATES_IN_A_ROUND: u64 = 400_000;
const BOARDS: (u64, u64) = (20, 2000);

pub struct BuildRace<'a> {
    /// The old and the new. Each is a command that has `runner`.
    pub commands: [&'a str; 2],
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
    /// A workload whose two series are the old build and the new. With `may_sample`, a slow
    /// strategy gets only some of the boards.
    pub fn run(
        &self,
        strategy: &str,
        corpus: &Corpus,
        may_sample: bool,
        monitor: &dyn Monitor,
    ) -> Result<Workload, BenchError> {
        let start = |(name, command): (&str, &str)| {
            // A path is taken whole, spaces and all.
            let program = if std::path::Path::new(command).is_file() {
                shell_word(command)
            } else {
                command.to_owned()
            };
            let spec = Spec::command(name, &format!("{program} runner {}", shell_word(strategy)));
            spec.start(&[], self.timeout, monitor).map(Arc::from).map_err(BenchError::invalid)
        };
        let contestants: Vec<Arc<dyn Contestant>> =
            ["old", "new"].into_iter().zip(self.commands).map(start).collect::<Result<_, _>>()?;
        let contest =
            Contest { contestants, named: Vec::new(), problem: self.problem, budget: self.budget };
        let corpus = if may_sample { sampled(&contest, corpus, monitor)? } else { corpus.clone() };
        let name = format!("{}-{}", corpus.name(), self.problem);

        monitor.begin(&format!("counting {strategy} on {name}"), 2 * corpus.cases.len() as u64);
        let answers = answers(&contest, &corpus.cases, monitor)?;
        if !answers[0].iter().any(|counted| counted.response.is_finished()) {
            let cause = answers[0][0].response.describe(self.problem.question());
            return Err(BenchError::Invalid(format!(
                "`{} runner {strategy}` finished no board, so there is nothing to compare. It {cause}",
                self.commands[0]
            )));
        }
        let verified =
            Verified { answers, agreements: vec![Agreement::default(); corpus.cases.len()] };
        let plan = Plan::new(&name, corpus.name(), self.problem, self.budget);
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
}

/// The answers of both builds. They may differ, but a path that does not win is a failure.
fn answers(
    contest: &Contest,
    cases: &[Case],
    monitor: &dyn Monitor,
) -> Result<Vec<Vec<Counted>>, BenchError> {
    let mut all: Vec<Vec<Counted>> = Vec::new();
    for contestant in &contest.contestants {
        let mut answers = contestant.answer(contest.task(cases), monitor)?;
        for (counted, case) in answers.iter_mut().zip(cases) {
            if let Some(path) = counted.response.path()
                && let Some(foul) = foul(&case.board, contest.problem.question(), path)
            {
                counted.response =
                    Response::Failed(format!("its path {path} does not win: {foul}"));
            }
        }
        all.push(answers);
    }
    Ok(all)
}

/// The choice goes by work and not by time, so that it is the same on every machine.
fn sampled(
    contest: &Contest,
    corpus: &Corpus,
    monitor: &dyn Monitor,
) -> Result<Corpus, BenchError> {
    let trial = corpus.sample(TRIAL_BOARDS);
    let answers = answers(contest, &trial.cases, &Quiet(monitor))?;
    let expanded = answers
        .iter()
        .map(|answers| answers.iter().filter_map(|counted| counted.counters.expanded).sum::<u64>());
    let count = STATES_IN_A_ROUND * trial.cases.len() as u64 / expanded.max().unwrap_or(0).max(1);
    Ok(corpus.sample(count.clamp(BOARDS.0, BOARDS.1) as usize))
}
