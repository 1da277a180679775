//! A sequence of moves.

use std::fmt::{self, Write};
use std::ops::Deref;

use smallvec::SmallVec;

use super::{Cost, Direction, Moves, Next, Puzzle};
use crate::question::PrintedCost;

/// A sequence of moves. Short paths are stored inline and allocate nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<M = Direction>(SmallVec<[M; INLINE_MOVES]>);

const INLINE_MOVES: usize = 16;

impl Path {
    /// A path of so many moves. Each call of `earlier` gives one tilt, from the last to the first.
    #[inline]
    pub(crate) fn from_last(moves: Moves, mut earlier: impl FnMut() -> Direction) -> Self {
        let length = moves.0 as usize;
        let mut tilts = if length <= INLINE_MOVES {
            SmallVec::from_buf_and_len([Direction::Up; INLINE_MOVES], length)
        } else {
            SmallVec::from_elem(Direction::Up, length)
        };
        tilts.iter_mut().rev().for_each(|tilt| *tilt = earlier());
        Self(tilts)
    }
}

impl<M> Path<M> {
    #[inline]
    pub(crate) fn from_vec(moves: Vec<M>) -> Self {
        Self(SmallVec::from_vec(moves))
    }

    /// The length of the path.
    #[must_use]
    pub fn moves(&self) -> Moves {
        Moves(self.0.len() as u32)
    }

    /// Adds a move at the end.
    #[inline]
    pub fn push(&mut self, step: M) {
        self.0.push(step);
    }

    /// Removes the last move.
    #[inline]
    pub fn pop(&mut self) -> Option<M> {
        self.0.pop()
    }

    /// The same moves, last first: for a path collected by following parents from the goal.
    #[must_use]
    #[inline]
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }
}

impl<M> Default for Path<M> {
    #[inline]
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<M> Deref for Path<M> {
    type Target = [M];

    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M> FromIterator<M> for Path<M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl<M: fmt::Display> fmt::Display for Path<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| step.fmt(f))
    }
}

/// A path as its puzzle writes it, in one word.
pub fn to_text<P: Puzzle>(path: &[P::Move]) -> String {
    let mut text = String::new();
    for (index, step) in path.iter().enumerate() {
        let separator = if index == 0 { "" } else { P::MOVE_SEPARATOR };
        write!(text, "{separator}{step}").expect("a string takes any text");
    }
    text
}

/// Reads such a word, if it is one.
pub fn from_text<P: Puzzle>(text: &str) -> Option<Path<P::Move>> {
    let step = |word: &str| word.parse().ok();
    match P::MOVE_SEPARATOR {
        "" => text.split_inclusive(|_| true).map(step).collect(),
        separator => text.split_terminator(separator).map(step).collect(),
    }
}

/// What a path costs. One that does not win has no cost, and its moves stand for that.
pub fn cost<P: Puzzle>(instance: &P, path: &Path<P::Move>) -> PrintedCost {
    let cost = if P::HAS_UNIT_COSTS { None } else { instance.referee(path).ok() };
    cost.map_or(path.moves().into(), |cost| PrintedCost::of(cost, P::COST_UNIT))
}

/// Says so if a winning path costs one thing to the searches, and another to the referee.
pub fn miscount<P: Puzzle>(instance: &P, path: &[P::Move]) -> Option<String> {
    let (mut state, mut total) = (instance.start(), Cost(0));
    for by in path.iter().map(ToString::to_string) {
        let step = instance.steps(&state, None).find(|step| step.by.to_string() == by)?;
        total = total + step.cost;
        if let Next::State(next) = step.to {
            state = next;
        }
    }
    let refereed = instance.referee(path).ok()?;
    if P::HAS_UNIT_COSTS && total != Cost(path.len() as u64) {
        return Some("not every move of it costs 1, so set `HAS_UNIT_COSTS` to false".to_owned());
    }
    (total != refereed)
        .then(|| format!("this path costs {} by `steps`, but {} by `referee`", total.0, refereed.0))
}

/// The text of a path, for a message. One of many words is cut short.
pub fn abridged(text: &str) -> String {
    let cut = text.match_indices(',').nth(20);
    cut.map_or(text.to_owned(), |(at, _)| format!("{},…", &text[..at]))
}
