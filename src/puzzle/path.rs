//! A sequence of moves.

use std::fmt;
use std::ops::Deref;

use smallvec::SmallVec;

use super::{Direction, Moves};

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
