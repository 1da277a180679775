//! A user's own puzzle, with moves that differ in cost, through the library.

use std::fmt;
use std::str::FromStr;

use tiltbench::corpus::Corpus;
use tiltbench::measure::Benchmark;
use tiltbench::puzzle::{
    Case, Cost, Layout, Next, Problem, Puzzle, ReadError, Size, Source, Space, Step,
};
use tiltbench::run::Run;

/// The referee adds 1 on this instance.
const MISCOUNTED: u64 = 13;

/// From 0 to this number, by steps of 1 that cost 2 and steps of 3 that cost 3.
#[derive(Clone)]
struct Count(u64);

impl Space for Count {
    type State = u64;
    type Move = u64;

    const HAS_UNIT_COSTS: bool = false;

    fn start(&self) -> u64 {
        0
    }

    fn is_goal(&self, &at: &u64) -> bool {
        at == self.0
    }

    fn steps(&self, &at: &u64, _: Option<u64>) -> impl Iterator<Item = Step<Self>> {
        let steps = [(1, 2), (3, 3)].into_iter().filter(move |(by, _)| at + by <= self.0);
        steps.map(move |(by, cost)| Step { by, cost: Cost(cost), to: Next::State(at + by) })
    }
}

impl Puzzle for Count {
    const NAME: &'static str = "count";
    const EXAMPLE: &'static str = "7\n0";

    fn read(text: &str, _: Source) -> impl Iterator<Item = Result<Case<Self>, ReadError>> {
        Case::parse_all(text, Layout::Lines)
    }

    fn referee(&self, path: &[u64]) -> Result<Cost, String> {
        let cost =
            Cost(path.iter().map(|&by| by.max(2)).sum::<u64>() + u64::from(self.0 == MISCOUNTED));
        (path.iter().sum::<u64>() == self.0).then_some(cost).ok_or_else(|| "it misses".to_owned())
    }

    fn size(&self) -> Size {
        Size { rows: 1, cols: 1 }
    }
}

impl FromStr for Count {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.0)
    }
}

fn race(factor: u64, targets: &[u64]) -> Result<Run, String> {
    let mut registry = tiltbench::strategies::registry_for::<Count>();
    let left = move |count: &Count, at: &u64| Some(Cost(factor * (count.0 - at)));
    registry.register_heuristic("left", "What is left", left).unwrap();
    let corpus = Corpus::from_boards("counts", targets.iter().copied().map(Count)).unwrap();
    let benchmark = Benchmark::new(&registry).workload(corpus, Problem::SHORTEST).rounds(3);
    benchmark.run().map_err(|error| error.to_string())
}

#[test]
fn it_gets_every_strategy_that_can_run_and_its_run_is_saved_whole() {
    let run = race(1, &[7, 0, 11]).unwrap();
    let folder = tempfile::tempdir().unwrap();
    run.save(folder.path()).unwrap();
    let run = Run::load(folder.path()).unwrap();
    let standing = &run.standings()[0];
    assert_eq!(standing.baseline(), Some("dijkstra"));
    assert!(
        standing.summaries().len() == 9
            && standing.summaries().iter().all(|row| row.finished() == 3)
    );
    let instances = standing.workload().instances().iter();
    let instances: Vec<_> = instances.map(|own| (own.text(), own.least_cost())).collect();
    assert_eq!(instances, [("7\n", Some(8.0)), ("0\n", Some(0.0)), ("11\n", Some(13.0))]);
}

#[test]
fn a_heuristic_that_overestimates_is_caught_where_no_uninformed_witness_would_finish() {
    let error = race(2, &[1_000_000]).unwrap_err();
    assert!(error.starts_with("In counts:\nthe heuristic left is not consistent"), "{error}");
}

#[test]
fn the_steps_and_the_referee_must_count_alike() {
    let error = race(1, &[MISCOUNTED]).unwrap_err();
    assert!(error.contains("costs 14 by `steps`, but 15 by `referee`"), "{error}");
}
