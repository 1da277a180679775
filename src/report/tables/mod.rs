//! The summary table of a workload, as cells of text for any medium.

mod by_length;
mod columns;
mod notes;
pub mod overview;
mod sweep;

use std::ops::Range;

use clap::ValueEnum;
pub use columns::Column;

use crate::compare::{Standing, Summary};
use crate::run::Status;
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
    fn part(&self, columns: Range<usize>) -> Self {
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

    /// Splits the columns among tables that each fit, if they can. Each repeats the names of the rows.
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

    /// The full table in two parts: the times, and the counts. The second has the note for both.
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
