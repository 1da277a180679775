//! Lines of equally many numbers, and the positions that they can only be meant as.

use crate::puzzle::tiles::shape::{MAX_CELLS, check_size};
use crate::puzzle::{Moves, ReadError, Size};
use crate::question::Shortest;

/// A position as a file gives it.
pub struct Listed {
    pub line: usize,
    pub size: Size,
    pub tiles: Vec<u8>,
    /// The number before it, and the length after it.
    pub number: Option<i64>,
    pub shortest: Option<Shortest>,
}

pub struct Block {
    /// The number of the first line in the file. The others follow it.
    pub line: usize,
    pub width: usize,
    pub numbers: Vec<i64>,
}

/// How many numbers a line has before and after its tiles.
const MARGINS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

impl Block {
    pub fn height(&self) -> usize {
        self.numbers.len() / self.width
    }

    /// The positions, of the size that a line above gives if one does.
    pub fn positions(&self, size: Option<Size>) -> Result<Vec<Listed>, ReadError> {
        if let Some(size) = size {
            let cells = size.rows * size.cols;
            if [1, size.cols, cells].contains(&self.width)
                && self.numbers.len().is_multiple_of(cells)
            {
                return self.of_size(size);
            }
            let (found, count) = (self.width, self.height());
            let cause = format!(
                "the size above is {size}, but here are {count} line(s) of {found} number(s)"
            );
            return Err(ReadError::at(self.line, cause));
        }
        let as_rows = self.as_rows();
        if as_rows.is_ok() || self.height() > 1 && self.width < 9 && self.as_lines().is_err() {
            as_rows
        } else {
            self.as_lines()
        }
    }

    fn of_size(&self, size: Size) -> Result<Vec<Listed>, ReadError> {
        let cells = size.rows * size.cols;
        let listed = |(index, numbers): (usize, &[i64])| {
            let line = self.line + index * cells / self.width;
            Ok(Listed { line, size, tiles: tiles(numbers, line)?, number: None, shortest: None })
        };
        self.numbers.chunks(cells).enumerate().map(listed).collect()
    }

    /// Each line is a row. Several boards may follow one another, so the highest tile gives the size.
    fn as_rows(&self) -> Result<Vec<Listed>, ReadError> {
        let cells = self
            .numbers
            .iter()
            .max()
            .and_then(|&most| usize::try_from(most).ok())
            .map_or(0, |most| most + 1);
        let tells = cells > self.width
            && cells.is_multiple_of(self.width)
            && self.numbers.len().is_multiple_of(cells);
        let size =
            Size { rows: if tells { cells / self.width } else { self.height() }, cols: self.width };
        check_size(size).map_err(|cause| ReadError::at(self.line, cause))?;
        self.of_size(size)
    }

    /// Each line is a square board, perhaps with its number before it and its length after.
    fn as_lines(&self) -> Result<Vec<Listed>, ReadError> {
        let (width, lines) = (self.width, || self.numbers.chunks(self.width));
        let error = |cause: String| Err(ReadError::at(self.line, cause));
        let is_oblong = width <= MAX_CELLS
            && side_of(width).is_none()
            && (2..width).any(|side| width.is_multiple_of(side));
        if is_oblong && lines().all(|line| tiles(line, 0).is_ok()) {
            let or = side_of(width - 1).map_or_else(String::new, |_| {
                format!(
                    ". If {} is a board's number or its length, give both or neither",
                    width - 1
                )
            });
            return error(format!(
                "{width} tiles make no square; write the size, such as 2x3, on a line above them{or}"
            ));
        }
        let read = |&(before, after): &(usize, usize)| {
            let side = side_of(width.checked_sub(before + after)?)?;
            let listed = |(line, numbers): (usize, &[i64])| {
                let length = numbers[width - after..]
                    .first()
                    .map(|&length| u32::try_from(length).ok().map(Moves));
                Ok(Listed {
                    line,
                    size: Size { rows: side, cols: side },
                    tiles: tiles(&numbers[before..width - after], line)?,
                    number: numbers[..before].first().copied(),
                    shortest: length.map(Shortest::of_moves),
                })
            };
            Some((self.line..).zip(lines()).map(listed).collect::<Vec<Result<Listed, ReadError>>>())
        };
        let mut readings: Vec<_> = MARGINS.iter().filter_map(read).collect();
        let faults = |reading: &Vec<Result<Listed, ReadError>>| {
            reading.iter().filter(|line| line.is_err()).count()
        };
        let fewest = readings.iter().map(faults).min();
        readings.retain(|reading| Some(faults(reading)) == fewest);
        match (readings.len(), fewest) {
            (0, _) => error(format!(
                "{width} number(s) make no board: a line has 4, 9, 16 or 25 tiles, perhaps with a number before them and a length after"
            )),
            (2.., Some(0)) => error(
                "this is a number and then tiles, or tiles and then a length; give both or neither"
                    .to_owned(),
            ),
            _ => readings.swap_remove(0).into_iter().collect(),
        }
    }
}

fn side_of(cells: usize) -> Option<usize> {
    (2..=MAX_CELLS.isqrt()).find(|side| side * side == cells)
}

/// The numbers as tiles, if they are 0 and up, once each.
fn tiles(numbers: &[i64], line: usize) -> Result<Vec<u8>, ReadError> {
    let all = 0..i64::try_from(numbers.len()).unwrap_or(i64::MAX);
    let Some(missing) = all.clone().find(|tile| !numbers.contains(tile)) else {
        return Ok(numbers.iter().flat_map(|&tile| u8::try_from(tile)).collect());
    };
    let is_repeated = |(place, tile): &(usize, &i64)| numbers[..*place].contains(tile);
    let surplus = match numbers.iter().enumerate().find(is_repeated) {
        Some((_, tile)) => format!("{tile} twice"),
        None => {
            numbers.iter().find(|tile| !all.contains(tile)).map(i64::to_string).unwrap_or_default()
        }
    };
    let advice = if missing == 0 { "; write the blank as 0 or _" } else { "" };
    Err(ReadError::at(line, format!("it has {surplus} and no {missing}{advice}")))
}
