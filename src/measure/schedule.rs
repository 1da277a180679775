//! Decides who is timed on what, and when. It knows a board only by its index.
//!
//! Each contestant's boards are cut into slices that take about two milliseconds. The race runs
//! in blocks. In each block every contestant goes through its slices, or a share of them if it is
//! slow. The turns of all are spread evenly through the block, so that all meet the same machine.

use std::time::Duration;

use super::BenchError;
use super::entrant::Entrant;
use super::racer::{Clock, Racer, RacerTimes};
use crate::monitor::{Monitor, OpenStage};
use crate::rng::Rng;
use crate::sort::Sort;
use crate::stats::{Estimator, PAIRED_BLOCKS, Timing};

/// The blocks in a race of fixed length, unless fewer rounds are asked for.
const MIN_BLOCKS: usize = 10;
const MAX_BLOCKS: usize = 20;
/// The intervals of a race hang on its fewest rounds. So the slowest contestant gets up to this many,
/// if they fit into this time.
const ENOUGH_ROUNDS: usize = 5;
const ENOUGH_ROUNDS_NS: f64 = 1e9;
/// In a race to a target: the time that a contestant gets in each block, its most rounds there,
/// and the blocks before the first look at the target.
const BLOCK_NS: f64 = 40e6;
const MAX_ROUNDS_IN_A_BLOCK: usize = 10;
const FIRST_LOOK: usize = 12;

/// Says whether the timings so far, one for each racer that has any, are good enough.
pub type Target<'a> = &'a (dyn Fn(&[Option<Timing>]) -> bool + Sync);

pub struct Schedule<'a> {
    /// The most rounds for one contestant.
    pub rounds: usize,
    /// The time that one contestant's rounds may take.
    pub seconds: f64,
    pub hot: bool,
    pub seed: u64,
    /// If set, the race ends as soon as this is met.
    pub target: Option<Target<'a>>,
    pub clock: &'a dyn Clock,
    pub monitor: &'a dyn Monitor,
    /// Names the race to the monitor.
    pub stage: &'a str,
}

pub struct RaceTimes {
    pub blocks: usize,
    /// One for each racer. `None` if it had no boards, or dropped out.
    pub racers: Vec<Option<RacerTimes>>,
}

/// One entrant's time on one slice.
struct Turn {
    /// From 0 to 1: how far through the block it comes.
    position: f64,
    entrant: usize,
    slice: usize,
    each_board: bool,
}

