//! Counts every legal board of a size by its shortest length.
//!
//! Three things make it far faster than solving each board:
//!
//! - One backward search answers all placements of the marbles on a layout.
//! - Only the *region* of open cells connected to the hole matters. Red outside it cannot
//!   win, and blue outside it is never in the way. So only connected regions are searched,
//!   and the ways to fill the cells beyond a region's walls are counted by formula.
//! - Of the regions that mirroring or turning makes alike, one stands for all.

mod shard;
mod symmetry;

use std::collections::BTreeMap;

use rayon::prelude::*;
pub use shard::merge;

use super::every;
use crate::corpus::distances::{Layout, bits, grown, tile_index};
use crate::puzzle::{Board, Moves, Size};
use crate::run::shard::Shard;

/// Regions are numbered by their cells, and dealt to threads and shards in blocks of 2^12.
const BLOCK_BITS: usize = 12;

#[derive(Debug, thiserror::Error)]
#[error(
    "a census takes sides up to 10 and at most {} cells inside the wall, such as 9x9",
    every::MAX_CELLS
)]
pub struct TooLarge;

/// The counts of a census, or of a part of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Boards by shortest length. `None` is no solution.
    pub boards: BTreeMap<Option<Moves>, u64>,
    /// A board of the greatest length.
    pub witness: Option<(Moves, Board)>,
}

impl Tally {
    pub fn total(&self) -> u64 {
        self.boards.values().fold(0, |total, &count| total.saturating_add(count))
    }

    fn merged(mut self, other: Self) -> Self {
        for (moves, count) in other.boards {
            let total = self.boards.entry(moves).or_default();
            *total = total.saturating_add(count);
        }
        // Ties go by the tiles, so that the order of the work cannot decide the witness.
        let witnesses = self.witness.into_iter().chain(other.witness);
        Self { witness: witnesses.max_by_key(|(moves, board)| (*moves, board.tiles())), ..self }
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
        let cells = every::count(size).filter(|_| size.fits_judge()).ok_or(TooLarge);
        cells.map(|_| Self { size, interior: spread(size, u64::MAX), shard })
    }

    /// How many blocks [`Self::run`] goes through, those of other shards included.
    pub fn blocks(&self) -> u64 {
        1 << self.size.interior_cells().saturating_sub(BLOCK_BITS)
    }

    /// Counts on all cores, calling `progress` after each block.
    pub fn run(&self, progress: &(dyn Fn() + Sync)) -> Tally {
        let blocks = (0..self.blocks()).into_par_iter().inspect(|_| progress());
        let mine = blocks.filter(|&block| self.shard.owns(block));
        let nothing = || Tally { boards: BTreeMap::from([(None, 0)]), witness: None };
        mine.map(|block| self.block(block)).reduce(nothing, Tally::merged)
    }

    fn block(&self, block: u64) -> Tally {
        let mut counts = Counts { by_moves: vec![0], witness: None };
        let per_block: u64 = 1 << self.size.interior_cells().min(BLOCK_BITS);
        for number in block * per_block..(block + 1) * per_block {
            let region = spread(self.size, number);
            if !is_connected(region) {
                continue;
            }
            if let Some(alike) = symmetry::class_size(self.size, region) {
                bits(region).for_each(|hole| self.count(region, hole, alike, &mut counts));
            }
        }
        let lengths = (0..).map(|moves| (moves > 0).then_some(Moves(moves)));
        let boards = lengths.zip(counts.by_moves).filter(|&(_, count)| count > 0).collect();
        Tally { boards, witness: counts.witness }
    }

