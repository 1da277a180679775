//! Every strategy against every workload, in one table.

use crate::compare::{Standing, Summary, compare};
use crate::sort::Sort;
use crate::stats::{self, Verdict, units};

pub struct Overview<'a> {
    pub workloads: Vec<&'a str>,
    /// From the fastest, with those that promise less last.
    pub rows: Vec<OverviewRow<'a>>,
    /// The longest that any strategy prepared for a workload.
    longest_preparation_ns: Option<u64>,
}

pub struct OverviewRow<'a> {
    pub strategy: &'a str,
    is_inexact: bool,
    has_prepared: bool,
    /// One for each workload. `None` where it did not run.
    pub cells: Vec<Option<OverviewCell>>,
}

#[derive(Clone, Copy)]
pub struct OverviewCell {
    /// Its total time over that of the workload's fastest. `None` if no board of theirs is shared.
    pub factor: Option<f64>,
    /// Whether it is the fastest, or not shown to be slower than that.
    pub is_first: bool,
    /// Whether it left boards unfinished or missed wins, and so did less than the others.
    did_less: bool,
}

impl OverviewCell {
    fn of(standing: &Standing, row: &Summary) -> Self {
        let fastest = standing.ranked().next().or(standing.rows.first());
        let gap = fastest.and_then(|fastest| compare(row.series, fastest.series));
        let is_rival = standing.ranked().any(|other| std::ptr::eq(other, row));
        let is_fastest = fastest.is_some_and(|fastest| std::ptr::eq(fastest, row));
        let is_behind = gap.is_some_and(|gap| gap.time.verdict() == Verdict::Slower);
        Self {
            factor: gap.map(|gap| gap.time.value),
            is_first: is_rival && (is_fastest || !is_behind),
            did_less: row.left_boards(),
        }
    }

    pub fn text(self) -> String {
        let mark = if self.did_less { "*" } else { "" };
        self.factor.map_or("none".to_owned(), |factor| format!("{}×{mark}", units::rough(factor)))
    }
}

impl OverviewRow<'_> {
    pub fn label(&self) -> String {
        let marks = [(self.is_inexact, "†"), (self.has_prepared, "‡")];
        marks
            .iter()
            .filter(|(applies, _)| *applies)
            .fold(self.strategy.to_owned(), |label, (_, mark)| label + mark)
    }

    /// What the rows are sorted by.
    fn slowness(&self) -> f64 {
        let factors = self.cells.iter().flatten().filter_map(|cell| cell.factor);
        stats::mean(factors.map(f64::ln)).unwrap_or(f64::INFINITY)
    }
}

impl<'a> Overview<'a> {
    pub fn of(standings: &[Standing<'a>]) -> Self {
        let mut rows: Vec<OverviewRow> = Vec::new();
        for (column, standing) in standings.iter().enumerate() {
            for summary in &standing.rows {
                let strategy = summary.strategy();
                let index =
                    rows.iter().position(|row| row.strategy == strategy).unwrap_or_else(|| {
                        rows.push(OverviewRow {
                            strategy,
                            is_inexact: false,
                            has_prepared: false,
                            cells: vec![None; standings.len()],
                        });
                        rows.len() - 1
                    });
                rows[index].is_inexact |= standing.is_inexact(summary);
                rows[index].has_prepared |= summary.series.preparation.is_some();
                rows[index].cells[column] = Some(OverviewCell::of(standing, summary));
            }
        }
        rows.order_by(|a, b| {
            a.is_inexact.cmp(&b.is_inexact).then(a.slowness().total_cmp(&b.slowness()))
        });
        Self {
            workloads: standings.iter().map(|standing| standing.workload.name()).collect(),
            rows,
            longest_preparation_ns: standings
                .iter()
                .flat_map(|standing| &standing.rows)
                .filter_map(|row| Some(row.series.preparation?.nanoseconds))
                .max(),
        }
    }

    /// How to read it.
    pub fn note(&self) -> String {
        let cells = || self.rows.iter().flat_map(|row| &row.cells);
        let prepared = self.longest_preparation_ns.map(|time| {
            format!("‡\u{a0}It also prepared tables, in up to {}.", units::time(time as f64))
        });
        let sentences = [
            (true, "Total time, with each workload's winner as 1."),
            (
                cells().flatten().any(|cell| cell.did_less && cell.factor.is_some()),
                "*\u{a0}Missed wins, or did not finish every board.",
            ),
            (cells().flatten().any(|cell| cell.factor.is_none()), "None: no time to compare."),
            (
                self.rows.iter().any(|row| row.is_inexact),
                "†\u{a0}Its path may not be the shortest.",
            ),
            (
                cells()
                    .flatten()
                    .any(|cell| cell.factor.is_some_and(|factor| factor < 1.0 - Verdict::MARGIN)),
                "One that did less, or promises less, cannot be the winner.",
            ),
            (prepared.is_some(), prepared.as_deref().unwrap_or("")),
            (cells().any(Option::is_none), "–\u{a0}Not run."),
        ];
        let sentences = sentences.into_iter().filter_map(|(applies, text)| applies.then_some(text));
        sentences.collect::<Vec<&str>>().join(" ")
    }

    /// As text, with the headings in the first row and the first column.
    pub fn grid(&self) -> Vec<Vec<String>> {
        let head =
            ["strategy"].iter().chain(&self.workloads).map(|&name| name.to_owned()).collect();
        let line = |row: &OverviewRow| {
            let cells =
                row.cells.iter().map(|cell| cell.map_or("–".to_owned(), OverviewCell::text));
            [row.label()].into_iter().chain(cells).collect()
        };
        [head].into_iter().chain(self.rows.iter().map(line)).collect()
    }
}

#[test]
fn each_cell_is_against_the_fastest_on_the_boards_that_both_finished() {
    use crate::run::fixture::{run, series, workload};
    let run = run(vec![
        workload(
            "one",
            vec![series("b", &[Some(300.0), None]), series("a", &[Some(100.0), Some(9e3)])],
        ),
        workload("two", vec![series("c", &[None]), series("a", &[Some(100.0)])]),
    ]);
    assert_eq!(
        Overview::of(&run.standings()).grid(),
        [["strategy", "one", "two"], ["a", "1×", "1×"], ["b", "3×*", "–"], ["c", "–", "none"]]
    );
}
