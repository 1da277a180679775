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
