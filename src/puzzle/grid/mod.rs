//! Pathfinding on a grid, by the rules and in the files of the Moving AI benchmarks.
//!
//! ```
//! use tiltbench::puzzle::Question;
//! use tiltbench::puzzle::grid::Grid;
//!
//! // A map, and then the x and y of the start and of the goal.
//! let grid: Grid = "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n0 0 2 1".parse()?;
//! let registry = tiltbench::strategies::grid::registry();
//! let attempt = registry.get("jps")?.attempt(&grid, Question::UNLIMITED, Default::default());
//! assert_eq!(attempt.outcome.to_string(), "a cost of 2.41421356, SE,E");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compass;
mod definition;
mod generate;
mod map;
mod read;
mod referee;
mod rules;
mod shrink;
#[cfg(test)]
mod tests;

pub use compass::{Compass, DIAGONAL, Point, STRAIGHT};
pub use map::Map;
pub use rules::Grid;
