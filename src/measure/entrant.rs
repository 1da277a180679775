//! One racer's part in a race: its slices, and their times so far.

use std::time::Duration;

use hashbrown::HashMap;

use super::BenchError;
use super::racer::{Clock, Racer, RacerTimes, Stopped};
use crate::rng::Rng;
use crate::runner::Slice;
use crate::sort::Sort;
use crate::stats::{self, Estimator, SliceTimes, Timing};

/// Long enough that retraining the branch predictor after another contestant hardly shows. With a
/// quarter of this, some strategies read 7% slower than in a whole pass.
const SLICE_NS: f64 = 2e6;
const MAX_SLICE_BOARDS: usize = 4096;
/// A board that takes this long is too much for the branch predictor to learn.
const LONG_BOARD_NS: f64 = 5e6;
/// A solve that took this long when it was counted gets no warm-up, and is expected to take as long again.
const LONG_SOLVE: Duration = Duration::from_millis(500);
/// Noise averages out within a round of this length, so two of them are enough.
pub const LONG_ROUND_NS: f64 = 2e9;
/// A warm-up pass that is quicker than this is made twice, and each board's better time kept.
const CHEAP_PASS_NS: f64 = 50e6;
/// How often the boards of a slice are timed one by one.
const BOARD_PASSES: usize = 3;
/// A reading that is this many times a board's best has met a stall.
const STALL: f64 = 1.5;
/// Noise shows in how the repeats of a slice differ, and an interval needs about this many. Several
/// slices of like length can share them.
const REPEATS: f64 = 3.0;
/// A hot loop repeats a board for about this long, and at most this often.
const HOT_LOOP_NS: f64 = 200_000.0;
const MAX_REPEATS: u32 = 200;

struct TimedSlice {
    boards: Vec<usize>,
    /// From the warm-up.
    expected_ns: f64,
    rounds: Vec<f64>,
    /// The block that each of those fell in.
    blocks: Vec<usize>,
    /// The blocks in which it is not timed.
    sits_out: Vec<usize>,
}

pub struct Entrant<'a> {
    racer: &'a mut dyn Racer,
    /// Empty if it has no boards, or has dropped out.
    slices: Vec<TimedSlice>,
    /// How often a board is solved in a row: once, except in a hot run.
    repeats: u32,
    /// The times of boards that share a slice, by their index.
    board_times: HashMap<usize, Vec<f64>>,
    blocks_begun: usize,
}

impl<'a> Entrant<'a> {
    /// Runs the racer untimed, and cuts its boards into slices by how long they took.
    pub fn warmed_up(
        racer: &'a mut dyn Racer,
        hot: bool,
        clock: &dyn Clock,
        rng: &mut Rng,
    ) -> Result<Self, BenchError> {
        // Each racer has an order of its own. So no two have the same slice, and none finds the
        // branch predictor trained by the one before.
        let mut boards = racer.boards();
        rng.shuffle(&mut boards);
        let (slices, board_times) = (Vec::new(), HashMap::new());
        let mut entrant = Self { racer, slices, repeats: 1, board_times, blocks_begun: 0 };
        let times = entrant.warm_up(&boards, clock);
        let Some(times) = entrant.unless_halted(times)? else { return Ok(entrant) };
        if hot {
            let mean_ns = stats::mean(times.iter().copied()).unwrap_or(0.0).max(1.0);
            #[expect(clippy::cast_sign_loss, reason = "times are not negative")]
            let repeats = (HOT_LOOP_NS / mean_ns) as u32;
            entrant.repeats = repeats.clamp(2, MAX_REPEATS);
        }
        let expected = times.iter().map(|time| time * f64::from(entrant.repeats));
        entrant.slices = cut_into_slices(boards.into_iter().zip(expected));
        Ok(entrant)
    }

