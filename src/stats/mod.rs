//! Medians, seeded bootstrap intervals and line fits.

pub mod units;

use crate::corpus::Rng;

const RESAMPLES: usize = 1000;

/// A value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self { value: rising(self.value), low: rising(self.low), high: rising(self.high) }
    }
}

/// The value that this share of `values` lies below, interpolated as spreadsheets do.
pub fn quantile(values: &[f64], share: f64) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    let place = share * sorted.len().checked_sub(1)? as f64;
    #[expect(clippy::cast_sign_loss, reason = "a share is not negative")]
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    Some(below + (above - below) * place.fract())
}

pub fn median(values: &[f64]) -> Option<f64> {
    quantile(values, 0.5)
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (count, sum) =
        values.into_iter().fold((0u64, 0.0), |(count, sum), value| (count + 1, sum + value));
    (count > 0).then(|| sum / count as f64)
}

/// The percentile bootstrap of a statistic over independent groups of values. The seed is
/// fixed, so the same data always give the same interval.
fn bootstrap<const N: usize>(
    groups: [&[f64]; N],
    statistic: impl Fn([&[f64]; N]) -> Option<f64>,
) -> Option<Estimate> {
    let value = statistic(groups)?;
    let mut rng = Rng::new(0, 0);
    let mut resample = |group: &[f64]| -> Vec<f64> {
        group.iter().map(|_| group[rng.below(group.len())]).collect()
    };
    let replicate = |_| statistic(groups.map(&mut resample).each_ref().map(Vec::as_slice));
    let replicates: Vec<f64> = (0..RESAMPLES).filter_map(replicate).collect();
    Some(Estimate {
        value,
        low: quantile(&replicates, 0.025)?,
        high: quantile(&replicates, 0.975)?,
    })
}

pub fn median_estimate(values: &[f64]) -> Option<Estimate> {
    bootstrap([values], |[values]| median(values))
}

/// The median of `top` over the median of `bottom`. `None` if either is not above zero.
pub fn ratio_estimate(top: &[f64], bottom: &[f64]) -> Option<Estimate> {
    let positive = |values: &[f64]| median(values).filter(|&median| median > 0.0);
    bootstrap([top, bottom], |[top, bottom]| Some(positive(top)? / positive(bottom)?))
}

pub fn geometric_mean_estimate(ratios: &[f64]) -> Option<Estimate> {
    let logs: Vec<f64> = ratios.iter().map(|ratio| ratio.ln()).collect();
    Some(bootstrap([&logs], |[logs]| mean(logs.iter().copied()))?.map(f64::exp))
}

/// The slope of the least-squares line. `None` for fewer than three points.
pub fn slope(points: &[(f64, f64)]) -> Option<f64> {
    let mean_x = mean(points.iter().map(|point| point.0))?;
    let spread: f64 = points.iter().map(|(x, _)| (x - mean_x).powi(2)).sum();
    let rise: f64 = points.iter().map(|(x, y)| (x - mean_x) * y).sum();
    (points.len() >= 3 && spread > 0.0).then(|| rise / spread)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn close(found: f64, expected: f64) -> bool {
        (found - expected).abs() < 1e-9
    }

    #[test]
    fn matches_values_worked_out_on_paper() {
        let values = [7.0, 1.0, 3.0, 15.0];
        assert_eq!(
            [0.0, 0.25, 0.5, 1.0].map(|share| quantile(&values, share)),
            [1.0, 2.5, 5.0, 15.0].map(Some)
        );
        assert!(close(geometric_mean_estimate(&[1.0, 3.0, 9.0]).unwrap().value, 3.0));
        // Deviations in x are -1, 0, 1, so the slope is (7 - 2) / 2.
        assert!(close(slope(&[(1.0, 2.0), (2.0, 3.0), (3.0, 7.0)]).unwrap(), 2.5));
        assert_eq!(
            (median(&[]), slope(&[(1.0, 1.0); 3]), ratio_estimate(&[1.0], &[0.0])),
            (None, None, None)
        );
    }

    #[test]
    fn the_bootstrap_matches_the_exact_distribution() {
        // The resampled median of 1..=11 is at most k with chance P(Binomial(11, k/11) >= 6):
        // 0.007 for k = 2 and 0.051 for k = 3. So the 2.5% point is 3, and by symmetry the
        // 97.5% point is 9.
        let values: Vec<f64> = (1..=11).map(f64::from).collect();
        assert_eq!(median_estimate(&values), Some(Estimate { value: 6.0, low: 3.0, high: 9.0 }));
    }

    #[test]
    fn intervals_cover_a_known_ratio_about_95_times_in_100() {
        let mut rng = Rng::new(7, 0);
        let mut noisy = |centre: f64| -> Vec<f64> {
            (0..30).map(|_| centre * (1.0 + 0.05 * rng.exponential())).collect()
        };
        let estimates: Vec<_> =
            (0..200).map(|_| ratio_estimate(&noisy(250.0), &noisy(100.0)).unwrap()).collect();
        let covered =
            estimates.iter().filter(|found| found.low <= 2.5 && 2.5 <= found.high).count();
        assert!((184..200).contains(&covered), "{covered} of 200");
        assert!(estimates.iter().all(|found| found.high / found.low < 1.2));
    }
}
