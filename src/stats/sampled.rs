//! A figure that is counted and not timed, so that its only doubt is which boards were drawn.

use super::boards::{ENOUGH_FOR_A_MEAN, FEWEST_BOARDS};
use super::{Estimate, Interval, Uncertainty, mean, total_uncertainty};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampled {
    pub value: f64,
    /// What other boards of the same kind would give. `None` if these boards cannot say: they are
    /// too few, or all alike.
    pub interval: Option<Interval>,
}

impl Sampled {
    /// The mean of counts that have a long tail, as nodes and bytes do.
    pub fn mean_count(counts: &[f64]) -> Option<Self> {
        Some(Self::on_log_scale(mean(counts.iter().copied())?, total_uncertainty(counts, None)))
    }

    /// The total of `top` over that of `bottom`, which has the same boards in the same order.
    pub fn ratio(top: &[f64], bottom: &[f64]) -> Option<Self> {
        let value = top.iter().sum::<f64>() / bottom.iter().sum::<f64>();
        value.is_finite().then(|| Self::on_log_scale(value, total_uncertainty(top, Some(bottom))))
    }

    fn on_log_scale(value: f64, uncertainty: Option<Uncertainty>) -> Self {
        let interval = uncertainty.filter(has_spread).map(|found| found.around(value));
        Self { value, interval }
    }

    /// The mean of shares from 0 up, with Student's interval. Only those above 0 show their spread.
    pub fn mean_share(shares: &[f64]) -> Option<Self> {
        let (value, count) = (mean(shares.iter().copied())?, shares.len() as f64);
        let replicates: Vec<f64> =
            shares.iter().map(|share| (value * count - share) / (count - 1.0)).collect();
        let found = Uncertainty::jackknife(&replicates).filter(has_spread);
        let interval = found.filter(|_| shares.len() >= FEWEST_BOARDS).map(|found| Interval {
            low: (value - found.reach()).max(0.0),
            high: value + found.reach(),
            rough: shares.iter().filter(|&&share| share > 0.0).count() < ENOUGH_FOR_A_MEAN,
        });
        Some(Self { value, interval })
    }

    /// So many boards out of `all`, with Wilson's interval.
    pub fn proportion(count: usize, all: usize) -> Option<Self> {
        const Z: f64 = 1.96;
        let (hits, boards) = (count as f64, all as f64);
        let spread = Z * (hits * (boards - hits) / boards + Z * Z / 4.0).sqrt();
        let [low, high] = [-spread, spread]
            .map(|side| ((hits + Z * Z / 2.0 + side) / (boards + Z * Z)).clamp(0.0, 1.0));
        let interval = (all >= FEWEST_BOARDS).then_some(Interval { low, high, rough: false });
        (all > 0).then(|| Self { value: hits / boards, interval })
    }

    /// The mean of figures from different boards. Their distances to either end add as squares.
    pub fn pooled(parts: &[Self]) -> Option<Self> {
        let value = mean(parts.iter().map(|part| part.value))?;
        let intervals: Option<Vec<Interval>> = parts.iter().map(|part| part.interval).collect();
        let interval = intervals.map(|intervals| {
            let reach = |end: fn(&Interval) -> f64| {
                let each = parts.iter().zip(&intervals).map(|(part, own)| part.value - end(own));
                each.fold(0.0, f64::hypot) / parts.len() as f64
            };
            Interval {
                low: value - reach(Interval::low),
                high: value + reach(Interval::high),
                rough: intervals.iter().any(Interval::is_rough),
            }
        });
        Some(Self { value, interval })
    }

    /// The same on another scale.
    pub fn map(self, scale: fn(f64) -> f64) -> Self {
        let scaled = |own: Interval| Interval { low: scale(own.low), high: scale(own.high), ..own };
        Self { value: scale(self.value), interval: self.interval.map(scaled) }
    }
}

/// Beyond what the rounding of floats leaves.
fn has_spread(uncertainty: &Uncertainty) -> bool {
    uncertainty.variance > 1e-20
}

/// A time, for a chart that draws it as it does counts.
impl From<Estimate> for Sampled {
    fn from(estimate: Estimate) -> Self {
        Self { value: estimate.value, interval: estimate.widest_interval() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(sampled: Option<Sampled>) -> String {
        let (value, interval) = (sampled.unwrap().value, sampled.unwrap().interval.unwrap());
        [interval.low, value, interval.high].map(|figure| format!("{figure:.3}")).join(" ")
    }

    #[test]
    fn intervals_match_those_worked_out_on_paper() {
        assert_eq!(figures(Sampled::proportion(5, 10)), "0.237 0.500 0.763");
        assert_eq!(figures(Sampled::proportion(0, 20)), "0.000 0.000 0.161");
        // The standard error is 0.1 / √11, and t at 10 degrees of freedom is 2.228.
        let shares = [[0.0; 5], [0.2; 5]].concat().into_iter().chain([0.1]).collect::<Vec<_>>();
        assert_eq!(figures(Sampled::mean_share(&shares)), "0.033 0.100 0.167");
        let half = Sampled::proportion(5, 10).unwrap();
        assert_eq!(figures(Sampled::pooled(&[half; 4])), "0.368 0.500 0.632");
    }

    #[test]
    fn boards_that_are_few_or_all_alike_give_no_interval() {
        let counts: Vec<_> = (1..=12).map(f64::from).collect();
        let tripled: Vec<_> = counts.iter().map(|count| 3.0 * count).collect();
        assert_eq!(Sampled::ratio(&tripled, &counts), Some(Sampled { value: 3.0, interval: None }));
        assert!(Sampled::mean_count(&counts).unwrap().interval.is_some());
        assert_eq!(Sampled::mean_count(&counts[..9]).unwrap().interval, None);
        assert_eq!(Sampled::mean_share(&[0.0; 50]).unwrap().interval, None);
        assert_eq!(Sampled::ratio(&counts, &[0.0; 12]), None);
    }
}