impl Schedule<'_> {
    pub fn run(&self, racers: Vec<&mut dyn Racer>) -> Result<RaceTimes, BenchError> {
        let start = self.clock.now();
        let mut stage = OpenStage::begin(self.monitor, self.stage);
        let mut rng = Rng::new(self.seed, 0);
        let mut entrants: Vec<Entrant> = Vec::new();
        for racer in racers {
            entrants.push(Entrant::warmed_up(racer, self.hot, self.clock, &mut rng)?);
        }
        let (blocks, fewest_rounds) = match self.target {
            None => self.run_planned(&mut entrants, &mut rng, &mut stage)?,
            Some(target) => {
                let blocks =
                    self.run_to_target(&mut entrants, target, start, &mut rng, &mut stage)?;
                (blocks, blocks)
            }
        };
        let estimator = Estimator::for_blocks(fewest_rounds);
        let racers =
            entrants.into_iter().map(|entrant| entrant.finish(blocks, estimator)).collect();
        Ok(RaceTimes { blocks, racers })
    }

    /// Gives each entrant the rounds that it can afford. Returns the number of blocks, and the fewest
    /// rounds that any had.
    fn run_planned(
        &self,
        entrants: &mut [Entrant],
        rng: &mut Rng,
        stage: &mut OpenStage,
    ) -> Result<(usize, usize), BenchError> {
        let enough = entrants.iter().map(|entrant| entrant.rounds_within(ENOUGH_ROUNDS_NS));
        let enough = enough.fold(ENOUGH_ROUNDS, usize::min);
        let affordable = |entrant: &Entrant| {
            let least = entrant.fewest_rounds().max(enough);
            entrant.rounds_within(self.seconds * 1e9).max(least).min(self.rounds)
        };
        let mut rounds: Vec<usize> = entrants.iter().map(affordable).collect();
        let fewest = rounds.iter().copied().min().unwrap_or(self.rounds);
        let blocks = fewest.clamp(MIN_BLOCKS, MAX_BLOCKS).min(self.rounds);
        let seed = rng.below(usize::MAX) as u64;
        for (entrant, rounds) in
            entrants.iter_mut().zip(&mut rounds).filter(|(_, rounds)| **rounds < blocks)
        {
            entrant.thin_out(*rounds, blocks, seed);
            // It has a turn in every block, with the slices that are due there.
            *rounds = blocks;
        }
        for block in 0..blocks {
            // Round `r` of `n` falls in block `r * blocks / n`.
            let before = |block: usize, rounds: usize| (block * rounds).div_ceil(blocks);
            let now: Vec<usize> =
                rounds.iter().map(|&all| before(block + 1, all) - before(block, all)).collect();
            self.run_block(entrants, &now, rng)?;
            stage.reach((block + 1) as f64 / blocks as f64);
        }
        Ok((blocks, fewest))
    }

    /// Runs blocks until the target is met, or the time or the rounds are spent.
    fn run_to_target(
        &self,
        entrants: &mut [Entrant],
        target: Target,
        start: Duration,
        rng: &mut Rng,
        stage: &mut OpenStage,
    ) -> Result<usize, BenchError> {
        let most = MAX_ROUNDS_IN_A_BLOCK.min(self.rounds / FIRST_LOOK).max(1);
        let rounds: Vec<usize> =
            entrants.iter().map(|entrant| entrant.rounds_within(BLOCK_NS).clamp(1, most)).collect();
        let max_blocks = self.rounds / rounds.iter().max().unwrap_or(&1);
        let allowed = self.seconds * entrants.len() as f64;
        let mut next_look = FIRST_LOOK;
        for blocks in 1..max_blocks {
            self.run_block(entrants, &rounds, rng)?;
            let spent = self.clock.now().saturating_sub(start).as_secs_f64() / allowed;
            stage.reach(spent);
            // However slow the machine, it goes on until no interval is rough.
            if spent >= 1.0 && blocks >= PAIRED_BLOCKS {
                return Ok(blocks);
            }
            // Each look is a chance to stop on a lucky interval, so there are few.
            if blocks == next_look {
                next_look += next_look / 2;
                let timings: Vec<Option<Timing>> = entrants
                    .iter()
                    .map(|entrant| entrant.timing(blocks, Estimator::for_blocks(blocks)))
                    .collect();
                if target(&timings) {
                    return Ok(blocks);
                }
            }
        }
        self.run_block(entrants, &rounds, rng)?;
        Ok(max_blocks)
    }

    /// `rounds` says how many each entrant gets.
    fn run_block(
        &self,
        entrants: &mut [Entrant],
        rounds: &[usize],
        rng: &mut Rng,
    ) -> Result<(), BenchError> {
        let block_seed = rng.below(usize::MAX) as u64;
        let mut turns: Vec<Turn> = Vec::new();
        for (index, (entrant, &rounds)) in entrants.iter_mut().zip(rounds).enumerate() {
            entrant.begin_block(self.clock)?;
            for round in 0..rounds {
                for (slice, place) in entrant.places(block_seed, rng) {
                    let position = (round as f64 + place) / rounds as f64;
                    turns.push(Turn { position, entrant: index, slice, each_board: false });
                }
            }
            for slice in entrant.slices_to_time_by_board() {
                turns.push(Turn { position: rng.unit(), entrant: index, slice, each_board: true });
            }
        }
        // The sort is stable, so the shuffle decides among equal positions.
        rng.shuffle(&mut turns);
        turns.order_by(|a, b| a.position.total_cmp(&b.position));
        turns
            .iter()
            .try_for_each(|turn| entrants[turn.entrant].take_turn(turn.slice, turn.each_board, rng))
    }
}
