//! A legal board, and the places on it.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::puzzle::Direction;
use crate::question::Size;

/// One square of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// The row-major index, below [`Board::cell_count`].
    #[must_use]
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Where the two marbles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// The marble that must drop.
    pub red: Cell,
    /// The marble that must not.
    pub blue: Cell,
}

impl Hash for State {
    // One word rather than two fields, so that no hash set pays for a second round.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(u32::from(self.red.0) | u32::from(self.blue.0) << 16);
    }
}

/// Why a grid is not a legal board. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is too short or too long.
    #[error("a board of {0} rows and {1} columns is outside the size limit of 3 to 256 a side")]
    Size(usize, usize),
    /// The tiles do not fill the grid exactly.
    #[error("the number of tiles is not rows times columns")]
    TileCount,
    /// The tile at this row and column is none of `# . O R B`.
    #[error("a tile is none of # . O R B")]
    Tile(usize, usize),
    /// The tile at this row and column should be part of the outer wall.
    #[error("the outer wall has a gap")]
    Gap(usize, usize),
    /// The hole or a marble is at both of these places.
    #[error("the board has a second {0}")]
    Twice(char, (usize, usize), (usize, usize)),
    /// The hole or a marble is absent.
    #[error("{0} is missing: a board needs one R (red), one B (blue) and one O (hole)")]
    Missing(char),
}

/// Walls, a hole and the marbles' starting places. A `Board` that exists is legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    walls: Box<[bool]>,
    wall_mask: Option<u64>,
    rows: u16,
    cols: u16,
    hole: Cell,
    start: State,
}

impl Board {
    /// Builds a board from `rows * cols` tiles, row by row, each one of `# . O R B`.
    ///
    /// # Errors
    /// When the tiles break a rule of the puzzle.
    pub(crate) fn from_tiles(rows: usize, cols: usize, tiles: &[u8]) -> Result<Self, BoardError> {
        let size = Size { rows, cols };
        if !size.sides_are_legal() {
            return Err(BoardError::Size(rows, cols));
        }
        if tiles.len() != rows * cols {
            return Err(BoardError::TileCount);
        }
        let mut pieces: [(u8, Option<usize>); 3] = [(b'R', None), (b'B', None), (b'O', None)];
        for (row, line) in tiles.chunks(cols).enumerate() {
            for (col, &tile) in line.iter().enumerate().filter(|(_, tile)| **tile != b'#') {
                let piece = pieces.iter_mut().find(|(letter, _)| *letter == tile);
                if piece.is_none() && tile != b'.' {
                    return Err(BoardError::Tile(row, col));
                }
                if row == 0 || col == 0 || row == rows - 1 || col == cols - 1 {
                    return Err(BoardError::Gap(row, col));
                }
                if let Some(first) = piece.and_then(|(_, place)| place.replace(row * cols + col)) {
                    let first = (first / cols, first % cols);
                    return Err(BoardError::Twice(tile.into(), first, (row, col)));
                }
            }
        }
        let [red, blue, hole] = pieces
            .map(|(letter, place)| place.map(Cell::at).ok_or(BoardError::Missing(letter.into())));
        Ok(Self {
            walls: tiles.iter().map(|&tile| tile == b'#').collect(),
            wall_mask: size.fits_judge().then(|| wall_mask(size, tiles)),
            rows: rows as u16,
            cols: cols as u16,
            start: State { red: red?, blue: blue? },
            hole: hole?,
        })
    }

    /// The number of rows, walls included.
    #[must_use]
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns, walls included.
    #[must_use]
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// Rows times columns.
    #[must_use]
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.walls.len()
    }

    /// Where the hole is.
    #[must_use]
    #[inline]
    pub fn hole(&self) -> Cell {
        self.hole
    }

    /// Where the marbles start.
    #[must_use]
    #[inline]
    pub fn start(&self) -> State {
        self.start
    }

    /// Whether a cell of this board is a wall.
    #[must_use]
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls[cell.index()]
    }

    /// The row and column of a cell, from 0.
    #[must_use]
    #[inline]
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        ((cell.0 / self.cols).into(), (cell.0 % self.cols).into())
    }

    /// The cell beside `cell`, which must not be part of the outer wall.
    #[must_use]
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        let offset = match direction {
            Direction::Up => self.cols.wrapping_neg(),
            Direction::Down => self.cols,
            Direction::Left => 1u16.wrapping_neg(),
            Direction::Right => 1,
        };
        Cell(cell.0.wrapping_add(offset))
    }

    /// Every cell that a marble can stand on: all but the walls and the hole.
    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count())
            .map(Cell::at)
            .filter(|&cell| !self.is_wall(cell) && cell != self.hole)
    }

    /// The walls of a board of up to 10x10 as an 8x8 bit mask. Bit `8 * (row - 1) + (col - 1)`
    /// is set for a wall, as is every bit beyond the interior.
    #[must_use]
    #[inline]
    pub fn wall_mask(&self) -> Option<u64> {
        self.wall_mask
    }

    /// One flag a cell, row by row.
    pub(crate) fn walls(&self) -> &[bool] {
        &self.walls
    }

    pub(crate) fn size(&self) -> Size {
        Size { rows: self.rows(), cols: self.cols() }
    }

    /// The tiles, row by row, as [`Self::from_tiles`] takes them.
    pub(crate) fn tiles(&self) -> Vec<u8> {
        self.tiles_with(Some(self.start.red), Some(self.start.blue))
    }

    /// The tiles with the marbles elsewhere. `None` is a marble that has dropped.
    pub(crate) fn tiles_with(&self, red: Option<Cell>, blue: Option<Cell>) -> Vec<u8> {
        let tile = |&wall: &bool| if wall { b'#' } else { b'.' };
        let mut tiles: Vec<u8> = self.walls.iter().map(tile).collect();
        for (cell, letter) in [(Some(self.hole), b'O'), (red, b'R'), (blue, b'B')] {
            if let Some(cell) = cell {
                tiles[cell.index()] = letter;
            }
        }
        tiles
    }

    /// The rows as text, with the marbles placed as for [`Self::tiles_with`].
    pub(crate) fn picture(&self, red: Option<Cell>, blue: Option<Cell>) -> Vec<String> {
        let line = |row: &[u8]| row.iter().copied().map(char::from).collect();
        self.tiles_with(red, blue).chunks(self.cols()).map(line).collect()
    }
}

fn wall_mask(size: Size, tiles: &[u8]) -> u64 {
    let mut mask = u64::MAX;
    for row in 1..size.rows - 1 {
        for col in 1..size.cols - 1 {
            let open = tiles[row * size.cols + col] != b'#';
            mask ^= u64::from(open) << (8 * (row - 1) + col - 1);
        }
    }
    mask
}

/// The judge's form: the size, then the rows, each on a line of its own.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows, self.cols)?;
        let rows = self.picture(Some(self.start.red), Some(self.start.blue));
        rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
