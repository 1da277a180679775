//! The summary table of a workload, as cells of text for any medium.

mod by_length;
mod columns;
pub mod overview;
mod sweep;

use std::ops::Range;

use clap::ValueEnum;
pub use columns::Column;

use crate::compare::{Standing, Summary};
use crate::run::{Series, Status};
use crate::search::Preparation;
use crate::sort::Sort;
use crate::stats::{Verdict, units};

/// What the two ratios are. They can point opposite ways. `noun` is what a board is called.
pub fn ratios_key(noun: &str) -> String {
    format!(
        "“Time ratio” compares the time for all the {noun}s, so the hard ones weigh most. The per-{noun} one is the \
         geometric mean of the ratios on single {noun}s."
    )
}

/// How to read the ratios, intervals and ranks of any of the tables. It is said once beside them.
pub fn key(noun: &str) -> String {
    format!(
        "{} A range in round brackets is what other {noun}s of the same kind would give, and “timing” is how \
         well the ratio was timed on these {noun}s. Both are 95% intervals, unless ~ marks them as rough. A range \
         in square brackets is for these {noun}s only. “Equal” means within {}%, and = marks a group that the run \
         cannot split into ranks, though some pairs in it may differ.",
        ratios_key(noun),
        100.0 * Verdict::MARGIN
    )
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TableKind {
    /// For each workload, a row for each strategy
    Summary,
    /// For each sweep, a row for each value
    Sweep,
    /// For each workload, nodes and the effective branching factor by solution length
    ByLength,
}

pub struct Table {
    pub title: String,
    /// What the reader needs to know about this table's figures.
    pub note: String,
    pub headers: Vec<String>,
    /// The column that names the rows, or the last of those that do.
    pub names: usize,
    pub rows: Vec<Vec<TableCell>>,
}

#[derive(Clone)]
pub struct TableCell {
    pub text: String,
    /// The number to sort by, where the text is one.
    pub value: Option<f64>,
}

impl Table {
    /// The text of each row's cells.
    pub fn texts(&self) -> impl Iterator<Item = Vec<String>> {
        self.rows.iter().map(|row| row.iter().map(|cell| cell.text.clone()).collect())
    }

    /// The names of the rows, and these columns.
    pub fn part(&self, columns: Range<usize>) -> Self {
        let kept = || (0..=self.names).chain(columns.clone());
        Self {
            title: self.title.clone(),
            note: self.note.clone(),
            headers: kept().map(|column| self.headers[column].clone()).collect(),
            names: self.names,
            rows: self
                .rows
                .iter()
                .map(|row| kept().map(|column| row[column].clone()).collect())
                .collect(),
        }
    }

    /// Parts that each fit if they can.
    pub fn split(&self, fits: impl Fn(&Self) -> bool) -> Vec<Self> {
        let (mut parts, mut start) = (Vec::new(), self.names + 1);
        while start < self.headers.len() {
            let ends =
                (start + 2..=self.headers.len()).take_while(|&end| fits(&self.part(start..end)));
            let end = ends.last().unwrap_or(start + 1);
            parts.push(self.part(start..end));
            start = end;
        }
        parts
    }
}

impl TableCell {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), value: None }
    }

    /// `otherwise` stands in for a missing value.
    pub(super) fn number(
        value: Option<f64>,
        format: impl Fn(f64) -> String,
        otherwise: &str,
    ) -> Self {
        Self { text: value.map_or_else(|| otherwise.to_owned(), format), value }
    }
}

/// `200/200`, with the reason for any shortfall.
pub fn coverage(row: &Summary) -> String {
    let boards = row.series.records.len();
    let lost =
        [Status::Failed, Status::TimedOut, Status::Unsupported, Status::GaveUp, Status::Missed];
    let reason = lost.into_iter().find(|&status| row.series.count(status) > 0);
    let reason = reason.map_or_else(String::new, |status| format!(" ({status})"));
    format!("{}/{}{reason}", units::count(row.finished), units::count(boards))
}

/// The columns that are `needed`, and as many of the `wishes` that apply as there is room for.
fn columns_that_fit(
    needed: &[Column],
    wishes: &[(Column, bool)],
    fits: impl Fn(&[Column]) -> bool,
) -> Vec<Column> {
    let mut columns = needed.to_vec();
    for &(column, _) in wishes.iter().filter(|(_, applies)| *applies) {
        let mut wider = [columns.as_slice(), &[column]].concat();
        wider.order_by(Column::cmp);
        if fits(&wider) {
            columns = wider;
        }
    }
    columns
}

