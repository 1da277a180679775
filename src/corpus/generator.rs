//! The public face of `generate`.

use std::ops::RangeInclusive;

use super::Corpus;
use crate::puzzle::marbles::generate::BoardRequest;
use crate::puzzle::{Board, Length, Moves};
use crate::question::Size;

/// Makes seeded boards: the same ones as `tiltbench generate`, on every platform and in every
/// version.
///
/// ```
/// use tiltbench::corpus::Generator;
///
/// let corpus = Generator::new(8, 8).seed(7).moves(5..=6).corpus(3)?;
/// assert_eq!(corpus.boards().len(), 3);
/// assert!(Generator::new(2, 8).board(0).is_err());
/// # Ok::<(), tiltbench::corpus::GenerateError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Generator(BoardRequest);

/// Why no board could be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GenerateError(String);

impl Generator {
    /// Random boards of this size, the outer wall included, with the seed 1.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self(BoardRequest::random(Size { rows, cols }, 1))
    }

    /// Chooses the boards.
    pub fn seed(self, seed: u64) -> Self {
        Self(BoardRequest { seed, ..self.0 })
    }

    /// The chance that a cell is a wall. It is 0.2 unless it is set.
    pub fn walls(self, share: f64) -> Self {
        Self(BoardRequest { walls: Some(share), ..self.0 })
    }

    /// Only boards whose shortest solution has this many moves.
    pub fn moves(self, range: RangeInclusive<u32>) -> Self {
        let length = Length::Between(Moves(*range.start()), Moves(*range.end()));
        Self(BoardRequest { length: Some(length), ..self.0 })
    }

    /// Only boards that have no solution.
    pub fn unsolvable(self) -> Self {
        Self(BoardRequest { length: Some(Length::Unsolvable), ..self.0 })
    }

    /// The board with this number, from 0.
    ///
    /// # Errors
    /// When a setting is out of range, or a bounded search finds no board of the length wanted.
    pub fn board(&self, number: u64) -> Result<Board, GenerateError> {
        self.check().map_err(GenerateError)?;
        self.0.board(number).map_err(|error| GenerateError(error.to_string()))
    }

    /// The first `count` boards, as a corpus named after the size.
    ///
    /// # Errors
    /// As for [`Self::board`], and when `count` is 0.
    pub fn corpus(&self, count: u64) -> Result<Corpus, GenerateError> {
        let boards: Vec<Board> =
            (0..count).map(|number| self.board(number)).collect::<Result<_, _>>()?;
        Corpus::from_boards(&self.0.size.to_string(), boards)
            .ok_or_else(|| GenerateError("a corpus needs at least one board".to_owned()))
    }

    fn check(&self) -> Result<(), String> {
        self.0.size.checked()?;
        if self.0.walls.is_some_and(|share| !(0.0..=1.0).contains(&share)) {
            return Err("the share of walls must be from 0 to 1".to_owned());
        }
        match self.0.length {
            Some(Length::Between(least, most)) if least == Moves(0) || least > most => {
                Err("the moves must run from low to high, and from at least 1".to_owned())
            }
            _ => Ok(()),
        }
    }
}
