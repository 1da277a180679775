//! What `run.json` holds: the circumstances of a run, and the plan of each workload.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::puzzle::{Case, Problem};
use crate::search::Budget;

/// Raise this only together with code that still opens every earlier version.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub format_version: u32,
    #[serde(flatten)]
    pub meta: Meta,
    pub workloads: Vec<Listing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meta {
    pub program_version: String,
    pub compiler: String,
    /// `release` or `debug`.
    pub build_profile: String,
    pub cpu: String,
    pub cores: usize,
    pub system: String,
    /// UTC, in RFC 3339 form.
    pub started: String,
    pub command: String,
    pub seed: u64,
    pub settings: Settings,
    /// What one reading of the clock costs. It is taken off every time.
    pub clock_ns: f64,
    /// Whether the run was stopped before its last workload.
    pub partial: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The rounds that a strategy gets if it is fast enough.
    pub rounds: u32,
    /// The time that one strategy's rounds may take on one workload.
    pub seconds: f64,
    pub baseline: String,
    /// Whether each board was repeated in a loop.
    pub hot: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rounds: 60, seconds: 2.0, baseline: "bfs-hash".to_owned(), hot: false }
    }
}

/// What a workload asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub name: String,
    pub corpus: String,
    pub problem: Problem,
    pub budget: Budget,
    /// The name of its file in `boards/`.
    pub boards_file: String,
}

/// A workload as the manifest lists it.
#[derive(Serialize, Deserialize)]
pub struct Listing {
    #[serde(flatten)]
    pub plan: Plan,
    pub boards: usize,
    pub corpus_sha256: String,
    pub strategies: Vec<String>,
}

/// The SHA-256 of the boards in judge form, one after another. Names and answers are left out.
pub fn corpus_hash(cases: &[Case]) -> String {
    let mut hasher = Sha256::new();
    for case in cases {
        hasher.update(case.board.to_string());
    }
    hasher.finalize().iter().fold(String::new(), |mut hex, byte| {
        write!(hex, "{byte:02x}").expect("a string takes any text");
        hex
    })
}
