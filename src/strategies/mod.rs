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
mod stepping;
pub mod tiles;

pub use marbles::registry;
pub(crate) use marbles::{CORE, fastest};

use std::sync::Arc;

use crate::puzzle::{Cost, Puzzle};
use crate::search::{
    BuildHeuristic, Defaults, Domain, Domains, Entry, HeuristicName, Registry, RegistryError,
};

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

/// The uninformed strategies, and whatever `add_more` adds for this puzzle.
fn built_in<P: Puzzle>(
    witnesses: &[&str],
    defaults: Defaults,
    add_more: impl FnOnce(&mut Registry<P>) -> Result<(), RegistryError>,
) -> Registry<P> {
    let mut registry = Registry::default();
    register_uninformed(&mut registry)
        .and_then(|()| add_more(&mut registry))
        .expect("the built-in names are valid and distinct");
    registry
        .entries
        .sort_by_cached_key(|entry| NAMES.iter().position(|&name| name == entry.name()));
    registry.mark_as_built_in();
    let witness = |name: &&str| registry.resolve(name).expect("a witness is built in");
    registry.witnesses = witnesses.iter().map(witness).collect();
    registry.defaults = defaults;
    registry
}

fn register_uninformed<P: Puzzle>(registry: &mut Registry<P>) -> Result<(), RegistryError> {
    registry.register(|| bfs_hash::BfsHash)?;
    registry.register(|| bfs_siphash::BfsSiphash)?;
    // These need a move limit, which there can be only where every move costs 1.
    if P::HAS_UNIT_COSTS {
        registry.register(|| dfs_positions::DfsPositions)?;
        registry.register(|| bfs_tree::BfsTree)?;
    }
    if const { can_deepen::<P>() } {
        registry.register(|| iddfs::Iddfs)?;
    }
    registry.register(|| bfs_pathfinding::BfsPathfinding)?;
    registry.register(dijkstra::Dijkstra::default)
}

/// Whether a search that deepens until it wins can be asked anything that it is sure to end on.
const fn can_deepen<P: Puzzle>() -> bool {
    P::HAS_UNIT_COSTS || P::KNOWS_IF_SOLVABLE
}

fn register_zero<P: Puzzle>(registry: &mut Registry<P>) -> Result<(), RegistryError> {
    registry.register_heuristic("zero", "No estimate at all", |_: &P, _: &P::State| Some(Cost(0)))
}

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

impl<P: Puzzle> Registry<P> {
    /// Lets `astar`, `astar-weighted`, `astar-pathfinding`, `idastar`, `greedy` and `beam` take this
    /// heuristic, as in `astar:heuristic=NAME`. A registry's first heuristic is its default.
    ///
    /// ```
    /// use tiltbench::puzzle::{Board, Cost, State};
    ///
    /// // Red needs a second tilt unless it is in line with the hole.
    /// fn in_line(board: &Board, state: &State) -> Option<Cost> {
    ///     let (red, hole) = (board.position(state.red), board.position(board.hole()));
    ///     Some(Cost(if red.0 == hole.0 || red.1 == hole.1 { 1 } else { 2 }))
    /// }
    ///
    /// let mut registry = tiltbench::strategies::registry();
    /// registry.register_heuristic("in-line", "One tilt if red is in line, or else two", in_line)?;
    /// tiltbench::verify::conformance(&registry.resolve("astar:heuristic=in-line")?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the name is not one word, or is that of another heuristic.
    #[expect(clippy::needless_pass_by_value, reason = "the registry keeps it")]
    pub fn register_heuristic<B: BuildHeuristic<P>>(
        &mut self,
        name: &'static str,
        description: &'static str,
        heuristic: B,
    ) -> Result<(), RegistryError> {
        let named = (HeuristicName { name, description, is_built_in: false }, &heuristic);
        let entries = [
            Entry::informed(&[], named, |heuristic, _| astar::Astar::new(heuristic)),
            Entry::informed(&astar_weighted::PARAMETERS, named, astar_weighted::AstarWeighted::new),
            Entry::informed(&beam::PARAMETERS, named, beam::Beam::new),
            Entry::informed(&[], named, |heuristic, _| greedy::Greedy::new(heuristic)),
            Entry::informed(&[], named, |heuristic, _| {
                astar_pathfinding::AstarPathfinding(heuristic)
            }),
        ];
        if const { can_deepen::<P>() } {
            self.add_informed(Entry::informed(&[], named, |heuristic, _| {
                idastar::Idastar(heuristic)
            }))?;
        }
        entries.into_iter().try_for_each(|entry| self.add_informed(entry))
    }
}
