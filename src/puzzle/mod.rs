//! The marble escape puzzle: boards, the tilt rules, the four problems, and board files.
//!
//! ```
//! use tiltbench::puzzle::{Board, Direction, Tilt, tilt};
//!
//! let board: Board = "3 5\n#####\n#BRO#\n#####".parse()?;
//! // Red drops, but blue follows it into the hole.
//! assert_eq!(tilt(&board, board.start(), Direction::Right), Tilt::Lost);
//! # Ok::<(), tiltbench::puzzle::ReadError>(())
//! ```

mod case;
mod direction;
pub(crate) mod marbles;
mod path;

pub use case::Case;
pub use direction::Direction;
pub use marbles::referee::{Foul, replay};
pub use marbles::{Board, BoardError, Cell, ReadError, State, Tilt, tilt};
pub use path::Path;

pub use crate::question::{Goal, Moves, Problem, Question};
