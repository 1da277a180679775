//! What is established about one board, and which responses that shows to be wrong.

use super::Response;
use crate::puzzle::marbles::referee;
use crate::puzzle::{Board, Goal, Moves, Path, Question};
use crate::search::Promise;

pub struct Evidence<'a> {
    pub board: &'a Board,
    pub question: Question,
    /// The shortest path that the referee has accepted.
    pub best: Option<&'a Path>,
    /// Whether a witness has searched to the end, so that nothing beats `best`.
    pub searched: bool,
}

impl Evidence<'_> {
    /// What is wrong with a response from a contestant with this promise, if the evidence shows
    /// anything.
    pub fn fault(&self, response: &Response, promise: Promise) -> Option<String> {
        let too_long = |moves: Moves| {
            let promise = promise.under(self.question.goal);
            let best = self.best.filter(|best| !promise.allows(moves, best.moves()))?;
            Some(match promise.factor() {
                Some(factor) if factor > 1.0 => format!(
                    "{best} wins in {}, and it promises at most {factor} times that",
                    best.moves()
                ),
                _ => format!("{best} is shorter"),
            })
        };
        match response {
            Response::Path(path) => {
                foul(self.board, self.question, path).or_else(|| too_long(path.moves()))
            }
            Response::Length(moves) if !self.question.allows(*moves) => {
                Some(format!("that is {OVER_THE_LIMIT}"))
            }
            Response::Length(moves) => too_long(*moves).or_else(|| self.unfounded(Some(*moves))),
            Response::Win if self.question.goal == Goal::Shortest => {
                Some("the problem asks how many moves".to_owned())
            }
            Response::Win => self.unfounded(None),
            Response::NoWin => self.best.map(|best| format!("{best} wins")),
            Response::NotFound if promise.is_complete() => {
                Some("it promises to find every path that exists".to_owned())
            }
            _ => None,
        }
    }

    /// What is wrong with a claim to win, in so many moves, that comes with no path.
    fn unfounded(&self, moves: Option<Moves>) -> Option<String> {
        match self.best {
            _ if !self.searched => None,
            None => Some(format!("it gives no path, and there is {}", self.question.no_win())),
            Some(best) => moves
                .filter(|&moves| moves < best.moves())
                .map(|_| format!("it gives no path, and the shortest is {best}")),
        }
    }
}

/// How the fault of a win that takes too many moves ends.
pub const OVER_THE_LIMIT: &str = "over the move limit";

/// Why a path is no win within the limit, if it is not.
pub fn foul(board: &Board, question: Question, path: &Path) -> Option<String> {
    match referee::replay(board, path) {
        Err(foul) => Some(foul.to_string()),
        Ok(()) if !question.allows(path.moves()) => Some(format!("the path is {OVER_THE_LIMIT}")),
        Ok(()) => None,
    }
}
