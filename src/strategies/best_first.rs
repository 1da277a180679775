//! The loop that `astar` and `astar-weighted` share.
//!
//! A state that is found again by a shorter way is queued again, so no win within the limit is lost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::hashing::{self, HashMap};
use crate::puzzle::{Board, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{Bound, Exhausted, Fate, Node, Probe, Trail};

/// A node in the heap. Smallest estimate first, then the deepest, which is nearest the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open<Priority> {
    estimate: Reverse<Priority>,
    depth: Moves,
    index: usize,
}

/// Expands nodes in order of `priority`, which is given a node's depth and its bound.
/// `before_expanding` is told the priority of each.
#[inline]
pub fn search<Priority: Ord + Copy, P: Probe>(
    board: &Board,
    question: Question,
    priority: impl Fn(Moves, Moves) -> Priority,
    mut before_expanding: impl FnMut(Priority, &mut P),
    probe: &mut P,
) -> Result<Option<Path>, Exhausted> {
    let bound = Bound::new(board, probe)?;
    // `None` for a node that cannot win within the limit.
    let estimate = |node: Node| {
        let left = bound.at(node.state.red)?;
        question.allows(node.depth + left).then(|| Reverse(priority(node.depth, left)))
    };
    let root = Node::root(board.start());
    let mut trail = Trail::new(root.state);
    let mut depths: HashMap<State, Moves> = hashing::new_map();
    depths.insert(root.state, root.depth);
    let mut heap: BinaryHeap<Open<Priority>> = BinaryHeap::with_capacity(64);
    heap.extend(estimate(root).map(|estimate| Open { estimate, depth: root.depth, index: 0 }));

    while let Some(open) = heap.pop() {
        let node = Node { state: trail.state(open.index), depth: open.depth };
        if depths[&node.state] < node.depth {
            continue; // A shorter way was found after this one was queued.
        }
        before_expanding(open.estimate.0, probe);
        probe.expand(node)?;
        for direction in Direction::ALL {
            let child = match tilt(board, node.state, direction) {
                Tilt::Rolled(next) => node.child(next),
                Tilt::Lost => {
                    probe.generate(node, direction, Fate::Lost);
                    continue;
                }
                // This node's bound is 1, and no other node has a better priority.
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
