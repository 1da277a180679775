//! Whether several answers for one instance can all be right.

use super::{Promise, Status};
use crate::question::{Moves, Question, Shortest};

/// What one source says of an instance, in numbers alone.
#[derive(Clone, Copy)]
pub struct Said {
    pub status: Status,
    pub moves: Option<Moves>,
    pub promise: Promise,
}

impl Said {
    /// What follows for `question` from a known shortest length.
    pub fn known(shortest: Shortest, question: Question) -> Self {
        let moves = shortest.0.filter(|&moves| question.allows(moves));
        let status = if moves.is_some() { Status::Solved } else { Status::Unsolvable };
        Self { status, moves, promise: Promise::SHORTEST }
    }
}

/// Nobody wins where another says that nothing does, and each length is as near to the least as
/// was promised.
pub fn agree(question: Question, all: &[Said]) -> bool {
    let has = |status: Status| all.iter().any(|said| said.status == status);
    let least = all.iter().filter_map(|said| said.moves).min();
    let keeps_promise = |said: &Said| {
        let promise = said.promise.under(question.goal);
        said.moves.zip(least).is_none_or(|(moves, least)| promise.allows(moves, least))
    };
    !(has(Status::Solved) && has(Status::Unsolvable)) && all.iter().all(keeps_promise)
}
