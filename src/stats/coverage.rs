//! Simulations in which the truth is known. An interval that is not marked rough must cover it at
//! least 92 times in 100, down to the smallest sample that gets one.

use super::*;
use crate::corpus::Corpus;
use crate::puzzle::Question;
use crate::rng::Rng;
use crate::search::Budget;

const TRIALS: usize = 1000;

fn normal(rng: &mut Rng) -> f64 {
    (0..12).map(|_| rng.unit()).sum::<f64>() - 6.0
}

#[track_caller]
fn assert_covers(case: &str, truth: f64, mut trial: impl FnMut(&mut Rng) -> Interval) {
    let mut rng = Rng::new(7, 0);
    let intervals: Vec<Interval> =
        (0..TRIALS).map(|_| trial(&mut rng)).filter(|i| !i.rough).collect();
    let covered = intervals.iter().filter(|i| i.low <= truth && truth <= i.high).count();
    println!("{case}: {covered} of {}", intervals.len());
    assert!(intervals.len() > TRIALS / 2, "{case}: most are rough");
    assert!(covered * 100 >= 92 * intervals.len(), "{case}: {covered} of {}", intervals.len());
}

/// Times with a skewed jitter and rare stalls, on a machine whose speed is `drift` in each block.
fn timing(
    rng: &mut Rng,
    ns: f64,
    slices: usize,
    rounds: usize,
    drift: &[f64],
    how: Estimator,
) -> Timing {
    let mut time = |round: usize| {
        let stall = if rng.below(50) == 0 { 20.0 } else { 1.0 };
        ns * drift[round * drift.len() / rounds] * stall * (1.0 + 0.03 * rng.exponential())
    };
    let slice = |_| SliceTimes::spread_over(drift.len(), 1, (0..rounds).map(&mut time).collect());
    Timing::new((0..slices).map(slice).collect(), drift.len(), how)
}

fn drift(rng: &mut Rng, blocks: usize) -> Vec<f64> {
    (0..blocks).map(|_| (0.05 * normal(rng)).exp()).collect()
}

#[test]
fn the_timing_interval_of_a_ratio_covers() {
    for (blocks, more_rounds, slices, how) in [
        (4, 4, 1, Estimator::for_blocks(4)),
        (4, 40, 8, Estimator::for_blocks(4)),
        (5, 5, 8, Estimator::for_blocks(5)),
        (7, 21, 1, Estimator::for_blocks(7)),
        (6, 6, 1, Estimator::for_blocks(6)),
        (7, 7, 8, Estimator::for_blocks(7)),
        (10, 30, 1, Estimator::for_blocks(10)),
        (20, 20, 3, Estimator::for_blocks(20)),
        (4, 4, 1, Estimator::MedianRound),
        (20, 60, 1, Estimator::MedianRound),
    ] {
        assert_covers(
            &format!("{blocks} and {more_rounds} rounds, {slices} slices, {how:?}"),
            2.5,
            |rng| {
                let drift = drift(rng, blocks);
                let slow = timing(rng, 2500.0, slices, blocks, &drift, how);
                let fast = timing(rng, 1000.0, slices, more_rounds, &drift, how);
                let value = slow.ns_per_solve() / fast.ns_per_solve();
                let timing = slow.ratio_uncertainty(&fast);
                Estimate { value, timing, boards: None }.timing_interval().unwrap()
            },
        );
    }
}

/// The slow one has each slice timed in only a few of the ten blocks.
#[test]
fn the_timing_interval_of_a_ratio_covers_from_few_rounds() {
    let falling = |slices: i32| (0..slices).map(|slice| 0.55f64.powi(slice)).collect();
    let cases: [(usize, Vec<f64>); 8] = [
        (2, vec![1.0; 4]),
        (2, falling(12)),
        (2, vec![1.0; 80]),
        (3, vec![1.0; 2]),
        (3, falling(12)),
        (4, vec![1.0; 2]),
        (4, vec![1.0]),
        (5, vec![1.0]),
    ];
    for (rounds, shares) in cases {
        let (how, total) = (Estimator::for_blocks(rounds), shares.iter().sum::<f64>());
        assert_covers(&format!("{rounds} rounds, {} slices", shares.len()), 2.5, |rng| {
            let drift = drift(rng, 10);
            let slice = |share: &f64| {
                let mut blocks: Vec<usize> = (0..10).collect();
                rng.shuffle(&mut blocks);
                blocks.truncate(rounds);
                let drift: Vec<f64> = blocks.iter().map(|&block| drift[block]).collect();
                let times = timing(rng, 2500.0 * share / total, 1, rounds, &drift, how);
                SliceTimes { blocks, ..times.slices()[0].clone() }
            };
            let slow = Timing::new(shares.iter().map(slice).collect(), 10, how);
            let fast = timing(rng, 1000.0, 1, 60, &drift, how);
            let value = slow.slice_ns().iter().sum::<f64>() / fast.ns_per_solve();
            let timing = fast.ratio_uncertainty(&slow);
            Estimate { value, timing, boards: None }.timing_interval().unwrap()
        });
    }
}

