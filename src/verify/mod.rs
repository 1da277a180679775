//! Checks that strategies are right: agreement, shrinking, and the conformance suite.
//!
//! To test a strategy of your own, pass its registry entry to [`conformance()`].

mod agreement;
mod conformance;
mod disagreement;
mod evidence;

pub(crate) use agreement::{Agreement, Checker, Claim};
pub use conformance::{Nonconformance, conformance};
pub(crate) use disagreement::Disagreement;
pub(crate) use evidence::foul;
