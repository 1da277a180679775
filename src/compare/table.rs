//! The summary table of a workload, as cells of text for any medium.

use super::{Standing, Summary};
use crate::run::Status;
use crate::stats::units;

pub struct Table {
    pub title: String,
    /// What the reader needs to know about the figures.
    pub note: String,
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

pub struct Cell {
    pub text: String,
    /// The number to sort by, where the text is one.
    pub value: Option<f64>,
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), value: None }
    }

    pub fn number(value: Option<f64>, format: fn(f64) -> String) -> Self {
        Self { text: value.map_or_else(|| "–".to_owned(), format), value }
    }
}

/// `200/200`, with the reason for any shortfall.
pub fn coverage(row: &Summary) -> String {
    let boards = row.series.records.len();
    let lost = [Status::Failed, Status::Unsupported, Status::GaveUp];
    let reason = lost.into_iter().find(|&status| row.series.count(status) > 0);
    let reason = reason.map_or_else(String::new, |status| format!(" ({})", status.name()));
    format!("{}/{}{reason}", units::count(row.finished), units::count(boards))
}

impl Standing<'_> {
    pub fn table(&self, hot: bool) -> Table {
        let time = if hot { "time/solve (hot)" } else { "time/solve" };
        let headers = [
            "rank",
            "strategy",
            "finished",
            time,
            "95% interval",
            "time vs baseline",
            "per board",
            "nodes",
            "ns/node",
            "memory",
        ];
        let baseline = self
            .baseline
            .map(|name| format!("Ratios are against {name}, on the boards that both finished."));
        let control = self.self_race.map(|race| {
            format!(
                " Self-race {}, so the noise floor is {}; = marks a tie.",
                units::ratio(race),
                units::percent(self.noise())
            )
        });
        Table {
            title: format!("{}{}", self.workload.name(), if hot { " (hot loop)" } else { "" }),
            note: baseline.into_iter().chain(control).collect(),
            headers: headers.map(String::from).into(),
            rows: self.rows.iter().map(|row| self.cells(row)).collect(),
        }
    }

    /// `3`, or `=3` for a tie.
    pub fn rank_label(&self, row: &Summary) -> String {
        let tied = self.ranked().filter(|other| other.rank == row.rank).count() > 1;
        row.rank
            .map_or_else(|| "–".to_owned(), |rank| format!("{}{rank}", if tied { "=" } else { "" }))
    }

    fn cells(&self, row: &Summary) -> Vec<Cell> {
        let interval =
            row.time.map(|time| format!("{} – {}", units::time(time.low), units::time(time.high)));
        let ratio = |ratio: Option<crate::stats::Estimate>| match ratio {
            _ if self.baseline == Some(row.strategy()) => {
                Cell { text: "baseline".to_owned(), value: Some(1.0) }
            }
            Some(ratio) => Cell { text: units::ratio(ratio), value: Some(ratio.value) },
            None => Cell::text("–"),
        };
        vec![
            Cell { text: self.rank_label(row), value: row.rank.map(|rank| rank as f64) },
            Cell::text(row.strategy()),
            Cell { text: coverage(row), value: Some(row.finished as f64) },
            Cell::number(row.ns_per_solve(), units::time),
            Cell {
                text: interval.unwrap_or_else(|| "–".to_owned()),
                value: row.time.map(|time| time.low),
            },
            ratio(row.against_baseline.map(|comparison| comparison.time)),
            ratio(row.per_board_ratio),
            Cell::number(row.mean_expanded, units::number),
            Cell::number(row.ns_per_node(), units::number),
            Cell::number(row.mean_peak_bytes, units::bytes),
        ]
    }
}
