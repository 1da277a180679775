//! A contestant in a race: it is timed, and its answers are checked again after the clock stops.

use std::time::Duration;

use super::racer::{Racer, Stopped};
use super::{BenchError, Job, WrongAnswer};
use crate::contestant::{Contestant, StartUp, Stop, Timer};
use crate::monitor::Monitor;
use crate::question::Goal;
use crate::runner::Slice;
use crate::search::{Attempt, Outcome, Promise};
use crate::verify::foul;

pub struct CheckedRacer<'a> {
    job: &'a Job,
    contestant: &'a dyn Contestant,
    timer: Box<dyn Timer + 'a>,
    /// Its verified answer for each board.
    verified: &'a [Attempt],
    /// The indices of those that it is timed on.
    boards: Vec<usize>,
    monitor: &'a dyn Monitor,
    /// Why it dropped out of the race, if it did.
    pub failure: Option<Outcome>,
}

impl<'a> CheckedRacer<'a> {
    pub fn new(
        job: &'a Job,
        contestant: &'a dyn Contestant,
        verified: &'a [Attempt],
        boards: Vec<usize>,
        monitor: &'a dyn Monitor,
    ) -> Self {
        let timer = contestant.timer(job.contest.task(&job.corpus.cases), monitor);
        Self { job, contestant, timer, verified, boards, monitor, failure: None }
    }

    pub fn start_up(&self) -> Option<StartUp> {
        self.timer.start_up()
    }

    /// Whether a timed outcome is the verified one, or another that is just as right.
    fn is_right(&self, index: usize, outcome: &Outcome) -> bool {
        let verified = &self.verified[index].outcome;
        if outcome == verified {
            return true;
        }
        let (board, question) =
            (&self.job.corpus.cases[index].board, self.job.plan.problem.question());
        let costs = outcome.printed_cost().zip(verified.printed_cost());
        // A program may break ties by chance, and then its cost varies within its promise.
        let promise = if self.contestant.is_program() {
            self.contestant.promise()
        } else {
            Promise::SHORTEST
        };
        let is_same_length = question.goal == Goal::AnyWin
            || costs.is_some_and(|(own, known)| {
                promise.allows(own, known) && promise.allows(known, own)
            });
        outcome.is_win()
            && verified.is_win()
            && is_same_length
            && foul(board, question, outcome).is_none()
    }

    fn wrong_when_timed(&self, index: usize, outcome: &Outcome) -> BenchError {
        let (case, problem) = (&self.job.corpus.cases[index], self.job.plan.problem);
        let message = format!(
            "On board {} of {}, {} was right when counted, but wrong when timed: it said {}. \
             Does it keep something from one solve to the next?{}\n\n{}",
            case.name,
            self.job.plan.name,
            self.contestant.name(),
            outcome.describe(problem.question()),
            foul(&case.board, problem.question(), outcome)
                .map_or_else(String::new, |foul| format!(" ({foul})")),
            case.board.shown()
        );
        WrongAnswer::new(message, problem).into()
    }
}

impl Racer for CheckedRacer<'_> {
    fn boards(&self) -> Vec<usize> {
        self.boards.clone()
    }

    fn work(&self, board: usize) -> Option<u64> {
        self.verified[board].work.expanded
    }

    fn counted_time(&self, board: usize) -> Duration {
        self.verified[board].elapsed
    }

    fn needs_warm_up(&self) -> bool {
        !self.contestant.is_program()
    }

    fn time(&mut self, slice: &Slice) -> Result<Vec<f64>, Stopped> {
        let timed = self.monitor.check().map_err(Stop::from).and_then(|()| self.timer.time(slice));
        let timed = timed.map_err(|stop| match stop {
            Stop::Interrupted => Stopped::Race(BenchError::Interrupted),
            Stop::Failure(failure) => {
                self.failure = Some(failure);
                Stopped::Racer
            }
        })?;
        let mut answers = slice.boards.iter().zip(&timed.outcomes);
        match answers.find(|&(&index, outcome)| !self.is_right(index, outcome)) {
            Some((&index, outcome)) => Err(Stopped::Race(self.wrong_when_timed(index, outcome))),
            None => Ok(timed.nanoseconds),
        }
    }

    fn warm_up(&self) -> Duration {
        self.timer.warm_up()
    }

    fn restart(&mut self) -> bool {
        self.timer.restart()
    }
}
