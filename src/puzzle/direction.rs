//! The four directions.

use std::fmt;
use std::str::FromStr;

/// A way to tilt a board, or to move on one.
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
    pub(crate) fn letter(self) -> char {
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

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Direction {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letter = text.parse().ok().and_then(Self::from_letter);
        letter.ok_or_else(|| format!("{text:?} is none of U, D, L and R"))
    }
}
