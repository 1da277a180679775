//! Counting and timing: strategies and boards in, a run out. `docs/method.md` gives the method.

mod count;
mod machine;
mod pass;
mod rounds;
mod suite;
mod sweep;

use std::sync::atomic::{AtomicBool, Ordering};

pub use suite::{BUILTIN_SUITES, BudgetSpec, Suite, WorkloadSpec};
pub use sweep::sweep;

use crate::corpus::Corpus;
use crate::run::{Plan, Run, Settings};
use crate::search::Entry;
use crate::verify::{Disagreement, Panel};

/// A workload that is ready to run.
pub struct Job {
    pub plan: Plan,
    pub corpus: Corpus,
    pub entries: Vec<Entry>,
}

impl Job {
    pub fn panel(&self) -> Panel {
        Panel::new(self.entries.clone(), self.plan.problem, self.plan.budget)
    }
}

/// Is told how far the measuring has come. Never called while the clock runs.
pub trait Progress: Sync {
    fn begin(&self, stage: &str, steps: u64);
    fn step(&self);
}

/// Why there is no run.
#[derive(Debug)]
pub enum Refusal {
    /// The strategies of the job with this index disagree.
    Disagreement(usize, Box<Disagreement>),
    /// A strategy's answer under the clock was not the one that had been verified.
    Inconsistent(String),
    Interrupted,
}

pub struct Bench<'a> {
    pub seed: u64,
    pub settings: Settings,
    /// Recorded with the run, so that it can be repeated.
    pub command: String,
    pub progress: &'a dyn Progress,
    /// Set this to stop. The workloads that are done make a partial run.
    pub interrupt: &'a AtomicBool,
}

impl Bench<'_> {
    /// Verifies and counts every job, and only then times them, one by one.
    pub fn run(&self, jobs: &[Job]) -> Result<Run, Refusal> {
        let meta = machine::describe(self);
        let counted = jobs.iter().enumerate().map(|(index, job)| count::count(self, index, job));
        let counted = counted.collect::<Result<Vec<_>, _>>()?;
        let clock = crate::runner::Stopwatch::calibrate();
        let mut run = Run { meta, workloads: Vec::new() };
        run.meta.clock_ns = clock.cost_ns;
        for (job, workload) in jobs.iter().zip(counted) {
            match rounds::time(self, clock, job, workload) {
                Ok(workload) => run.workloads.push(workload),
                Err(Refusal::Interrupted) if !run.workloads.is_empty() => break,
                Err(refusal) => return Err(refusal),
            }
        }
        run.meta.partial = run.workloads.len() < jobs.len();
        Ok(run)
    }

    fn carry_on(&self) -> Result<(), Refusal> {
        if self.interrupt.load(Ordering::Relaxed) { Err(Refusal::Interrupted) } else { Ok(()) }
    }
}
