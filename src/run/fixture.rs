//! Made-up runs for tests.

use super::{Instance, Meta, Plan, Record, Run, Series, Settings, Status, SweepCell, Workload};
use crate::corpus::Corpus;
use crate::question::{Moves, Problem};
use crate::search::{Budget, Label, Work};
use crate::stats::{Estimator, SliceTimes, Timing};

const ROUNDS: usize = 5;

/// A series with these per-board times and no noise. `None` is a board given up.
pub fn series(strategy: &str, times: &[Option<f64>]) -> Series {
    noisy_series(strategy, times, [1.0; ROUNDS])
}

/// The same, with the time of each round multiplied by its `noise`.
pub fn noisy_series(strategy: &str, times: &[Option<f64>], noise: [f64; ROUNDS]) -> Series {
    let record = |(moves, &time_ns): (u32, &Option<f64>)| Record {
        status: if time_ns.is_some() { Status::Solved } else { Status::GaveUp },
        moves: time_ns.map(|_| Moves(1 + (moves - 1) % 10)),
        cost: time_ns.map(|_| Moves(1 + (moves - 1) % 10).into()),
        work: Work {
            expanded: Some(moves.into()),
            heuristic_expanded: Some(0),
            generated: Some(u64::from(4 * moves)),
            duplicates: Some(1),
            peak_bytes: Some(100),
        },
        saved_ns: time_ns,
    };
    let (boards, total_ns) = (times.iter().flatten().count(), times.iter().flatten().sum::<f64>());
    let slice = SliceTimes::spread_over(
        ROUNDS,
        boards,
        noise.map(|noise| (total_ns * noise).round()).into(),
    );
    Series {
        records: (1..).zip(times).map(record).collect(),
        timing: (boards > 0)
            .then(|| Timing::new(vec![slice], ROUNDS, Estimator::for_blocks(ROUNDS))),
        ..Series::empty(strategy)
    }
}

/// A series of a strategy with one parameter given. `None` is a win that it missed.
pub fn variant(name: &str, parameter: &str, value: &str, times: &[Option<f64>]) -> Series {
    let label = Label { name: name.into(), given: vec![(parameter.into(), value.into())] };
    let mut series = series(&label.to_string(), times);
    for record in series.records.iter_mut().filter(|record| record.moves.is_none()) {
        record.status = Status::Missed;
    }
    Series { parameters: label.given.clone(), label, ..series }
}

/// The one workload of the sweep `s`.
pub fn swept(parameter: &str, series: Vec<Series>) -> Workload {
    let mut workload = workload("w", series);
    workload.plan.sweep = Some(SweepCell {
        name: "s".into(),
        boards: Vec::new(),
        parameters: vec![parameter.into()],
    });
    workload
}

pub fn workload(name: &str, series: Vec<Series>) -> Workload {
    let plan = Plan::new(name, "marbles", "traps", Problem::FEWEST, Budget::default());
    let corpus = Corpus::builtin("traps").unwrap().sample(series[0].records.len());
    let instance = |(index, case): (usize, &crate::puzzle::Case)| Instance {
        name: case.name.clone(),
        text: case.board.to_string(),
        size: case.board.size(),
        least_cost: series.iter().find_map(|series| series.records.get(index)?.cost),
        checked: true,
        ..Instance::default()
    };
    let boards = corpus.cases.iter().enumerate().map(instance).collect();
    let puzzle = super::earlier_puzzle().into();
    Workload { plan, puzzle, boards, series, control: None, blocks: ROUNDS, machine: None }
}

pub fn run(workloads: Vec<Workload>) -> Run {
    let settings = Settings { sliced: true, ..Settings::default() };
    let meta = Meta { build_profile: "release".to_owned(), settings, ..Meta::default() };
    Run { workloads, ..Run::new(meta) }
}
