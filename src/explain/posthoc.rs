//! A race as a search trace for the Posthoc viewer, format 1.4.0.

use std::io::{self, Write};

use hashbrown::HashMap;
use serde_json::{Value, json};

use super::Race;
use crate::puzzle::grid::Grid;
use crate::puzzle::{Board, Cost, Puzzle};
use crate::trace::phrase::{Kind, Side};
use crate::trace::{Lane, TracedStep};

/// How many steps of each trace keep the whole near 1,000 events. Posthoc takes seconds to lay out
/// the tree of that many, and minutes for twenty times as many.
pub fn posthoc_steps(lanes: usize) -> usize {
    750 / lanes.max(1)
}

pub fn posthoc(race: &Race, lanes: &[Lane], out: &mut dyn Write) -> io::Result<()> {
    let (board, cols) = (race.drawn().unwrap_or_default(), race.case.board.dimensions().cols);
    let discs = match race.case.board.puzzle().name {
        _ if board.is_empty() => &[],
        Board::NAME => MARBLE_DISCS,
        Grid::NAME => GRID_DISCS,
        _ => &[],
    };
    // The events are written one by one, since there may be millions.
    write!(
        out,
        r#"{{"version":"1.4.0","views":{},"events":["#,
        json!({"main": view(&board, discs)})
    )?;
    let mut separator = "";
    for (place, lane) in lanes.iter().enumerate() {
        emit_events(lane, discs, cols, place * (cols + 1), &mut |event| {
            write!(out, "{}{event}", std::mem::replace(&mut separator, ","))
        })?;
    }
    writeln!(out, "]}}")
}

/// How a marble, or the cell that a grid's search is at, is drawn. Other puzzles have only their trees.
#[derive(PartialEq)]
struct Disc {
    name: &'static str,
    radius: f64,
    fill: &'static str,
}

const MARBLE_DISCS: &[Disc] = &[
    Disc { name: "red", radius: 0.35, fill: "#d55e00" },
    Disc { name: "blue", radius: 0.2, fill: "#0072b2" },
];
const GRID_DISCS: &[Disc] = &[Disc { name: "cell", radius: 0.35, fill: "#0072b2" }];

fn view(board: &str, discs: &[Disc]) -> Vec<Value> {
    let goal = if discs == MARBLE_DISCS { b'O' } else { b'B' };
    let mut view: Vec<Value> = Vec::new();
    for (row, cells) in board.split('/').enumerate() {
        let mut col: usize = 0;
        for run in cells.as_bytes().chunk_by(|a, b| a == b) {
            let at = |offset: &str| format!("${{{{ $.left + {col}{offset} }}}}");
            view.extend(match run[0] {
                b'#' => Some(json!({"$": "rect", "$if": "${{ $.first }}", "x": at(""), "y": row, "width": run.len(), "height": 1, "fill": "#4a4a4a"})),
                tile if tile == goal => {
                    Some(json!({"$": "circle", "$if": "${{ $.first }}", "x": at(".5"), "y": row as f64 + 0.5, "radius": 0.45, "fill": "#000000"}))
                }
                _ => None,
            });
            col += run.len();
        }
    }
    // The board is drawn once and stays. Without `clear`, so would every disc.
    view.extend(discs.iter().map(|Disc { name, radius, fill }| {
        let (x, y) = (
            format!("${{{{ $.left + $.{name}_col + 0.5 }}}}"),
            format!("${{{{ $.{name}_row + 0.5 }}}}"),
        );
        json!({"$": "circle", "x": x, "y": y, "radius": radius, "fill": fill, "clear": true})
    }));
    view
}

/// One strategy's events, drawn `left` cells to the right. Ids are strings, because Posthoc
/// reads a numeric 0 as no parent.
fn emit_events(
    lane: &Lane,
    discs: &[Disc],
    cols: usize,
    left: usize,
    emit: &mut dyn FnMut(Value) -> io::Result<()>,
) -> io::Result<()> {
    let nodes = nodes(lane);
    let last_child: HashMap<usize, usize> = (0..nodes.len())
        .filter(|&index| lane.steps[index].phrase.kind != Kind::Expand)
        .filter_map(|index| Some((nodes[index].1?, index)))
        .collect();
    let event = |kind: &str, node: usize, said: &TracedStep, first: bool| {
        let (id, step) = (|node: usize| format!("{}:{node}", lane.name), &lane.steps[node]);
        let mut event = json!({
            "type": kind, "id": id(node), "pId": nodes[node].1.map(id), "strategy": lane.name,
            "g": step.number, "fate": step.phrase.kind, "note": lane.sentence(said), "left": left, "first": first,
        });
        let shown = |cost: Cost| lane.hundredths(cost) as f64 / 100.0;
        if !lane.traits.has_unit_costs {
            event["g"] = shown(step.cost).into();
        }
        if let Some(rest) = lane.estimate(step) {
            (event["h"], event["f"]) = (shown(rest).into(), shown(step.cost + rest).into());
        }
        for (Disc { name, .. }, &cell) in discs.iter().zip(lane.picture(step.state)) {
            event[format!("{name}_row")] = (cell as usize / cols).into();
            event[format!("{name}_col")] = (cell as usize % cols).into();
        }
        event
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
        if let Some(parent) = parent.filter(|parent| last_child[parent] == index) {
            push("closing", parent)?;
        }
    }
    // The last win is the best one. A strategy that reports none ends on a kept state.
    let won =
        lane.steps.iter().rposition(|step| matches!(step.phrase.kind, Kind::Won | Kind::Meeting));
    let solution = won
        .or(lane.steps.len().checked_sub(1))
        .filter(|_| !lane.is_cut() && lane.watched.attempt.outcome.path().is_some());
    solution.map_or(Ok(()), |node| emit(event("solution", node, &lane.steps[node], false)))
}

/// For each step, the node that it is about, and the parent of a node that it makes.
fn nodes(lane: &Lane) -> Vec<(usize, Option<usize>)> {
    // The steps of the bound have no links of their own: its nodes are known by their states.
    let mut cells: HashMap<usize, usize> = HashMap::new();
    let mut current_cell: Option<usize> = None;
    let node = |(index, step): (usize, &TracedStep)| match (step.phrase.side, step.phrase.kind) {
        (Side::Bound, Kind::Expand) => {
            (*current_cell.insert(*cells.entry(step.state).or_insert(index)), None)
        }
        (Side::Bound, _) => {
            cells.entry(step.state).or_insert(index);
            (index, current_cell)
        }
        (_, Kind::Expand) => (step.link.unwrap_or(index), None),
        _ => (index, step.link),
    };
    lane.steps.iter().enumerate().map(node).collect()
}
