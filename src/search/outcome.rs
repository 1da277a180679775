//! What a contestant says about one instance, whether it runs in this process or in another.

use std::any::Any;
use std::fmt;
use std::time::Duration;

use super::{Answer, Exhausted, Promise, Status, Work};
use crate::puzzle::{Puzzle, path};
use crate::question::{Moves, PrintedCost, Question};

/// One counted solve.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// How it ended.
    pub outcome: Outcome,
    /// What it cost, up to the end.
    pub work: Work,
    /// A rough time, counting included. Only a contestant sets it.
    pub(crate) elapsed: Duration,
}

/// A [`Status`], with the win or the reason that goes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) status: Status,
    detail: Detail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Detail {
    None,
    /// An outside program may leave out the path, and where moves differ in cost their number too.
    Win {
        cost: PrintedCost,
        moves: Option<Moves>,
        path: Option<String>,
        review: Review,
    },
    Budget(Exhausted),
    Message(String),
    /// It remembers no states, and the question has no move limit.
    NeedsLimit,
    /// It is a runner for other puzzles.
    OtherPuzzle,
    /// The contestant kept failing, so it was not asked.
    NotTried,
}

/// What was found of the output that a win was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    None,
    /// By the user's checker.
    Accepted,
    Rejected(String),
}

impl Outcome {
    pub(crate) fn of<P: Puzzle>(instance: &P, answer: Answer<P::Move>) -> Self {
        match answer {
            Answer::Solved(found) => Self::of_path(
                (found.moves(), path::cost(instance, &found)),
                path::to_text::<P>(&found),
            ),
            Answer::Unsolvable => Status::Unsolvable.into(),
            Answer::GaveUp(exhausted) => Self::gave_up(exhausted),
        }
    }

    pub(crate) fn of_path((moves, cost): (Moves, PrintedCost), path: String) -> Self {
        Self {
            status: Status::Solved,
            detail: Detail::Win {
                cost,
                moves: Some(moves),
                path: Some(path),
                review: Review::None,
            },
        }
    }

    pub(crate) fn of_length(moves: Moves) -> Self {
        Self {
            status: Status::Solved,
            detail: Detail::Win {
                cost: moves.into(),
                moves: Some(moves),
                path: None,
                review: Review::None,
            },
        }
    }

    pub(crate) fn of_cost(cost: PrintedCost) -> Self {
        Self {
            status: Status::Solved,
            detail: Detail::Win { cost, moves: None, path: None, review: Review::None },
        }
    }

    pub(crate) fn gave_up(exhausted: Exhausted) -> Self {
        Self { status: Status::GaveUp, detail: Detail::Budget(exhausted) }
    }

    pub(crate) fn needs_limit() -> Self {
        Self { status: Status::Unsupported, detail: Detail::NeedsLimit }
    }

    pub(crate) fn other_puzzle() -> Self {
        Self { status: Status::Unsupported, detail: Detail::OtherPuzzle }
    }

    pub(crate) fn failed(message: String) -> Self {
        Self { status: Status::Failed, detail: Detail::Message(message) }
    }

    pub(crate) fn timed_out(message: String) -> Self {
        Self { status: Status::TimedOut, detail: Detail::Message(message) }
    }

