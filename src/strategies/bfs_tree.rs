//! **Breadth-first search that remembers nothing.**
//!
//! Every state counts as new, so the queue can grow fourfold with each move: up to 4^d
//! states in time and in memory, and no end without a move limit.
//!
//! It keeps up only on boards of a move or two, before the repeats have multiplied.

use super::breadth_first;
use crate::puzzle::{Board, Question};
use crate::search::{About, Answer, Probe, Strategy};

pub struct BfsTree;

impl Strategy for BfsTree {
    fn about(&self) -> About {
        About::new("bfs-tree", "bfs-hash without the visited set").needing_limit()
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        breadth_first::search(board, question, probe, |_| true).into()
    }
}
