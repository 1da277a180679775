//! **Breadth-first search that remembers nothing.**
//!
//! Every state counts as new, so the queue can grow with each move by the number of moves b: up
//! to b^d states in time and in memory, and no end without a move limit.
//!
//! It keeps up only on boards of a move or two, before the repeats have multiplied.

use super::breadth_first;
use super::stepping::counting_moves;
use crate::puzzle::{Question, Space};
use crate::search::{About, Answer, Probe, Strategy};

pub struct BfsTree;

impl<S: Space> Strategy<S> for BfsTree {
    fn about(&self) -> About {
        counting_moves::<S>(About::new("bfs-tree", "bfs-hash without the visited set"))
            .needing_limit()
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        breadth_first::search(space, question, probe, |_, _| true).into()
    }
}
