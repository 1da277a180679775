use super::registry;
use crate::corpus::Corpus;
use crate::puzzle::grid::Grid;
use crate::puzzle::{Moves, Puzzle, Question};
use crate::search::{Budget, Entry, Exhausted, Promise, Status};

#[test]
fn every_strategy_and_heuristic_conforms() {
    let registry = registry();
    let labels = registry.entries().iter().map(Entry::name);
    for label in labels.chain([
        "tuned:megabytes=0",
        "astar:heuristic=zero",
        "astar:heuristic=landmarks",
        "astar-pathfinding:heuristic=landmarks",
    ]) {
        crate::verify::conformance(&registry.resolve(label).unwrap()).unwrap();
    }
}

#[test]
fn the_corpora_state_their_least_costs_and_each_idea_saves_nodes() {
    let registry = registry();
    for name in ["rooms", "maze", "scatter"] {
        let corpus = Corpus::<Grid>::read(name).unwrap();
        let nodes = |label: &str| {
            let entry = registry.resolve(label).unwrap();
            let nodes = corpus.cases().iter().map(|case| {
                let attempt = entry.attempt(case.board(), Question::UNLIMITED, Budget::default());
                assert_eq!(Some(attempt.outcome.cost()), case.least_cost());
                attempt.work.expanded.unwrap()
            });
            nodes.sum::<u64>()
        };
        let [dijkstra, astar, landmarks, jps] =
            ["dijkstra", "astar", "astar:heuristic=landmarks", "jps"].map(nodes);
        assert!(dijkstra > astar && astar > landmarks && astar > jps, "{name}");
    }
}

#[test]
fn the_fewest_moves_are_not_the_least_cost() {
    let grid: Grid =
        "height 4\nwidth 6\nmap\n......\n......\n......\n......\n0 1 4 1".parse().unwrap();
    let bfs = registry().resolve("bfs-hash").unwrap();
    let outcome = bfs.attempt(&grid, Question::UNLIMITED, Budget::default()).outcome;
    assert!(outcome.moves() == Some(Moves(4)) && outcome.cost() > Some(4.0));
    assert_eq!(bfs.about().promise(), Promise::ANY_PATH);
    let limited = Question { limit: Some(Moves(9)), ..Question::UNLIMITED };
    assert_eq!(
        bfs.attempt(&grid, limited, Budget::default()).outcome.status(),
        Status::Unsupported
    );
}

#[test]
fn the_example_costs_what_the_report_says() {
    let grid: Grid = Grid::EXAMPLE.parse().unwrap();
    let outcome = registry()
        .get("jps")
        .unwrap()
        .attempt(&grid, Question::UNLIMITED, Budget::default())
        .outcome;
    assert!(
        Grid::RULES[0].contains(&format!("costs {:.2}.", outcome.cost().unwrap())),
        "{outcome}"
    );
}

#[test]
fn an_array_and_the_landmarks_are_held_to_the_memory_budget() {
    let grid = Corpus::<Grid>::read("maze").unwrap().cases.remove(0).board;
    for (label, max_memory) in [("dijkstra", 100_000), ("beam:heuristic=landmarks", 1_000_000)] {
        let budget = Budget { max_memory, ..Budget::default() };
        let attempt =
            registry().resolve(label).unwrap().attempt(&grid, Question::UNLIMITED, budget);
        assert_eq!(attempt.outcome.exhausted(), Some(Exhausted::Memory));
    }
}
