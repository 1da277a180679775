//! **Breadth-first search with a hash set.**
//!
//! Remember each state seen, and never expand one twice.
//!
//! Time and memory grow with the number of states that are nearer than the goal. For marbles that
//! is at most cells², and for the 15-puzzle soon more than any memory holds. It beats every blind
//! search without memory as soon as a board needs more than a few moves, and the bitset when few of
//! many possible states are reached.

use super::stepping::counting_moves;
use super::{breadth_first, hashing};
use crate::puzzle::{Question, Space};
use crate::search::{About, Answer, Probe, Strategy};

pub struct BfsHash;

impl<S: Space> Strategy<S> for BfsHash {
    fn about(&self) -> About {
        counting_moves::<S>(About::new(
            "bfs-hash",
            "Breadth-first search with a hashbrown set of visited states",
        ))
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let mut seen = hashing::new_set();
        let visit = |state: &S::State, has_moved: bool| has_moved && seen.insert(state.clone());
        breadth_first::search(space, question, probe, visit).into()
    }
}
