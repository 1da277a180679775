//! The states that a search has kept, each with the step that led to it.

use crate::puzzle::{Direction, Path, State};

struct Step {
    state: State,
    parent: u32,
    direction: Direction,
}

/// A growing list of states. Following the parents of any of them leads back to the start.
pub struct Trail(Vec<Step>);

impl Trail {
    /// A trail that holds the start, at index 0.
    pub fn new(start: State) -> Self {
        // Room for a typical judge-size search, so that small boards do not pay for regrowth.
        let mut steps = Vec::with_capacity(64);
        steps.push(Step { state: start, parent: 0, direction: Direction::Up });
        Self(steps)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn state(&self, index: usize) -> State {
        self.0[index].state
    }

    /// Adds `state`, reached by tilting the state at `parent`, and returns its index.
    pub fn push(&mut self, parent: usize, direction: Direction, state: State) -> usize {
        self.0.push(Step { state, parent: parent as u32, direction });
        self.0.len() - 1
    }

    /// The path from the start to the state at `index`, and then one tilt more.
    pub fn path(&self, mut index: usize, last: Direction) -> Path {
        let mut backward = Path::from_iter([last]);
        while index != 0 {
            backward.push(self.0[index].direction);
            index = self.0[index].parent as usize;
        }
        backward.reversed()
    }
}
