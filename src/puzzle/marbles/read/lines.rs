//! Splits a text into lines, and says what each is. One line of code may hold several.

use smallvec::SmallVec;

use super::code;
use super::line::{Line, is_all_wall, width};

#[derive(Clone, Copy)]
pub struct Located<'a> {
    /// From 1.
    pub number: usize,
    /// The whole line of the file.
    pub raw: &'a str,
    pub line: Line<'a>,
    /// Whether it stands in a comment or a string.
    is_in_code: bool,
}

#[derive(Clone)]
pub struct Lines<'a> {
    /// The text after the current line, or `None` once the last line has been taken.
    rest: Option<&'a str>,
    number: usize,
    /// What is left of the current line, last first.
    waiting: SmallVec<[Located<'a>; 2]>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: Some(text), number: 0, waiting: SmallVec::new() }
    }

    /// The next line as it is by itself, whatever follows.
    fn next_alone(&mut self) -> Option<Located<'a>> {
        if let Some(located) = self.waiting.pop() {
            return Some(located);
        }
        let text = self.rest.take()?;
        let (raw, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
        self.rest = rest.strip_prefix("\r\n").or_else(|| rest.get(1..));
        self.number += 1;

        let (text, is_in_code) = code::uncommented(raw);
        let whole = Located { number: self.number, raw, line: Line::of(text), is_in_code };
        let may_hold_more =
            matches!(whole.line, Line::Row(_) | Line::Prose | Line::Statement | Line::Assigned(_));
        let Some(pieces) = may_hold_more.then(|| code::in_strings(text)).flatten() else {
            return Some(whole);
        };
        let piece =
            |text: &'a str| Located { line: Line::of_piece(text), is_in_code: true, ..whole };
        self.waiting = pieces.into_iter().rev().map(piece).collect();
        self.waiting.pop()
    }

    /// The next line that is not blank.
    pub fn peek(&self) -> Option<Line<'a>> {
        let mut ahead = self.clone();
        std::iter::from_fn(|| ahead.next_alone())
            .map(|located| located.line)
            .find(|&line| line != Line::Blank)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Located<'a>;

    fn next(&mut self) -> Option<Located<'a>> {
        let mut located = self.next_alone()?;
        located.line = match located.line {
            // Two numbers in a comment are a size only if a board follows.
            Line::Header(..)
                if located.is_in_code
                    && !matches!(self.peek(), Some(Line::Row(_) | Line::WallsAndNote(_))) =>
            {
                Line::Prose
            }
            // `#7 7` above a board of that width is its size, behind the mark of a comment.
            Line::Numbered(_, cols) if matches!(self.peek(), Some(Line::Row(next)) if [width(next), width(next) - 1].map(i64::try_from).contains(&Ok(cols))) => {
                Line::Prose
            }
            // It is the top of a board, and not a heading, if the inside of that board follows.
            Line::WallsAndNote(walls) if matches!(self.peek(), Some(Line::Row(next)) if width(next) == width(walls) && !is_all_wall(next)) => {
                Line::Row(walls)
            }
            line => line,
        };
        Some(located)
    }
}
