use super::registry;
use crate::corpus::Corpus;
use crate::puzzle::tiles::Tiles;
use crate::puzzle::{AnyInstance, Cost, Next, Puzzle, Question, Space};
use crate::search::{AnyEntry, Budget, Exhausted, Status};

const HEURISTICS: [&str; 5] = ["zero", "misplaced", "manhattan", "linear-conflict", "pattern"];

fn estimates(name: &str, tiles: &Tiles) -> u64 {
    let entry = registry().resolve(&format!("astar:heuristic={name}")).unwrap();
    entry.estimates(tiles, &[tiles.start()]).unwrap()[0].unwrap().0
}

#[test]
fn each_heuristic_has_the_value_that_is_worked_out_by_hand() {
    let textbook: Tiles = "7 2 4 5 0 6 8 3 1".parse().unwrap();
    assert_eq!(
        ["zero", "misplaced", "manhattan"].map(|name| estimates(name, &textbook)),
        [0, 8, 18]
    );
    // One of 2 and 1 must leave the top row, and two of 8, 7 and 6 the bottom one.
    let reversed: Tiles = "0 2 1 3 4 5 8 7 6".parse().unwrap();
    assert_eq!(
        ["misplaced", "manhattan", "linear-conflict"].map(|name| estimates(name, &reversed)),
        [4, 6, 12]
    );
}

/// The conformance suite lists every state, and so cannot try boards of this size.
#[test]
fn along_a_solution_of_a_larger_board_no_heuristic_is_too_high_or_jumps() {
    let registry = registry();
    for tiles in ["eight", "fifteen-easy"]
        .iter()
        .flat_map(|name| Corpus::<Tiles>::read(name).unwrap().sample(25).cases)
    {
        let (tiles, shortest) = (tiles.board, tiles.shortest().unwrap());
        let outcome = registry
            .get("idastar")
            .unwrap()
            .attempt(&tiles, Question::UNLIMITED, Budget::default())
            .outcome;
        assert_eq!(outcome.moves(), shortest);
        let mut states = vec![tiles.start()];
        for letter in outcome.path().unwrap().chars() {
            let step =
                tiles.steps(states.last().unwrap(), None).find(|step| step.by.letter() == letter);
            let Next::State(next) = step.unwrap().to else { panic!() };
            states.push(next);
        }
        for name in HEURISTICS {
            let values = registry
                .resolve(&format!("astar:heuristic={name}"))
                .unwrap()
                .estimates(&tiles, &states)
                .unwrap();
            let values: Vec<_> =
                values.into_iter().map(|value| value.unwrap_or(Cost(999)).0).collect();
            assert!(
                values.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1)
                    && values.ends_with(&[0]),
                "{name}\n{tiles}"
            );
        }
        let tuned =
            registry.get("tuned").unwrap().attempt(&tiles, Question::UNLIMITED, Budget::default());
        assert_eq!(tuned.outcome.moves(), shortest);
    }
}

#[test]
fn idastar_needs_memory_for_its_path_alone() {
    let hardest = Corpus::<Tiles>::read("fifteen-easy").unwrap().cases.pop().unwrap().board;
    let budget = Budget { max_memory: 200, ..Budget::default() };
    let attempt = registry().get("idastar").unwrap().attempt(&hardest, Question::UNLIMITED, budget);
    assert!(attempt.outcome.is_win() && attempt.work.expanded > Some(10_000), "{attempt:?}");
}

#[test]
fn a_position_that_parity_rules_out_takes_no_work_and_no_table() {
    let odd: Tiles =
        "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24".parse().unwrap();
    for entry in registry().entries().iter().filter(|entry| !entry.about().needs_limit) {
        let attempt = entry.attempt(&odd, Question::UNLIMITED, Budget::default());
        assert!([Status::Unsolvable, Status::NotFound].contains(&attempt.outcome.status()));
        assert_eq!(attempt.work.expanded, Some(0));
        assert_eq!(entry.prepare(&[&AnyInstance::new(odd)], Budget::default()), None);
    }
}

#[test]
fn tables_are_built_once_and_held_to_the_memory_budget() {
    let (registry, tiles) = (registry(), Tiles::EXAMPLE.parse::<Tiles>().unwrap());
    let [pattern, other] = ["idastar:heuristic=pattern", "astar:heuristic=pattern"]
        .map(|label| registry.resolve(label).unwrap());
    let tight = Budget { max_memory: 500_000, ..Budget::default() };
    let is_refused = |entry: &crate::search::Entry<Tiles>| {
        entry.attempt(&tiles, Question::UNLIMITED, tight).outcome.exhausted()
            == Some(Exhausted::Memory)
    };
    let tuned = registry.resolve("tuned").unwrap();
    assert!(is_refused(&pattern) && is_refused(&tuned));
    let instance = AnyInstance::new(tiles);
    let cost = other.prepare(&[&instance], Budget::default());
    assert!(cost.is_some() && pattern.prepare(&[&instance, &instance], Budget::default()) == cost);
    assert!(tuned.prepare(&[&instance], Budget::default()).is_some());
    assert!(is_refused(&pattern) && is_refused(&tuned));
    let attempt = pattern.attempt(&tiles, Question::UNLIMITED, Budget::default());
    assert!(attempt.work.peak_bytes < Some(10_000) && attempt.work.expanded == Some(2));
}

#[test]
fn a_heuristic_that_is_wrong_only_on_larger_boards_is_caught() {
    for (side, fault) in [(3, "is not admissible"), (4, "is not consistent")] {
        let doubled = move |tiles: &Tiles, position: &crate::puzzle::tiles::Position| {
            Some(Cost(
                position.manhattan()
                    * if tiles.size().rows == side && tiles.size().cols == side { 2 } else { 1 },
            ))
        };
        let mut registry = registry();
        registry.register_heuristic("doubled", "", doubled).unwrap();
        let greedy = registry.resolve("greedy:heuristic=doubled").unwrap();
        assert!(crate::verify::conformance(&greedy).unwrap_err().to_string().contains(fault));
    }
}
