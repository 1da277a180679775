//! Replays paths, moving the marbles one cell at a time.
//!
//! The referee shares no tilt code with any strategy, so that a fault in the shared tilt
//! function cannot vouch for itself.

use std::fmt::Write;

use super::{Board, Cell};
use crate::puzzle::Direction;

/// The marbles between two tilts. `None` is a marble that has dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub red: Option<Cell>,
    pub blue: Option<Cell>,
}

/// Why a path does not win. Tilts count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// Blue drops on this tilt.
    #[error("blue drops on tilt {0}")]
    BlueDrops(usize),
    /// Red drops on this tilt, which is not the last.
    #[error("red drops on tilt {0}, before the path ends")]
    EndsEarly(usize),
    /// No marble drops.
    #[error("red is still on the board when the path ends")]
    RedStays,
}

impl Frame {
    pub fn start(board: &Board) -> Self {
        Self { red: Some(board.start().red), blue: Some(board.start().blue) }
    }

    /// Nudges both marbles, a cell at a time, until neither can move.
    pub fn tilted(mut self, board: &Board, direction: Direction) -> Self {
        loop {
            let before = self;
            self.red = nudge(board, self.red, self.blue, direction);
            self.blue = nudge(board, self.blue, self.red, direction);
            if self == before {
                return self;
            }
        }
    }
}

fn nudge(board: &Board, marble: Option<Cell>, other: Option<Cell>, to: Direction) -> Option<Cell> {
    let (row, col) = board.position(marble?);
    let (down, right) = to.delta();
    let ahead =
        Cell::at(row.wrapping_add_signed(down) * board.cols() + col.wrapping_add_signed(right));
    if ahead == board.hole() {
        None
    } else if board.is_wall(ahead) || Some(ahead) == other {
        marble
    } else {
        Some(ahead)
    }
}

/// Checks that red drops on the last tilt of the path, and blue never. The marbles are moved a
/// cell at a time, by code that no strategy shares.
///
/// ```
/// use tiltbench::puzzle::{Board, Direction, Foul, replay};
///
/// let board: Board = "#######\n#R.B..#\n####O##\n#######".parse()?;
/// assert_eq!(replay(&board, &[Direction::Right, Direction::Down]), Ok(()));
/// assert_eq!(replay(&board, &[Direction::Right]), Err(Foul::RedStays));
/// # Ok::<(), tiltbench::puzzle::ReadError>(())
/// ```
///
/// # Errors
/// When the path does not win.
pub fn replay(board: &Board, path: &[Direction]) -> Result<(), Foul> {
    let mut frame = Frame::start(board);
    for (number, &direction) in (1..).zip(path) {
        frame = frame.tilted(board, direction);
        match (frame.red, frame.blue) {
            (_, None) => return Err(Foul::BlueDrops(number)),
            (None, _) if number < path.len() => return Err(Foul::EndsEarly(number)),
            (None, _) => return Ok(()),
            _ => {}
        }
    }
    Err(Foul::RedStays)
}

/// Draws the board at the start and after each tilt, side by side within 80 columns.
pub fn storyboard(board: &Board, path: &[Direction]) -> String {
    let mut frame = Frame::start(board);
    let mut panels = vec![("start".to_owned(), board.picture(frame.red, frame.blue))];
    for (number, &direction) in (1..).zip(path) {
        frame = frame.tilted(board, direction);
        let title = format!("{number}: {}", direction.word());
        panels.push((title, board.picture(frame.red, frame.blue)));
    }
    let width = board.cols().max(10) + 3;
    let mut text = String::new();
    for strip in panels.chunks((80 / width).max(1)) {
        for line in 0..=board.rows() {
            let mut joined = String::new();
            for (title, rows) in strip {
                let part = if line == 0 { title } else { &rows[line - 1] };
                write!(joined, "{part:width$}").expect("a string takes any text");
            }
            text += joined.trim_end();
            text.push('\n');
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right};

    #[test]
    fn names_each_foul() {
        let board: Board = "#####\n#B.R#\n#.#O#\n#####".parse().unwrap();
        assert_eq!(replay(&board, &[Down]), Ok(()));
        assert_eq!(replay(&board, &[]), Err(Foul::RedStays));
        assert_eq!(replay(&board, &[Left, Down]), Err(Foul::RedStays));
        assert_eq!(replay(&board, &[Down, Left]), Err(Foul::EndsEarly(1)));
        let both: Board = "#####\n#BRO#\n#####".parse().unwrap();
        assert_eq!(replay(&both, &[Left, Right]), Err(Foul::BlueDrops(2)));
    }

    #[test]
    fn draws_every_tilt() {
        let board: Board = "#####\n#BOR#\n#####".parse().unwrap();
        let expected =
            "start        1: left\n#####        #####\n#BOR#        #BO.#\n#####        #####\n\n";
        assert_eq!(storyboard(&board, &[Left]), expected);
    }
}
