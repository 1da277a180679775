//! The plain tilt function that the strategies share.

use super::{Board, Cell, State};
use crate::puzzle::Direction;

/// What one tilt does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tilt {
    /// Both marbles are still on the board, perhaps where they were.
    Rolled(State),
    /// Red dropped and blue did not.
    Won,
    /// Blue dropped, with red or without.
    Lost,
}

/// Tilts the board once.
///
/// Each marble rolls as if it were alone. If both end on one cell, the one that started
/// behind steps back.
#[must_use]
#[inline]
pub fn tilt(board: &Board, state: State, direction: Direction) -> Tilt {
    let mut red = roll(board, state.red, direction);
    let mut blue = roll(board, state.blue, direction);
    if blue == board.hole() {
        return Tilt::Lost;
    }
    if red == board.hole() {
        return Tilt::Won;
    }
    if red == blue {
        let distance = |from: Cell| from.index().abs_diff(red.index());
        if distance(state.red) > distance(state.blue) {
            red = board.neighbour(red, direction.opposite());
        } else {
            blue = board.neighbour(blue, direction.opposite());
        }
    }
    Tilt::Rolled(State { red, blue })
}

/// Where a lone marble ends: in the hole, or against a wall.
#[inline]
fn roll(board: &Board, mut cell: Cell, direction: Direction) -> Cell {
    while cell != board.hole() {
        let next = board.neighbour(cell, direction);
        if board.is_wall(next) {
            break;
        }
        cell = next;
    }
    cell
}
