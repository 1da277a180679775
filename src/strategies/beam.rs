//! **Beam search.**
//!
//! Breadth-first search that keeps only the `width` most promising states of each level: those
//! whose red marble has the least bound (see `search/bound.rs`). The others are dropped for good.
//!
//! So a level never costs more than `width` expansions, however large the board. But the dropped
//! states may hold the shortest path, or the only one. It promises nothing of its path's length, and
//! when it ends without one it says "not found", never "no solution".
//!
//! It wins where levels grow wide and the bound points the right way. The bound knows nothing of
//! blue, so a narrow beam is lost on boards where blue has to be brought into place first.

use super::hashing::{self, HashSet};
use crate::puzzle::{Board, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{
    About, Answer, Bound, Exhausted, Fate, Node, Parameter, Probe, Promise, Strategy, Trail, Values,
};

pub struct Beam {
    width: usize,
}

impl Beam {
    pub const PARAMETERS: [Parameter; 1] =
        [Parameter::whole("width", "the states kept of each level", 8, 1..=1_000_000)];

    pub fn new(values: &Values) -> Self {
        Self { width: values.whole("width") as usize }
    }
}

impl Strategy for Beam {
    fn about(&self) -> About {
        About::new("beam", "Breadth-first search that keeps only the best few states of a level")
            .promising(Promise::ANY_PATH.incomplete())
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        search(board, question, self.width, probe).into()
    }
}

fn search(
    board: &Board,
    question: Question,
    width: usize,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    let bound = Bound::new(board, probe)?;
    let mut seen: HashSet<State> = hashing::new_set();
    seen.insert(board.start());
    let mut trail = Trail::new(board.start());
    // The states of a level, each as its bound and its index in the trail.
    let mut level: Vec<(Moves, usize)> = vec![(Moves(0), 0)];
    let mut next_level: Vec<(Moves, usize)> = Vec::new();
    let mut depth = Moves(0);
    while !level.is_empty() && question.allows(depth.next()) {
        for (_, index) in level.drain(..) {
            let node = Node { state: trail.state(index), depth };
            probe.expand(node)?;
            for direction in Direction::ALL {
                match tilt(board, node.state, direction) {
                    Tilt::Won => {
                        probe.generate(node, direction, Fate::Won);
                        return Ok(Some(trail.path(index, direction)));
                    }
                    Tilt::Lost => probe.generate(node, direction, Fate::Lost),
                    Tilt::Rolled(next) => match bound.at(next.red) {
                        Some(left) if question.allows(depth.next() + left) => {
                            let new = seen.insert(next);
                            probe.generate(node, direction, Fate::kept_if(new, next));
                            if new {
                                next_level.push((left, trail.push(index, direction, next)));
                            }
                        }
                        _ => probe.generate(node, direction, Fate::CutOff(next)),
                    },
                }
            }
        }
        next_level.sort_unstable();
        next_level.truncate(width);
        std::mem::swap(&mut level, &mut next_level);
        depth = depth.next();
    }
    Ok(None)
}
