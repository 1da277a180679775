//! The runs that a marble has been seen to reach, numbered as they turn up.

use std::hint::select_unpredictable;

use super::bound::RunBound;
use crate::puzzle::{Board, Cell, State};
use crate::search::{Exhausted, Probe};
use crate::strategies::marbles::tuned::runs::{FloorRun, Runs, TiltAxis, strides};

/// A run's number. A board has too few runs to reach `UNKNOWN`.
pub type Id = u16;
/// Stands for the hole, where the number of a run is expected.
pub const HOLE: Id = 0;
const UNKNOWN: Id = Id::MAX;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct NumberedRun {
    /// The runs that cross this one at its two ends, once they are needed.
    pub next: [Id; 2],
    run: FloorRun,
    /// The least moves that red needs from here. It is 1 until the bound is worked out.
    pub bound: u16,
    /// Its row or column. When the marbles roll into one run, this says which is the later.
    pub line: u8,
    axis: u8,
}

#[derive(Default)]
pub struct RunGraph {
    vertices: Vec<NumberedRun>,
    /// By a run's first cell and its axis, its number, or 0 if it has none yet.
    ids: Vec<[Id; 2]>,
    bound: RunBound,
    has_bound: bool,
}

impl std::ops::Index<Id> for RunGraph {
    type Output = NumberedRun;

    #[inline]
    fn index(&self, id: Id) -> &NumberedRun {
        &self.vertices[usize::from(id)]
    }
}

impl RunGraph {
    /// Forgets the last board, at the cost of the runs that it used.
    pub fn clear(&mut self, board: &Board, probe: &mut impl Probe) -> Result<(), Exhausted> {
        for vertex in self.vertices.drain(..) {
            self.ids[usize::from(vertex.run.first)] = [0; 2];
        }
        if self.ids.len() < board.cell_count() {
            probe.allow_bytes(board.cell_count() * size_of::<[Id; 2]>())?;
            self.ids = vec![[0; 2]; board.cell_count()];
        }
        self.vertices.push(NumberedRun::default());
        self.has_bound = false;
        Ok(())
    }

    /// One more than the highest number so far.
    pub fn count(&self) -> usize {
        self.vertices.len()
    }

    pub fn has_bound(&self) -> bool {
        self.has_bound
    }

    pub fn find_bound(
        &mut self,
        board: &Board,
        table: &[[FloorRun; 2]],
        probe: &mut impl Probe,
    ) -> Result<(), Exhausted> {
        self.bound.build(board, table, 1, probe)?;
        self.has_bound = true;
        for vertex in &mut self.vertices {
            vertex.bound = self.bound.of(vertex.run, vertex.axis.into());
        }
        Ok(())
    }

    /// The number of the run through this cell.
    #[inline]
    pub fn id(&mut self, board: &Board, runs: &Runs, cell: u16, axis: TiltAxis) -> Id {
        if usize::from(cell) == board.hole().index() {
            return HOLE;
        }
        let run = runs.through(board, cell.into(), axis);
        let (row, col) = board.position(Cell::at(cell.into()));
        let line = select_unpredictable(axis == 0, col, row) as u8;
        let bound = if self.has_bound { self.bound.of(run, axis) } else { 1 };
        // Whether it is new cannot be predicted, so it is always added, and perhaps taken off again.
        let (id, count) = (&mut self.ids[usize::from(run.first)][axis], self.vertices.len());
        let new = *id == 0;
        *id = select_unpredictable(new, count as Id, *id);
        self.vertices.push(NumberedRun { next: [UNKNOWN; 2], run, bound, line, axis: axis as u8 });
        self.vertices.truncate(count + usize::from(new));
        *id
    }

    /// Makes sure that the runs at the ends of this one are known.
    #[inline]
    pub fn explore(&mut self, board: &Board, runs: &Runs, id: Id) {
        if self[id].next[0] == UNKNOWN {
            self.find_next(board, runs, id);
        }
    }

    #[inline(never)]
    fn find_next(&mut self, board: &Board, runs: &Runs, id: Id) {
        let (run, across) = (self[id].run, usize::from(1 - self[id].axis));
        let next =
            [self.id(board, runs, run.first, across), self.id(board, runs, run.last, across)];
        self.vertices[usize::from(id)].next = next;
    }

    /// The same as [`NumberedRun::next`] for the earlier and the later of two marbles that share a run.
    #[inline(never)]
    pub fn next_of_both(&mut self, board: &Board, runs: &Runs, id: Id) -> [[Id; 2]; 2] {
        let NumberedRun { run, axis, next, .. } = self[id];
        let (stride, across) = (strides(board)[usize::from(axis)] as u16, usize::from(1 - axis));
        let mut short_of = |end: Id, cell: u16| {
            if end == HOLE { HOLE } else { self.id(board, runs, cell, across) }
        };
        [
            [next[0], short_of(next[1], run.last - stride)],
            [short_of(next[0], run.first + stride), next[1]],
        ]
    }

    /// Where marbles in these runs end. Cannot panic, so that it compiles away with the probe.
    #[inline]
    pub fn tilted(
        &self,
        board: &Board,
        [red, blue]: [Id; 2],
        red_is_later: bool,
        way: usize,
    ) -> State {
        let end = |id: Id, is_later: bool| {
            let NumberedRun { run, axis, .. } =
                self.vertices.get(usize::from(id)).copied().unwrap_or_default();
            let is_behind = red == blue && is_later == (way == 0);
            let gap = if is_behind { strides(board)[usize::from(axis % 2)] } else { 0 };
            Cell::at(if way == 0 {
                usize::from(run.first) + gap
            } else {
                usize::from(run.last).wrapping_sub(gap)
            })
        };
        State { red: end(red, red_is_later), blue: end(blue, !red_is_later) }
    }
}
