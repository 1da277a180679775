//! The loop that the plain breadth-first strategies share.
//!
//! States are expanded in the order they were found, so all those `d` moves from the start
//! come before any that need `d + 1`. The first win is therefore a shortest one.

use crate::puzzle::{Board, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{Exhausted, Fate, Node, Probe, Trail};

/// Searches breadth first. `visit` marks a state as seen and says whether it was new: it is
/// the only thing in which `bfs-tree`, `bfs-siphash`, `bfs-hash` and `bfs-bitset` differ.
#[inline]
pub fn search(
    board: &Board,
    question: Question,
    probe: &mut impl Probe,
    visit: impl FnMut(State) -> bool,
) -> Result<Option<Path>, Exhausted> {
    let tilt = |state: State, direction: Direction| tilt(board, state, direction);
    search_with(board, question, probe, visit, tilt, |_| Direction::ALL)
}

/// The same with a `tilt` function of one's own. `worth_trying` gives the tilts to try from a
/// state, given the one that led to it.
#[inline]
pub fn search_with<Tilts: IntoIterator<Item = Direction>>(
    board: &Board,
    question: Question,
    probe: &mut impl Probe,
    mut visit: impl FnMut(State) -> bool,
    tilt: impl Fn(State, Direction) -> Tilt,
    worth_trying: impl Fn(Option<Direction>) -> Tilts,
) -> Result<Option<Path>, Exhausted> {
    visit(board.start());
    // The trail is also the queue: `level` is the stretch of it that is `depth` moves deep.
    let mut trail = Trail::new(board.start());
    let mut level = 0..1;
    let mut depth = Moves(0);
    while !level.is_empty() && question.allows(depth.next()) {
        for index in level.clone() {
            let node = Node { state: trail.state(index), depth };
            probe.expand(node)?;
            for direction in worth_trying(trail.last_tilt(index)) {
                match tilt(node.state, direction) {
                    Tilt::Won => {
                        probe.generate(node, direction, Fate::Won);
                        return Ok(Some(trail.path(index, direction)));
                    }
                    Tilt::Lost => probe.generate(node, direction, Fate::Lost),
                    Tilt::Rolled(next) => {
                        let new = visit(next);
                        probe.generate(node, direction, Fate::kept_if(new, next));
                        if new {
                            trail.push(index, direction, next);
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
