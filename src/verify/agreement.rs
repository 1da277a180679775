//! Compares what several contestants say about one board, and works out who is wrong.
//!
//! There is no vote. A path that the referee accepts is proof, so the shortest such path convicts
//! everyone who claims a longer one or none. A number without a path proves nothing, and is held
//! to the answer of a witness: a built-in search with a budget of its own.

use std::fmt;

use super::Response;
use crate::puzzle::{Board, Case, Goal, Moves, Path, Problem, Question, referee};
use crate::search::{Budget, Entry, StopSignal};
use crate::strategies;

/// What one contestant says.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub who: &'a str,
    pub response: &'a Response,
}

/// What is known of a board on which nobody was found wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Agreement {
    /// Whether the answer is proven, or comes from two sources. A lone answer agrees with nothing.
    pub checked: bool,
    /// The length of a shortest win, if there is one and it is known.
    pub shortest: Option<Moves>,
}

pub struct Checker {
    problem: Problem,
    /// The second is asked only if the first leaves an answer unchecked.
    witnesses: [Entry; 2],
    witness_budget: Budget,
}

/// One line of a disagreement: a claim in words, and what is wrong with it.
#[derive(Clone, Debug)]
struct Testimony {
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
    contestants: Vec<Testimony>,
    /// The witnesses, and the answers that the board's file gives.
    others: Vec<Testimony>,
}

impl Checker {
    /// `budget` is the contestants'. The witnesses get twice that, and at least the default.
    pub fn new(problem: Problem, budget: Budget) -> Self {
        let usual = Budget::default();
        let witness_budget = Budget {
            max_expanded: budget.max_expanded.saturating_mul(2).max(usual.max_expanded),
            max_memory: budget.max_memory.saturating_mul(2).max(usual.max_memory),
            ..usual.without_recursion()
        };
        Self {
            problem,
            witnesses: [strategies::reference(), strategies::fastest()],
            witness_budget,
        }
    }

    /// A contestant that gave up or failed has claimed nothing. Once `stop` says so, the witnesses
    /// are no longer heard.
    pub fn check(
        &self,
        case: &Case,
        claims: &[Claim],
        stop: StopSignal,
    ) -> Result<Agreement, Box<Disagreement>> {
        let stated = case.shortest.and_then(|shortest| shortest.0);
        let finished = || claims.iter().filter(|claim| claim.response.is_finished());
        if finished().next().is_none() {
            return Ok(Agreement { checked: false, shortest: stated });
        }
        let (board, question) = (&case.board, self.problem.question());
        let in_file = case.shortest.is_some() || case.expected.is_some();
        let mut sources = finished().count() + usize::from(in_file);
        let mut heard: Vec<(&str, Response)> = Vec::new();
        for witness in &self.witnesses {
            let shortest = Question { goal: Goal::Shortest, ..question };
            let Some(attempt) = witness.attempt_until(board, shortest, self.witness_budget, stop)
            else {
                break;
            };
            let response = Response::from(attempt.outcome);
            // The same code twice is one source.
            let is_new = finished().all(|claim| claim.who != witness.name());
            let concluded = response.is_finished();
            sources += usize::from(concluded && is_new);
            heard.push((witness.name(), response));
            if concluded && sources >= 2 {
                break;
            }
        }

        let witnesses = || heard.iter().map(|(who, response)| Claim { who, response });
        let responses = || claims.iter().copied().chain(witnesses()).map(|claim| claim.response);
        let wins = responses()
            .filter_map(Response::path)
            .filter(|path| foul(board, question, path).is_none());
        let searched = witnesses().any(|claim| claim.response.is_finished());
        let evidence =
            Evidence { board, question, best: wins.min_by_key(|path| path.len()), searched };
        let mut numbers = responses()
            .filter(|response| response.is_finished() && evidence.fault(response).is_none())
            .map(|response| self.printed_number(response));
        let found = numbers.next();
        let unanimous = numbers.all(|number| Some(number) == found);
        let file = found.map_or_else(Vec::new, |found| self.file_faults(case, found));

        if unanimous
            && file.is_empty()
            && responses().all(|response| evidence.fault(response).is_none())
        {
            let proven = question.goal == Goal::AnyWin && evidence.best.is_some();
            let shortest = match question.goal {
                Goal::Shortest => responses().find_map(Response::moves),
                Goal::AnyWin => witnesses().find_map(|claim| claim.response.moves()),
            };
            return Ok(Agreement {
                checked: proven || sources >= 2,
                shortest: shortest.or(stated),
            });
        }
        let witness = |claim: Claim| Testimony {
            who: format!("{} (witness)", claim.who),
            ..evidence.testimony(claim)
        };
        Err(Box::new(Disagreement {
            name: case.name.clone(),
            board: board.clone(),
            best: evidence.best.cloned(),
            contestants: claims.iter().map(|&claim| evidence.testimony(claim)).collect(),
            others: witnesses().map(witness).chain(file).collect(),
        }))
    }

    /// What the judge would expect of a finished response.
    fn printed_number(&self, response: &Response) -> i64 {
        match self.problem.question().goal {
            Goal::AnyWin => response.is_win().into(),
            Goal::Shortest => self.problem.printed_number(response.moves()),
        }
    }

