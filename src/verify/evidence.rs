//! What is established about one instance, and which outcomes that shows to be wrong.

use std::fmt;

use crate::puzzle::{AnyInstance, path};
use crate::question::{Goal, PrintedCost, Question};
use crate::search::{Outcome, Promise, Review, Status};

pub struct Evidence<'a> {
    pub board: &'a AnyInstance,
    pub question: Question,
    /// The cheapest path that the referee has accepted, with its cost.
    pub best: Option<(PrintedCost, &'a str)>,
    /// Whether a witness has searched to the end, so that nothing beats `best`.
    pub searched: bool,
}

/// What is wrong with an outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    OverTheLimit,
    /// An answer that the file gives differs from the searches'.
    InTheFile(String),
    Other(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OverTheLimit => "that is over the move limit",
            Self::InTheFile(words) | Self::Other(words) => words,
        })
    }
}

impl Evidence<'_> {
    /// What is wrong with the outcome of a contestant with this promise, if the evidence shows
    /// anything.
    pub fn fault(&self, outcome: &Outcome, promise: Promise) -> Option<Fault> {
        let shown = || match (outcome.status, outcome.printed_cost()) {
            (_, Some(cost)) if outcome.path().is_some() => self.too_long(cost, promise),
            (_, Some(cost)) => self.too_long(cost, promise).or_else(|| self.unfounded(Some(cost))),
            (Status::Solved, _) if self.question.goal == Goal::Shortest => {
                Some("the problem asks how many moves".to_owned())
            }
            (Status::Solved, _) => self.unfounded(None),
            (Status::Unsolvable, _) => self.best.map(|best| format!("{} wins", named(best))),
            (Status::NotFound, _) if promise.is_complete() => {
                Some("it promises to find every path that exists".to_owned())
            }
            _ => None,
        };
        foul(self.board, self.question, outcome).or_else(|| shown().map(Fault::Other))
    }

    fn too_long(&self, cost: PrintedCost, promise: Promise) -> Option<String> {
        let promise = promise.under(self.question.goal);
        let best @ (least, _) = self.best.filter(|&(least, _)| !promise.allows(cost, least))?;
        Some(match promise.factor() {
            Some(factor) if factor > 1.0 => format!(
                "{} wins in {least}, and it promises at most {factor} times that",
                named(best)
            ),
            _ => format!("{} is shorter", named(best)),
        })
    }

    /// What is wrong with a claim to win, at this cost, that comes with no path.
    fn unfounded(&self, cost: Option<PrintedCost>) -> Option<String> {
        match self.best {
            _ if !self.searched => None,
            None => Some(format!("there is {}", self.question.no_win())),
            Some(best) => cost
                .filter(|&cost| !best.0.is_within(1.0, cost))
                .map(|_| format!("the least is {}, by {}", best.0, named(best))),
        }
    }
}

fn named((_, text): (PrintedCost, &str)) -> String {
    if text.is_empty() { "the empty path".to_owned() } else { path::abridged(text) }
}

/// Why the win that an outcome claims is none: its output was rejected, its path breaks a rule, or it is over the limit.
pub fn foul(board: &AnyInstance, question: Question, outcome: &Outcome) -> Option<Fault> {
    if let Review::Rejected(cause) = outcome.review() {
        return Some(Fault::Other(cause.clone()));
    }
    match outcome.path().and_then(|path| board.foul(path)) {
        Some(foul) => Some(Fault::Other(foul)),
        None => (!question.allows(outcome.moves()?)).then_some(Fault::OverTheLimit),
    }
}
