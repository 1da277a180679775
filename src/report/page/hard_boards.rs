//! The boards that each strategy was slowest on, and those that it did not finish or missed.

use askama::Template;

use crate::compare::sweep::SweepResults;
use crate::compare::{Standing, Summary};
use crate::report::sections::Subject;
use crate::run::Status;
use crate::sort::Sort;
use crate::stats::units;

const SLOWEST: usize = 3;
/// Beyond this many unfinished boards the page only counts them.
const MOST_UNFINISHED: usize = 200;

#[derive(Template)]
#[template(path = "report-boards.html")]
pub struct BoardLists<'a> {
    is_of_sweep: bool,
    /// Whether the rows are of several workloads.
    names_workloads: bool,
    noun: &'a str,
    has_playground: bool,
    rows: Vec<HardBoards<'a>>,
}

impl<'a> BoardLists<'a> {
    pub fn of(subject: Subject<'a>) -> Self {
        let (standings, rows) = match subject {
            Subject::Workload(standing) => (vec![standing], hard_boards(standing)),
            Subject::Sweep(sweep) => (sweep.standings.clone(), missed_wins(sweep)),
        };
        Self {
            is_of_sweep: matches!(subject, Subject::Sweep(_)),
            names_workloads: standings.len() > 1,
            noun: standings[0].workload.noun(),
            has_playground: standings[0].workload.puzzle.has_playground,
            rows,
        }
    }
}

struct HardBoards<'a> {
    workload: &'a str,
    strategy: &'a str,
    slowest: Vec<ListedBoard<'a>>,
    unfinished: Vec<ListedBoard<'a>>,
    /// Unfinished boards that are not listed.
    more: usize,
}

struct ListedBoard<'a> {
    index: usize,
    name: &'a str,
    /// Its time, or why it has none.
    result: String,
}

fn hard_boards<'a>(standing: &Standing<'a>) -> Vec<HardBoards<'a>> {
    let is_unfinished = |status: Status| !status.is_finished() && status != Status::Unsupported;
    standing.rows.iter().map(|row| list(standing, row, is_unfinished)).collect()
}

/// For each contestant that missed any win, in the order of the sweep.
fn missed_wins<'a>(sweep: &SweepResults<'a>) -> Vec<HardBoards<'a>> {
    let points = sweep.points().filter(|point| point.row.missed > 0);
    points.map(|point| list(point.standing, point.row, |status| status == Status::Missed)).collect()
}

/// The strategy's slowest boards, and those whose status `is_listed`.
fn list<'a>(
    standing: &Standing<'a>,
    row: &Summary<'a>,
    is_listed: fn(Status) -> bool,
) -> HardBoards<'a> {
    let listed = |index: usize, result: String| ListedBoard {
        index,
        name: &standing.workload.boards[index].name,
        result,
    };
    let records = || row.series.records.iter().enumerate();
    let mut times: Vec<(usize, f64)> =
        records().filter_map(|(index, record)| Some((index, record.time_ns()?))).collect();
    times.order_by(|a, b| b.1.total_cmp(&a.1));
    let mut unfinished = records()
        .filter(|(_, record)| is_listed(record.status))
        .map(|(index, record)| listed(index, record.status.to_string()));
    HardBoards {
        workload: standing.workload.name(),
        strategy: row.strategy(),
        slowest: times
            .iter()
            .take(SLOWEST)
            .map(|&(index, time)| listed(index, units::time(time)))
            .collect(),
        unfinished: unfinished.by_ref().take(MOST_UNFINISHED).collect(),
        more: unfinished.count(),
    }
}
