//! Slips in remembering states. Coordinates are numbered: red's row and column, then blue's.

use hashbrown::HashMap;

use super::{Crash, Slip};
use crate::puzzle::{Board, Moves, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitedSlip {
    /// The key is these coordinates, so one that is not among them is lost.
    Coordinates([usize; 4]),
    /// The coordinates are the digits of the key, and the base of this one is too small.
    Base(usize, SideLength),
    /// Each marble's cell is `row * rows + column`.
    RowsForColumns,
    /// The two cells are added up.
    Sum,
    /// Red and blue can be exchanged.
    Unordered,
    /// A hash table of this size, which does not compare keys.
    Table(usize),
    /// Each marble has its own grid. A state is dropped if both its cells are marked, or with
    /// `true` if either is.
    GridPerMarble(bool),
    /// The start is marked with these coordinates.
    StartMarkedAs([usize; 4]),
    /// The array is too small for this coordinate.
    Array(usize, SideLength),
}

/// A length that is used for a side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideLength {
    Fixed(usize),
    /// The columns for the rows, or the rows for the columns.
    Other,
}

impl SideLength {
    fn of(self, coordinate: usize, board: &Board) -> usize {
        match self {
            Self::Fixed(length) => length,
            Self::Other => [board.cols(), board.rows()][coordinate % 2],
        }
    }
}

/// For each key, the least depth at which it was marked.
pub struct Visited<'a> {
    board: &'a Board,
    slip: Option<VisitedSlip>,
    depths: HashMap<u64, Moves>,
}

/// A state that is marked at this depth counts as seen at every depth.
pub const AT_ANY_DEPTH: Moves = Moves(0);
/// A base that is large enough for any coordinate.
const BASE: usize = 256;
/// Sets the keys of blue's own grid apart from red's.
const BLUE_GRID: u64 = 1 << 40;

fn number(digits: [usize; 4], bases: [usize; 4]) -> u64 {
    digits
        .into_iter()
        .zip(bases)
        .fold(0, |number, (digit, base)| number * base as u64 + digit as u64)
}

impl<'a> Visited<'a> {
    /// With nothing marked, unless the slip marks something in place of the start.
    pub fn new(board: &'a Board, slip: Slip) -> Self {
        let slip = if let Slip::Visited(slip) = slip { Some(slip) } else { None };
        let mut visited = Self { board, slip, depths: HashMap::with_capacity(128) };
        if let Some(VisitedSlip::StartMarkedAs(picks)) = slip {
            let start = visited.coordinates(board.start());
            visited.depths.insert(number(picks.map(|pick| start[pick]), [BASE; 4]), Moves(0));
        }
        visited
    }

    fn coordinates(&self, state: State) -> [usize; 4] {
        let (red, blue) = (self.board.position(state.red), self.board.position(state.blue));
        [red.0, red.1, blue.0, blue.1]
    }

    /// Two, which differ only where each marble has its own grid.
    fn keys(&self, state: State) -> Result<[u64; 2], Crash> {
        let [red, blue] = [state.red, state.blue].map(|cell| cell.index() as u64);
        let Some(slip) = self.slip else { return Ok([red << 16 | blue; 2]) };
        let (board, all) = (self.board, self.coordinates(state));
        let key = match slip {
            VisitedSlip::Coordinates(picks) => number(picks.map(|pick| all[pick]), [BASE; 4]),
            VisitedSlip::Base(place, side) => number(
                all,
                std::array::from_fn(
                    |other| if other == place { side.of(place, board) } else { BASE },
                ),
            ),
            VisitedSlip::RowsForColumns => {
                number(all, [0, board.rows(), BASE * BASE, board.rows()])
            }
            VisitedSlip::Sum => red + blue,
            VisitedSlip::Unordered => red.min(blue) << 16 | red.max(blue),
            VisitedSlip::Table(size) => number(all, [10; 4]) % size as u64,
            VisitedSlip::GridPerMarble(_) => return Ok([red, BLUE_GRID | blue]),
            VisitedSlip::Array(place, side) if all[place] >= side.of(place, board) => {
                return Err(Crash);
            }
            VisitedSlip::StartMarkedAs(_) | VisitedSlip::Array(..) => number(all, [BASE; 4]),
        };
        Ok([key; 2])
    }

    /// Marks a state, unless it seems to have been seen at this depth or less. Says whether it did.
    pub fn visit(&mut self, state: State, depth: Moves) -> Result<bool, Crash> {
        let keys = self.keys(state)?;
        let keys = if keys[0] == keys[1] { &keys[..1] } else { &keys };
        let is_marked = |key: &u64| self.depths.get(key).is_some_and(|&marked| marked <= depth);
        let is_seen = if self.slip == Some(VisitedSlip::GridPerMarble(true)) {
            keys.iter().any(is_marked)
        } else {
            keys.iter().all(is_marked)
        };
        if !is_seen {
            self.depths.extend(keys.iter().map(|&key| (key, depth)));
        }
        Ok(!is_seen)
    }

    pub fn unmark(&mut self, state: State) -> Result<(), Crash> {
        for key in self.keys(state)? {
            self.depths.remove(&key);
        }
        Ok(())
    }
}
