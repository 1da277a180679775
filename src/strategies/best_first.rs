//! The loop that `dijkstra`, `astar`, `astar-weighted` and `greedy` share.
//!
//! A state that is found again by a cheaper way is queued again, so no win within the limit is lost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::hashing::{self, HashMap};
use super::stepping::{can_win, steps};
use crate::puzzle::{Cost, Goal, Heuristic, Moves, Next, Path, Question, Space};
use crate::search::{Exhausted, Fate, Node, Probe, Trail};

/// A node in the heap. The least priority comes first, then the highest cost, which is nearest
/// the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    priority: Reverse<u64>,
    cost: Cost,
    index: u32,
    depth: Moves,
}

/// Expands nodes in order of `priority`, which is given the cost of a node's path and the
/// heuristic's estimate of the rest. `before_expanding` is told the priority of each.
#[inline]
pub fn search<S: Space, P: Probe<S>>(
    space: &S,
    question: Question,
    heuristic: &impl Heuristic<S>,
    priority: impl Fn(Cost, Cost) -> u64,
    mut before_expanding: impl FnMut(u64, &mut P),
    probe: &mut P,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    // `None` for a node that cannot win within the limit.
    let priority_of = |node: &Node<S::State>, cost: Cost| {
        let left = heuristic.at(&node.state)?;
        can_win::<S>(question, node.depth, left).then(|| Reverse(priority(cost, left)))
    };
    let root = Node::root(space.start());
    let mut trail = Trail::new(space.start());
    let mut costs: HashMap<S::State, Cost> = hashing::new_map();
    costs.insert(space.start(), Cost(0));
    let mut heap: BinaryHeap<Open> = BinaryHeap::with_capacity(64);
    if let Some(priority) = priority_of(&root, Cost(0)) {
        heap.push(Open { priority, cost: Cost(0), index: 0, depth: root.depth });
    }
    // The best win so far, with its priority. It stands once nothing that waits has a better one.
    let mut best: Option<(u64, Path<S::Move>)> = None;
    let beats = |best: &Option<(u64, _)>, own: u64| best.as_ref().is_none_or(|(won, _)| own < *won);

    while let Some(open) = heap.pop().filter(|open| beats(&best, open.priority.0)) {
        let index = open.index as usize;
        let node = Node { state: trail.state(index), depth: open.depth };
        if costs[&node.state] < open.cost {
            continue; // A cheaper way was found after this one was queued.
        }
        before_expanding(open.priority.0, probe);
        probe.expand(node.clone())?;
        for step in steps(space, &node.state, None) {
            let (by, cost) = (step.by, open.cost + step.cost);
            let child = match step.to {
                Next::State(next) => node.child(next),
                Next::Lost => {
                    probe.generate(node.clone(), by, Fate::Lost);
                    continue;
                }
                Next::Won => {
                    probe.generate(node.clone(), by, Fate::Won);
                    let own = priority(cost, Cost(0));
                    if own <= open.priority.0 || question.goal == Goal::AnyWin {
                        return Ok(Some(trail.path(index, by)));
                    } else if beats(&best, own) {
                        best = Some((own, trail.path(index, by)));
                    }
                    continue;
                }
            };
            let Some(priority) = priority_of(&child, cost) else {
                probe.generate(node.clone(), by, Fate::CutOff(child.state));
                continue;
            };
            let known = costs.entry(child.state.clone()).or_insert(Cost(u64::MAX));
            let is_cheaper = cost < *known;
            probe.generate(node.clone(), by, Fate::kept_if(is_cheaper, child.state.clone()));
            if is_cheaper {
                *known = cost;
                let index = trail.push(index, by, child.state) as u32;
                heap.push(Open { priority, cost, index, depth: child.depth });
            }
        }
    }
    Ok(best.map(|(_, path)| path))
}
