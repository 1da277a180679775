//! A board together with what its file says about it.

use std::fmt;
use std::str::FromStr;

use super::{Board, Moves};

/// The fewest moves that win when there is no move limit, or `None` if nothing wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortest(pub Option<Moves>);

impl fmt::Display for Shortest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(moves) => moves.fmt(f),
            None => f.write_str("none"),
        }
    }
}

impl FromStr for Shortest {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(moves) => Ok(Self(Some(Moves(moves)))),
            Err(_) if text.eq_ignore_ascii_case("none") => Ok(Self(None)),
            Err(_) => Err("write a number of moves, or `none`".to_owned()),
        }
    }
}

/// One entry of a board file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// From the `name:` line. Empty if there is none; a corpus numbers such boards.
    pub name: String,
    /// From the `rule:` line: the rule of the puzzle that the board tests.
    pub rule: Option<String>,
    pub board: Board,
    /// From the `shortest:` line.
    pub shortest: Option<Shortest>,
    /// From an answer line: the number that the problem in force should print.
    pub expected: Option<i64>,
}

impl From<Board> for Case {
    fn from(board: Board) -> Self {
        Self { name: String::new(), rule: None, board, shortest: None, expected: None }
    }
}

/// The form that the reader takes back.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            writeln!(f, "name: {}", self.name)?;
        }
        if let Some(rule) = &self.rule {
            writeln!(f, "rule: {rule}")?;
        }
        self.board.fmt(f)?;
        if let Some(shortest) = self.shortest {
            writeln!(f, "shortest: {shortest}")?;
        }
        self.expected.map_or(Ok(()), |number| writeln!(f, "answer: {number}"))
    }
}
