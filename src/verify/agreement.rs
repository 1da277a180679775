//! Puts one board to several strategies, and works out who is wrong if they differ.
//!
//! There is no vote. A path that the referee accepts is proof, so the shortest such path
//! convicts everyone who claims a longer one or none.

use std::fmt;

use super::shrink;
use crate::puzzle::{Board, Case, Goal, Path, Problem, Question, referee};
use crate::search::{Attempt, Budget, Entry, Outcome};
use crate::strategies;

/// The strategies under test, and what they are asked.
pub struct Panel {
    pub entries: Vec<Entry>,
    pub problem: Problem,
    pub budget: Budget,
    /// `bfs-hash`, when it is not under test, so that a lone strategy has someone to differ from.
    witness: Option<Entry>,
}

/// One claim about a board, and what is wrong with it.
#[derive(Clone, Debug)]
struct Claim {
    who: String,
    said: String,
    fault: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Disagreement {
    pub name: String,
    pub board: Board,
    /// The shortest path that the referee accepted.
    pub best: Option<Path>,
    strategies: Vec<Claim>,
    /// The answers that the board's file gives.
    file: Vec<Claim>,
}

impl Panel {
    pub fn new(entries: Vec<Entry>, problem: Problem, budget: Budget) -> Self {
        let witness = Some(strategies::reference())
            .filter(|witness| entries.iter().all(|entry| entry.name() != witness.name()));
        Self { entries, problem, budget, witness }
    }

    /// Each strategy's attempt, in order, if all who reached a conclusion agree. A strategy
    /// that gave up or panicked has claimed nothing.
    pub fn check(&self, case: &Case) -> Result<Vec<Attempt>, Box<Disagreement>> {
        let (board, question) = (&case.board, self.problem.question());
        let everyone = || self.entries.iter().chain(&self.witness);
        let mut attempts: Vec<Attempt> = Vec::with_capacity(self.entries.len() + 1);
        attempts
            .extend(self.entries.iter().map(|entry| entry.attempt(board, question, self.budget)));
        attempts
            .extend(self.witness.iter().map(|entry| entry.attempt(board, question, self.budget)));
        let outcomes = || attempts.iter().map(|attempt| &attempt.outcome);

        let wins = outcomes()
            .filter_map(Outcome::path)
            .filter(|path| foul(board, question, path).is_none());
        let best = wins.min_by_key(|path| path.len());
        let fault = |outcome: &Outcome| fault(board, question, outcome, best);
        let concluded = outcomes().any(Outcome::is_finished);
        let file = if concluded { self.file_faults(case, best) } else { Vec::new() };
        if file.is_empty() && outcomes().all(|outcome| fault(outcome).is_none()) {
            attempts.truncate(self.entries.len());
            return Ok(attempts);
        }
        let claim = |(entry, outcome): (&Entry, &Outcome)| Claim {
            who: entry.name().to_owned(),
            said: outcome.to_string(),
            fault: fault(outcome),
        };
        let strategies = everyone().zip(outcomes()).map(claim).collect();
        let (name, best) = (case.name.clone(), best.cloned());
        Err(Box::new(Disagreement { name, board: board.clone(), best, strategies, file }))
    }

    /// The answers in the board's file that differ from what the strategies found.
    fn file_faults(&self, case: &Case, best: Option<&Path>) -> Vec<Claim> {
        let found = self.problem.printed_number(best.map(Path::moves));
        let claim = |said: String| Claim {
            who: "the file".to_owned(),
            said,
            fault: Some(format!(
                "with --problem {} the strategies' answer is {found}",
                self.problem
            )),
        };
        let shortest =
            case.shortest.filter(|shortest| self.problem.printed_number(shortest.0) != found);
        let expected = case.expected.filter(|&number| number != found);
        let said = shortest.map(|shortest| format!("shortest: {shortest}")).into_iter();
        said.chain(expected.map(|number| format!("{number}, below the board or in its .out file")))
            .map(claim)
            .collect()
    }

    /// The same strategies' disagreement on the smallest board that it can be cut down to.
    /// `None` if only the file is at odds, since its answer says nothing of other boards.
    pub fn shrunk(&self, disagreement: &Disagreement) -> Option<Disagreement> {
        let culprit = disagreement.culprits().next()?;
        let check = |board: &Board| {
            let found = self.check(&board.clone().into()).err()?;
            let same = found.culprits().any(|other| other == culprit);
            same.then_some(*found)
        };
        let found = check(&shrink(&disagreement.board, |board| check(board).is_some()))?;
        Some(Disagreement { name: format!("{}, shrunk", disagreement.name), ..found })
    }
}

/// Why a path is no win within the limit, if it is not.
fn foul(board: &Board, question: Question, path: &Path) -> Option<String> {
    match referee::replay(board, path) {
        Err(foul) => Some(foul.to_string()),
        Ok(()) if !question.allows(path.moves()) => {
            Some("the path is over the move limit".to_owned())
        }
        Ok(()) => None,
    }
}

/// What is wrong with an outcome, given the shortest win known.
pub fn fault(
    board: &Board,
    question: Question,
    outcome: &Outcome,
    best: Option<&Path>,
) -> Option<String> {
    match outcome {
        Outcome::Solved(path) => foul(board, question, path).or_else(|| {
            let shorter =
                best.filter(|best| question.goal == Goal::Shortest && best.len() < path.len());
            shorter.map(|best| format!("{best} is shorter"))
        }),
        Outcome::Unsolvable => best.map(|best| format!("{best} wins")),
        _ => None,
    }
}

impl Disagreement {
    /// The strategies that are provably wrong.
    pub fn culprits(&self) -> impl Iterator<Item = &str> {
        self.strategies.iter().filter(|claim| claim.fault.is_some()).map(|claim| claim.who.as_str())
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Disagreement on board {}:\n\n{}", self.name, self.board)?;
        let claims = || self.strategies.iter().chain(&self.file);
        let width = claims().map(|claim| claim.who.len()).max().unwrap_or(0);
        for Claim { who, said, fault } in claims() {
            let fault =
                fault.as_ref().map_or_else(String::new, |fault| format!("  <- WRONG: {fault}"));
            writeln!(f, "  {who:width$}  {said}{fault}")?;
        }
        Ok(())
    }
}
