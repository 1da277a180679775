//! Registering a strategy is all it takes to be tested here.

use tiltbench::corpus::Corpus;
use tiltbench::puzzle::{Goal, Moves, Question};
use tiltbench::search::Budget;
use tiltbench::strategies::registry;
use tiltbench::verify::conformance;

#[test]
fn every_strategy_conforms() {
    for entry in registry().entries() {
        conformance(entry).unwrap();
    }
}

#[test]
fn neighbours_that_differ_in_a_data_structure_do_the_same_work() {
    let (registry, corpus) = (registry(), Corpus::builtin("by-depth").unwrap());
    let question = Question { goal: Goal::Shortest, limit: Some(Moves(8)) };
    for board in corpus.boards().step_by(20) {
        let work = |name| {
            let attempt = registry.get(name).unwrap().attempt(board, question, Budget::default());
            (
                attempt.outcome,
                attempt.work.expanded,
                attempt.work.generated,
                attempt.work.duplicates,
            )
        };
        assert_eq!(work("dfs-copy"), work("dfs-positions"));
        for name in ["bfs-bitset", "bfs-siphash", "bfs-pathfinding"] {
            assert_eq!(work(name), work("bfs-hash"), "{name}\n{board}");
        }
    }
}
