//! **The `pathfinding` crate's `astar`.** The outside baseline for the informed searches.
//!
//! The crate owns the heap and the map of states. We supply the successors and the heuristic, the
//! same ones that `astar` has.
//!
//! Time and memory grow as for `astar`. The crate knows of no move limit, so a limit saves it no
//! work: it finds the shortest path, and that is then held to the limit.

use std::cell::Cell;

use pathfinding::directed::astar::astar;

use super::crate_node::{Children, CrateNode, moves_along};
use super::stepping::steps;
use crate::puzzle::{Heuristic, Next, Path, Question, Space, Step};
use crate::search::{
    About, Answer, BuildHeuristic, Exhausted, Fate, Node, Probe, Strategy, Tables,
};

/// The estimate for a dead end. Nothing is paid for on top of it, since it is never expanded.
const HOPELESS: u64 = u64::MAX / 2;

/// A win waits in the heap and the map like any other node.
type Key<S> = CrateNode<<S as Space>::State, true>;

pub struct AstarPathfinding<B>(pub B);

impl<S: Space, B: BuildHeuristic<S>> Strategy<S> for AstarPathfinding<B> {
    fn about(&self) -> About {
        About::new("astar-pathfinding", "The astar function of the pathfinding crate")
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let heuristic = self.0.build(space, probe);
        let found = heuristic.and_then(|heuristic| search(space, &heuristic, probe));
        found.map(|path| path.filter(|path| question.allows(path.moves()))).into()
    }

    fn prepare(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted> {
        self.0.prepare(space, tables)
    }
}

fn search<S: Space>(
    space: &S,
    heuristic: &impl Heuristic<S>,
    probe: &mut impl Probe<S>,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    let exhausted: Cell<Option<Exhausted>> = Cell::new(None);
    let children: Children<(Key<S>, u64)> = Children::new();
    let mut expand = |node: &Node<S::State>, children: &mut Vec<(Key<S>, u64)>| {
        if let Err(budget) = probe.expand(node.clone()) {
            exhausted.set(Some(budget));
            return;
        }
        for Step { by, cost, to } in steps(space, &node.state, None) {
            match to {
                Next::Lost => probe.generate(node.clone(), by, Fate::Lost),
                Next::State(next) => {
                    probe.generate(node.clone(), by, Fate::Offered(next.clone()));
                    children.push((CrateNode(node.child(next)), cost.0));
                }
                Next::Won => {
                    probe.generate(node.clone(), by, Fate::Won);
                    children.push((CrateNode::win_from(node.state.clone()), cost.0));
                }
            }
        }
    };
    let successors = |CrateNode(node): &Key<S>| children.of(|list| expand(node, list));
    // The crate takes no "dead end" for an answer. Such a node comes last, and ends the search.
    let has_met_dead_end = Cell::new(false);
    let estimate = |node: &Key<S>| {
        let left =
            if node.is_win() { Some(0) } else { heuristic.at(&node.0.state).map(|left| left.0) };
        has_met_dead_end.set(has_met_dead_end.get() || left.is_none());
        left.unwrap_or(HOPELESS)
    };
    let ends = |node: &Key<S>| {
        node.is_win()
            || exhausted.get().is_some()
            || has_met_dead_end.get() && heuristic.at(&node.0.state).is_none()
    };
    let found = astar(&CrateNode(Node::root(space.start())), successors, estimate, ends);
    let won = found.filter(|(nodes, _)| nodes.last().is_some_and(CrateNode::is_win));
    exhausted.get().map_or(Ok(won.map(|(nodes, _)| moves_along(space, &nodes))), Err)
}
