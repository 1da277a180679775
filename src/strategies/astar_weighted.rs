//! **Weighted A\*.**
//!
//! `astar` expands the node with the least depth + bound. This one takes the least
//! depth + weight × bound, so it trusts the bound more than it deserves, and heads for the hole.
//!
//! The price is known beforehand. Some node of a shortest path is always waiting, with a priority of
//! at most weight × the shortest length. Whatever wins first had no worse, so its path is at most
//! that long. In practice the paths are far better than this promise.
//!
//! It saves states where there is a win to head for. Where there is none it must still expand every
//! state, some of them several times, and the backward search costs the same at any weight.

use super::best_first;
use crate::puzzle::{Board, Moves, Question};
use crate::search::{About, Answer, Parameter, Probe, Promise, Strategy, Values};

/// Priorities are whole numbers of millionths of a move, so that they can be sorted.
const MOVE: u64 = 1_000_000;

pub struct AstarWeighted {
    weight: f64,
}

impl AstarWeighted {
    pub const PARAMETERS: [Parameter; 1] =
        [Parameter::number("weight", "what the bound is multiplied by", 2.0, 1.0..=100.0)];

    pub fn new(values: &Values) -> Self {
        Self { weight: values.number("weight") }
    }
}

impl Strategy for AstarWeighted {
    fn about(&self) -> About {
        About::new("astar-weighted", "A* that trusts its bound more, and settles for a longer path")
            .promising(Promise::within(self.weight))
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        #[expect(clippy::cast_sign_loss, reason = "the weight is at least 1")]
        let weight = (self.weight * MOVE as f64).round() as u64;
        let priority =
            |depth: Moves, bound: Moves| MOVE * u64::from(depth.0) + weight * u64::from(bound.0);
        best_first::search(board, question, priority, |_, _| {}, probe).into()
    }
}
