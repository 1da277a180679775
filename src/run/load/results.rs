//! Reads `results.csv`.

use std::path::Path;

use hashbrown::HashMap;

use super::{Index, RunErrorKind};
use crate::files;
use crate::question::{Goal, Moves, PrintedCost, Size};
use crate::run::save::{COST_COLUMNS, RESULT_COLUMNS, VERIFICATION_COLUMNS};
use crate::run::sheet::{self, Row, SheetError};
use crate::run::{Record, Status, Workload};
use crate::search::Work;

/// Fills in the records of each series, and what verification found of each board.
pub fn read(
    folder: &Path,
    version: u32,
    index: &Index,
    workloads: &mut [Workload],
) -> Result<(), RunErrorKind> {
    let path = folder.join("results.csv");
    let names: Vec<BoardNames> = workloads.iter().map(BoardNames::of).collect();
    let empty = |workload: &Workload| {
        vec![vec![None::<Record>; workload.boards.len()]; workload.series.len()]
    };
    let mut slots: Vec<_> = workloads.iter().map(empty).collect();
    let columns = match version {
        1 => RESULT_COLUMNS.to_owned(),
        2 => format!("{RESULT_COLUMNS},{VERIFICATION_COLUMNS}"),
        _ => format!("{RESULT_COLUMNS},{VERIFICATION_COLUMNS},{COST_COLUMNS}"),
    };
    sheet::read(&path, &files::read(&path)?, &columns, &mut |row| {
        let Some((workload, series)) = index.locate(row)? else { return Ok(()) };
        let name = row.name("board");
        let board = names[workload]
            .find(&name)
            .ok_or_else(|| row.error("board", format!("the workload has no board {name:?}")))?;
        let goal = workloads[workload].plan.problem.question().goal;
        let is_timed = workloads[workload].series[series].false_times.is_none();
        // Where a cost is a number of moves, earlier versions have only that.
        let has_unit_costs = workloads[workload].puzzle.has_unit_costs || version < 3;
        let cost = |of_moves: &str, column: &str| {
            if has_unit_costs {
                Ok(moves(row, of_moves)?.map(PrintedCost::from))
            } else {
                row.cost(column)
            }
        };
        let facts = &mut workloads[workload].boards[board];
        let size = Size { rows: row.whole("rows")? as usize, cols: row.whole("cols")? as usize };
        if facts.size != Size::default() && facts.size != size {
            return Err(
                row.error("rows", format!("an earlier row says that the board is {}", facts.size))
            );
        }
        facts.size = size;
        if version > 1 {
            (facts.least_cost, facts.checked) =
                (cost("shortest", "least_cost")?, row.flag("checked")?);
        }
        let cost = (if has_unit_costs { "moves" } else { "cost" }, cost("moves", "cost")?);
        match slots[workload][series][board].replace(record(row, version, cost, goal, is_timed)?) {
            Some(_) => Err(row.error("board", "a second row for this board and strategy")),
            None => Ok(()),
        }
    })?;
    for (workload, slots) in workloads.iter_mut().zip(slots) {
        for (series, slots) in workload.series.iter_mut().zip(slots) {
            if let Some(board) = slots.iter().position(Option::is_none) {
                let (name, board) = (&workload.plan.name, &workload.boards[board].name);
                let cause = format!(
                    "no row for {} on board {board} of {name}; rows are missing",
                    series.strategy
                );
                return Err(RunErrorKind::Damaged(path, cause));
            }
            series.records = slots.into_iter().flatten().collect();
        }
        if version == 1 {
            infer_verification(workload);
        }
        workload.mark_missed_wins();
    }
    Ok(())
}

/// Version 1 does not record what was checked. Only what its rows show is taken as checked.
fn infer_verification(workload: &mut Workload) {
    let goal = workload.plan.problem.question().goal;
    for (index, facts) in workload.boards.iter_mut().enumerate() {
        let records = || workload.series.iter().map(|series| series.records[index]);
        let finished = records().filter(|record| record.status.is_finished()).count();
        let in_file = facts.stated.is_some() || facts.expected.is_some();
        let win = records().find_map(|record| record.cost);
        facts.checked =
            finished + usize::from(in_file) >= 2 || goal == Goal::AnyWin && win.is_some();
        facts.least_cost = win.filter(|_| goal == Goal::Shortest).or(facts.least_cost);
    }
}

/// The cost comes with the name of its column.
fn record(
    row: &Row,
    version: u32,
    (cost_column, cost): (&str, Option<PrintedCost>),
    goal: Goal,
    is_timed: bool,
) -> Result<Record, SheetError> {
    let text = row.text("status");
    let status = Status::SAVED.into_iter().find(|status| status.name().eq_ignore_ascii_case(text));
    let status = status.ok_or_else(|| row.error("status", format!("{text:?} is not a status")))?;
    let (moves, time_ns) = (moves(row, "moves")?, row.optional("time_ns")?);
    // Where any win will do, a contestant need not say how long its win is.
    let needs_cost = status == Status::Solved && (goal == Goal::Shortest || cost.is_some());
    // A missed win is not timed, but version 0.2.0 did time it.
    let needs_time =
        is_timed && (status.is_answer() || status == Status::NotFound && time_ns.is_some());
    for (column, present, wanted) in
        [(cost_column, cost.is_some(), needs_cost), ("time_ns", time_ns.is_some(), needs_time)]
    {
        if present != wanted {
            let needs = if wanted { "needs a number here" } else { "leaves this empty" };
            return Err(row.error(column, format!("the status {status} {needs}")));
        }
    }
    let work = Work {
        expanded: row.optional_whole("expanded")?,
        heuristic_expanded: if version > 2 {
            row.optional_whole("heuristic_expanded")?
        } else {
            None
        },
        generated: row.optional_whole("generated")?,
        duplicates: row.optional_whole("duplicates")?,
        peak_bytes: row.optional_whole("peak_bytes")?,
    };
    // Version 1 wrote zeros for a strategy that never ran.
    let work = if status == Status::Unsupported { Work::default() } else { work };
    Ok(Record { status, moves, cost, work, saved_ns: time_ns })
}

fn moves(row: &Row, column: &str) -> Result<Option<Moves>, SheetError> {
    let number = row.optional_whole(column)?.map(u32::try_from).transpose();
    Ok(number.map_err(|error| row.error(column, error))?.map(Moves))
}

/// Finds a board by its name, or by the number that a spreadsheet made of it, as `7` of `007`.
struct BoardNames {
    exact: HashMap<String, usize>,
    /// By the number's bits.
    numeric: HashMap<u64, usize>,
}

impl BoardNames {
    fn of(workload: &Workload) -> Self {
        let names = || workload.boards.iter().map(|board| &board.name).zip(0..);
        Self {
            exact: names().map(|(name, index)| (sheet::inert(name), index)).collect(),
            numeric: names()
                .filter_map(|(name, index)| Some((Self::number(name)?, index)))
                .collect(),
        }
    }

    fn number(name: &str) -> Option<u64> {
        name.parse().ok().map(f64::to_bits)
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.exact.get(name).or_else(|| self.numeric.get(&Self::number(name)?)).copied()
    }
}
