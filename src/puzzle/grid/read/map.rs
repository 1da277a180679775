//! Reads a Moving AI map: four lines of header, and then the rows.

use crate::puzzle::grid::Map;
use crate::puzzle::grid::map::{BLOCKED, OPEN, check_size};
use crate::puzzle::{ReadError, Size};

/// The lines of a text that are not empty, trimmed and with their numbers.
pub type NumberedLines<'a> = std::iter::Peekable<std::vec::IntoIter<(usize, &'a str)>>;

/// The word that a line of a map's header starts with, and the rest of it.
pub fn header(line: &str) -> Option<(&'static str, &str)> {
    let (word, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let key = ["type", "height", "width", "map"]
        .into_iter()
        .find(|key| key.eq_ignore_ascii_case(word))?;
    let value = value.trim();
    (value.is_empty() == (key == "map") && !value.contains(char::is_whitespace))
        .then_some((key, value))
}

pub fn is_row(line: &str) -> bool {
    line.chars().all(is_cell)
}

fn is_cell(letter: char) -> bool {
    OPEN.contains(letter) || BLOCKED.contains(letter)
}

/// Takes the lines of one map.
pub fn read(name: &str, lines: &mut NumberedLines) -> Result<Map, ReadError> {
    let (size, mut last) = read_header(lines)?;
    let mut rows: Vec<&str> = Vec::new();
    while rows.len() < size.rows {
        // A row has no digit, so a line with one is what follows the map.
        let Some((number, row)) =
            lines.next_if(|(_, line)| !line.contains(|c: char| c.is_ascii_digit()))
        else {
            let cause = format!(
                "the header says that the height is {}, but the rows end after {}",
                size.rows,
                rows.len()
            );
            return Err(ReadError::at(last, cause));
        };
        if let Some((x, letter)) = row.chars().enumerate().find(|&(_, letter)| !is_cell(letter)) {
            let cause = format!(
                "column {}: {letter:?} is no cell; the open ones are {OPEN} and the blocked ones {BLOCKED}",
                x + 1
            );
            return Err(ReadError::at(number, cause));
        }
        if row.len() != size.cols {
            let cause = format!(
                "the header says that the width is {}, but this row has {} cells",
                size.cols,
                row.len()
            );
            return Err(ReadError::at(number, cause));
        }
        rows.push(row);
        last = number;
    }
    match lines.next_if(|(_, line)| is_row(line)) {
        Some((number, _)) => Err(ReadError::at(
            number,
            format!("the header says that the height is {}, but the rows go on", size.rows),
        )),
        None => Ok(Map::of_rows(name, &rows)),
    }
}

/// The size, and the number of the header's last line.
fn read_header(lines: &mut NumberedLines) -> Result<(Size, usize), ReadError> {
    const FORM: &str =
        "a map starts with four lines: `type octile`, `height N`, `width N` and `map`";
    let (mut rows, mut cols): (Option<usize>, Option<usize>) = (None, None);
    for (number, line) in lines {
        let error = |cause: &str| ReadError::at(number, cause);
        let count = |value: &str| {
            value
                .parse()
                .map(Some)
                .map_err(|_| error(&format!("{value:?} is not a number of cells")))
        };
        match header(line).ok_or_else(|| error(FORM))? {
            ("type", kind) if kind.eq_ignore_ascii_case("octile") => {}
            ("type", kind) => {
                return Err(error(&format!("the type is {kind:?}, and only octile is known")));
            }
            ("height", value) => rows = count(value)?,
            ("width", value) => cols = count(value)?,
            _ => {
                let size = rows
                    .zip(cols)
                    .map(|(rows, cols)| Size { rows, cols })
                    .ok_or_else(|| error(FORM))?;
                return Ok((check_size(size).map_err(|cause| error(&cause))?, number));
            }
        }
    }
    Err(ReadError::overall(FORM))
}
