//! How a search reports its steps.

use super::Exhausted;
use crate::puzzle::{Board, Cost, Direction, Moves, Space, State};

/// A state, and the number of moves by which the search reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node<T = State> {
    /// The state.
    pub state: T,
    /// Moves from the start, or for a backward search moves to the win.
    pub depth: Moves,
}

impl<T> Node<T> {
    /// The node that a search starts from.
    #[must_use]
    #[inline]
    pub fn root(state: T) -> Self {
        Self { state, depth: Moves(0) }
    }

    /// The node for `state`, one move deeper than this one.
    #[must_use]
    #[inline]
    pub fn child(&self, state: T) -> Self {
        Self { state, depth: self.depth.next() }
    }
}

/// What a search did with the result of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate<T = State> {
    /// Kept, to be expanded if the search and the move limit get that far.
    Kept(T),
    /// Dropped as already seen.
    Duplicate(T),
    /// Dropped because a bound, a threshold or the move limit rules it out.
    CutOff(T),
    /// Handed to a library that keeps its visited set to itself. The probe works out
    /// whether the state was new, and counts it as kept or as a duplicate.
    Offered(T),
    /// The move loses.
    Lost,
    /// The move wins.
    Won,
}

impl<T> Fate<T> {
    /// The state that the move led to, unless it won or lost.
    pub(crate) fn state(self) -> Option<T> {
        match self {
            Self::Kept(state)
            | Self::Duplicate(state)
            | Self::CutOff(state)
            | Self::Offered(state) => Some(state),
            Self::Lost | Self::Won => None,
        }
    }

    /// [`Self::Kept`] for a new state, and [`Self::Duplicate`] for any other.
    #[must_use]
    #[inline]
    pub fn kept_if(new: bool, state: T) -> Self {
        if new { Self::Kept(state) } else { Self::Duplicate(state) }
    }
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<T = State, M = Direction> {
    /// The moves of this node are about to be tried. Counts as expanded.
    Expand(Node<T>),
    /// One move of this node was simulated. Counts as generated.
    Generate(Node<T>, M, Fate<T>),
    /// The predecessors of this node are about to be sought. Counts as expanded.
    ExpandBackward(Node<T>),
    /// A candidate predecessor was moved this way toward the node. Counts as generated.
    GenerateBackward(Node<T>, M, Fate<T>),
    /// A search of an easier puzzle, which builds a heuristic, expands the state of that puzzle
    /// with this number. It is so many moves from the goal. Counts as expanded, and is counted
    /// apart too.
    ExpandRelaxed(usize, Moves),
    /// That search looked at this state. It gives the state this distance, or with `None` drops it
    /// as a duplicate. Counts as generated.
    GenerateRelaxed(usize, Option<Moves>),
    /// The search now looks for paths of up to this cost.
    Threshold(Cost),
    /// The search is recursive. [`Probe::allow_recursion`] reports this by itself.
    Recurse,
}

impl<T, M> Event<T, M> {
    /// The same with each state changed, and with this for its move.
    pub(super) fn map<U, N>(self, mut change: impl FnMut(T) -> U, by: N) -> Event<U, N> {
        let node = |node: Node<T>, change: &mut dyn FnMut(T) -> U| Node {
            state: change(node.state),
            depth: node.depth,
        };
        let fate = |fate: Fate<T>, change: &mut dyn FnMut(T) -> U| match fate {
            Fate::Kept(state) => Fate::Kept(change(state)),
            Fate::Duplicate(state) => Fate::Duplicate(change(state)),
            Fate::CutOff(state) => Fate::CutOff(change(state)),
            Fate::Offered(state) => Fate::Offered(change(state)),
            Fate::Lost => Fate::Lost,
            Fate::Won => Fate::Won,
        };
        match self {
            Self::Expand(own) => Event::Expand(node(own, &mut change)),
            Self::ExpandBackward(own) => Event::ExpandBackward(node(own, &mut change)),
            Self::Generate(from, _, to) => {
                Event::Generate(node(from, &mut change), by, fate(to, &mut change))
            }
            Self::GenerateBackward(from, _, to) => {
                Event::GenerateBackward(node(from, &mut change), by, fate(to, &mut change))
            }
            Self::ExpandRelaxed(state, distance) => Event::ExpandRelaxed(state, distance),
            Self::GenerateRelaxed(state, distance) => Event::GenerateRelaxed(state, distance),
            Self::Threshold(cost) => Event::Threshold(cost),
            Self::Recurse => Event::Recurse,
        }
    }
}

/// Watches a search. All of it compiles away when the search is timed.
pub trait Probe<S: Space = Board> {
    /// Reports one step.
    fn record(&mut self, event: Event<S::State, S::Move>);

    /// Asks whether one more state may be expanded.
    ///
    /// # Errors
    /// When the work or memory budget is spent.
    fn allow_expansion(&mut self) -> Result<(), Exhausted>;

    /// Asks before one large allocation. Gradual growth is noticed without asking.
    ///
    /// # Errors
    /// When `bytes` more would pass the memory budget.
    fn allow_bytes(&mut self, bytes: usize) -> Result<(), Exhausted>;

    /// Asks before recursing at this depth, so that the stack cannot overflow.
    ///
    /// # Errors
    /// When `depth` passes the recursion budget.
    fn allow_recursion(&mut self, depth: Moves) -> Result<(), Exhausted>;

    /// Call before trying the moves of `node`.
    ///
    /// # Errors
    /// When the work or memory budget is spent.
    #[inline]
    fn expand(&mut self, node: Node<S::State>) -> Result<(), Exhausted> {
        self.allow_expansion()?;
        self.record(Event::Expand(node));
        Ok(())
    }

    /// Call once for each move simulated, with what became of the result.
    #[inline]
    fn generate(&mut self, from: Node<S::State>, by: S::Move, fate: Fate<S::State>) {
        self.record(Event::Generate(from, by, fate));
    }
}

/// The probe that does nothing and allows everything.
pub struct Silent;

impl<S: Space> Probe<S> for Silent {
    #[inline]
    fn record(&mut self, _: Event<S::State, S::Move>) {}

    #[inline]
    fn allow_expansion(&mut self) -> Result<(), Exhausted> {
        Ok(())
    }

    #[inline]
    fn allow_bytes(&mut self, _: usize) -> Result<(), Exhausted> {
        Ok(())
    }

    #[inline]
    fn allow_recursion(&mut self, _: Moves) -> Result<(), Exhausted> {
        Ok(())
    }
}