    /// The answers in the board's file that differ from the one `found`.
    fn file_faults(&self, case: &Case, found: i64) -> Vec<Testimony> {
        let testimony = |said: String| Testimony {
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
            .map(testimony)
            .collect()
    }
}

/// What is established about one board.
pub struct Evidence<'a> {
    pub board: &'a Board,
    pub question: Question,
    /// The shortest path that the referee has accepted.
    pub best: Option<&'a Path>,
    /// Whether a witness has searched to the end, so that nothing beats `best`.
    pub searched: bool,
}

impl Evidence<'_> {
    /// What is wrong with a response, if the evidence shows anything.
    pub fn fault(&self, response: &Response) -> Option<String> {
        let wants_shortest = self.question.goal == Goal::Shortest;
        let too_long = |moves: Moves| {
            let shorter = self.best.filter(|best| wants_shortest && best.moves() < moves);
            shorter.map(|best| format!("{best} is shorter"))
        };
        let unfounded = |moves: Option<Moves>| match self.best {
            _ if !self.searched => None,
            None => Some(format!("it gives no path, and there is {}", self.question.no_win())),
            Some(best) => moves
                .filter(|&moves| moves < best.moves())
                .map(|_| format!("it gives no path, and the shortest is {best}")),
        };
        match response {
            Response::Path(path) => {
                foul(self.board, self.question, path).or_else(|| too_long(path.moves()))
            }
            Response::Length(moves) if !self.question.allows(*moves) => {
                Some("that is over the move limit".to_owned())
            }
            Response::Length(moves) => too_long(*moves).or_else(|| unfounded(Some(*moves))),
            Response::Win if wants_shortest => Some("the problem asks how many moves".to_owned()),
            Response::Win => unfounded(None),
            Response::NoWin => self.best.map(|best| format!("{best} wins")),
            _ => None,
        }
    }

    fn testimony(&self, claim: Claim) -> Testimony {
        let said = claim.response.describe(self.question);
        Testimony {
            who: claim.who.to_owned(),
            said: said.lines().next().unwrap_or("").to_owned(),
            fault: self.fault(claim.response),
        }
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

impl Disagreement {
    /// The contestants that are shown to be wrong.
    pub fn culprits(&self) -> impl Iterator<Item = &str> {
        let wrong = self.contestants.iter().filter(|testimony| testimony.fault.is_some());
        wrong.map(|testimony| testimony.who.as_str())
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Disagreement on board {}:\n\n{}", self.name, self.board)?;
        let all = || self.contestants.iter().chain(&self.others);
        let width = all().map(|testimony| testimony.who.chars().count()).max().unwrap_or(0);
        for Testimony { who, said, fault } in all() {
            let fault =
                fault.as_ref().map_or_else(String::new, |fault| format!("  <- WRONG: {fault}"));
            writeln!(f, "  {who:width$}  {said}{fault}")?;
        }
        if all().all(|testimony| testimony.fault.is_none()) {
            writeln!(f, "  No path proves either answer, so it is not known who is wrong.")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Won in two moves, by RD.
    fn case() -> Case {
        "#######\n#R.B..#\n####O##\n#######".parse::<Board>().unwrap().into()
    }

    fn check(checker: &Checker, responses: &[(&str, Response)]) -> Result<Agreement, Vec<String>> {
        let claims: Vec<_> =
            responses.iter().map(|(who, response)| Claim { who, response }).collect();
        checker
            .check(&case(), &claims, &|| false)
            .map_err(|found| found.culprits().map(String::from).collect())
    }

    fn length(moves: u32) -> Response {
        Response::Length(Moves(moves))
    }

    #[test]
    fn a_number_without_a_path_is_held_to_the_witness() {
        let checker = Checker::new(Problem::FEWEST, Budget::default());
        let right = Agreement { checked: true, shortest: Some(Moves(2)) };
        assert_eq!(check(&checker, &[("a", length(2))]), Ok(right));
        for wrong in [length(0), length(1), length(3), length(11), Response::Win, Response::NoWin] {
            assert_eq!(check(&checker, &[("a", length(2)), ("b", wrong)]), Err(vec!["b".into()]));
        }
    }

    #[test]
    fn where_any_win_will_do_the_shortest_length_is_the_witnesses() {
        let checker = Checker::new(Problem::ANY_WIN, Budget::default());
        let found = check(&checker, &[("a", length(7)), ("b", Response::Win)]);
        assert_eq!(found, Ok(Agreement { checked: true, shortest: Some(Moves(2)) }));
    }

    #[test]
    fn a_lone_answer_is_not_checked() {
        let mut checker = Checker::new(Problem::FEWEST, Budget::default());
        checker.witness_budget.max_expanded = 0;
        assert!(!check(&checker, &[("a", length(2))]).unwrap().checked);
        assert!(check(&checker, &[("a", length(2)), ("b", length(2))]).unwrap().checked);
        assert_eq!(check(&checker, &[("a", length(2)), ("b", length(3))]), Err(vec![]));
    }
}
