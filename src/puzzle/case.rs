//! A board together with what its file says about it.

use std::fmt;

use super::{Board, Moves};
use crate::question::{PrintedCost, Shortest};

/// A board, with the name and the answers that its file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<P = Board> {
    /// From the `name:` line. Empty if there is none; a corpus numbers such boards.
    pub(crate) name: String,
    /// From the `rule:` line: the rule of the puzzle that the board tests.
    pub(crate) rule: Option<String>,
    pub(crate) board: P,
    /// From the `shortest:` line.
    pub(crate) shortest: Option<Shortest>,
    /// From an answer line: the number that the problem in force should print.
    pub(crate) expected: Option<i64>,
}

impl<P> Case<P> {
    /// The same name and answers for another form of the board.
    pub(crate) fn map<Q>(self, change: impl FnOnce(P) -> Q) -> Case<Q> {
        let Self { name, rule, board, shortest, expected } = self;
        Case { name, rule, board: change(board), shortest, expected }
    }

    /// Its name in its corpus. A board that its file does not name has its number.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board.
    #[must_use]
    pub fn board(&self) -> &P {
        &self.board
    }

    /// The fewest moves that win with no limit, if the file states that. `Some(None)` states that
    /// nothing wins. For a cost with a fraction, see [`Self::least_cost`].
    #[must_use]
    pub fn shortest(&self) -> Option<Option<Moves>> {
        self.shortest?.0.map_or(Some(None), |cost| cost.as_moves().map(Some))
    }

    /// The same for any puzzle.
    #[must_use]
    pub fn least_cost(&self) -> Option<Option<f64>> {
        self.shortest.map(|shortest| shortest.0.map(PrintedCost::value))
    }

    /// The judge's output for the board, if the file or its `.out` file states that.
    #[must_use]
    pub fn expected(&self) -> Option<i64> {
        self.expected
    }
}

impl<P> From<P> for Case<P> {
    fn from(board: P) -> Self {
        Self { name: String::new(), rule: None, board, shortest: None, expected: None }
    }
}

/// A text as a run's files hold it: with no empty line, and no space at the end of a line.
pub(super) fn in_whole_lines(text: &str) -> String {
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The form that the reader takes back.
impl<P: fmt::Display> fmt::Display for Case<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            writeln!(f, "name: {}", self.name)?;
        }
        if let Some(rule) = &self.rule {
            writeln!(f, "rule: {rule}")?;
        }
        f.write_str(&in_whole_lines(&self.board.to_string()))?;
        if let Some(shortest) = self.shortest {
            writeln!(f, "shortest: {shortest}")?;
        }
        self.expected.map_or(Ok(()), |number| writeln!(f, "answer: {number}"))
    }
}
