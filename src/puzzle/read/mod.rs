//! Reads board files as people save them.
//!
//! Prose between boards is skipped. A line that looks like part of a board is either read or
//! refused, never dropped.

mod decode;
mod grid;
mod line;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

pub use decode::decode;
use grid::{Header, Row};
use line::Line;

use super::{Board, BoardError, Case, Size};

/// Why a text does not hold legal boards, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    fn overall(cause: &str) -> Self {
        Self { line: None, cause: cause.to_owned() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// Reads a text that holds exactly one board.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut cases = Cases::new(text).collect::<Result<Vec<Case>, _>>()?;
        match cases.pop() {
            Some(case) if cases.is_empty() => Ok(case.board),
            _ => Err(ReadError::overall("more than one board found")),
        }
    }
}

/// The boards of a text, one at a time. The first error ends the iteration.
pub struct Cases<'a> {
    /// The text after the current line, or `None` once the last line has been taken.
    rest: Option<&'a str>,
    /// The current line's number, text and kind. The kind is `None` past the end.
    number: usize,
    raw: &'a str,
    line: Option<Line<'a>>,
    /// A leading count of boards, and its line.
    announced: Option<(usize, i64)>,
    found: i64,
    failed: bool,
}

impl<'a> Cases<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cases = Self {
            rest: Some(text),
            number: 0,
            raw: "",
            line: None,
            announced: None,
            found: 0,
            failed: false,
        };
        cases.advance();
        cases
    }

    fn advance(&mut self) {
        self.line = self.rest.take().map(|text| {
            let (raw, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
            self.rest = rest.strip_prefix("\r\n").or_else(|| rest.get(1..));
            self.number += 1;
            self.raw = raw;
            Line::of(raw)
        });
    }

    fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::at(self.number, cause)
    }

    /// Reads the lines above a board, the board, and the lines below it.
    fn case(&mut self) -> Result<Option<Case>, ReadError> {
        let mut name: Option<(usize, &str)> = None;
        let mut rule: Option<String> = None;
        let mut header: Option<Header> = None;
        loop {
            match (self.line, header, name) {
                (Some(Line::Row(_)), ..) => break,
                (None | Some(Line::Header(..)), Some(header), _) => {
                    return Err(ReadError::at(header.line, "no board follows this size header"));
                }
                (None | Some(Line::Name(_)), _, Some((line, _))) => {
                    return Err(ReadError::at(line, "no board follows this name"));
                }
                (None, ..) => return self.finish().map(|()| None),
                (Some(Line::Header(rows, cols)), ..) => header = Some(self.header(rows, cols)?),
                (Some(Line::Name(text)), ..) => name = Some((self.number, text)),
                (Some(Line::Rule(text)), ..) => rule = Some(text.to_owned()),
                (Some(Line::Number(count)), None, None) if self.may_announce() => {
                    self.announced = Some((self.number, count));
                }
                (Some(Line::Number(_) | Line::Answer(_) | Line::Shortest(_)), ..) => {
                    return Err(
                        self.error("an answer belongs below its board, and a size on one line")
                    );
                }
                (Some(Line::Blank | Line::Prose | Line::Output(_)), ..) => {}
            }
            self.advance();
        }
        let board = grid::build(header, &self.rows(header))?;
        let name = name.map_or_else(String::new, |(_, text)| text.to_owned());
        let mut case = Case { name, rule, ..board.into() };
        self.answers(&mut case)?;
        self.found += 1;
        Ok(Some(case))
    }

    fn may_announce(&self) -> bool {
        self.found == 0 && self.announced.is_none()
    }

    fn header(&self, rows: usize, cols: usize) -> Result<Header, ReadError> {
        let size = Size { rows, cols };
        if !size.sides_are_legal() {
            return Err(self.error(BoardError::Size(rows, cols).to_string()));
        }
        Ok(Header { line: self.number, size })
    }

    /// Takes the rows of one board. A blank line ends it only once it looks complete.
    fn rows(&mut self, header: Option<Header>) -> Vec<Row<'a>> {
        let least = header.map_or(Size::MIN_SIDE, |header| header.size.rows);
        let mut rows: Vec<Row> = Vec::with_capacity(least);
        while rows.len() <= Size::MAX_SIDE {
            let complete = || rows.len() >= least && rows.last().is_some_and(Row::is_all_wall);
            let row = |text: &'a str| Row { line: self.number, raw: self.raw, text };
            match self.line {
                Some(Line::Row(text)) => rows.push(row(text)),
                Some(Line::Blank) if !complete() => {}
                // A line too garbled to look like a row, in the middle of the board.
                Some(Line::Prose) if !complete() && self.raw.contains(['#', '.']) => {
                    rows.push(row(self.raw));
                }
                _ => break,
            }
            self.advance();
        }
        rows
    }

    /// Takes the answer lines below a board, up to the start of the next.
    fn answers(&mut self, case: &mut Case) -> Result<(), ReadError> {
        let mut output: Option<i64> = None;
        loop {
            let agrees = match self.line {
                Some(Line::Number(number) | Line::Answer(number)) => {
                    *case.expected.get_or_insert(number) == number
                }
                Some(Line::Shortest(text)) => {
                    let advice =
                        |advice: String| self.error(format!("after `shortest:`, {advice}"));
                    let shortest = text.parse().map_err(advice)?;
                    *case.shortest.get_or_insert(shortest) == shortest
                }
                Some(Line::Output(number)) => {
                    output = output.or(Some(number));
                    true
                }
                Some(Line::Blank | Line::Prose) => true,
                _ => {
                    case.expected = case.expected.or(output);
                    return Ok(());
                }
            };
            if !agrees {
                return Err(self.error("the board above already has a different answer; keep one"));
            }
            self.advance();
        }
    }

    fn finish(&self) -> Result<(), ReadError> {
        match self.announced {
            _ if self.found == 0 => Err(ReadError::overall("no board found")),
            Some((line, count)) if count != self.found => {
                let cause = format!("{count} boards announced, but {} found", self.found);
                Err(ReadError::at(line, cause))
            }
            _ => Ok(()),
        }
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let case = self.case();
        self.failed = case.is_err();
        case.transpose()
    }
}