impl Standing<'_> {
    /// The table with every column that applies.
    pub(crate) fn table(&self, hot: bool) -> Table {
        let all = Column::value_variants().iter().copied();
        let columns: Vec<Column> =
            all.filter(|&column| column < Column::Promise || self.has_inexact()).collect();
        self.table_of(&columns, hot)
    }

    /// The same in two: its times, and then its counts with the note on both.
    pub(crate) fn tables_of_time_and_work(&self, hot: bool) -> [Table; 2] {
        let whole = self.table(hot);
        let is_before_nodes = |column: &&Column| **column < Column::Nodes && !column.is_interval();
        let nodes = Column::value_variants().iter().filter(is_before_nodes).count();
        let time = Table { note: String::new(), ..whole.part(whole.names + 1..nodes) };
        [time, whole.part(nodes..whole.headers.len())]
    }

    pub(crate) fn table_of(&self, columns: &[Column], hot: bool) -> Table {
        let own = || columns.iter().filter(|column| !column.is_interval());
        let cells = |row: &Summary| own().map(|column| column.cell(self, row, columns)).collect();
        Table {
            title: format!("{}{}", self.workload.name(), if hot { " (hot loop)" } else { "" }),
            note: self.notes(columns, hot).join(" "),
            headers: own().map(|column| column.header(hot, self.workload.noun())).collect(),
            names: own().position(|&column| column == Column::Strategy).unwrap_or(0),
            rows: self.rows.iter().map(cells).collect(),
        }
    }

    /// The name, the time and both ratios, and as many of the other columns as there is room for.
    pub(crate) fn columns_that_fit(&self, hot: bool, fits: impl Fn(&Table) -> bool) -> Vec<Column> {
        let wishes = [
            (Column::Finished, self.rows.iter().any(Summary::left_boards)),
            (Column::Rank, true),
            (Column::RatioInterval, true),
            (Column::Excess, self.has_inexact()),
            (Column::Nodes, true),
            (Column::Memory, true),
            (Column::NodesRatio, true),
            (Column::PerBoardInterval, true),
            (Column::NodesRatioInterval, true),
            (Column::ExcessInterval, self.has_inexact()),
            (Column::Median, true),
            (Column::NodeTime, true),
        ];
        let needed = [Column::Strategy, Column::Time, Column::Ratio, Column::PerBoard];
        columns_that_fit(&needed, &wishes, |columns| fits(&self.table_of(columns, hot)))
    }

    fn notes(&self, columns: &[Column], hot: bool) -> Vec<String> {
        let noun = self.workload.noun();
        let has_ratios = columns.iter().any(|column| column.is_ratio());
        let has_times = columns.iter().any(|column| column.is_of_time());
        let baseline = self
            .baseline
            .filter(|_| has_ratios)
            .map(|name| format!("Ratios are against {name}, on the {noun}s that both finished."));
        let self_race = self
            .self_race
            .filter(|_| has_times)
            .map(|race| format!("Self-race (one strategy against itself) {}.", units::ratio(race)));
        let few = (has_times && !hot && self.workload.plan.few_boards && self.is_memorisable())
            .then(|| {
                format!(
                    "These {noun}s are few enough to be memorised, which flatters some strategies."
                )
            });
        let left: Vec<String> = (self.rows.iter())
            .filter(|row| columns::left_unsaid(row, columns))
            .map(|row| format!("{} {}", row.strategy(), coverage(row)))
            .collect();
        let left = (!left.is_empty())
            .then(|| format!("* {}s finished: {}.", units::capitalised(noun), left.join(", ")));
        let promises = self.promise_note(columns);
        let nodes = self
            .nodes_note()
            .filter(|_| columns.contains(&Column::Nodes) || columns.contains(&Column::NodesRatio))
            .map(String::from);
        let plan = &self.workload.plan;
        let goal =
            (!plan.goals.is_empty()).then(|| format!("The goal is {}.", plan.goals.join(" or ")));
        // A built-in corpus is made to be sampled.
        let sample = plan.sampled_from.filter(|_| plan.corpus_description.is_none()).map(|all| {
            format!(
                "These are {} of the {}, evenly spaced.",
                units::count(self.workload.boards.len()),
                units::plural(all, noun)
            )
        });
        [
            goal,
            sample,
            baseline,
            self_race,
            nodes,
            left,
            promises,
            self.dominance_note().filter(|_| has_times),
            few,
            self.clock_note().filter(|_| has_times || columns.contains(&Column::Memory)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn promise_note(&self, columns: &[Column]) -> Option<String> {
        let inexact = || self.rows.iter().filter(|row| self.is_inexact(row));
        inexact().next()?;
        let mut note = if columns.contains(&Column::Promise) {
            "Each promise is ranked apart.".to_owned()
        } else if columns.contains(&Column::Missed) && !columns.contains(&Column::Rank) {
            "† Promises less.".to_owned()
        } else {
            let promise = |row: &Summary| match row.missed {
                0 => format!("{} ({})", row.strategy(), row.promise),
                missed => format!("{} ({}; missed {missed})", row.strategy(), row.promise),
            };
            let promises: Vec<String> = inexact().map(promise).collect();
            format!("† Promises less, and is ranked apart: {}.", promises.join(", "))
        };
        if columns.contains(&Column::Excess) {
            note += " “Excess” is how much longer than the shortest its paths are.";
        }
        if columns.contains(&Column::Missed) {
            note +=
                " “Missed” counts wins that it did not find. Its other figures are for the rest.";
        }
        Some(note)
    }

    /// Says what the nodes are, where that could be in doubt.
    pub(crate) fn nodes_note(&self) -> Option<&'static str> {
        let own = || self.workload.series.iter().filter(|series| !series.is_outside);
        if self.rows.iter().any(|row| row.mean_nodes() != row.mean_expanded) {
            Some("Nodes leave out the building of a heuristic.")
        } else {
            let is_unknown = own()
                .flat_map(Series::finished)
                .any(|record| record.heuristic_expanded().is_none());
            is_unknown.then_some("Nodes include any building of a heuristic.")
        }
    }

    /// Says so if a handful of boards decide a total.
    pub(crate) fn dominance_note(&self) -> Option<String> {
        let dominated = self.rows.iter().filter_map(|row| Some((row, row.dominance?.boards)));
        let (row, boards) = dominated
            .min_by_key(|&(row, boards)| (Some(row.strategy()) != self.baseline, boards))?;
        Some(format!(
            "A handful of {}s decide the totals: {} spends half its time on {boards} of {}.",
            self.workload.noun(),
            row.strategy(),
            units::count(row.finished)
        ))
    }

    /// Names those whose times are not quite like the others', and says how.
    pub(crate) fn clock_note(&self) -> Option<String> {
        let note = |applies: fn(&Series) -> bool, fact: &str| {
            let rows = self.rows.iter().filter(|row| row.time.is_some() && applies(row.series));
            let names = units::listed(rows.map(Summary::strategy));
            (!names.is_empty()).then(|| format!("For {names}, {fact}."))
        };
        let notes = [
            note(
                |series| series.is_outside && !series.reads_input_in_clock,
                "the times are the program's own report",
            ),
            note(
                |series| series.reads_input_in_clock && !series.is_program,
                "reading the input and printing the answer are inside the clock",
            ),
            self.workload.is_of_programs().then(|| "Times and memory are those of a whole process: its processor time, start-up included, and its peak.".to_owned()),
            self.rows.iter().any(|row| row.series.start_up.is_some()).then(|| "The ranks leave out each language's start-up.".to_owned()),
            note(
                |series| series.omits_paths,
                "the answers had no paths, so none was built or replayed",
            ),
        ];
        notes
            .into_iter()
            .flatten()
            .chain(self.preparation_note())
            .reduce(|all, note| format!("{all} {note}"))
    }

    /// Names those that built tables outside the clock, and what each cost.
    pub(crate) fn preparation_note(&self) -> Option<String> {
        let prepared = |row: &Summary| {
            let Preparation { nanoseconds, bytes } = row.series.preparation?;
            let bytes =
                bytes.map_or("memory not measured".to_owned(), |bytes| units::bytes(bytes as f64));
            Some(format!("{} ({}, {bytes})", row.strategy(), units::time(nanoseconds as f64)))
        };
        let all: Vec<String> = self.rows.iter().filter_map(prepared).collect();
        (!all.is_empty())
            .then(|| format!("Prepared once, and in no other figure: {}.", all.join(", ")))
    }

    /// `3`, or `=3` for a shared rank.
    pub(crate) fn rank_label(&self, row: &Summary) -> String {
        let shared = self
            .rows
            .iter()
            .filter(|other| (other.rank, other.promise) == (row.rank, row.promise))
            .count()
            > 1;
        row.rank.map_or_else(
            || "–".to_owned(),
            |rank| format!("{}{rank}", if shared { "=" } else { "" }),
        )
    }
}
