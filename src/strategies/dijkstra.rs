//! **Dijkstra's algorithm**, or uniform-cost search.
//!
//! Always expand the node whose path is the cheapest so far. It is A\* with a heuristic of zero.
//!
//! It expands every state that is cheaper to reach than the goal, and keeps them all. Where moves
//! differ in cost and no heuristic is known, it is the way to a cheapest path. Where they cost the
//! same, it does the work of breadth-first search and pays for a heap as well.

use super::astar;
use super::best_first::BestFirst;
use crate::puzzle::{Cost, Question, Space};
use crate::search::{About, Answer, Probe, Strategy};

#[derive(Default)]
pub struct Dijkstra(BestFirst);

impl<S: Space> Strategy<S> for Dijkstra {
    fn about(&self) -> About {
        About::new("dijkstra", "Best-first search by the cost so far alone")
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        astar::search(&mut self.0, space, question, &|_: &S::State| Some(Cost(0)), probe).into()
    }
}
