//! What the playground asks of the puzzles and the strategies, as JSON in and JSON out.
//!
//! `build.sh` compiles this to `engine.wasm.gz`, which the page carries. So the page runs the code
//! that the benchmarks time, and has no search and no rule of its own.
//! `explain/viewer/engine.js` describes the same messages from the other side.
// The program itself only writes recordings in this form. The tests make the requests.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

mod drawn;
mod lane;
mod survey;
#[cfg(test)]
mod tests;

pub use drawn::Drawn;
use drawn::Refusal;
pub use lane::LaneMessage;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::puzzle::grid::Grid;
use crate::puzzle::tiles::Tiles;
use crate::puzzle::{Board, Problem, Puzzle, Recipe, Size};
use crate::search::{Budget, Entry, Parameter, Variant};
use crate::trace::Recorder;

#[derive(Deserialize)]
struct PageRequest {
    puzzle: String,
    #[serde(flatten)]
    wish: Wish,
}

/// A board is as [`Drawn::to_page`] gives it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Wish {
    /// The strategies, the problems, and the default budget.
    Catalogue {},
    /// A board from the text of a file, with this goal unless the text names one.
    Read {
        text: String,
        goal: Option<String>,
    },
    /// The text of a file from a board, if that is legal.
    Write {
        board: String,
    },
    /// The state after each of these moves.
    Play {
        board: String,
        moves: String,
    },
    Generate {
        rows: usize,
        cols: usize,
        kind: String,
        goal: Option<String>,
        seed: u64,
    },
    Survey {
        board: String,
    },
    Search {
        board: String,
        strategy: String,
        problem: Problem,
        budget: Budget,
        max_steps: usize,
    },
}

/// Answers a request, or says under `error` why not. A long search tells `on_progress` how many states
/// it has expanded.
pub fn respond(request: &[u8], on_progress: fn(u64)) -> Vec<u8> {
    let response = || {
        let PageRequest { puzzle, wish } = serde_json::from_slice(request)?;
        match puzzle.as_str() {
            Board::NAME => answer::<Board>(wish, on_progress),
            Tiles::NAME => answer::<Tiles>(wish, on_progress),
            Grid::NAME => answer::<Grid>(wish, on_progress),
            _ => Err("this page has only recordings of this puzzle".into()),
        }
    };
    response().unwrap_or_else(|refusal| to_json(&refusal))
}

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("the value has only strings as keys")
}

fn answer<P: Drawn>(wish: Wish, on_progress: fn(u64)) -> Result<Vec<u8>, Refusal> {
    Ok(match wish {
        Wish::Catalogue {} => to_json(&catalogue::<P>()),
        Wish::Read { text, goal } => to_json(&P::from_file(&text, goal.as_deref())?.to_page()),
        Wish::Write { board } => to_json(&P::from_page(&board)?.to_file()),
        Wish::Play { board, moves } => to_json(&survey::played(&P::from_page(&board)?, &moves)),
        Wish::Generate { rows, cols, kind, goal, seed } => {
            let recipe =
                Recipe { seed, size: Some(Size { rows, cols }), goal, ..Recipe::default() };
            to_json(&P::random(recipe, &kind)?.to_page())
        }
        Wish::Survey { board } => to_json(&survey::survey(&P::from_page(&board)?)),
        Wish::Search { board, strategy, problem, budget, max_steps } => {
            let (board, entry) = (P::from_page(&board)?, P::registry().resolve(&strategy)?);
            let question = problem.question();
            let mut recorder = Recorder::new(question, max_steps);
            recorder.on_progress = Some(on_progress);
            let watched = entry.observed(&board, question, budget, &mut recorder, false);
            to_json(&LaneMessage::of(&recorder.finish(&entry.variant, question, watched)))
        }
    })
}

fn catalogue<P: Drawn>() -> Value {
    let strategy = |entry: &Entry<P>| {
        let heuristics = entry.variant.values.heuristics().iter();
        json!({
            "name": entry.name(),
            "description": entry.about().description,
            "needsLimit": entry.about().needs_limit,
            "parameters": entry.parameters().iter().map(Parameter::as_json).collect::<Vec<Value>>(),
            "heuristics": heuristics.map(|own| [own.name, own.description]).collect::<Vec<[&str; 2]>>(),
        })
    };
    let registry = P::registry();
    let usual = registry.defaults.problem;
    json!({
        "strategies": registry.entries().iter().map(strategy).collect::<Vec<Value>>(),
        "budget": registry.defaults.budget,
        "problems": if usual.is_numbered() { Problem::ALL.to_vec() } else { vec![usual] },
        "takesLimit": P::HAS_UNIT_COSTS,
    })
}

/// Whether the page can run this search of a puzzle that it draws. A browser has little stack and
/// 32-bit addresses.
pub fn can_run(variant: &Variant, budget: Budget) -> bool {
    variant.is_built_in
        && budget.max_depth <= Budget::default().max_depth
        && budget.max_memory <= 1 << 30
}
