//! **Bidirectional-bound iterative deepening.**
//!
//! A backward search from the hole gives a lower bound on the moves left (see `search/bound.rs`).
//! A forward depth-first search starts with that bound as its threshold, and cuts off every
//! node whose depth plus bound passes it. If that fails, the threshold rises to the smallest
//! value that was cut off. If nothing was cut off, no threshold can help: there is no solution.
//!
//! The backward search costs about one visit a cell before the first tilt is tried, and each
//! iteration repeats the one before. Memory is a bound a cell and an entry a state. It wins
//! where the bound rules out the whole board, or most of a large one. It loses where the bound
//! is weak and the iterations are many: on winding solutions, and worst on a large board that
//! looks solvable to the bound and is not.

use crate::puzzle::{Board, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{About, Answer, Bound, Event, Exhausted, Fate, Node, Probe, Strategy};
use crate::strategies::hashing::{self, HashMap};

pub struct IddfsBound;

impl Strategy for IddfsBound {
    fn about(&self) -> About {
        About::new(
            "iddfs-bound",
            "Iterative deepening, pruned by a bound searched backward from the hole",
        )
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        deepen(board, question, probe).into()
    }
}

fn deepen(
    board: &Board,
    question: Question,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    let bound = Bound::new(board, probe)?;
    let mut search = BoundedDfs {
        board,
        threshold: Moves(0),
        smallest_cut: bound.at(board.start().red),
        bound,
        table: hashing::new_map(),
        path: Path::default(),
    };
    let root = Node::root(board.start());
    while let Some(threshold) = search.smallest_cut.take().filter(|&moves| question.allows(moves)) {
        probe.record(Event::Threshold(threshold.into()));
        search.threshold = threshold;
        search.visit(root);
        if search.descend(root, probe)? {
            return Ok(Some(search.path));
        }
    }
    Ok(None)
}

struct BoundedDfs<'a> {
    board: &'a Board,
    bound: Bound,
    threshold: Moves,
    /// The smallest depth plus bound cut off in this iteration: the next threshold.
    smallest_cut: Option<Moves>,
    table: HashMap<State, Visit>,
    path: Path,
}

/// A bit would not do: depth-first search may find a long way to a state before a short one,
/// and the short one leaves more moves to spend.
#[derive(Clone, Copy)]
struct Visit {
    depth: Moves,
    /// Tells the iterations apart.
    threshold: Moves,
}

impl BoundedDfs<'_> {
    /// Says whether a win lies below `node`. If so, `path` leads to it.
    fn descend(&mut self, node: Node, probe: &mut impl Probe) -> Result<bool, Exhausted> {
        probe.allow_recursion(node.depth)?;
        probe.expand(node)?;
        let last = self.path.last().copied();
        for direction in Direction::ALL {
            if last == Some(direction) {
                continue;
            }
            let fate = match tilt(self.board, node.state, direction) {
                Tilt::Won => Fate::Won,
                Tilt::Lost => Fate::Lost,
                Tilt::Rolled(next) => self.judge(node.child(next)),
            };
            probe.generate(node, direction, fate);
            self.path.push(direction);
            match fate {
                Fate::Won => return Ok(true),
                Fate::Kept(next) if self.descend(node.child(next), probe)? => return Ok(true),
                _ => self.path.pop(),
            };
        }
        Ok(false)
    }

    fn judge(&mut self, node: Node) -> Fate {
        let Some(moves_left) = self.bound.at(node.state.red) else {
            return Fate::CutOff(node.state);
        };
        // Duplicates first: a detour to a known state must not ask for a higher threshold.
        if !self.visit(node) {
            return Fate::Duplicate(node.state);
        }
        let estimate = node.depth + moves_left;
        if estimate > self.threshold {
            self.smallest_cut = Some(self.smallest_cut.map_or(estimate, |cut| cut.min(estimate)));
            return Fate::CutOff(node.state);
        }
        Fate::Kept(node.state)
    }

    /// Records the visit, unless a shorter way is known or this iteration has been here by
    /// one as short. Says whether it did.
    fn visit(&mut self, node: Node) -> bool {
        let visit = Visit { depth: node.depth, threshold: self.threshold };
        let unseen = Visit { depth: Moves(u32::MAX), ..visit };
        let known = self.table.entry(node.state).or_insert(unseen);
        let worth_it = visit.depth < known.depth
            || visit.depth == known.depth && visit.threshold != known.threshold;
        if worth_it {
            *known = visit;
        }
        worth_it
    }
}
