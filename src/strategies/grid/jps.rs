//! **Jump point search** (Harabor and Grastien, 2011), for grids on which no corner is cut.
//!
//! On open ground there are a great many cheapest paths, which differ only in the order of their
//! moves, and A\* expands every cell on all of them. This search follows just one order: diagonal moves
//! first, then straight ones. Such a path turns again only where a wall beside it has just ended, since
//! the cells behind that wall could not be reached in any other way:
//!
//! ```text
//! @ @ @ a b      Going east, the search stops at J. From there it goes on east,
//! > > > J .      and also north to a, and north-east to b.
//! ```
//!
//! So it is A\* with long moves. A straight *jump* runs on to such a cell, a *jump point*, or to the goal.
//! One that meets a wall first leads nowhere. A diagonal jump tries both of its straight jumps from each
//! cell, and stops where either leads somewhere. Only jump points enter the heap.
//!
//! The time goes into the straight jumps, so the cells where they stop are prepared as bits, and a jump
//! passes 64 cells at a step. It wins by most on open maps, and by little among scattered walls.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use smallvec::{SmallVec, smallvec};

use super::per_map::PerMap;
use crate::puzzle::grid::{Compass, Grid, Map, Point};
use crate::puzzle::{Cost, Moves, Path, Question, Reversible, Size, Space};
use crate::search::{About, Answer, Exhausted, Fate, Node, Probe, Strategy, Tables};
use crate::strategies::hashing::HashMap;

#[derive(Default)]
pub struct Jps {
    stops: PerMap<JumpPoints>,
    /// Only its room is kept from one solve to the next.
    reached: HashMap<Point, Reached>,
}

impl Strategy<Grid> for Jps {
    fn about(&self) -> About {
        About::new("jps", "Jump point search: A* that runs straight on until a wall beside it ends")
    }

    fn solve(&mut self, grid: &Grid, _: Question, probe: &mut impl Probe<Grid>) -> Answer<Compass> {
        let jumper = Jumper { map: grid.cells(), stops: self.stops.get(), goal: grid.goal() };
        self.reached.clear();
        search(&jumper, grid.start(), &mut self.reached, probe).into()
    }

    fn prepare(&mut self, grid: &Grid, tables: &mut Tables) -> Result<(), Exhausted> {
        let Size { rows, cols } = grid.cells().size();
        self.stops.fetch(grid, tables, (rows + 64) * (cols + 64) / 2, JumpPoints::of)
    }
}

/// The cheapest way known to a jump point.
#[derive(Clone, Copy)]
struct Reached {
    cost: Cost,
    depth: Moves,
    /// The last jump, and its moves. The start has none.
    jump: Option<(Compass, u16)>,
}

/// A jump point in the heap. The least estimate comes first.
#[derive(PartialEq, Eq)]
struct OpenPoint {
    estimate: Cost,
    cell: Point,
}

impl Ord for OpenPoint {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.estimate.cmp(&self.estimate)
    }
}

impl PartialOrd for OpenPoint {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A\* over the jump points, with the octile distance.
fn search(
    jumper: &Jumper,
    start: Point,
    reached: &mut HashMap<Point, Reached>,
    probe: &mut impl Probe<Grid>,
) -> Result<Option<Path<Compass>>, Exhausted> {
    reached.insert(start, Reached { cost: Cost(0), depth: Moves(0), jump: None });
    let open =
        |cell: Point, cost: Cost| OpenPoint { estimate: cost + cell.octile(jumper.goal), cell };
    let mut heap: BinaryHeap<OpenPoint> = BinaryHeap::with_capacity(64);
    heap.push(open(start, Cost(0)));

    while let Some(OpenPoint { estimate, cell }) = heap.pop() {
        let here = reached[&cell];
        if cell == jumper.goal {
            return Ok(Some(path_to(cell, reached)));
        } else if open(cell, here.cost).estimate < estimate {
            continue; // A cheaper way was found after this one was queued.
        }
        let node = Node { state: cell, depth: here.depth };
        probe.expand(node)?;
        for &way in &ways_on(jumper.map, cell, here.jump.map(|(way, _)| way)) {
            let Some(moves) = jumper.jump(cell, way) else {
                probe.generate(node, way, Fate::Lost);
                continue;
            };
            let (next, cost) =
                (cell.moved(way, moves), here.cost + Cost(way.cost().0 * u64::from(moves)));
            let known = reached.entry(next).or_insert(Reached { cost: Cost(u64::MAX), ..here });
            let is_cheaper = cost < known.cost;
            let fate =
                if next == jumper.goal { Fate::Won } else { Fate::kept_if(is_cheaper, next) };
            probe.generate(node, way, fate);
            if is_cheaper {
                let depth = here.depth + Moves(moves.into());
                *known = Reached { cost, depth, jump: Some((way, moves)) };
                heap.push(open(next, cost));
            }
        }
    }
    Ok(None)
}

fn path_to(mut cell: Point, reached: &HashMap<Point, Reached>) -> Path<Compass> {
    let mut backward: Path<Compass> = Path::default();
    while let Some((way, moves)) = reached[&cell].jump {
        (0..moves).for_each(|_| backward.push(way));
        cell = cell.moved(way.turned(4), moves);
    }
    backward.reversed()
}

/// The ways in which a path in the chosen order may go on from `cell`, if it came by the move `last`.
#[inline]
fn ways_on(map: &Map, cell: Point, last: Option<Compass>) -> SmallVec<[Compass; 8]> {
    let Some(last) = last else { return Compass::ALL.into() };
    let mut ways: SmallVec<[Compass; 8]> = smallvec![last];
    for side in [-1, 1] {
        if last.is_diagonal() {
            ways.push(last.turned(side));
        } else if has_wall_ended(map, cell, last, side) {
            ways.push(last.turned(side));
            ways.push(last.turned(2 * side));
        }
    }
    ways
}

/// Whether a wall on this side, -1 for left and 1 for right, has just ended for one who goes this `way`.
#[inline]
fn has_wall_ended(map: &Map, cell: Point, way: Compass, side: isize) -> bool {
    map.is_open(cell.moved(way.turned(2 * side), 1))
        && !map.is_open(cell.moved(way.turned(3 * side), 1))
}

struct Jumper<'a> {
    map: &'a Map,
    stops: &'a JumpPoints,
    goal: Point,
}

