//! Whether several answers for one instance can all be right.

use super::{Promise, Status};
use crate::question::{PrintedCost, Question, Shortest};

/// What one source says of an instance, in numbers alone.
#[derive(Clone, Copy)]
pub struct Said {
    pub status: Status,
    pub cost: Option<PrintedCost>,
    pub promise: Promise,
}

impl Said {
    /// What follows for `question` from a known least cost.
    pub fn known(shortest: Shortest, question: Question) -> Self {
        let cost = shortest.0.filter(|&cost| question.allows_cost(cost));
        let status = if cost.is_some() { Status::Solved } else { Status::Unsolvable };
        Self { status, cost, promise: Promise::SHORTEST }
    }
}

/// Nobody wins where another says that nothing does, and each cost is as near to the least as
/// was promised.
pub fn agree(question: Question, all: &[Said]) -> bool {
    let has = |status: Status| all.iter().any(|said| said.status == status);
    let least = all.iter().filter_map(|said| said.cost).min_by(PrintedCost::order);
    let keeps_promise = |said: &Said| {
        let promise = said.promise.under(question.goal);
        said.cost.zip(least).is_none_or(|(cost, least)| promise.allows(cost, least))
    };
    !(has(Status::Solved) && has(Status::Unsolvable)) && all.iter().all(keeps_promise)
}
