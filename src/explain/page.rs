//! A race as one self-contained page. The viewer only replays; it holds no search.

use std::io::{self, Write};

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
    data: &'a str,
}

/// Stands in the template for the data, which can be too large to hold twice. The template would
/// escape it in any name.
const DATA: &str = "<data>";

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

/// A lane's members, apart from its steps.
fn lane_members(race: &Race, lane: &Lane) -> Value {
    let work = lane.attempt.work;
    json!({
        "name": lane.name,
        "description": lane.description,
        "outcome": race.outcome(lane),
        "totals": [work.expanded, work.generated, work.duplicates],
        "totalSteps": lane.total_steps,
        "recursive": lane.recursive,
        "touches": lane.touches,
    })
}

/// The race's members, apart from its lanes.
fn race_members(race: &Race, phrases: &[&Phrase]) -> Value {
    let board = &race.case.board;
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
    json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "tiles": String::from_utf8_lossy(&board.tiles()),
        "limit": race.problem.limit,
        "best": best.path().map(ToString::to_string),
        "bestIsKnown": best.is_finished(),
        "vertices": race.graph.vertices.iter().map(vertex).collect::<Vec<Value>>(),
        "graphIsComplete": race.graph.is_complete,
        "phrases": phrases,
    })
}

/// Writes an object without its closing brace, so that more members can follow.
fn open_object(members: &Value, out: &mut dyn Write) -> io::Result<()> {
    // Inside a script element only `<` can end the data, and JSON has it only in strings.
    let text = members.to_string().replace('<', "\\u003c");
    out.write_all(&text.as_bytes()[..text.len() - 1])
}

fn write_step(step: &Step, phrases: &[&Phrase], out: &mut dyn Write) -> io::Result<()> {
    let phrase = or_none(phrases.iter().position(|&known| known == step.phrase));
    let (link, direction) = (or_none(step.link), or_none(step.direction.map(|way| way as usize)));
    let (red, blue) = (step.state.red.index(), step.state.blue.index());
    write!(out, "[{phrase},{link},{direction},{red},{blue},{}]", step.number)
}

pub fn page(race: &Race, out: &mut dyn Write) -> io::Result<()> {
    let mut phrases: Vec<&Phrase> = Vec::new();
    for step in race.lanes.iter().flat_map(|lane| &lane.steps) {
        if !phrases.contains(&step.phrase) {
            phrases.push(step.phrase);
        }
    }
    let page = Page { name: &race.case.name, problem: race.problem.to_string(), data: DATA };
    let page = page.render().expect("rendering to a string succeeds");
    let (before, after) = page.split_once(DATA).expect("the template has a place for the data");

    out.write_all(before.as_bytes())?;
    open_object(&race_members(race, &phrases), out)?;
    out.write_all(br#","lanes":"#)?;
    write_array(&race.lanes, out, |lane, out| {
        open_object(&lane_members(race, lane), out)?;
        out.write_all(br#","steps":"#)?;
        write_array(&lane.steps, out, |step, out| write_step(step, &phrases, out))?;
        out.write_all(b"}")
    })?;
    out.write_all(b"}")?;
    out.write_all(after.as_bytes())
}

fn write_array<T>(
    items: &[T],
    out: &mut dyn Write,
    write_item: impl Fn(&T, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write_item(item, out)?;
    }
    out.write_all(b"]")
}
