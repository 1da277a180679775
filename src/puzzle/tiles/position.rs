//! Where the tiles are.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::shape::{CELL_BITS, Shape, Way};

/// The tile on each cell, with what follows from that, so that a move takes constant time.
#[derive(Clone, Copy, Eq)]
// A `u128` is aligned to 16 bytes, which would make this 32 bytes and not 24.
#[repr(C, packed(8))]
pub struct Position {
    /// Five bits for each cell, the first one lowest.
    cells: u128,
    blank: u8,
    manhattan: u8,
}

impl Position {
    pub(super) fn new(shape: &Shape, tiles: &[u8]) -> Self {
        let mut position = Self { cells: 0, blank: 0, manhattan: 0 };
        for (cell, &tile) in tiles.iter().enumerate() {
            position.cells |= u128::from(tile) << (CELL_BITS * cell);
            match tile {
                0 => position.blank = cell as u8,
                _ => position.manhattan += shape.distance[usize::from(tile)][cell],
            }
        }
        position
    }

    /// The tile on a cell, with 0 for the blank. Cells count from 0, row by row.
    #[must_use]
    #[inline]
    pub fn tile(&self, cell: usize) -> usize {
        (self.cells >> (CELL_BITS * cell)) as usize % 32
    }

    /// The tiles on the first `cells` cells.
    #[inline]
    pub(crate) fn tiles(&self, cells: usize) -> impl Iterator<Item = usize> + use<> {
        let mut rest = self.cells;
        (0..cells).map(move |_| {
            let tile = rest as usize % 32;
            rest >>= CELL_BITS;
            tile
        })
    }

    #[inline]
    pub(crate) fn bits(&self) -> u128 {
        self.cells
    }

    /// The blank's cell.
    #[must_use]
    #[inline]
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The sum of the rows and columns between each tile and its place in the goal.
    #[must_use]
    #[inline]
    pub fn manhattan(&self) -> u64 {
        self.manhattan.into()
    }

    /// The position after the blank has gone this way.
    #[inline]
    pub(crate) fn slid(self, way: &Way) -> Self {
        let tile = (self.cells >> (way.shift % 128)) as u32 % 32;
        let manhattan = self.manhattan + 1 - 2 * (way.nearer >> tile & 1) as u8;
        Self { cells: self.cells ^ (u128::from(tile) * way.both), blank: way.to, manhattan }
    }
}

impl PartialEq for Position {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(self.bits());
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = 1 + self.tiles(super::MAX_CELLS).max().unwrap_or(0);
        f.debug_list().entries(self.tiles(cells)).finish()
    }
}
