//! The strategies and the heuristics for grid pathfinding.

mod jps;
mod landmarks;
mod per_map;
#[cfg(test)]
mod tests;
mod tuned;

use super::built_in;
use super::table_size::TABLE_SIZE;
use crate::puzzle::Reversible;
use crate::puzzle::grid::{Grid, Point};
use crate::search::{Budget, Defaults, Registry, Stage};

/// A registry of all the built-in strategies and heuristics for grid pathfinding.
#[must_use]
pub fn registry() -> Registry<Grid> {
    built_in(&["tuned", "astar"], defaults(), |registry| {
        registry.register_indexed()?;
        registry.register_reversible()?;
        registry.register(jps::Jps::default)?;
        registry.register_with(&[TABLE_SIZE], tuned::Tuned::new)?;
        registry.register_heuristic(
            "octile",
            "The cost if there were no walls",
            |grid: &Grid, cell: &Point| Some(cell.octile(grid.goal())),
        )?;
        registry.register_heuristic(
            "landmarks",
            "Differences of true costs from a few far cells, prepared once for each map",
            landmarks::Landmarks::default(),
        )
    })
}

fn defaults() -> Defaults {
    Defaults {
        answering_budget: Budget { max_memory: 3 << 29, ..Budget::default() },
        stages: &[
            Stage { megabytes: 0, allowance: 200_000 },
            Stage { megabytes: 100, allowance: u64::MAX },
        ],
        baseline: "astar",
        suite: Some("grid"),
        to_verify: &["rooms", "maze", "scatter"],
        to_race: Some("rooms"),
        has_slow_witnesses: true,
        has_playground: true,
        to_replay: &["bfs-hash", "astar", "jps"],
        ..Defaults::default()
    }
}