    /// Counts the boards whose hole is here and lies in exactly this region, `alike` times over.
    fn count(&self, region: u64, hole: usize, alike: u64, counts: &mut Counts) {
        let floor = u64::from(region.count_ones() - 1);
        // Each cell beyond the region's walls is wall or floor as it likes, or holds a marble.
        let beyond = self.interior & !grown(region);
        let free = u64::from(beyond.count_ones());
        let both_inside = alike << free;
        let one_outside = both_inside * free / 2;
        let both_outside = both_inside * free * free.saturating_sub(1) / 4;
        let mut unsolved =
            floor * floor.saturating_sub(1) * both_inside + 2 * floor * one_outside + both_outside;

        let layout = Layout::new(region, hole);
        let mut moves = Moves(0);
        layout.levels(|level| {
            moves = moves.next();
            let boards = level.count() * both_inside;
            unsolved -= boards;
            counts.add(moves, boards, || self.board(region, hole, level.placements().next()?));
        });
        if let Some(blue) = bits(beyond).next() {
            for (moves, reds) in (1..).map(Moves).zip(layout.lone_levels()) {
                let boards = u64::from(reds.count_ones()) * one_outside;
                unsolved -= boards;
                counts.add(moves, boards, || self.board(region, hole, [bits(reds).next()?, blue]));
            }
        }
        counts.by_moves[0] += unsolved;
    }

    fn board(&self, region: u64, hole: usize, [red, blue]: [usize; 2]) -> Option<Board> {
        let mut tiles = vec![b'#'; self.size.rows * self.size.cols];
        let floor = bits(region).map(|bit| (bit, b'.'));
        for (bit, tile) in floor.chain([(hole, b'O'), (red, b'R'), (blue, b'B')]) {
            tiles[tile_index(self.size, bit)] = tile;
        }
        Board::from_tiles(self.size.rows, self.size.cols, &tiles).ok()
    }
}

/// The running counts of one block. Index 0 counts the unsolvable boards.
struct Counts {
    by_moves: Vec<u64>,
    witness: Option<(Moves, Board)>,
}

impl Counts {
    /// Lengths arrive in rising order, so a new one is always the next.
    fn add(&mut self, moves: Moves, boards: u64, example: impl FnOnce() -> Option<Board>) {
        if let Some(count) = self.by_moves.get_mut(moves.0 as usize) {
            *count += boards;
        } else {
            self.by_moves.push(boards);
            self.witness = example().map(|board| (moves, board));
        }
    }
}

/// Lays the low bits of `number` out over the interior, a row at a time.
fn spread(size: Size, number: u64) -> u64 {
    let width = size.cols - 2;
    (0..size.rows - 2)
        .fold(0, |mask, row| mask | (number >> (row * width) & ((1 << width) - 1)) << (8 * row))
}

fn is_connected(region: u64) -> bool {
    let mut reached = region & region.wrapping_neg();
    loop {
        let further = grown(reached) & region;
        if further == reached {
            return reached == region;
        }
        reached = further;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::strategies::shortest_path;

    fn census(size: Size, shard: Shard) -> Tally {
        Census::new(size, shard).unwrap().run(&|| ())
    }

    #[test]
    fn equals_solving_every_board() {
        for size in ["3x5", "10x3", "4x4", "4x7", "5x5", "6x5"] {
            let size = size.parse().unwrap();
            let mut expected = BTreeMap::from([(None, 0)]);
            let lengths =
                every::boards(size).map(|board| shortest_path(&board).map(|path| path.moves()));
            for moves in lengths.collect::<Vec<_>>() {
                *expected.entry(moves).or_default() += 1;
            }
            let tally = census(size, Shard::WHOLE);
            assert_eq!(tally.boards, expected, "{size}");
            let (moves, witness) = tally.witness.unwrap();
            assert_eq!(Some(&Some(moves)), expected.keys().last());
            assert_eq!(shortest_path(&witness).unwrap().moves(), moves);
        }
    }

    #[test]
    fn totals_follow_the_formula() {
        for size in ["6x6", "4x10", "7x5", "6x7"] {
            let size = size.parse().unwrap();
            assert_eq!(Some(census(size, Shard::WHOLE).total()), every::count(size));
        }
    }

    #[test]
    fn shards_add_up_to_the_whole() {
        let size = "6x6".parse().unwrap();
        let shards = (1..=40).map(|index| census(size, format!("{index}/40").parse().unwrap()));
        assert_eq!(shards.reduce(Tally::merged).unwrap(), census(size, Shard::WHOLE));
    }
}
