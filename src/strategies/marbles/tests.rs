use hashbrown::HashSet;

use super::*;
use crate::puzzle::marbles::generate::mixed;
use crate::puzzle::marbles::referee::Frame;
use crate::puzzle::marbles::shortest_path;
use crate::puzzle::{Direction, Goal, Moves, Question, State, Tilt, tilt};
use crate::search::{Bound, Budget, Event, Exhausted, Outcome, Silent};

const WITHIN_10: Question = Question { goal: Goal::Shortest, limit: Some(Moves(10)) };

fn board(rows: &str) -> Board {
    rows.replace(' ', "\n").parse().unwrap()
}

fn states(board: &Board) -> impl Iterator<Item = State> {
    let pairs = board.floor().flat_map(|red| board.floor().map(move |blue| State { red, blue }));
    pairs.filter(|state| state.red != state.blue)
}

/// A corridor in which neither marble can ever drop.
fn hopeless() -> Board {
    board("####### #R.B#O# #######")
}

#[test]
fn counts_on_a_hopeless_board_follow_from_each_method() {
    let counts = |name| {
        let work =
            registry().get(name).unwrap().attempt(&hopeless(), WITHIN_10, Budget::default()).work;
        <(u64, u64, u64)>::from(work.counts().map(Option::unwrap))
    };
    // The marbles are apart, both left, or both right: three states of four tilts each.
    for name in ["bfs-hash", "bfs-siphash", "bfs-bitset", "bfs-pathfinding"] {
        assert_eq!(counts(name), (3, 12, 10), "{name}");
    }
    // Four tilts of the start, and the two upright ones of each other state.
    assert_eq!(counts("tuned"), (3, 8, 6));
    let tree = (4u64.pow(10) - 1) / 3;
    assert_eq!(counts("bfs-tree"), (tree, 4 * tree, 0));
    // 4·3^(d-1) nodes at depth d, so 2·(3^d - 1) down to it.
    let paths = |depth| 2 * (3u64.pow(depth) - 1);
    assert_eq!(counts("dfs-copy"), (1 + paths(9), paths(10), 0));
    assert_eq!(counts("dfs-positions"), counts("dfs-copy"));
    assert_eq!(counts("iddfs").1, (1..=10).map(paths).sum::<u64>());
    // The backward search ends at the walled-in hole, and proves the rest needless.
    assert_eq!([counts("iddfs-bound"), counts("astar")], [(1, 0, 0); 2]);
}

#[test]
fn the_bound_knows_that_blue_can_stop_red() {
    // Alone, red only ever rests in the corners. Behind blue it stops above the hole.
    let board = board("####### #R.B..# ####O## #######");
    assert_eq!(Bound::new(&board, &mut Silent).unwrap().at(board.start().red), Some(Moves(2)));
    assert_eq!(shortest_path(&board).unwrap().to_string(), "RD");
}

#[test]
fn a_huge_limit_or_board_exhausts_a_budget_and_nothing_else() {
    let endless = Question { limit: Some(Moves(u32::MAX)), ..WITHIN_10 };
    let budget = Budget { max_expanded: 3_000_000, max_memory: 1 << 20, max_depth: 100_000 };
    let outcome = |name, board: &Board, budget| {
        registry().get(name).unwrap().attempt(board, endless, budget).outcome
    };
    assert_eq!(outcome("dfs-positions", &hopeless(), budget), Outcome::gave_up(Exhausted::Depth));
    assert_eq!(
        outcome("dfs-copy", &hopeless(), Budget::default()),
        Outcome::gave_up(Exhausted::Depth)
    );
    assert_eq!(outcome("bfs-tree", &hopeless(), budget), Outcome::gave_up(Exhausted::Memory));
    assert_eq!(outcome("iddfs", &hopeless(), budget), Outcome::gave_up(Exhausted::Work));

    let request =
        crate::puzzle::marbles::generate::BoardRequest::random("256x256".parse().unwrap(), 1);
    let huge = request.board(0).unwrap();
    assert_eq!(
        outcome("bfs-bitset", &huge, Budget::default()),
        Outcome::gave_up(Exhausted::Memory)
    );
    let tight = Budget { max_memory: 100_000, ..budget };
    assert_eq!(outcome("tuned", &huge, tight), Outcome::gave_up(Exhausted::Memory));
}

