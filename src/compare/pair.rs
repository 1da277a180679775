//! One series against another, over the boards that both finished.

use crate::run::{Record, Series, Workload};
use crate::stats::{self, Estimate, Sampled, units};

/// Ratios above 1 mean that the first series is slower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// How many boards both finished.
    pub boards: usize,
    /// The ratio of total time on those boards.
    pub time: Estimate,
}

impl Comparison {
    /// Completes "on …": the workload, or the part of it that was compared.
    pub fn place(&self, workload: &Workload) -> String {
        if self.boards == workload.boards.len() {
            return workload.name().to_owned();
        }
        format!(
            "the {} of {} that both finished",
            units::plural(self.boards, workload.noun()),
            workload.name()
        )
    }
}

/// The indices of the boards that both series of one workload finished.
fn common(a: &Series, b: &Series) -> Vec<usize> {
    let finished = |series: &Series, board: usize| series.records[board].status.is_finished();
    (0..a.records.len()).filter(|&board| finished(a, board) && finished(b, board)).collect()
}

fn board_times(series: &Series, boards: &[usize]) -> Vec<f64> {
    boards.iter().filter_map(|&board| series.records[board].time_ns()).collect()
}

/// The mean time of a solve on these boards, which the series finished.
///
/// A timing may cover more boards than these. Then the times of single boards say what part of it
/// these take.
pub fn mean_time(series: &Series, boards: &[usize]) -> Option<f64> {
    let timing = series.timing.as_ref()?;
    if timing.boards() == boards.len() {
        return Some(timing.ns_per_solve());
    }
    let share = stats::mean(board_times(series, boards))? / stats::mean(series.saved_times())?;
    Some(timing.ns_per_solve() * share).filter(|time| time.is_finite())
}

/// The same if it is not zero, so that it can be in a ratio.
pub fn time_on(series: &Series, boards: &[usize]) -> Option<f64> {
    mean_time(series, boards).filter(|time| time.is_normal())
}

/// Compares two series of one workload. `None` if they share no timed board.
pub fn compare(a: &Series, b: &Series) -> Option<Comparison> {
    let boards = &common(a, b);
    let time = Estimate {
        value: time_on(a, boards)? / time_on(b, boards)?,
        timing: a.timing.as_ref()?.ratio_uncertainty(b.timing.as_ref()?),
        boards: stats::total_uncertainty(&board_times(a, boards), Some(&board_times(b, boards))),
    };
    Some(Comparison { boards: boards.len(), time })
}

/// The geometric mean of the per-board time ratios, in which every board weighs the same.
pub fn per_board_ratio(a: &Series, b: &Series) -> Option<Estimate> {
    let ratio = |board: usize| {
        Some(a.records[board].time_ns()? / b.records[board].time_ns()?)
            .filter(|ratio| ratio.is_normal())
    };
    let ratios: Vec<f64> = common(a, b).into_iter().filter_map(ratio).collect();
    let (value, boards) = stats::geometric_mean(&ratios)?;
    let timing = a.timing.as_ref()?.per_board_uncertainty(b.timing.as_ref()?);
    Some(Estimate { value, timing, boards: Some(boards) })
}

/// The total of a count in one series over that in the other. `None` if a board lacks it.
pub fn count_ratio(a: &Series, b: &Series, count: fn(&Record) -> Option<u64>) -> Option<Sampled> {
    let boards = common(a, b);
    let counts = |series: &Series| -> Option<Vec<f64>> {
        boards.iter().map(|&board| Some(count(&series.records[board])? as f64)).collect()
    };
    Sampled::ratio(&counts(a)?, &counts(b)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixture::{noisy_series, series};
    use crate::stats::Verdict;

    #[test]
    fn giving_up_on_the_hard_boards_earns_nothing() {
        let steady = series("steady", &[Some(10.0), Some(30.0), Some(2000.0)].repeat(5));
        let quitter = series("quitter", &[Some(40.0), Some(60.0), None].repeat(5));
        let found = compare(&quitter, &steady).unwrap();
        assert_eq!(found.boards, 10);
        assert!((found.time.value - 100.0 / 40.0).abs() < 1e-9, "{found:?}");
        assert!((per_board_ratio(&quitter, &steady).unwrap().value - 8f64.sqrt()).abs() < 1e-9);
        assert_eq!(compare(&series("none", &[None; 15]), &steady), None);
        let few = series("few", &[Some(1.0); 9]);
        assert_eq!(per_board_ratio(&few, &few), None);
    }

    #[test]
    fn a_ratio_of_counts_is_for_the_boards_that_both_finished() {
        let (all, mut first) =
            (series("all", &[Some(1.0); 3]), series("first", &[Some(1.0), None, None]));
        first.records[0].work.expanded = Some(7);
        first.records[0].work.heuristic_expanded = Some(3);
        let ratio = |count| count_ratio(&first, &all, count).map(|ratio| ratio.value);
        assert_eq!([ratio(Record::expanded), ratio(Record::nodes)], [Some(7.0), Some(4.0)]);
        assert_eq!(ratio(|_| None), None);
    }

    #[test]
    fn a_lead_from_one_board_is_timed_well_but_says_little_of_others() {
        let mut times = [Some(100.0); 20];
        let steady = series("steady", &times);
        times[0] = Some(8000.0);
        let ratio = compare(&series("unlucky", &times), &steady).unwrap().time;
        assert_eq!(Verdict::of(ratio.timing_interval(), Verdict::MARGIN), Verdict::Slower);
        assert_eq!(ratio.verdict(), Verdict::CannotTell);
    }

    #[test]
    fn one_comparison_has_one_interval_from_either_side() {
        let times = |step: f64| {
            (0..30).map(|board| Some(50.0 + step * f64::from(board))).collect::<Vec<_>>()
        };
        let a = noisy_series("a", &times(9.0), [1.0, 1.1, 1.0, 1.3, 0.9]);
        let b = noisy_series("b", &times(2.0), [1.2, 1.0, 1.0, 1.1, 1.0]);
        let [forth, back] = [compare(&a, &b), compare(&b, &a)]
            .map(|found| found.unwrap().time.boards_interval().unwrap());
        assert!(
            (forth.low * back.high - 1.0).abs() < 1e-9
                && (forth.high * back.low - 1.0).abs() < 1e-9
        );
    }

    #[test]
    fn drift_that_both_meet_adds_no_doubt() {
        let drift = [1.0, 1.5, 1.2, 2.0, 1.1];
        let [a, b] = [2e6, 1e6].map(|time| noisy_series("", &[Some(time)], drift));
        assert!(compare(&a, &b).unwrap().time.timing_interval().unwrap().reach() < 1e-6);
    }
}
