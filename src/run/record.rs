//! What was recorded of each contestant on each board.

use serde::{Deserialize, Serialize};

use super::FalseTimes;
use crate::contestant::{Identity, StartUp};
use crate::question::{Moves, PrintedCost};
use crate::search::{Label, Preparation, Promise, Status, Work};
use crate::stats::Timing;

/// One contestant on one workload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Series {
    pub(crate) strategy: String,
    /// That name in its parts.
    pub(crate) label: Label,
    /// What the user calls all the variants of its strategy, if not by the name in that label.
    pub(crate) family_text: Option<String>,
    pub(crate) records: Vec<Record>,
    /// Of the boards that it finished. `None` unless it [is timed](Self::is_timed).
    pub(crate) timing: Option<Timing>,
    /// It may hold a program's output and local paths.
    #[serde(skip)]
    pub(crate) failure: Option<String>,
    /// Set if it was not timed, because its times would have been false.
    pub(crate) false_times: Option<FalseTimes>,
    pub(crate) is_outside: bool,
    pub(crate) reads_input_in_clock: bool,
    /// Whether its times are those of whole processes.
    pub(crate) is_program: bool,
    pub(crate) has_checker: bool,
    /// For a submission, the part of those that any program in its language takes.
    pub(crate) start_up: Option<StartUp>,
    /// Whether it claimed any win without giving the path.
    pub(crate) omits_paths: bool,
    pub(crate) promise: Promise,
    /// What it built once for the workload, outside the clock.
    pub(crate) preparation: Option<Preparation>,
    /// The name and the value of each parameter, given or not.
    pub(crate) parameters: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub strategy: String,
    /// The contestant's own timing, and that of its second entry.
    pub timings: [Timing; 2],
}

/// One contestant on one board. `None` is a figure that was not measured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "RecordRow", into = "RecordRow")]
pub struct Record {
    pub(crate) status: Status,
    pub(crate) moves: Option<Moves>,
    pub(crate) cost: Option<PrintedCost>,
    pub(crate) work: Work,
    /// Runs of 0.2.0 have one for a missed win too. [`Self::time_ns`] leaves that out.
    pub(crate) saved_ns: Option<f64>,
}

/// A record without the names of its fields, since a page holds many thousands.
type RecordRow = (Status, Option<Moves>, Option<PrintedCost>, [Option<u64>; 5], Option<f64>);

impl From<Record> for RecordRow {
    fn from(Record { status, moves, cost, work, saved_ns }: Record) -> Self {
        let Work { expanded, heuristic_expanded, generated, duplicates, peak_bytes } = work;
        (
            status,
            moves,
            cost,
            [expanded, heuristic_expanded, generated, duplicates, peak_bytes],
            saved_ns,
        )
    }
}

impl From<RecordRow> for Record {
    fn from((status, moves, cost, work, saved_ns): RecordRow) -> Self {
        let [expanded, heuristic_expanded, generated, duplicates, peak_bytes] = work;
        let work = Work { expanded, heuristic_expanded, generated, duplicates, peak_bytes };
        Self { status, moves, cost, work, saved_ns }
    }
}

impl Series {
    /// A series with no records, of a strategy in this process that promises a shortest path.
    pub(crate) fn empty(strategy: &str) -> Self {
        Self {
            strategy: strategy.to_owned(),
            label: Label::plain(strategy),
            family_text: None,
            records: Vec::new(),
            timing: None,
            failure: None,
            false_times: None,
            is_outside: false,
            reads_input_in_clock: false,
            is_program: false,
            has_checker: false,
            start_up: None,
            omits_paths: false,
            promise: Promise::SHORTEST,
            preparation: None,
            parameters: Vec::new(),
        }
    }

    /// Takes over what the run records of its contestant.
    pub(crate) fn identify(&mut self, identity: &Identity) {
        self.label = identity.label.clone().unwrap_or_else(|| Label::plain(&identity.name));
        self.parameters.clone_from(&identity.parameters);
        self.is_outside = identity.is_outside;
        self.is_program = identity.is_program;
        self.has_checker = identity.has_checker;
        self.reads_input_in_clock = identity.reads_input_in_clock;
    }

    /// The contestant's name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.strategy
    }

    /// Whether the user has given this very contestant another name.
    pub(crate) fn has_own_text(&self) -> bool {
        let name = self.family_text.as_ref().unwrap_or(&self.label.name).clone();
        self.strategy != Label { name, ..self.label.clone() }.to_string()
    }

    /// The name of the family that it shares with those that differ in the `dropped` parameters.
    pub(crate) fn name_without(&self, dropped: impl Fn(&str) -> bool) -> String {
        let family = self.label.without(dropped);
        if family == self.label {
            return self.strategy.clone();
        }
        Label { name: self.family_text.clone().unwrap_or(family.name), ..family }.to_string()
    }

    /// One for each of the workload's boards, in the same order.
    #[must_use]
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// What its answers were held to.
    pub fn promise(&self) -> Promise {
        self.promise
    }

    /// What went wrong first, if it failed or timed out on any board.
    #[must_use]
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub(crate) fn finished(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| record.status.is_finished())
    }

    /// The indices of the boards that it finished.
    pub(crate) fn finished_boards(&self) -> Vec<usize> {
        (0..self.records.len()).filter(|&board| self.records[board].status.is_finished()).collect()
    }

    /// The times that its timing covers.
    pub(crate) fn saved_times(&self) -> impl Iterator<Item = f64> {
        self.records.iter().filter_map(|record| record.saved_ns)
    }

    /// Whether it has a time, or will have once it is raced.
    pub(crate) fn is_timed(&self) -> bool {
        self.false_times.is_none() && self.finished().next().is_some()
    }

    pub(crate) fn count(&self, status: Status) -> usize {
        self.records.iter().filter(|record| record.status == status).count()
    }
}

impl Record {
    /// How the attempt ended.
    #[must_use]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The length of the win that it found. Where any win will do, that need not be the shortest.
    #[must_use]
    pub fn moves(&self) -> Option<Moves> {
        self.moves
    }

    /// What that win costs. Where every move costs 1, that is its length.
    #[must_use]
    pub fn cost(&self) -> Option<f64> {
        self.cost.map(PrintedCost::value)
    }

    /// States whose moves were tried, those that built a heuristic included.
    #[must_use]
    pub fn expanded(&self) -> Option<u64> {
        self.work.expanded
    }

    /// The part of those that built a heuristic.
    #[must_use]
    pub fn heuristic_expanded(&self) -> Option<u64> {
        self.work.heuristic_expanded
    }

    /// The states that the search itself expanded.
    pub(crate) fn nodes(&self) -> Option<u64> {
        Some(self.expanded()?.saturating_sub(self.heuristic_expanded().unwrap_or(0)))
    }

    /// Moves simulated.
    #[must_use]
    pub fn generated(&self) -> Option<u64> {
        self.work.generated
    }

    /// Results dropped as already seen.
    #[must_use]
    pub fn duplicates(&self) -> Option<u64> {
        self.work.duplicates
    }

    /// The most memory held at once.
    #[must_use]
    pub fn peak_bytes(&self) -> Option<u64> {
        self.work.peak_bytes
    }

    /// The time of one solve. Only a board that was finished is timed.
    #[must_use]
    pub fn time_ns(&self) -> Option<f64> {
        self.saved_ns.filter(|_| self.status.is_finished())
    }
}
