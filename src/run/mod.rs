//! A run: its records, and their form on disk.

#[cfg(test)]
pub mod fixture;
mod load;
mod meta;
pub mod narrow;
mod save;
mod sheet;

pub use meta::{Meta, Plan, Settings};
pub use save::RunFolder;
pub use sheet::Sheet;

use crate::puzzle::{Case, Moves};
use crate::search::{Outcome, Work};

/// Everything that one `bench` measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub meta: Meta,
    pub workloads: Vec<Workload>,
}

/// A corpus and a problem, with what each strategy did on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    pub plan: Plan,
    pub cases: Vec<Case>,
    pub series: Vec<Series>,
    /// One of the strategies, entered a second time to race itself.
    pub control: Option<Control>,
}

/// One strategy on one workload.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub strategy: String,
    /// One for each of the workload's boards, in the same order.
    pub records: Vec<Record>,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub strategy: String,
    /// The strategy's own samples, and those of its second entry.
    pub samples: [Vec<Sample>; 2],
}

/// One strategy on one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub status: Status,
    pub moves: Option<Moves>,
    pub work: Work,
    /// Only a board that was finished is timed.
    pub time_ns: Option<f64>,
}

/// One timed pass over all the boards that a strategy finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub round: u64,
    pub boards: u64,
    pub total_ns: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Solved,
    Unsolvable,
    GaveUp,
    Unsupported,
    Failed,
}

impl Status {
    pub const ALL: [Self; 5] =
        [Self::Solved, Self::Unsolvable, Self::GaveUp, Self::Unsupported, Self::Failed];

    pub fn name(self) -> &'static str {
        ["solved", "unsolvable", "gave-up", "unsupported", "failed"][self as usize]
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::Unsolvable)
    }
}

impl From<&Outcome> for Status {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Solved,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::GaveUp(_) => Self::GaveUp,
            Outcome::Unsupported => Self::Unsupported,
            Outcome::Failed(_) => Self::Failed,
        }
    }
}

impl Sample {
    pub fn ns_per_solve(&self) -> f64 {
        self.total_ns as f64 / self.boards as f64
    }
}

impl Series {
    pub fn finished(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| record.status.is_finished())
    }

    pub fn count(&self, status: Status) -> usize {
        self.records.iter().filter(|record| record.status == status).count()
    }
}

impl Workload {
    pub fn name(&self) -> &str {
        &self.plan.name
    }

    pub fn series_of(&self, strategy: &str) -> Option<&Series> {
        self.series.iter().find(|series| series.strategy == strategy)
    }
}

impl Run {
    /// The names of the strategies, in order of first appearance.
    pub fn strategies(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for series in self.workloads.iter().flat_map(|workload| &workload.series) {
            if !names.contains(&series.strategy.as_str()) {
                names.push(&series.strategy);
            }
        }
        names
    }
}
