//! Verifying, counting and timing: contestants and boards in, a run out.
//!
//! Start from [`Benchmark`]. `docs/method.md` gives the method.

mod benchmark;
mod builds;
mod checked;
mod class;
mod contest;
mod entrant;
mod error;
mod job;
mod lineup;
mod machine;
mod planning;
mod racer;
pub(crate) mod recording;
pub(crate) mod resume;
mod roster;
mod schedule;
#[cfg(test)]
mod schedule_tests;
mod screening;
mod suite;
pub(crate) mod sweep;
mod tally;

pub use benchmark::Benchmark;
pub(crate) use benchmark::measure;
pub(crate) use builds::{BuildRace, Builds};
pub(crate) use contest::Contest;
pub use error::{BenchError, WrongAnswer};
pub(crate) use job::Job;
pub(crate) use machine::command_line;
pub(crate) use roster::{Roster, require_support};
pub(crate) use suite::{
    BUILTIN_SUITES, BudgetSpec, DEFAULT_TIMEOUT, PROGRAM_BOARDS, Suite, WorkloadSpec,
};
pub(crate) use tally::{Tally, tally};
