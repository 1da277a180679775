//! Sorts the boards of a workload by solution length or by size.

use std::collections::BTreeMap;

use crate::puzzle::Moves;
use crate::run::Workload;
use crate::stats::{self, units};

/// More distinct values than this are merged with their neighbours.
const MAX_GROUPS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum By {
    Length,
    Size,
}

pub struct Group {
    /// The mean of its boards' moves or cells. `None` for the boards with no solution.
    pub x: Option<f64>,
    /// Completes "on boards …".
    pub label: String,
    /// Indices into the workload's boards.
    pub boards: Vec<usize>,
}

/// The groups in rising order, and last the unsolvable boards. By length, a board that no
/// strategy finished is in none.
pub fn groups(workload: &Workload, by: By) -> Vec<Group> {
    let mut keyed: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut unsolvable: Vec<usize> = Vec::new();
    for (index, case) in workload.cases.iter().enumerate() {
        let records = || workload.series.iter().map(|series| series.records[index]);
        // Where any win will do, a strategy's path may be longer than the board needs.
        let found = records().filter_map(|record| record.moves).min();
        match (by, found.map(|found| case.shortest.and_then(|known| known.0).unwrap_or(found))) {
            (By::Size, _) => keyed.entry(case.board.cell_count()).or_default().push(index),
            (By::Length, Some(Moves(moves))) => {
                keyed.entry(moves as usize).or_default().push(index);
            }
            (By::Length, None) if records().any(|record| record.status.is_finished()) => {
                unsolvable.push(index);
            }
            (By::Length, None) => {}
        }
    }
    let keyed: Vec<(usize, Vec<usize>)> = keyed.into_iter().collect();
    let group = |part: &[(usize, Vec<usize>)]| {
        let (first, last) = (part[0].0, part[part.len() - 1].0);
        let most = units::plural(last, if by == By::Length { "move" } else { "cell" });
        Group {
            x: stats::mean(
                part.iter().flat_map(|(key, boards)| boards.iter().map(|_| *key as f64)),
            ),
            label: if first == last {
                format!("of {most}")
            } else {
                format!("of {} to {most}", units::count(first))
            },
            boards: part.iter().flat_map(|(_, boards)| boards).copied().collect(),
        }
    };
    let rest = (!unsolvable.is_empty()).then(|| Group {
        x: None,
        label: "with no solution".to_owned(),
        boards: unsolvable,
    });
    keyed.chunks(keyed.len().div_ceil(MAX_GROUPS).max(1)).map(group).chain(rest).collect()
}
