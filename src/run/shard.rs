//! One piece of a job that is split over machines.

use std::fmt;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::sort::Sort;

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

/// A shard as it was found in a file or a folder.
pub struct SavedShard<'a, J> {
    pub path: &'a Path,
    pub shard: Shard,
    /// What all the shards of one job have in common, besides their number.
    pub job: J,
}

/// Why some shards do not make a whole.
#[derive(Debug, thiserror::Error)]
pub enum ShardSetError {
    #[error("there is no shard to merge")]
    Nothing,
    #[error("{0} belongs to another job than {1}: their {2} or numbers of shards differ")]
    Foreign(PathBuf, PathBuf, &'static str),
    #[error("shard {0} is repeated, in {1} and {2}")]
    Repeated(Shard, PathBuf, PathBuf),
    #[error("these of the {1} shards are missing: number {0}")]
    Missing(String, u32),
}

/// Fails unless these are all the shards of one job, once each. `job_in_words` says, in the plural,
/// what tells jobs apart.
pub fn check_set<J: Eq + Hash>(
    shards: &[SavedShard<J>],
    job_in_words: &'static str,
) -> Result<(), ShardSetError> {
    let mut support: HashMap<(&J, u32), usize> = HashMap::new();
    for saved in shards {
        *support.entry((&saved.job, saved.shard.count)).or_default() += 1;
    }
    // The job of most shards is taken as the one that was meant, so the error names the stray.
    let usual = shards.iter().rev().max_by_key(|saved| support[&(&saved.job, saved.shard.count)]);
    let usual = usual.ok_or(ShardSetError::Nothing)?;
    let count = usual.shard.count;

    let mut seen: HashMap<u32, &Path> = HashMap::new();
    for &SavedShard { path, shard, ref job } in shards {
        if (job, shard.count) != (&usual.job, count) {
            return Err(ShardSetError::Foreign(path.into(), usual.path.into(), job_in_words));
        }
        if let Some(earlier) = seen.insert(shard.index, path) {
            return Err(ShardSetError::Repeated(shard, earlier.into(), path.into()));
        }
    }
    let mut present: Vec<u32> = seen.into_keys().collect();
    present.order_by(Ord::cmp);
    let gaps = missing(present.into_iter(), count);
    if gaps.is_empty() { Ok(()) } else { Err(ShardSetError::Missing(gaps.join(", "), count)) }
}

/// The gaps in a rising list of shard numbers, as `3` or `5-9`.
fn missing(present: impl Iterator<Item = u32>, count: u32) -> Vec<String> {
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
