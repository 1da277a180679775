//! Verifies a stream of boards in batches, and keeps only counts.

use super::{BenchError, Contest};
use crate::monitor::Monitor;
use crate::puzzle::{AnyInstance, Case};
use crate::search::{Outcome, Status};

/// A batch ends once its boards have this many cells.
const BATCH_CELLS: usize = 2_000_000;
/// A smaller board counts as this many, since its answers take more room than it does.
const LEAST_CELLS: usize = 25;

/// How one contestant fared over all the boards.
#[derive(Clone, Default)]
pub struct Tally {
    pub agreed: u64,
    /// Answers that there was nothing to compare with.
    pub unchecked: u64,
    pub not_found: u64,
    pub gave_up: u64,
    pub unsupported: u64,
    pub failed: u64,
    pub timed_out: u64,
    /// The first board on which it failed or timed out, or else the first that it left.
    pub example: Option<(Case<AnyInstance>, Outcome)>,
}

impl Tally {
    fn add(&mut self, case: &Case<AnyInstance>, outcome: Outcome, checked: bool) {
        let count = match outcome.status {
            Status::NotFound => &mut self.not_found,
            Status::GaveUp => &mut self.gave_up,
            Status::Unsupported => &mut self.unsupported,
            Status::Failed => &mut self.failed,
            Status::TimedOut => &mut self.timed_out,
            _ if checked => &mut self.agreed,
            _ => &mut self.unchecked,
        };
        *count += 1;
        let is_first_failure = outcome.failure().is_some() && self.failed + self.timed_out == 1;
        if is_first_failure || self.example.is_none() && !outcome.is_finished() {
            self.example = Some((case.clone(), outcome));
        }
    }
}

/// A tally for each contestant of the contest. It stops at a disagreement.
pub fn tally(
    contest: &Contest,
    mut cases: impl Iterator<Item = Case<AnyInstance>>,
    monitor: &dyn Monitor,
) -> Result<Vec<Tally>, BenchError> {
    let mut tallies = vec![Tally::default(); contest.contestants.len()];
    loop {
        let (mut batch, mut cells): (Vec<Case<AnyInstance>>, usize) = (Vec::new(), 0);
        while cells < BATCH_CELLS
            && let Some(case) = cases.next()
        {
            let size = case.board.dimensions();
            cells += (size.rows * size.cols).max(LEAST_CELLS);
            batch.push(case);
        }
        if batch.is_empty() {
            return Ok(tallies);
        }
        let verified = contest.verify(&batch, monitor)?;
        for (tally, answers) in tallies.iter_mut().zip(verified.answers) {
            for ((case, attempt), agreement) in
                batch.iter().zip(answers.attempts).zip(&verified.agreements)
            {
                tally.add(case, attempt.outcome, agreement.checked);
            }
        }
    }
}
