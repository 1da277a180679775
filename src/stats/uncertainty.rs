//! How far an estimate may be from the truth, and the interval that follows.

use super::mean;

/// The variance of an estimate, and how well that variance is itself known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uncertainty {
    pub variance: f64,
    /// The degrees of freedom.
    pub freedom: f64,
    /// Whether there were too few samples for an interval that is right 95 times in 100.
    pub rough: bool,
}

impl Uncertainty {
    /// The jackknife: `replicates` are the estimate with each part of the data left out in turn.
    pub fn jackknife(replicates: &[f64]) -> Option<Self> {
        let (count, centre) = (replicates.len() as f64, mean(replicates.iter().copied())?);
        let squares: f64 = replicates.iter().map(|value| (value - centre).powi(2)).sum();
        let variance = squares * (count - 1.0) / count;
        (count > 1.0 && variance.is_finite()).then_some(Self {
            variance,
            freedom: count - 1.0,
            rough: false,
        })
    }

    /// Of a sum or difference of two independent estimates, by Welch and Satterthwaite.
    pub fn plus(self, other: Self) -> Self {
        let variance = self.variance + other.variance;
        let parts = self.variance.powi(2) / self.freedom + other.variance.powi(2) / other.freedom;
        let freedom = if parts > 0.0 { variance.powi(2) / parts } else { self.freedom };
        Self { variance, freedom, rough: self.rough || other.rough }
    }

    /// How far the 95% interval reaches on either side.
    pub fn reach(self) -> f64 {
        student_t(self.freedom) * self.variance.sqrt()
    }
}

/// The 97.5% point of Student's t. Its logarithm is nearly a straight line in 1 / `freedom`, so a
/// short table gives it to within half a percent.
fn student_t(freedom: f64) -> f64 {
    const TABLE: [(f64, f64); 11] = [
        (f64::INFINITY, 1.960),
        (30.0, 2.042),
        (10.0, 2.228),
        (7.0, 2.365),
        (5.0, 2.571),
        (4.0, 2.776),
        (3.0, 3.182),
        (2.0, 4.303),
        (1.5, 6.017),
        (1.2, 8.649),
        (1.0, 12.706),
    ];
    let freedom = freedom.max(1.0);
    let below = TABLE.iter().position(|row| row.0 <= freedom).unwrap_or(TABLE.len() - 1).max(1);
    let ((more, small), (fewer, large)) = (TABLE[below - 1], TABLE[below]);
    let share = (freedom.recip() - more.recip()) / (fewer.recip() - more.recip());
    small * (large / small).powf(share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn t_matches_the_printed_tables() {
        for (freedom, expected) in
            [(1.0, 12.706), (1.21, 8.516), (6.0, 2.447), (19.0, 2.093), (100.0, 1.984)]
        {
            assert!((student_t(freedom) / expected - 1.0).abs() < 0.005, "{freedom}");
        }
    }

    #[test]
    fn the_jackknife_of_a_mean_is_its_standard_error() {
        // The values 1, 2 and 6 have a sample variance of 7, so their mean has 7 / 3.
        let found = Uncertainty::jackknife(&[4.0, 3.5, 1.5]).unwrap();
        assert!((found.variance - 7.0 / 3.0).abs() < 1e-12);
        assert_eq!(Uncertainty::jackknife(&[1.0]), None);
    }
}
