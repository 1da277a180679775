//! Takes the wrong submissions of a class out of its race, each with its smallest failing board.

use std::sync::Arc;

use super::{BenchError, Contest, Job};
use crate::contestant::Contestant;
use crate::monitor::{Interrupted, Monitor, Quiet};
use crate::puzzle::{AnyInstance, Case};
use crate::question::{PrintedCost, Shortest};
use crate::run::{Class, Disqualified};
use crate::search::{Outcome, Status};
use crate::stats::units;
use crate::verify::{Checker, Claim};

/// Tries each contestant on the boards of all the jobs. One that is only
/// slow stays in. `disqualified` are those that are out already.
pub fn qualify(
    jobs: &mut Vec<Job>,

    mut disqualified: Vec<Disqualified>,
    monitor: &dyn Monitor,
) -> Result<Class, BenchError> {
    let Some(first) = jobs.first().map(|job| &job.contest) else {
        return Ok(Class { disqualified });
    };
    let boards: usize = jobs.iter().map(|job| job.corpus.cases.len()).sum();
    let stage = format!("checking {}", units::plural(first.contestants.len(), "submission"));
    monitor.begin(&stage, (boards * first.contestants.len()) as u64);
    for contestant in &first.contestants {
        for Job { contest, corpus, .. } in jobs.iter() {
            if let Some(found) =
                (Qualifying { contest, contestant, monitor }).smallest_failure(&corpus.cases)?
            {
                disqualified.push(found);
                break;
            }
        }
    }
    let is_in = |name: &str| disqualified.iter().all(|out| out.name != name);
    for Job { contest, .. } in jobs.iter_mut() {
        contest.contestants.retain(|contestant| is_in(contestant.name()));
        contest.named.retain(|name| is_in(name));
    }
    jobs.retain(|job| !job.contest.contestants.is_empty());
    Ok(Class { disqualified })
}

struct Qualifying<'a> {
    contest: &'a Contest,
    contestant: &'a Arc<dyn Contestant>,
    monitor: &'a dyn Monitor,
}

impl Qualifying<'_> {
    fn smallest_failure(
        &self,
        cases: &[Case<AnyInstance>],
    ) -> Result<Option<Disqualified>, Interrupted> {
        let attempts = self.contestant.answer(self.contest.task(cases), self.monitor)?.attempts;
        let failures = cases.iter().zip(&attempts).filter_map(|(case, attempt)| {
            Some((&case.board, self.failure(case, &attempt.outcome)?))
        });
        let smallest = failures.min_by_key(|(board, _)| {
            let size = board.dimensions();
            let cost = self
                .least_cost(board)
                .and_then(|least| least.0)
                .map_or(f64::INFINITY, PrintedCost::value);
            // Numbers that are not negative have the order of their bits.
            (size.rows * size.cols, cost.to_bits())
        });
        let shrunk = |(board, found): (&AnyInstance, Disqualified)| {
            let small = board.cut_down(&mut |smaller| self.failure_on(smaller).is_some());
            small.and_then(|small| self.failure_on(&small)).unwrap_or(found)
        };
        let found = smallest.map(shrunk);
        self.monitor.check().map(|()| found)
    }

    fn failure_on(&self, board: &AnyInstance) -> Option<Disqualified> {
        let cases = [Case::from(board.clone())];
        let answers =
            self.contestant.answer(self.contest.task(&cases), &Quiet(self.monitor)).ok()?;
        self.failure(&cases[0], &answers.attempts[0].outcome)
    }

    /// Set if the outcome is wrong, or is a crash.
    fn failure(&self, case: &Case<AnyInstance>, outcome: &Outcome) -> Option<Disqualified> {
        let Contest { domain, problem, budget, .. } = self.contest;
        let (who, promise) = (self.contestant.name(), self.contestant.promise());
        let reason = match outcome.status {
            Status::Failed if outcome.was_tried() => "It crashed, or printed no answer.".to_owned(),
            Status::Solved | Status::Unsolvable => {
                let checker = Checker::new(domain, *problem, *budget);
                let found = checker.check(case, &[Claim { who, outcome, promise }], &|| {
                    self.monitor.is_interrupted()
                });
                let reason = self.wrong_answer(&case.board, outcome, &found.err()?.first_fault()?);
                case.board
                    .goal()
                    .iter()
                    .fold(reason, |reason, goal| format!("{reason} The goal is {goal}."))
            }
            _ => return None,
        };
        Some(Disqualified {
            name: who.to_owned(),
            reason,
            input: Some(case.board.program_input()),
            cause: outcome.failure().map(String::from),
        })
    }

    /// In the numbers that the program prints, if those differ.
    fn wrong_answer(&self, board: &AnyInstance, outcome: &Outcome, fault: &str) -> String {
        let problem = self.contest.problem;
        let printed = |number: Option<PrintedCost>| {
            number.map_or("-1".to_owned(), |number| number.to_string())
        };
        let said = match outcome.printed_cost() {
            None => problem.answer(outcome.is_win().then_some(PrintedCost::whole(0))),
            cost => cost,
        };
        match self.least_cost(board).map(|least| problem.answer(least.0)) {
            Some(answer) if answer != said && outcome.path().is_none() => {
                format!("It answered {}, and the answer is {}.", printed(said), printed(answer))
            }
            _ => format!("It answered {}, but {fault}.", outcome.describe(problem.question())),
        }
    }

    fn least_cost(&self, board: &AnyInstance) -> Option<Shortest> {
        let domain = &self.contest.domain;
        domain.shortest(board, domain.defaults.budget, &|| self.monitor.is_interrupted())
    }
}
