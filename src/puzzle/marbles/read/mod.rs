//! Reads boards as people save them, in files of their own or within source code.
//!
//! Prose and code between boards are skipped. A line that looks like part of a board is either read or
//! refused, never dropped.

mod code;
mod grid;
mod line;
mod lines;
mod numbering;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use grid::{BoardRow, Header};
use line::{Line, is_all_wall};
use lines::Lines;
pub use numbering::answers_in;
use numbering::{BoardNumbers, NumberedAnswers};

use super::{Board, BoardError};
use crate::puzzle::{Case, ReadError};
use crate::question::{Shortest, Size};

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
    text: &'a str,
    lines: Lines<'a>,
    /// The current line's number, text and kind. The kind is `None` past the end.
    number: usize,
    raw: &'a str,
    line: Option<Line<'a>>,
    /// Whether there has been a line of code since the last board.
    is_among_code: bool,
    numbers: BoardNumbers,
    numbered_answers: NumberedAnswers,
    found: usize,
    failed: bool,
}

impl<'a> Cases<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cases = Self {
            text,
            lines: Lines::new(text),
            number: 0,
            raw: "",
            line: None,
            is_among_code: false,
            numbers: BoardNumbers::default(),
            numbered_answers: NumberedAnswers::of(text),
            found: 0,
            failed: false,
        };
        cases.advance();
        cases
    }

    fn advance(&mut self) {
        let located = self.lines.next();
        (self.number, self.raw) =
            located.map_or((self.number, ""), |located| (located.number, located.raw));
        self.line = located.map(|located| match located.line {
            Line::Number(_) | Line::Assigned(_) if self.is_among_code => Line::Prose,
            Line::Assigned(number) => Line::Answer(number),
            line => line,
        });
        match self.line {
            Some(Line::Statement) => self.is_among_code = true,
            Some(Line::Row(_)) => self.is_among_code = false,
            _ => {}
        }
    }

    fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::at(self.number, cause)
    }

    fn is_board_next(&self) -> bool {
        matches!(self.lines.peek(), Some(Line::Header(..) | Line::Row(_) | Line::Name(_)))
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
                (Some(Line::Number(number)), None, None)
                    if self.numbers.expects_one(self.found) =>
                {
                    self.numbers.take(number, self.number, self.found)?;
                }
                (Some(Line::Number(_) | Line::Answer(_) | Line::Shortest(_)), ..) => {
                    return Err(
                        self.error("an answer belongs below its board, and a size on one line")
                    );
                }
                (Some(_), ..) => {}
            }
            self.advance();
        }
        let board = grid::build(header, &self.rows(header))?;
        let name = name.map_or_else(String::new, |(_, text)| text.to_owned());
        self.found += 1;
        let mut case = Case {
            name,
            rule,
            expected: self.numbered_answers.of_board(self.found),
            ..board.into()
        };
        self.answers(&mut case)?;
        Ok(Some(case))
    }

    fn header(&self, rows: usize, cols: usize) -> Result<Header, ReadError> {
        let size = Size { rows, cols };
        if !size.sides_are_legal() {
            return Err(self.error(BoardError::Size(rows, cols).to_string()));
        }
        Ok(Header { line: self.number, size })
    }

    /// Takes the rows of one board. A blank line ends it only once it looks complete.
    fn rows(&mut self, header: Option<Header>) -> Vec<BoardRow<'a>> {
        let least = header.map_or(Size::MIN_SIDE, |header| header.size.rows);
        let mut rows: Vec<BoardRow> = Vec::with_capacity(least);
        while rows.len() <= Size::MAX_SIDE {
            let complete =
                || rows.len() >= least && rows.last().is_some_and(|row| is_all_wall(row.text));
            let row = |text: &'a str| BoardRow { line: self.number, raw: self.raw, text };
            match self.line {
                Some(Line::Row(text)) => rows.push(row(text)),
                Some(Line::WallsAndNote(text)) if !complete() => rows.push(row(text)),
                Some(Line::Blank) if !complete() => {}
                // A line too garbled to look like a row, in the middle of the board.
                Some(Line::Prose | Line::Statement)
                    if !complete() && self.raw.contains(['#', '.']) =>
                {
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
                Some(Line::Numbered(board, _)) if self.numbered_answers.is_a_list() => {
                    self.numbered_answers.note_place(board, self.found);
                    true
                }
                Some(Line::Number(_))
                    if self.numbers.expects_one(self.found) && self.is_board_next() =>
                {
                    break;
                }
                Some(Line::Number(number) | Line::Answer(number) | Line::Numbered(_, number)) => {
                    *case.expected.get_or_insert(number) == number
                }
                Some(Line::Shortest(text)) => {
                    let advice =
                        |advice: String| self.error(format!("after `shortest:`, {advice}"));
                    let shortest = Shortest::parse_moves(text).map_err(advice)?;
                    *case.shortest.get_or_insert(shortest) == shortest
                }
                Some(Line::Output(number)) => {
                    output = output.or(Some(number));
                    true
                }
                Some(Line::Blank | Line::Prose | Line::Statement | Line::WallsAndNote(_)) => true,
                _ => break,
            };
            if !agrees {
                return Err(self.error("the board above already has a different answer; keep one"));
            }
            self.advance();
        }
        case.expected = case.expected.or(output);
        Ok(())
    }

    fn finish(&self) -> Result<(), ReadError> {
        if self.found == 0 {
            return Err(ReadError::overall("no board found"));
        }
        self.numbers.check(self.found).and(self.numbered_answers.check(self.found))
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
        case.map_err(|error| error.unless_binary(self.text)).transpose()
    }
}

/// Whether a text has a line that could be the top or the bottom of a board. Among zero bytes that
/// line must have zeros too, as in UTF-16 with no mark. Otherwise the file is binary.
pub fn may_hold_a_board(text: &str) -> bool {
    let is_outer_wall = |row: &str| line::width(row) >= 3 && line::is_all_wall(row);
    if text.contains('\0') {
        let mut spaced = text.lines().filter(|line| line.contains('\0'));
        return spaced.any(|line| is_outer_wall(line.replace('\0', "").trim()));
    }
    Lines::new(text).any(|located| matches!(located.line, Line::Row(row) if is_outer_wall(row)))
}
