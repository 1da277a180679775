//! The dimensions of an instance.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Rows and columns, any outer wall included.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// As `from_str`, but one number is both the rows and the columns.
    pub(crate) fn parse_or_side(text: &str) -> Result<Self, String> {
        text.parse().map(|side| Self { rows: side, cols: side }).or_else(|_| text.parse())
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
        text.split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)))
            .map(|(rows, cols)| Self { rows, cols })
            .ok_or_else(|| "write the size as ROWSxCOLUMNS, such as 10x10".to_owned())
    }
}
