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
use super::built_in;
use crate::puzzle::{Board, Cost, Heuristic, Problem, State};
use crate::search::{
    Bound, Budget, BuildHeuristic, Defaults, Entry, Exhausted, Hypothesis, Probe, Registry,
};

/// The four strategies that the project is built around.
pub const CORE: [&str; 4] = ["dfs-copy", "bfs-hash", "bfs-bitset", "iddfs-bound"];

/// A registry of all the built-in strategies for marble escape, the core four first.
#[must_use]
pub fn registry() -> Registry {
    built_in(&["tuned", "bfs-hash"], defaults(), |registry| {
        registry.register(|| dfs_copy::DfsCopy)?;
        registry.register_indexed()?;
        registry.register(|| iddfs_bound::IddfsBound)?;
        registry.register(|| BfsBidirectional)?;
        registry.register(tuned::Tuned::default)?;
        registry.register(|| bfs_stops::BfsStops)?;
        registry.register(|| bfs_axis::BfsAxis)?;
        let description =
            "Red's moves if blue could stop it anywhere, searched backward from the hole";
        registry.register_heuristic("bound", description, BackwardBound)
    })
}

fn defaults() -> Defaults {
    let hypotheses = vec![
        Hypothesis::Faster {
            text: "Keeping positions is faster than copying the board.".to_owned(),
            strategy: "dfs-positions".to_owned(),
            than: "dfs-copy".to_owned(),
        },
        Hypothesis::Grows {
            text: "Without a visited set, the search grows to 4^10.".to_owned(),
            strategy: "bfs-tree".to_owned(),
            factor: 4,
            unlike: "bfs-hash".to_owned(),
        },
    ];
    Defaults {
        problem: Problem::FEWEST,
        budget: Budget::default(),
        // `tuned` expands no state twice, so memory alone bounds its work.
        answering_budget: Budget {
            max_expanded: u64::MAX,
            max_memory: 3 << 29,
            ..Budget::default()
        },
        stages: &[],
        baseline: "bfs-hash",
        core: &CORE,
        hypotheses,
        suite: Some("default"),
        to_verify: &["traps", "by-depth"],
        to_race: Some("random"),
        has_slow_witnesses: false,
        has_playground: true,
        to_replay: &CORE,
        is_users_puzzle: false,
    }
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

/// The strategy for the marble tools, when only the answer matters.
pub fn fastest() -> Entry {
    Entry::new(tuned::Tuned::default)
}
