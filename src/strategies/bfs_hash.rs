//! **Breadth-first search with a hash set.**
//!
//! The walls never change, so a state is just the two positions. Remember each state seen,
//! and never expand one twice.
//!
//! Time and memory grow with the number of reachable states, which is at most cells² and
//! usually far less. It beats every search without memory as soon as a board needs more than
//! a few moves, and the bitset when the board is large and few states are reached.

use super::{breadth_first, hashing};
use crate::puzzle::{Board, Question};
use crate::search::{About, Answer, Probe, Strategy};

pub struct BfsHash;

impl Strategy for BfsHash {
    fn about(&self) -> About {
        About::new("bfs-hash", "Breadth-first search with a hashbrown set of visited states")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let mut seen = hashing::new_set();
        breadth_first::search(board, question, probe, |state| seen.insert(state)).into()
    }
}
