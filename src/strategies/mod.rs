//! The built-in strategies. Each file opens with its idea, its cost, and when it wins.

mod astar;
mod astar_weighted;
mod beam;
mod best_first;
mod bfs_bitset;
mod bfs_hash;
mod bfs_pathfinding;
mod bfs_siphash;
mod bfs_tree;
mod breadth_first;
mod dfs_positions;
mod hashing;
mod iddfs;
mod marbles;

use astar_weighted::AstarWeighted;
use beam::Beam;
use marbles::{bfs_axis, bfs_bidirectional, bfs_stops, dfs_copy, iddfs_bound, tuned};

use crate::puzzle::{Board, Question};
use crate::question::Shortest;
use crate::search::{Budget, Entry, Registry, RegistryError, StopSignal};

/// The four strategies that the project is built around.
pub(crate) const CORE: [&str; 4] = ["dfs-copy", "bfs-hash", "bfs-bitset", "iddfs-bound"];

/// A registry of all the built-in strategies, the core four first.
#[must_use]
#[expect(clippy::missing_panics_doc, reason = "the built-in names are valid and distinct")]
pub fn registry() -> Registry {
    let mut registry = Registry::default();
    register_all(&mut registry).expect("the built-in names are valid and distinct");
    registry.mark_as_built_in();
    registry
}

fn register_all(registry: &mut Registry) -> Result<(), RegistryError> {
    registry.register(|| dfs_copy::DfsCopy)?;
    registry.register(|| bfs_hash::BfsHash)?;
    registry.register(|| bfs_bitset::BfsBitset)?;
    registry.register(|| iddfs_bound::IddfsBound)?;
    registry.register(|| dfs_positions::DfsPositions)?;
    registry.register(|| bfs_tree::BfsTree)?;
    registry.register(|| bfs_siphash::BfsSiphash)?;
    registry.register(|| iddfs::Iddfs)?;
    registry.register(|| bfs_bidirectional::BfsBidirectional)?;
    registry.register(|| astar::Astar)?;
    registry.register(|| bfs_pathfinding::BfsPathfinding)?;
    registry.register(tuned::Tuned::default)?;
    registry.register(|| bfs_stops::BfsStops)?;
    registry.register(|| bfs_axis::BfsAxis)?;
    registry.register_with(&AstarWeighted::PARAMETERS, AstarWeighted::new)?;
    registry.register_with(&Beam::PARAMETERS, Beam::new)
}

/// The plain strategy that the others are checked against.
pub(crate) fn reference() -> Entry {
    Entry::new(|| bfs_hash::BfsHash)
}

/// The strategy to use when only the answer matters.
pub(crate) fn fastest() -> Entry {
    Entry::new(tuned::Tuned::default)
}

/// The shortest length with no move limit, unless the budget runs out or `stop` says so first.
pub(crate) fn shortest_within(board: &Board, budget: Budget, stop: StopSignal) -> Option<Shortest> {
    let outcome = fastest().attempt_until(board, Question::UNLIMITED, budget, stop)?.outcome;
    outcome.is_answer().then(|| Shortest(outcome.moves()))
}