/// One long board rules the total, and is steady. The many short ones share an unsteady slice.
#[test]
fn the_timing_interval_of_a_per_board_ratio_covers() {
    assert_covers("per board", 1.0, |rng| {
        let [a, b] = [(); 2].map(|()| {
            let nanoseconds = (0..10).map(|_| 1e3 * (0.1 * normal(rng)).exp()).collect();
            let long = SliceTimes::spread_over(10, 1, vec![1e6; 10]);
            Timing::new(
                vec![SliceTimes::spread_over(10, 99, nanoseconds), long],
                10,
                Estimator::for_blocks(10),
            )
        });
        let value = (a.slice_ns()[0] / b.slice_ns()[0]).powf(0.99);
        let timing = a.per_board_uncertainty(&b);
        Estimate { value, timing, boards: None }.timing_interval().unwrap()
    });
}

#[test]
fn the_timing_interval_of_a_time_covers() {
    for blocks in [4, 5, 6, 10, 20] {
        let trial = |rng: &mut Rng| {
            let drift = drift(rng, blocks);
            timing(rng, 1000.0, 4, 2 * blocks, &drift, Estimator::for_blocks(blocks))
        };
        let mut rng = Rng::new(8, 0);
        let truth = mean((0..2000).map(|_| trial(&mut rng).ns_per_solve())).unwrap();
        assert_covers(&format!("time, {blocks} blocks"), truth, |rng| {
            let found = trial(rng);
            let (value, timing) = (found.ns_per_solve(), found.uncertainty());
            Estimate { value, timing, boards: None }.timing_interval().unwrap()
        });
    }
}

/// The tilts that real strategies simulate stand in for their times, and have the same long tail.
#[test]
fn the_boards_interval_covers() {
    let exact = Some(Uncertainty { variance: 0.0, freedom: 1.0, rough: false });
    let registry = crate::strategies::registry();
    let corpus = Corpus::builtin("random").unwrap().sample(4000);
    let work = |name| -> Vec<f64> {
        let entry = registry.get(name).unwrap();
        let budget = Budget::default();
        let tilts =
            |board| entry.attempt(board, Question::UNLIMITED, budget).work.generated.unwrap();
        corpus.boards().map(|board| 1.0 + tilts(board) as f64).collect()
    };
    let mut rng = Rng::new(9, 0);
    let wild: Vec<f64> = (0..4000).map(|_| (1.5 * normal(&mut rng)).exp()).collect();
    let (plain, bounded, flat) = (work("bfs-hash"), work("astar"), vec![1.0; 4000]);
    for (case, top, bottom) in
        [("ratio", &bounded, &plain), ("mean", &plain, &flat), ("wild mean", &wild, &flat)]
    {
        let draw = |rng: &mut Rng, count| -> (Vec<f64>, Vec<f64>) {
            (0..count).map(|_| rng.below(4000)).map(|board| (top[board], bottom[board])).unzip()
        };
        let total =
            |top: &[f64], bottom: &[f64]| top.iter().sum::<f64>() / bottom.iter().sum::<f64>();
        assert_covers(&format!("{case} of 250"), total(top, bottom), |rng| {
            let (top, bottom) = draw(rng, 250);
            let boards = total_uncertainty(&top, Some(&bottom));
            Estimate { value: total(&top, &bottom), timing: exact, boards }
                .boards_interval()
                .unwrap()
        });
        let per_board = |top: &[f64], bottom: &[f64]| {
            geometric_mean(&top.iter().zip(bottom).map(|(a, b)| a / b).collect::<Vec<_>>()).unwrap()
        };
        assert_covers(&format!("geometric {case} of 30"), per_board(top, bottom).0, |rng| {
            let (top, bottom) = draw(rng, 30);
            let (value, boards) = per_board(&top, &bottom);
            Estimate { value, timing: exact, boards: Some(boards) }.boards_interval().unwrap()
        });
    }
}

#[test]
fn the_interval_of_a_slope_covers() {
    for points in [3, 5, 14] {
        assert_covers(&format!("slope of {points}"), 0.7, |rng| {
            // The noise grows along the line, as that of a median does with the boards' size.
            let point = |x: u32| (x.into(), f64::from(x) * (0.7 + 0.05 * normal(rng)));
            slope(&(1..=points).map(point).collect::<Vec<_>>()).unwrap().1
        });
    }
}

#[test]
fn the_interval_of_a_paired_ratio_covers() {
    for (blocks, rounds) in [(10, 10), (12, 36), (40, 40)] {
        assert_covers(&format!("paired, {blocks} blocks"), 1.05, |rng| {
            let drift = drift(rng, blocks);
            let [new, old] = [1050.0, 1000.0]
                .map(|ns| timing(rng, ns, 3, rounds, &drift, Estimator::for_blocks(blocks)));
            paired_ratio(&new, &old).unwrap().timing_interval().unwrap()
        });
    }
}
