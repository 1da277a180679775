//! The programs that make each of the known mistakes.

use super::Mistake;
use super::slips::{
    LimitSlip, LoopSlip, Marble, Mutant, SearchStyle, Slip, TiltSlip, VisitedSlip, Ways, family,
};
use crate::puzzle::{Board, Direction, Moves, Path, Problem, Question};

/// The guessed depth of [`Mistake::DepthCap`], unless another is given.
pub const USUAL_CAP: Moves = Moves(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongSolver {
    pub mistake: Mistake,
    mutant: Mutant,
}

/// The forms that a mistake takes, the usual one first.
fn slips(mistake: Mistake, cap: Moves) -> Vec<Slip> {
    let tilt = |slip: TiltSlip| vec![Slip::Tilt(slip, Ways::All)];
    match mistake {
        Mistake::BothDropWins => tilt(TiltSlip::BothDropWins),
        Mistake::FallenBlocks => tilt(TiltSlip::FallenBlocks),
        Mistake::Overlap => tilt(TiltSlip::Overlap),
        Mistake::PassThrough => tilt(TiltSlip::PassThrough),
        Mistake::RedFirst => tilt(TiltSlip::MovesFirst(Marble::Red)),
        Mistake::StartsAsWalls => tilt(TiltSlip::StartsAreWalls([true; 2])),
        Mistake::SkipRedStill => tilt(TiltSlip::SkippedIfStill(Marble::Red)),
        Mistake::RedOnlyVisited => vec![Slip::Visited(VisitedSlip::Coordinates([0, 1, 0, 1]))],
        Mistake::GridPerMarble => vec![Slip::Visited(VisitedSlip::GridPerMarble(false))],
        Mistake::BlueEndsSearch => vec![Slip::Loop(LoopSlip::BlueEndsSearch)],
        Mistake::FirstPath => vec![Slip::Loop(LoopSlip::FirstWin)],
        Mistake::LimitLow => vec![Slip::Limit(LimitSlip::Off(-1))],
        Mistake::LimitHigh => vec![Slip::Limit(LimitSlip::Off(1))],
        Mistake::DepthCap => vec![Slip::Limit(LimitSlip::Cap(cap))],
        Mistake::LimitLate => vec![Slip::Limit(LimitSlip::Late)],
        Mistake::SharedGrid => [LoopSlip::NotReset, LoopSlip::NotRestored].map(Slip::Loop).into(),
        Mistake::SwapOnOneAxis => [Direction::Up, Direction::Left]
            .map(|way| Slip::Tilt(TiltSlip::PassThrough, Ways::Axis(way)))
            .into(),
        Mistake::DistanceTypo => {
            let mixes_row_and_column = |slip: &Slip| matches!(slip, Slip::Tilt(TiltSlip::Distance { right, wrong, .. }, _) if right % 2 != wrong % 2);
            family::in_the_distance().into_iter().filter(mixes_row_and_column).collect()
        }
    }
}

impl Slip {
    /// Whether it is a form of a mistake that the judge names.
    pub(super) fn is_known_mistake(self) -> bool {
        Mistake::KNOWN.iter().any(|known| slips(known.mistake, USUAL_CAP).contains(&self))
    }
}

impl From<Mistake> for WrongSolver {
    fn from(mistake: Mistake) -> Self {
        let style = if mistake == Mistake::FirstPath {
            SearchStyle::DepthTable
        } else {
            SearchStyle::Eager
        };
        Self {
            mistake,
            mutant: Mutant { slip: slips(mistake, USUAL_CAP)[0], style, ..Mutant::RIGHT },
        }
    }
}

impl WrongSolver {
    /// The mistake in each of its forms, with every habit and order of tilts that can change its answers.
    pub fn variants(mistake: Mistake, cap: Moves) -> impl Iterator<Item = Self> {
        let crossed = slips(mistake, cap).into_iter().flat_map(Slip::crossed);
        crossed.flat_map(Mutant::in_each_order).map(move |mutant| Self { mistake, mutant })
    }

    /// Whether the solver ends in good time on this problem. If it does not, a program that has
    /// answered cannot be like it.
    pub fn suits(self, problem: Problem) -> bool {
        let ends_early = self.mistake == Mistake::FirstPath && self.mutant.style.marks();
        !self.mutant.needs_limit()
            || ends_early
            || problem.limit.is_some_and(|limit| limit <= Moves(12))
    }

    /// The path that the solver believes wins.
    pub fn solve(self, board: &Board, question: Question) -> Option<Path> {
        // None of the known mistakes crashes.
        self.mutant.solve(board, question.limit).ok().flatten()
    }

    /// The number that the solver prints for `problem`, trusting its own idea of the limit.
    pub fn printed_number(self, board: &Board, problem: Problem) -> i64 {
        let path = self.solve(board, problem.question());
        problem.with_limit(None).printed_number(path.as_ref().map(Path::moves))
    }
}
