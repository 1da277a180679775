//! **The `pathfinding` crate's `bfs`.** The outside baseline: what a Rust user would pick.
//!
//! The crate owns the queue and the visited set, one insertion-ordered hash map for both.
//! We supply the successors, with the same steps as the other strategies.
//!
//! Time and memory grow with the reachable states, as for `bfs-hash`. It wins on lines of
//! code that are yours to get wrong.

use pathfinding::directed::bfs::bfs;

use super::crate_node::{Children, CrateNode, moves_along};
use super::stepping::{counting_moves, steps};
use crate::puzzle::{Next, Question, Space, Step};
use crate::search::{About, Answer, Exhausted, Fate, Node, Probe, Strategy};

/// The crate returns a win as soon as it is offered one.
type Key<S> = CrateNode<<S as Space>::State, false>;

pub struct BfsPathfinding;

impl<S: Space> Strategy<S> for BfsPathfinding {
    fn about(&self) -> About {
        counting_moves::<S>(About::new(
            "bfs-pathfinding",
            "The bfs function of the pathfinding crate",
        ))
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let mut exhausted: Option<Exhausted> = None;
        let children: Children<Key<S>> = Children::new();
        let successors = |CrateNode(node): &Key<S>| {
            children.of(|children| {
                // The crate cannot be stopped, but with no more successors it soon runs dry.
                if exhausted.is_none() && question.allows(node.depth.next()) {
                    exhausted = expand(space, node, children, probe).err();
                }
            })
        };
        let found = bfs(&CrateNode(Node::root(space.start())), successors, CrateNode::is_win);
        exhausted.map_or(Ok(found.map(|nodes| moves_along(space, &nodes))), Err).into()
    }
}

#[inline]
fn expand<S: Space>(
    space: &S,
    node: &Node<S::State>,
    children: &mut Vec<Key<S>>,
    probe: &mut impl Probe<S>,
) -> Result<(), Exhausted> {
    probe.expand(node.clone())?;
    for Step { by, to, .. } in steps(space, &node.state, None) {
        match to {
            Next::Lost => probe.generate(node.clone(), by, Fate::Lost),
            Next::State(next) if next == node.state => {
                probe.generate(node.clone(), by, Fate::kept_if(false, next));
            }
            Next::State(next) => {
                probe.generate(node.clone(), by, Fate::Offered(next.clone()));
                children.push(CrateNode(node.child(next)));
            }
            Next::Won => {
                probe.generate(node.clone(), by, Fate::Won);
                // The crate would store the others first, for nothing.
                children.clear();
                children.push(CrateNode::win_from(node.state.clone()));
                break;
            }
        }
    }
    Ok(())
}
