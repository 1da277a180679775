//! A race as one self-contained page. The viewer only replays; it holds no search.

use askama::Template;
use serde_json::{Value, json};

use crate::puzzle::{Moves, Question};
use crate::search::Budget;
use crate::strategies;
use crate::trace::phrase::Phrase;
use crate::trace::{Lane, Race, Step, Vertex};

#[derive(Template)]
#[template(path = "explain/viewer/page.html")]
struct Page<'a> {
    name: &'a str,
    problem: String,
    data: String,
}

/// How many steps of each trace keep the page under 5 MB. A step takes up to 34 bytes.
pub fn page_events(lanes: usize) -> usize {
    (100_000 / lanes.max(1)).min(20_000)
}

/// `-1` stands for "none" in the page's arrays of numbers.
fn or_none(value: Option<usize>) -> Value {
    value.map_or((-1).into(), Value::from)
}

fn moves(moves: Option<Moves>) -> Value {
    or_none(moves.map(|moves| moves.0 as usize))
}

fn lane(lane: &Lane, phrases: &mut Vec<&'static Phrase>) -> Value {
    let step = |step: &Step| {
        let phrase = phrases.iter().position(|&known| known == step.phrase).unwrap_or_else(|| {
            phrases.push(step.phrase);
            phrases.len() - 1
        });
        let direction = or_none(step.direction.map(|direction| direction as usize));
        json!([
            phrase,
            or_none(step.link),
            direction,
            step.state.red.index(),
            step.state.blue.index(),
            step.number
        ])
    };
    let work = lane.attempt.work;
    json!({
        "name": lane.about.name,
        "description": lane.about.description,
        "outcome": lane.attempt.outcome.to_string(),
        "totals": [work.expanded, work.generated, work.duplicates],
        "totalSteps": lane.total_steps,
        "recursive": lane.recursive,
        "touches": lane.touches,
        "steps": lane.steps.iter().map(step).collect::<Vec<Value>>(),
    })
}

pub fn page(race: &Race) -> String {
    let board = &race.case.board;
    let mut phrases: Vec<&Phrase> = Vec::new();
    let lanes: Vec<Value> = race.lanes.iter().map(|each| lane(each, &mut phrases)).collect();
    let vertex = |vertex: &Vertex| {
        json!([
            vertex.state.red.index(),
            vertex.state.blue.index(),
            vertex.depth,
            moves(vertex.to_win),
            vertex.next
        ])
    };
    let best = strategies::fastest().attempt(board, Question::UNLIMITED, Budget::default()).outcome;
    let data = json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "tiles": String::from_utf8_lossy(&board.tiles()),
        "limit": race.problem.limit,
        "best": best.path().map(ToString::to_string),
        "bestIsKnown": best.is_finished(),
        "vertices": race.graph.vertices.iter().map(vertex).collect::<Vec<Value>>(),
        "graphIsComplete": race.graph.is_complete,
        "phrases": phrases,
        "lanes": lanes,
    });
    // Inside a script element only `<` can end the data, and JSON has it only in strings.
    let data = data.to_string().replace('<', "\\u003c");
    let page = Page { name: &race.case.name, problem: race.problem.to_string(), data };
    page.render().expect("rendering to a string succeeds")
}
