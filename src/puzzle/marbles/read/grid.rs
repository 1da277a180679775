//! Turns the rows of one board into a `Board`, or says where in the file they go wrong.

use super::ReadError;
use super::line::{cells, is_space, is_tidy_row, tile};
use crate::puzzle::{Board, BoardError};
use crate::question::Size;

/// A row of tiles, and where it stands in the file.
#[derive(Clone, Copy)]
pub struct BoardRow<'a> {
    pub line: usize,
    /// The whole line.
    pub raw: &'a str,
    /// The part of `raw` that holds the tiles.
    pub text: &'a str,
}

impl BoardRow<'_> {
    fn cells(&self) -> impl Iterator<Item = char> {
        cells(self.text).map(|(_, c)| c)
    }

    /// Whether it is several rows of one width, with something between them.
    fn is_several(&self) -> bool {
        let words = self.text.split(|c| is_space(c) || ",/|;".contains(c));
        let widths: Vec<usize> = words.filter(|word| is_tidy_row(word)).map(str::len).collect();
        widths.len() >= Size::MIN_SIDE && widths.iter().all(|&width| width == widths[0])
    }

    /// The column of the file, from 1, in which the row's cell number `cell` stands.
    fn column(&self, cell: usize) -> usize {
        let indent = self.text.as_ptr().addr() - self.raw.as_ptr().addr();
        self.raw[..indent].chars().count() + cells(self.text).nth(cell).map_or(0, |(at, _)| at) + 1
    }

    fn error(&self, cell: usize, cause: &str) -> ReadError {
        ReadError::at(self.line, format!("column {}: {cause}", self.column(cell)))
    }
}

/// The size that a board announces, and the line that announces it.
#[derive(Clone, Copy)]
pub struct Header {
    pub line: usize,
    pub size: Size,
}

/// Builds the board from one or more rows.
pub fn build(header: Option<Header>, rows: &[BoardRow]) -> Result<Board, ReadError> {
    board_of(header, rows).map_err(|error| match rows.iter().find(|row| row.is_several()) {
        Some(row) => ReadError::at(
            row.line,
            "the rows of this board are on one line; give each a line of its own",
        ),
        None => error,
    })
}

fn board_of(header: Option<Header>, rows: &[BoardRow]) -> Result<Board, ReadError> {
    let width = rows[0].cells().count();
    let found = Size { rows: rows.len(), cols: width };
    if found.rows.max(found.cols) > Size::MAX_SIDE {
        let cause = format!("this board is over the size limit of {} a side", Size::MAX_SIDE);
        return Err(ReadError::at(rows[0].line, cause));
    }
    let mut tiles = Vec::with_capacity(found.rows * found.cols);
    for row in rows {
        let before = tiles.len();
        for (cell, c) in row.cells().enumerate() {
            let advice = if c.is_ascii() { "" } else { ", and save the file as UTF-8" };
            let unknown =
                || row.error(cell, &format!("{c:?} is not a tile; use # . O R B{advice}"));
            tiles.push(tile(c).ok_or_else(unknown)?);
        }
        let cells = tiles.len() - before;
        if cells != width {
            let first = rows[0].line;
            let cause = format!("this row is {cells} wide, but the row on line {first} is {width}");
            return Err(ReadError::at(row.line, cause));
        }
    }
    if let Some(header) = header.filter(|header| header.size != found) {
        return Err(mismatch(header, found, rows[rows.len() - 1].line));
    }
    Board::from_tiles(found.rows, found.cols, &tiles).map_err(|error| locate(&error, rows))
}

fn mismatch(header: Header, found: Size, last_line: usize) -> ReadError {
    let Size { rows, cols } = header.size;
    let advice = if (rows, cols) == (found.cols, found.rows) {
        ": rows and columns look swapped"
    } else {
        ""
    };
    let cause = format!(
        "the header says {rows} rows of {cols}, but the board that ends on line {last_line} \
         has {} rows of {}{advice}",
        found.rows, found.cols
    );
    ReadError::at(header.line, cause)
}

fn locate(error: &BoardError, rows: &[BoardRow]) -> ReadError {
    match *error {
        BoardError::Gap(row, col) => rows[row].error(col, &error.to_string()),
        BoardError::Twice(_, (first_row, first_col), (row, col)) => {
            let first = rows[first_row];
            let (line, column) = (first.line, first.column(first_col));
            rows[row].error(col, &format!("{error}; the first is on line {line}, column {column}"))
        }
        BoardError::Size(1, _) => ReadError::at(
            rows[0].line,
            "this looks like one stray row of a board; if it is a note, remove its #",
        ),
        _ => ReadError::at(rows[0].line, error.to_string()),
    }
}
