//! The boards that each strategy was slowest on, and those that it did not finish.

use crate::compare::{Standing, Summary};
use crate::run::Status;
use crate::sort::Sort;
use crate::stats::units;

const SLOWEST: usize = 3;
/// Beyond this many unfinished boards the page only counts them.
const MOST_UNFINISHED: usize = 200;

pub struct HardBoards<'a> {
    pub strategy: &'a str,
    pub slowest: Vec<ListedBoard<'a>>,
    pub unfinished: Vec<ListedBoard<'a>>,
    /// Unfinished boards that are not listed.
    pub more: usize,
}

pub struct ListedBoard<'a> {
    pub index: usize,
    pub name: &'a str,
    /// Its time, or why it has none.
    pub result: String,
}

pub fn hard_boards<'a>(standing: &Standing<'a>) -> Vec<HardBoards<'a>> {
    let listed = |index: usize, result: String| ListedBoard {
        index,
        name: &standing.workload.boards[index].name,
        result,
    };
    let of = |row: &Summary<'a>| {
        let records = || row.series.records.iter().enumerate();
        let mut times: Vec<(usize, f64)> =
            records().filter_map(|(index, record)| Some((index, record.time_ns()?))).collect();
        times.order_by(|a, b| b.1.total_cmp(&a.1));
        let mut unfinished = records()
            .filter(|(_, record)| {
                !record.status.is_finished() && record.status != Status::Unsupported
            })
            .map(|(index, record)| listed(index, record.status.to_string()));
        HardBoards {
            strategy: row.strategy(),
            slowest: times
                .iter()
                .take(SLOWEST)
                .map(|&(index, time)| listed(index, units::time(time)))
                .collect(),
            unfinished: unfinished.by_ref().take(MOST_UNFINISHED).collect(),
            more: unfinished.count(),
        }
    };
    standing.rows.iter().map(of).collect()
}
