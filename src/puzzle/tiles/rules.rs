//! An instance of sliding tiles, and its moves.

use std::fmt;

use super::shape::check_size;
use super::{Position, Shape, TileOrder};
use crate::puzzle::{Direction, Indexed, Reversible, Size, Space, Step};

/// A size, a goal and a starting position. A move is the way that the blank goes.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub(crate) shape: &'static Shape,
    pub(super) start: Position,
}

impl Tiles {
    /// From the tiles row by row, with 0 for the blank.
    ///
    /// # Errors
    /// When a side is under 2 or there are over 25 cells, or the tiles are not 0 and up, once each.
    pub fn new(size: Size, tiles: &[u8], order: TileOrder) -> Result<Self, String> {
        let shape = Shape::of(check_size(size)?, order);
        let is_there = |tile: usize| tiles.contains(&(tile as u8));
        if tiles.len() != shape.cells() || !(0..shape.cells()).all(is_there) {
            return Err(format!("the tiles of {size} are 0 to {}, once each", shape.cells() - 1));
        }
        Ok(Self { shape, start: Position::new(shape, tiles) })
    }

    pub(super) fn solved(size: Size, order: TileOrder) -> Self {
        let shape = Shape::of(size, order);
        Self { shape, start: Position::new(shape, &order.tiles(shape.cells())) }
    }

    /// The cell of a tile in the goal.
    #[must_use]
    #[inline]
    pub fn home(&self, tile: usize) -> usize {
        self.shape.home[tile].into()
    }

    /// The tiles at the start, row by row.
    pub(super) fn tiles(&self) -> Vec<u8> {
        self.start.tiles(self.shape.cells()).map(|tile| tile as u8).collect()
    }

    /// The instances that start one move away, without the one that would undo `last`.
    pub(super) fn neighbours(
        self,
        last: Option<Direction>,
    ) -> impl Iterator<Item = (Self, Direction)> {
        let ways = self.shape.ways(self.start.blank(), last);
        ways.map(move |(by, way)| (Self { start: self.start.slid(way), ..self }, by))
    }

    pub(super) fn rows(&self, position: &Position) -> String {
        let width = if self.shape.cells() > 10 { 2 } else { 1 };
        let tiles: Vec<String> =
            position.tiles(self.shape.cells()).map(|tile| format!("{tile:width$}")).collect();
        tiles
            .chunks(self.shape.size.cols)
            .map(|row| row.join(" "))
            .collect::<Vec<String>>()
            .join("\n")
    }
}

impl Space for Tiles {
    type State = Position;
    type Move = Direction;

    const KNOWS_IF_SOLVABLE: bool = true;

    #[inline]
    fn start(&self) -> Position {
        self.start
    }

    #[inline]
    fn is_goal(&self, position: &Position) -> bool {
        position.manhattan() == 0
    }

    #[inline]
    fn steps(
        &self,
        &position: &Position,
        last: Option<Direction>,
    ) -> impl Iterator<Item = Step<Self>> {
        self.shape
            .ways(position.blank(), last)
            .map(move |(by, way)| Step::to(position.slid(way), by))
    }

    /// A move swaps two cells and takes the blank one step. So the swaps and the steps that are still
    /// needed are both odd or both even, and every position where they are can be solved.
    #[inline]
    fn is_unsolvable(&self) -> bool {
        let (mut met, mut inversions): (u32, u32) = (0, 0);
        for home in self.start.tiles(self.shape.cells()).map(|tile| self.home(tile)) {
            inversions += (met >> home).count_ones();
            met |= 1 << home;
        }
        (inversions + u32::from(self.shape.distance[0][self.start.blank()])) % 2 == 1
    }
}

/// A position's number is its place among all the permutations, in the order of a dictionary.
impl Indexed for Tiles {
    fn state_count(&self) -> u64 {
        (1..=self.shape.cells() as u64).fold(1, u64::saturating_mul)
    }

    #[inline]
    fn index(&self, position: &Position) -> usize {
        let cells = self.shape.cells();
        let (mut met, mut index): (u32, usize) = (0, 0);
        for (cell, tile) in position.tiles(cells).enumerate() {
            let smaller_to_come = tile - (met & ((1 << tile) - 1)).count_ones() as usize;
            index = index * (cells - cell) + smaller_to_come;
            met |= 1 << tile;
        }
        index
    }
}

impl Reversible for Tiles {
    #[inline]
    fn goal(&self) -> Position {
        Position::new(self.shape, &self.shape.order.tiles(self.shape.cells()))
    }

    #[inline]
    fn predecessors(&self, &start: &Position) -> impl Iterator<Item = (Position, Direction)> {
        Self { start, ..*self }.neighbours(None).map(|(earlier, by)| (earlier.start, by.opposite()))
    }
}

/// The goal's name, and then the rows.
impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "goal: {}\n{}", self.shape.order.name(), self.rows(&self.start))
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?} {:?}", self.shape.size, self.shape.order, self.start)
    }
}

impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.shape, other.shape) && self.start == other.start
    }
}

impl Eq for Tiles {}
