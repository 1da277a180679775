//! The playground: one page that needs nothing else. `viewer/` has its scripts.

use askama::Template;
use serde_json::{Map, Value, json};

use super::{Race, boards};
use crate::engine::{self, Drawn, LaneMessage};
use crate::puzzle::grid::Grid;
use crate::puzzle::tiles::Tiles;
use crate::puzzle::{Board, Puzzle};
use crate::search::AnyEntry;
use crate::sort::ordered;
use crate::web::{self, Module};

const ENGINE: &[u8] = include_bytes!("../engine/engine.wasm.gz");

/// The steps that the page keeps of a search. Under the default limit of 10 moves, that is all of any
/// depth-first search.
const DEFAULT_STEPS: usize = 200_000;
/// The steps of all the recordings together, which keeps the page under 5 MB.
const RECORDED_STEPS: usize = 240_000;

const MODULES: &[Module] = web::modules![
    "explain/viewer/address.js",
    "explain/viewer/choices.js",
    "explain/viewer/data.js",
    "explain/viewer/drawing.js",
    "explain/viewer/edits.js",
    "explain/viewer/engine.js",
    "explain/viewer/flood.js",
    "explain/viewer/graph-picture.js",
    "explain/viewer/graph.js",
    "explain/viewer/history.js",
    "explain/viewer/lane.js",
    "explain/viewer/lesson.js",
    "explain/viewer/main.js",
    "explain/viewer/marks.js",
    "explain/viewer/pane.js",
    "explain/viewer/play.js",
    "explain/viewer/puzzles.js",
    "explain/viewer/race.js",
    "explain/viewer/results.js",
    "explain/viewer/scene.js",
    "explain/viewer/settings.js",
    "explain/viewer/sliding.js",
    "explain/viewer/snapshot.js",
    "explain/viewer/table.js",
    "explain/viewer/tools.js",
    "explain/viewer/tree.js",
];

#[derive(Template)]
#[template(path = "playground.html")]
struct PlaygroundPage {
    data: String,
    recordings: Vec<String>,
}

/// The page, opened on its editor.
pub fn playground() -> String {
    page(Board::NAME, "edit", None, DEFAULT_STEPS, Vec::new())
}

/// The page, opened on a race. `max_steps` is the most to keep of each search, if not the default number.
pub fn replay(race: &Race, max_steps: Option<usize>) -> String {
    let (drawn, puzzle) = (race.drawn(), race.case.board.puzzle());
    // What the page cannot run for itself is run here, such as a user's own strategy or puzzle.
    let recorded: Vec<&dyn AnyEntry> = (race.entries.iter().map(|entry| &**entry))
        .filter(|entry| drawn.is_none() || !engine::can_run(entry.variant(), race.budget))
        .collect();
    // A state of any other puzzle takes far more room than one of marbles.
    let room = if puzzle.name == Board::NAME { RECORDED_STEPS } else { RECORDED_STEPS / 2 };
    let kept = max_steps.unwrap_or(DEFAULT_STEPS.min(room / recorded.len().max(1)));
    let record =
        |entry: &dyn AnyEntry| web::packed_json(&LaneMessage::of(&race.lane(entry, kept, false)));
    let name = if drawn.is_some() { puzzle.name } else { "own" };
    let opening = json!({
        "title": puzzle.title,
        "name": race.case.name,
        "board": drawn.unwrap_or_else(|| race.case.board.shown()),
        "problem": race.problem,
        "budget": race.budget,
        "strategies": race.entries.iter().map(|entry| entry.variant().label().to_string()).collect::<Vec<String>>(),
    });
    page(
        name,
        "race",
        Some(opening),
        max_steps.unwrap_or(DEFAULT_STEPS),
        recorded.into_iter().map(record).collect(),
    )
}

/// What the page shows of a puzzle until its address says otherwise.
fn opening<P: Drawn>(name: &str) -> (String, Value) {
    let defaults = P::registry().defaults;
    let offer =
        boards::on_offer().iter().find(|offer| offer.puzzle == P::NAME && offer.name == name);
    let opening = json!({
        "title": P::TITLE,
        "name": name,
        "board": offer.expect("it is on offer").board,
        "problem": defaults.problem,
        "budget": defaults.budget,
        "strategies": defaults.to_replay,
    });
    (P::NAME.to_owned(), opening)
}

fn page(
    puzzle: &str,
    view: &str,
    own: Option<Value>,
    max_steps: usize,
    recordings: Vec<String>,
) -> String {
    // The board of marbles must not be one of the lesson's, or it would give that answer away.
    let usual = [
        opening::<Board>("by-depth 905"),
        opening::<Tiles>("example 14-moves"),
        opening::<Grid>("example wall"),
    ];
    let openings: Map<String, Value> =
        ordered(usual.into_iter().chain(own.map(|own| (puzzle.to_owned(), own))));
    let data = json!({
        "puzzle": puzzle,
        "view": view,
        "openings": openings,
        "maxSteps": max_steps,
        "boards": boards::on_offer(),
    });
    PlaygroundPage { data: web::script_json(&data), recordings }
        .render()
        .expect("rendering to a string succeeds")
}
