//! One piece of a job that is split over machines.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Piece number `index`, from 1, of `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split_once('/')
            .and_then(|(index, count)| {
                Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
            })
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or_else(|| "write the shard as I/N with I from 1 to N, such as 3/64".to_owned())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// The gaps in a rising list of shard numbers, as `3` or `5-9`.
pub fn missing(present: impl Iterator<Item = u32>, count: u32) -> Vec<String> {
    let mut gaps = Vec::new();
    let mut expected: u64 = 1;
    for index in present.map(u64::from).chain([u64::from(count) + 1]) {
        match index - expected {
            0 => {}
            1 => gaps.push(expected.to_string()),
            _ => gaps.push(format!("{expected}-{}", index - 1)),
        }
        expected = index + 1;
    }
    gaps
}
