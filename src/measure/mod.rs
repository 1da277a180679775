//! Verifying, counting and timing: contestants and boards in, a run out.
//!
//! Start from [`Benchmark`]. `docs/method.md` gives the method.

mod benchmark;
mod builds;
mod entrant;
mod error;
mod job;
mod lane;
mod machine;
mod panel;
mod planning;
pub(crate) mod resume;
mod roster;
mod schedule;
#[cfg(test)]
mod schedule_tests;
mod suite;
pub(crate) mod sweep;
mod tally;

pub use benchmark::Benchmark;
pub(crate) use benchmark::measure;
pub(crate) use builds::BuildRace;
pub use error::{BenchError, WrongAnswer};
pub(crate) use job::Job;
pub(crate) use machine::command_line;
pub(crate) use panel::Panel;
pub(crate) use roster::{Roster, require_support};
pub(crate) use suite::{BUILTIN_SUITES, BudgetSpec, Suite, USUAL_TIMEOUT, WorkloadSpec};
pub(crate) use tally::{Tally, tally};
