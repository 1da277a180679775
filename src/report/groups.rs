//! Sorts the boards of a workload by solution length, least cost or size.

use hashbrown::HashMap;

use crate::run::Workload;
use crate::sort::Sort;
use crate::stats::{self, units};

/// More distinct values than this are merged with their neighbours.
const MAX_GROUPS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grouping {
    /// By the fewest moves, where every move costs 1.
    Length,
    /// By the least cost, where moves differ in cost.
    Cost,
    /// By the number of cells.
    Size,
}

impl Grouping {
    /// By length or by cost, whichever suits the workload's puzzle.
    pub fn by_solution(workload: &Workload) -> Self {
        if workload.puzzle.has_unit_costs { Self::Length } else { Self::Cost }
    }
}

pub struct Group {
    /// The mean of its boards' moves, costs or cells. `None` for the boards with no win.
    pub x: Option<f64>,
    /// Completes "on boards …".
    pub label: String,
    /// The least and the most of its moves, costs or cells. `None` for the boards with no win.
    pub range: Option<(usize, usize)>,
    /// Indices into the workload's boards.
    pub boards: Vec<usize>,
}

/// The groups in rising order, and last the unsolvable boards. By length or cost, a board whose
/// best solution is not known is in no group.
pub fn groups(workload: &Workload, by: Grouping) -> Vec<Group> {
    let mut keyed: HashMap<usize, Vec<usize>> = HashMap::new();
    let mut unsolvable: Vec<usize> = Vec::new();
    for (index, board) in workload.boards.iter().enumerate() {
        let key = match (by, workload.shortest_win(index)) {
            (Grouping::Size, _) => Some(board.size.rows * board.size.cols),
            #[expect(clippy::cast_sign_loss, reason = "no cost is negative")]
            (_, Some(least)) => least.0.map(|cost| cost.value().round() as usize),
            (_, None) => continue,
        };
        match key {
            Some(key) => keyed.entry(key).or_default().push(index),
            None => unsolvable.push(index),
        }
    }
    let mut keyed: Vec<(usize, Vec<usize>)> = keyed.into_iter().collect();
    keyed.order_by_key(|&(key, _)| key);
    let shared_size = |part: &[(usize, Vec<usize>)]| {
        let mut sizes =
            part.iter().flat_map(|(_, boards)| boards).map(|&board| workload.boards[board].size);
        sizes.next().filter(|&first| sizes.all(|size| size == first))
    };
    let group = |part: &[(usize, Vec<usize>)]| {
        let (first, last) = (part[0].0, part[part.len() - 1].0);
        let (start, most) = match by {
            Grouping::Length => ("of", units::plural(last, "move")),
            Grouping::Cost => ("that cost", units::count(last)),
            Grouping::Size => ("of", units::plural(last, "cell")),
        };
        Group {
            x: stats::mean(
                part.iter().flat_map(|(key, boards)| boards.iter().map(|_| *key as f64)),
            ),
            label: if let Some(size) = shared_size(part).filter(|_| by == Grouping::Size) {
                format!("of {size}")
            } else if first == last {
                format!("{start} {most}")
            } else {
                format!("{start} {} to {most}", units::count(first))
            },
            range: Some((first, last)),
            boards: part.iter().flat_map(|(_, boards)| boards).copied().collect(),
        }
    };
    let rest = (!unsolvable.is_empty()).then(|| Group {
        x: None,
        range: None,
        label: format!("with {}", workload.plan.problem.question().no_win()),
        boards: unsolvable,
    });
    keyed.chunks(keyed.len().div_ceil(MAX_GROUPS).max(1)).map(group).chain(rest).collect()
}
