//! A lower bound on the moves left, found by searching backward from the hole.
//!
//! Red's distance when alone is no bound, because blue can stop red where no wall would.
//! But blue, too, rolls to the end of its run. So red always stops at the end of its run or
//! one cell before. Let red choose freely between the two, forget blue, and every real
//! solution is still possible: the distance in this easier puzzle is never too high.

use std::collections::VecDeque;

use super::{Event, Exhausted, Probe};
use crate::puzzle::{Board, Cell, Direction, Moves};

/// For each cell, a number of moves that red needs at the least in order to drop from there. It
/// is never too high, so it suits A* and iterative deepening.
///
/// ```
/// use tiltbench::puzzle::{Board, Moves};
/// use tiltbench::search::{Bound, Exhausted, Probe};
///
/// /// For use inside `Strategy::solve`, with its probe.
/// fn least_moves(board: &Board, probe: &mut impl Probe) -> Result<Option<Moves>, Exhausted> {
///     Ok(Bound::new(board, probe)?.at(board.start().red))
/// }
///
/// let board: Board = "#######\n#R.B..#\n####O##\n#######".parse()?;
/// assert_eq!(least_moves(&board, &mut tiltbench::search::Silent), Ok(Some(Moves(2))));
/// # Ok::<(), tiltbench::puzzle::ReadError>(())
/// ```
pub struct Bound(Vec<Option<Moves>>);

impl Bound {
    /// Searches breadth first from the hole, over red's cells. That work is reported to `probe`.
    ///
    /// # Errors
    /// When the probe's budget runs out.
    #[inline]
    pub fn new(board: &Board, probe: &mut impl Probe) -> Result<Self, Exhausted> {
        let mut bounds: Vec<Option<Moves>> = vec![None; board.cell_count()];
        let mut queue = VecDeque::with_capacity(64);
        queue.push_back((board.hole(), Moves(0)));
        while let Some((cell, moves)) = queue.pop_front() {
            probe.allow_expansion()?;
            probe.record(Event::ExpandRelaxed(cell.index(), moves));
            for direction in Direction::ALL {
                if !can_stop(board, cell, direction) {
                    continue;
                }
                for from in cells_behind(board, cell, direction) {
                    let new = bounds[from.index()].is_none();
                    probe.record(Event::GenerateRelaxed(from.index(), new.then_some(moves.next())));
                    if new {
                        bounds[from.index()] = Some(moves.next());
                        queue.push_back((from, moves.next()));
                    }
                }
            }
        }
        Ok(Self(bounds))
    }

    /// The bound for red on this cell, or `None` if red can never drop from there.
    #[must_use]
    #[inline]
    pub fn at(&self, red: Cell) -> Option<Moves> {
        self.0[red.index()]
    }
}

/// Whether red, rolling this way, can end its move on `cell`.
fn can_stop(board: &Board, cell: Cell, direction: Direction) -> bool {
    let ahead = board.neighbour(cell, direction);
    let blue_can_rest =
        || ahead != board.hole() && board.is_wall(board.neighbour(ahead, direction));
    cell == board.hole() || board.is_wall(ahead) || blue_can_rest()
}

/// The cells from which a marble rolling this way would reach `cell`, nearest first.
#[inline]
pub fn cells_behind(board: &Board, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    let mut behind = cell;
    std::iter::from_fn(move || {
        behind = board.neighbour(behind, direction.opposite());
        (!board.is_wall(behind) && behind != board.hole()).then_some(behind)
    })
}
