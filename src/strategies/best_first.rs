//! The loop that `dijkstra`, `astar`, `astar-weighted` and `greedy` share.
//!
//! Under a move limit, a state that is found again by a cheaper way must be expanded again, or a win
//! within the limit could be lost. Where moves differ in cost there is no limit, and a great many ways
//! that are a little cheaper, so there each state is expanded once.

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

/// What a best-first strategy keeps from one solve to the next: the array for a space with a dense
/// index. Between solves it is all zeros.
#[derive(Default)]
pub struct BestFirst(Vec<u64>);

/// The states that a search has met, with the least cost known for each.
struct Known<'a, S: Space> {
    space: &'a S,
    trail: Trail<S::State, S::Move>,
    /// The costs are in one of these two. Their bits are flipped, so that a zero is above any cost.
    map: HashMap<S::State, u64>,
    array: &'a mut [u64],
}

impl<S: Space> Known<'_, S> {
    #[inline]
    fn flipped_cost(&mut self, state: &S::State) -> &mut u64 {
        match self.space.dense_index() {
            Some((_, index)) => &mut self.array[index(state)],
            None => self.map.entry(state.clone()).or_insert(0),
        }
    }

    /// Notes the cost, unless one as low is known.
    #[inline]
    fn lower(&mut self, state: &S::State, cost: Cost) -> bool {
        let known = self.flipped_cost(state);
        let is_cheaper = cost.0 < !*known;
        if is_cheaper {
            *known = !cost.0;
        }
        is_cheaper
    }
}

impl BestFirst {
    /// Expands nodes in order of `priority`, which is given the cost of a node's path and the
    /// heuristic's estimate of the rest. `before_expanding` is told the priority of each.
    #[inline]
    pub fn search<S: Space, P: Probe<S>>(
        &mut self,
        space: &S,
        question: Question,
        heuristic: &impl Heuristic<S>,
        priority: impl Fn(Cost, Cost) -> u64,
        before_expanding: impl FnMut(u64, &mut P),
        probe: &mut P,
    ) -> Result<Option<Path<S::Move>>, Exhausted> {
        if let Some((count, _)) = space.dense_index().filter(|(count, _)| *count > self.0.len()) {
            probe.allow_bytes(count.saturating_mul(8))?;
            self.0 = vec![0; count];
        }
        let mut known = Known {
            space,
            trail: Trail::new(space.start()),
            map: hashing::new_map(),
            array: &mut self.0,
        };
        let found = run(&mut known, question, heuristic, priority, before_expanding, probe);
        // A short search clears only what it has written.
        if let Some((_, index)) = space.dense_index() {
            (0..known.trail.len()).for_each(|met| known.array[index(&known.trail.state(met))] = 0);
        }
        found
    }
}

#[inline]
fn run<S: Space, P: Probe<S>>(
    known: &mut Known<S>,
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
    let (space, root) = (known.space, Node::root(known.space.start()));
    known.lower(&root.state, Cost(0));
    let mut heap: BinaryHeap<Open> = BinaryHeap::with_capacity(64);
    if let Some(priority) = priority_of(&root, Cost(0)) {
        heap.push(Open { priority, cost: Cost(0), index: 0, depth: root.depth });
    }
    // The best win so far, with its priority. It stands once nothing that waits has a better one.
    let mut best: Option<(u64, Path<S::Move>)> = None;
    let beats = |best: &Option<(u64, _)>, own: u64| best.as_ref().is_none_or(|(won, _)| own < *won);

    while let Some(open) = heap.pop().filter(|open| beats(&best, open.priority.0)) {
        let index = open.index as usize;
        let node = Node { state: known.trail.state(index), depth: open.depth };
        if !*known.flipped_cost(&node.state) < open.cost.0 {
            continue; // A cheaper way was found after this one was queued.
        }
        if !S::HAS_UNIT_COSTS {
            known.lower(&node.state, Cost(0)); // No way is cheaper than this, so the state is closed.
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
                        return Ok(Some(known.trail.path(index, by)));
                    } else if beats(&best, own) {
                        best = Some((own, known.trail.path(index, by)));
                    }
                    continue;
                }
            };
            // An array is quicker to ask than a heuristic.
            if space.dense_index().is_some() && !*known.flipped_cost(&child.state) <= cost.0 {
                probe.generate(node.clone(), by, Fate::Duplicate(child.state));
                continue;
            }
            let Some(priority) = priority_of(&child, cost) else {
                probe.generate(node.clone(), by, Fate::CutOff(child.state));
                continue;
            };
            let is_cheaper = known.lower(&child.state, cost);
            probe.generate(node.clone(), by, Fate::kept_if(is_cheaper, child.state.clone()));
            if is_cheaper {
                let index = known.trail.push(index, by, child.state) as u32;
                heap.push(Open { priority, cost, index, depth: child.depth });
            }
        }
    }
    Ok(best.map(|(_, path)| path))
}
