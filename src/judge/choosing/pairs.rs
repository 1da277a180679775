//! Boards on which confusing two states loses the only win.
//!
//! A key that packs the coordinates wrongly gives two states one number: typically those that
//! differ by one in a coordinate and by some base in another. It shows only if the later of two
//! such states is one that every win passes through.

use hashbrown::HashMap;

use crate::puzzle::{Board, Moves, State};
use crate::sort::Sort;
use crate::trace::LayeredGraph;

/// The difference of two states, in red's row and column and blue's, with the first sign positive.
pub type Difference = [i32; 4];

fn difference(board: &Board, a: State, b: State) -> Option<Difference> {
    let coordinates = |state: State| {
        let (red, blue) = (board.position(state.red), board.position(state.blue));
        [red.0, red.1, blue.0, blue.1].map(|coordinate| i32::try_from(coordinate).unwrap_or(0))
    };
    let (a, b) = (coordinates(a), coordinates(b));
    let difference: Difference = std::array::from_fn(|place| a[place] - b[place]);
    let parts: Vec<i32> = difference.into_iter().filter(|&part| part != 0).collect();
    let is_typical =
        parts.len() == 1 || parts.len() == 2 && parts.iter().any(|part| part.abs() == 1);
    is_typical.then(|| difference.map(|part| part * parts[0].signum()))
}

/// The differences between a state that every win within `limit` needs, and one nearer the start.
pub fn fatal_differences(board: &Board, limit: Moves) -> Vec<Difference> {
    let vertices = LayeredGraph::of(board).vertices;
    if vertices[0].to_win != Some(limit) {
        return Vec::new();
    }
    let mut on_a_path: HashMap<Moves, Vec<State>> = HashMap::new();
    for vertex in vertices
        .iter()
        .filter(|vertex| vertex.to_win.is_some_and(|left| vertex.depth + left == limit))
    {
        on_a_path.entry(vertex.depth).or_default().push(vertex.state);
    }
    let mut differences: Vec<Difference> = Vec::new();
    for (depth, states) in on_a_path {
        let [needed] = states[..] else { continue };
        let earlier = vertices.iter().take_while(|vertex| vertex.depth < depth);
        differences.extend(earlier.filter_map(|vertex| difference(board, needed, vertex.state)));
    }
    differences.order_by(Ord::cmp);
    differences.dedup();
    differences
}

#[test]
fn the_start_and_the_state_before_the_win_differ_fatally() {
    let board: Board = "#####\n#R..#\n###O#\n#B###\n#####".parse().unwrap();
    assert_eq!(fatal_differences(&board, Moves(2)), [[0, 2, 0, 0]]);
    assert!(fatal_differences(&board, Moves(3)).is_empty());
}