#[test]
fn a_search_can_be_stopped_in_the_middle() {
    let looks = std::sync::atomic::AtomicU32::new(0);
    let stop = || looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) >= 3;
    let endless = Question { limit: Some(Moves(100)), ..WITHIN_10 };
    let budget = Budget { max_expanded: u64::MAX, ..Budget::default() };
    assert_eq!(
        registry().get("iddfs").unwrap().attempt_until(&hopeless(), endless, budget, &stop),
        None
    );
}

#[test]
fn the_two_sides_of_the_bidirectional_search_meet_and_save_work() {
    let (entry, plain) = (
        registry().get("bfs-bidirectional").unwrap().clone(),
        registry().get("bfs-hash").unwrap().clone(),
    );
    let (mut met_further_back, mut expanded) = (0, [0, 0]);
    for board in crate::corpus::Corpus::builtin("random").unwrap().sample(1000).boards() {
        let (mut deepest, mut won_forward) = (Moves(0), false);
        let mut trace = |event| match event {
            Event::ExpandBackward(node) => deepest = deepest.max(node.depth),
            Event::Generate(_, _, fate) => won_forward |= fate == crate::search::Fate::Won,
            _ => {}
        };
        let attempt = entry.watch(board, Question::UNLIMITED, Budget::default(), &mut trace);
        let expected = plain.attempt(board, Question::UNLIMITED, Budget::default());
        let path = attempt.outcome.path();
        assert_eq!(attempt.outcome.moves(), expected.outcome.moves());
        assert!(
            !won_forward
                && crate::verify::foul(
                    &crate::puzzle::AnyInstance::new(board.clone()),
                    Question::UNLIMITED,
                    &attempt.outcome
                )
                .is_none()
        );
        met_further_back += usize::from(deepest > Moves(0) && path.is_some());
        expanded = [
            expanded[0] + attempt.work.expanded.unwrap(),
            expanded[1] + expected.work.expanded.unwrap(),
        ];
    }
    assert!(
        met_further_back > 20 && 10 * expanded[0] < 9 * expanded[1],
        "{met_further_back} {expanded:?}"
    );
}

#[test]
fn the_tilt_function_agrees_with_the_referee() {
    for seed in 0..100 {
        let board = mixed(9, seed, 0);
        for (state, direction) in
            states(&board).flat_map(|state| Direction::ALL.map(|way| (state, way)))
        {
            let expected = match (Frame { red: Some(state.red), blue: Some(state.blue) })
                .tilted(&board, direction)
            {
                Frame { blue: None, .. } => Tilt::Lost,
                Frame { red: Some(red), blue: Some(blue) } => Tilt::Rolled(State { red, blue }),
                Frame { .. } => Tilt::Won,
            };
            assert_eq!(tilt(&board, state, direction), expected);
        }
    }
}

#[test]
fn the_bound_is_never_above_the_true_distance() {
    for seed in 0..100 {
        let board = mixed(9, seed, 0);
        let bound = Bound::new(&board, &mut Silent).unwrap();
        for state in states(&board) {
            let tiles = board.tiles_with(Some(state.red), Some(state.blue));
            if let Some(path) =
                shortest_path(&Board::from_tiles(board.rows(), board.cols(), &tiles).unwrap())
            {
                assert!(
                    bound.at(state.red).is_some_and(|moves| moves <= path.moves()),
                    "\n{board}"
                );
            }
        }
    }
}

#[test]
fn candidates_include_every_predecessor() {
    for seed in 0..100 {
        let board = mixed(7, seed, 0);
        for (state, direction) in
            states(&board).flat_map(|state| Direction::ALL.map(|way| (state, way)))
        {
            let frame =
                Frame { red: Some(state.red), blue: Some(state.blue) }.tilted(&board, direction);
            if let Some((red, blue)) = frame.red.zip(frame.blue) {
                let next = State { red, blue };
                assert!(
                    bfs_bidirectional::candidates(&board, next, direction)
                        .collect::<HashSet<_>>()
                        .contains(&state)
                );
            }
        }
    }
}
