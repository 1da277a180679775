//! **A\*.**
//!
//! Always expand the node with the smallest depth plus bound (see `search/bound.rs`). One move
//! lowers the bound by at most one, so a state is first expanded by a shortest way, and
//! never needs expanding again.
//!
//! Going forward it expands the fewest states, but it pays for the backward search, and for a
//! heap operation and a map entry on each state. It wins on large boards that have a solution.
//! On small ones the bound costs about as much as the whole of a breadth-first search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use crate::puzzle::{Board, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{About, Answer, Bound, Event, Exhausted, Fate, Node, Probe, Strategy, Trail};

pub struct Astar;

impl Strategy for Astar {
    fn about(&self) -> About {
        About::new("astar", "Best-first search on the same backward bound as iddfs-bound")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        search(board, question, probe).into()
    }
}

/// A node in the heap. Smallest estimate first, then the deepest, which is nearest the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    estimate: Reverse<Moves>,
    depth: Moves,
    index: usize,
}

fn search(
    board: &Board,
    question: Question,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    let bound = Bound::new(board, probe)?;
    // `None` for a node that cannot win within the limit.
    let estimate = |node: Node| {
        let moves = node.depth + bound.at(node.state.red)?;
        question.allows(moves).then_some(Reverse(moves))
    };
    let root = Node::root(board.start());
    let mut trail = Trail::new(root.state);
    let mut depths: HashMap<State, Moves> = HashMap::with_capacity(64);
    depths.insert(root.state, root.depth);
    let mut heap: BinaryHeap<Open> = BinaryHeap::with_capacity(64);
    heap.extend(estimate(root).map(|estimate| Open { estimate, depth: root.depth, index: 0 }));

    let mut threshold = Moves(0);
    while let Some(open) = heap.pop() {
        let node = Node { state: trail.state(open.index), depth: open.depth };
        if depths[&node.state] < node.depth {
            continue; // A shorter way was found after this one was queued.
        }
        if open.estimate.0 > threshold {
            threshold = open.estimate.0;
            probe.record(Event::Threshold(threshold));
        }
        probe.expand(node)?;
        for direction in Direction::ALL {
            let child = match tilt(board, node.state, direction) {
                Tilt::Rolled(next) => node.child(next),
                Tilt::Lost => {
                    probe.generate(node, direction, Fate::Lost);
                    continue;
                }
                // This node's bound is 1, and no other node promises less: the path is shortest.
                Tilt::Won => {
                    probe.generate(node, direction, Fate::Won);
                    return Ok(Some(trail.path(open.index, direction)));
                }
            };
            let Some(estimate) = estimate(child) else {
                probe.generate(node, direction, Fate::CutOff(child.state));
                continue;
            };
            let known = depths.entry(child.state).or_insert(Moves(u32::MAX));
            let shorter = child.depth < *known;
            probe.generate(node, direction, Fate::kept_if(shorter, child.state));
            if shorter {
                *known = child.depth;
                let index = trail.push(open.index, direction, child.state);
                heap.push(Open { estimate, depth: child.depth, index });
            }
        }
    }
    Ok(None)
}
