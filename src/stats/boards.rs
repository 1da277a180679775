//! How much a figure depends on which boards were drawn.

use super::{Uncertainty, mean};

/// With fewer boards than this, nothing is said of other boards.
pub const FEWEST_BOARDS: usize = 10;
/// The times of boards have a long tail. A smaller sample too often misses it, and so does not
/// know how wrong it may be.
const ENOUGH_FOR_A_TOTAL: usize = 250;
pub const ENOUGH_FOR_A_MEAN: usize = 30;

/// The few boards that take most of the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dominance {
    /// The fewest boards that take half of the total.
    pub boards: usize,
}

impl Dominance {
    /// `None` unless a handful of boards decide the total.
    pub fn of(times: &[f64]) -> Option<Self> {
        let total: f64 = times.iter().sum();
        // How many boards of equal time would give as steady a total.
        let effective = total.powi(2) / times.iter().map(|time| time.powi(2)).sum::<f64>();
        if times.len() < FEWEST_BOARDS || effective >= 9.5 || total <= 0.0 {
            return None;
        }
        let mut sorted = times.to_vec();
        sorted.sort_unstable_by(f64::total_cmp);
        let mut sum = 0.0;
        let before_half = sorted.into_iter().rev().take_while(|time| {
            sum += time;
            sum < total / 2.0
        });
        Some(Self { boards: before_half.count() + 1 })
    }
}

/// Of the logarithm of the total of `top` over that of `bottom`, which has the same boards in the
/// same order. Without `bottom` it is that of the mean of `top`.
pub fn total_uncertainty(top: &[f64], bottom: Option<&[f64]>) -> Option<Uncertainty> {
    if top.len() < FEWEST_BOARDS {
        return None;
    }
    let without_each = |times: &[f64]| -> Vec<f64> {
        let total: f64 = times.iter().sum();
        times.iter().map(|time| (total - time).ln()).collect()
    };
    let mut replicates = without_each(top);
    if let Some(bottom) = bottom {
        replicates.iter_mut().zip(without_each(bottom)).for_each(|(top, bottom)| *top -= bottom);
    }
    let found = Uncertainty::jackknife(&replicates)?;

    // A variance that comes from a few boards is poorly known, however many others there are.
    let centre = mean(replicates.iter().copied())?;
    let moment =
        |power: i32| replicates.iter().map(|value| (value - centre).powi(power)).sum::<f64>();
    let freedom = (moment(2).powi(2) / moment(4)).max(3.0).min(found.freedom);
    let dominated =
        [Some(top), bottom].into_iter().flatten().any(|times| Dominance::of(times).is_some());
    Some(Uncertainty { freedom, rough: top.len() < ENOUGH_FOR_A_TOTAL || dominated, ..found })
}

/// The geometric mean, and the uncertainty of its logarithm.
pub fn geometric_mean(ratios: &[f64]) -> Option<(f64, Uncertainty)> {
    if ratios.len() < FEWEST_BOARDS {
        return None;
    }
    let (count, sum) = (ratios.len() as f64, ratios.iter().map(|ratio| ratio.ln()).sum::<f64>());
    let replicates: Vec<f64> =
        ratios.iter().map(|ratio| (sum - ratio.ln()) / (count - 1.0)).collect();
    let rough = ratios.len() < ENOUGH_FOR_A_MEAN;
    Some(((sum / count).exp(), Uncertainty { rough, ..Uncertainty::jackknife(&replicates)? }))
}

#[test]
fn says_when_a_handful_of_boards_decide() {
    let mut times = vec![1.0; 300];
    assert_eq!(Dominance::of(&times), None);
    assert!(!total_uncertainty(&times, None).unwrap().rough);
    times[..3].fill(400.0);
    assert_eq!(Dominance::of(&times), Some(Dominance { boards: 2 }));
    assert!(total_uncertainty(&times, None).unwrap().rough);
    assert_eq!(total_uncertainty(&times[..9], None), None);
}
