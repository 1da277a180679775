//! **A\*.**
//!
//! Always expand the node with the smallest depth plus bound (see `search/bound.rs`). One move
//! lowers the bound by at most one, so a state is first expanded by a shortest way, and
//! never needs expanding again.
//!
//! Going forward it expands the fewest states, but it pays for the backward search, and for a
//! heap operation and a map entry on each state. It wins on large boards that have a solution.
//! On small ones the bound costs about as much as the whole of a breadth-first search.

use super::best_first;
use crate::puzzle::{Board, Moves, Question};
use crate::search::{About, Answer, Event, Probe, Strategy};

pub struct Astar;

impl Strategy for Astar {
    fn about(&self) -> About {
        About::new("astar", "Best-first search on the same backward bound as iddfs-bound")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        // No win can be shorter than the highest estimate that has come up.
        let mut threshold = Moves(0);
        let report = |estimate: Moves, probe: &mut _| {
            if estimate > threshold {
                threshold = estimate;
                Probe::record(probe, Event::Threshold(threshold));
            }
        };
        best_first::search(board, question, |depth, bound| depth + bound, report, probe).into()
    }
}
