//! The ways in which right programs differ. Each is harmless, but changes what a slip does.

use crate::puzzle::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStyle {
    /// Breadth first. A state is marked, and tested for a win, when it is generated.
    Eager,
    /// The same, but tested when it leaves the queue.
    TestsOnLeaving,
    /// The same, and marked then too.
    MarksOnLeaving,
    /// The first two, with no visited set.
    EagerUnmarked,
    TestsOnLeavingUnmarked,
    /// Depth first, with the least depth at which each state was seen.
    DepthTable,
    /// Depth first, with only the states of the current path marked.
    Backtracking,
    /// Depth first, with no visited set.
    DepthUnmarked,
}

/// The tilts that a program leaves out, since they lead nowhere new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skips {
    Nothing,
    /// The last tilt again.
    Repeats,
    /// The opposite of the last tilt.
    Reversals,
    RepeatsAndReversals,
    /// Those that move nothing, as a repeat does.
    Still,
    StillAndReversals,
}

impl SearchStyle {
    pub fn is_depth_first(self) -> bool {
        matches!(self, Self::DepthTable | Self::Backtracking | Self::DepthUnmarked)
    }

    /// Whether it has a visited set.
    pub fn marks(self) -> bool {
        !matches!(self, Self::EagerUnmarked | Self::TestsOnLeavingUnmarked | Self::DepthUnmarked)
    }

    pub(super) fn is_eager(self) -> bool {
        matches!(self, Self::Eager | Self::EagerUnmarked)
    }
}

impl Skips {
    pub const ALL: [Self; 6] = [
        Self::Nothing,
        Self::Repeats,
        Self::Reversals,
        Self::RepeatsAndReversals,
        Self::Still,
        Self::StillAndReversals,
    ];

    /// Whether `way` is not even tried after `last`.
    pub(super) fn after(self, last: Direction, way: Direction) -> bool {
        match self {
            Self::Nothing | Self::Still => false,
            Self::Repeats => way == last,
            Self::Reversals | Self::StillAndReversals => way == last.opposite(),
            Self::RepeatsAndReversals => way == last || way == last.opposite(),
        }
    }

    pub(super) fn still(self) -> bool {
        matches!(self, Self::Still | Self::StillAndReversals)
    }
}
