//! The untimed pass: verifies the answers, and counts work and memory, on all cores.

use rayon::prelude::*;

use super::{Bench, Job, Refusal};
use crate::puzzle::{Case, Path};
use crate::run::{Record, Series, Status, Workload};
use crate::search::{Attempt, Entry};

/// The workload with everything but its times.
pub fn count(bench: &Bench, index: usize, job: &Job) -> Result<Workload, Refusal> {
    let (panel, cases) = (job.panel(), &job.corpus.cases);
    bench.progress.begin(&format!("verifying {}", job.plan.name), cases.len() as u64);
    let record = |attempt: &Attempt| Record {
        status: Status::from(&attempt.outcome),
        moves: attempt.outcome.path().map(Path::moves),
        work: attempt.work,
        time_ns: None,
    };
    let check = |case: &Case| {
        bench.carry_on()?;
        let attempts = panel.check(case).map_err(|found| Refusal::Disagreement(index, found))?;
        bench.progress.step();
        Ok(attempts.iter().map(record).collect())
    };
    let by_board: Vec<Vec<Record>> = cases.par_iter().map(check).collect::<Result<_, Refusal>>()?;
    let series = |(column, entry): (usize, &Entry)| Series {
        strategy: entry.name().to_owned(),
        records: by_board.iter().map(|records| records[column]).collect(),
        samples: Vec::new(),
    };
    let series = job.entries.iter().enumerate().map(series).collect();
    Ok(Workload { plan: job.plan.clone(), cases: cases.clone(), series, control: None })
}
