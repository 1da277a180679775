//! Tests an outside program, one process a board, and works out what is wrong with it.

mod boards;
pub mod choosing;
pub mod class;
mod corridor;
mod diagnosis;
mod experiments;
mod judgement;
mod mistakes;
mod observations;
mod random;
mod runnable;
mod slips;
mod test_files;
#[cfg(test)]
mod tests;
pub mod traps;
mod trial;
mod verdict;
mod wrong_solver;

pub use boards::within_size;
pub use judgement::{BoardChoice, Judgement};
pub use mistakes::Mistake;
use trial::Judge;
pub use trial::Trial;
pub use verdict::{BoardVerdict, count_each};
pub use wrong_solver::WrongSolver;
