//! A run: its records, and their form on disk. `docs/formats.md` describes the files.
//!
//! ```
//! use tiltbench::run::Run;
//! # use tiltbench::{corpus::Generator, measure::Benchmark, puzzle::Problem};
//! # let scratch = tempfile::tempdir()?;
//! # let folder = scratch.path().join("run");
//! # Benchmark::new(&tiltbench::strategies::registry())
//! #     .workload(Generator::new(6, 6).corpus(4)?, Problem::FEWEST)
//! #     .strategies(["bfs-hash"]).rounds(3).run()?.save(&folder)?;
//!
//! let run = Run::load(&folder)?;
//! for workload in run.workloads() {
//!     let series = workload.series_of("bfs-hash").expect("it ran");
//!     for (instance, record) in workload.instances().iter().zip(series.records()) {
//!         println!("{}: {:?} moves in {:?} ns", instance.name(), record.moves(), record.time_ns());
//!         assert!(record.status().is_finished() && record.expanded() >= Some(1));
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod class;
mod false_times;
#[cfg(test)]
pub(crate) mod fixture;
mod folder;
pub(crate) mod instance;
mod load;
pub(crate) mod merge;
mod meta;
pub(crate) mod narrow;
mod puzzle;
mod record;
pub(crate) mod rename;
mod save;
pub(crate) mod shard;
pub(crate) mod sheet;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use class::{Class, Disqualified};
pub(crate) use false_times::FalseTimes;
pub(crate) use folder::RunFolder;
pub use instance::Instance;
pub use load::RunError;
#[cfg(test)]
pub(crate) use load::earlier::puzzle as earlier_puzzle;
pub(crate) use meta::{
    Aspect, LadderStep, Lesson, Machine, Meta, Origin, Piece, Plan, Settings, SweepCell,
};
pub(crate) use puzzle::{BuiltInStrategy, PuzzleRecord};
pub(crate) use record::Control;
pub use record::{Record, Series};

pub use crate::search::Status;
pub(crate) use sheet::Sheet;

use crate::question::{Problem, Shortest};
use crate::search::Label;

/// Everything that one benchmark measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub(crate) meta: Meta,
    pub(crate) workloads: Vec<Workload>,
    /// Those still to be run, in order. They have boards, and a series with no record for each
    /// contestant.
    pub(crate) pending: Vec<Workload>,
    /// If this is a narrowed view, what it keeps, such as `2 of its 6 workloads`. It is not saved.
    pub(crate) narrowed_to: Vec<String>,
}

/// A corpus and a problem, with what each contestant did on it.
///
/// Serialized, it has what a report's page needs, and not the boards' text. [`Run::save`] keeps it whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Workload {
    pub(crate) plan: Plan,
    pub(crate) puzzle: Arc<PuzzleRecord>,
    pub(crate) boards: Vec<Instance>,
    pub(crate) series: Vec<Series>,
    /// One of the contestants, entered a second time to race itself.
    pub(crate) control: Option<Control>,
    /// The stretches of time that the race was divided into.
    pub(crate) blocks: usize,
    /// Recorded only for a sharded run. Any other has one machine.
    pub(crate) machine: Option<Machine>,
}

