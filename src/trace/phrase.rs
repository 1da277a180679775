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
    /// The search that builds a heuristic. For marbles it goes backward over red's cells.
    Bound,
}

/// In its texts `{way}` stands for the move, and `{n}` for the step's depth or bound.
#[derive(Debug, PartialEq, Eq)]
pub struct Phrase {
    pub kind: Kind,
    pub side: Side,
    /// `{red}` and `{blue}` stand for cells, and `{bound}` for the bound on red's.
    of_marbles: &'static str,
    /// `{state}` stands for the state, `{g}` for its cost, and `{costs}` for that with any h and f.
    general: &'static str,
}

impl Phrase {
    pub fn text(&self, is_marbles: bool) -> &'static str {
        if is_marbles { self.of_marbles } else { self.general }
    }
}

macro_rules! phrases {
    ($($name:ident: $side:ident $kind:ident $of_marbles:literal $general:literal,)*) => {
        $(pub const $name: &Phrase =
            &Phrase { kind: Kind::$kind, side: Side::$side, of_marbles: $of_marbles, general: $general };)*
    };
}

phrases! {
    START: Forward Expand
        "Begin at the start, with red at {red} and blue at {blue}."
        "Begin at the start, {state}, with {costs}.",
    EXPAND: Forward Expand
        "Take the state at depth {n}, red at {red} and blue at {blue}, and try its tilts."
        "Take {state}, with {costs}, and try its moves.",
    KEPT: Forward Kept
        "Tilt {way}: red is at {red}, blue at {blue}. Keep this state to explore."
        "Move {way}: {state}, with {costs}. Keep it to explore.",
    KEPT_UNMOVED: Forward Repeat
        "Tilt {way}: nothing moves. This search does not notice, and keeps the repeat."
        "Move {way}: nothing changes. This search does not notice, and keeps the repeat.",
    KEPT_AGAIN: Forward Repeat
        "Tilt {way}: red is at {red}, blue at {blue}. It has been here before, yet keeps the repeat."
        "Move {way}: {state}, with {costs}. It has been here before, yet keeps the repeat.",
    KEPT_SHORTER: Forward Kept
        "Tilt {way}: red is at {red}, blue at {blue}. This way is shorter than the one that waits, and replaces it."
        "Move {way}: {state}, with {costs}. This way is cheaper than the one that waits, and replaces it.",
    MEET_FORWARD: Forward Meeting
        "Tilt {way}: the two sides meet, with red at {red} and blue at {blue}."
        "Move {way}: the two sides meet, at {state}.",
    DUPLICATE: Forward Duplicate
        "Tilt {way}: red is at {red}, blue at {blue}. That state is known, so drop it."
        "Move {way}: {state} is known, so drop it.",
    EQUIVALENT: Forward Duplicate
        "Tilt {way}: red is at {red}, blue at {blue}. That leads nowhere new, so drop it."
        "Move {way}: {state} leads nowhere new, so drop it.",
    UNMOVED: Forward Duplicate
        "Tilt {way}: nothing moves, so there is nothing new."
        "Move {way}: nothing changes, so there is nothing new.",
    CUT_BY_DEPTH: Forward Cut
        "Tilt {way}: no win at depth {n}, and a longer path is not wanted. Turn back."
        "Move {way}: {state} is no win, and a longer path is not wanted. Turn back.",
    CUT_BY_BOUND: Forward Cut
        "Tilt {way}: depth {n} plus a bound of {bound} is more than is allowed. Cut it off."
        "Move {way}: {state}, with {costs}. That is more than is allowed, so cut it off.",
    CUT_OTHERWISE: Forward Cut
        "Tilt {way}: red is at {red}, blue at {blue}. This search rules that state out. Cut it off."
        "Move {way}: {state}, with {costs}. This search rules it out, so cut it off.",
    HOPELESS: Forward Cut
        "Tilt {way}: from {red}, red can never reach the hole. Cut it off."
        "Move {way}: from {state}, no goal can be reached. Cut it off.",
    LOST: Forward Lost
        "Tilt {way}: blue drops, so this line is lost."
        "Move {way}: that leads nowhere.",
    WON: Forward Won
        "Tilt {way}: red drops alone, a win on move {n}."
        "Move {way}: that reaches the goal, at a cost of {g}.",
    THRESHOLD: Forward Threshold
        "Look for a win by move {g}: none can come sooner."
        "Look for a path that costs up to {g}: none costs less.",
    EXPAND_GOAL: Backward Expand
        "Backward, from the goal: what leads to red in the hole, with blue anywhere?"
        "Backward, from the goal: what leads to {state}?",
    EXPAND_BACKWARD: Backward Expand
        "Backward, at depth {n} from the win: what leads to red at {red} and blue at {blue}?"
        "Backward, at depth {n} from the goal: what leads to {state}?",
    PREDECESSOR: Backward Kept
        "Backward: tilting {way} from red at {red} and blue at {blue} leads there. Keep it."
        "Backward: the move {way} from {state} leads there. Keep it.",
    MEET_BACKWARD: Backward Meeting
        "Backward: the two sides meet, with red at {red} and blue at {blue}. Tilting {way} leads on."
        "Backward: the two sides meet, at {state}. The move {way} leads on.",
    KNOWN_PREDECESSOR: Backward Duplicate
        "Backward: red at {red} and blue at {blue} leads there too, but is known."
        "Backward: {state} leads there too, but is known.",
    NO_PREDECESSOR: Backward Cut
        "Backward: tilting {way} from red at {red} and blue at {blue} leads elsewhere."
        "Backward: the move {way} from {state} leads elsewhere.",
    EXPAND_CELL: Bound Expand
        "Bound: {red} has a bound of {n}. From where could red roll to a stop on it?"
        "Heuristic: expand a state of the easier puzzle, at a distance of {n}.",
    BOUND_CELL: Bound Kept
        "Bound: red could come from {red}, so that cell gets a bound of {n}."
        "Heuristic: a state of the easier puzzle gets a distance of {n}.",
    KNOWN_CELL: Bound Duplicate
        "Bound: red could come from {red}, which has a bound already."
        "Heuristic: that state of the easier puzzle has its distance already.",
}
