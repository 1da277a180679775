//! A race as plain text, for a terminal or a handout.

use std::io::{self, Write};

use super::Race;
use crate::files::printable;
use crate::puzzle::Board;
use crate::stats::units;
use crate::trace::{Lane, LayeredGraph};

pub fn text(race: &Race, lanes: &[Lane], out: &mut dyn Write) -> io::Result<()> {
    let (name, problem, board) = (printable(&race.case.name), race.problem, &race.case.board);
    if let Some(graph) = board.if_of::<Board>().map(LayeredGraph::of) {
        let reach = if graph.is_complete { "" } else { "more than " };
        let states = units::plural(graph.vertices.len(), "reachable state");
        write!(
            out,
            "Board {name}, problem {problem}, {reach}{states}. Cells are (row, column), from 0.\n\n{board}"
        )?;
    } else {
        let noun = units::capitalised(board.puzzle().noun);
        write!(
            out,
            "{noun} {name}. g is the cost so far, h the heuristic's estimate of the rest, and f their sum.\n\n{}",
            board.shown()
        )?;
    }
    lanes.iter().try_for_each(|lane| lane_text(lane, out))
}

fn lane_text(lane: &Lane, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}: {}", lane.name, lane.outcome)?;
    let work = lane.watched.attempt.work;
    let [expanded, generated, duplicates] =
        work.counts().map(|count| units::count(count.unwrap_or(0)));
    writeln!(out, "  expanded {expanded}, generated {generated}, duplicates {duplicates}")?;
    for (number, step) in (1u64..).zip(&lane.steps) {
        writeln!(out, "{number:>6}  {}", printable(&lane.sentence(step)))?;
    }
    if lane.is_cut() && !lane.steps.is_empty() {
        let (shown, total) = (units::count(lane.steps.len()), units::count(lane.total_steps));
        writeln!(out, "  Cut after {shown} of {total} steps. --max-events shows more.")?;
    }
    Ok(())
}
