//! Marble escape: tilt a board so that the red marble drops into the hole and the blue one does not.

pub mod anneal;
mod board;
mod definition;
pub mod distances;
pub mod exhaustive;
pub mod generate;
mod mask;
mod read;
pub mod referee;
mod rules;
pub mod shortest;
mod shrink;
mod size;
pub mod sketch;
pub mod turn;

pub use board::{Board, BoardError, Cell, State};
pub use mask::transposed;
pub use read::{Cases, answers_in, may_hold_a_board};
pub use rules::{Tilt, tilt};
pub use shortest::{shortest_moves, shortest_path};
pub use shrink::shrink;
