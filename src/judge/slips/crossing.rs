//! Crosses a slip with the habits of right programs, and with the orders of the tilts.
//!
//! Programs that must give the same answers count as one.

use super::SearchStyle::{
    self, Backtracking, DepthTable, DepthUnmarked, Eager, EagerUnmarked, MarksOnLeaving,
    TestsOnLeaving, TestsOnLeavingUnmarked,
};
use super::{LimitSlip, LoopSlip, Mutant, QueueSlip, Skips, Slip, VisitedSlip};
use crate::puzzle::{Direction, Goal, Problem};

/// The 24 orders of the four tilts.
fn orders() -> impl Iterator<Item = [Direction; 4]> + Clone {
    let sequences =
        (0..256usize).map(|digits| [0, 2, 4, 6].map(|at| Direction::ALL[digits >> at & 3]));
    sequences.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)))
}

impl Slip {
    /// This slip with each set of habits, in the usual order.
    pub fn crossed(self) -> impl Iterator<Item = Mutant> {
        let in_style = move |&style: &SearchStyle| {
            Skips::ALL.map(|skips| Mutant { slip: self, style, skips, ..Mutant::RIGHT })
        };
        self.styles().iter().flat_map(in_style).filter(|mutant| mutant.differs_by_its_skips())
    }

    /// Whether the slip only changes the limit or bars one state. The search still finds the shortest
    /// win that is left, so habits and order make no difference.
    fn is_exact(self) -> bool {
        matches!(
            self,
            Self::None
                | Self::Limit(LimitSlip::Off(_) | LimitSlip::Forgotten | LimitSlip::Cap(_))
                | Self::Visited(VisitedSlip::StartMarkedAs(_))
        )
    }

    fn styles(self) -> &'static [SearchStyle] {
        match self {
            _ if self.is_exact() => &[Eager],
            Self::Visited(_) => &[Eager, MarksOnLeaving, DepthTable, Backtracking],
            Self::Loop(LoopSlip::NotRestored) => &[DepthUnmarked],
            Self::Loop(LoopSlip::NeverUnmarks) => &[DepthTable],
            Self::Loop(LoopSlip::FirstWin) => &[DepthTable, DepthUnmarked],
            Self::Loop(LoopSlip::SeenEndsLoop) => &[Eager, DepthTable],
            Self::Loop(LoopSlip::BlueEndsSearch) => &[
                Eager,
                TestsOnLeaving,
                EagerUnmarked,
                TestsOnLeavingUnmarked,
                DepthTable,
                DepthUnmarked,
            ],
            Self::Tilt(..) | Self::Loop(_) => &[Eager, EagerUnmarked, DepthTable],
            _ => &[Eager, TestsOnLeaving, MarksOnLeaving, EagerUnmarked, TestsOnLeavingUnmarked],
        }
    }
}

impl Mutant {
    /// The same program in each order that can change its answers.
    pub fn in_each_order(self) -> impl Iterator<Item = Self> {
        let count = if self.depends_on_order() { 24 } else { 1 };
        orders().take(count).map(move |order| Self { order, ..self })
    }

    /// Whether someone could write it for this problem, and its slip could make it wrong there.
    pub fn may_err_on(self, problem: Problem) -> bool {
        let has_limit = problem.limit.is_some();
        let can_show = match self.slip {
            Slip::Limit(LimitSlip::Cap(_)) => !has_limit,
            Slip::Limit(LimitSlip::CountsStates(_)) => true,
            Slip::Limit(_) => has_limit,
            // With no marks to hide one, these find some win whenever there is one.
            Slip::Queue(QueueSlip::Stack) | Slip::Loop(LoopSlip::FirstWin) => {
                self.style.marks() || problem.question().goal == Goal::Shortest
            }
            // Skipping the opposite tilt is a habit.
            Slip::Loop(LoopSlip::SkipsPartner(bits)) => {
                self.order[bits] != self.order[0].opposite()
            }
            _ => true,
        };
        can_show && (has_limit || !self.needs_limit())
    }

    /// False if the visited set drops what is skipped anyway, so that fewer skips do the same.
    fn differs_by_its_skips(self) -> bool {
        match self.slip {
            _ if self.skips == Skips::Nothing => true,
            slip if slip.is_exact() => false,
            _ if !self.style.marks() => true,
            Slip::Limit(_) | Slip::Queue(_) => self.style == MarksOnLeaving,
            Slip::Visited(_) => self.style.is_depth_first() && self.skips == Skips::Reversals,
            _ => !self.skips.still(),
        }
    }

    fn depends_on_order(self) -> bool {
        match self.slip {
            // After a wrong tilt, what is skipped depends on how a state was first reached.
            Slip::Tilt(..) => self.style.marks() && self.skips != Skips::Nothing,
            // Backtracking tries every path, whatever the order.
            slip => !slip.is_exact() && self.style != Backtracking,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Crash, TiltSlip, Ways, family};
    use super::*;
    use crate::judge::random::sharp_board;
    use crate::puzzle::marbles::generate::mixed;
    use crate::puzzle::marbles::shortest_moves;
    use crate::puzzle::{Moves, Path};

    const STYLES: [SearchStyle; 8] = [
        Eager,
        TestsOnLeaving,
        MarksOnLeaving,
        EagerUnmarked,
        TestsOnLeavingUnmarked,
        DepthTable,
        Backtracking,
        DepthUnmarked,
    ];

    fn moves(mutant: Mutant, board: &crate::puzzle::Board) -> Result<Option<Moves>, Crash> {
        Ok(mutant.solve(board, Some(Moves(10)))?.as_ref().map(Path::moves))
    }

    #[test]
    fn without_a_slip_every_habit_is_right_in_every_order() {
        for (order, seed) in orders().cycle().zip(0..240) {
            let board = mixed(9, 19, seed);
            let right = Ok(shortest_moves(&board).filter(|moves| moves.0 <= 10));
            for (style, skips) in
                STYLES.into_iter().flat_map(|style| Skips::ALL.map(|skips| (style, skips)))
            {
                let mutant = Mutant { slip: Slip::None, style, skips, order };
                assert_eq!(moves(mutant, &board), right, "{mutant:?} on {seed}");
            }
            assert_eq!(
                moves(
                    Mutant { slip: Slip::Tilt(TiltSlip::NONE, Ways::All), ..Mutant::RIGHT },
                    &board
                ),
                right
            );
        }
    }

    #[test]
    fn programs_that_count_as_one_give_the_same_answers() {
        for (slip, number) in family::all().into_iter().zip(0..) {
            let board = sharp_board(Some(Moves(10)), 3, number);
            let order = orders().nth(number as usize % 24).unwrap();
            for mutant in slip.crossed().filter(|mutant| !mutant.depends_on_order()) {
                assert_eq!(
                    moves(mutant, &board),
                    moves(Mutant { order, ..mutant }, &board),
                    "{mutant:?}"
                );
            }
            for &style in slip.styles() {
                let each = Skips::ALL.map(|skips| Mutant { slip, style, skips, order });
                let (kept, left_out): (Vec<_>, Vec<_>) =
                    each.into_iter().partition(|mutant| mutant.differs_by_its_skips());
                for mutant in left_out {
                    let answer = moves(mutant, &board);
                    assert!(kept.iter().any(|&other| moves(other, &board) == answer), "{mutant:?}");
                }
            }
        }
    }
}
