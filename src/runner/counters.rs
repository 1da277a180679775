//! What one solve cost, as far as that was measured.

use crate::puzzle::{Board, Question};
use crate::search::{Attempt, Budget, Entry, Metering, Outcome, StopSignal};

/// The work and the memory of a solve. `None` is a figure that was not measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub expanded: Option<u64>,
    pub generated: Option<u64>,
    pub duplicates: Option<u64>,
    pub peak_bytes: Option<u64>,
}

impl From<&Attempt> for Counters {
    fn from(attempt: &Attempt) -> Self {
        if attempt.outcome == Outcome::Unsupported {
            return Self::default();
        }
        Self {
            expanded: Some(attempt.work.expanded),
            generated: Some(attempt.work.generated),
            duplicates: Some(attempt.work.duplicates),
            peak_bytes: attempt.peak_bytes(),
        }
    }
}

/// One counted solve. If another thread spoils the measurement of memory it is tried again, since
/// that thread may have had nothing to do with the strategy.
/// `None` if it was told to stop.
pub fn count(
    entry: &Entry,
    board: &Board,
    question: Question,
    budget: Budget,
    stop: StopSignal,
) -> Option<Attempt> {
    const RETRIES: u32 = 2;
    let mut attempt = entry.attempt_until(board, question, budget, stop)?;
    for _ in 0..RETRIES {
        if attempt.metering != Metering::OtherThreads {
            break;
        }
        std::thread::sleep(std::time::Duration::from_micros(200));
        attempt = entry.attempt_until(board, question, budget, stop)?;
    }
    Some(attempt)
}
