//! Large searches: breadth first for a while, then A*, over pairs of [runs](super::runs).
//!
//! What a tilt does depends only on the two runs that the marbles lie in, and on their order if
//! they share one. A search may reach a million such pairs, but of a few thousand runs. Those are
//! [numbered](graph) as they turn up, so the visited set is one bit for each pair of numbers, and
//! stays small enough to cache.
//!
//! Each further step costs about a pass over the board, so it is taken only when the search has
//! grown to a share of the board's cells: first the table of runs, then the [bound], and at last
//! an attempt to prove a [dead end](dead_end). Until there is a bound it is 1 for every run, which
//! makes A* a breadth-first search.

mod bound;
mod dead_end;
mod graph;
mod open;

use bound::NEVER;
use dead_end::{DeadEnd, Proof};
use graph::{HOLE, RunGraph};
use open::{Frontier, RunPair};

use super::runs::Runs;
use crate::puzzle::{Board, Direction, Moves, Path, Question};
use crate::search::{Exhausted, Fate, Node, Probe};

/// The search, and the space that it uses again for the next board.
#[derive(Default)]
pub struct LargeSearch {
    graph: RunGraph,
    open: Frontier,
    dead_end: DeadEnd,
}

impl LargeSearch {
    /// With `bound_at_once` the search is known to be large, and skips the breadth-first part.
    #[inline(never)]
    pub fn run(
        &mut self,
        board: &Board,
        runs: &mut Runs,
        question: Question,
        bound_at_once: bool,
        probe: &mut impl Probe,
    ) -> Result<Option<Path>, Exhausted> {
        let cells = board.cell_count();
        let limit = question.limit.map_or(usize::MAX, |limit| limit.0 as usize);
        let bound_at = if bound_at_once { 0 } else { cells / 16 };
        let mut dead_end_at = bound_at + cells / 2;
        self.begin(board, runs, probe)?;

        let mut estimate: usize = 1;
        while let Some(least) = self.open.least_estimate(estimate).filter(|&least| least <= limit) {
            estimate = least;
            let taken = self.open.taken().len();
            if taken >= cells / 128 {
                runs.table(board, probe)?;
            }
            if taken >= bound_at && !self.graph.has_bound() {
                self.graph.find_bound(board, runs.table(board, probe)?, probe)?;
                for entry in self.open.withdraw(estimate) {
                    self.add(entry, estimate - 1, limit);
                }
                continue;
            }
            if taken >= dead_end_at {
                // A step of the proof costs about ten of the search, so it gets a small share.
                let table = runs.table(board, probe)?;
                match self.dead_end.prove(board, table, 32 + taken / 32, probe)? {
                    Proof::NoWin => break,
                    Proof::Impossible => dead_end_at = usize::MAX,
                    Proof::Unfinished => dead_end_at = 4 * taken,
                }
            }
            self.open.take(estimate, self.graph.count(), probe)?;
            for index in taken..self.open.taken().len() {
                if let Some(win) = self.expand(board, runs, index, estimate, limit, probe)? {
                    return Ok(Some(self.open.path(win, estimate)));
                }
            }
        }
        Ok(None)
    }

    /// Adds the start once for each axis, as if it were reached along the other.
    fn begin(
        &mut self,
        board: &Board,
        runs: &Runs,
        probe: &mut impl Probe,
    ) -> Result<(), Exhausted> {
        self.graph.clear(board, probe)?;
        self.open.clear();
        self.dead_end.clear();
        let start = board.start();
        for (axis, before) in [Direction::Left, Direction::Up].into_iter().enumerate() {
            let ids = [start.red, start.blue]
                .map(|cell| self.graph.id(board, runs, cell.index() as u16, axis));
            self.open.add(RunPair::new(ids, 0, before, start.red > start.blue), 1);
        }
        Ok(())
    }

    /// Sets an entry waiting, unless its bound rules out a win within the limit.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call for each tilt costs a fifth of the search")]
    fn add(&mut self, entry: RunPair, depth: usize, limit: usize) -> bool {
        let bound = self.graph[entry.red].bound;
        let may_win = bound != NEVER && depth + usize::from(bound) <= limit;
        if may_win {
            self.open.add(entry, depth + usize::from(bound));
        }
        may_win
    }

    /// Tries the two tilts of an entry that was taken, and returns the result that wins, if one does.
    #[inline]
    fn expand(
        &mut self,
        board: &Board,
        runs: &Runs,
        index: usize,
        estimate: usize,
        limit: usize,
        probe: &mut impl Probe,
    ) -> Result<Option<RunPair>, Exhausted> {
        let entry = self.open.taken()[index];
        self.graph.explore(board, runs, entry.red);
        self.graph.explore(board, runs, entry.blue);
        let (red, blue) = (&self.graph[entry.red], &self.graph[entry.blue]);
        let (depth, red_is_later) = (estimate - usize::from(red.bound), red.line > blue.line);
        let (mut reds, mut blues) = (red.next, blue.next);
        if entry.red == entry.blue {
            let [earlier, later] = self.graph.next_of_both(board, runs, entry.red);
            (reds, blues) = if entry.red_is_later() { (later, earlier) } else { (earlier, later) };
        }

        // Only the probe needs the marbles' cells.
        let state = |search: &Self, entry: RunPair| {
            let parent = search.open.taken().get(entry.parent()).copied().unwrap_or_default();
            search.graph.tilted(
                board,
                [parent.red, parent.blue],
                parent.red_is_later(),
                entry.tilt() as usize % 2,
            )
        };
        let node = Node {
            state: if depth == 0 { board.start() } else { state(self, entry) },
            depth: Moves(depth as u32),
        };
        if depth > 0 || index == 0 {
            probe.expand(node)?;
        }
        for way in 0..2 {
            let direction = Direction::ALL[(!(entry.tilt() as usize) & 2) + way];
            let child = RunPair::new([reds[way], blues[way]], index, direction, red_is_later);
            let fate = if child.blue == HOLE {
                Fate::Lost
            } else if child.red == HOLE {
                probe.generate(node, direction, Fate::Won);
                return Ok(Some(child));
            } else if self.add(child, depth + 1, limit) {
                Fate::kept_if(!self.open.has_taken(child), state(self, child))
            } else {
                Fate::CutOff(state(self, child))
            };
            probe.generate(node, direction, fate);
        }
        Ok(None)
    }
}
