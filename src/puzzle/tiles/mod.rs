//! Sliding tiles: move the blank until the tiles are in order. The 8-puzzle is 3x3, and the
//! 15-puzzle 4x4.
//!
//! ```
//! use tiltbench::puzzle::Question;
//! use tiltbench::puzzle::tiles::Tiles;
//! use tiltbench::search::Budget;
//!
//! let tiles: Tiles = "7 2 4 5 0 6 8 3 1".parse()?;
//! let idastar = tiltbench::strategies::tiles::registry().resolve("idastar:heuristic=linear-conflict")?;
//! let attempt = idastar.attempt(&tiles, Question::UNLIMITED, Budget::default());
//! assert_eq!(attempt.outcome.moves(), Some(tiltbench::puzzle::Moves(26)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod definition;
mod generate;
mod position;
mod read;
mod referee;
mod rules;
mod shape;
#[cfg(test)]
mod tests;

pub use position::Position;
pub use rules::Tiles;
pub use shape::TileOrder;
pub(crate) use shape::{CELL_BITS, MAX_CELLS, Shape};
