//! The kinds of step, and the sentence for each. The page and the text share them.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Expand,
    Kept,
    /// Kept, though the search has been there before.
    Repeat,
    Duplicate,
    Cut,
    Lost,
    Won,
    /// Kept by one side of a search, and known to the other.
    Meeting,
    Threshold,
}

/// Which search a step belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Forward,
    Backward,
    /// The backward search over red's cells that gives the bound.
    Bound,
}

/// In `text`, `{red}` and `{blue}` stand for cells, `{way}` for the tilt, `{n}` for the step's
/// depth or threshold, and `{bound}` for the bound on red's cell.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Phrase {
    pub kind: Kind,
    pub side: Side,
    pub text: &'static str,
}

macro_rules! phrases {
    ($($name:ident: $side:ident $kind:ident $text:literal,)*) => {
        $(pub const $name: &Phrase = &Phrase { kind: Kind::$kind, side: Side::$side, text: $text };)*
    };
}

phrases! {
    START: Forward Expand "Begin at the start, with red at {red} and blue at {blue}.",
    EXPAND: Forward Expand "Take the state at depth {n}, red at {red} and blue at {blue}, and try its tilts.",
    KEPT: Forward Kept "Tilt {way}: red is at {red}, blue at {blue}. Keep this state to explore.",
    KEPT_UNMOVED: Forward Repeat "Tilt {way}: nothing moves. This search does not notice, and keeps the repeat.",
    KEPT_AGAIN: Forward Repeat "Tilt {way}: red is at {red}, blue at {blue}. It has been here before, yet keeps the repeat.",
    KEPT_SHORTER: Forward Kept "Tilt {way}: red is at {red}, blue at {blue}. This way is shorter than the one that waits, and replaces it.",
    MEET_FORWARD: Forward Meeting "Tilt {way}: the two sides meet, with red at {red} and blue at {blue}.",
    DUPLICATE: Forward Duplicate "Tilt {way}: red is at {red}, blue at {blue}. That state is known, so drop it.",
    EQUIVALENT: Forward Duplicate "Tilt {way}: red is at {red}, blue at {blue}. That leads nowhere new, so drop it.",
    UNMOVED: Forward Duplicate "Tilt {way}: nothing moves, so there is nothing new.",
    CUT_BY_DEPTH: Forward Cut "Tilt {way}: no win at depth {n}, and a longer path is not wanted. Turn back.",
    CUT_BY_BOUND: Forward Cut "Tilt {way}: depth {n} plus a bound of {bound} is more than is allowed. Cut it off.",
    CUT_OTHERWISE: Forward Cut "Tilt {way}: red is at {red}, blue at {blue}. This search rules that state out. Cut it off.",
    HOPELESS: Forward Cut "Tilt {way}: from {red}, red can never reach the hole. Cut it off.",
    LOST: Forward Lost "Tilt {way}: blue drops, so this line is lost.",
    WON: Forward Won "Tilt {way}: red drops alone, a win on move {n}.",
    THRESHOLD: Forward Threshold "Look for a win by move {n}: none can come sooner.",
    EXPAND_GOAL: Backward Expand "Backward, from the goal: what leads to red in the hole, with blue anywhere?",
    EXPAND_BACKWARD: Backward Expand "Backward, at depth {n} from the win: what leads to red at {red} and blue at {blue}?",
    PREDECESSOR: Backward Kept "Backward: tilting {way} from red at {red} and blue at {blue} leads there. Keep it.",
    MEET_BACKWARD: Backward Meeting "Backward: the two sides meet, with red at {red} and blue at {blue}. Tilting {way} leads on.",
    KNOWN_PREDECESSOR: Backward Duplicate "Backward: red at {red} and blue at {blue} leads there too, but is known.",
    NO_PREDECESSOR: Backward Cut "Backward: tilting {way} from red at {red} and blue at {blue} leads elsewhere.",
    EXPAND_CELL: Bound Expand "Bound: {red} has a bound of {n}. From where could red roll to a stop on it?",
    BOUND_CELL: Bound Kept "Bound: red could come from {red}, so that cell gets a bound of {n}.",
    KNOWN_CELL: Bound Duplicate "Bound: red could come from {red}, which has a bound already.",
}
