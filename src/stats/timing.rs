//! One contestant's time, from the times of its slices in each round.

use std::f64::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

use super::{Uncertainty, mean, median};

/// A time is the expected best of this many tries, unless there are too few rounds for that.
const TRIES: usize = 5;
/// More blocks than this are merged with their neighbours for the jackknife.
const MAX_GROUPS: usize = 20;
/// With fewer degrees of freedom than this, which four blocks give, an interval is rough.
const ENOUGH_FREEDOM: f64 = 3.0;
/// A time of zero is below what the clock resolves. It needs a logarithm, so it counts as this.
const LEAST_NS: f64 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SliceTimes {
    /// How many boards the slice has.
    pub boards: usize,
    /// One for each round.
    pub nanoseconds: Vec<f64>,
    /// The block that each round fell in, from 0.
    pub blocks: Vec<usize>,
}

impl SliceTimes {
    /// With its rounds spread evenly over so many blocks.
    pub fn spread_over(blocks: usize, boards: usize, nanoseconds: Vec<f64>) -> Self {
        let rounds = nanoseconds.len();
        Self {
            boards,
            nanoseconds,
            blocks: (0..rounds).map(|round| round * blocks / rounds).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Estimator {
    /// The sum of each slice's low time: the expected best of so many of its times.
    ///
    /// That is the mean, over every way to choose so many, of the least chosen. So unlike a plain
    /// quantile it reads the same from few times as from many. The mean is geometric, so that a
    /// stall counts for little.
    BestOf(usize),
    /// The median round, for runs that timed whole passes.
    MedianRound,
}

impl Estimator {
    /// The one for all the contestants of a race in which each slice was timed in at least this
    /// many blocks. With more tries than half of those, a time would hang on one round.
    pub fn for_blocks(fewest: usize) -> Self {
        Self::BestOf(fewest.div_ceil(2).clamp(2, TRIES))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "TimingParts", into = "TimingParts")]
pub struct Timing {
    slices: Vec<SliceTimes>,
    figures: Figures,
    estimator: Estimator,
    blocks: usize,
}

/// What [`Timing::new`] takes.
type TimingParts = (Vec<SliceTimes>, usize, Estimator);

impl From<TimingParts> for Timing {
    fn from((slices, blocks, estimator): TimingParts) -> Self {
        Self::new(slices, blocks, estimator)
    }
}

impl From<Timing> for TimingParts {
    fn from(timing: Timing) -> Self {
        (timing.slices, timing.blocks, timing.estimator)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Figures {
    /// The time of each slice. They add up to the total.
    slice_ns: Vec<f64>,
    /// The logarithm of the total, with each stretch of the race left out in turn.
    of_total: Vec<f64>,
    /// The same for the geometric mean over the boards, in which a slice weighs by its boards.
    of_boards: Vec<f64>,
}

impl Timing {
    /// `slices` must all have the same number of rounds. The race had `blocks` stretches of time,
    /// which all contestants shared.
    pub fn new(slices: Vec<SliceTimes>, blocks: usize, estimator: Estimator) -> Self {
        let groups = blocks.min(MAX_GROUPS);
        let figures = match estimator {
            Estimator::BestOf(tries) => {
                low_totals(&slices, tries, groups, |block| block * groups / blocks.max(1))
            }
            Estimator::MedianRound => median_totals(&round_totals(&slices), groups),
        };
        Self { slices, figures, estimator, blocks }
    }

    pub fn slices(&self) -> &[SliceTimes] {
        &self.slices
    }

    pub fn blocks(&self) -> usize {
        self.blocks
    }

    pub fn estimator(&self) -> Estimator {
        self.estimator
    }

    pub fn rounds(&self) -> usize {
        self.slices.first().map_or(0, |slice| slice.nanoseconds.len())
    }

    pub fn boards(&self) -> usize {
        self.slices.iter().map(|slice| slice.boards).sum()
    }

    /// The raw time of each round.
    pub fn round_totals(&self) -> Vec<f64> {
        round_totals(&self.slices)
    }

    /// The part of the total time that each slice takes.
    pub fn slice_ns(&self) -> &[f64] {
        &self.figures.slice_ns
    }

    pub fn ns_per_solve(&self) -> f64 {
        let total_ns: f64 = self.slice_ns().iter().sum();
        if total_ns < 1.0 { 0.0 } else { total_ns / self.boards() as f64 }
    }

    /// Of the logarithm of the time.
    pub fn uncertainty(&self) -> Option<Uncertainty> {
        self.jackknife(self, &self.figures.of_total)
    }

    /// Of the logarithm of this time over another of the same race. The same stretch is left out
    /// of both, so that what slowed both alike adds nothing.
    pub fn ratio_uncertainty(&self, other: &Self) -> Option<Uncertainty> {
        self.jackknife(other, &differences(&self.figures.of_total, &other.figures.of_total))
    }

    /// The same for the geometric mean of the ratios on single boards.
    pub fn per_board_uncertainty(&self, other: &Self) -> Option<Uncertainty> {
        self.jackknife(other, &differences(&self.figures.of_boards, &other.figures.of_boards))
    }

    fn jackknife(&self, other: &Self, replicates: &[f64]) -> Option<Uncertainty> {
        let found = Uncertainty::jackknife(replicates)?;
        // The more tries, the fewer of the rounds a low time rests on.
        let share = match self.estimator {
            Estimator::BestOf(tries) => (2.0 / tries as f64).min(1.0),
            Estimator::MedianRound => 1.0,
        };
        // However many blocks there are, only the repeats of a slice show its noise.
        let repeats =
            |timing: &Self| (timing.rounds() as f64 - 1.0) * effective_count(timing.slice_ns());
        let freedom = found.freedom.min(repeats(self)).min(repeats(other));
        Some(Uncertainty { freedom: freedom * share, rough: freedom < ENOUGH_FREEDOM, ..found })
    }
}

/// How many equal parts would be as steady in their sum as these: from 1 if one of them is all,
/// up to their number.
pub fn effective_count(parts: &[f64]) -> f64 {
    let squares: f64 = parts.iter().map(|part| part * part).sum();
    (parts.iter().sum::<f64>().powi(2) / squares).max(1.0)
}

fn differences(own: &[f64], other: &[f64]) -> Vec<f64> {
    own.iter().zip(other).map(|(own, other)| own - other).collect()
}

fn round_totals(slices: &[SliceTimes]) -> Vec<f64> {
    let rounds = slices.first().map_or(0, |slice| slice.nanoseconds.len());
    (0..rounds).map(|round| slices.iter().map(|slice| slice.nanoseconds[round]).sum()).collect()
}

/// The mean of the least of `tries` values, over all such subsets of `sorted`. If it has fewer, the
/// least of them.
fn expected_least(sorted: &[f64], tries: usize) -> f64 {
    let (count, tries) = (sorted.len(), tries.min(sorted.len()));
    if tries == 0 {
        return f64::NAN;
    }
    // The share of the subsets in which the value at `index` is the least.
    let mut share = tries as f64 / count as f64;
    let mut sum = 0.0;
    for (index, value) in sorted[..=count - tries].iter().enumerate() {
        sum += share * value;
        share *= (count - tries - index) as f64 / (count - 1 - index).max(1) as f64;
    }
    sum
}

fn low_totals(
    slices: &[SliceTimes],
    tries: usize,
    groups: usize,
    group_of: impl Fn(usize) -> usize,
) -> Figures {
    let boards: usize = slices.iter().map(|slice| slice.boards).sum();
    let mut slice_ns: Vec<f64> = Vec::new();
    let mut without_group: Vec<f64> = vec![0.0; if groups > 1 { groups } else { 0 }];
    let mut of_boards = without_group.clone();
    for slice in slices {
        let logs = slice.nanoseconds.iter().map(|time| time.max(LEAST_NS).ln());
        let mut sorted: Vec<(f64, usize)> =
            logs.zip(slice.blocks.iter().copied().map(&group_of)).collect();
        sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let low = |left_out: Option<usize>| {
            let kept = sorted.iter().filter(|(_, group)| Some(*group) != left_out);
            expected_least(&kept.map(|(log, _)| *log).collect::<Vec<f64>>(), tries).exp()
        };
        slice_ns.push(low(None));
        for (group, (sum, mean_log)) in without_group.iter_mut().zip(&mut of_boards).enumerate() {
            let time = low(Some(group));
            *sum += time;
            *mean_log += time.ln() * slice.boards as f64 / boards as f64;
        }
    }
    Figures { slice_ns, of_total: without_group.into_iter().map(f64::ln).collect(), of_boards }
}

/// The jackknife fails for a median. So the replicates are those of the mean, spread out by as
/// much as a median is the less certain of the two.
fn median_totals(totals: &[f64], groups: usize) -> Figures {
    let replicate = |left_out: usize| {
        let kept = (0..totals.len()).filter(|&round| round * groups / totals.len() != left_out);
        Some(mean(kept.map(|round| totals[round].max(LEAST_NS).ln()))? * FRAC_PI_2.sqrt())
    };
    let of_total: Vec<f64> = (0..groups).filter_map(replicate).collect();
    Figures { slice_ns: vec![median(totals).unwrap_or(0.0)], of_boards: of_total.clone(), of_total }
}

#[test]
fn the_expected_least_is_the_mean_over_all_subsets() {
    // Of the six pairs, 1 is the least in three, 2 in two and 6 in one.
    assert!((expected_least(&[1.0, 2.0, 6.0, 100.0], 2) - 13.0 / 6.0).abs() < 1e-12);
    assert!((expected_least(&[1.0, 2.0, 6.0], 1) - 3.0).abs() < 1e-12);
    assert!((expected_least(&[4.0, 9.0, 700.0], 3) - 4.0).abs() < 1e-12);
}
