//! Checks that strategies are right: agreement, shrinking, and the known-wrong solvers.
//!
//! To test a strategy of your own, pass its registry entry to [`conformance()`].

mod agreement;
mod conformance;
mod mistakes;
mod shrink;
mod sweep;
pub(crate) mod traps;
mod turn;
mod wrong_solver;

pub(crate) use agreement::{Disagreement, Panel};
pub use conformance::{Nonconformance, conformance};
pub(crate) use mistakes::Mistake;
pub(crate) use shrink::shrink;
pub(crate) use sweep::sweep;
pub(crate) use wrong_solver::WrongSolver;
