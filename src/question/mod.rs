//! What is asked about an instance of any puzzle, and the numbers that the answers are in.

mod cost;
mod limit;
mod map_file;
mod moves;
mod printed_cost;
mod problem;
mod size;

pub use cost::Cost;
pub use limit::Limit;
pub use map_file::{KnownMaps, MapFile};
pub use moves::Moves;
pub use printed_cost::{PrintedCost, Shortest};
pub use problem::{Goal, Problem, Question};
pub use size::Size;
