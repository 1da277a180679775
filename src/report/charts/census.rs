//! How many boards of one size need each number of moves.

use super::{Axis, Chart, Layer, Style, Unit};
use crate::discover::census::CensusCounts;
use crate::question::Size;
use crate::stats::units;

pub fn distribution(size: Size, tally: &CensusCounts) -> Chart {
    let solvable = tally
        .boards
        .iter()
        .filter_map(|(&moves, &boards)| Some((f64::from(moves?.0), boards as f64)));
    let line: Vec<(f64, f64)> = solvable.collect();
    let x = Axis::lengths("shortest solution (moves)", line.iter().map(|point| point.0), true);
    let y = Axis::log("boards", Unit::Count, tally.boards.values().map(|&boards| boards as f64));
    let unsolvable = tally
        .boards
        .get(&None)
        .filter(|&&boards| boards > 0)
        .map(|&boards| (x.apart(), boards as f64));
    let markers = line.iter().copied().chain(unsolvable).collect();
    let layer = Layer { line, markers, ..Layer::new(&size.to_string(), Style::PLAIN) };
    Chart {
        subtitle: format!("All {}, counted exactly.", units::plural(tally.total(), "legal board")),
        ..Chart::new(
            "census",
            &format!("Boards of {size} by their shortest solution"),
            "",
            [x, y],
            vec![layer],
        )
    }
}
