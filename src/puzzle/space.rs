//! A puzzle as a search sees it: states, and the steps between them.

use std::hash::Hash;

use super::Cost;

/// One instance of a puzzle. This is all that the uninformed strategies need.
pub trait Space: Sized {
    /// Searches copy states freely, so a small one is a fast one.
    type State: Clone + Eq + Hash;
    /// What a path is made of.
    type Move: Copy;

    /// Whether every step costs 1. If not, no question about it has a move limit.
    const HAS_UNIT_COSTS: bool = true;

    /// The cost that is printed as 1. With a large one, costs can have fractions.
    const COST_UNIT: Cost = Cost(1);

    /// Whether every instance has a solution unless [`Self::is_unsolvable`] says otherwise. Then a
    /// search that remembers no states ends without a move limit.
    const KNOWS_IF_SOLVABLE: bool = false;

    /// The state that a search begins from.
    fn start(&self) -> Self::State;

    /// Whether a path may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The steps from `state`, in the order in which to try them. `last` is the move that led
    /// there, if the search tells. A move that is pointless after that one may be left out.
    fn steps(
        &self,
        state: &Self::State,
        last: Option<Self::Move>,
    ) -> impl Iterator<Item = Step<Self>>;

    /// How many numbers the states have, and the number of a state, if a search may well reach most
    /// of them. Best-first searches then keep their costs in an array. See [`Indexed`].
    #[inline]
    fn dense_index(&self) -> Option<(usize, impl Fn(&Self::State) -> usize)> {
        None::<(usize, fn(&Self::State) -> usize)>
    }

    /// Whether a quick test shows that there is no solution. No strategy is then asked.
    #[inline]
    fn is_unsolvable(&self) -> bool {
        false
    }
}

/// One move, and what comes of it.
pub struct Step<S: Space> {
    /// The move.
    pub by: S::Move,
    /// What it costs.
    pub cost: Cost,
    /// Where it leads.
    pub to: Next<S::State>,
}

/// Where a move leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next<T> {
    /// To this state, which may be a goal.
    State(T),
    /// To a win that has no state.
    Won,
    /// To a loss, from which there is no way on.
    Lost,
}

impl<S: Space> Step<S> {
    /// A move to `state` that costs 1.
    #[inline]
    pub fn to(state: S::State, by: S::Move) -> Self {
        Self { by, cost: Cost(1), to: Next::State(state) }
    }
}

/// An estimate of the cost from a state to the nearest goal.
///
/// It must be admissible, which is never too high, and consistent: no move lowers it by more than
/// that move costs. [`conformance`](crate::verify::conformance()) checks both.
pub trait Heuristic<S: Space> {
    /// The estimate, or `None` if no goal can be reached from `state`.
    fn at(&self, state: &S::State) -> Option<Cost>;
}

impl<S: Space, F: Fn(&S::State) -> Option<Cost>> Heuristic<S> for F {
    #[inline]
    fn at(&self, state: &S::State) -> Option<Cost> {
        self(state)
    }
}

/// A space whose states can be numbered, so that an array can stand in for a hash table.
pub trait Indexed: Space {
    /// How many numbers there are. One that is too large to count is `u64::MAX`.
    fn state_count(&self) -> u64;

    /// A number below that, which no other state has.
    fn index(&self, state: &Self::State) -> usize;
}

/// A space that has one goal, and can be searched backward from it.
pub trait Reversible: Space {
    /// The goal.
    fn goal(&self) -> Self::State;

    /// Each state that leads to `state`, with the move that does it.
    fn predecessors(&self, state: &Self::State) -> impl Iterator<Item = (Self::State, Self::Move)>;
}
