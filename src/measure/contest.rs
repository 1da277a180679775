//! Puts boards to all the contestants, untimed, and checks their answers.

use std::sync::Arc;

use super::{BenchError, WrongAnswer};
use crate::contestant::{Answers, Contestant, Task};
use crate::monitor::{Interrupted, Monitor, Quiet};
use crate::puzzle::{AnyInstance, Case};
use crate::question::Problem;
use crate::search::{Budget, Domain, HEURISTIC, threads};
use crate::verify::{Agreement, Checker, Claim, Disagreement};

/// The contestants, and what they are asked.
#[derive(Clone)]
pub struct Contest {
    pub domain: Arc<Domain>,
    pub contestants: Vec<Arc<dyn Contestant>>,
    /// The names of those that the user chose or supplied.
    pub named: Vec<String>,
    pub problem: Problem,
    pub budget: Budget,
}

/// Answers among which none was found wrong.
pub struct Verified {
    /// Of each contestant.
    pub answers: Vec<Answers>,
    /// One for each board.
    pub agreements: Vec<Agreement>,
}

enum Unverified {
    Disagreement(Box<Disagreement>),
    Interrupted,
}

impl From<Interrupted> for Unverified {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl Contest {
    pub fn task<'a>(&self, cases: &'a [Case<AnyInstance>]) -> Task<'a> {
        Task {
            puzzle: self.domain.puzzle,
            cases,
            question: self.problem.question(),
            budget: self.budget,
        }
    }

    /// Whether any contestant is started for each instance.
    pub fn is_of_programs(&self) -> bool {
        self.contestants.iter().any(|contestant| contestant.is_program())
    }

    /// How far [`Self::verify`] advances its monitor for this many boards.
    pub fn steps(&self, boards: u64) -> u64 {
        boards.saturating_mul(self.contestants.len() as u64 + 1)
    }

    /// The first disagreement is shrunk, and comes back as [`BenchError::Wrong`].
    pub fn verify(
        &self,
        cases: &[Case<AnyInstance>],
        monitor: &dyn Monitor,
    ) -> Result<Verified, BenchError> {
        self.check_heuristics(cases)?;
        match self.check(cases, monitor) {
            Ok(verified) => Ok(verified),
            Err(Unverified::Interrupted) => Err(BenchError::Interrupted),
            Err(Unverified::Disagreement(found)) => {
                if found.first_fault().is_some() && !self.domain.puzzle.is_external {
                    monitor.begin(&format!("shrinking board {}", found.name), 1);
                }
                let shrunk = self.shrunk(&found, &Quiet(monitor));
                let message = shrunk
                    .as_ref()
                    .map_or_else(|| found.to_string(), |small| format!("{found}\n{small}"));
                Err(BenchError::from(WrongAnswer {
                    is_the_file_alone: found.is_the_file_alone(),
                    is_undecided: self.domain.puzzle.is_external
                        && found.first_fault().is_none()
                        && !found.is_the_file_alone(),
                    shrunk,
                    ..WrongAnswer::new(message, self.problem)
                }))
            }
        }
    }

    /// On a user's puzzle, the only witness that finishes a large board shares their heuristic. So the
    /// heuristics are tried themselves: the witness's, and any that a contestant is given.
    fn check_heuristics(&self, cases: &[Case<AnyInstance>]) -> Result<(), BenchError> {
        const BOARDS: usize = 20;
        if !self.domain.defaults.is_users_puzzle {
            return Ok(());
        }
        let given =
            self.contestants.iter().flat_map(|contestant| &contestant.identity().parameters);
        let mut names: Vec<&str> =
            given.filter(|(name, _)| name == HEURISTIC).map(|(_, value)| value.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let entries = names
            .iter()
            .filter_map(|name| self.domain.resolve(&format!("astar:{HEURISTIC}={name}")).ok());
        for entry in entries.chain(self.domain.witnesses.first().cloned()) {
            let mut boards = cases.iter().step_by(cases.len().div_ceil(BOARDS).max(1));
            boards
                .try_for_each(|case| entry.check_heuristic(&case.board))
                .map_err(|message| WrongAnswer::new(message, self.problem))?;
        }
        Ok(())
    }

    fn check(
        &self,
        cases: &[Case<AnyInstance>],
        monitor: &dyn Monitor,
    ) -> Result<Verified, Unverified> {
        // One contestant at a time, so that threads which one starts cannot keep the memory of
        // another from being measured.
        let answers: Vec<Answers> = self
            .contestants
            .iter()
            .map(|contestant| contestant.answer(self.task(cases), monitor))
            .collect::<Result<_, _>>()?;
        let checker = Checker::new(&self.domain, self.problem, self.budget);
        let check_board = |&(index, case): &(usize, &Case<AnyInstance>)| {
            monitor.check()?;
            let contestants = self.contestants.iter().zip(&answers);
            let claims: Vec<Claim> = contestants
                .map(|(contestant, answers)| Claim {
                    who: contestant.name(),
                    promise: contestant.promise(),
                    outcome: &answers.attempts[index].outcome,
                })
                .collect();
            monitor.advance(1);
            let result = checker.check(case, &claims, &|| monitor.is_interrupted());
            monitor.check()?;
            result.map_err(Unverified::Disagreement)
        };
        let numbered: Vec<(usize, &Case<AnyInstance>)> = cases.iter().enumerate().collect();
        Ok(Verified { agreements: threads::try_map_on_all_cores(&numbered, check_board)?, answers })
    }

    /// The same contestant's fault on the smallest board that it can be cut down to. `None` if
    /// only the file is at odds, since its answer says nothing of other boards.
    fn shrunk(&self, disagreement: &Disagreement, monitor: &dyn Monitor) -> Option<Disagreement> {
        let wrong_contestant = disagreement.wrong_contestants().next()?;
        let shows_fault = |contest: &Self, board: &AnyInstance| match contest
            .check(&[board.clone().into()], monitor)
        {
            Err(Unverified::Disagreement(found))
                if found.wrong_contestants().any(|who| who == wrong_contestant) =>
            {
                Some(*found)
            }
            _ => None,
        };
        let mut alone = self.clone();
        alone.contestants.retain(|contestant| contestant.name() == wrong_contestant);
        let small =
            disagreement.board.cut_down(&mut |board| shows_fault(&alone, board).is_some())?;
        let mut found = shows_fault(self, &small)?;
        found.name = format!("{}, shrunk", disagreement.name);
        Some(found)
    }
}
