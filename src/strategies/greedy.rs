//! **Greedy best-first search.**
//!
//! Always expand the node that the heuristic puts nearest to the goal, whatever its path has cost.
//!
//! It finds a path whenever there is one, often after very few states, but promises nothing of
//! that path's cost. Like A\* it keeps every state that it meets. It wins where any path will do.

use super::best_first::BestFirst;
use crate::puzzle::{Question, Space};
use crate::search::{About, Answer, BuildHeuristic, Exhausted, Probe, Promise, Strategy, Tables};

pub struct Greedy<B> {
    heuristic: B,
    best_first: BestFirst,
}

impl<B> Greedy<B> {
    pub fn new(heuristic: B) -> Self {
        Self { heuristic, best_first: BestFirst::default() }
    }
}

impl<S: Space, B: BuildHeuristic<S>> Strategy<S> for Greedy<B> {
    fn about(&self) -> About {
        About::new("greedy", "Best-first search by the heuristic alone")
            .promising(Promise::ANY_PATH)
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let heuristic = self.heuristic.build(space, probe);
        heuristic
            .and_then(|heuristic| {
                self.best_first.search(
                    space,
                    question,
                    &heuristic,
                    |_, left| left.0,
                    |_, _| {},
                    probe,
                )
            })
            .into()
    }

    fn prepare(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted> {
        self.heuristic.prepare(space, tables)
    }
}
