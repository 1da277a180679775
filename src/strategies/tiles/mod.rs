//! The strategies and the heuristics for sliding tiles.

mod groups;
mod heuristics;
mod pattern;
#[cfg(test)]
mod tests;
mod tuned;

use super::built_in;
use super::table_size::TABLE_SIZE;
use crate::puzzle::tiles::Tiles;
use crate::search::{Budget, Defaults, Registry, Stage};

/// A registry of all the built-in strategies and heuristics for sliding tiles.
#[must_use]
pub fn registry() -> Registry<Tiles> {
    built_in(&["tuned", "idastar"], defaults(), |registry| {
        registry.register_indexed()?;
        registry.register_reversible()?;
        registry.register_with(&[TABLE_SIZE], tuned::Tuned::new)?;
        registry.register_heuristic(
            "manhattan",
            "The rows and columns between each tile and its place",
            heuristics::manhattan,
        )?;
        registry.register_heuristic(
            "misplaced",
            "The tiles that are not in their places",
            heuristics::Misplaced,
        )?;
        registry.register_heuristic(
            "linear-conflict",
            "manhattan, and two moves for each tile that must leave its line to let another by",
            heuristics::LinearConflict,
        )?;
        registry.register_heuristic(
            "pattern",
            "Additive pattern databases, prepared once for each size: 5-5-5 on the 15-puzzle",
            pattern::Pattern::default(),
        )
    })
}

fn defaults() -> Defaults {
    let budget = |max_expanded: u64| Budget { max_expanded, ..Budget::default() };
    Defaults {
        // A few seconds of IDA*.
        budget: budget(100_000_000),
        // A random 5x5 position would never end.
        answering_budget: Budget { max_memory: 3 << 29, ..budget(2_000_000_000) },
        // On the 15-puzzle their groups are 3-3-3-3-3, 5-5-5, 6-6-3, 7-7-1 and 7-8.
        stages: &[
            Stage { megabytes: 0, allowance: 20_000 },
            Stage { megabytes: 2, allowance: 200_000 },
            Stage { megabytes: 16, allowance: 2_000_000 },
            Stage { megabytes: 100, allowance: 50_000_000 },
            Stage { megabytes: 700, allowance: u64::MAX },
        ],
        baseline: "idastar",
        suite: Some("tiles"),
        to_verify: &["eight"],
        to_race: Some("eight"),
        has_slow_witnesses: true,
        has_playground: true,
        to_replay: &["bfs-hash", "astar", "idastar"],
        ..Defaults::default()
    }
}
