//! **The `pathfinding` crate's `bfs`.** The outside baseline: what a Rust user would pick.
//!
//! The crate owns the queue and the visited set, one insertion-ordered hash map for both.
//! We supply the successors, with the same tilt function as the other strategies.
//!
//! Time and memory grow with the reachable states, as for `bfs-hash`. It wins on lines of
//! code that are yours to get wrong.

use std::hash::{Hash, Hasher};

use pathfinding::directed::bfs::bfs;

use crate::puzzle::{Board, Direction, Path, Question, State, Tilt, tilt};
use crate::search::{About, Answer, Exhausted, Fate, Node, Probe, Strategy};

pub struct BfsPathfinding;

impl Strategy for BfsPathfinding {
    fn about(&self) -> About {
        About::new("bfs-pathfinding", "The bfs function of the pathfinding crate")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let mut exhausted: Option<Exhausted> = None;
        let successors = |&Key(node): &Key| {
            let mut children: [Option<Key>; 4] = [None; 4];
            // The crate cannot be stopped, but with no more successors it soon runs dry.
            if exhausted.is_none() && question.allows(node.depth.next()) {
                exhausted = expand(board, node, &mut children, probe).err();
            }
            children.into_iter().flatten()
        };
        let start = Key(Node::root(board.start()));
        let found = bfs(&start, successors, |key| key.0.state.red == board.hole());
        match exhausted {
            Some(exhausted) => Answer::GaveUp(exhausted),
            None => {
                found.map_or(Answer::Unsolvable, |keys| Answer::Solved(directions(board, &keys)))
            }
        }
    }
}

/// A node that compares by its state alone. The depth rides along for the move limit.
#[derive(Clone, Copy, Eq)]
struct Key(Node);

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.0.state == other.0.state
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.state.hash(hasher);
    }
}

fn expand(
    board: &Board,
    node: Node,
    children: &mut [Option<Key>; 4],
    probe: &mut impl Probe,
) -> Result<(), Exhausted> {
    probe.expand(node)?;
    for (direction, child) in Direction::ALL.into_iter().zip(children) {
        match tilt(board, node.state, direction) {
            Tilt::Lost => probe.generate(node, direction, Fate::Lost),
            Tilt::Rolled(next) => {
                probe.generate(node, direction, Fate::Offered(next));
                *child = Some(Key(node.child(next)));
            }
            Tilt::Won => {
                probe.generate(node, direction, Fate::Won);
                *child = Some(Key(node.child(State { red: board.hole(), ..node.state })));
                break;
            }
        }
    }
    Ok(())
}

/// The crate returns the states along the path. Finds the tilt between each pair.
fn directions(board: &Board, keys: &[Key]) -> Path {
    let between = |pair: &[Key]| {
        let (from, to) = (pair[0].0.state, pair[1].0.state);
        let wanted = if to.red == board.hole() { Tilt::Won } else { Tilt::Rolled(to) };
        Direction::ALL.into_iter().find(|&direction| tilt(board, from, direction) == wanted)
    };
    keys.windows(2).filter_map(between).collect()
}
