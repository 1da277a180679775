//! One workload, from its boards and contestants to its records.

use std::time::Instant;

use super::contest::Verified;
use super::racer::CheckedRacer;
use super::schedule::{Racer, RacerTimes, Schedule, Target};
use super::{BenchError, Contest};
use crate::contestant::{Contestant, Counted};
use crate::corpus::Corpus;
use crate::monitor::Monitor;
use crate::run::{BoardFacts, Control, Plan, Record, Series, Settings, Status, Workload};
use crate::stats::Timing;
use crate::verify::Response;

/// A workload that is ready to run.
pub struct Job {
    pub plan: Plan,
    pub corpus: Corpus,
    pub contest: Contest,
}

/// How a job is timed.
#[derive(Clone, Copy)]
pub struct Method<'a> {
    pub settings: &'a Settings,
    pub seed: u64,
    /// The contestant that is entered twice, to race itself.
    pub control: Option<usize>,
    /// Is given a timing for each contestant, then one for the control.
    pub target: Option<Target<'a>>,
}

impl Job {
    /// The workload as a run lists it before it has any result.
    pub fn pending(&self) -> Workload {
        let names = self.contest.contestants.iter().map(|contestant| contestant.name());
        Workload::pending(self.plan.clone(), self.corpus.clone(), names)
    }

    /// The untimed pass: checks the answers, and counts work and memory.
    pub fn verify(&self, monitor: &dyn Monitor) -> Result<Verified, BenchError> {
        let steps = self.contest.steps(self.corpus.cases.len() as u64);
        monitor.begin(&format!("verifying {}", self.plan.name), steps);
        self.contest.verify(&self.corpus.cases, monitor)
    }

    /// The index of the contestant with this name or, if that one finished no board, of the first
    /// that finished most.
    pub fn baseline(&self, name: &str, verified: &Verified) -> Option<usize> {
        let finished = |index: usize| {
            verified.answers[index].iter().filter(|counted| counted.response.is_finished()).count()
        };
        let candidates = (0..verified.answers.len()).rev().filter(|&index| finished(index) > 0);
        candidates
            .max_by_key(|&index| (self.contest.contestants[index].name() == name, finished(index)))
    }

    /// Times each contestant on the boards that it finished.
    pub fn time(
        &self,
        verified: &Verified,
        method: Method,
        monitor: &dyn Monitor,
    ) -> Result<Workload, BenchError> {
        let count = self.contest.contestants.len();
        let race = || {
            let racer = |index: usize| {
                CheckedRacer::new(
                    self,
                    &*self.contest.contestants[index],
                    &verified.answers[index],
                    monitor,
                )
            };
            let mut racers: Vec<CheckedRacer> =
                (0..count).chain(method.control).map(racer).collect();
            let schedule = Schedule {
                rounds: method.settings.rounds as usize,
                seconds: method.settings.seconds,
                hot: method.settings.hot,
                seed: method.seed,
                target: method.target,
                clock: &Instant::now(),
                monitor,
                stage: &format!("timing {}", self.plan.name),
            };
            let times =
                schedule.run(racers.iter_mut().map(|racer| racer as &mut dyn Racer).collect())?;
            Ok::<_, BenchError>((
                times,
                racers.into_iter().map(|racer| racer.failure).collect::<Vec<_>>(),
            ))
        };
        let (mut times, mut failures) =
            self.plan.budget.with_stack(self.plan.problem.question(), race)?;

        let mut second_entry: Option<(usize, Timing)> = None;
        if let Some(index) = method.control {
            // A failure of either entry is a failure of the contestant.
            failures[index] = failures.pop().flatten().or(failures[index].take());
            second_entry = times
                .racers
                .pop()
                .flatten()
                .filter(|_| failures[index].is_none())
                .map(|times| (index, times.timing));
        }
        let results = times.racers.into_iter().zip(failures);
        let series: Vec<Series> =
            (self.contest.contestants.iter().zip(&verified.answers).zip(results))
                .map(|((contestant, answers), (times, failure))| {
                    self.series(&**contestant, answers, times, failure.as_ref())
                })
                .collect();
        let control = second_entry.and_then(|(index, second)| {
            let own = &series[index];
            Some(Control { strategy: own.strategy.clone(), timings: [own.timing.clone()?, second] })
        });
        let boards = (self.corpus.cases.iter().zip(&verified.agreements))
            .map(|(case, agreement)| BoardFacts {
                shortest: agreement.shortest,
                checked: agreement.checked,
                ..BoardFacts::of(case)
            })
            .collect();
        Ok(Workload {
            plan: self.plan.clone(),
            corpus: self.corpus.clone(),
            boards,
            series,
            control,
            blocks: times.blocks,
            machine: None,
        })
    }

    /// `failure` is why the contestant dropped out of the race, if it did.
    fn series(
        &self,
        contestant: &dyn Contestant,
        answers: &[Counted],
        times: Option<RacerTimes>,
        failure: Option<&Response>,
    ) -> Series {
        let record = |counted: &Counted| {
            // One that failed under the clock finished these boards once, but cannot be relied on to.
            let response =
                failure.filter(|_| counted.response.is_finished()).unwrap_or(&counted.response);
            Record {
                status: Status::of(response),
                moves: response.moves(),
                counters: counted.counters,
                time_ns: None,
            }
        };
        let mut records: Vec<Record> = answers.iter().map(record).collect();
        let times = times.filter(|_| failure.is_none());
        for &(board, time) in times.iter().flat_map(|times| &times.boards) {
            records[board].time_ns = Some(time);
        }
        let when_timed = failure
            .and_then(Response::failure)
            .map(|message| format!("While it was timed, {message}"));
        let when_counted = self.corpus.cases.iter().zip(answers).find_map(|(case, counted)| {
            Some(format!("On board {}, {}", case.name, counted.response.failure()?))
        });
        let untried = answers
            .iter()
            .filter(|counted| counted.response.failure() == Some(Response::NOT_TRIED))
            .count();
        let with_untried = |message: String| match untried {
            0 => message,
            _ => format!("{message}\nIt kept failing, so {untried} of the boards were not tried."),
        };
        Series {
            strategy: contestant.name().to_owned(),
            records,
            timing: times.map(|times| times.timing),
            failure: when_timed.or(when_counted).map(with_untried),
            promise: contestant.promise(),
            parameters: contestant.identity().parameters.clone(),
            is_outside: contestant.identity().is_outside,
            omits_paths: answers
                .iter()
                .any(|counted| counted.response.is_win() && counted.response.path().is_none()),
            reads_input_in_clock: contestant.identity().reads_input_in_clock,
        }
    }
}
