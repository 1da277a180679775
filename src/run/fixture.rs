//! Made-up runs for tests.

use super::{Meta, Plan, Record, Run, Sample, Series, Status, Workload};
use crate::corpus::Corpus;
use crate::files::slug;
use crate::puzzle::{Moves, Problem};
use crate::search::{Budget, Work};

/// A series with these per-board times and no noise. `None` is a board given up.
#[expect(clippy::cast_sign_loss, reason = "times are not negative")]
pub fn series(strategy: &str, times: &[Option<f64>]) -> Series {
    let record = |(moves, &time_ns): (u32, &Option<f64>)| Record {
        status: if time_ns.is_some() { Status::Solved } else { Status::GaveUp },
        moves: time_ns.map(|_| Moves(moves)),
        work: Work {
            expanded: moves.into(),
            generated: u64::from(4 * moves),
            duplicates: 1,
            peak_bytes: 100,
        },
        time_ns,
    };
    let boards = times.iter().flatten().count() as u64;
    let total_ns = times.iter().flatten().sum::<f64>() as u64;
    Series {
        strategy: strategy.to_owned(),
        records: (1..).zip(times).map(record).collect(),
        samples: (1..=5)
            .filter(|_| boards > 0)
            .map(|round| Sample { round, boards, total_ns })
            .collect(),
    }
}

pub fn workload(name: &str, series: Vec<Series>) -> Workload {
    let plan = Plan {
        name: name.to_owned(),
        corpus: name.to_owned(),
        problem: Problem::FEWEST,
        budget: Budget::default(),
        boards_file: format!("{}.txt", slug(name)),
    };
    let mut cases = Corpus::builtin("traps").unwrap().sample(series[0].records.len()).cases;
    for case in &mut cases {
        case.shortest = None;
    }
    Workload { plan, cases, series, control: None }
}

pub fn run(workloads: Vec<Workload>) -> Run {
    Run { meta: Meta { build_profile: "release".to_owned(), ..Meta::default() }, workloads }
}