    /// The time of each board. That of a long one is worked out from its work, if the racer counts
    /// that: it gains nothing from a warm-up, which would cost as much as a round.
    fn warm_up(&mut self, boards: &[usize], clock: &dyn Clock) -> Result<Vec<f64>, Stopped> {
        let known = |board: usize| {
            Some(self.racer.counted_time(board))
                .filter(|&time| time >= LONG_SOLVE || !self.racer.needs_warm_up())
        };
        let mut time_of: HashMap<usize, f64> = boards
            .iter()
            .filter_map(|&board| Some((board, known(board)?.as_nanos() as f64)))
            .collect();
        let mut by_work = boards.to_vec();
        by_work.retain(|board| !time_of.contains_key(board));
        by_work.order_by_key(|&board| self.racer.work(board));
        let times = self.try_out(&by_work, clock)?;
        time_of.extend(by_work.into_iter().zip(times));
        Ok(boards.iter().map(|board| time_of[board]).collect())
    }

    /// The same for boards in the order of their work.
    fn try_out(&mut self, by_work: &[usize], clock: &dyn Clock) -> Result<Vec<f64>, Stopped> {
        let Some(&first) = by_work.first() else { return Ok(Vec::new()) };
        // This starts the racer's process, which is no part of the warm-up that it asks for.
        self.pass(&[first])?;
        let start = clock.now();
        let mut times = self.pass(by_work)?;
        let (tried, long) = by_work.split_at(times.len());
        let pace = self.pace_of_long_boards(tried, &times).unwrap_or(0.0);
        let mut again = times.iter().sum::<f64>() < CHEAP_PASS_NS;
        while std::mem::take(&mut again) || clock.now().saturating_sub(start) < self.racer.warm_up()
        {
            times.iter_mut().zip(self.pass(tried)?).for_each(|(best, time)| *best = best.min(time));
        }
        times.extend(long.iter().map(|&board| pace * self.racer.work(board).unwrap_or(0) as f64));
        Ok(times)
    }

    /// Times each board, in requests that grow for as long as they stay short. The boards come in
    /// the order of their work. A request has only those of like work, so it can stop once they are long.
    fn pass(&mut self, boards: &[usize]) -> Result<Vec<f64>, Stopped> {
        let mut times: Vec<f64> = Vec::with_capacity(boards.len());
        let mut count: usize = 1;
        while times.len() < boards.len() && self.pace_of_long_boards(boards, &times).is_none() {
            let rest = &boards[times.len()..];
            let work = |board: usize| self.racer.work(board).unwrap_or(0);
            let is_alike = |&board: &usize| work(board) <= 2 * work(rest[0]);
            let now = rest.iter().copied().take(count).take_while(is_alike).collect();
            let found = self.racer.time(&Slice { boards: now, repeats: 1, each_board: true })?;
            count = if found.iter().sum::<f64>() < SLICE_NS { (2 * count).min(128) } else { 1 };
            times.extend(found);
        }
        Ok(times)
    }

    /// The least time for a unit of work on the last three boards that have `times`, if each of them
    /// fills a slice. One alone may have met a stall.
    fn pace_of_long_boards(&self, boards: &[usize], times: &[f64]) -> Option<f64> {
        (times.len().checked_sub(3)?..times.len()).try_fold(f64::INFINITY, |least, at| {
            let work = self.racer.work(boards[at]).filter(|&work| work > 0)?;
            (times[at] >= SLICE_NS).then(|| least.min(times[at] / work as f64))
        })
    }

    /// How many rounds would fit into this time. An entrant with nothing to do can afford any.
    #[expect(clippy::cast_sign_loss, reason = "times are not negative")]
    pub fn rounds_within(&self, nanoseconds: f64) -> usize {
        let round_ns: f64 = self.slices.iter().map(|slice| slice.expected_ns).sum();
        (nanoseconds / round_ns.max(1.0)) as usize
    }

    /// The rounds that it needs, however slow it is.
    #[expect(clippy::cast_sign_loss, reason = "a count is not negative")]
    pub fn fewest_rounds(&self) -> usize {
        let times: Vec<f64> = self.slices.iter().map(|slice| slice.expected_ns).collect();
        if times.iter().sum::<f64>() >= LONG_ROUND_NS {
            return 2;
        }
        1 + (REPEATS / stats::effective_count(&times)).ceil() as usize
    }

