//! **Beam search.**
//!
//! Breadth-first search that keeps only the `width` most promising states of each level: those
//! with the least estimate from the heuristic. The others are dropped for good.
//!
//! So a level never costs more than `width` expansions, however large the board. But the dropped
//! states may hold the shortest path, or the only one. It promises nothing of its path's length, and
//! when it ends without one it says "not found", never "no solution".
//!
//! It wins where levels grow wide and the heuristic points the right way. The marble bound knows
//! nothing of blue, so a narrow beam is lost on boards where blue has to be brought into place first.

use super::hashing::{self, HashSet};
use super::stepping::{can_win, steps};
use crate::puzzle::{Cost, Heuristic, Moves, Next, Path, Question, Space, Step};
use crate::search::{
    About, Answer, BuildHeuristic, Exhausted, Fate, Node, Parameter, Probe, Promise, Strategy,
    Tables, Trail, Values,
};

pub const PARAMETERS: [Parameter; 1] =
    [Parameter::whole("width", "the states kept of each level", 8, 1..=1_000_000)];

pub struct Beam<B> {
    heuristic: B,
    width: usize,
}

impl<B> Beam<B> {
    pub fn new(heuristic: B, values: &Values) -> Self {
        Self { heuristic, width: values.whole("width") as usize }
    }
}

impl<S: Space, B: BuildHeuristic<S>> Strategy<S> for Beam<B> {
    fn about(&self) -> About {
        About::new("beam", "Breadth-first search that keeps only the best few states of a level")
            .promising(Promise::ANY_PATH.incomplete())
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let heuristic = self.heuristic.build(space, probe);
        heuristic
            .and_then(|heuristic| search(space, question, &heuristic, self.width, probe))
            .into()
    }

    fn prepare(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted> {
        self.heuristic.prepare(space, tables)
    }
}

fn search<S: Space>(
    space: &S,
    question: Question,
    heuristic: &impl Heuristic<S>,
    width: usize,
    probe: &mut impl Probe<S>,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    let mut seen: HashSet<S::State> = hashing::new_set();
    seen.insert(space.start());
    let mut trail = Trail::new(space.start());
    // The states of a level, each as its estimate and its index in the trail.
    let mut level: Vec<(Cost, usize)> = vec![(Cost(0), 0)];
    let mut next_level: Vec<(Cost, usize)> = Vec::new();
    let mut depth = Moves(0);
    while !level.is_empty() && question.allows(depth.next()) {
        for (_, index) in level.drain(..) {
            let node = Node { state: trail.state(index), depth };
            probe.expand(node.clone())?;
            for Step { by, to, .. } in steps(space, &node.state, None) {
                match to {
                    Next::Won => {
                        probe.generate(node.clone(), by, Fate::Won);
                        return Ok(Some(trail.path(index, by)));
                    }
                    Next::Lost => probe.generate(node.clone(), by, Fate::Lost),
                    Next::State(next) => match heuristic.at(&next) {
                        Some(left) if can_win::<S>(question, depth.next(), left) => {
                            let new = seen.insert(next.clone());
                            probe.generate(node.clone(), by, Fate::kept_if(new, next.clone()));
                            if new {
                                next_level.push((left, trail.push(index, by, next)));
                            }
                        }
                        _ => probe.generate(node.clone(), by, Fate::CutOff(next)),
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
