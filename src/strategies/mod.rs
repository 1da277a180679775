//! The built-in strategies. Each file opens with its idea, its cost, and when it wins.
//!
//! A textbook algorithm is written once, for any puzzle. One that fits a single puzzle is in that
//! puzzle's folder, with the puzzle's heuristics and its registry.

mod astar;
mod astar_pathfinding;
mod astar_weighted;
mod beam;
mod best_first;
mod bfs_bidirectional;
mod bfs_bitset;
mod bfs_hash;
mod bfs_pathfinding;
mod bfs_siphash;
mod bfs_tree;
mod breadth_first;
mod crate_node;
mod dfs_positions;
mod dijkstra;
mod greedy;
pub mod grid;
mod hashing;
mod idastar;
mod iddfs;
mod marbles;
mod registries;
mod stepping;
mod table_size;
pub mod tiles;

#[cfg(test)]
pub(crate) use marbles::CORE;
pub(crate) use marbles::fastest;
pub use marbles::registry;
use registries::built_in;
pub use registries::registry_for;

use std::sync::Arc;

use crate::puzzle::Puzzle;
use crate::search::{Domain, Domains, Registry};

/// Every built-in strategy, in the order of listing. A name's place here also gives it its style in
/// charts, so new ones go at the end.
pub(crate) const NAMES: [&str; 21] = [
    "dfs-copy",
    "bfs-hash",
    "bfs-bitset",
    "iddfs-bound",
    "dfs-positions",
    "bfs-tree",
    "bfs-siphash",
    "iddfs",
    "bfs-bidirectional",
    "astar",
    "bfs-pathfinding",
    "tuned",
    "bfs-stops",
    "bfs-axis",
    "astar-weighted",
    "beam",
    "dijkstra",
    "greedy",
    "idastar",
    "astar-pathfinding",
    "jps",
];

impl Domains {
    /// A program's own registry, and the built-in ones of the other puzzles.
    pub(crate) fn around<P: Puzzle>(registry: &Registry<P>) -> Self {
        Self::with_built_in(Domain::of(registry))
    }

    fn with_built_in(mut own: Domain) -> Self {
        let mut others = vec![
            Domain::of(&marbles::registry()),
            Domain::of(&tiles::registry()),
            Domain::of(&grid::registry()),
            Domain::external(),
        ];
        // A registry that a user began empty has neither witnesses nor defaults.
        if let Some(place) = others.iter().position(|other| other.name() == own.name()) {
            let Domain { witnesses, defaults, .. } = others.remove(place);
            if own.witnesses.is_empty() {
                (own.witnesses, own.defaults) = (witnesses, defaults);
            }
        }
        Self([own].into_iter().chain(others).map(Arc::new).collect())
    }
}
