//! The ways in which a solve can end.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How an attempt on one instance ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// It found a win.
    Solved,
    /// It found that nothing wins within the move limit.
    Unsolvable,
    /// Its search ended without a path. It may miss one that exists, but none is known.
    NotFound,
    /// Its search ended without a path, though there is a win.
    Missed,
    /// A budget ran out.
    GaveUp,
    /// It does not take the problem.
    Unsupported,
    /// It panicked, crashed, or broke the runner protocol.
    Failed,
    /// It did not reply in time.
    TimedOut,
}

impl Status {
    /// Those that `results.csv` tells apart. Its `shortest` shows which wins were missed.
    pub(crate) const SAVED: [Self; 7] = [
        Self::Solved,
        Self::Unsolvable,
        Self::NotFound,
        Self::GaveUp,
        Self::Unsupported,
        Self::Failed,
        Self::TimedOut,
    ];

    /// The word in `results.csv`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::NotFound | Self::Missed => "not-found",
            Self::GaveUp => "gave-up",
            Self::Unsupported => "unsupported",
            Self::Failed => "failed",
            Self::TimedOut => "timed-out",
        }
    }

    /// Whether the search ran to its end and missed no win, and so can be timed.
    #[must_use]
    pub fn is_finished(self) -> bool {
        self.is_answer() || self == Self::NotFound
    }

    /// Whether it says that there is a win, or that there is none.
    pub(crate) fn is_answer(self) -> bool {
        matches!(self, Self::Solved | Self::Unsolvable)
    }
}

/// The word in `results.csv`, or `missed`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Missed { "missed" } else { self.name() })
    }
}
