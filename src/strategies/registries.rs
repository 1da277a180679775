//! Fills a registry with the textbook strategies that its puzzle can take.

use super::NAMES;
use super::astar::Astar;
use super::astar_pathfinding::AstarPathfinding;
use super::astar_weighted::{self, AstarWeighted};
use super::beam::{self, Beam};
use super::bfs_bidirectional::BfsBidirectional;
use super::bfs_bitset::BfsBitset;
use super::bfs_hash::BfsHash;
use super::bfs_pathfinding::BfsPathfinding;
use super::bfs_siphash::BfsSiphash;
use super::bfs_tree::BfsTree;
use super::dfs_positions::DfsPositions;
use super::dijkstra::Dijkstra;
use super::greedy::Greedy;
use super::idastar::Idastar;
use super::iddfs::Iddfs;
use crate::puzzle::{Cost, Indexed, Puzzle, Reversible};
use crate::search::{BuildHeuristic, Defaults, Entry, HeuristicName, Registry, RegistryError};
use crate::sort::Sort;

const ZERO: HeuristicName =
    HeuristicName { name: "zero", description: "No estimate at all", is_built_in: true };

#[inline]
#[expect(clippy::unnecessary_wraps, reason = "every heuristic has this type")]
fn zero<P: Puzzle>(_: &P, _: &P::State) -> Option<Cost> {
    Some(Cost(0))
}

/// A registry for a puzzle of your own, with the strategies that need only its
/// [`Space`](crate::puzzle::Space). [`Registry::register_heuristic`] adds the informed ones.
///
/// `examples/pancakes.rs` uses it.
#[must_use]
pub fn registry_for<P: Puzzle>() -> Registry<P> {
    let baseline = if P::HAS_UNIT_COSTS { "bfs-hash" } else { "dijkstra" };
    let defaults = Defaults { baseline, is_users_puzzle: true, ..Defaults::default() };
    let mut registry = built_in(&["dijkstra"], defaults, |_| Ok(()));
    registry.witnesses.insert(0, crate_astar(ZERO, &zero::<P>));
    registry
}

/// The uninformed strategies, and whatever `add_more` adds for this puzzle.
pub(super) fn built_in<P: Puzzle>(
    witnesses: &[&str],
    defaults: Defaults,
    add_more: impl FnOnce(&mut Registry<P>) -> Result<(), RegistryError>,
) -> Registry<P> {
    let mut registry = Registry::default();
    register_uninformed(&mut registry)
        .and_then(|()| add_more(&mut registry))
        .expect("the built-in names are valid and distinct");
    registry.entries.order_by_key(|entry| NAMES.iter().position(|&name| name == entry.name()));
    registry.mark_as_built_in();
    let witness = |name: &&str| registry.resolve(name).expect("a witness is built in");
    registry.witnesses = witnesses.iter().map(witness).collect();
    registry.defaults = defaults;
    registry
}

fn register_uninformed<P: Puzzle>(registry: &mut Registry<P>) -> Result<(), RegistryError> {
    registry.register(|| BfsHash)?;
    registry.register(|| BfsSiphash)?;
    // These need a move limit, which there can be only where every move costs 1.
    if P::HAS_UNIT_COSTS {
        registry.register(|| DfsPositions)?;
        registry.register(|| BfsTree)?;
    }
    if const { can_deepen::<P>() } {
        registry.register(|| Iddfs)?;
    }
    registry.register(|| BfsPathfinding)?;
    registry.register(Dijkstra::default)
}

/// Whether a search that deepens until it wins can be asked anything that it is sure to end on.
const fn can_deepen<P: Puzzle>() -> bool {
    P::HAS_UNIT_COSTS || P::KNOWS_IF_SOLVABLE
}

/// The `pathfinding` crate's search, which shares no code with ours.
fn crate_astar<P: Puzzle>(name: HeuristicName, heuristic: &impl BuildHeuristic<P>) -> Entry<P> {
    Entry::informed(&[], (name, heuristic), |heuristic, _| AstarPathfinding(heuristic))
}

impl<P: Puzzle> Registry<P> {
    /// Lets `astar`, `astar-weighted`, `astar-pathfinding`, `idastar`, `greedy` and `beam` take this
    /// heuristic, as in `astar:heuristic=NAME`. A registry's first heuristic is its default, and
    /// brings the heuristic `zero` with it.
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
        let named = HeuristicName { name, description, is_built_in: false };
        let is_first = self.entries.iter().all(|entry| entry.heuristic().is_none());
        self.add_heuristic(named, &heuristic)?;
        if is_first && self.defaults.is_users_puzzle {
            self.witnesses[0] = crate_astar(named, &heuristic);
        }
        if is_first && name != ZERO.name { self.add_heuristic(ZERO, &zero::<P>) } else { Ok(()) }
    }

    fn add_heuristic<B: BuildHeuristic<P>>(
        &mut self,
        name: HeuristicName,
        heuristic: &B,
    ) -> Result<(), RegistryError> {
        let named = (name, heuristic);
        let entries = [
            Entry::informed(&[], named, |heuristic, _| Astar::new(heuristic)),
            Entry::informed(&astar_weighted::PARAMETERS, named, AstarWeighted::new),
            Entry::informed(&beam::PARAMETERS, named, Beam::new),
            Entry::informed(&[], named, |heuristic, _| Greedy::new(heuristic)),
            crate_astar(name, heuristic),
        ];
        if const { can_deepen::<P>() } {
            self.add_informed(Entry::informed(&[], named, |heuristic, _| Idastar(heuristic)))?;
        }
        entries.into_iter().try_for_each(|entry| self.add_informed(entry))
    }

    /// Adds `bfs-bitset`, which needs a number for each state.
    ///
    /// # Errors
    /// When a strategy of yours has that name.
    pub fn register_indexed(&mut self) -> Result<(), RegistryError>
    where
        P: Indexed,
    {
        self.add_built_in(Entry::new(|| BfsBitset))
    }

    /// Adds `bfs-bidirectional`, which searches backward from the goal too.
    ///
    /// # Errors
    /// When a strategy of yours has that name.
    pub fn register_reversible(&mut self) -> Result<(), RegistryError>
    where
        P: Reversible,
    {
        self.add_built_in(Entry::new(|| BfsBidirectional))
    }
}
