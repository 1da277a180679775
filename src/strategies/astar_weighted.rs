//! **Weighted A\*.**
//!
//! `astar` expands the node with the least cost + estimate. This one takes the least
//! cost + weight × estimate, so it trusts the heuristic more than it deserves, and heads for the goal.
//!
//! The price is known beforehand. Some node of a cheapest path is always waiting, with a priority of
//! at most weight × the least cost. Whatever wins first had no worse, so its path costs at most
//! that. In practice the paths are far better than this promise.
//!
//! It saves states where there is a win to head for. Where there is none it must still expand every
//! state, some of them several times, and building the heuristic costs the same at any weight.

use super::best_first::BestFirst;
use crate::puzzle::{Cost, Question, Space};
use crate::search::{
    About, Answer, BuildHeuristic, Exhausted, Parameter, Probe, Promise, Strategy, Tables, Values,
};

pub const PARAMETERS: [Parameter; 1] =
    [Parameter::number("weight", "what the heuristic is multiplied by", 2.0, 1.0..=100.0)];

/// Weights are whole numbers of millionths, so that equal priorities compare as equal.
const ONE: u64 = 1_000_000;

pub struct AstarWeighted<B> {
    heuristic: B,
    weight: f64,
    best_first: BestFirst,
}

impl<B> AstarWeighted<B> {
    pub fn new(heuristic: B, values: &Values) -> Self {
        Self { heuristic, weight: values.number("weight"), best_first: BestFirst::default() }
    }
}

impl<S: Space, B: BuildHeuristic<S>> Strategy<S> for AstarWeighted<B> {
    fn about(&self) -> About {
        About::new(
            "astar-weighted",
            "A* that trusts its heuristic more, and settles for a longer path",
        )
        .promising(Promise::within(self.weight))
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        #[expect(clippy::cast_sign_loss, reason = "the weight is at least 1")]
        let weight = (self.weight * ONE as f64).round() as u64;
        let priority = |cost: Cost, left: Cost| {
            if S::HAS_UNIT_COSTS {
                ONE * cost.0 + weight * left.0
            } else {
                // Other costs are large, so in millionths they would overflow, and need none.
                cost.0 + (u128::from(weight) * u128::from(left.0) / u128::from(ONE)) as u64
            }
        };
        let heuristic = self.heuristic.build(space, probe);
        heuristic
            .and_then(|heuristic| {
                self.best_first.search(space, question, &heuristic, priority, |_, _| {}, probe)
            })
            .into()
    }

    fn prepare(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted> {
        self.heuristic.prepare(space, tables)
    }
}
