//! Which turns a cheapest path can make at a corner.
//!
//! The moves from a cell to one that it sees may come in any order. So each of the moves that lead
//! to a corner must go well with each of those that lead on: they differ by at most 45°, or they are
//! straight and go round the wall. Most corners of a ragged wall lead nowhere by this rule.

/// The way from a cell to one that it sees, in sixteenths of a turn from north. An odd one has
/// moves of both the ways beside it.
pub type Heading = u8;

/// By a corner's diagonal walls, clockwise from north-east, and by the heading that leads to it: a bit
/// for each heading that may lead on.
pub static ONWARD: [[u16; 16]; 16] = {
    let mut onward = [[0; 16]; 16];
    let mut index: usize = 0;
    while index < 16 * 16 * 16 {
        let (walls, before, after) = (index / 256, index / 16 % 16, index % 16);
        let fits = fit(walls, before / 2, after / 2)
            && fit(walls, before / 2, after.div_ceil(2))
            && fit(walls, before.div_ceil(2), after / 2)
            && fit(walls, before.div_ceil(2), after.div_ceil(2));
        onward[walls][before] |= (fits as u16) << after;
        index += 1;
    }
    onward
};

/// Of two moves, in eighths of a turn.
const fn fit(walls: usize, before: usize, after: usize) -> bool {
    let inside = match (8 + after - before) % 8 {
        0 | 1 | 7 => return true,
        2 => after + 1,
        6 => after + 7,
        _ => return false,
    };
    inside % 2 == 1 && walls >> (inside % 8 / 2) & 1 == 1
}
