//! What a race needs of a contestant and of a clock, and the times that it gives each racer.

use std::time::{Duration, Instant};

use super::BenchError;
use crate::runner::Slice;
use crate::stats::Timing;

/// A contestant, as the schedule sees it.
pub trait Racer {
    /// The boards that it is timed on.
    fn boards(&self) -> Vec<usize>;

    /// The states that it expands on a board, if it counts them.
    fn work(&self, board: usize) -> Option<u64>;

    /// Roughly how long its untimed solve of a board took.
    fn counted_time(&self, board: usize) -> Duration;

    /// False if its untimed solves were just like timed ones.
    fn needs_warm_up(&self) -> bool {
        true
    }

    /// One time for the slice, or one for each of its boards.
    fn time(&mut self, slice: &Slice) -> Result<Vec<f64>, Stopped>;

    /// How long it asks to be run before its times count.
    fn warm_up(&self) -> Duration;

    /// Starts afresh if it can, and says whether it did.
    fn restart(&mut self) -> bool;
}

#[derive(Debug)]
pub enum Stopped {
    /// This racer cannot go on, and the others do.
    Racer,
    Race(BenchError),
}

/// The time since some fixed moment. Tests supply their own.
pub trait Clock {
    fn now(&self) -> Duration;
}

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}

pub struct RacerTimes {
    pub timing: Timing,
    /// The index and the time of each board.
    pub boards: Vec<(usize, f64)>,
}
