//! Seeded positions: any that can be solved, or those of an exact length.
//!
//! A position depends on the recipe, its number and true distances alone. Users rely on getting the
//! same ones from every version, so the steps here are frozen, and a test pins their output.

use super::{TileOrder, Tiles};
use crate::puzzle::{Direction, Length, Moves, Oracle, Size, Space};
use crate::rng::Rng;

/// The longest solution on each size for which a complete search has found that, by its shorter and
/// its longer side.
const LONGEST: [((usize, usize), u32); 7] = [
    ((2, 2), 6),
    ((2, 3), 21),
    ((2, 4), 36),
    ((2, 5), 55),
    ((3, 3), 31),
    ((3, 4), 53),
    ((4, 4), 80),
];
/// No search here could confirm a length anywhere near this.
const MAX_LENGTH: u32 = 200;
/// The steps that one climb may take. On the smallest boards a step is nearly free.
const CLIMBING_STEPS: [u32; 2] = [500, 100_000];

pub fn check_length(size: Size, length: Option<Length>) -> Result<(), String> {
    let sides = (size.rows.min(size.cols), size.rows.max(size.cols));
    match (length, LONGEST.iter().find(|(known, _)| *known == sides)) {
        (Some(Length::Between(_, most)), Some(&(_, longest))) if most.0 > longest => {
            Err(format!("no {size} position needs more than {longest} moves"))
        }
        (Some(Length::Between(_, most)), None) if most.0 > MAX_LENGTH => {
            Err(format!("a length of over {MAX_LENGTH} moves cannot be confirmed"))
        }
        _ => Ok(()),
    }
}

pub fn position(
    size: Size,
    order: TileOrder,
    length: Option<Length>,
    rng: &mut Rng,
    oracle: Oracle<Tiles>,
) -> Result<Tiles, String> {
    match length {
        Some(Length::Between(least, most)) => {
            let target = Moves(least.0 + rng.below((most.0 - least.0) as usize + 1) as u32);
            of_length(Tiles::solved(size, order), target, rng, oracle)
        }
        _ => Ok(shuffled(size, order, length.is_some(), rng)),
    }
}

/// Every position that can be solved is as likely as any other, or else every one that cannot.
pub fn shuffled(size: Size, order: TileOrder, is_unsolvable: bool, rng: &mut Rng) -> Tiles {
    let mut tiles = order.tiles(size.rows * size.cols);
    loop {
        rng.shuffle(&mut tiles);
        let drawn = Tiles::new(size, &tiles, order).expect("a shuffle keeps the tiles");
        if drawn.is_unsolvable() == is_unsolvable {
            return drawn;
        }
    }
}

/// A random walk of the blank that never steps straight back.
pub fn scrambled(mut tiles: Tiles, moves: u32, rng: &mut Rng) -> Tiles {
    let mut last: Option<Direction> = None;
    for _ in 0..moves {
        let choices: Vec<(Tiles, Direction)> = tiles.neighbours(last).collect();
        let (next, by) = choices[rng.below(choices.len())];
        (tiles, last) = (next, Some(by));
    }
    tiles
}

/// A walk of `target` moves ends no further away than that. From there it climbs, a move at a time.
fn of_length(
    goal: Tiles,
    target: Moves,
    rng: &mut Rng,
    oracle: Oracle<Tiles>,
) -> Result<Tiles, String> {
    let size = goal.shape.size;
    let distance = |tiles: &Tiles| {
        oracle(tiles).ok_or_else(|| format!("the length of a {size} position that far from the goal cannot be confirmed; ask for fewer moves"))
    };
    let mut tiles = scrambled(goal, target.0, rng);
    let mut moves = distance(&tiles)?;
    let mut longest = moves;
    for _ in 0..CLIMBING_STEPS[usize::from(goal.shape.cells() <= 9)] {
        if moves == target {
            return Ok(tiles);
        }
        let mut choices: Vec<Tiles> = tiles.neighbours(None).map(|(next, _)| next).collect();
        rng.shuffle(&mut choices);
        let mut closer: Option<(Tiles, Moves)> = None;
        for choice in choices {
            let own = distance(&choice)?;
            if own.0.abs_diff(target.0) < moves.0.abs_diff(target.0) {
                closer = Some((choice, own));
                break;
            }
        }
        // Where every move leads back toward the goal, it walks on and tries from there.
        (tiles, moves) = if let Some(found) = closer {
            found
        } else {
            let elsewhere = scrambled(tiles, 6, rng);
            (elsewhere, distance(&elsewhere)?)
        };
        longest = longest.max(moves);
    }
    Err(format!(
        "found no {size} position that needs {target} moves (the longest found needs {longest}); ask for fewer"
    ))
}

/// Every permutation of the tiles, in the order of a dictionary.
pub fn permutations(cells: usize) -> impl Iterator<Item = Vec<u8>> {
    std::iter::successors(Some(TileOrder::BlankFirst.tiles(cells)), |tiles| {
        let mut tiles = tiles.clone();
        let rise = tiles.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let larger = tiles.iter().rposition(|&tile| tile > tiles[rise])?;
        tiles.swap(rise, larger);
        tiles[rise + 1..].reverse();
        Some(tiles)
    })
}
