//! What a path costs.

use std::fmt;
use std::ops::Add;

use super::Moves;

/// The cost of a move or of a path. It is a whole number, so that equal costs compare as equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub u64);

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// For a puzzle in which every move costs 1.
impl From<Moves> for Cost {
    #[inline]
    fn from(moves: Moves) -> Self {
        Self(moves.0.into())
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
