//! The figures of one contestant on one workload.

use super::pair::{Comparison, compare, count_ratio, mean_time, per_board_ratio};
use crate::question::PrintedCost;
use crate::run::{Record, Series, Status, Workload};
use crate::search::Promise;
use crate::stats::{self, Dominance, Estimate, Sampled, Timing, Verdict};

/// One contestant on one workload. Means are over the boards that it finished, and `None` is a
/// figure that was not measured.
pub struct Summary<'a> {
    pub(crate) series: &'a Series,
    pub(crate) finished: usize,
    pub(crate) rank: Option<usize>,
    pub(crate) time: Option<Estimate>,
    /// The time of its median board.
    pub(crate) median_ns: Option<f64>,
    pub(crate) against_baseline: Option<Comparison>,
    pub(crate) per_board_ratio: Option<Estimate>,
    /// Its time over that of the contestant before it in the standing.
    pub(crate) against_previous: Option<Verdict>,
    /// Set if a handful of boards decide its time.
    pub(crate) dominance: Option<Dominance>,
    /// The mean share by which its paths are longer than the shortest.
    pub(crate) excess: Option<Sampled>,
    /// Boards that have a win which it did not find.
    pub(crate) missed: usize,
    /// What its promise comes to for the workload's problem.
    pub(crate) promise: Promise,
    pub(crate) mean_expanded: Option<f64>,
    /// The part of those that were the search's own, and did not build its heuristic.
    pub(crate) nodes: Option<Sampled>,
    /// The totals of those two over the baseline's, on the boards that both finished.
    pub(crate) expanded_ratio: Option<Sampled>,
    pub(crate) nodes_ratio: Option<Sampled>,
    pub(crate) peak_bytes: Option<Sampled>,
    pub(crate) max_peak_bytes: Option<u64>,
}

impl<'a> Summary<'a> {
    pub(super) fn of(workload: &Workload, series: &'a Series, baseline: Option<&Series>) -> Self {
        let rival = baseline.filter(|baseline| baseline.strategy != series.strategy);
        // A mean of only the boards that have the figure would be of other boards than the time.
        let on_every_board = |figure: fn(&Record) -> Option<u64>| -> Vec<u64> {
            series.finished().map(figure).collect::<Option<_>>().unwrap_or_default()
        };
        let mean = |counts: &[u64]| {
            Sampled::mean_count(&counts.iter().map(|&count| count as f64).collect::<Vec<f64>>())
        };
        let peaks = on_every_board(Record::peak_bytes);
        let board_times: Vec<f64> = series.finished().filter_map(Record::time_ns).collect();
        let question = workload.plan.problem.question();
        let with_shortest = || {
            let boards = series.records.iter().zip(&workload.boards);
            boards.filter_map(|(record, board)| {
                Some((record, board.least_cost.filter(|&cost| question.allows_cost(cost))?))
            })
        };
        let excess = |(record, least): (&Record, PrintedCost)| {
            let cost = record.cost?;
            // A start that is the goal has no excess, and nor has a cost that was only rounded.
            Some(if cost.matches(least) {
                0.0
            } else {
                cost.value() / least.value().max(1.0) - 1.0
            })
        };
        Self {
            series,
            excess: Sampled::mean_share(&with_shortest().filter_map(excess).collect::<Vec<f64>>()),
            missed: series.count(Status::Missed),
            promise: series.promise.under(question.goal),
            finished: series.finished().count(),
            rank: None,
            time: mean_time(series, &series.finished_boards()).map(|value| Estimate {
                value,
                timing: series.timing.as_ref().and_then(Timing::uncertainty),
                boards: stats::total_uncertainty(&board_times, None),
            }),
            median_ns: stats::median(&board_times),
            against_baseline: rival.and_then(|baseline| compare(series, baseline)),
            per_board_ratio: rival.and_then(|baseline| per_board_ratio(series, baseline)),
            against_previous: None,
            dominance: Dominance::of(&board_times),
            mean_expanded: mean(&on_every_board(Record::expanded)).map(|mean| mean.value),
            nodes: mean(&on_every_board(Record::nodes)),
            expanded_ratio: rival
                .and_then(|baseline| count_ratio(series, baseline, Record::expanded)),
            nodes_ratio: rival.and_then(|baseline| count_ratio(series, baseline, Record::nodes)),
            peak_bytes: mean(&peaks),
            max_peak_bytes: peaks.into_iter().max(),
        }
    }

    /// How many boards it tried and came to no end of.
    pub(crate) fn left(&self) -> usize {
        let tried = self.series.records.len() - self.series.count(Status::Unsupported);
        tried - self.finished - self.missed
    }

    /// Of the wins on the boards that it came to an end of. One that promises them all has no doubt.
    pub(crate) fn share_missed(&self) -> Option<Sampled> {
        let share =
            Sampled::proportion(self.missed, self.missed + self.series.count(Status::Solved))?;
        Some(Sampled { interval: share.interval.filter(|_| !self.promise.is_complete()), ..share })
    }

    /// The contestant's name.
    #[must_use]
    pub fn strategy(&self) -> &'a str {
        &self.series.strategy
    }

    /// How many boards it finished. One whose win it missed is not among them.
    #[must_use]
    pub fn finished(&self) -> usize {
        self.finished
    }

    /// From 1, among those with the same promise. Contestants share a rank unless the run shows
    /// them to differ. One that missed a win, or left boards which others finished, has none.
    #[must_use]
    pub fn rank(&self) -> Option<usize> {
        self.rank
    }

    /// The mean nanoseconds of a solve.
    #[must_use]
    pub fn time(&self) -> Option<Estimate> {
        self.time
    }

    /// Its total time over the baseline's, on the boards that both finished. `None` for the
    /// baseline itself.
    #[must_use]
    pub fn ratio(&self) -> Option<Estimate> {
        self.against_baseline.map(|comparison| comparison.time)
    }

    /// The geometric mean of the ratios to the baseline on single boards.
    #[must_use]
    pub fn per_board_ratio(&self) -> Option<Estimate> {
        self.per_board_ratio
    }

    /// The mean share by which its paths are longer than the shortest, on the boards where it
    /// found one.
    #[must_use]
    pub fn mean_excess(&self) -> Option<f64> {
        self.excess.map(|excess| excess.value)
    }

    /// The mean number of states expanded, those that built a heuristic included.
    #[must_use]
    pub fn mean_expanded(&self) -> Option<f64> {
        self.mean_expanded
    }

    /// The mean of the most memory held at once.
    #[must_use]
    pub fn mean_peak_bytes(&self) -> Option<f64> {
        self.peak_bytes.map(|bytes| bytes.value)
    }

    pub(crate) fn mean_nodes(&self) -> Option<f64> {
        self.nodes.map(|nodes| nodes.value)
    }

    /// Whether there are boards that it did not finish.
    pub(crate) fn left_boards(&self) -> bool {
        self.finished < self.series.records.len()
    }

    pub(crate) fn ns_per_solve(&self) -> Option<f64> {
        self.time.map(|time| time.value)
    }

    pub(crate) fn ns_per_node(&self) -> Option<f64> {
        Some(self.ns_per_solve()? / self.mean_nodes().filter(|&nodes| nodes > 0.0)?)
    }
}
