//! What a strategy is, and what it returns.

use super::{Exhausted, Probe, Promise};
use crate::puzzle::{Board, Path, Question};

/// One way to search.
///
/// A strategy may keep scratch space in `self`, but nothing about a board from one solve to
/// the next.
pub trait Strategy {
    /// The name, one line of description, and the questions it can take.
    fn about(&self) -> About;

    /// Answers `question` for `board`, telling `probe` of each step. When the probe returns
    /// an error, stop and return it as [`Answer::GaveUp`].
    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer;
}

/// How a strategy presents itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The name on the command line, in CSV files and in charts.
    pub name: &'static str,
    /// The idea, in a line.
    pub description: &'static str,
    /// Whether the search would never end without a move limit.
    pub needs_limit: bool,
    promise: Promise,
}

impl About {
    /// A strategy that takes every question, and always finds a shortest path.
    #[must_use]
    pub const fn new(name: &'static str, description: &'static str) -> Self {
        Self { name, description, needs_limit: false, promise: Promise::SHORTEST }
    }

    /// Marks a strategy that remembers no states, and so takes only questions with a limit.
    #[must_use]
    pub const fn needing_limit(self) -> Self {
        Self { needs_limit: true, ..self }
    }

    /// Declares what its answers are held to, in place of [`Promise::SHORTEST`].
    #[must_use]
    pub const fn promising(self, promise: Promise) -> Self {
        Self { promise, ..self }
    }

    /// What its answers are held to.
    pub const fn promise(self) -> Promise {
        self.promise
    }

    /// Whether the strategy can take this question.
    #[must_use]
    pub fn supports(self, question: Question) -> bool {
        question.limit.is_some() || !self.needs_limit
    }
}

/// What a search concludes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// This path wins.
    Solved(Path),
    /// No path within the limit wins. From an [incomplete](Promise::incomplete) strategy it means
    /// only that none was found.
    Unsolvable,
    /// A budget ran out first, so nothing is known.
    GaveUp(Exhausted),
}

/// Lets a search be written with `?` on its probe calls and `Ok(None)` for no solution.
impl From<Result<Option<Path>, Exhausted>> for Answer {
    #[inline]
    fn from(result: Result<Option<Path>, Exhausted>) -> Self {
        match result {
            Ok(Some(path)) => Self::Solved(path),
            Ok(None) => Self::Unsolvable,
            Err(exhausted) => Self::GaveUp(exhausted),
        }
    }
}
