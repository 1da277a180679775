//! Sorts the boards of a workload by solution length or by size.

use std::collections::BTreeMap;

use crate::run::Workload;
use crate::stats::{self, units};

/// More distinct values than this are merged with their neighbours.
const MAX_GROUPS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grouping {
    PrintLength,
    Size,
}

pub struct Group {
    /// The mean of its boards' moves or cells. `None` for the boards with no win.
    pub x: Option<f64>,
    /// Completes "on boards …".
    pub label: String,
    /// Indices into the workload's boards.
    pub boards: Vec<usize>,
}

/// The groups in rising order, and last the unsolvable boards. By length, a board whose
/// shortest length is not known is in none.
pub fn groups(workload: &Workload, by: Grouping) -> Vec<Group> {
    let mut keyed: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut unsolvable: Vec<usize> = Vec::new();
    for (index, board) in workload.boards.iter().enumerate() {
        let key = match (by, workload.shortest_win(index)) {
            (Grouping::Size, _) => Some(board.size.rows * board.size.cols),
            (Grouping::PrintLength, Some(shortest)) => shortest.0.map(|moves| moves.0 as usize),
            (Grouping::PrintLength, None) => continue,
        };
        match key {
            Some(key) => keyed.entry(key).or_default().push(index),
            None => unsolvable.push(index),
        }
    }
    let keyed: Vec<(usize, Vec<usize>)> = keyed.into_iter().collect();
    let shared_size = |part: &[(usize, Vec<usize>)]| {
        let mut sizes =
            part.iter().flat_map(|(_, boards)| boards).map(|&board| workload.boards[board].size);
        sizes.next().filter(|&first| sizes.all(|size| size == first))
    };
    let group = |part: &[(usize, Vec<usize>)]| {
        let (first, last) = (part[0].0, part[part.len() - 1].0);
        let most = units::plural(last, if by == Grouping::PrintLength { "move" } else { "cell" });
        Group {
            x: stats::mean(
                part.iter().flat_map(|(key, boards)| boards.iter().map(|_| *key as f64)),
            ),
            label: if let Some(size) = shared_size(part).filter(|_| by == Grouping::Size) {
                format!("of {size}")
            } else if first == last {
                format!("of {most}")
            } else {
                format!("of {} to {most}", units::count(first))
            },
            boards: part.iter().flat_map(|(_, boards)| boards).copied().collect(),
        }
    };
    let rest = (!unsolvable.is_empty()).then(|| Group {
        x: None,
        label: format!("with {}", workload.plan.problem.question().no_win()),
        boards: unsolvable,
    });
    keyed.chunks(keyed.len().div_ceil(MAX_GROUPS).max(1)).map(group).chain(rest).collect()
}
