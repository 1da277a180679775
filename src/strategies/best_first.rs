//! The loop that `dijkstra`, `astar`, `astar-weighted` and `greedy` share.
//!
//! Under a move limit, a state that is found again by a cheaper way must be expanded again, or a win
//! within the limit could be lost. Where moves differ in cost there is no limit, and a great many ways
//! that are a little cheaper, so there each state is expanded once.

use std::collections::BinaryHeap;

use super::hashing::{self, HashMap};
use super::stepping::{can_win, steps};
use crate::puzzle::{Cost, Goal, Heuristic, Moves, Next, Path, Question, Space};
use crate::search::{Exhausted, Fate, Node, Probe, Trail};

/// A node in the heap. The least priority comes first, then the deepest, which is nearest the goal,
/// and then the latest. All three are one number, since the heap's comparisons are half of the time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Open(u128);

impl Open {
    #[inline]
    fn new(priority: u64, depth: Moves, index: usize) -> Self {
        Self(u128::from(!priority) << 64 | u128::from(depth.0) << 32 | index as u128)
    }

    /// The priority, the depth, and the node's index in the trail.
    #[inline]
    fn parts(self) -> (u64, Moves, usize) {
        (!(self.0 >> 64) as u64, Moves((self.0 >> 32) as u32), self.0 as u32 as usize)
    }
}

/// What a best-first strategy keeps from one solve to the next: the array for a space with a dense
/// index. Between solves it is all zeros.
#[derive(Default)]
pub struct BestFirst(Vec<u64>);

/// The states that a search has met, with the least cost known for each.
struct Known<'a, S: Space> {
    space: &'a S,
    trail: Trail<S::State, S::Move>,
    /// The [marks](mark) of those costs are in one of these two. A state that was not met has 0.
    map: HashMap<S::State, u64>,
    array: &'a mut [u64],
}

/// Above the mark of any cost, so that no way to the state is taken again.
const CLOSED: u64 = u64::MAX;

/// The lower the cost, the higher its mark. The mark of a mark is the cost again.
#[inline]
fn mark(cost: u64) -> u64 {
    CLOSED - 1 - cost
}

impl<S: Space> Known<'_, S> {
    #[inline]
    fn mark_of(&mut self, state: &S::State) -> &mut u64 {
        match self.space.dense_index() {
            Some((_, index)) => &mut self.array[index(state)],
            None => self.map.entry(state.clone()).or_insert(0),
        }
    }

    /// The cost of a node that is about to be expanded. `None` if a cheaper way to its state was found
    /// after it was queued.
    #[inline]
    fn take(&mut self, node: &Node<S::State>) -> Option<Cost> {
        let known = self.mark_of(&node.state);
        if S::HAS_UNIT_COSTS {
            Some(Cost::from(node.depth)).filter(|cost| mark(cost.0) == *known)
        } else {
            (*known != CLOSED).then(|| Cost(mark(std::mem::replace(known, CLOSED))))
        }
    }

    /// Notes the cost, unless one as low is known.
    #[inline]
    fn lower(&mut self, state: &S::State, cost: Cost) -> bool {
        let known = self.mark_of(state);
        let is_cheaper = mark(cost.0) > *known;
        *known = mark(cost.0).max(*known);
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

#[inline(always)]
#[expect(clippy::inline_always, reason = "or it is optimised twice, for each heuristic")]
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
        can_win::<S>(question, node.depth, left).then(|| priority(cost, left))
    };
    let (space, root) = (known.space, Node::root(known.space.start()));
    known.lower(&root.state, Cost(0));
    let mut heap: BinaryHeap<Open> = BinaryHeap::with_capacity(64);
    if let Some(priority) = priority_of(&root, Cost(0)) {
        heap.push(Open::new(priority, root.depth, 0));
    }
    // The best win so far, with its priority. It stands once nothing that waits has a better one.
    let mut best: Option<(u64, Path<S::Move>)> = None;
    let beats = |best: &Option<(u64, _)>, own: u64| best.as_ref().is_none_or(|(won, _)| own < *won);

    while let Some((least, depth, index)) =
        heap.pop().map(Open::parts).filter(|open| beats(&best, open.0))
    {
        let node = Node { state: known.trail.state(index), depth };
        let Some(paid) = known.take(&node) else { continue };
        before_expanding(least, probe);
        probe.expand(node.clone())?;
        for step in steps(space, &node.state, None) {
            let (by, cost) = (step.by, paid + step.cost);
            let child = match step.to {
                Next::State(next) => node.child(next),
                Next::Lost => {
                    probe.generate(node.clone(), by, Fate::Lost);
                    continue;
                }
                Next::Won => {
                    probe.generate(node.clone(), by, Fate::Won);
                    let own = priority(cost, Cost(0));
                    if own <= least || question.goal == Goal::AnyWin {
                        return Ok(Some(known.trail.path(index, by)));
                    } else if beats(&best, own) {
                        best = Some((own, known.trail.path(index, by)));
                    }
                    continue;
                }
            };
            // An array is quicker to ask than a heuristic.
            if space.dense_index().is_some() && *known.mark_of(&child.state) >= mark(cost.0) {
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
                heap.push(Open::new(
                    priority,
                    child.depth,
                    known.trail.push(index, by, child.state),
                ));
            }
        }
    }
    Ok(best.map(|(_, path)| path))
}
