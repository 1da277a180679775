//! The loop that the plain breadth-first strategies share.
//!
//! States are expanded in the order they were found, so all those `d` moves from the start
//! come before any that need `d + 1`. The first win is therefore a shortest one.

use super::stepping::steps;
use crate::puzzle::{Moves, Next, Path, Question, Space, Step};
use crate::search::{Exhausted, Fate, Node, Probe, Trail};

/// Searches breadth first. `visit` marks a state as seen and says whether it was new: it is
/// the only thing in which `bfs-tree`, `bfs-siphash`, `bfs-hash` and `bfs-bitset` differ. It is told
/// whether the move changed anything, which spares a hash but costs more than a bit.
#[inline]
pub fn search<S: Space>(
    space: &S,
    question: Question,
    probe: &mut impl Probe<S>,
    visit: impl FnMut(&S::State, bool) -> bool,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    search_with(space, |_| None, question, probe, visit)
}

/// The same by other `rules` for the same states and moves. `told` gives what they are told of
/// the last move, after which they may leave out some of the next.
#[inline]
pub fn search_with<S: Space, R: Space<State = S::State, Move = S::Move>>(
    rules: &R,
    told: impl Fn(Option<S::Move>) -> Option<S::Move>,
    question: Question,
    probe: &mut impl Probe<S>,
    mut visit: impl FnMut(&S::State, bool) -> bool,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    visit(&rules.start(), true);
    // The trail is also the queue: `level` is the stretch of it that is `depth` moves deep.
    let mut trail = Trail::new(rules.start());
    let mut level = 0..1;
    let mut depth = Moves(0);
    while !level.is_empty() && question.allows(depth.next()) {
        for index in level.clone() {
            let node = Node { state: trail.state(index), depth };
            probe.expand(node.clone())?;
            for Step { by, to, .. } in steps(rules, &node.state, told(trail.last_tilt(index))) {
                match to {
                    Next::Won => {
                        probe.generate(node.clone(), by, Fate::Won);
                        return Ok(Some(trail.path(index, by)));
                    }
                    Next::Lost => probe.generate(node.clone(), by, Fate::Lost),
                    Next::State(next) => {
                        let new = visit(&next, next != node.state);
                        probe.generate(node.clone(), by, Fate::kept_if(new, next.clone()));
                        if new {
                            trail.push(index, by, next);
                        }
                    }
                }
            }
        }
        level = level.end..trail.len();
        depth = depth.next();
    }
    Ok(None)
}
