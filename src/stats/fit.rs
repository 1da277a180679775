//! Straight lines through points.

use super::{Interval, Uncertainty, mean};

/// The slope of the least-squares line, and its 95% interval. `None` for fewer than three points.
///
/// The interval comes from leaving out each point in turn, so it allows for points of unequal
/// noise, and widens where they do not lie on a line.
pub fn slope(points: &[(f64, f64)]) -> Option<(f64, Interval)> {
    let without =
        |left_out: usize| least_squares(&[&points[..left_out], &points[left_out + 1..]].concat());
    let replicates: Vec<f64> = (0..points.len()).map(without).collect::<Option<_>>()?;
    let found = Uncertainty::jackknife(&replicates)?;
    let reach = Uncertainty { freedom: found.freedom - 1.0, ..found }.reach();
    let slope = least_squares(points)?;
    Some((slope, Interval { low: slope - reach, high: slope + reach, rough: false }))
}

fn least_squares(points: &[(f64, f64)]) -> Option<f64> {
    let mean_x = mean(points.iter().map(|point| point.0))?;
    let spread: f64 = points.iter().map(|(x, _)| (x - mean_x).powi(2)).sum();
    let rise: f64 = points.iter().map(|(x, y)| (x - mean_x) * y).sum();
    (spread > 0.0).then(|| rise / spread)
}

#[test]
fn matches_a_slope_worked_out_on_paper() {
    // Deviations in x are -1, 0, 1, so the slope is (7 - 2) / 2.
    assert!((slope(&[(1.0, 2.0), (2.0, 3.0), (3.0, 7.0)]).unwrap().0 - 2.5).abs() < 1e-9);
    assert_eq!(slope(&[(1.0, 1.0); 3]), None);
    assert_eq!(slope(&[(1.0, 1.0), (2.0, 2.0)]), None);
}
