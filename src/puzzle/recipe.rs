//! What a generator is asked for.

use std::fmt;
use std::str::FromStr;

use super::{Moves, Size};

/// The settings of generated instances. A puzzle chooses for those that are not set, and refuses
/// those that mean nothing to it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// Chooses the instances.
    pub seed: u64,
    /// Rows and columns.
    pub size: Option<Size>,
    /// The chance that a cell is a wall.
    pub walls: Option<f64>,
    /// The length of the shortest solution.
    pub length: Option<Length>,
    /// For instances that have none, the fewest states that must be reachable.
    pub min_states: u64,
    /// One of the puzzle's goals.
    pub goal: Option<String>,
    /// The kind of map.
    pub terrain: Option<String>,
}

impl Recipe {
    /// Refuses the settings that a generator would ignore. It `takes` the size, the goal, and these
    /// of `walls`, `moves`, `min-states` and `terrain`.
    ///
    /// # Errors
    /// When any other is given.
    pub fn require_only(&self, puzzle: &str, takes: &[&str]) -> Result<(), String> {
        let given = [
            ("walls", self.walls.is_some()),
            ("moves", self.length.is_some()),
            ("min-states", self.min_states > 0),
            ("terrain", self.terrain.is_some()),
        ];
        match given.iter().find(|(name, is_given)| *is_given && !takes.contains(name)) {
            Some((name, _)) => Err(format!(
                "the generator of {puzzle} takes no `{name}`; it takes {}",
                [&["size"], takes].concat().join(", ")
            )),
            None => Ok(()),
        }
    }
}

/// The shortest length wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// From the first to the second, both included.
    Between(Moves, Moves),
    /// There is no solution.
    Unsolvable,
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.parse(), most.parse()) {
            _ if text == "none" => Ok(Self::Unsolvable),
            (Ok(0), Ok(_)) => Err("every solution has at least 1 move".to_owned()),
            (Ok(least), Ok(most)) if least <= most => Ok(Self::Between(Moves(least), Moves(most))),
            _ => {
                Err("write a number, a range from low to high such as 20..40, or `none`".to_owned())
            }
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Between(least, most) if least == most => write!(f, "needs {least} moves"),
            Self::Between(least, most) => write!(f, "needs {least} to {most} moves"),
            Self::Unsolvable => f.write_str("has no solution"),
        }
    }
}
