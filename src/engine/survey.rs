//! What is true of a board whoever searches it: a cheapest win, and for marbles its states.

use serde::Serialize;

use super::drawn::Drawn;
use crate::puzzle::{Moves, likelier_goal};
use crate::search::Numbering;
use crate::trace::{LayeredGraph, Vertex};

/// A state's red and blue, its depth, the moves that win from it, and where its tilts lead.
type VertexMessage = (u32, u32, Moves, Option<Moves>, Vec<usize>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    vertices: Vec<VertexMessage>,
    graph_is_complete: bool,
    best: Option<String>,
    cost: Option<f64>,
    /// The states along it.
    route: Vec<Vec<u32>>,
    /// False if the search for the best gave up.
    best_is_known: bool,
    likelier_goal: Option<&'static str>,
}

pub fn survey<P: Drawn>(board: &P) -> Survey {
    let graph = P::REPLAY.is_marbles.then(|| LayeredGraph::of(board));
    let (best, numbering) = (board.best(), Numbering::new(board, false));
    let vertex = |Vertex { state, depth, next, to_win }| {
        let cells = numbering.pictures([&state]);
        (cells[0], cells[1], depth, to_win, next)
    };
    Survey {
        graph_is_complete: graph.as_ref().is_some_and(|graph| graph.is_complete),
        vertices: graph.into_iter().flat_map(|graph| graph.vertices).map(vertex).collect(),
        best: best.path().map(ToString::to_string),
        cost: best.cost(),
        route: best.path().map_or_else(Vec::new, |path| played(board, path)),
        best_is_known: best.is_answer(),
        likelier_goal: likelier_goal(board).map(|(goal, _)| goal),
    }
}

/// What a page draws of the start, and of the state after each of these moves that can be played.
pub fn played<P: Drawn>(board: &P, moves: &str) -> Vec<Vec<u32>> {
    let mut numbering = Numbering::new(board, false);
    let route = numbering.route(moves);
    route.into_iter().map(|state| numbering.pictures([&numbering.states[state]])).collect()
}
