//! Checks a stream of boards on all cores, and keeps only counts.

use rayon::prelude::*;

use crate::puzzle::Case;
use crate::search::Outcome;
use crate::verify::{Disagreement, Panel};

/// How one strategy fared over all the boards.
#[derive(Clone, Default)]
pub struct Record {
    pub agreed: u64,
    pub gave_up: u64,
    pub unsupported: u64,
    pub failed: u64,
    /// One of the boards that it did not finish, and why. A panic goes before the rest.
    pub example: Option<(Case, Outcome)>,
}

impl Record {
    fn add(&mut self, case: &Case, outcome: Outcome) {
        match outcome {
            Outcome::Solved(_) | Outcome::Unsolvable => return self.agreed += 1,
            Outcome::GaveUp(_) => self.gave_up += 1,
            Outcome::Unsupported => self.unsupported += 1,
            Outcome::Failed(_) => self.failed += 1,
        }
        if self.example.is_none() || self.failed == 1 && matches!(outcome, Outcome::Failed(_)) {
            self.example = Some((case.clone(), outcome));
        }
    }

    fn merged(self, other: Self) -> Self {
        let take_other = self.example.is_none() || self.failed == 0 && other.failed > 0;
        Self {
            agreed: self.agreed + other.agreed,
            gave_up: self.gave_up + other.gave_up,
            unsupported: self.unsupported + other.unsupported,
            failed: self.failed + other.failed,
            example: if take_other { other.example } else { self.example },
        }
    }

    pub fn boards(&self) -> u64 {
        self.agreed + self.gave_up + self.unsupported + self.failed
    }
}

/// A record for each strategy of the panel, or a disagreement, at which the sweep stops.
pub fn sweep(
    panel: &Panel,
    cases: impl ParallelIterator<Item = Case>,
) -> Result<Vec<Record>, Box<Disagreement>> {
    let blank = || vec![Record::default(); panel.entries.len()];
    cases
        .try_fold(blank, |mut records, case| {
            for (record, attempt) in records.iter_mut().zip(panel.check(&case)?) {
                record.add(&case, attempt.outcome);
            }
            Ok(records)
        })
        .try_reduce(blank, |left, right| {
            Ok(left.into_iter().zip(right).map(|(a, b)| a.merged(b)).collect())
        })
}
