//! Gives the answer of a program with no visited set, without its million steps.

use hashbrown::HashMap;

use super::{LimitSlip, LoopSlip, QueueSlip, Slip};
use crate::puzzle::{Direction, Moves, State};

/// What such a program does from a state depends only on the tilt that led there and on the depth.
/// So the work of a second visit can be left out.
pub struct Shortcut {
    slip: Slip,
    least_depths: HashMap<(State, Option<Direction>, Option<Moves>), Moves>,
    /// Where each visit left the marbles, for a search that does not put them back.
    left_at: HashMap<(State, Option<Direction>, Moves), State>,
}

impl Shortcut {
    pub fn new(slip: Slip) -> Self {
        Self { slip, least_depths: HashMap::new(), left_at: HashMap::new() }
    }

    /// Whether this visit could change the answer.
    pub fn matters(&mut self, state: State, last: Option<Direction>, depth: Moves) -> bool {
        let own_depth = match self.slip {
            // These go by the first thing that they meet, which may lie past a detour.
            Slip::Limit(LimitSlip::Late | LimitSlip::Early)
            | Slip::Queue(QueueSlip::Stack)
            | Slip::Loop(LoopSlip::FirstWin | LoopSlip::BlueEndsSearch) => Some(depth),
            // These count every entry.
            Slip::Limit(LimitSlip::CountsStates(_)) | Slip::Queue(_) => return true,
            Slip::Loop(LoopSlip::NotRestored) => return self.left_at(state, last, depth).is_none(),
            _ => None,
        };
        let known = self.least_depths.entry((state, last, own_depth)).or_insert(Moves(u32::MAX));
        let is_new = depth < *known;
        *known = depth.min(*known);
        is_new
    }

    /// Notes where a visit left the marbles.
    pub fn leave(&mut self, state: State, last: Option<Direction>, depth: Moves, at: State) {
        self.left_at.insert((state, last, depth), at);
    }

    pub fn left_at(&self, state: State, last: Option<Direction>, depth: Moves) -> Option<State> {
        self.left_at.get(&(state, last, depth)).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Mutant, SearchStyle};
    use super::*;
    use crate::puzzle::marbles::generate::mixed;
    use crate::puzzle::{Board, Path, Tilt, tilt};

    /// The program itself, step by step: the fewest moves that it finds.
    fn never_restoring(board: &Board, state: &mut State, moves_left: u32) -> Option<u32> {
        let lengths = Direction::ALL.into_iter().filter(|_| moves_left > 0).filter_map(|way| {
            match tilt(board, *state, way) {
                Tilt::Won => Some(1),
                Tilt::Lost => None,
                Tilt::Rolled(mut next) => {
                    let below = never_restoring(board, &mut next, moves_left - 1);
                    *state = next;
                    below.map(|moves| moves + 1)
                }
            }
        });
        lengths.min()
    }

    #[test]
    fn a_search_that_never_restores_the_marbles_gets_the_answer_of_every_step() {
        let (slip, style) = (Slip::Loop(LoopSlip::NotRestored), SearchStyle::DepthUnmarked);
        for board in (0..300).map(|number| mixed(9, 4, number)) {
            let path = Mutant { slip, style, ..Mutant::RIGHT }.solve(&board, Some(Moves(6)));
            assert_eq!(
                path.unwrap().as_ref().map(Path::moves),
                never_restoring(&board, &mut board.start(), 6).map(Moves),
                "{board}"
            );
        }
    }
}
