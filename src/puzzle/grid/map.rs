//! A map: which cells can be walked on.

use super::{Compass, Point};
use crate::puzzle::{MapFile, Size};

pub const MAX_SIDE: usize = 2048;
pub const OPEN: &str = ".GS";
pub const BLOCKED: &str = "@OTW";

/// The cells of a grid, each open or blocked.
#[derive(Debug, PartialEq, Eq)]
pub struct Map {
    pub(super) file: MapFile,
    size: Size,
    /// Row by row, with a border of blocked cells all round.
    open: Vec<bool>,
    open_count: usize,
}

pub fn check_size(size: Size) -> Result<Size, String> {
    if [size.rows, size.cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Ok(size);
    }
    Err(format!(
        "a map of {} rows and {} columns is outside the size limit of 1 to {MAX_SIDE} a side",
        size.rows, size.cols
    ))
}

impl Map {
    /// The rows are equally long, of a legal size, and of the letters in [`OPEN`] and [`BLOCKED`].
    pub(super) fn of_rows(name: &str, rows: &[impl AsRef<str>]) -> Self {
        let size = Size { rows: rows.len(), cols: rows[0].as_ref().len() };
        let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", size.rows, size.cols);
        let mut open = vec![false; size.cols + 2];
        for row in rows.iter().map(AsRef::as_ref) {
            text.extend([row, "\n"]);
            open.push(false);
            open.extend(row.bytes().map(|cell| OPEN.as_bytes().contains(&cell)));
            open.push(false);
        }
        open.extend(vec![false; size.cols + 2]);
        let open_count = open.iter().filter(|&&is_open| is_open).count();
        Self { file: MapFile::new(name, &text), size, open, open_count }
    }

    /// A map of this size, whose cells are open where `is_open` says so. It is asked row by row.
    pub(super) fn drawn(
        name: &str,
        size: Size,
        mut is_open: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let row =
            |y: usize| (0..size.cols).map(|x| if is_open(x, y) { '.' } else { '@' }).collect();
        Self::of_rows(name, &(0..size.rows).map(row).collect::<Vec<String>>())
    }

    /// The text of its rows, each with its line end.
    pub(super) fn rows(&self) -> &str {
        let text = self.file.text();
        &text[text.len() - self.size.rows * (self.size.cols + 1)..]
    }

    /// Its name, which ends with a hash of its cells, and its text.
    pub(crate) fn file(&self) -> &MapFile {
        &self.file
    }

    /// Its height and its width.
    #[must_use]
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many cells can be walked on.
    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    /// Those cells, row by row.
    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Point> {
        let row = |y: u16| (0..self.size.cols as u16).map(move |x| Point { x, y });
        (0..self.size.rows as u16).flat_map(row).filter(|&cell| self.is_open(cell))
    }

    /// The number of a cell, row by row.
    #[must_use]
    #[inline]
    pub fn index(&self, cell: Point) -> usize {
        usize::from(cell.y) * self.size.cols + usize::from(cell.x)
    }

    #[inline]
    fn padded(&self, cell: Point) -> usize {
        usize::from(cell.y.wrapping_add(1)) * (self.size.cols + 2)
            + usize::from(cell.x.wrapping_add(1))
    }

    /// Whether a cell can be walked on. It must be on the map, or one move off it.
    #[must_use]
    #[inline]
    pub fn is_open(&self, cell: Point) -> bool {
        self.open[self.padded(cell)]
    }

    /// The moves from a cell of the map: a bit for each of [`Compass::ALL`], from the lowest. A
    /// diagonal move needs both cells beside it open.
    #[expect(clippy::inline_always, reason = "it is part of every expansion")]
    #[inline(always)]
    fn move_bits(&self, from: Point) -> u8 {
        let (at, stride) = (self.padded(from), self.size.cols + 2);
        let [above, beside, below] =
            [at - stride, at, at + stride].map(|middle| &self.open[middle - 1..middle + 2]);
        let around =
            [above[1], above[2], beside[2], below[2], below[1], below[0], beside[0], above[0]];
        let open = around.iter().rev().fold(0u8, |bits, &is_open| bits << 1 | u8::from(is_open));
        open & (0b0101_0101 | open.rotate_left(1) & open.rotate_right(1))
    }

    /// The moves from a cell of the map, clockwise from north.
    #[inline]
    pub fn moves(&self, from: Point) -> impl Iterator<Item = Compass> + use<> {
        let mut bits = self.move_bits(from);
        std::iter::from_fn(move || {
            let way = *Compass::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(way)
        })
    }

    /// The cells of the largest part in which every cell can be reached from every other.
    pub(crate) fn largest_region(&self) -> Vec<Point> {
        let mut seen = vec![false; self.size.rows * self.size.cols];
        let mut is_new = |cell: Point| !std::mem::replace(&mut seen[self.index(cell)], true);
        let mut largest: Vec<Point> = Vec::new();
        for first in self.open_cells() {
            let (mut region, mut done) = (Vec::from_iter(is_new(first).then_some(first)), 0);
            while let Some(&cell) = region.get(done) {
                region.extend(
                    self.moves(cell).map(|way| cell.moved(way, 1)).filter(|&next| is_new(next)),
                );
                done += 1;
            }
            if region.len() > largest.len() {
                largest = region;
            }
        }
        largest
    }
}
