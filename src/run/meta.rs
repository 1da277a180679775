//! What `run.json` holds: the circumstances of a run, and the plan of each workload.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::shard::Shard;
use super::{Class, FalseTimes, PuzzleRecord};
use crate::contestant::{Identity, Spec, StartUp};
use crate::files::slug;
use crate::question::Problem;
use crate::search::{Budget, Preparation, Promise};

/// Raise this only together with code that still opens every earlier version.
pub const FORMAT_VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub format_version: u32,
    #[serde(flatten)]
    pub meta: Meta,
    #[serde(default)]
    pub puzzles: Vec<PuzzleRecord>,
    pub workloads: Vec<Listing>,
    /// The workloads that a partial run has still to do.
    #[serde(default)]
    pub pending: Vec<Listing>,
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
    /// It may hold secrets and local paths, as the contestants' commands may. No report shows them.
    pub command: String,
    /// The same with placeholders for those. Only the command line can tell them from the rest.
    #[serde(default)]
    pub shareable_command: Option<String>,
    pub seed: u64,
    pub settings: Settings,
    /// Empty in a run of version 1.
    #[serde(default)]
    pub contestants: Vec<Identity>,
    /// Whether a checked answer has two sources that share no search code. Before, any two would do.
    #[serde(default)]
    pub checked_independently: bool,
    /// The contestants that the user chose or supplied, rather than those that ran by default.
    #[serde(default)]
    pub named: BTreeSet<String>,
    /// How to start the outside contestants again.
    #[serde(default)]
    pub outside: Vec<Spec>,
    /// Where the files of each workload of external instances are, by the workload's name.
    #[serde(default)]
    pub origins: BTreeMap<String, Origin>,
    /// Set if the contestants are the submissions of a class.
    #[serde(default)]
    pub class: Option<Class>,
    /// What one reading of the clock costs. It is taken off every time.
    pub clock_ns: f64,
    /// Whether the run was stopped before its last workload.
    pub partial: bool,
    /// Set if the run is one shard of a larger one.
    #[serde(default)]
    pub piece: Option<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Of a folder or a file. It is absolute.
    pub path: String,
    /// The names of the files that the instances share.
    pub shared: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shard: Shard,
    /// Of all the shards together.
    pub workloads: usize,
    /// A hash of the whole plan, which the shards of one run share.
    pub experiment: String,
}

/// Where a workload of a sharded run was measured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Machine {
    pub shard: Shard,
    pub host: String,
    pub cpu: String,
    pub cores: usize,
    pub system: String,
}

impl Machine {
    pub const UNKNOWN_CPU: &str = "unknown";

    /// Whether they all have one kind of processor. `None` if that cannot be told.
    pub fn are_alike<'a>(machines: impl Iterator<Item = &'a Self>) -> Option<bool> {
        let all: Vec<&Self> = machines.collect();
        let is_one_shard = all.iter().all(|machine| machine.shard == all[0].shard);
        if all.iter().any(|machine| machine.cpu != all[0].cpu) {
            return Some(false);
        }
        (is_one_shard || all[0].cpu != Self::UNKNOWN_CPU).then_some(true)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The rounds that a strategy gets if it is fast enough.
    pub rounds: u32,
    /// The time that one strategy's rounds may take on one workload.
    pub seconds: f64,
    /// In percent: how tightly each ratio should be timed, if the seconds allow.
    #[serde(default)]
    pub precision: Option<f64>,
    /// The seconds that an outside contestant may take on one board.
    #[serde(default)]
    pub timeout: f64,
    /// What the user chose that ratios be taken against. Without it, each puzzle has its own.
    pub baseline: Option<String>,
    /// Whether each board was repeated in a loop.
    pub hot: bool,
    /// Whether slices were timed. Version 1 timed whole passes.
    #[serde(default)]
    pub sliced: bool,
}

impl Settings {
    pub fn timeout(&self) -> Duration {
        Duration::try_from_secs_f64(self.timeout).unwrap_or(Duration::MAX)
    }
}

