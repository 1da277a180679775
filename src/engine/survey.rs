//! What is true of a board whoever searches it: its states, and a shortest win.

use serde::Serialize;

use crate::puzzle::{Board, Moves, Question};
use crate::search::Budget;
use crate::strategies;
use crate::trace::{Graph, Vertex};

/// A state's red and blue, its depth, the moves that win from it, and where its tilts lead.
type VertexMessage = (usize, usize, Moves, Option<Moves>, Vec<usize>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    vertices: Vec<VertexMessage>,
    graph_is_complete: bool,
    best: Option<String>,
    /// False if the search for the best gave up.
    best_is_known: bool,
}

pub fn survey(board: &Board) -> Survey {
    let graph = Graph::of(board);
    let best = strategies::fastest().attempt(board, Question::UNLIMITED, Budget::default()).outcome;
    let vertex = |Vertex { state, depth, next, to_win }| {
        (state.red.index(), state.blue.index(), depth, to_win, next)
    };
    Survey {
        vertices: graph.vertices.into_iter().map(vertex).collect(),
        graph_is_complete: graph.is_complete,
        best: best.path().map(ToString::to_string),
        best_is_known: best.is_answer(),
    }
}
