//! Registering a strategy is all it takes to be tested here.

use tiltbench::corpus::Corpus;
use tiltbench::puzzle::{Board, Goal, Moves, Question};
use tiltbench::search::{About, Answer, Budget, Entry, Probe, Strategy};
use tiltbench::strategies::registry;
use tiltbench::verify::conformance;

#[test]
fn every_strategy_conforms() {
    for entry in registry().entries() {
        conformance(entry).unwrap();
    }
}

#[test]
fn every_strategy_and_every_heuristic_conforms_on_tiles() {
    let registry = tiltbench::strategies::tiles::registry();
    for entry in registry.entries() {
        conformance(entry).unwrap();
    }
    for heuristic in ["zero", "misplaced", "linear-conflict", "pattern"] {
        for strategy in ["astar", "idastar"] {
            conformance(&registry.get(strategy).unwrap().with("heuristic", heuristic).unwrap())
                .unwrap();
        }
    }
}

#[test]
fn strategies_with_parameters_keep_their_promises_across_their_ranges() {
    for label in [
        "astar-weighted:weight=1",
        "astar-weighted:weight=1.1",
        "astar-weighted:weight=100",
        "beam:width=1",
        "astar:heuristic=zero",
        "idastar:heuristic=zero",
    ] {
        conformance(&registry().resolve(label).unwrap()).unwrap();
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
        for name in ["bfs-bitset", "bfs-siphash", "bfs-pathfinding", "bfs-stops"] {
            assert_eq!(work(name), work("bfs-hash"), "{name}\n{board}");
        }
        let (axis, stops) = (work("bfs-axis"), work("bfs-stops"));
        assert!(
            (&axis.0, axis.1) == (&stops.0, stops.1)
                && axis.2 <= axis.1.map(|expanded| 2 * expanded + 2),
            "{board}"
        );
    }
}

#[test]
fn a_strategy_of_ones_own_replaces_any_built_in_one() {
    struct Own(&'static str);
    impl Strategy for Own {
        fn about(&self) -> About {
            About::new(self.0, "mine")
        }

        fn solve(&mut self, _: &Board, _: Question, _: &mut impl Probe) -> Answer {
            Answer::Unsolvable
        }
    }
    let names: Vec<_> = registry().entries().iter().map(Entry::name).collect();
    let mut registry = registry();
    for &name in &names {
        registry.register(move || Own(name)).unwrap();
        assert_eq!(registry.get(name).unwrap().about().description, "mine");
        assert!(registry.register(move || Own(name)).is_err());
    }
    assert!(registry.entries().iter().map(Entry::name).eq(names));
}

#[test]
fn only_a_search_that_recurses_deeply_gets_a_thread_of_its_own() {
    struct Recurses(u32, std::sync::mpsc::Sender<std::thread::ThreadId>);
    impl Strategy for Recurses {
        fn about(&self) -> About {
            About::new("recurses", "for tests")
        }

        fn solve(&mut self, _: &Board, _: Question, probe: &mut impl Probe) -> Answer {
            self.1.send(std::thread::current().id()).unwrap();
            probe.allow_recursion(Moves(self.0)).map(|()| None).into()
        }
    }
    let board: Board = "#####\n#ROB#\n#####".parse().unwrap();
    for (depth, is_finished, stays_here) in
        [(100, true, true), (1000, true, false), (1001, false, false)]
    {
        let (sender, threads) = std::sync::mpsc::channel();
        let entry = Entry::new(move || Recurses(depth, sender.clone()));
        let attempt = entry.attempt(&board, Question::UNLIMITED, Budget::default());
        assert_eq!(attempt.outcome.is_finished(), is_finished);
        assert_eq!(threads.try_iter().last() == Some(std::thread::current().id()), stays_here);
    }
}