impl Workload {
    /// A workload that is still to be run by these contestants.
    pub(crate) fn pending<'a>(
        plan: Plan,
        puzzle: Arc<PuzzleRecord>,
        boards: Vec<Instance>,
        strategies: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let series = strategies.into_iter().map(Series::empty);
        Self {
            plan,
            puzzle,
            boards,
            series: series.collect(),
            control: None,
            blocks: 0,
            machine: None,
        }
    }

    /// Its name, which no other workload of the run has.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.plan.name
    }

    /// What was asked about each board.
    #[must_use]
    pub fn problem(&self) -> Problem {
        self.plan.problem
    }

    /// The name of its puzzle, such as `marbles`.
    #[must_use]
    pub fn puzzle(&self) -> &str {
        &self.puzzle.name
    }

    /// Its boards, in the order of each series' records.
    #[must_use]
    pub fn instances(&self) -> &[Instance] {
        &self.boards
    }

    /// The value of `size`, `walls` or `moves` that its boards were generated with, or of a
    /// parameter of the contestant of `series`.
    #[must_use]
    pub fn setting<'a>(&'a self, series: &'a Series, name: &str) -> Option<&'a str> {
        let settings = self.board_settings().iter().chain(&series.parameters);
        settings.into_iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    /// The index of the series that ratios are taken against. Of those that are timed, it is the
    /// `chosen` one, or else the puzzle's usual one, or else the first that finished most.
    pub(crate) fn baseline(&self, chosen: Option<&str>) -> Option<usize> {
        let timed = self.series.iter().enumerate().rev().filter(|(_, series)| series.is_timed());
        let best = timed.max_by_key(|(_, series)| {
            let name = series.name();
            (Some(name) == chosen, name == self.puzzle.baseline, series.finished().count())
        });
        best.map(|(index, _)| index)
    }

    /// The cost of a board's cheapest win within the move limit, if the run knows the answer.
    pub(crate) fn shortest_win(&self, board: usize) -> Option<Shortest> {
        let (facts, question) = (&self.boards[board], self.plan.problem.question());
        if facts.least_cost.is_some() {
            return Some(Shortest(facts.least_cost.filter(|&cost| question.allows_cost(cost))));
        }
        let has = |status: Status| {
            self.series.iter().any(|series| series.records[board].status == status)
        };
        let is_known = facts.checked || facts.stated.is_some() || has(Status::Unsolvable);
        // Where any win will do, a strategy's own path may be longer than the shortest.
        (is_known && !has(Status::Solved)).then_some(Shortest(None))
    }

    /// Tells the wins that were missed from the other searches that found nothing.
    pub(crate) fn mark_missed_wins(&mut self) {
        let question = self.plan.problem.question();
        for (index, board) in self.boards.iter().enumerate() {
            let has_win = board.least_cost.is_some_and(|cost| question.allows_cost(cost))
                || self.series.iter().any(|series| series.records[index].status == Status::Solved);
            for record in self.series.iter_mut().map(|series| &mut series.records[index]) {
                if has_win && record.status == Status::NotFound {
                    record.status = Status::Missed;
                }
            }
        }
    }

    /// What its figures and tables call a board.
    pub(crate) fn noun(&self) -> &str {
        self.puzzle.noun.as_deref().unwrap_or("board")
    }

    /// Whether its times are those of whole processes. Such times share a workload with no others.
    pub(crate) fn is_of_programs(&self) -> bool {
        self.series.iter().any(|series| series.is_program)
    }

    pub(crate) fn board_settings(&self) -> &[(String, String)] {
        self.plan.sweep.as_ref().map_or(&[], |cell| &cell.boards)
    }

    /// One for each contestant.
    #[must_use]
    pub fn series(&self) -> &[Series] {
        &self.series
    }

    /// The series of the contestant with this name.
    #[must_use]
    pub fn series_of(&self, strategy: &str) -> Option<&Series> {
        self.series.iter().find(|series| series.strategy == strategy)
    }
}

impl Run {
    /// A run with no workload yet.
    pub(crate) fn new(meta: Meta) -> Self {
        Self { meta, workloads: Vec::new(), pending: Vec::new(), narrowed_to: Vec::new() }
    }

    /// Every name that [`Workload::setting`] has a value for, each once. Each is a CSV column.
    pub(crate) fn setting_names(&self) -> Vec<&str> {
        let of_boards = self.workloads.iter().flat_map(Workload::board_settings);
        let of_series = self
            .workloads
            .iter()
            .flat_map(|workload| &workload.series)
            .flat_map(|series| &series.parameters);
        let mut names: Vec<&str> = Vec::new();
        for (name, _) in of_boards.chain(of_series) {
            if !names.contains(&name.as_str()) {
                names.push(name);
            }
        }
        names
    }

    /// `columns`, and then one for each setting.
    pub(crate) fn header_with_settings(&self, columns: &str) -> String {
        self.setting_names()
            .iter()
            .fold(columns.to_owned(), |header, name| format!("{header},param_{name}"))
    }

    /// What its first workload calls a board.
    pub(crate) fn noun(&self) -> &str {
        self.planned().next().map_or("board", Workload::noun)
    }

    /// The puzzles of its workloads, each once.
    pub(crate) fn puzzles(&self) -> Vec<&PuzzleRecord> {
        let mut puzzles: Vec<&PuzzleRecord> = Vec::new();
        for workload in self.planned() {
            if puzzles.iter().all(|puzzle| puzzle.name != workload.puzzle.name) {
                puzzles.push(&workload.puzzle);
            }
        }
        puzzles
    }

    /// The finished workloads, then the pending ones.
    pub(crate) fn planned(&self) -> impl Iterator<Item = &Workload> {
        self.workloads.iter().chain(&self.pending)
    }

    /// The workloads, in the order in which they ran.
    #[must_use]
    pub fn workloads(&self) -> &[Workload] {
        &self.workloads
    }

    /// Whether the run was stopped before its last workload.
    #[must_use]
    pub fn is_partial(&self) -> bool {
        self.meta.partial
    }

    /// The names of the contestants, in order of first appearance.
    #[must_use]
    pub fn strategies(&self) -> Vec<&str> {
        self.first_series().into_iter().map(Series::name).collect()
    }

    /// The same in their parts.
    pub(crate) fn labels(&self) -> Vec<&Label> {
        self.first_series().into_iter().map(|series| &series.label).collect()
    }

    /// The first series of each contestant.
    pub(crate) fn first_series(&self) -> Vec<&Series> {
        let mut first: Vec<&Series> = Vec::new();
        for series in self.workloads.iter().flat_map(|workload| &workload.series) {
            if first.iter().all(|other| other.strategy != series.strategy) {
                first.push(series);
            }
        }
        first
    }
}
