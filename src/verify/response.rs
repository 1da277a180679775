//! What a contestant says about a board, whether it runs in this process or in another.

use crate::puzzle::{Moves, Path, Question};
use crate::search::{Exhausted, Outcome, Promise};

/// Like an [`Outcome`], but an outside program may leave out the path, and can fail in more ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// This path wins.
    Path(Path),
    /// A path of this length wins.
    Length(Moves),
    /// Some path within the limit wins.
    Win,
    /// No path within the limit wins.
    NoWin,
    /// The search ended without a path, which says nothing of whether there is one.
    NotFound,
    GaveUp(Exhausted),
    Unsupported,
    /// What went wrong, in words.
    Failed(String),
    TimedOut(String),
}

impl Response {
    /// The message of a board that was passed over, because the contestant kept failing.
    pub const NOT_TRIED: &str = "it kept failing, so this board was not tried";

    /// Whether the search ran to its end, so that it can be timed.
    pub fn is_finished(&self) -> bool {
        self.is_answer() || *self == Self::NotFound
    }

    /// Whether it says that there is a win, or that there is none.
    pub fn is_answer(&self) -> bool {
        self.is_win() || *self == Self::NoWin
    }

    pub fn is_win(&self) -> bool {
        matches!(self, Self::Path(_) | Self::Length(_) | Self::Win)
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            _ => None,
        }
    }

    /// The length of the win, if there is one and its length was given.
    pub fn moves(&self) -> Option<Moves> {
        match self {
            Self::Path(path) => Some(path.moves()),
            Self::Length(moves) => Some(*moves),
            _ => None,
        }
    }

    /// What the response means from a contestant with this promise.
    pub fn given(self, promise: Promise) -> Self {
        if self == Self::NoWin && !promise.is_complete() { Self::NotFound } else { self }
    }

    /// What went wrong, if the contestant failed or timed out.
    pub fn failure(&self) -> Option<&str> {
        match self {
            Self::Failed(message) | Self::TimedOut(message) => Some(message),
            _ => None,
        }
    }

    /// The response in words, as an answer to `question`.
    pub fn describe(&self, question: Question) -> String {
        match self {
            Self::Path(path) => format!("{}, {path}", path.moves().in_words()),
            Self::Length(moves) => moves.in_words(),
            Self::Win => "there is a win".to_owned(),
            Self::NoWin => question.no_win(),
            Self::NotFound => Outcome::NotFound.to_string(),
            Self::GaveUp(exhausted) => Outcome::GaveUp(*exhausted).to_string(),
            Self::Unsupported if question.limit.is_none() => {
                "unsupported: it may need a move limit".to_owned()
            }
            Self::Unsupported => "unsupported: it does not take this problem".to_owned(),
            Self::Failed(message) => format!("failed: {message}"),
            Self::TimedOut(message) => format!("timed out: {message}"),
        }
    }
}

impl From<Outcome> for Response {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved(path) => Self::Path(path),
            Outcome::Unsolvable => Self::NoWin,
            Outcome::NotFound => Self::NotFound,
            Outcome::GaveUp(exhausted) => Self::GaveUp(exhausted),
            Outcome::Unsupported => Self::Unsupported,
            Outcome::Failed(message) => Self::Failed(format!("it panicked with {message:?}")),
        }
    }
}
