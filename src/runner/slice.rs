//! Times a strategy on a few boards. The harness and a Rust runner share this code, so that a
//! strategy reads the same in either.

use std::hint::black_box;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Stopwatch;
use crate::puzzle::{Board, Question};
use crate::search::{Answer, Entry, Outcome, Solver};

/// Some boards to solve under the clock, in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slice {
    /// Indices into the boards of the workload.
    pub boards: Vec<usize>,
    /// How often each board is solved in a row. More than once is a hot loop.
    pub repeats: u32,
    /// Whether the clock is read around each board, rather than once around all.
    pub each_board: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timed {
    /// One time for the slice, or one for each board. Repeats are included.
    pub nanoseconds: Vec<f64>,
    /// One for each board.
    pub outcomes: Vec<Outcome>,
}

/// One instance of a strategy, and a stopwatch.
pub struct SliceTimer {
    entry: Entry,
    solver: Option<Solver>,
    stopwatch: Stopwatch,
}

impl SliceTimer {
    pub fn new(entry: &Entry) -> Self {
        Self { entry: entry.clone(), solver: None, stopwatch: Stopwatch::calibrate() }
    }

    /// Makes the next slice use a new instance of the strategy.
    pub fn renew(&mut self) {
        self.solver = None;
    }

    /// Times `slice`, whose boards `board_at` looks up. There is no budget. A panic comes back
    /// as a failure.
    pub fn time<'a>(
        &mut self,
        slice: &Slice,
        question: Question,
        board_at: impl Fn(usize) -> &'a Board,
    ) -> Result<Timed, Outcome> {
        // Copies in the order of solving, and buffers already written to, so that neither the
        // size of the corpus nor a page fault of the harness gets charged to the strategy.
        let mut slots: Vec<(Board, Answer)> =
            slice.boards.iter().map(|&at| (board_at(at).clone(), Answer::Unsolvable)).collect();
        let solve_all = || {
            let solver = self.solver.get_or_insert_with(|| self.entry.solver());
            let mut solve = |(board, answer): &mut (Board, Answer)| {
                for _ in 0..slice.repeats {
                    *answer = solver.solve(black_box(board), question);
                }
            };
            if slice.each_board {
                slots.iter_mut().map(|slot| self.stopwatch.time(|| solve(slot))).collect()
            } else {
                vec![self.stopwatch.time_own_share(|| slots.iter_mut().for_each(solve))]
            }
        };
        let nanoseconds = catch_unwind(AssertUnwindSafe(solve_all))
            .map_err(|panic| Outcome::panicked(&*panic))?;
        let outcomes = slots
            .into_iter()
            .map(|(_, answer)| Outcome::of::<Board>(answer).given(self.entry.about().promise()))
            .collect();
        Ok(Timed { nanoseconds, outcomes })
    }
}
