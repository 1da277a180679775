//! Checks that strategies are right: agreement, shrinking, and the conformance suite.
//!
//! To test a strategy of your own, pass its registry entry to [`conformance()`].

mod agreement;
mod conformance;
mod evidence;
mod graph;
mod heuristic;

pub(crate) use agreement::{Agreement, Checker, Claim, Disagreement};
pub use conformance::{Nonconformance, conformance};
pub(crate) use evidence::foul;
