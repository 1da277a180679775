//! **A\*.**
//!
//! Always expand the node with the least cost so far plus the heuristic's estimate of the rest. A
//! consistent heuristic falls by no more than a move costs, so a state is first expanded by a
//! cheapest way, and never needs expanding again.
//!
//! No search with the same heuristic can expand fewer states, ties apart. But it keeps them all, and
//! pays for a heap operation and a map entry on each, or on a grid an entry of an array. It wins where the heuristic is good and the
//! states fit in memory. On small marble boards, building the bound costs about as much as the whole
//! of a breadth-first search.

use super::best_first::BestFirst;
use crate::puzzle::{Cost, Heuristic, Path, Question, Space};
use crate::search::{About, Answer, BuildHeuristic, Event, Exhausted, Probe, Strategy, Tables};

pub struct Astar<B> {
    heuristic: B,
    best_first: BestFirst,
}

impl<B> Astar<B> {
    pub fn new(heuristic: B) -> Self {
        Self { heuristic, best_first: BestFirst::default() }
    }
}

impl<S: Space, B: BuildHeuristic<S>> Strategy<S> for Astar<B> {
    fn about(&self) -> About {
        About::new("astar", "Best-first search by the cost so far plus the heuristic")
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let heuristic = self.heuristic.build(space, probe);
        heuristic
            .and_then(|heuristic| search(&mut self.best_first, space, question, &heuristic, probe))
            .into()
    }

    fn prepare(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted> {
        self.heuristic.prepare(space, tables)
    }
}

#[inline]
pub fn search<S: Space, P: Probe<S>>(
    best_first: &mut BestFirst,
    space: &S,
    question: Question,
    heuristic: &impl Heuristic<S>,
    probe: &mut P,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    // No win can cost less than the highest estimate that has come up.
    let mut threshold: u64 = 0;
    let report = |estimate: u64, probe: &mut P| {
        if estimate > threshold {
            threshold = estimate;
            probe.record(Event::Threshold(Cost(threshold)));
        }
    };
    best_first.search(space, question, heuristic, |cost, left| (cost + left).0, report, probe)
}
