//! The bound of `search/bound.rs`, for runs rather than cells.
//!
//! That halves its cost, and tightens it, since a run's bound is for a tilt along that run.

use std::hint::select_unpredictable;

use crate::puzzle::{Board, Moves};
use crate::search::{Event, Exhausted, Probe};
use crate::strategies::marbles::tuned::runs::{FloorRun, TiltAxis, strides};

/// The bound of a run from which red can never drop. A board has fewer runs than this.
pub const NEVER: u16 = u16::MAX;

#[derive(Default)]
pub struct RunBound {
    /// By a run's first cell and its axis, the moves that red needs at the least if the next one is
    /// along that run.
    moves: Vec<[u16; 2]>,
    /// For each run that has a bound, twice a cell of it, plus its axis.
    queue: Vec<u32>,
    /// How much of the queue is filled.
    count: usize,
}

impl RunBound {
    #[inline]
    pub fn of(&self, run: FloorRun, axis: TiltAxis) -> u16 {
        self.moves[usize::from(run.first)][axis]
    }

    /// A cell and the axis of each run that has a bound.
    pub fn runs(&self) -> impl Iterator<Item = (usize, TiltAxis)> {
        self.queue[..self.count].iter().map(|&entry| (entry as usize / 2, entry as usize % 2))
    }

    /// Searches breadth first from the hole. Red may stop up to `short` cells before the end of a
    /// run: 1 allows for blue being in the way, and 0 is red alone.
    #[inline(never)]
    pub fn build(
        &mut self,
        board: &Board,
        runs: &[[FloorRun; 2]],
        short: usize,
        probe: &mut impl Probe,
    ) -> Result<(), Exhausted> {
        probe.allow_bytes(8 * runs.len().saturating_sub(self.queue.len()))?;
        self.moves.clear();
        self.moves.resize(runs.len(), [NEVER; 2]);
        self.queue.resize(runs.len(), 0);
        let (moves, queue) = (&mut self.moves[..runs.len()], &mut self.queue[..runs.len()]);
        let (hole, strides) = (board.hole().index(), strides(board));
        let (mut head, mut tail): (usize, usize) = (0, 0);

        probe.allow_expansion()?;
        probe.record(Event::ExpandRelaxed(board.hole().index(), Moves(0)));
        for (axis, stride) in strides.into_iter().enumerate() {
            for cell in
                [hole - stride, hole + stride].into_iter().filter(|&cell| !board.walls()[cell])
            {
                moves[usize::from(runs[cell][axis].first)][axis] = 1;
                queue[tail] = (2 * cell + axis) as u32;
                tail += 1;
            }
        }
        while head < tail {
            let (stop, axis) = (queue[head] as usize / 2, queue[head] as usize % 2);
            head += 1;
            let (run, across) = (runs[stop][axis], 1 - axis);
            let bound = moves[usize::from(run.first)][axis];
            if bound > 1 {
                probe.allow_expansion()?;
                probe.record(Event::ExpandRelaxed(stop, Moves(u32::from(bound) - 1)));
            }
            let reach = short * strides[across];
            for cell in run.cells(strides[axis], hole as u16) {
                let crossing = runs[cell][across];
                let known = &mut moves[usize::from(crossing.first)][across];
                let is_least = *known >= bound;
                probe.record(Event::GenerateRelaxed(cell, is_least.then_some(Moves(bound.into()))));
                let offered =
                    select_unpredictable(crossing.to_nearer_end(cell) <= reach, bound + 1, NEVER);
                let new = offered < *known;
                *known = select_unpredictable(new, offered, *known);
                queue[tail] = (2 * cell + across) as u32;
                tail += usize::from(new);
            }
        }
        self.count = tail;
        Ok(())
    }
}
