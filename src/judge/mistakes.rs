//! The common mistakes, each with its name and what to tell a learner.

use std::str::FromStr;

use crate::search::closest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    BothDropWins,
    FallenBlocks,
    Overlap,
    PassThrough,
    RedFirst,
    StartsAsWalls,
    RedOnlyVisited,
    GridPerMarble,
    SkipRedStill,
    BlueEndsSearch,
    FirstPath,
    LimitLow,
    LimitHigh,
    DepthCap,
    LimitLate,
    DistanceTypo,
    SwapOnOneAxis,
    SharedGrid,
}

/// A mistake in words.
pub struct KnownMistake {
    pub mistake: Mistake,
    pub name: &'static str,
    /// What the program does.
    pub fault: &'static str,
    /// The rule that this breaks.
    pub rule: &'static str,
}

/// A mistake that has been shown.
pub struct NamedMistake {
    pub name: &'static str,
    pub evidence: String,
    pub fault: &'static str,
    pub rule: &'static str,
}

const fn known(
    mistake: Mistake,
    name: &'static str,
    fault: &'static str,
    rule: &'static str,
) -> KnownMistake {
    KnownMistake { mistake, name, fault, rule }
}

impl Mistake {
    /// In the order of the variants.
    pub const KNOWN: [KnownMistake; 18] = [
        known(
            Self::BothDropWins,
            "both-drop-wins",
            "Both marbles dropping in one tilt is counted as a win.",
            "If blue drops you lose, even in the same tilt as red.",
        ),
        known(
            Self::FallenBlocks,
            "fallen-blocks",
            "A marble that has dropped stays in the hole and stops the other one.",
            "A marble that drops is gone and blocks nothing.",
        ),
        known(
            Self::Overlap,
            "overlap",
            "Each marble rolls as if it were alone, so both can end on one cell.",
            "The marbles never share a cell.",
        ),
        known(
            Self::PassThrough,
            "pass-through",
            "When the marbles meet, the wrong one steps back, so they change places.",
            "The marble in front stays in front.",
        ),
        known(
            Self::RedFirst,
            "red-first",
            "Red always moves first, and stops against a blue that is about to roll away.",
            "Both marbles roll at once, until neither can move.",
        ),
        known(
            Self::StartsAsWalls,
            "starts-as-walls",
            "The letters R and B stay on the grid, and block marbles like walls.",
            "A marble's starting cell is ordinary floor.",
        ),
        known(
            Self::RedOnlyVisited,
            "red-only-visited",
            "The visited set holds only red's position.",
            "A state is both positions: red may return to a cell with blue elsewhere.",
        ),
        known(
            Self::GridPerMarble,
            "grid-per-marble",
            "Each marble has its own visited grid, and a state is dropped if both cells are marked.",
            "A state is the pair: two cells seen at different times can still be a new pair.",
        ),
        known(
            Self::SkipRedStill,
            "skip-red-still",
            "Tilts that do not move red are skipped.",
            "A tilt that moves only blue can be part of the solution.",
        ),
        known(
            Self::BlueEndsSearch,
            "blue-ends-search",
            "The first tilt that drops blue ends the whole search.",
            "Dropping blue loses that line of play only; other tilts may still win.",
        ),
        known(
            Self::FirstPath,
            "first-path",
            "The first path that a depth-first search finds is taken for the shortest.",
            "The answer is the fewest moves, and depth-first order does not find those first.",
        ),
        known(
            Self::LimitLow,
            "limit-9",
            "The search stops one move short of the limit.",
            "A solution of exactly 10 moves counts.",
        ),
        known(
            Self::LimitHigh,
            "limit-11",
            "The search goes one move past the limit.",
            "A board that needs 11 moves has no solution within 10.",
        ),
        known(
            Self::DepthCap,
            "depth-cap",
            "The search stops at a guessed depth, although the problem has no limit.",
            "Without a limit, search until no new state is left: some boards need over 100 moves.",
        ),
        known(
            Self::LimitLate,
            "limit-checked-late",
            "The limit is tested after the goal, so the first state past it can still win.",
            "Test the limit first: a win in 11 moves does not count.",
        ),
        known(
            Self::DistanceTypo,
            "distance-typo",
            "A row and a column are mixed up in the distance that decides which marble steps back.",
            "Take rows from rows and columns from columns, each marble from its own start.",
        ),
        known(
            Self::SwapOnOneAxis,
            "swap-on-one-axis",
            "When the marbles meet, the wrong one steps back, on one axis only.",
            "The marble in front stays in front, whichever way the board is tilted.",
        ),
        known(
            Self::SharedGrid,
            "shared-grid",
            "The marbles are not put back after a tilt, so the next starts from where they were left.",
            "All four tilts start from the same state: copy the grid or the positions, or restore them.",
        ),
    ];

    pub fn described(self) -> &'static KnownMistake {
        &Self::KNOWN[self as usize]
    }
}

impl FromStr for Mistake {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::KNOWN.iter().find(|known| known.name == name);
        found
            .map(|known| known.mistake)
            .ok_or_else(|| closest(name, Self::KNOWN.map(|known| known.name)))
    }
}
