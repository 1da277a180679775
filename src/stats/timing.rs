//! One contestant's time, from the times of its slices in each round.

use std::f64::consts::FRAC_PI_2;

use super::{Uncertainty, mean, median};

/// A time is the expected best of this many tries, unless there are too few rounds for that.
const TRIES: usize = 5;
/// More blocks than this are merged with their neighbours for the jackknife.
const MAX_GROUPS: usize = 20;
/// With fewer blocks than this an interval is rough.
const ENOUGH_BLOCKS: usize = 4;
/// A time of zero is below what the clock resolves. It needs a logarithm, so it counts as this.
const LEAST_NS: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct SliceTimes {
    /// How many boards the slice has.
    pub boards: usize,
    /// One for each round.
    pub nanoseconds: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimator {
    /// The sum of each slice's low time: the expected best of a few of its times.
    ///
    /// That is the mean, over every way to choose so many, of the least chosen. So unlike a plain
    /// quantile it reads the same from few times as from many. The mean is geometric, so that a
    /// stall counts for little.
    LowTimes,
    /// The median round, for runs that timed whole passes.
    MedianRound,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    slices: Vec<SliceTimes>,
    figures: Figures,
    estimator: Estimator,
    blocks: usize,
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
    /// `slices` must all have the same number of rounds, spread evenly over `blocks` stretches of
    /// time that all contestants shared.
    pub fn new(slices: Vec<SliceTimes>, blocks: usize, estimator: Estimator) -> Self {
        let rounds = slices.first().map_or(0, |slice| slice.nanoseconds.len());
        let groups = blocks.min(MAX_GROUPS).min(rounds);
        let group_of = |round: usize| round * groups / rounds;
        let figures = match estimator {
            Estimator::LowTimes => low_totals(&slices, groups, group_of),
            Estimator::MedianRound => median_totals(&round_totals(&slices), groups, group_of),
        };
        Self { slices, figures, estimator, blocks }
    }

    pub fn slices(&self) -> &[SliceTimes] {
        &self.slices
    }

    pub fn blocks(&self) -> usize {
        self.blocks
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
        self.jackknife(&self.figures.of_total)
    }

    /// Of the logarithm of this time over another of the same race. The same stretch is left out
    /// of both, so that what slowed both alike adds nothing.
    pub fn ratio_uncertainty(&self, other: &Self) -> Option<Uncertainty> {
        self.jackknife(&differences(&self.figures.of_total, &other.figures.of_total))
    }

    /// The same for the geometric mean of the ratios on single boards.
    pub fn per_board_uncertainty(&self, other: &Self) -> Option<Uncertainty> {
        self.jackknife(&differences(&self.figures.of_boards, &other.figures.of_boards))
    }

    fn jackknife(&self, replicates: &[f64]) -> Option<Uncertainty> {
        let found = Uncertainty::jackknife(replicates)?;
        // The more tries, the fewer of the rounds a low time rests on.
        let share = match self.estimator {
            Estimator::LowTimes => (2.0 / tries(replicates.len()) as f64).min(1.0),
            Estimator::MedianRound => 1.0,
        };
        let rough = replicates.len() < ENOUGH_BLOCKS;
        Some(Uncertainty { freedom: found.freedom * share, rough, ..found })
    }
}

fn differences(own: &[f64], other: &[f64]) -> Vec<f64> {
    own.iter().zip(other).map(|(own, other)| own - other).collect()
}

fn round_totals(slices: &[SliceTimes]) -> Vec<f64> {
    let rounds = slices.first().map_or(0, |slice| slice.nanoseconds.len());
    (0..rounds).map(|round| slices.iter().map(|slice| slice.nanoseconds[round]).sum()).collect()
}

/// The mean of the least of `tries` values, over all such subsets of `sorted`.
fn expected_least(sorted: &[f64], tries: usize) -> f64 {
    let count = sorted.len();
    // The share of the subsets in which the value at `index` is the least.
    let mut share = tries as f64 / count as f64;
    let mut sum = 0.0;
    for (index, value) in sorted[..=count - tries].iter().enumerate() {
        sum += share * value;
        share *= (count - tries - index) as f64 / (count - 1 - index).max(1) as f64;
    }
    sum
}

/// How many tries a time is the best of. It is the same for every contestant of a race. With more
/// than half the groups, the time would hang on one round.
fn tries(groups: usize) -> usize {
    groups.div_ceil(2).clamp(1, TRIES)
}

fn low_totals(slices: &[SliceTimes], groups: usize, group_of: impl Fn(usize) -> usize) -> Figures {
    let tries = tries(groups);
    let boards: usize = slices.iter().map(|slice| slice.boards).sum();
    let mut slice_ns: Vec<f64> = Vec::new();
    let mut without_group: Vec<f64> = vec![0.0; if groups > 1 { groups } else { 0 }];
    let mut of_boards = without_group.clone();
    for slice in slices {
        let logs = slice.nanoseconds.iter().map(|time| time.max(LEAST_NS).ln());
        let mut sorted: Vec<(f64, usize)> = logs.zip((0..).map(&group_of)).collect();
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
fn median_totals(totals: &[f64], groups: usize, group_of: impl Fn(usize) -> usize) -> Figures {
    let replicate = |left_out: usize| {
        let kept = (0..totals.len()).filter(|&round| group_of(round) != left_out);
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
