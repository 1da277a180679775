//! What the playground asks of the puzzle and the strategies, as JSON in and JSON out.
//!
//! `build.sh` compiles this to `engine.wasm`, which the page carries. So the page runs the code
//! that the benchmarks time, and has no search and no tilt of its own.
//! `explain/viewer/engine.js` describes the same messages from the other side.
// The program itself only writes recordings in this form. The tests make the requests.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

mod lane;
mod survey;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub use lane::LaneMessage;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::corpus::Generator;
use crate::puzzle::marbles::referee::Frame;
use crate::puzzle::{Board, BoardError, Direction, Problem};
use crate::search::{Budget, Entry};
use crate::strategies;
use crate::trace::{Graph, Lane};

/// A board is its rows, joined by `/`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PageRequest {
    /// The strategies, and the default budget.
    Catalogue {},
    /// A board from any text that a board file may hold.
    Read {
        text: String,
    },
    /// Whether a board is legal.
    Check {
        board: String,
    },
    /// The state after each of these tilts.
    Play {
        board: String,
        moves: String,
    },
    /// `moves` is the range of its shortest solution, or `None` for a board that has none.
    Generate {
        rows: usize,
        cols: usize,
        moves: Option<[u32; 2]>,
        seed: u64,
    },
    /// The graph of a board's states, and a shortest win.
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

/// Why a request has no answer.
#[derive(Debug, Serialize)]
struct RequestError {
    error: String,
    /// The row and the column of each tile that is to blame.
    places: Vec<(usize, usize)>,
}

impl RequestError {
    fn of(error: impl Display) -> Self {
        Self { error: format!("{error}"), places: Vec::new() }
    }
}

/// Answers a request, or says under `error` why not.
pub fn respond(request: &[u8]) -> Vec<u8> {
    let request = serde_json::from_slice(request).map_err(RequestError::of);
    request.and_then(answer).unwrap_or_else(|fault| to_json(&fault))
}

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("the value has only strings as keys")
}

fn answer(request: PageRequest) -> Result<Vec<u8>, RequestError> {
    Ok(match request {
        PageRequest::Catalogue {} => to_json(&catalogue()),
        PageRequest::Read { text } => {
            to_json(&board_text(&text.parse().map_err(RequestError::of)?))
        }
        PageRequest::Check { board } => to_json(&board_text(&board_of(&board)?)),
        PageRequest::Play { board, moves } => to_json(&played(&board_of(&board)?, &moves)),
        PageRequest::Generate { rows, cols, moves, seed } => {
            let generator = Generator::new(rows, cols).seed(seed);
            let generator =
                moves.map_or(generator.unsolvable(), |[least, most]| generator.moves(least..=most));
            let board = generator.board(0).map_err(RequestError::of)?;
            to_json(&board_text(&board))
        }
        PageRequest::Survey { board } => to_json(&survey::survey(&board_of(&board)?)),
        PageRequest::Search { board, strategy, problem, budget, max_steps } => {
            let (board, entry) = (
                board_of(&board)?,
                strategies::registry().resolve(&strategy).map_err(RequestError::of)?,
            );
            let lane = Lane::record(&board, &Graph::of(&board), problem, &entry, budget, max_steps);
            to_json(&LaneMessage::of(&lane, problem))
        }
    })
}

/// A board as the pages take it.
pub fn board_text(board: &Board) -> String {
    let tiles = board.tiles();
    let rows: Vec<_> = tiles.chunks(board.cols()).map(String::from_utf8_lossy).collect();
    rows.join("/")
}

fn board_of(text: &str) -> Result<Board, RequestError> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(RequestError::of("the rows are not all of one length"));
    }
    Board::from_tiles(rows.len(), rows[0].len(), rows.concat().as_bytes()).map_err(|error| {
        let places = match error {
            BoardError::Tile(row, col) | BoardError::Gap(row, col) => vec![(row, col)],
            BoardError::Twice(_, first, second) => vec![first, second],
            _ => Vec::new(),
        };
        RequestError { error: error.to_string(), places }
    })
}

/// The cells of red and blue at the start and after each tilt, until one drops onto the hole's.
fn played(board: &Board, moves: &str) -> Vec<[usize; 2]> {
    let mut frames = vec![Frame::start(board)];
    for direction in moves.chars().map_while(Direction::from_letter) {
        let last = frames[frames.len() - 1];
        if last.red.is_some() && last.blue.is_some() {
            frames.push(last.tilted(board, direction));
        }
    }
    let cells =
        |frame: &Frame| [frame.red, frame.blue].map(|cell| cell.unwrap_or(board.hole()).index());
    frames.iter().map(cells).collect()
}

fn catalogue() -> Value {
    let strategy = |entry: &Entry| {
        json!({
            "name": entry.name(),
            "description": entry.about().description,
            "needsLimit": entry.about().needs_limit,
            "parameters": entry.parameters().iter().map(crate::search::Parameter::as_json).collect::<Vec<Value>>(),
        })
    };
    let strategies: Vec<Value> = strategies::registry().entries().iter().map(strategy).collect();
    json!({"strategies": strategies, "budget": Budget::default(), "problems": Problem::ALL})
}

/// Whether the page can run this search itself. A browser has little stack and 32-bit addresses.
pub fn can_run(entry: &Entry, budget: Budget) -> bool {
    entry.variant.is_built_in
        && budget.max_depth <= Budget::default().max_depth
        && budget.max_memory <= 1 << 30
}
