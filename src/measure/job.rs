//! One workload, from its boards and contestants to its records.

use std::time::Instant;

use super::checked::CheckedRacer;
use super::contest::Verified;
use super::racer::{Racer, RacerTimes};
use super::recording::{instances, record_of};
use super::schedule::{Schedule, Target};
use super::screening::screen;
use super::{BenchError, Contest};
use crate::contestant::{Answers, Contestant, StartUp, Stop};
use crate::corpus::Corpus;
use crate::monitor::{Interrupted, Monitor};
use crate::puzzle::AnyInstance;
use crate::run::{Control, Plan, Record, Series, Settings, Workload};
use crate::search::{Attempt, Outcome, Status};
use crate::stats;

/// A workload that is ready to run.
pub struct Job {
    pub plan: Plan,
    pub corpus: Corpus<AnyInstance>,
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
        Workload::pending(
            self.plan.clone(),
            record_of(&self.contest.domain).into(),
            instances(&self.corpus),
            names,
        )
    }

    /// The workload with all but its times. Each contestant that is to be timed is screened.
    pub fn untimed(
        &self,
        verified: &Verified,
        monitor: &dyn Monitor,
    ) -> Result<Workload, BenchError> {
        let contestants = self.contest.contestants.iter().zip(&verified.answers);
        let series = contestants.map(|(contestant, answers)| self.series(&**contestant, answers));
        let mut workload = Workload { series: series.collect(), ..self.pending() };
        for (board, agreement) in workload.boards.iter_mut().zip(&verified.agreements) {
            (board.least_cost, board.checked) = (agreement.least_cost, agreement.checked);
        }
        workload.mark_missed_wins();
        for (index, series) in workload.series.iter_mut().enumerate() {
            let own = (&self.corpus.cases[..], &verified.answers[index].attempts[..]);
            if series.is_timed() {
                match screen(&*self.contest.contestants[index], &self.contest, own, monitor) {
                    Ok(found) => series.false_times = found,
                    Err(Stop::Failure(failure)) => add_failure(series, &failure),
                    Err(Stop::Interrupted) => return Err(Interrupted.into()),
                }
            }
        }
        Ok(workload)
    }

    /// Adds to an [untimed](Self::untimed) workload each contestant's times on the boards that it
    /// finished.
    pub fn time(
        &self,
        mut workload: Workload,
        verified: &Verified,
        method: Method,
        monitor: &dyn Monitor,
    ) -> Result<Workload, BenchError> {
        let race = || {
            let racer = |index: usize| {
                let series = &workload.series[index];
                let boards = if series.is_timed() { series.finished_boards() } else { Vec::new() };
                let contestant = &*self.contest.contestants[index];
                CheckedRacer::new(
                    self,
                    contestant,
                    &verified.answers[index].attempts,
                    boards,
                    monitor,
                )
            };
            let mut racers: Vec<CheckedRacer> =
                (0..workload.series.len()).chain(method.control).map(racer).collect();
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
            let start_ups: Vec<Option<StartUp>> =
                racers.iter().map(CheckedRacer::start_up).collect();
            let failures: Vec<Option<Outcome>> =
                racers.into_iter().map(|racer| racer.failure).collect();
            Ok::<_, BenchError>((times, failures, start_ups))
        };
        let (mut times, mut failures, start_ups) =
            self.plan.budget.with_stack(self.plan.problem.question(), race)?;
        for (series, own) in workload.series.iter_mut().zip(&start_ups) {
            series.start_up = own.and_then(|own| pooled(own, &start_ups));
        }

        let mut second_entry: Option<(usize, RacerTimes)> = None;
        if let Some(index) = method.control {
            // A failure of either entry is a failure of the contestant.
            failures[index] = failures.pop().flatten().or(failures[index].take());
            second_entry = times.racers.pop().flatten().map(|times| (index, times));
        }
        for ((series, times), failure) in workload.series.iter_mut().zip(times.racers).zip(failures)
        {
            match (failure, times) {
                (Some(failure), _) => add_failure(series, &failure),
                (None, Some(times)) => add_times(series, times),
                (None, None) => {}
            }
        }
        workload.control = second_entry.and_then(|(index, second)| {
            let own = &workload.series[index];
            let timings = [own.timing.clone()?, second.timing];
            Some(Control { strategy: own.strategy.clone(), timings })
        });
        Ok(Workload { blocks: times.blocks, ..workload })
    }

    fn series(&self, contestant: &dyn Contestant, answers: &Answers) -> Series {
        let Answers { attempts: answers, preparation } = answers;
        let record = |attempt: &Attempt| Record {
            status: attempt.outcome.status,
            moves: attempt.outcome.moves(),
            cost: attempt.outcome.printed_cost(),
            work: attempt.work,
            saved_ns: None,
        };
        let failures = self
            .corpus
            .cases
            .iter()
            .zip(answers)
            .filter(|(_, attempt)| attempt.outcome.failure().is_some());
        // A program's time-out is a result, and must not hide a crash.
        let first = failures.min_by_key(|(_, attempt)| {
            contestant.is_program() && attempt.outcome.status == Status::TimedOut
        });
        let failure = first.and_then(|(case, attempt)| {
            Some(format!("On board {}, {}", case.name, attempt.outcome.failure()?))
        });
        let untried = answers.iter().filter(|attempt| !attempt.outcome.was_tried()).count();
        let with_untried = |message: String| match untried {
            0 => message,
            _ => format!("{message}\nIt kept failing, so {untried} of the boards were not tried."),
        };
        let mut series = Series {
            records: answers.iter().map(record).collect(),
            failure: failure.map(with_untried),
            promise: contestant.promise(),
            preparation: *preparation,
            omits_paths: !self.contest.domain.puzzle.is_external
                && answers.iter().any(|attempt| {
                    attempt.outcome.is_win()
                        && attempt.outcome.path().is_none()
                        && attempt.outcome.cost() != Some(0.0)
                }),
            ..Series::empty(contestant.name())
        };
        series.identify(contestant.identity());
        series
    }
}

/// One figure for all in the language of `own`.
fn pooled(own: StartUp, all: &[Option<StartUp>]) -> Option<StartUp> {
    let alike = all.iter().flatten().filter(|other| other.language == own.language);
    let nanoseconds = stats::median(&alike.map(|other| other.nanoseconds).collect::<Vec<f64>>())?;
    Some(StartUp { nanoseconds: nanoseconds.round(), ..own })
}

fn add_times(series: &mut Series, times: RacerTimes) {
    for (board, time) in times.boards {
        series.records[board].saved_ns = Some(time);
    }
    series.timing = Some(times.timing);
}

/// One that failed under the clock finished its boards once, but cannot be relied on to.
fn add_failure(series: &mut Series, failure: &Outcome) {
    for record in series.records.iter_mut().filter(|record| record.status.is_finished()) {
        (record.status, record.moves, record.cost) = (failure.status, None, None);
    }
    series.failure = failure.failure().map(|message| format!("While it was timed, {message}"));
}
