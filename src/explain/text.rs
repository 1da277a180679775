//! A race as plain text, for a terminal or a handout.

use crate::puzzle::Board;
use crate::stats::units;
use crate::trace::{Lane, Race};

pub fn text(race: &Race) -> String {
    let board = &race.case.board;
    let reach = if race.graph.is_complete { "" } else { "more than " };
    let states = units::plural(race.graph.vertices.len(), "reachable state");
    let head = format!(
        "Board {}, problem {}, {reach}{states}. Cells are (row, column), from 0.\n\n{board}",
        race.case.name, race.problem
    );
    race.lanes.iter().fold(head, |text, lane| text + "\n" + &lane_text(lane, board))
}

fn lane_text(lane: &Lane, board: &Board) -> String {
    let mut lines = vec![format!("{}: {}", lane.about.name, lane.attempt.outcome)];
    let work = lane.attempt.work;
    let [expanded, generated, duplicates] =
        [work.expanded, work.generated, work.duplicates].map(units::count);
    lines.push(format!("  expanded {expanded}, generated {generated}, duplicates {duplicates}"));
    lines.extend(
        (1..)
            .zip(&lane.steps)
            .map(|(number, step): (u64, _)| format!("{number:>6}  {}", step.sentence(board))),
    );
    if lane.is_cut() && !lane.steps.is_empty() {
        let (shown, total) = (units::count(lane.steps.len()), units::count(lane.total_steps));
        lines.push(format!("  Cut after {shown} of {total} steps. --max-events shows more."));
    }
    lines.join("\n") + "\n"
}
