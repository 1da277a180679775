//! How many boards of one size need each number of moves.

use std::collections::BTreeMap;

use super::{Axis, Chart, Layer, Style, Unit};
use crate::question::{Moves, Size};
use crate::stats::units;

pub fn distribution(size: Size, boards: &BTreeMap<Option<Moves>, u64>) -> Chart {
    let solvable =
        boards.iter().filter_map(|(&moves, &boards)| Some((f64::from(moves?.0), boards as f64)));
    let line: Vec<(f64, f64)> = solvable.collect();
    let x =
        Axis::whole_numbers("shortest solution (moves)", line.iter().map(|point| point.0), true);
    let y = Axis::log("boards", Unit::Count, boards.values().map(|&boards| boards as f64));
    let unsolvable = boards
        .get(&None)
        .filter(|&&boards| boards > 0)
        .map(|&boards| (x.place_of_none(), boards as f64));
    let markers = line.iter().copied().chain(unsolvable).collect();
    let layer = Layer { line, markers, ..Layer::new(&size.to_string(), Style::PLAIN) };
    Chart {
        subtitle: format!(
            "All {}, counted exactly.",
            units::plural(boards.values().sum::<u64>(), "legal board")
        ),
        ..Chart::new(
            "census",
            &format!("Boards of {size} by their shortest solution"),
            "",
            [x, y],
            vec![layer],
        )
    }
}
