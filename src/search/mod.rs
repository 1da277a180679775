//! The [`Strategy`] trait, the [`Probe`] that watches a search, and the [`Registry`].
//!
//! A strategy is written once, generic over its probe. With the probe that does nothing it
//! compiles to the bare search, which is what gets timed. With the counting probe the same
//! code gives the work figures, obeys a [`Budget`], and feeds the replays.

mod agreement;
mod bound;
mod budget;
mod counter;
mod entry;
mod hypothesis;
mod label;
mod memory;
mod outcome;
mod parameter;
mod probe;
mod promise;
mod registry;
mod status;
mod strategy;
pub(crate) mod threads;
mod trail;
mod turns;
mod work;

pub(crate) use agreement::{Said, agree};
pub use bound::Bound;
pub(crate) use bound::cells_behind;
pub use budget::{Budget, Exhausted};
pub(crate) use counter::{StopSignal, Trace};
pub use entry::{Entry, Solver};
pub(crate) use hypothesis::Hypothesis;
pub(crate) use label::Label;
pub use memory::MemoryMeter;
pub(crate) use memory::{declare_harness_thread, is_metering};
pub use outcome::{Attempt, Outcome};
pub use parameter::{Parameter, Values};
pub use probe::{Event, Fate, Node, Probe, Silent};
pub use promise::Promise;
pub use registry::{Registry, RegistryError};
pub(crate) use registry::{closest, is_usable_name};
pub use status::Status;
pub use strategy::{About, Answer, Strategy};
pub use trail::Trail;
pub use work::Work;
