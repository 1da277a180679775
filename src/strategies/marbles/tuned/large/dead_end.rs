//! Proves from the hole's side that a board has no solution.
//!
//! The bound lets red stop behind blue wherever it likes. On most unsolvable boards the marbles
//! can never arrange that near the hole. Searching forward finds this out only after every
//! reachable state. Searching backward, it shows within a few steps.
//!
//! After red's last stop behind blue, it rolls as it would alone. So every win starts either in a
//! run from which a lone red can drop, or in a pair of runs that leads to such a stop. This search
//! lists those pairs. It ignores that blue may drop, and the marbles' order within a run, which
//! can only add pairs. If the start is not among them, there is no win.

use std::collections::VecDeque;

use super::bound::{NEVER, RunBound};
use crate::puzzle::{Board, Cell, Direction, Moves, State};
use crate::search::{Event, Exhausted, Fate, Node, Probe};
use crate::strategies::hashing::HashSet;
use crate::strategies::marbles::tuned::runs::{FloorRun, TiltAxis, strides};

/// The marbles' cells, and the axis of the next tilt.
#[derive(Clone, Copy)]
struct Pair {
    red: usize,
    blue: usize,
    axis: TiltAxis,
    /// The moves of the way from here to the hole that the search found.
    depth: u32,
}

impl Pair {
    fn node(self) -> Node {
        let state = State { red: Cell::at(self.red), blue: Cell::at(self.blue) };
        Node { state, depth: Moves(self.depth) }
    }
}

pub enum Proof {
    NoWin,
    /// The start may lead to a win, so this search can prove nothing.
    Impossible,
    Unfinished,
}

#[derive(Default)]
pub struct DeadEnd {
    /// The runs from which a lone red can drop.
    alone: RunBound,
    /// The first cells of the two runs, and their axis.
    seen: HashSet<(u16, u16, TiltAxis)>,
    queue: VecDeque<Pair>,
    has_begun: bool,
    expanded: usize,
}

/// A board's runs, with the questions that the search asks of them.
#[derive(Clone, Copy)]
struct RunTable<'a> {
    runs: &'a [[FloorRun; 2]],
    strides: [usize; 2],
    hole: u16,
}

impl RunTable<'_> {
    fn key(self, Pair { red, blue, axis, .. }: Pair) -> (u16, u16, TiltAxis) {
        (self.runs[red][axis].first, self.runs[blue][axis].first, axis)
    }

    fn cells(self, cell: usize, axis: TiltAxis) -> impl Iterator<Item = usize> {
        self.runs[cell][axis].cells(self.strides[axis], self.hole)
    }

    /// Where a lone marble ends.
    fn end(self, cell: usize, axis: TiltAxis, way: usize) -> usize {
        let FloorRun { first, last } = self.runs[cell][axis];
        usize::from(if way == 0 { first } else { last })
    }

    /// Whether a marble on `cell` rests against one on `leader`, which rests against a wall.
    fn is_behind(self, cell: usize, leader: usize, axis: TiltAxis, way: usize) -> bool {
        self.end(cell, axis, way) == leader && cell.abs_diff(leader) == self.strides[axis]
    }
}

impl DeadEnd {
    pub fn clear(&mut self) {
        self.has_begun = false;
    }

    /// Goes on with the search until it has expanded `most` pairs in all.
    #[inline(never)]
    pub fn prove(
        &mut self,
        board: &Board,
        runs: &[[FloorRun; 2]],
        most: usize,
        probe: &mut impl Probe,
    ) -> Result<Proof, Exhausted> {
        let table = RunTable { runs, strides: strides(board), hole: board.hole().index() as u16 };
        let (red, blue) = (board.start().red.index(), board.start().blue.index());
        let starts = [0, 1].map(|axis| Pair { red, blue, axis, depth: 0 });
        if !std::mem::replace(&mut self.has_begun, true) {
            self.alone.build(board, runs, 0, probe)?;
            if starts.iter().any(|&start| self.wins_alone(table, start)) {
                return Ok(Proof::Impossible);
            }
            self.begin(table);
        }
        while self.expanded < most {
            let Some(pair) = self.queue.pop_front() else { return Ok(Proof::NoWin) };
            if table.key(pair) == table.key(starts[pair.axis]) {
                return Ok(Proof::Impossible);
            }
            probe.allow_expansion()?;
            probe.record(Event::ExpandBackward(pair.node()));
            self.expanded += 1;
            self.expand(table, pair, probe);
        }
        Ok(Proof::Unfinished)
    }

    /// Queues the stops behind blue after which red could drop alone.
    fn begin(&mut self, table: RunTable) {
        self.seen.clear();
        self.queue.clear();
        self.expanded = 0;
        let mut stops: Vec<Pair> = Vec::new();
        for (cell, along) in self.alone.runs() {
            let axis = 1 - along;
            let depth = u32::from(self.alone.of(table.runs[cell][along], along)) + 1;
            for red in table.cells(cell, along) {
                let blues = [0, 1].map(|way| table.end(red, axis, way));
                let blue = blues.into_iter().find(|blue| blue.abs_diff(red) == table.strides[axis]);
                stops.extend(blue.map(|blue| Pair { red, blue, axis, depth }));
            }
        }
        for pair in stops {
            self.add(table, pair);
        }
    }

    /// Queues each way to stand in the runs of `pair` at which a tilt across them can end.
    fn expand(&mut self, table: RunTable, pair: Pair, probe: &mut impl Probe) {
        let axis = 1 - pair.axis;
        for way in 0..2 {
            let rests = |cell: usize| table.end(cell, axis, way) == cell;
            let may_rest =
                |&cell: &usize| table.end(cell, axis, way).abs_diff(cell) <= table.strides[axis];
            for red in table.cells(pair.red, pair.axis).filter(may_rest) {
                for blue in table.cells(pair.blue, pair.axis).filter(|&blue| blue != red) {
                    if rests(red) && rests(blue)
                        || table.is_behind(red, blue, axis, way)
                        || table.is_behind(blue, red, axis, way)
                    {
                        let earlier = Pair { red, blue, axis, depth: pair.depth + 1 };
                        let fate = Fate::kept_if(self.add(table, earlier), earlier.node().state);
                        probe.record(Event::GenerateBackward(
                            pair.node(),
                            Direction::ALL[2 * axis + way],
                            fate,
                        ));
                    }
                }
            }
        }
    }

    fn wins_alone(&self, table: RunTable, pair: Pair) -> bool {
        self.alone.of(table.runs[pair.red][pair.axis], pair.axis) != NEVER
    }

    /// Queues a pair if it is new, and says whether it was.
    fn add(&mut self, table: RunTable, pair: Pair) -> bool {
        let new = !self.wins_alone(table, pair) && self.seen.insert(table.key(pair));
        self.queue.extend(new.then_some(pair));
        new
    }
}
