//! Each check of the conformance suite has a strategy that fails it, and no check before it.

use std::sync::atomic::{AtomicU64, Ordering};

use tiltbench::puzzle::{Board, Direction, Moves, Question};
use tiltbench::search::{About, Answer, Budget, Entry, Fate, Node, Probe, Strategy};
use tiltbench::strategies::registry;
use tiltbench::verify::conformance;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    TiltsWhatItDidNotExpand,
    ReportsNothing,
    NeedsTheBoardAsGiven,
    WrongWithoutABudget,
    WorksMoreEachTime,
    IgnoresTheBudget,
}

/// Takes its answers from `bfs-hash`, and makes up its steps.
struct Flawed {
    flaw: Flaw,
    answers: Entry,
}

impl Strategy for Flawed {
    fn about(&self) -> About {
        About::new("flawed", "for tests")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        static SOLVES: AtomicU64 = AtomicU64::new(0);
        let root = Node::root(board.start());
        let expansions = match self.flaw {
            Flaw::ReportsNothing => 0,
            Flaw::WorksMoreEachTime => 2 + SOLVES.fetch_add(1, Ordering::Relaxed),
            _ => 2,
        };
        for _ in 0..expansions {
            if let (Err(exhausted), false) =
                (probe.expand(root), self.flaw == Flaw::IgnoresTheBudget)
            {
                return Answer::GaveUp(exhausted);
            }
            let tilted = if self.flaw == Flaw::TiltsWhatItDidNotExpand {
                root.child(root.state)
            } else {
                root
            };
            probe.generate(tilted, Direction::Up, Fate::Lost);
        }
        let is_wrong = match self.flaw {
            Flaw::NeedsTheBoardAsGiven => is_a_deep_board_mirrored(board),
            Flaw::WrongWithoutABudget => probe.allow_recursion(Moves(Budget::DEEPEST)).is_ok(),
            _ => false,
        };
        if is_wrong { Answer::Unsolvable } else { self.answers.solver().solve(board, question) }
    }
}

/// Whether this is the mirror image of a board of `deep`, of which the suite takes a sample.
fn is_a_deep_board_mirrored(board: &Board) -> bool {
    static MIRRORED: std::sync::LazyLock<Vec<Board>> = std::sync::LazyLock::new(|| {
        let mirrored = |board: &Board| {
            let rows: Vec<String> =
                board.to_string().lines().skip(1).map(|row| row.chars().rev().collect()).collect();
            rows.join("\n").parse().unwrap()
        };
        tiltbench::corpus::Corpus::builtin("deep").unwrap().boards().map(mirrored).collect()
    });
    MIRRORED.contains(board)
}

fn check(flaw: Flaw) -> Result<(), String> {
    let answers = registry().get("bfs-hash").unwrap().clone();
    conformance(&Entry::new(move || Flawed { flaw, answers: answers.clone() }))
        .map_err(|error| error.to_string())
}

#[test]
fn each_flaw_is_named() {
    assert_eq!(check(Flaw::None), Ok(()));
    for (flaw, words) in [
        (Flaw::TiltsWhatItDidNotExpand, "did not report expanding"),
        (Flaw::ReportsNothing, "without telling the probe"),
        (Flaw::NeedsTheBoardAsGiven, "turned or mirrored"),
        (Flaw::WrongWithoutABudget, "when it is timed"),
        (Flaw::WorksMoreEachTime, "differs from one solve to the next"),
        (Flaw::IgnoresTheBudget, "does not give up"),
    ] {
        let message = check(flaw).unwrap_err();
        assert!(message.contains(words), "{message}");
        let shown: Board = message.split_once('\n').unwrap().1.parse().unwrap();
        assert!(
            flaw != Flaw::NeedsTheBoardAsGiven || is_a_deep_board_mirrored(&shown),
            "{message}"
        );
    }
}

#[test]
fn a_heuristic_is_shown_a_state_where_it_is_too_high_or_falls_too_fast() {
    use tiltbench::puzzle::{Cost, State, Tilt, tilt};

    type Estimate = fn(&Board, &State) -> Option<Cost>;
    fn wins_at_once(board: &Board, state: State) -> bool {
        Direction::ALL.into_iter().any(|way| tilt(board, state, way) == Tilt::Won)
    }
    let mut registry = registry();
    let heuristics: [(_, Estimate); 3] = [
        ("two", |_, _| Some(Cost(2))),
        ("never", |_, _| None),
        ("jumpy", |board, &state| Some(Cost(if wins_at_once(board, state) { 0 } else { 2 }))),
    ];
    for (name, heuristic) in heuristics {
        registry.register_heuristic(name, "", heuristic).unwrap();
        assert!(registry.register_heuristic(name, "", heuristic).is_err());
        assert!(registry.register_heuristic("a=b", "", heuristic).is_err());
    }

    for (name, words, is_shown_a_win) in [
        (
            "two",
            "not admissible: it says 2 of this state, but a win from there costs 1",
            Some(true),
        ),
        ("never", "not admissible: it says \"dead end\"", None),
        ("jumpy", "not consistent: it says 2 of this state, but 0 after the move", Some(false)),
    ] {
        let entry = registry.resolve(&format!("greedy:heuristic={name}")).unwrap();
        let message = conformance(&entry).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
        let state = message.split_once('\n').unwrap().1.split("\n\n").next().unwrap();
        let shown: Board = state.parse().unwrap();
        assert!(
            is_shown_a_win.is_none_or(|is| is == wins_at_once(&shown, shown.start())),
            "{message}"
        );
    }
}
