//! The legs of a path, each from a cell to one that it sees: their moves, and what the probe is told.

use crate::puzzle::grid::{Compass, Grid, Point};
use crate::puzzle::{Moves, Path, Reversible, Space};
use crate::search::{Event, Exhausted, Fate, Node, Probe};

/// The diagonal moves from one cell to another, and then the straight ones.
#[inline]
pub fn runs(from: Point, to: Point) -> [(Compass, u16); 2] {
    use Compass::{E, N, NE, NW, S, SE, SW, W};
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let quarter = usize::from(to.x > from.x) + 2 * usize::from(to.y > from.y);
    let straight = [N, N, S, S, W, E, W, E][quarter + 4 * usize::from(across > down)];
    [([NW, NE, SW, SE][quarter], across.min(down)), (straight, across.abs_diff(down))]
}

#[inline]
fn moves_between(from: Point, to: Point) -> usize {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).into()
}

/// The first of those moves.
#[inline]
pub fn way_toward(from: Point, to: Point) -> Compass {
    let [(diagonal, diagonals), (straight, _)] = runs(from, to);
    if diagonals > 0 { diagonal } else { straight }
}

/// The node of a cell that `from` sees.
#[inline]
pub fn node_at(from: Node<Point>, cell: Point) -> Node<Point> {
    Node { state: cell, depth: from.depth + Moves(moves_between(from.state, cell) as u32) }
}

/// Tells the probe of the corners that the start sees, and then of the goal and those that it sees.
#[inline]
pub fn tell_ends(
    grid: &Grid,
    [from_start, from_goal]: [impl Iterator<Item = Point>; 2],
    probe: &mut impl Probe<Grid>,
) -> Result<(), Exhausted> {
    let (start, goal) = (Node::root(grid.start()), Node::root(grid.goal()));
    for cell in from_start {
        probe.generate(start, way_toward(start.state, cell), Fate::Kept(cell));
    }
    probe.allow_expansion()?;
    probe.record(Event::ExpandBackward(goal));
    for cell in from_goal {
        probe.record(Event::GenerateBackward(goal, way_toward(cell, goal.state), Fate::Kept(cell)));
    }
    Ok(())
}

/// From each cell to the next it goes diagonally first, and then straight.
pub fn path_through(bends: &[Point]) -> Path<Compass> {
    // A run is written in blocks of this size, and the next one writes over what was too much.
    const BLOCK: usize = 32;
    let length: usize = bends.windows(2).map(|pair| moves_between(pair[0], pair[1])).sum();
    let (mut moves, mut done): (Vec<Compass>, usize) = (vec![Compass::N; length + BLOCK], 0);
    for pair in bends.windows(2) {
        for (way, run) in runs(pair[0], pair[1]) {
            let mut at = done;
            done += usize::from(run);
            loop {
                moves[at..at + BLOCK].fill(way);
                at += BLOCK;
                if at >= done {
                    break;
                }
            }
        }
    }
    moves.truncate(length);
    Path::from_vec(moves)
}
