//! Boards that are one winding corridor.
//!
//! There the win may be the first state of its level, or the last, which on an open board it
//! almost never is. A limit that is tested too late or too early shows only then.

use crate::puzzle::marbles::shortest_moves;
use crate::puzzle::{Board, Moves};
use crate::question::Size;
use crate::rng::Rng;

const SIDE: usize = Size::JUDGE_SIDE;
const SIZE: Size = Size { rows: SIDE, cols: SIDE };
const TRIES: u32 = 300;

/// One that needs exactly so many moves, if one is found. Half of them are staircases.
pub fn corridor(moves: Moves, rng: &mut Rng) -> Option<Board> {
    let is_staircase = rng.below(2) == 0;
    let mut boards = (0..TRIES).filter_map(|_| dig(moves, is_staircase, rng));
    boards.find(|board| shortest_moves(board) == Some(moves))
}

/// Digs from red to the hole, one stretch for each move, along a row and a column in turn.
/// `None` if it runs into itself or into the outer wall.
fn dig(moves: Moves, is_staircase: bool, rng: &mut Rng) -> Option<Board> {
    let inside: Vec<usize> = SIZE.interior().collect();
    let mut tiles = [b'#'; SIDE * SIDE];
    let mut at = inside[rng.below(inside.len())];
    tiles[at] = b'R';
    let first_axis = rng.below(2);
    let mut goes_back = [rng.below(2) == 0, rng.below(2) == 0];
    for axis in (first_axis..).take(moves.0 as usize).map(|turn| turn % 2) {
        goes_back[axis] ^= !is_staircase && rng.below(3) == 0;
        let is_long = rng.below(if is_staircase { 8 } else { 2 }) == 0;
        for _ in 0..if is_long { 2 } else { 1 } {
            at = if goes_back[axis] { at - [1, SIDE][axis] } else { at + [1, SIDE][axis] };
            if tiles[at] != b'#' || !inside.contains(&at) {
                return None;
            }
            tiles[at] = b'.';
        }
    }
    tiles[at] = b'O';
    // Beside the hole, blue rules one tilt out. Anywhere else it is mostly walled in.
    let blue = match rng.below(2) {
        0 => [at - 1, at + 1, at - SIDE, at + SIDE][rng.below(4)],
        _ => inside[rng.below(inside.len())],
    };
    tiles[blue] = b'B';
    Board::from_tiles(SIDE, SIDE, &tiles).ok()
}

#[test]
fn a_corridor_past_the_limit_is_mostly_found() {
    let found = (0..100).filter_map(|number| corridor(Moves(11), &mut Rng::new(1, number)));
    assert!(found.count() > 60);
}
