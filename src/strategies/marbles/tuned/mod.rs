//! **The tuned solver.** Anything correct that wins; the one place where speed beats clarity.
//!
//! Two ideas serve every size. *Stops* are looked up, not walked to: where a lone marble ends
//! depends only on its cell and the direction. *Axis alternation*: after a tilt, the same tilt moves
//! nothing and the opposite one ends where it would have from the parent, so only the two
//! tilts of the other axis are worth trying.
//!
//! | Boards | Search |
//! |---|---|
//! | up to 10x10 | [`small`]: breadth first on a bit mask, with vector instructions if there are any |
//! | up to 40x40 | [`medium`]: breadth first on a table of [`runs`], for up to a thousand states |
//! | the rest | [`large`]: A* on pairs of runs, with a bound once that pays |
//!
//! Every table is built, and the visited set emptied, inside the solve that uses it. Only the space
//! is kept for the next. That space is more than the plain searches need for an easy board.

mod large;
mod medium;
mod runs;
mod small;
#[cfg(test)]
mod tests;

use crate::puzzle::{Board, Path, Question};
use crate::search::{About, Answer, Exhausted, Probe, Strategy};

#[derive(Default)]
pub struct Tuned {
    /// Made on first use, so that a large board is not charged for it.
    small: Option<small::SmallSearch>,
    runs: runs::Runs,
    medium: medium::MediumSearch,
    large: large::LargeSearch,
}

impl Strategy for Tuned {
    fn about(&self) -> About {
        About::new(
            "tuned",
            "Branch-free breadth-first search on stop tables, and A* when it grows large",
        )
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        match board.wall_mask() {
            Some(walls) => self.small.get_or_insert_default().run(board, walls, question, probe),
            None => self.search_by_runs(board, question, probe),
        }
        .into()
    }
}

impl Tuned {
    #[inline(never)]
    fn search_by_runs(
        &mut self,
        board: &Board,
        question: Question,
        probe: &mut impl Probe,
    ) -> Result<Option<Path>, Exhausted> {
        self.runs.clear();
        let is_medium = board.cell_count() <= medium::MAX_CELLS;
        if is_medium {
            let table = self.runs.table(board, probe)?;
            if let medium::MediumResult::Answer(path) =
                self.medium.run(board, table, question, probe)?
            {
                return Ok(path);
            }
        }
        self.large.run(board, &mut self.runs, question, is_medium, probe)
    }
}
