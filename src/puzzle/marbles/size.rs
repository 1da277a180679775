//! The sizes that a marble board can have.

use crate::puzzle::Size;

impl Size {
    /// Reads the size of a marble board.
    pub(crate) fn of_board(text: &str) -> Result<Self, String> {
        text.parse::<Self>()?.checked()
    }

    pub(crate) const MIN_SIDE: usize = 3;
    pub(crate) const MAX_SIDE: usize = 256;
    /// The longest side that the online judge allows.
    pub(crate) const JUDGE_SIDE: usize = 10;

    pub(crate) fn sides_are_legal(self) -> bool {
        let legal = Self::MIN_SIDE..=Self::MAX_SIDE;
        legal.contains(&self.rows) && legal.contains(&self.cols)
    }

    /// The size, if a board can have it.
    pub(crate) fn checked(self) -> Result<Self, String> {
        if !self.sides_are_legal() {
            let (least, most) = (Self::MIN_SIDE, Self::MAX_SIDE);
            return Err(format!("each side must be from {least} to {most}"));
        }
        if self.interior_cells() < 3 {
            return Err(format!("{self} has no room for two marbles and the hole"));
        }
        Ok(self)
    }

    pub(crate) fn fits_judge(self) -> bool {
        self.rows.max(self.cols) <= Self::JUDGE_SIDE
    }

    /// How many cells lie inside the outer wall.
    pub(crate) fn interior_cells(self) -> usize {
        (self.rows - 2) * (self.cols - 2)
    }

    /// The row-major indices of the cells inside the outer wall.
    pub(crate) fn interior(self) -> impl Iterator<Item = usize> {
        (1..self.rows - 1)
            .flat_map(move |row| (1..self.cols - 1).map(move |col| row * self.cols + col))
    }
}
