//! The strategies for marble escape: the textbook's, and those that fit it alone.

mod bfs_axis;
mod bfs_bidirectional;
mod bfs_stops;
mod dfs_copy;
mod iddfs_bound;
#[cfg(test)]
mod tests;
mod tuned;

use super::bfs_bidirectional::BfsBidirectional;
use super::bfs_bitset::BfsBitset;
use super::bfs_hash::BfsHash;
use super::{built_in, register_zero};
use crate::puzzle::{Board, Cost, Heuristic, Question, State};
use crate::question::Shortest;
use crate::search::{Bound, Budget, BuildHeuristic, Entry, Exhausted, Probe, Registry, StopSignal};

/// The four strategies that the project is built around.
pub const CORE: [&str; 4] = ["dfs-copy", "bfs-hash", "bfs-bitset", "iddfs-bound"];

/// A registry of all the built-in strategies for marble escape, the core four first.
#[must_use]
pub fn registry() -> Registry {
    built_in(|registry| {
        registry.register(|| dfs_copy::DfsCopy)?;
        registry.register(|| BfsBitset)?;
        registry.register(|| iddfs_bound::IddfsBound)?;
        registry.register(|| BfsBidirectional)?;
        registry.register(tuned::Tuned::default)?;
        registry.register(|| bfs_stops::BfsStops)?;
        registry.register(|| bfs_axis::BfsAxis)?;
        let description =
            "Red's moves if blue could stop it anywhere, searched backward from the hole";
        registry.register_heuristic("bound", description, BackwardBound)?;
        register_zero(registry)
    })
}

/// [`Bound`] as a heuristic. It depends on the board, so it is built inside the clock.
#[derive(Clone)]
struct BackwardBound;

impl BuildHeuristic<Board> for BackwardBound {
    #[inline]
    fn build<'a, P: Probe>(
        &'a self,
        board: &'a Board,
        probe: &mut P,
    ) -> Result<impl Heuristic<Board> + use<'a, P>, Exhausted> {
        let bound = Bound::new(board, probe)?;
        Ok(move |state: &State| bound.at(state.red).map(Cost::from))
    }
}

/// The plain strategy that the others are checked against.
pub fn reference() -> Entry {
    Entry::new(|| BfsHash)
}

/// The strategy to use when only the answer matters.
pub fn fastest() -> Entry {
    Entry::new(tuned::Tuned::default)
}

/// The shortest length with no move limit, unless the budget runs out or `stop` says so first.
pub fn shortest_within(board: &Board, budget: Budget, stop: StopSignal) -> Option<Shortest> {
    let outcome = fastest().attempt_until(board, Question::UNLIMITED, budget, stop)?.outcome;
    outcome.is_answer().then(|| Shortest(outcome.moves()))
}
