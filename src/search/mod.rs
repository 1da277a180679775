//! The [`Strategy`] trait, the [`Probe`] that watches a search, and the [`Registry`].
//!
//! A strategy is written once, generic over its probe. With the probe that does nothing it
//! compiles to the bare search, which is what gets timed. With the counting probe the same
//! code gives the work figures, obeys a [`Budget`], and feeds the replays.

pub(crate) mod admissibility;
mod agreement;
mod any_entry;
mod bound;
mod budget;
mod counter;
mod defaults;
mod domain;
mod entry;
mod graph;
mod heuristic;
mod hypothesis;
mod label;
mod memory;
mod numbering;
mod outcome;
mod parameter;
mod probe;
mod promise;
mod registry;
mod solver;
mod stages;
mod status;
mod strategy;
mod tables;
pub(crate) mod threads;
mod trail;
mod turns;
mod variant;
mod watch;
mod work;

pub(crate) use agreement::{Said, agree};
pub(crate) use any_entry::{AnyEntry, Batch};
pub use bound::Bound;
pub(crate) use bound::cells_behind;
pub use budget::{Budget, Exhausted};
pub(crate) use counter::{StopSignal, Trace};
pub(crate) use defaults::Defaults;
pub(crate) use domain::{Domain, Domains};
pub use entry::Entry;
pub(crate) use graph::Graph;
pub use heuristic::BuildHeuristic;
pub(crate) use heuristic::HeuristicName;
pub(crate) use hypothesis::Hypothesis;
pub(crate) use label::Label;
pub use memory::MemoryMeter;
pub(crate) use memory::{declare_harness_thread, is_metering};
pub(crate) use numbering::Numbering;
pub(crate) use outcome::Review;
pub use outcome::{Attempt, Outcome};
pub(crate) use parameter::HEURISTIC;
pub use parameter::{Parameter, Values};
pub use probe::{Event, Fate, Node, Probe, Silent};
pub use promise::Promise;
pub use registry::{Registry, RegistryError};
pub(crate) use registry::{closest, is_usable_name};
pub use solver::Solver;
pub(crate) use stages::{MEGABYTES, Stage, Staged};
pub use status::Status;
pub use strategy::{About, Answer, Strategy};
pub(crate) use tables::Preparation;
pub use tables::Tables;
pub use trail::Trail;
pub(crate) use variant::Variant;
pub(crate) use watch::{Observer, Sighting, Traits, Watched};
pub use work::Work;
