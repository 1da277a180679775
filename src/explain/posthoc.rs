//! A race as a search trace for the Posthoc viewer, format 1.4.0.

use std::io::{self, Write};

use hashbrown::HashMap;
use serde_json::{Value, json};

use crate::puzzle::Board;
use crate::trace::phrase::{Kind, Side};
use crate::trace::{Lane, Race, Step};

/// How many steps of each trace keep the whole near 1,000 events. Posthoc takes seconds to lay out
/// the tree of that many, and minutes for twenty times as many.
pub fn posthoc_steps(lanes: usize) -> usize {
    750 / lanes.max(1)
}

pub fn posthoc(race: &Race, out: &mut dyn Write) -> io::Result<()> {
    let board = &race.case.board;
    let walls = board.wall_runs().map(|(row, col, length)| {
        let x = format!("${{{{ $.left + {col} }}}}");
        json!({"$": "rect", "$if": "${{ $.first }}", "x": x, "y": row, "width": length, "height": 1, "fill": "#4a4a4a"})
    });
    let (row, col) = board.position(board.hole());
    let hole = json!({
        "$": "circle", "$if": "${{ $.first }}", "x": format!("${{{{ $.left + {col}.5 }}}}"), "y": row as f64 + 0.5,
        "radius": 0.45, "fill": "#000000",
    });
    // The board is drawn once and stays. Without `clear`, so would every marble.
    let marbles =
        [("red", 0.35, "#d55e00"), ("blue", 0.2, "#0072b2")].map(|(marble, radius, fill)| {
            let (x, y) = (
                format!("${{{{ $.left + $.{marble}_col + 0.5 }}}}"),
                format!("${{{{ $.{marble}_row + 0.5 }}}}"),
            );
            json!({"$": "circle", "x": x, "y": y, "radius": radius, "fill": fill, "clear": true})
        });
    let main: Vec<Value> = walls.chain([hole]).chain(marbles).collect();
    // The events are written one by one, since there may be millions.
    write!(out, r#"{{"version":"1.4.0","views":{},"events":["#, json!({"main": main}))?;
    let mut separator = "";
    for (place, lane) in race.lanes.iter().enumerate() {
        emit_events(lane, board, place * (board.cols() + 1), &mut |event| {
            write!(out, "{}{event}", std::mem::replace(&mut separator, ","))
        })?;
    }
    writeln!(out, "]}}")
}

/// One strategy's events, drawn `left` cells to the right. Ids are strings, because Posthoc
/// reads a numeric 0 as no parent.
fn emit_events(
    lane: &Lane,
    board: &Board,
    left: usize,
    emit: &mut dyn FnMut(Value) -> io::Result<()>,
) -> io::Result<()> {
    let nodes = nodes(lane);
    let last_tilt: HashMap<usize, usize> = (0..nodes.len())
        .filter(|&index| lane.steps[index].phrase.kind != Kind::Expand)
        .filter_map(|index| Some((nodes[index].1?, index)))
        .collect();
    let event = |kind: &str, node: usize, said: &Step, first: bool| {
        let (id, step) = (|node: usize| format!("{}:{node}", lane.name), &lane.steps[node]);
        let (red, blue) = (board.position(step.state.red), board.position(step.state.blue));
        json!({
            "type": kind, "id": id(node), "pId": nodes[node].1.map(id), "strategy": lane.name,
            "g": step.number, "fate": step.phrase.kind, "note": said.sentence(board), "left": left, "first": first,
            "red_row": red.0, "red_col": red.1, "blue_row": blue.0, "blue_col": blue.1,
        })
    };
    let mut first = true;
    for (index, (step, &(node, parent))) in lane.steps.iter().zip(&nodes).enumerate() {
        let mut push =
            |kind: &str, node: usize| emit(event(kind, node, step, std::mem::take(&mut first)));
        match step.phrase.kind {
            Kind::Threshold => continue,
            Kind::Expand if node == index => {
                push("source", node)?;
                push("expanding", node)?;
            }
            Kind::Expand => push("expanding", node)?,
            _ => push("generating", node)?,
        }
        if let Some(parent) = parent.filter(|parent| last_tilt[parent] == index) {
            push("closing", parent)?;
        }
    }
    // The last win is the best one. A strategy that reports none ends on a kept state.
    let won =
        lane.steps.iter().rposition(|step| matches!(step.phrase.kind, Kind::Won | Kind::Meeting));
    let solution = won
        .or(lane.steps.len().checked_sub(1))
        .filter(|_| !lane.is_cut() && lane.attempt.outcome.path().is_some());
    solution.map_or(Ok(()), |node| emit(event("solution", node, &lane.steps[node], false)))
}

/// For each step, the node that it is about, and the parent of a node that it makes.
fn nodes(lane: &Lane) -> Vec<(usize, Option<usize>)> {
    // The steps of the bound have no links of their own: its nodes are known by their cells.
    let mut cells: HashMap<usize, usize> = HashMap::new();
    let mut current_cell: Option<usize> = None;
    let node = |(index, step): (usize, &Step)| match (step.phrase.side, step.phrase.kind) {
        (Side::Bound, Kind::Expand) => {
            (*current_cell.insert(*cells.entry(step.state.red.index()).or_insert(index)), None)
        }
        (Side::Bound, _) => {
            cells.entry(step.state.red.index()).or_insert(index);
            (index, current_cell)
        }
        (_, Kind::Expand) => (step.link.unwrap_or(index), None),
        _ => (index, step.link),
    };
    lane.steps.iter().enumerate().map(node).collect()
}