/// What a workload asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub name: String,
    /// The name of one of the manifest's puzzles.
    #[serde(default)]
    pub puzzle: String,
    pub corpus: String,
    /// What a built-in corpus holds, in a line.
    #[serde(default)]
    pub corpus_description: Option<String>,
    pub problem: Problem,
    pub budget: Budget,
    /// The name of its file in `boards/`.
    pub boards_file: String,
    /// The goals of its boards, if the puzzle has a choice of them.
    #[serde(default)]
    pub goals: Vec<String>,
    /// How many boards the corpus has, if these are a sample of them.
    #[serde(default)]
    pub sampled_from: Option<usize>,
    /// Whether the suite says that the boards are too few for timing.
    #[serde(default)]
    pub few_boards: bool,
    /// Its place among the workloads of all the shards, from 0.
    #[serde(default)]
    pub position: usize,
    #[serde(default)]
    pub sweep: Option<SweepCell>,
    #[serde(default)]
    pub ladder: Vec<LadderStep>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
}

/// A workload's place in a sweep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SweepCell {
    /// The same for all the workloads of the sweep.
    pub name: String,
    /// The name and the value of each setting of its boards.
    pub boards: Vec<(String, String)>,
    /// The swept parameters. Each contestant has its own values.
    pub parameters: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LadderStep {
    pub strategy: String,
    /// What it does differently from the step before, in a few words.
    #[serde(default)]
    pub change: String,
}

/// What a workload is meant to show. The report makes a slide and a sentence of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub title: String,
    /// The kind of chart that shows it.
    pub chart: String,
    /// The strategy that the sentence holds the others against.
    pub against: String,
    pub by: Vec<Aspect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aspect {
    Nodes,
    Time,
    Memory,
    Moves,
    Cost,
    Preparation,
}

impl Plan {
    /// A workload that stands alone.
    pub fn new(name: &str, puzzle: &str, corpus: &str, problem: Problem, budget: Budget) -> Self {
        Self {
            name: name.to_owned(),
            puzzle: puzzle.to_owned(),
            corpus: corpus.to_owned(),
            corpus_description: None,
            problem,
            budget,
            boards_file: format!("{}.txt", slug(name)),
            goals: Vec::new(),
            sampled_from: None,
            few_boards: false,
            position: 0,
            sweep: None,
            ladder: Vec::new(),
            lesson: None,
        }
    }

    /// Its file in a run's folder.
    pub fn boards_path(&self, folder: &Path) -> PathBuf {
        in_boards(folder, &self.boards_file)
    }
}

/// Whatever name an edited manifest gives, the file is within `boards/`.
pub fn in_boards(folder: &Path, name: &str) -> PathBuf {
    folder.join("boards").join(Path::new(name).file_name().unwrap_or_default())
}

/// A workload as the manifest lists it.
#[derive(Serialize, Deserialize)]
pub struct Listing {
    #[serde(flatten)]
    pub plan: Plan,
    pub boards: usize,
    pub corpus_sha256: String,
    /// The names of the files beside its own that hold the maps of its boards.
    #[serde(default)]
    pub maps: Vec<String>,
    pub strategies: Vec<String>,
    /// What went wrong first for each contestant that failed.
    #[serde(default)]
    pub failures: BTreeMap<String, String>,
    /// Why each contestant that was not timed was not.
    #[serde(default)]
    pub not_timed: BTreeMap<String, FalseTimes>,
    /// The contestants that claimed a win without giving the path.
    #[serde(default)]
    pub without_paths: Vec<String>,
    /// Of each contestant that promises less than a shortest path.
    #[serde(default)]
    pub promises: BTreeMap<String, Promise>,
    /// Of each contestant that prepared anything.
    #[serde(default)]
    pub preparations: BTreeMap<String, Preparation>,
    /// Of each submission that was timed.
    #[serde(default)]
    pub start_ups: BTreeMap<String, StartUp>,
    #[serde(default)]
    pub machine: Option<Machine>,
    #[serde(default)]
    pub blocks: usize,
    /// What `slices.csv` must hold, so that a loss of rows shows.
    #[serde(default)]
    pub timed: Vec<TimedListing>,
}

#[derive(Serialize, Deserialize)]
pub struct TimedListing {
    pub strategy: String,
    /// Whether this is its second entry.
    pub control: bool,
    pub slices: usize,
    pub rounds: usize,
    /// How many tries its times are the best of. Before version 3 that follows from the blocks.
    #[serde(default)]
    pub tries: Option<NonZeroUsize>,
}
