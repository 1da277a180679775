//! **`bfs-stops` with axis alternation.**
//!
//! After a tilt to the left, another one moves nothing. And a tilt to the right ends just where it
//! would have without the one to the left, a move sooner. So a shortest path always turns: only
//! the two tilts of the other axis are worth trying.
//!
//! The states expanded are exactly those of `bfs-stops`, with half the tilts simulated.

use super::bfs_stops::Stops;
use crate::puzzle::{Board, Question};
use crate::search::{About, Answer, Probe, Strategy};
use crate::strategies::bfs_bitset::visited_bits;
use crate::strategies::breadth_first;

pub struct BfsAxis;

impl Strategy for BfsAxis {
    fn about(&self) -> About {
        About::new("bfs-axis", "bfs-stops, trying only the two tilts across the last one")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let stops = Stops::new(board);
        let visit = visited_bits(board, probe);
        visit
            .and_then(|visit| {
                breadth_first::search_with(&stops, |last| last, question, probe, visit)
            })
            .into()
    }
}
