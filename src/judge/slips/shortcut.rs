//! Gives the answer of a program with no visited set, without its million steps.

use hashbrown::HashMap;

use super::{LimitSlip, LoopSlip, QueueSlip, Slip};
use crate::puzzle::{Direction, Moves, State};

/// What such a program does from a state depends only on the tilt that led there and on the depth.
/// So the work of a second visit can be left out.
pub struct Shortcut {
    slip: Slip,
    least_depths: HashMap<(State, Option<Direction>, Option<Moves>), Moves>,
}

impl Shortcut {
    pub fn new(slip: Slip) -> Self {
        Self { slip, least_depths: HashMap::new() }
    }

    /// Whether this visit could change the answer.
    pub fn matters(&mut self, state: State, last: Option<Direction>, depth: Moves) -> bool {
        let own_depth = match self.slip {
            // These go by the first thing that they meet, which may lie past a detour.
            Slip::Limit(LimitSlip::Late | LimitSlip::Early)
            | Slip::Queue(QueueSlip::Stack)
            | Slip::Loop(LoopSlip::FirstWin | LoopSlip::BlueEndsSearch) => Some(depth),
            // These count every entry, or carry the marbles from one visit to the next.
            Slip::Limit(LimitSlip::CountsStates(_))
            | Slip::Queue(_)
            | Slip::Loop(LoopSlip::NotRestored) => return true,
            _ => None,
        };
        let known = self.least_depths.entry((state, last, own_depth)).or_insert(Moves(u32::MAX));
        let is_new = depth < *known;
        *known = depth.min(*known);
        is_new
    }
}
