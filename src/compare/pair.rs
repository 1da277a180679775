//! One series against another, over the boards that both finished.

use crate::run::{Record, Sample, Series};
use crate::stats::{self, Estimate};

const FEWEST_BOARDS: usize = 10;

/// Ratios above 1 mean that the first series is slower, or does more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// How many boards both finished.
    pub boards: usize,
    /// The ratio of total time on those boards.
    pub time: Estimate,
}

impl Comparison {
    /// Whether the interval includes 1, or the gap is no wider than the noise floor.
    pub fn is_tie(&self, noise: f64) -> bool {
        let Estimate { value, low, high } = self.time;
        (low..=high).contains(&1.0) || value.max(value.recip()) <= 1.0 + noise
    }
}

pub fn times(samples: &[Sample]) -> Vec<f64> {
    samples.iter().map(Sample::ns_per_solve).collect()
}

/// The two records of each board that both series of one workload finished.
pub fn common<'a>(a: &'a Series, b: &'a Series) -> Vec<[&'a Record; 2]> {
    let pairs = a.records.iter().zip(&b.records).map(|(a, b)| [a, b]);
    pairs.filter(|pair| pair.iter().all(|record| record.status.is_finished())).collect()
}

/// Compares two series of one workload. `None` if they share no timed board.
pub fn compare(a: &Series, b: &Series) -> Option<Comparison> {
    compare_on(a, b, &common(a, b))
}

/// Compares two series on the given pairs of finished records.
///
/// A pass covers all the boards that its strategy finishes. Where that is more than the shared
/// boards, the per-board times say what part of the pass the shared ones take.
pub fn compare_on(a: &Series, b: &Series, shared: &[[&Record; 2]]) -> Option<Comparison> {
    let weight = |series: &Series, side: usize| {
        if series.finished().count() == shared.len() {
            return Some(1.0);
        }
        let on_shared = stats::mean(shared.iter().filter_map(|pair| pair[side].time_ns))?;
        let on_own = stats::mean(series.finished().filter_map(|record| record.time_ns))?;
        (on_shared > 0.0).then(|| on_shared / on_own)
    };
    let scale = weight(a, 0)? / weight(b, 1)?;
    let time =
        stats::ratio_estimate(&times(&a.samples), &times(&b.samples))?.map(|ratio| ratio * scale);
    Some(Comparison { boards: shared.len(), time })
}

/// The geometric mean of the per-board time ratios, in which every board weighs the same.
/// `None` for fewer than [`FEWEST_BOARDS`], whose resampling would give a falsely narrow interval.
pub fn per_board_ratio(a: &Series, b: &Series) -> Option<Estimate> {
    let ratio =
        |[a, b]: [&Record; 2]| Some(a.time_ns? / b.time_ns?).filter(|ratio| ratio.is_normal());
    let ratios: Vec<f64> = common(a, b).into_iter().filter_map(ratio).collect();
    if ratios.len() < FEWEST_BOARDS {
        return None;
    }
    stats::geometric_mean_estimate(&ratios)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixture::series;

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
}
