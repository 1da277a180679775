//! **Iterative deepening.**
//!
//! Run `dfs-positions` with a limit of 1, then 2, and so on. The first win is a shortest one,
//! as in breadth-first search, yet only the current path is stored.
//!
//! Repeating the shallow levels adds about half again if each level has three times the
//! nodes of the one before, and as much again if it has twice. It beats `dfs-positions` when the solution is well under the
//! limit, and loses to it on unsolvable boards.

use super::dfs_positions;
use super::stepping::{counting_moves, deepening};
use crate::puzzle::{Goal, Moves, Question, Space};
use crate::search::{About, Answer, Event, Probe, Strategy};

pub struct Iddfs;

impl<S: Space> Strategy<S> for Iddfs {
    fn about(&self) -> About {
        deepening::<S>(counting_moves::<S>(About::new(
            "iddfs",
            "Plain iterative deepening: depth-first search to 1 move, then 2, then 3",
        )))
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        for threshold in (1..=u32::MAX).map(Moves).take_while(|&moves| question.allows(moves)) {
            probe.record(Event::Threshold(threshold.into()));
            match dfs_positions::search(space, Goal::AnyWin, threshold, probe) {
                Ok(None) => {}
                conclusion => return conclusion.into(),
            }
        }
        Answer::Unsolvable
    }
}
