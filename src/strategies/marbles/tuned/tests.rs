use super::runs::Runs;
use super::*;
use crate::corpus::Generator;
use crate::puzzle::marbles::generate::mixed;
use crate::puzzle::marbles::shortest_moves;
use crate::puzzle::{Goal, Moves, replay};
use crate::search::{Budget, Silent};
use crate::strategies::{fastest, registry};

#[test]
fn the_table_of_runs_is_what_walking_finds() {
    let mut built = Runs::default();
    let open = Generator::new(256, 256).walls(0.0).board(0).unwrap();
    for board in (0..300).map(|number| mixed(30, 3, number)).chain([open]) {
        built.clear();
        built.table(&board, &mut Silent).unwrap();
        for (cell, axis) in board.floor().flat_map(|cell| [(cell.index(), 0), (cell.index(), 1)]) {
            let walked = Runs::default().through(&board, cell, axis);
            assert!(built.through(&board, cell, axis) == walked, "{cell} {axis}\n{board}");
        }
    }
}

/// On small boards every stage of the large search comes after a few states, and is quick to check.
#[test]
fn each_search_agrees_with_the_plain_one_at_any_size_and_limit() {
    let mut tuned = Tuned::default();
    for board in (0..6000).map(|number| mixed(if number % 40 == 0 { 48 } else { 14 }, 5, number)) {
        let shortest = shortest_moves(&board);
        let just_short = shortest.map_or(Moves(9), |moves| Moves(moves.0 - 1));
        for limit in [None, shortest, Some(just_short)] {
            let question = Question { goal: Goal::Shortest, limit };
            let mut paths = vec![tuned.search_by_runs(&board, question, &mut Silent)];
            for bound_at_once in [false, true] {
                tuned.runs.clear();
                paths.push(tuned.large.run(
                    &board,
                    &mut tuned.runs,
                    question,
                    bound_at_once,
                    &mut Silent,
                ));
            }
            for path in paths.into_iter().map(Result::unwrap) {
                let expected = shortest.filter(|&moves| question.allows(moves));
                assert_eq!(path.as_ref().map(Path::moves), expected, "{question:?}\n{board}");
                assert!(path.is_none_or(|path| replay(&board, &path).is_ok()), "\n{board}");
            }
        }
    }
}

#[test]
fn large_boards_with_no_solution_are_mostly_settled_from_the_hole() {
    let expanded = |entry: crate::search::Entry, board: &Board| {
        let attempt = entry.attempt(board, Question::UNLIMITED, Budget::default());
        (attempt.outcome.path().is_none(), attempt.work.expanded.unwrap())
    };
    let (mut ours, mut plain) = (0, 0);
    for number in 0..150 {
        let board = Generator::new(44, 44).board(number).unwrap();
        if let (true, states) = expanded(fastest(), &board) {
            let (unsolvable, all_states) =
                expanded(registry().get("bfs-hash").unwrap().clone(), &board);
            assert!(unsolvable);
            (ours, plain) = (ours + states, plain + all_states);
        }
    }
    assert!(10 * ours < plain, "{ours} {plain}");
}
