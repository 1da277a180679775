//! What a strategy is, and what it returns.

use super::{Exhausted, Probe, Promise, Tables};
use crate::puzzle::{Board, Direction, Path, Question, Space};

/// One way to search.
///
/// A strategy may keep scratch space in `self`, but nothing about an instance from one solve to
/// the next.
pub trait Strategy<S: Space = Board> {
    /// The name, one line of description, and the questions it can take.
    fn about(&self) -> About;

    /// Answers `question` for `space`, telling `probe` of each step. When the probe returns
    /// an error, stop and return it as [`Answer::GaveUp`].
    ///
    /// It is not asked if the start is a goal, or the space [is unsolvable](Space::is_unsolvable).
    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move>;

    /// Fetches any table that depends on the size or the map, and not on the start or the goal's
    /// place on it. It is called before each solve, so it should be quick if it has the table.
    ///
    /// # Errors
    /// When the table would pass the memory budget.
    #[inline]
    fn prepare(&mut self, _space: &S, _tables: &mut Tables) -> Result<(), Exhausted> {
        Ok(())
    }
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
    pub(crate) fn supports(self, question: Question) -> bool {
        question.limit.is_some() || !self.needs_limit
    }
}

/// What a search concludes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<M = Direction> {
    /// This path wins.
    Solved(Path<M>),
    /// No path within the limit wins. From an [incomplete](Promise::incomplete) strategy it means
    /// only that none was found.
    Unsolvable,
    /// A budget ran out first, so nothing is known.
    GaveUp(Exhausted),
}

/// Lets a search be written with `?` on its probe calls and `Ok(None)` for no solution.
impl<M> From<Result<Option<Path<M>>, Exhausted>> for Answer<M> {
    #[inline]
    fn from(result: Result<Option<Path<M>>, Exhausted>) -> Self {
        match result {
            Ok(Some(path)) => Self::Solved(path),
            Ok(None) => Self::Unsolvable,
            Err(exhausted) => Self::GaveUp(exhausted),
        }
    }
}
