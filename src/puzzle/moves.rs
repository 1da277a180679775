//! Directions, counts of moves, and paths.

use std::fmt;
use std::ops::{Add, Deref};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A way to tilt the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

impl Direction {
    /// All four, in the order that the built-in strategies try them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that points the other way.
    #[must_use]
    #[inline]
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The two directions of the other axis.
    #[inline]
    pub(crate) fn across(self) -> &'static [Self] {
        match self {
            Self::Up | Self::Down => &[Self::Left, Self::Right],
            Self::Left | Self::Right => &[Self::Up, Self::Down],
        }
    }

    /// The judge's letter: `U`, `D`, `L` or `R`.
    #[must_use]
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// The direction in a word, for sentences.
    pub(crate) fn word(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The change in row and column of one step.
    #[inline]
    pub(crate) fn delta(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

/// A number of tilts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Moves(pub u32);

impl Moves {
    /// One move more.
    #[must_use]
    #[inline]
    pub fn next(self) -> Self {
        self + Self(1)
    }

    /// Reads a number, or the word `none`.
    pub(crate) fn parse_or_none(text: &str) -> Result<Option<Self>, String> {
        match text.parse() {
            Ok(moves) => Ok(Some(Self(moves))),
            Err(_) if text.eq_ignore_ascii_case("none") => Ok(None),
            Err(_) => Err("write a number of moves, or `none`".to_owned()),
        }
    }

    /// `1 move`, `2 moves`.
    pub(crate) fn in_words(self) -> String {
        format!("{self} move{}", if self.0 == 1 { "" } else { "s" })
    }
}

impl Add for Moves {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A sequence of tilts. Short paths are stored inline and allocate nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(SmallVec<[Direction; INLINE_TILTS]>);

const INLINE_TILTS: usize = 16;

impl Path {
    /// A path of so many moves. Each call of `earlier` gives one tilt, from the last to the first.
    #[inline]
    pub(crate) fn from_last(moves: Moves, mut earlier: impl FnMut() -> Direction) -> Self {
        let length = moves.0 as usize;
        let mut tilts = if length <= INLINE_TILTS {
            SmallVec::from_buf_and_len([Direction::Up; INLINE_TILTS], length)
        } else {
            SmallVec::from_elem(Direction::Up, length)
        };
        tilts.iter_mut().rev().for_each(|tilt| *tilt = earlier());
        Self(tilts)
    }

    /// The length of the path.
    #[must_use]
    pub fn moves(&self) -> Moves {
        Moves(self.0.len() as u32)
    }

    /// Adds a tilt at the end.
    #[inline]
    pub fn push(&mut self, direction: Direction) {
        self.0.push(direction);
    }

    /// Removes the last tilt.
    #[inline]
    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop()
    }

    /// The same tilts, last first: for a path collected by following parents from the goal.
    #[must_use]
    #[inline]
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }
}

impl Deref for Path {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Path {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| step.letter().fmt(f))
    }
}
