//! Counts every legal board of a size by its shortest length.
//!
//! Four things make it far faster than solving each board:
//!
//! - One backward search answers all placements of the marbles on a layout.
//! - Only the *region* of open cells connected to the hole matters. Red outside it cannot
//!   win, and blue outside it is never in the way. So only connected regions are searched,
//!   and the ways to fill the cells beyond a region's walls are counted by formula.
//! - Of the regions that mirroring or turning makes alike, one stands for all.
//! - Hundreds of regions are searched at once, one in each bit of a wide word.

mod batch;
mod counts;
mod lanes;
mod regions;
mod shard;
mod symmetry;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use counts::Counts;
pub use shard::merge;

use crate::monitor::Monitor;
use crate::puzzle::marbles::distances::spread;
use crate::puzzle::marbles::exhaustive;
use crate::puzzle::{Board, Moves};
use crate::question::Size;
use crate::run::shard::Shard;
use crate::search::threads;

/// Regions are numbered by their cells, and dealt to shards in blocks of 2^12.
const BLOCK_BITS: usize = 12;
/// A thread takes this many blocks at a time. Neighbours have many walls in common, and a cell that
/// is a wall in all the regions of a batch costs nothing.
const BLOCKS_AT_A_TIME: u64 = 256;

#[derive(Debug, thiserror::Error)]
#[error(
    "a census takes sides up to 10 and at most {} cells inside the wall, such as 9x9",
    exhaustive::MAX_CELLS
)]
pub struct TooLarge;

/// The counts of a census, or of a part of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CensusCounts {
    /// Boards by shortest length. `None` is no solution.
    pub boards: BTreeMap<Option<Moves>, u64>,
    /// A board of the greatest length.
    pub witness: Option<(Moves, Board)>,
}

impl CensusCounts {
    pub fn total(&self) -> u64 {
        self.boards.values().fold(0, |total, &count| total.saturating_add(count))
    }

    fn merged(mut self, other: Self) -> Self {
        for (moves, count) in other.boards {
            let total = self.boards.entry(moves).or_default();
            *total = total.saturating_add(count);
        }
        if let Some((moves, board)) = other.witness {
            self.offer_witness(moves, board);
        }
        self
    }

    /// Keeps the longer. Ties go by the tiles, so that the order of the work cannot decide.
    fn offer_witness(&mut self, moves: Moves, board: Board) {
        let witnesses = self.witness.take().into_iter().chain([(moves, board)]);
        self.witness = witnesses.max_by_key(|(moves, board)| (*moves, board.tiles()));
    }
}

pub struct Census {
    size: Size,
    /// The mask of all interior cells.
    interior: u64,
    shard: Shard,
}

impl Census {
    pub fn new(size: Size, shard: Shard) -> Result<Self, TooLarge> {
        let cells = exhaustive::count(size).filter(|_| size.fits_judge()).ok_or(TooLarge);
        cells.map(|_| Self { size, interior: spread(size, u64::MAX), shard })
    }

    /// How many blocks [`Self::run`] goes through, those of other shards included.
    fn blocks(&self) -> u64 {
        1 << self.size.interior_cells().saturating_sub(BLOCK_BITS)
    }

    /// Counts on all cores.
    pub fn run(&self, monitor: &dyn Monitor) -> CensusCounts {
        monitor.begin(&format!("counting {}", self.size), self.blocks());
        let next = AtomicU64::new(0);
        let tallies = threads::on_each_core(|| {
            let mut counts = Counts::new(self.size, self.interior);
            let firsts =
                std::iter::repeat_with(|| next.fetch_add(BLOCKS_AT_A_TIME, Ordering::Relaxed));
            for first in firsts.take_while(|&first| first < self.blocks()) {
                let end = self.blocks().min(first + BLOCKS_AT_A_TIME);
                for block in (first..end).filter(|&block| self.shard.owns(block)) {
                    self.count_block(block, &mut counts);
                }
                monitor.advance(end - first);
            }
            counts.finish()
        });
        tallies.into_iter().fold(CensusCounts::default(), CensusCounts::merged)
    }

    fn count_block(&self, block: u64, counts: &mut Counts) {
        let open = spread(self.size, block << BLOCK_BITS);
        let undecided = spread(self.size, (1 << BLOCK_BITS) - 1);
        regions::for_each(open, undecided, &mut |region| {
            if let Some(alike) = symmetry::class_size(self.size, region) {
                counts.add(region, alike);
            }
        });
    }
}
