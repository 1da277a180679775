//! Times a strategy on a few boards. The harness and a Rust runner share this code, so that a
//! strategy reads the same in either.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::Stopwatch;
use crate::puzzle::{AnyInstance, Question};
use crate::search::{AnyEntry, Batch, Outcome};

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
    entry: Arc<dyn AnyEntry>,
    batch: Option<Box<dyn Batch>>,
    stopwatch: Stopwatch,
}

impl SliceTimer {
    pub fn new(entry: Arc<dyn AnyEntry>) -> Self {
        Self { entry, batch: None, stopwatch: Stopwatch::calibrate() }
    }

    /// Makes the next slice use a new instance of the strategy.
    pub fn renew(&mut self) {
        self.batch = None;
    }

    /// Times `slice`, whose boards `board_at` looks up. There is no budget. A panic comes back
    /// as a failure.
    pub fn time<'a>(
        &mut self,
        slice: &Slice,
        question: Question,
        board_at: impl Fn(usize) -> &'a AnyInstance,
    ) -> Result<Timed, Outcome> {
        let boards: Vec<&AnyInstance> = slice.boards.iter().map(|&at| board_at(at)).collect();
        let solve_all = || {
            let batch = self.batch.get_or_insert_with(|| self.entry.batch());
            batch.load(&boards);
            let mut solve = |places| batch.solve(places, slice.repeats, question);
            let nanoseconds = if slice.each_board {
                (0..boards.len()).map(|at| self.stopwatch.time(|| solve(at..at + 1))).collect()
            } else {
                vec![self.stopwatch.time_own_share(|| solve(0..boards.len()))]
            };
            let promise = self.entry.variant().about.promise();
            let outcomes = batch.take_outcomes().into_iter().map(|outcome| outcome.given(promise));
            Timed { nanoseconds, outcomes: outcomes.collect() }
        };
        catch_unwind(AssertUnwindSafe(solve_all)).map_err(|panic| Outcome::panicked(&*panic))
    }
}
