//! Counts of moves.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// A number of moves.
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