    /// The outcome of a solve that panicked with this payload.
    pub(crate) fn panicked(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| payload.downcast_ref::<&str>().copied());
        Self::failed(format!("it panicked with {:?}", text.unwrap_or("no message")))
    }

    pub(crate) fn reviewed(mut self, found: Review) -> Self {
        if let Detail::Win { review, .. } = &mut self.detail {
            *review = found;
        }
        self
    }

    pub(crate) fn review(&self) -> &Review {
        if let Detail::Win { review, .. } = &self.detail { review } else { &Review::None }
    }

    /// For the instances that are passed over after this failure.
    pub(crate) fn for_the_rest(&self) -> Self {
        Self { status: self.status, detail: Detail::NotTried }
    }

    /// What it means from a contestant with this promise.
    pub(crate) fn given(self, promise: Promise) -> Self {
        let may_have_missed = self.status == Status::Unsolvable && !promise.is_complete();
        if may_have_missed { Status::NotFound.into() } else { self }
    }

    /// How the solve ended.
    #[must_use]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether it says that there is a win, or that there is none.
    pub(crate) fn is_answer(&self) -> bool {
        self.status.is_answer()
    }

    /// Whether the search ran to its end, though it may have missed a win.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.status.is_finished()
    }

    pub(crate) fn is_win(&self) -> bool {
        self.status == Status::Solved
    }

    /// The winning path as text, if one was given.
    #[must_use]
    pub fn path(&self) -> Option<&str> {
        self.win().map(|(_, path)| path)
    }

    /// The same with its cost.
    pub(crate) fn win(&self) -> Option<(PrintedCost, &str)> {
        if let Detail::Win { cost, path, .. } = &self.detail {
            Some((*cost, path.as_ref()?))
        } else {
            None
        }
    }

    /// The length of the win, if there is one and its length was given.
    #[must_use]
    pub fn moves(&self) -> Option<Moves> {
        if let Detail::Win { moves, .. } = self.detail { moves } else { None }
    }

    /// What the win costs. Where every move costs 1, that is its length.
    #[must_use]
    pub fn cost(&self) -> Option<f64> {
        self.printed_cost().map(PrintedCost::value)
    }

    pub(crate) fn printed_cost(&self) -> Option<PrintedCost> {
        if let Detail::Win { cost, .. } = self.detail { Some(cost) } else { None }
    }

    /// The budget that ran out, if one did.
    #[must_use]
    pub fn exhausted(&self) -> Option<Exhausted> {
        if let Detail::Budget(exhausted) = self.detail { Some(exhausted) } else { None }
    }

    /// What went wrong, if the contestant failed or timed out.
    #[must_use]
    pub fn failure(&self) -> Option<&str> {
        match &self.detail {
            Detail::Message(message) => Some(message),
            Detail::NotTried => Some("it kept failing, so this board was not tried"),
            _ => None,
        }
    }

    pub(crate) fn failure_mut(&mut self) -> Option<&mut String> {
        if let Detail::Message(message) = &mut self.detail { Some(message) } else { None }
    }

    pub(crate) fn was_tried(&self) -> bool {
        self.detail != Detail::NotTried
    }

    /// The outcome in words, as an answer to `question`.
    pub(crate) fn describe(&self, question: Question) -> String {
        let failure = self.failure().unwrap_or_default();
        match (self.status, &self.detail) {
            (_, Detail::Win { cost, moves, path, .. }) => {
                let cost = cost.in_words(moves.map(PrintedCost::from) == Some(*cost));
                match path.as_deref() {
                    None | Some("") => cost,
                    Some(path) => format!("{cost}, {}", path::abridged(path)),
                }
            }
            (_, Detail::Budget(exhausted)) => format!("gave up: {exhausted}"),
            (_, Detail::NeedsLimit) => {
                "unsupported: it remembers no states, so it needs a move limit".to_owned()
            }
            (_, Detail::OtherPuzzle) => "unsupported: it does not take this puzzle".to_owned(),
            (Status::Solved, _) => "there is a win".to_owned(),
            (Status::Unsolvable, _) => question.no_win(),
            (Status::NotFound | Status::Missed, _) => {
                "not found: this search may miss a path that exists".to_owned()
            }
            (Status::GaveUp, _) => "gave up".to_owned(),
            (Status::Unsupported, _) if question.limit.is_none() => {
                "unsupported: it may need a move limit".to_owned()
            }
            (Status::Unsupported, _) => "unsupported: it does not take this problem".to_owned(),
            (Status::Failed, _) => format!("failed: {failure}"),
            (Status::TimedOut, _) => format!("timed out: {failure}"),
        }
    }
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        Self { status, detail: Detail::None }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Question::UNLIMITED))
    }
}

/// An attempt of which nothing was measured.
impl From<Outcome> for Attempt {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, work: Work::default(), elapsed: Duration::ZERO }
    }
}
