//! What the textbook strategies need of any space.

use crate::puzzle::{Cost, Moves, Next, Question, Space, Step};
use crate::search::{About, Promise};

/// The steps from `state`, with one that reaches a goal as a win.
#[inline]
pub fn steps<'a, S: Space>(
    space: &'a S,
    state: &'a S::State,
    last: Option<S::Move>,
) -> impl Iterator<Item = Step<S>> {
    Steps { space, inner: space.steps(state, last) }
}

/// Unlike `Iterator::map`, this always becomes part of the search's own loop.
struct Steps<'a, S, I> {
    space: &'a S,
    inner: I,
}

impl<S: Space, I: Iterator<Item = Step<S>>> Iterator for Steps<'_, S, I> {
    type Item = Step<S>;

    #[expect(clippy::inline_always, reason = "that is what it is for")]
    #[inline(always)]
    fn next(&mut self) -> Option<Step<S>> {
        let step = self.inner.next()?;
        let wins = matches!(&step.to, Next::State(next) if self.space.is_goal(next));
        Some(if wins { Step { to: Next::Won, ..step } } else { step })
    }
}

/// Whether a node that is no goal could still win within the move limit, if `left` is the least
/// that it has yet to pay.
#[inline]
pub fn can_win<S: Space>(question: Question, depth: Moves, left: Cost) -> bool {
    let moves_left = if S::HAS_UNIT_COSTS { left.0.max(1) } else { 1 };
    question.limit.is_none_or(|limit| u64::from(depth.0) + moves_left <= limit.0.into())
}

/// For a search that finds the fewest moves. Where moves differ in cost, that is only some path.
pub fn counting_moves<S: Space>(about: About) -> About {
    if S::HAS_UNIT_COSTS { about } else { about.promising(Promise::ANY_PATH) }
}

/// For a search that deepens until it wins, and so would never end if nothing does.
pub fn deepening<S: Space>(about: About) -> About {
    if S::KNOWS_IF_SOLVABLE { about } else { about.needing_limit() }
}
