//! Seeded boards that are likely to expose a slip.
//!
//! On a plain random board the shortest win has a few moves, and a program that loses a state finds
//! another way. These have long wins, most of them exactly at the limit or one move past it, where
//! a single wrong state changes even a yes or a no.

use super::corridor::corridor;
use crate::puzzle::marbles::generate::mixed;
use crate::puzzle::marbles::sketch::Sketch;
use crate::puzzle::{Board, Moves};
use crate::question::Size;
use crate::rng::Rng;

/// Layouts that are tried for one board.
const TRIES: u32 = 40;

/// Board number `number` of a seed. Of every eight, three aim for a win at the limit and two for one
/// move past it. The others are a corridor, a board with any win within the limit, and a plain random one.
pub fn sharp_board(limit: Option<Moves>, seed: u64, number: u64) -> Board {
    if number % 8 == 7 {
        return mixed(Size::JUDGE_SIDE, seed, number);
    }
    let mut rng = Rng::new(seed, number);
    let limit = limit.unwrap_or(Moves(10 + rng.below(15) as u32)).max(Moves(1));
    let wanted = match number % 8 {
        0..3 => limit,
        3 => Moves(limit.0.saturating_add(rng.below(2) as u32)),
        4 | 5 => Moves(limit.0.saturating_add(1)),
        _ => Moves(1 + rng.below(limit.0 as usize) as u32),
    };
    if number % 8 == 3
        && let Some(board) = corridor(wanted, &mut rng)
    {
        return board;
    }
    // The larger of two draws, since small boards seldom have long wins.
    let mut length = || 5 + rng.below(6).max(rng.below(6));
    let size = Size { rows: length(), cols: length() };
    let mut best: Option<(Moves, Sketch)> = None;
    for _ in 0..TRIES {
        let layout = Sketch::random(size, 0.05 + 0.25 * rng.unit(), &mut rng).without_marbles();
        let moves = layout.worst().min(wanted);
        if moves > best.as_ref().map_or(Moves(0), |(longest, _)| *longest) {
            best = Some((moves, layout));
        }
        if moves == wanted {
            break;
        }
    }
    best.map_or_else(
        || mixed(Size::JUDGE_SIDE, seed, number),
        |(moves, layout)| layout.placed(moves, &mut rng),
    )
}

#[test]
fn most_are_at_the_limit_or_just_past_it() {
    let lengths = (0..400).map(|number| {
        crate::puzzle::marbles::shortest_moves(&sharp_board(Some(Moves(10)), 1, number))
    });
    assert!(lengths.filter(|length| matches!(length, Some(Moves(10 | 11)))).count() > 250);
}
