//! **`bfs-bitset` with stop tables.**
//!
//! Rolling a marble is a loop whose length the processor cannot guess. But the walls never move,
//! so where a lone marble stops can be worked out once for each cell and direction. A tilt is
//! then two lookups.
//!
//! The states expanded are exactly those of `bfs-bitset`. The table takes time and memory in
//! proportion to the cells, for every board. It wins once the search is long enough to pay for it.

use crate::puzzle::{Board, Cell, Cost, Direction, Question, Space, State, Step, Tilt};
use crate::search::{About, Answer, Probe, Strategy};
use crate::strategies::bfs_bitset::visited_bits;
use crate::strategies::breadth_first;

pub struct BfsStops;

impl Strategy for BfsStops {
    fn about(&self) -> About {
        About::new("bfs-stops", "bfs-bitset with a table of where a marble stops")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let stops = Stops::new(board);
        let visit = visited_bits(board, probe);
        visit
            .and_then(|visit| breadth_first::search_with(&stops, |_| None, question, probe, visit))
            .into()
    }
}

/// The rules of a board, by a table.
pub struct Stops<'a> {
    board: &'a Board,
    /// For each cell and direction, where a lone marble ends.
    table: Vec<[Cell; 4]>,
}

impl Space for Stops<'_> {
    type State = State;
    type Move = Direction;

    #[inline]
    fn start(&self) -> State {
        self.board.start()
    }

    #[inline]
    fn is_goal(&self, _: &State) -> bool {
        false
    }

    /// Told the last tilt, it tries only the two across it, as `bfs-axis` explains.
    #[inline]
    fn steps(&self, &state: &State, last: Option<Direction>) -> impl Iterator<Item = Step<Self>> {
        let tilts = last.map_or(&Direction::ALL[..], Direction::across).iter();
        tilts.map(move |&by| Step { by, cost: Cost(1), to: self.tilt(state, by).into() })
    }
}

impl<'a> Stops<'a> {
    #[inline]
    pub fn new(board: &'a Board) -> Self {
        // A marble on the hole stays there. The entries of walls are never used.
        let mut stops = vec![[board.hole(); 4]; board.cell_count()];
        // A marble stops where it would from the cell ahead, unless that is a wall.
        let mut fill = |cell: Cell, direction: Direction| {
            let ahead = board.neighbour(cell, direction);
            let further = stops[ahead.index()][direction as usize];
            let stop = if board.is_wall(ahead) { cell } else { further };
            stops[cell.index()][direction as usize] =
                if cell == board.hole() { cell } else { stop };
        };
        // So the cell ahead must come first: forward for up and left, backward for the others.
        let inner_rows = || (board.cols()..board.cell_count() - board.cols()).map(Cell::at);
        for (early, late) in inner_rows().zip(inner_rows().rev()) {
            fill(early, Direction::Up);
            fill(early, Direction::Left);
            fill(late, Direction::Down);
            fill(late, Direction::Right);
        }
        Self { board, table: stops }
    }

    /// [`tilt`](crate::puzzle::tilt), with lookups in place of rolling. The rest is repeated here,
    /// because sharing it changes how the plain one is compiled, and slows every search that uses it.
    #[inline]
    fn tilt(&self, state: State, direction: Direction) -> Tilt {
        let board = self.board;
        let stop = |cell: Cell| self.table[cell.index()][direction as usize];
        let (red, blue) = (stop(state.red), stop(state.blue));
        if blue == board.hole() {
            return Tilt::Lost;
        }
        if red == board.hole() {
            return Tilt::Won;
        }
        if red != blue {
            return Tilt::Rolled(State { red, blue });
        }
        let behind = board.neighbour(red, direction.opposite());
        let red_is_behind =
            state.red.index().abs_diff(red.index()) > state.blue.index().abs_diff(blue.index());
        Tilt::Rolled(if red_is_behind {
            State { red: behind, blue }
        } else {
            State { red, blue: behind }
        })
    }
}