    /// Has each slice timed in only `rounds` of the `blocks`, chosen at random. A long board gets the
    /// same blocks from the same `seed` in every entrant, as far as their rounds allow.
    pub fn thin_out(&mut self, rounds: usize, blocks: usize, seed: u64) {
        for slice in &mut self.slices {
            let mut order: Vec<usize> = (0..blocks).collect();
            Rng::new(seed, slice.boards[0] as u64).shuffle(&mut order);
            slice.sits_out = order.split_off(rounds);
        }
    }

    /// Restarts the racer, and runs it untimed until it has settled again.
    ///
    /// The slices take turns at that. One that needs much memory spares the timed ones their page
    /// faults, so a racer that always settled on it would be favoured throughout the race.
    pub fn begin_block(&mut self, clock: &dyn Clock) -> Result<(), BenchError> {
        self.blocks_begun += 1;
        let short: Vec<&TimedSlice> =
            self.slices.iter().filter(|slice| slice.expected_ns < LONG_BOARD_NS).collect();
        if short.is_empty() {
            return Ok(());
        }
        let boards = short[self.blocks_begun % short.len()].boards.clone();
        let slice = Slice { boards, repeats: 1, each_board: false };
        if !self.racer.restart() {
            return Ok(());
        }
        let mut settle = || {
            self.racer.time(&slice)?;
            let start = clock.now();
            while clock.now().saturating_sub(start) < self.racer.warm_up() {
                self.racer.time(&slice)?;
            }
            Ok(())
        };
        let settled = settle();
        self.unless_halted(settled).map(drop)
    }

    /// The index of each slice of the current block, and its place in one round, from 0 to 1.
    ///
    /// The slices are spread evenly, in a new order. A long board has the place that `block_seed`
    /// gives it, the same for all entrants, so that they solve it one right after another.
    pub fn places(&self, block_seed: u64, rng: &mut Rng) -> Vec<(usize, f64)> {
        let mut order: Vec<usize> = (0..self.slices.len()).collect();
        order.retain(|&index| !self.slices[index].sits_out.contains(&(self.blocks_begun - 1)));
        rng.shuffle(&mut order);
        let count = order.len();
        let place = |(rank, index): (usize, usize)| match &self.slices[index] {
            slice if slice.expected_ns >= LONG_BOARD_NS => {
                (index, Rng::new(block_seed, slice.boards[0] as u64).unit())
            }
            _ => (index, (rank as f64 + rng.unit()) / count as f64),
        };
        order.into_iter().enumerate().map(place).collect()
    }

    /// The slices whose boards are timed one by one in the current block.
    pub fn slices_to_time_by_board(&self) -> impl Iterator<Item = usize> {
        let due = self.blocks_begun <= BOARD_PASSES;
        (0..self.slices.len()).filter(move |&index| due && self.slices[index].boards.len() > 1)
    }

    pub fn take_turn(
        &mut self,
        index: usize,
        each_board: bool,
        rng: &mut Rng,
    ) -> Result<(), BenchError> {
        let Some(due) = self.slices.get(index) else { return Ok(()) };
        let mut slice = Slice { boards: due.boards.clone(), repeats: self.repeats, each_board };
        rng.shuffle(&mut slice.boards);
        let times = self.racer.time(&slice);
        let times = self.unless_halted(times)?.unwrap_or_default();
        for (board, time) in slice.boards.into_iter().zip(times) {
            let time = (time / f64::from(self.repeats)).round();
            if each_board {
                self.board_times.entry(board).or_default().push(time);
            } else {
                self.slices[index].rounds.push(time);
                self.slices[index].blocks.push(self.blocks_begun - 1);
            }
        }
        Ok(())
    }

