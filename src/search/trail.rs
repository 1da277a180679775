//! The states that a search has kept, each with the step that led to it.

use crate::puzzle::{Direction, Path, State};

struct TrailStep<T, M> {
    state: T,
    parent: u32,
    /// The start has none.
    by: Option<M>,
}

/// A growing list of states. Following the parents of any of them leads back to the start. In a
/// breadth-first search it can be the queue as well.
///
/// ```
/// use tiltbench::puzzle::{Board, Direction, Tilt, tilt};
/// use tiltbench::search::Trail;
///
/// let board: Board = "#######\n#R.B..#\n####O##\n#######".parse()?;
/// let mut trail = Trail::new(board.start());
/// let Tilt::Rolled(next) = tilt(&board, trail.state(0), Direction::Right) else { panic!() };
/// let index = trail.push(0, Direction::Right, next);
/// assert_eq!(tilt(&board, next, Direction::Down), Tilt::Won);
/// assert_eq!(trail.path(index, Direction::Down).to_string(), "RD");
/// # Ok::<(), tiltbench::puzzle::ReadError>(())
/// ```
pub struct Trail<T = State, M = Direction>(Vec<TrailStep<T, M>>);

impl<T: Clone, M: Copy> Trail<T, M> {
    /// A trail that holds the start, at index 0.
    #[must_use]
    #[inline]
    pub fn new(start: T) -> Self {
        // Room for a typical judge-size search, so that small boards do not pay for regrowth.
        let mut steps = Vec::with_capacity(64);
        steps.push(TrailStep { state: start, parent: 0, by: None });
        Self(steps)
    }

    /// How many states it holds.
    #[must_use]
    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "a trail always holds the start")]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The state at `index`.
    #[must_use]
    #[inline]
    pub fn state(&self, index: usize) -> T {
        self.0[index].state.clone()
    }

    /// The move that led to the state at `index`. The start has none.
    #[inline]
    pub(crate) fn last_tilt(&self, index: usize) -> Option<M> {
        self.0[index].by
    }

    /// Adds `state`, reached by a move from the state at `parent`, and returns its index.
    #[inline]
    pub fn push(&mut self, parent: usize, by: M, state: T) -> usize {
        self.0.push(TrailStep { state, parent: parent as u32, by: Some(by) });
        self.0.len() - 1
    }

    /// The path from the start to the state at `index`, and then one move more.
    #[must_use]
    #[inline]
    pub fn path(&self, mut index: usize, last: M) -> Path<M> {
        let mut backward = Path::from_iter([last]);
        while let Some(by) = self.0[index].by {
            backward.push(by);
            index = self.0[index].parent as usize;
        }
        backward.reversed()
    }
}
