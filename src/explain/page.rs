//! The playground: one page that needs nothing else. `viewer/` has its scripts.

use askama::Template;
use serde_json::json;

use super::boards;
use crate::engine::{self, LaneMessage, board_text};
use crate::puzzle::{Case, Problem};
use crate::search::{Budget, Entry};
use crate::strategies::{self, CORE};
use crate::trace::{Graph, Lane};
use crate::web::{self, Module};

const ENGINE: &[u8] = include_bytes!("../engine/engine.wasm");

/// The steps that the page keeps of a search. Under the default limit of 10 moves, that is all of any
/// depth-first search.
const DEFAULT_STEPS: usize = 200_000;
/// The steps of all the recordings together, which keeps the page under 5 MB.
const RECORDED_STEPS: usize = 240_000;

const MODULES: &[Module] = web::modules![
    "explain/viewer/choices.js",
    "explain/viewer/data.js",
    "explain/viewer/drawing.js",
    "explain/viewer/edits.js",
    "explain/viewer/engine.js",
    "explain/viewer/graph-picture.js",
    "explain/viewer/graph.js",
    "explain/viewer/history.js",
    "explain/viewer/lane.js",
    "explain/viewer/lesson.js",
    "explain/viewer/main.js",
    "explain/viewer/marks.js",
    "explain/viewer/pane.js",
    "explain/viewer/play.js",
    "explain/viewer/race.js",
    "explain/viewer/results.js",
    "explain/viewer/scene.js",
    "explain/viewer/settings.js",
    "explain/viewer/snapshot.js",
    "explain/viewer/table.js",
    "explain/viewer/tools.js",
    "explain/viewer/tree.js",
];

/// What the page shows until its address says otherwise.
pub struct Opening {
    pub case: Case,
    pub problem: Problem,
    pub budget: Budget,
    pub entries: Vec<Entry>,
    /// The most steps to keep of each search, if not the default number.
    pub max_steps: Option<usize>,
}

#[derive(Template)]
#[template(path = "playground.html")]
struct PlaygroundPage {
    data: String,
    recordings: Vec<String>,
}

/// The page, opened on its editor.
pub fn playground() -> String {
    let entries = strategies::registry().select(&CORE).expect("the core strategies are built in");
    let (problem, budget) = (Problem::FEWEST, Budget::default());
    page(&Opening { case: boards::opening(), problem, budget, entries, max_steps: None }, "edit")
}

/// The page, opened on a race.
pub fn replay(opening: &Opening) -> String {
    page(opening, "race")
}

fn page(opening: &Opening, view: &str) -> String {
    let data = json!({
        "opening": {
            "name": opening.case.name,
            "board": board_text(&opening.case.board),
            "problem": opening.problem,
            "budget": opening.budget,
            "strategies": opening.entries.iter().map(Entry::label).collect::<Vec<&str>>(),
            "view": view,
        },
        "maxSteps": opening.max_steps.unwrap_or(DEFAULT_STEPS),
        "boards": boards::on_offer(),
    });
    let page = PlaygroundPage { data: web::script_json(&data), recordings: recordings(opening) };
    page.render().expect("rendering to a string succeeds")
}

/// Runs here what the page cannot run for itself, such as a user's own strategy.
fn recordings(Opening { case, problem, budget, entries, max_steps }: &Opening) -> Vec<String> {
    let recorded: Vec<&Entry> =
        entries.iter().filter(|entry| !engine::can_run(entry, *budget)).collect();
    let max_steps = max_steps.unwrap_or(DEFAULT_STEPS.min(RECORDED_STEPS / recorded.len().max(1)));
    let graph = Graph::of(&case.board);
    let record = |entry: &Entry| {
        let lane = Lane::record(&case.board, &graph, *problem, entry, *budget, max_steps);
        web::packed_json(&LaneMessage::of(&lane, *problem))
    };
    recorded.into_iter().map(record).collect()
}
