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

mod board;
mod case;
mod limit;
mod mask;
mod moves;
mod problem;
mod read;
pub(crate) mod referee;
mod rules;
mod size;

pub use board::{Board, BoardError, Cell, State};
pub use case::Case;
pub(crate) use case::Shortest;
pub(crate) use limit::Limit;
pub(crate) use mask::transposed;
pub use moves::{Direction, Moves, Path};
pub use problem::{Goal, Problem, Question};
pub use read::ReadError;
pub(crate) use read::{Cases, answers_in, may_hold_a_board};
pub use referee::{Foul, replay};
pub use rules::{Tilt, tilt};
pub(crate) use size::Size;
