//! **The tuned solver.** Anything correct that wins; the one place where speed beats clarity.
//!
//! Two ideas serve every size. *Stop tables* say where a lone marble ends for each cell and
//! direction, so a tilt is two lookups. *Axis alternation*: after a tilt, the same tilt moves
//! nothing and the opposite one ends where it would have from the parent, so only the two
//! tilts of the other axis are worth trying.
//!
//! The search is breadth-first and avoids unpredictable branches: [`small`] up to 10x10, and
//! [`large`] above. The tables are rebuilt and the visited set cleared
//! inside every solve.
//!
//! It expands the same states as `bfs-hash`, each at a small part of the cost. Its fixed scratch
//! space of 36 KiB is more than the plain searches need for a small board.

mod large;
mod small;

use crate::puzzle::{Board, Question};
use crate::search::{About, Answer, Probe, Strategy};

#[derive(Default)]
pub struct Tuned {
    small: small::Search,
}

impl Strategy for Tuned {
    fn about(&self) -> About {
        About::new(
            "tuned",
            "Breadth-first search with stop tables, axis alternation and a branch-free queue",
        )
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        match board.wall_mask() {
            Some(walls) => self.small.run(board, walls, question, probe),
            None => large::search(board, question, probe),
        }
        .into()
    }
}
