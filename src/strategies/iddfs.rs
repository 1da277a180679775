//! **Iterative deepening.**
//!
//! Run `dfs-positions` with a limit of 1, then 2, and so on. The first win is a shortest one,
//! as in breadth-first search, yet only the current path is stored.
//!
//! Repeating the shallow levels adds about half again, since each level has up to three times
//! the nodes of the one before. It beats `dfs-positions` when the solution is well under the
//! limit, and loses to it on unsolvable boards.

use super::dfs_positions;
use crate::puzzle::{Board, Goal, Moves, Question};
use crate::search::{About, Answer, Event, Probe, Strategy};

pub struct Iddfs;

impl Strategy for Iddfs {
    fn about(&self) -> About {
        About::new(
            "iddfs",
            "Plain iterative deepening: depth-first search to 1 move, then 2, then 3",
        )
        .needing_limit()
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        for threshold in (1..=u32::MAX).map(Moves).take_while(|&moves| question.allows(moves)) {
            probe.record(Event::Threshold(threshold));
            match dfs_positions::search(board, Goal::AnyWin, threshold, probe) {
                Ok(None) => {}
                conclusion => return conclusion.into(),
            }
        }
        Answer::Unsolvable
    }
}
