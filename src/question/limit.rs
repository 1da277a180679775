//! A move limit as users write it.

use std::str::FromStr;

use super::Moves;

/// The most moves that a path may have, or `None` for no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit(pub Option<Moves>);

impl FromStr for Limit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Moves::parse_or_none(text).map(Self)
    }
}
