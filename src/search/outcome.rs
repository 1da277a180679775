//! The result of running a registered strategy on one board.

use std::any::Any;
use std::fmt;

use super::{Answer, Exhausted, Metering, Promise, Work};
use crate::puzzle::{Path, Question};

/// How an attempt on one board ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The strategy says that this path wins.
    Solved(Path),
    /// The strategy says that no path within the limit wins.
    Unsolvable,
    /// The search ended without a path, but it may miss one that exists.
    NotFound,
    /// A budget ran out.
    GaveUp(Exhausted),
    /// The strategy needs a move limit and the question has none.
    Unsupported,
    /// The strategy panicked with this message.
    Failed(String),
}

impl Outcome {
    /// Whether the strategy reached a conclusion.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        matches!(self, Self::Solved(_) | Self::Unsolvable)
    }

    /// The winning path, if one was found.
    #[must_use]
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Solved(path) => Some(path),
            _ => None,
        }
    }

    /// What an answer means from a strategy with this promise.
    pub(crate) fn of(answer: Answer, promise: Promise) -> Self {
        match answer {
            Answer::Unsolvable if !promise.is_complete() => Self::NotFound,
            answer => answer.into(),
        }
    }

    /// The outcome in words. Unlike its `Display` form, this knows of the move limit.
    pub(crate) fn describe(&self, question: Question) -> String {
        if *self == Self::Unsolvable { question.no_win() } else { self.to_string() }
    }

    /// The outcome of a solve that panicked with this payload.
    pub(crate) fn panicked(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| payload.downcast_ref::<&str>().copied());
        Self::Failed(text.unwrap_or("no message").to_owned())
    }
}

impl From<Answer> for Outcome {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Solved(path) => Self::Solved(path),
            Answer::Unsolvable => Self::Unsolvable,
            Answer::GaveUp(exhausted) => Self::GaveUp(exhausted),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(path) => write!(f, "{}, {path}", path.moves().in_words()),
            Self::Unsolvable => f.write_str("no solution"),
            Self::NotFound => f.write_str("not found: this search may miss a path that exists"),
            Self::GaveUp(exhausted) => write!(f, "gave up: {exhausted}"),
            Self::Unsupported => {
                f.write_str("unsupported: it remembers no states, so it needs a move limit")
            }
            Self::Failed(message) => write!(f, "failed: it panicked with {message:?}"),
        }
    }
}

/// One counted solve.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// How it ended.
    pub outcome: Outcome,
    /// What it cost, up to the end.
    pub work: Work,
    pub(crate) metering: Metering,
}

impl Attempt {
    /// The peak of the heap, scratch space included, plus the deepest stack. `None` if it was not
    /// measured: the [`MemoryMeter`](super::MemoryMeter) is not installed, or another thread,
    /// which may have been the strategy's, allocated during the solve.
    #[must_use]
    pub fn peak_bytes(&self) -> Option<u64> {
        if let Metering::Complete(bytes) = self.metering { Some(bytes) } else { None }
    }
}

/// Memory is left out, since other threads can keep it from being measured.
impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        (&self.outcome, self.work) == (&other.outcome, other.work)
    }
}
