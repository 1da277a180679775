//! Boards of up to 10x10, whose interior is one 8x8 bit mask: breadth-first, without branches.
//!
//! Whether a state is new cannot be predicted, and one wrong guess costs as much as several
//! whole tilts. So every result is written to the queue, and the tail moves on only if it was
//! new. The branches that remain are taken about once a solve.
//!
//! There are two forms of the search. They take the same steps in the same order, so the counts
//! do not depend on the processor.

mod portable;
#[cfg(target_arch = "x86_64")]
mod vector;

use crate::puzzle::{Board, Cell, Path, Question, State};
use crate::search::{Exhausted, Probe};

/// The form of the search that suits this processor, with its scratch space.
pub enum SmallSearch {
    Portable(Box<portable::PortableSearch>),
    #[cfg(target_arch = "x86_64")]
    Vector(Box<vector::VectorSearch>),
}

impl Default for SmallSearch {
    fn default() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(search) = vector::VectorSearch::if_supported() {
            return Self::Vector(search);
        }
        Self::Portable(Box::default())
    }
}

impl SmallSearch {
    #[inline]
    pub fn run(
        &mut self,
        board: &Board,
        walls: u64,
        question: Question,
        probe: &mut impl Probe,
    ) -> Result<Option<Path>, Exhausted> {
        match self {
            Self::Portable(search) => search.run(board, walls, question, probe),
            #[cfg(target_arch = "x86_64")]
            Self::Vector(search) => search.run(board, walls, question, probe),
        }
    }
}

/// A cell's bit of the mask.
#[inline]
fn bit_of(board: &Board, cell: Cell) -> usize {
    /// By the number of columns and the cell. A division would take longer.
    static BITS: [[u8; 128]; 16] = {
        let mut bits = [[0; 128]; 16];
        let mut index: usize = 3 * 128;
        while index < 11 * 128 {
            let (cols, cell) = (index / 128, index % 128);
            bits[cols][cell] = ((8 * (cell / cols) + cell % cols + 64 - 9) % 64) as u8;
            index += 1;
        }
        bits
    };
    usize::from(BITS[board.cols() % 16][cell.index() % 128] % 64)
}

/// The state with the marbles on these bits of the mask. Higher bits of each are ignored.
#[inline]
fn state_at(board: &Board, red: usize, blue: usize) -> State {
    let cell = |bit: usize| Cell::at((bit / 8 % 8 + 1) * board.cols() + bit % 8 + 1);
    State { red: cell(red), blue: cell(blue) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::Corpus;
    use crate::puzzle::marbles::generate::mixed;
    use crate::puzzle::{Goal, Moves};
    use crate::search::{Event, Silent};

    /// Lists the steps, and allows only so many.
    struct StepList(Vec<Event>, usize);

    impl Probe for StepList {
        fn record(&mut self, event: Event) {
            self.0.push(event);
        }

        fn allow_expansion(&mut self) -> Result<(), Exhausted> {
            if self.0.len() < self.1 { Ok(()) } else { Err(Exhausted::Work) }
        }

        fn allow_bytes(&mut self, _: usize) -> Result<(), Exhausted> {
            Ok(())
        }

        fn allow_recursion(&mut self, _: Moves) -> Result<(), Exhausted> {
            Ok(())
        }
    }

    /// One instance of each solves every board, so the numbers of the solves start again many times.
    #[test]
    fn the_form_for_this_processor_takes_the_same_steps_as_the_portable_one() {
        let (mut chosen, mut portable) =
            (SmallSearch::default(), SmallSearch::Portable(Box::default()));
        let mut boards: Vec<Board> = (0..2000).map(|number| mixed(10, 7, number)).collect();
        for name in ["traps", "deep", "records"] {
            boards.extend(Corpus::builtin(name).unwrap().boards().cloned());
        }
        for (number, board) in (0..).zip(&boards) {
            let walls = board.wall_mask().unwrap();
            for (limit, allowed) in [(None, usize::MAX), (Some(number % 12), usize::MAX), (None, 9)]
            {
                let question = Question { goal: Goal::Shortest, limit: limit.map(Moves) };
                let [ours, theirs] = [&mut chosen, &mut portable].map(|search| {
                    let mut steps = StepList(Vec::new(), allowed);
                    let answer = search.run(board, walls, question, &mut steps);
                    (answer, steps.0, search.run(board, walls, question, &mut Silent))
                });
                assert_eq!(ours, theirs, "{question:?}\n{board}");
            }
        }
    }
}
