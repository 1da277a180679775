//! A race as plain text, for a terminal or a handout.

use std::io::{self, Write};

use crate::files::printable;
use crate::stats::units;
use crate::trace::{Lane, Race};

pub fn text(race: &Race, out: &mut dyn Write) -> io::Result<()> {
    let reach = if race.graph.is_complete { "" } else { "more than " };
    let states = units::plural(race.graph.vertices.len(), "reachable state");
    let (name, problem, board) = (printable(&race.case.name), race.problem, &race.case.board);
    write!(
        out,
        "Board {name}, problem {problem}, {reach}{states}. Cells are (row, column), from 0.\n\n{board}"
    )?;
    race.lanes.iter().try_for_each(|lane| lane_text(race, lane, out))
}

fn lane_text(race: &Race, lane: &Lane, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}: {}", lane.name, race.outcome(lane))?;
    let work = lane.attempt.work;
    let [expanded, generated, duplicates] =
        work.counts().map(|count| units::count(count.unwrap_or(0)));
    writeln!(out, "  expanded {expanded}, generated {generated}, duplicates {duplicates}")?;
    for (number, step) in (1u64..).zip(&lane.steps) {
        writeln!(out, "{number:>6}  {}", step.sentence(&race.case.board))?;
    }
    if lane.is_cut() && !lane.steps.is_empty() {
        let (shown, total) = (units::count(lane.steps.len()), units::count(lane.total_steps));
        writeln!(out, "  Cut after {shown} of {total} steps. --max-events shows more.")?;
    }
    Ok(())
}
