//! Estimators over plain numbers. `docs/intervals.md` explains them.

mod boards;
#[cfg(test)]
mod coverage;
mod estimate;
mod fit;
mod paired;
mod sampled;
mod timing;
mod uncertainty;
pub(crate) mod units;

pub(crate) use boards::{Dominance, geometric_mean, total_uncertainty};
pub use estimate::{Estimate, Interval, Verdict};
pub(crate) use fit::slope;
pub(crate) use paired::{PAIRED_BLOCKS, paired_ratio};
pub(crate) use sampled::Sampled;
pub(crate) use timing::{Estimator, SliceTimes, Timing, effective_count};
pub(crate) use uncertainty::Uncertainty;

/// The value that this share of `values` lies below, interpolated as spreadsheets do.
pub(crate) fn quantile(values: &[f64], share: f64) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    let place = share * sorted.len().checked_sub(1)? as f64;
    #[expect(clippy::cast_sign_loss, reason = "a share is not negative")]
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    Some(below + (above - below) * place.fract())
}

pub(crate) fn median(values: &[f64]) -> Option<f64> {
    quantile(values, 0.5)
}

pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (count, sum) =
        values.into_iter().fold((0u64, 0.0), |(count, sum), value| (count + 1, sum + value));
    (count > 0).then(|| sum / count as f64)
}

#[test]
fn quantiles_match_values_worked_out_on_paper() {
    let values = [7.0, 1.0, 3.0, 15.0];
    assert_eq!(
        [0.0, 0.25, 0.5, 1.0].map(|share| quantile(&values, share)),
        [1.0, 2.5, 5.0, 15.0].map(Some)
    );
    assert_eq!(median(&[]), None);
}
