//! What a puzzle is, and the built-in ones.
//!
//! A [`Space`] is all that a search needs of a puzzle, and a [`Puzzle`] all that the commands do.
//! Marble escape is the default wherever a type has a puzzle as its parameter:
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
mod definition;
mod direction;
pub(crate) mod erased;
pub(crate) mod external;
pub mod grid;
pub(crate) mod marbles;
pub(crate) mod path;
mod plain_text;
mod read_error;
mod recipe;
pub(crate) mod replay;
mod source;
mod space;
pub mod tiles;

pub use case::Case;
pub(crate) use definition::likelier_goal;
pub use definition::{BuiltInCorpus, Oracle, Puzzle};
pub use direction::Direction;
pub(crate) use erased::{AnyInstance, AnyPuzzle};
pub use marbles::referee::{Foul, replay};
pub use marbles::{Board, BoardError, Cell, State, Tilt, tilt};
pub use path::Path;
pub use plain_text::Layout;
pub use read_error::ReadError;
pub use recipe::{Length, Recipe};
pub use source::Source;
pub use space::{Heuristic, Indexed, Next, Reversible, Space, Step};

pub use crate::question::{Cost, Goal, MapFile, Moves, Problem, Question, Size};
pub use crate::rng::Rng;