    /// `None` if the racer has halted, which takes it out of the race.
    fn unless_halted<T>(&mut self, result: Result<T, Stopped>) -> Result<Option<T>, BenchError> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Stopped::Race(error)) => Err(error),
            Err(Stopped::Racer) => {
                self.slices.clear();
                Ok(None)
            }
        }
    }

    pub fn timing(&self, blocks: usize, estimator: Estimator) -> Option<Timing> {
        let times = |slice: &TimedSlice| SliceTimes {
            boards: slice.boards.len(),
            nanoseconds: slice.rounds.clone(),
            blocks: slice.blocks.clone(),
        };
        let slices: Vec<SliceTimes> = self.slices.iter().map(times).collect();
        (!slices.is_empty()).then(|| Timing::new(slices, blocks, estimator))
    }

    /// A board's time is its share of its slice's. The few readings of single boards give only the
    /// shares, so whatever slowed those readings alike is in no result.
    pub fn finish(self, blocks: usize, estimator: Estimator) -> Option<RacerTimes> {
        let timing = self.timing(blocks, estimator)?;
        let mut boards: Vec<(usize, f64)> = Vec::new();
        for (slice, slice_ns) in self.slices.iter().zip(timing.slice_ns()) {
            let of = |board: &usize| self.board_times.get(board).map_or(&[][..], Vec::as_slice);
            let shares = shares(&slice.boards.iter().map(of).collect::<Vec<&[f64]>>());
            let times = shares.into_iter().map(|share| (slice_ns * share).round());
            boards.extend(slice.boards.iter().copied().zip(times));
        }
        Some(RacerTimes { timing, boards })
    }
}

/// Each board's share of a slice, from its readings: one for each pass over the slice.
///
/// The passes are brought to one speed, and stalls are dropped. Then each board has its median,
/// which outvotes a pass in the middle of which the machine's speed changed.
fn shares(readings: &[&[f64]]) -> Vec<f64> {
    let median = |values: Vec<f64>| stats::median(&values).unwrap_or(1.0);
    let best = |times: &[f64]| times.iter().copied().fold(f64::INFINITY, f64::min).max(1.0);
    let slowness = |pass: usize| {
        median(readings.iter().map(|times| times[pass].max(1.0) / best(times)).collect())
    };
    let passes = readings.first().map_or(0, |times| times.len());
    let slowness: Vec<f64> = (0..passes).map(slowness).collect();
    let weight = |times: &&[f64]| {
        let mut times: Vec<f64> =
            times.iter().zip(&slowness).map(|(time, slow)| time / slow).collect();
        let stalled = STALL * best(&times);
        times.retain(|&time| time <= stalled);
        median(times).max(1.0)
    };
    let weights: Vec<f64> = readings.iter().map(weight).collect();
    let all: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / all).collect()
}

/// Groups boards, each given with its time, into slices of about equal time. A board that would
/// fill a slice by itself gets one of its own.
fn cut_into_slices(boards: impl Iterator<Item = (usize, f64)>) -> Vec<TimedSlice> {
    let (long, short): (Vec<_>, Vec<_>) = boards.partition(|&(_, time)| time >= SLICE_NS);
    let slice = |boards: Vec<usize>, expected_ns: f64| TimedSlice {
        boards,
        expected_ns,
        rounds: Vec::new(),
        blocks: Vec::new(),
        sits_out: Vec::new(),
    };
    let short_ns: f64 = short.iter().map(|(_, time)| time).sum();
    // Equal shares, so that the last slice is not a sliver.
    let share_ns = (short_ns / (short_ns / SLICE_NS).round().max(1.0)).max(1.0);
    let mut slices: Vec<TimedSlice> = Vec::new();
    let mut before_ns = 0.0;
    for (board, time) in short {
        let has_room = before_ns + time / 2.0 <= share_ns * slices.len() as f64;
        match slices.last_mut().filter(|last| has_room && last.boards.len() < MAX_SLICE_BOARDS) {
            Some(last) => {
                last.boards.push(board);
                last.expected_ns += time;
            }
            None => slices.push(slice(vec![board], time)),
        }
        before_ns += time;
    }
    slices.extend(long.into_iter().map(|(board, time)| slice(vec![board], time)));
    slices
}

#[test]
fn shares_survive_stalls_a_slow_pass_and_a_change_of_speed() {
    // The first pass is slow, and the second is slow for its first two boards.
    let mut readings = [100.0, 200.0, 300.0, 400.0, 1000.0].map(|time| [1.3 * time, time, time]);
    readings[0][1] *= 1.3;
    readings[1][1] *= 1.3;
    readings[4] = [9e6, 1000.0, 8e6];
    let found = shares(&readings.each_ref().map(|times| &times[..]));
    for (share, truth) in found.iter().zip([0.05, 0.1, 0.15, 0.2, 0.5]) {
        assert!((share - truth).abs() < 1e-9, "{found:?}");
    }
}
