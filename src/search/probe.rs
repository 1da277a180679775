//! How a search reports its steps.

use super::Exhausted;
use crate::puzzle::{Cell, Direction, Moves, State};

/// A state, and the number of moves by which the search reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// Where the marbles are.
    pub state: State,
    /// Moves from the start, or for a backward search moves to the win.
    pub depth: Moves,
}

impl Node {
    /// The node that a search starts from.
    #[must_use]
    #[inline]
    pub fn root(state: State) -> Self {
        Self { state, depth: Moves(0) }
    }

    /// The node for `state`, one move deeper than this one.
    #[must_use]
    #[inline]
    pub fn child(self, state: State) -> Self {
        Self { state, depth: self.depth.next() }
    }
}

/// What a search did with the result of a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// Kept, to be expanded if the search and the move limit get that far.
    Kept(State),
    /// Dropped as already seen.
    Duplicate(State),
    /// Dropped because a bound, a threshold or the move limit rules it out.
    CutOff(State),
    /// Handed to a library that keeps its visited set to itself. The probe works out
    /// whether the state was new, and counts it as kept or as a duplicate.
    Offered(State),
    /// Blue dropped.
    Lost,
    /// Red dropped alone.
    Won,
}

impl Fate {
    /// The state that the tilt led to, unless a marble dropped.
    pub(crate) fn state(self) -> Option<State> {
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
    pub fn kept_if(new: bool, state: State) -> Self {
        if new { Self::Kept(state) } else { Self::Duplicate(state) }
    }
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The tilts of this node are about to be tried. Counts as expanded.
    Expand(Node),
    /// One tilt of this node was simulated. Counts as generated.
    Generate(Node, Direction, Fate),
    /// The predecessors of this node are about to be sought. Counts as expanded.
    ExpandBackward(Node),
    /// A candidate predecessor was tilted this way toward the node. Counts as generated.
    GenerateBackward(Node, Direction, Fate),
    /// A backward search over red's cells reached this cell, which is at least this many
    /// moves from the hole, and looks behind it. Counts as expanded.
    ExpandCell(Cell, Moves),
    /// That search looked at this cell. It gives the cell this bound, or with `None` drops it
    /// as a duplicate. Counts as generated.
    GenerateCell(Cell, Option<Moves>),
    /// The search now looks for paths of up to this length.
    Threshold(Moves),
    /// The search is recursive. [`Probe::allow_recursion`] reports this by itself.
    Recurse,
}

/// Watches a search. All of it compiles away when the search is timed.
pub trait Probe {
    /// Reports one step.
    fn record(&mut self, event: Event);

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

    /// Call before trying the tilts of `node`.
    ///
    /// # Errors
    /// When the work or memory budget is spent.
    #[inline]
    fn expand(&mut self, node: Node) -> Result<(), Exhausted> {
        self.allow_expansion()?;
        self.record(Event::Expand(node));
        Ok(())
    }

    /// Call once for each tilt simulated, with what became of the result.
    #[inline]
    fn generate(&mut self, from: Node, direction: Direction, fate: Fate) {
        self.record(Event::Generate(from, direction, fate));
    }
}

/// The probe that does nothing and allows everything.
pub struct Silent;

impl Probe for Silent {
    #[inline]
    fn record(&mut self, _: Event) {}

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
