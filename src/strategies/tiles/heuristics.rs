//! The heuristics for sliding tiles that need no preparation. Each is the exact length of an easier
//! puzzle, or less, and so is never too high.

use crate::puzzle::tiles::{CELL_BITS, MAX_CELLS, Position, Tiles};
use crate::puzzle::{Cost, Heuristic, Reversible};
use crate::search::{BuildHeuristic, Exhausted, Probe};

/// As if tiles could slide over one another. A position carries it along.
#[inline]
#[expect(clippy::unnecessary_wraps, reason = "it is the signature of a heuristic")]
pub fn manhattan(_: &Tiles, position: &Position) -> Option<Cost> {
    Some(Cost(position.manhattan()))
}

/// As if a tile could be lifted straight to its place.
#[derive(Clone)]
pub struct Misplaced;

impl BuildHeuristic<Tiles> for Misplaced {
    #[inline]
    fn build<'a, P: Probe<Tiles>>(
        &'a self,
        tiles: &'a Tiles,
        _: &mut P,
    ) -> Result<impl Heuristic<Tiles> + use<'a, P>, Exhausted> {
        // The lowest bit of each cell.
        const LOWEST: u128 = (u128::MAX >> 3) / 31;
        let goal = tiles.goal();
        Ok(move |position: &Position| {
            let bits = position.bits() ^ goal.bits();
            let differing = (0..CELL_BITS).fold(0, |any, bit| any | bits >> bit) & LOWEST;
            // The blank is no tile.
            Some(Cost(
                u64::from(differing.count_ones()) - u64::from(position.blank() != goal.blank()),
            ))
        })
    }
}

/// Two tiles that are in their own row in the wrong order cannot pass there. One must leave the row
/// and come back, in two moves that the Manhattan distance does not count. So too in a column
/// (Hansson, Mayer and Yung, 1992).
#[derive(Clone)]
pub struct LinearConflict;

impl BuildHeuristic<Tiles> for LinearConflict {
    #[inline]
    fn build<'a, P: Probe<Tiles>>(
        &'a self,
        tiles: &'a Tiles,
        _: &mut P,
    ) -> Result<impl Heuristic<Tiles> + use<'a, P>, Exhausted> {
        let (size, cells) = (tiles.shape.size, tiles.shape.cells());
        // The row and the column of each tile's home. The blank's is in no line.
        let mut homes = [(usize::MAX, usize::MAX); 32];
        for (tile, home) in homes.iter_mut().enumerate().take(cells).skip(1) {
            *home = (tiles.home(tile) / size.cols, tiles.home(tile) % size.cols);
        }
        Ok(move |position: &Position| {
            let (mut leaving, mut columns) = (0, [RisingTiles::default(); MAX_CELLS / 2]);
            let mut rest = position.tiles(cells);
            for row in 0..size.rows {
                let mut line = RisingTiles::default();
                for ((col, column), tile) in
                    columns[..size.cols].iter_mut().enumerate().zip(&mut rest)
                {
                    let (home_row, home_col) = homes[tile];
                    leaving +=
                        line.add(home_row == row, home_col) + column.add(home_col == col, home_row);
                }
            }
            Some(Cost(position.manhattan() + 2 * leaving))
        })
    }
}

/// The tiles that can stay in a line are the longest sequence of them whose places rise. This has a
/// bit for each length of such a sequence so far: the least place that one can end with.
#[derive(Clone, Copy, Default)]
struct RisingTiles(u32);

impl RisingTiles {
    /// Takes the next tile, if it belongs in this line. Returns 1 if one more tile must leave.
    #[inline]
    fn add(&mut self, belongs: bool, place: usize) -> u64 {
        let bit = u32::from(belongs) << (place % 32);
        let higher = self.0 & bit.wrapping_neg();
        self.0 = self.0 ^ (higher & higher.wrapping_neg()) | bit;
        (higher != 0).into()
    }
}
