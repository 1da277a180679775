//! What the built-in puzzles tell a replay, so that it can draw their states.

use super::{Cost, Space};

/// Without any of these, a replay shows the search tree and each state's text.
#[expect(clippy::type_complexity, reason = "each is a plain function")]
pub struct Replay<P: Space> {
    /// Whether its steps are told as tilts of two marbles, and drawn on the graph of its states.
    pub is_marbles: bool,
    /// Adds the numbers that a page draws a state from. Every state has as many.
    pub numbers: Option<fn(&P, &P::State, &mut Vec<u32>)>,
    /// What a sentence calls a state, or each of its pieces.
    pub words: Option<fn(&P, &P::State) -> Vec<String>>,
    pub move_word: Option<fn(P::Move) -> &'static str>,
    /// Where a move ends that wins, or else loses. A search does not say.
    pub ending: Option<fn(&P, &P::State, P::Move, bool) -> P::State>,
    /// The cost between two states, where a search may take many moves in one step.
    pub leap: Option<fn(&P::State, &P::State) -> Cost>,
    /// The state that stands for one of the easier puzzle that its heuristic solves.
    pub relaxed: Option<fn(&P, usize) -> P::State>,
}

impl<P: Space> Replay<P> {
    pub const PLAIN: Self = Self {
        is_marbles: false,
        numbers: None,
        words: None,
        move_word: None,
        ending: None,
        leap: None,
        relaxed: None,
    };
}
