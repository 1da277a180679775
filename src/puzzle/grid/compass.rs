//! The cells of a grid, and the eight moves between them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use crate::puzzle::Cost;

/// What a straight move costs. It is printed as 1.
pub const STRAIGHT: Cost = Cost(1 << 32);
/// That times √2.
pub const DIAGONAL: Cost = Cost(6_074_001_000);

/// A cell. The top left one is (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Point {
    /// The cell that so many moves this way lead to. It may be off the map.
    #[must_use]
    #[inline]
    pub fn moved(self, way: Compass, moves: u16) -> Self {
        let (right, down) = way.offset();
        let along =
            |from: u16, step: i16| from.wrapping_add(step.cast_unsigned().wrapping_mul(moves));
        Self { x: along(self.x, right), y: along(self.y, down) }
    }

    /// The least cost from here to `other` if there were no walls.
    #[must_use]
    #[inline]
    pub fn octile(self, other: Self) -> Cost {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        let (diagonals, all) = (u64::from(across.min(down)), u64::from(across.max(down)));
        Cost(diagonals * DIAGONAL.0 + (all - diagonals) * STRAIGHT.0)
    }
}

impl Hash for Point {
    // One word rather than two fields, so that no hash table pays for a second round.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(u32::from(self.x) | u32::from(self.y) << 16);
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A move. North is toward the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the points of the compass")]
pub enum Compass {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Compass {
    /// Clockwise from north.
    pub const ALL: [Self; 8] =
        [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];
    const NAMES: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

    /// What it adds to x and to y.
    #[must_use]
    #[inline]
    pub fn offset(self) -> (i16, i16) {
        const OFFSETS: [(i16, i16); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        OFFSETS[self as usize]
    }

    /// The move that is so many eighths of a turn clockwise of this one.
    #[inline]
    pub(crate) fn turned(self, eighths: isize) -> Self {
        Self::ALL[(self as usize).wrapping_add_signed(eighths) % 8]
    }

    /// Whether it changes both x and y.
    #[inline]
    pub(crate) fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// [`STRAIGHT`] or [`DIAGONAL`].
    #[must_use]
    #[inline]
    pub fn cost(self) -> Cost {
        if self.is_diagonal() { DIAGONAL } else { STRAIGHT }
    }

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl fmt::Display for Compass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Compass {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|way| way.name() == word).ok_or(())
    }
}
