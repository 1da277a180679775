//! What all the positions of one size and one goal have in common.

use std::sync::{Mutex, PoisonError};

use crate::puzzle::{Direction, Size};

pub const MAX_CELLS: usize = 25;
/// What a position takes for each cell.
pub const CELL_BITS: usize = 5;

/// The order in which the blank's moves are tried. It is Korf's, on which his counts depend.
const ORDER: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

/// The goal. The tiles are in rising order, row by row, with the blank before or after them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TileOrder {
    /// As in Korf's instances.
    #[default]
    BlankFirst,
    /// As on the toy.
    BlankLast,
}

impl TileOrder {
    pub(super) const ALL: [Self; 2] = [Self::BlankFirst, Self::BlankLast];
    pub(super) const NAMES: [&'static str; 2] = ["blank-first", "blank-last"];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|order| order.name().eq_ignore_ascii_case(name))
    }

    /// The tiles of the goal, row by row.
    pub(super) fn tiles(self, cells: usize) -> Vec<u8> {
        (0..cells).map(|cell| ((cell + self as usize) % cells) as u8).collect()
    }
}

/// A move of the blank from one cell, with all that a search would otherwise work out each time.
#[derive(Clone, Copy, Default)]
pub struct Way {
    /// The cell that it goes to, and the first bit of that cell in a position.
    pub to: u8,
    pub shift: u8,
    /// A bit for each tile that this move would bring nearer to its home.
    pub nearer: u32,
    /// The first bit of each of the two cells.
    pub both: u128,
}

/// The tables have 32 entries a side, so that five bits index them with no check.
pub struct Shape {
    pub size: Size,
    pub order: TileOrder,
    /// The cell of each tile in the goal. The blank is tile 0.
    pub home: [u8; 32],
    /// By tile and then by cell: the rows and columns between that cell and the tile's home.
    pub distance: [[u8; 32]; 32],
    /// By the blank's cell, and then by direction.
    ways: [[Way; 4]; 32],
    /// By the blank's cell, and then by the last move or 4 for none: a bit for each direction that stays
    /// on the board and does not undo that move.
    open: [[u8; 5]; 32],
}

impl Shape {
    /// `size` has passed [`check_size`].
    pub fn of(size: Size, order: TileOrder) -> &'static Self {
        // There are few shapes, and every instance needs one.
        static MADE: Mutex<Vec<&'static Shape>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let found = made.iter().copied().find(|shape| (shape.size, shape.order) == (size, order));
        found.unwrap_or_else(|| {
            let shape = Box::leak(Box::new(Self::new(size, order)));
            made.push(shape);
            shape
        })
    }

    fn new(size: Size, order: TileOrder) -> Self {
        let (ways, open) = ([[Way::default(); 4]; 32], [[0; 5]; 32]);
        let mut shape = Self { size, order, home: [0; 32], distance: [[0; 32]; 32], ways, open };
        let cols = size.cols;
        for (home, tile) in order.tiles(shape.cells()).into_iter().map(usize::from).enumerate() {
            shape.home[tile] = home as u8;
            for cell in 0..shape.cells() {
                let distance =
                    (cell / cols).abs_diff(home / cols) + (cell % cols).abs_diff(home % cols);
                shape.distance[tile][cell] = distance as u8;
            }
        }
        for cell in 0..shape.cells() {
            for by in ORDER {
                let Some(to) = shape.neighbour(cell, by) else { continue };
                let is_nearer =
                    |&tile: &usize| shape.distance[tile][cell] < shape.distance[tile][to];
                shape.ways[cell][by as usize] = Way {
                    to: to as u8,
                    shift: (CELL_BITS * to) as u8,
                    nearer: (1..shape.cells()).filter(is_nearer).map(|tile| 1 << tile).sum(),
                    both: 1 << (CELL_BITS * cell) | 1 << (CELL_BITS * to),
                };
                for (last, open) in shape.open[cell].iter_mut().enumerate() {
                    *open |= u8::from(last != by.opposite() as usize) << by as usize;
                }
            }
        }
        shape
    }

    #[inline]
    pub fn cells(&self) -> usize {
        self.size.rows * self.size.cols
    }

    fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        let ((down, right), Size { rows, cols }) = (direction.delta(), self.size);
        let row = (cell / cols).checked_add_signed(down).filter(|&row| row < rows)?;
        let col = (cell % cols).checked_add_signed(right).filter(|&col| col < cols)?;
        Some(row * cols + col)
    }

    /// The moves of a blank on `cell`, without the one that would undo `last`.
    ///
    /// A loop over these unrolls into a branch for each direction. Those are predicted so much better
    /// than a loop over a list that IDA* takes a fifth less time.
    #[inline]
    pub fn ways(
        &self,
        cell: usize,
        last: Option<Direction>,
    ) -> impl Iterator<Item = (Direction, &Way)> {
        let (ways, open) =
            (&self.ways[cell % 32], self.open[cell % 32][last.map_or(4, |last| last as usize)]);
        ORDER
            .iter()
            .filter(move |&&by| open >> by as usize & 1 == 1)
            .map(|&by| (by, &ways[by as usize]))
    }
}

pub fn check_size(size: Size) -> Result<Size, String> {
    if size.rows.min(size.cols) < 2 || size.rows.saturating_mul(size.cols) > MAX_CELLS {
        return Err(format!(
            "{size} is outside the size limit: at least 2 a side, and at most {MAX_CELLS} cells"
        ));
    }
    Ok(size)
}
