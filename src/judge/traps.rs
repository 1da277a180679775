//! Finds small boards that expose one of the common mistakes.

use super::wrong_solver::USUAL_CAP;
use super::{Mistake, WrongSolver};
use crate::puzzle::marbles::generate::BoardRequest;
use crate::puzzle::marbles::turn::turns;
use crate::puzzle::marbles::{shortest_moves, shrink};
use crate::puzzle::{Board, Case, Length, Moves, Problem};
use crate::question::{Shortest, Size};

/// Boards tried for one trap. The smallest of those that work is kept.
const TRIES: u64 = 2000;
/// The search stops once this many boards work.
const ENOUGH: usize = 40;

/// The problem on which a mistake shows.
pub(super) fn problem_for(mistake: Mistake) -> Problem {
    if mistake == Mistake::DepthCap { Problem::UNLIMITED } else { Problem::FEWEST }
}

pub(super) fn catches(solver: WrongSolver, board: &Board) -> bool {
    let problem = problem_for(solver.mistake);
    let right = problem.printed_number(shortest_moves(board));
    solver.printed_number(board, problem) != right
}

/// Trap number `number` for a mistake, shrunk, in all four directions. `None` if no board of
/// this size was found to expose it.
pub fn find(mistake: Mistake, size: Size, seed: u64, number: u64) -> Option<Vec<Case>> {
    let solver = WrongSolver::from(mistake);
    let exactly = |moves: Moves| Some(Length::Between(moves, moves));
    let length = match mistake {
        Mistake::LimitLow => exactly(Moves(10)),
        Mistake::LimitHigh | Mistake::LimitLate => exactly(Moves(11)),
        Mistake::DepthCap => exactly(USUAL_CAP.next()),
        _ => None,
    };
    let request = BoardRequest { length, ..BoardRequest::random(size, seed) };
    let candidates =
        (number * TRIES..(number + 1) * TRIES).map_while(|index| request.board(index).ok());
    let exposing = candidates.filter(|board| catches(solver, board)).take(ENOUGH);
    let trap = exposing
        .map(|board| shrink(&board, |board| catches(solver, board)))
        .min_by_key(Board::cell_count)?;

    let known = mistake.described();
    let case = |(board, degrees): (Board, u32)| Case {
        name: format!("{}-{}-turned-{degrees}", known.name, number + 1),
        rule: Some(known.rule.to_owned()),
        shortest: Some(Shortest::of_moves(shortest_moves(&board))),
        ..board.into()
    };
    Some(turns(trap).zip([0, 90, 180, 270]).map(case).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::Corpus;

    #[test]
    fn the_fixed_boards_catch_every_mistake_in_every_form() {
        let traps = Corpus::builtin("traps").unwrap();
        assert!(traps.cases.len() < 100 && traps.cases.iter().all(|case| case.rule.is_some()));
        let fixed = crate::judge::boards::fixed_boards(Problem::FEWEST);
        let others: Vec<Board> = (0..200)
            .map(|number| crate::judge::random::sharp_board(Some(Moves(10)), 5, number))
            .collect();
        for known in &Mistake::KNOWN {
            assert_eq!(known.mistake.described().name, known.name);
            let is_caught = |solver| fixed.iter().any(|case| catches(solver, &case.board));
            assert!(is_caught(known.mistake.into()));
            // Some habits make a mistake harmless.
            for solver in WrongSolver::variants(known.mistake, USUAL_CAP) {
                assert!(
                    is_caught(solver) || !others.iter().any(|board| catches(solver, board)),
                    "{solver:?}"
                );
            }
        }
    }

    #[test]
    fn deep_catches_every_cap_below_80() {
        let deep = Corpus::builtin("deep").unwrap();
        let capped = |cap| WrongSolver::variants(Mistake::DepthCap, Moves(cap)).next().unwrap();
        for cap in 0..80 {
            assert!(deep.cases.iter().rev().any(|case| catches(capped(cap), &case.board)), "{cap}");
        }
        // With the cap out of the way the solver is right, so it is the cap that gets caught.
        assert!(!deep.boards().any(|board| catches(capped(1000), board)));
    }
}
