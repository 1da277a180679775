//! The outer dimensions of a board.

use std::fmt;
use std::str::FromStr;

/// Rows and columns, walls included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const MIN_SIDE: usize = 3;
    pub const MAX_SIDE: usize = 256;
    /// The longest side that the online judge allows.
    pub const JUDGE_SIDE: usize = 10;

    pub fn sides_are_legal(self) -> bool {
        let legal = Self::MIN_SIDE..=Self::MAX_SIDE;
        legal.contains(&self.rows) && legal.contains(&self.cols)
    }

    /// The size, if a board can have it.
    pub fn checked(self) -> Result<Self, String> {
        if !self.sides_are_legal() {
            let (least, most) = (Self::MIN_SIDE, Self::MAX_SIDE);
            return Err(format!("each side must be from {least} to {most}"));
        }
        if self.interior_cells() < 3 {
            return Err(format!("{self} has no room for two marbles and the hole"));
        }
        Ok(self)
    }

    pub fn fits_judge(self) -> bool {
        self.rows.max(self.cols) <= Self::JUDGE_SIDE
    }

    /// How many cells lie inside the outer wall.
    pub fn interior_cells(self) -> usize {
        (self.rows - 2) * (self.cols - 2)
    }

    /// The row-major indices of the cells inside the outer wall.
    pub fn interior(self) -> impl Iterator<Item = usize> {
        (1..self.rows - 1)
            .flat_map(move |row| (1..self.cols - 1).map(move |col| row * self.cols + col))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)))
            .map(|(rows, cols)| Self { rows, cols })
            .ok_or("write the size as ROWSxCOLUMNS, such as 10x10")?;
        size.checked()
    }
}