#[expect(clippy::inline_always, reason = "see `jump`")]
impl Jumper<'_> {
    /// The moves to the next jump point this way, or to the goal. `None` if a wall comes first.
    #[inline]
    fn jump(&self, from: Point, way: Compass) -> Option<u16> {
        // Each diagonal gets a loop of its own, in which the way is a constant.
        match way {
            Compass::NE => self.diagonal(from, Compass::NE),
            Compass::SE => self.diagonal(from, Compass::SE),
            Compass::SW => self.diagonal(from, Compass::SW),
            Compass::NW => self.diagonal(from, Compass::NW),
            _ => self.straight(from, way),
        }
    }

    #[inline(always)]
    fn diagonal(&self, from: Point, way: Compass) -> Option<u16> {
        let (left, right) = (way.turned(-1), way.turned(1));
        let is_open = |cell: Point, way: Compass| self.map.is_open(cell.moved(way, 1));
        let (mut cell, mut moves): (Point, u16) = (from, 0);
        while is_open(cell, way) & is_open(cell, left) & is_open(cell, right) {
            (cell, moves) = (cell.moved(way, 1), moves + 1);
            if cell == self.goal
                || self.straight(cell, left).is_some()
                || self.straight(cell, right).is_some()
            {
                return Some(moves);
            }
        }
        None
    }

    #[inline(always)]
    fn straight(&self, from: Point, way: Compass) -> Option<u16> {
        let (line, place) = in_line(self.map.size(), from, way);
        let (goal_line, goal_place) = in_line(self.map.size(), self.goal, way);
        let moves = self.stops.moves_to_next(way, line, place);
        if line == goal_line && (place + 1..=place + moves).contains(&goal_place) {
            return Some((goal_place - place) as u16);
        }
        Some(moves as u16).filter(|&moves| self.map.is_open(from.moved(way, moves)))
    }
}

/// The row or column that a straight jump this way runs along, and how far along it the cell is.
#[inline]
fn in_line(size: Size, cell: Point, way: Compass) -> (usize, usize) {
    let (x, y) = (usize::from(cell.x), usize::from(cell.y));
    match way {
        Compass::E => (y, x),
        Compass::W => (y, size.cols - 1 - x),
        Compass::S => (x, y),
        _ => (x, size.rows - 1 - y),
    }
}

/// For each straight way and each line, a bit for each cell: whether it is a wall or a jump point.
struct JumpPoints([BitLines; 4]);

struct BitLines {
    words_in_a_line: usize,
    words: Vec<u64>,
}

impl JumpPoints {
    fn of(map: &Map) -> Self {
        let size = map.size();
        Self([Compass::N, Compass::E, Compass::S, Compass::W].map(|way| {
            let (lines, length) =
                if way.offset().0 == 0 { (size.cols, size.rows) } else { (size.rows, size.cols) };
            // At least one bit lies beyond the edge of the map, and counts as a wall.
            let words_in_a_line = length / 64 + 1;
            let mut words = vec![u64::MAX; lines * words_in_a_line];
            for cell in map.open_cells() {
                let (line, place) = in_line(size, cell, way);
                let is_passed =
                    !has_wall_ended(map, cell, way, -1) && !has_wall_ended(map, cell, way, 1);
                words[line * words_in_a_line + place / 64] ^= u64::from(is_passed) << (place % 64);
            }
            BitLines { words_in_a_line, words }
        }))
    }

    #[inline]
    fn moves_to_next(&self, way: Compass, line: usize, place: usize) -> usize {
        let BitLines { words_in_a_line, words } = &self.0[way as usize / 2];
        let mut next = place + 1;
        loop {
            match words[line * words_in_a_line + next / 64] >> (next % 64) {
                0 => next += 64 - next % 64,
                ahead => return next + ahead.trailing_zeros() as usize - place,
            }
        }
    }
}
