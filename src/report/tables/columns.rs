//! The columns of a workload's table, and what each shows of a contestant.

use super::{TableCell, coverage};
use crate::compare::{Standing, Summary};
use crate::stats::{Estimate, Sampled, Verdict, units};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Column {
    /// The place among strategies with the same promise
    Rank,
    /// The name
    Strategy,
    /// The boards finished
    Finished,
    /// The mean time of a solve
    Time,
    /// The time of the median board
    Median,
    /// Total time over the baseline's
    Ratio,
    /// Adds its interval to `ratio`
    RatioInterval,
    /// How tightly that ratio was timed
    Timing,
    /// The geometric mean of the ratios on single boards
    PerBoard,
    /// Adds its interval to `per-board`
    PerBoardInterval,
    /// The verdict against the row above
    Verdict,
    /// The mean number of states that the search itself expanded
    Nodes,
    /// Total nodes over the baseline's
    NodesRatio,
    /// Adds its interval to `nodes-ratio`
    NodesRatioInterval,
    /// Nanoseconds for each node
    NodeTime,
    /// The mean peak memory
    Memory,
    /// What its answers are held to
    Promise,
    /// How much longer than the shortest its paths are
    Excess,
    /// Adds its interval to `excess`
    ExcessInterval,
    /// Wins that it did not find
    Missed,
}

impl Column {
    /// Who is faster, by how much, and why.
    pub const BRIEF: [Self; 7] = [
        Self::Rank,
        Self::Strategy,
        Self::Time,
        Self::Ratio,
        Self::RatioInterval,
        Self::Nodes,
        Self::NodeTime,
    ];

    /// For an interval, the column in whose cells it is written.
    pub fn written_in(self) -> Option<Self> {
        match self {
            Self::RatioInterval => Some(Self::Ratio),
            Self::PerBoardInterval => Some(Self::PerBoard),
            Self::NodesRatioInterval => Some(Self::NodesRatio),
            Self::ExcessInterval => Some(Self::Excess),
            _ => None,
        }
    }

    pub fn is_interval(self) -> bool {
        self.written_in().is_some()
    }

    pub fn is_ratio(self) -> bool {
        matches!(self, Self::Ratio | Self::PerBoard | Self::NodesRatio)
    }

    pub fn is_of_time(self) -> bool {
        (Self::Time..=Self::Verdict).contains(&self) || self == Self::NodeTime
    }

    pub(super) fn header(self, hot: bool, noun: &str) -> String {
        let word = match self {
            Self::Rank => "rank",
            Self::Strategy => "strategy",
            Self::Finished => "finished",
            Self::Time if hot => "mean time (hot)",
            Self::Time => "mean time",
            Self::Median => &format!("median {noun}"),
            Self::Ratio | Self::RatioInterval => "time ratio",
            Self::Timing => "timing",
            Self::PerBoard | Self::PerBoardInterval => &format!("per-{noun} time ratio"),
            Self::Verdict => "vs row above",
            Self::Nodes => "nodes",
            Self::NodesRatio | Self::NodesRatioInterval => "node ratio",
            Self::NodeTime => "ns/node",
            Self::Memory => "memory",
            Self::Promise => "promise",
            Self::Excess | Self::ExcessInterval => "excess",
            Self::Missed => "missed",
        };
        word.to_owned()
    }

    /// `shown` is all the table's columns.
    pub(super) fn cell(self, standing: &Standing, row: &Summary, shown: &[Self]) -> TableCell {
        let ratio = |ratio: Option<Estimate>, interval: Self| match ratio {
            Some(ratio) if shown.contains(&interval) => {
                TableCell { text: units::ratio(ratio), value: Some(ratio.value) }
            }
            _ => TableCell::number(
                ratio.map(|ratio| ratio.value),
                |value| units::number(value) + "×",
                "–",
            ),
        };
        let sampled = |figure: Option<Sampled>, interval: Self, format: fn(Sampled) -> String| {
            let has_interval = shown.contains(&interval);
            let figure = figure.map(|figure| Sampled {
                interval: figure.interval.filter(|_| has_interval),
                ..figure
            });
            TableCell {
                text: figure.map_or("–".to_owned(), format),
                value: figure.map(|figure| figure.value),
            }
        };
        let missing = if row.finished > 0 { "not measured" } else { "–" };
        match self {
            Self::Rank => TableCell {
                text: standing.rank_label(row),
                value: row.rank.map(|rank| rank as f64),
            },
            Self::Strategy => {
                TableCell::text(format!("{}{}", row.strategy(), standing.marks(row, shown)))
            }
            Self::Finished => TableCell { text: coverage(row), value: Some(row.finished as f64) },
            Self::Time if row.series.false_times.is_some() => TableCell::text("not timed"),
            Self::Time => TableCell::number(row.ns_per_solve(), units::time, "–"),
            Self::Median => TableCell::number(row.median_ns, units::time, "–"),
            Self::Ratio | Self::PerBoard | Self::NodesRatio
                if standing.baseline == Some(row.strategy()) =>
            {
                TableCell { text: "baseline".to_owned(), value: Some(1.0) }
            }
            Self::Ratio | Self::RatioInterval => ratio(row.ratio(), Self::RatioInterval),
            Self::Timing => timing(row),
            Self::PerBoard | Self::PerBoardInterval => {
                ratio(row.per_board_ratio, Self::PerBoardInterval)
            }
            Self::Verdict => TableCell::text(
                row.against_previous.as_ref().map_or("–".to_owned(), Verdict::to_string),
            ),
            Self::Nodes => TableCell::number(row.mean_nodes(), units::number, missing),
            Self::NodesRatio | Self::NodesRatioInterval => {
                sampled(row.nodes_ratio, Self::NodesRatioInterval, units::count_ratio)
            }
            Self::NodeTime => TableCell::number(row.ns_per_node(), units::number, "–"),
            Self::Memory => TableCell::number(row.mean_peak_bytes(), units::bytes, missing),
            Self::Promise => TableCell::text(row.promise.to_string()),
            Self::Excess | Self::ExcessInterval => {
                sampled(row.excess, Self::ExcessInterval, units::share)
            }
            Self::Missed => TableCell::number(Some(row.missed as f64), units::count, "–"),
        }
    }
}

impl Standing<'_> {
    /// What follows a name, for what the columns that are `shown` do not say of its row.
    pub(super) fn marks(&self, row: &Summary, shown: &[Column]) -> String {
        let inexact = self.is_inexact(row) && !shown.contains(&Column::Promise);
        let marks = [(left_unsaid(row, shown), '*'), (inexact, '†')];
        marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect()
    }
}

/// Whether it left boards that no column accounts for.
pub fn left_unsaid(row: &Summary, shown: &[Column]) -> bool {
    let missed = if shown.contains(&Column::Missed) { row.missed } else { 0 };
    row.finished + missed < row.series.records.len() && !shown.contains(&Column::Finished)
}

fn timing(row: &Summary) -> TableCell {
    let interval = row.ratio().and_then(|ratio| ratio.timing_interval());
    let rough = if interval.is_some_and(|interval| interval.rough) { "~" } else { "" };
    let reach = interval.map(|interval| interval.reach());
    TableCell::number(reach, |reach| format!("{rough}±{}", units::percent(reach)), "–")
}
