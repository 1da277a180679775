//! The summary table of a workload, as cells of text for any medium.

use super::{Standing, Summary};
use crate::run::{Series, Status};
use crate::stats::{Estimate, Verdict, units};

/// How to read any of the tables. It is said once beside them.
pub const KEY: &str = "A range in round brackets is what other boards of the same kind would give, \
    and “timing” is how well the ratio was timed on these boards. Both are 95% intervals, unless ~ \
    marks them as rough. A range in square brackets is for these boards only. “Equal” means \
    within 5%, and = marks a group that the run cannot split into ranks, though some pairs in it may differ.";

pub struct Table {
    pub title: String,
    /// What the reader needs to know about this table's figures.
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

    /// `otherwise` stands in for a missing value.
    fn number(value: Option<f64>, format: impl Fn(f64) -> String, otherwise: &str) -> Self {
        Self { text: value.map_or_else(|| otherwise.to_owned(), format), value }
    }
}

/// `200/200`, with the reason for any shortfall.
pub fn coverage(row: &Summary) -> String {
    let boards = row.series.records.len();
    let lost = [Status::Failed, Status::TimedOut, Status::Unsupported, Status::GaveUp];
    let reason = lost.into_iter().find(|&status| row.series.count(status) > 0);
    let reason = reason.map_or_else(String::new, |status| format!(" ({status})"));
    format!("{}/{}{reason}", units::count(row.finished), units::count(boards))
}

impl Standing<'_> {
    pub(crate) fn table(&self, hot: bool) -> Table {
        let time = if hot { "time/solve (hot)" } else { "time/solve" };
        let headers = [
            "rank",
            "strategy",
            "finished",
            time,
            "time vs baseline",
            "timing",
            "per board",
            "vs row above",
            "nodes",
            "ns/node",
            "memory",
        ];
        let quality = ["promise", "excess", "missed"].into_iter().filter(|_| self.has_inexact());
        Table {
            title: format!("{}{}", self.workload.name(), if hot { " (hot loop)" } else { "" }),
            note: self.notes(hot).join(" "),
            headers: headers.into_iter().chain(quality).map(String::from).collect(),
            rows: self.rows.iter().map(|row| self.cells(row)).collect(),
        }
    }

    fn notes(&self, hot: bool) -> Vec<String> {
        let baseline = self
            .baseline
            .map(|name| format!("Ratios are against {name}, on the boards that both finished."));
        let self_race = self.self_race.map(|race| format!("Self-race {}.", units::ratio(race)));
        let few = (!hot && self.workload.plan.few_boards && self.is_memorisable()).then(|| {
            "These boards are few enough to be memorised, which flatters some strategies."
                .to_owned()
        });
        let promises = self.has_inexact().then(|| "Each promise is ranked apart. “Excess” is how much longer than the shortest its paths are, and “missed” counts wins that it did not find.".to_owned());
        [baseline, self_race, promises, self.dominance_note(), few, self.clock_note()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Says so if a handful of boards decide a total.
    pub(crate) fn dominance_note(&self) -> Option<String> {
        let dominated = self.rows.iter().filter_map(|row| Some((row, row.dominance?.boards)));
        let (row, boards) = dominated
            .min_by_key(|&(row, boards)| (Some(row.strategy()) != self.baseline, boards))?;
        Some(format!(
            "A handful of boards decide the totals: {} spends half its time on {boards} of {}.",
            row.strategy(),
            units::count(row.finished)
        ))
    }

    /// Names those whose times are not quite like the others', and says how.
    pub(crate) fn clock_note(&self) -> Option<String> {
        let note = |applies: fn(&Series) -> bool, fact: &str| {
            let rows = self.rows.iter().filter(|row| row.finished > 0 && applies(row.series));
            let names = units::listed(rows.map(Summary::strategy));
            (!names.is_empty()).then(|| format!("For {names}, {fact}."))
        };
        let notes = [
            note(
                |series| series.is_outside && !series.reads_input_in_clock,
                "the times are the program's own report",
            ),
            note(
                |series| series.reads_input_in_clock,
                "reading the input and printing the answer are inside the clock",
            ),
            note(
                |series| series.omits_paths,
                "the answers had no paths, so none was built or replayed",
            ),
        ];
        notes.into_iter().flatten().reduce(|all, note| format!("{all} {note}"))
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

    fn cells(&self, row: &Summary) -> Vec<Cell> {
        let ratio = |ratio: Option<Estimate>| match ratio {
            _ if self.baseline == Some(row.strategy()) => {
                Cell { text: "baseline".to_owned(), value: Some(1.0) }
            }
            Some(ratio) => Cell { text: units::ratio(ratio), value: Some(ratio.value) },
            None => Cell::text("–"),
        };
        let timing = row.ratio().and_then(|ratio| ratio.timing_interval());
        let rough = if timing.is_some_and(|interval| interval.rough) { "~" } else { "" };
        let reach = |reach: f64| format!("{rough}±{}", units::percent(reach));
        let missing = if row.finished > 0 { "not measured" } else { "–" };
        let mut cells = vec![
            Cell { text: self.rank_label(row), value: row.rank.map(|rank| rank as f64) },
            Cell::text(row.strategy()),
            Cell { text: coverage(row), value: Some(row.finished as f64) },
            Cell::number(row.ns_per_solve(), units::time, "–"),
            ratio(row.ratio()),
            Cell::number(timing.map(|interval| interval.reach()), reach, "–"),
            ratio(row.per_board_ratio),
            Cell::text(row.against_previous.as_ref().map_or("–".to_owned(), Verdict::to_string)),
            Cell::number(row.mean_expanded, units::number, missing),
            Cell::number(row.ns_per_node(), units::number, "–"),
            Cell::number(row.mean_peak_bytes, units::bytes, missing),
        ];
        if self.has_inexact() {
            cells.push(Cell::text(row.promise.to_string()));
            cells.push(Cell::number(row.mean_excess, units::percent, "–"));
            cells.push(Cell::number(Some(row.missed as f64), units::count, "–"));
        }
        cells
    }
}

#[test]
fn the_key_states_the_margin() {
    assert!(KEY.contains(&format!("within {}%", 100.0 * Verdict::MARGIN)));
}
