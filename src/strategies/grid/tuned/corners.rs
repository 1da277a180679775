//! The corners of a map, and which of them a cell sees.
//!
//! A *corner* is an open cell that touches a wall diagonally, between two open cells. A cell *sees*
//! another if the parallelogram of the paths between them that cost the octile distance has no wall
//! and no other corner. That goes both ways, and some cheapest path is made of such steps.
//!
//! Each cell knows how far it is clear in the four straight ways. So looking around takes one walk
//! along each diagonal, with two lookups at a cell.

use super::legs::runs;
use super::turns::{Heading, ONWARD};
use crate::puzzle::Size;
use crate::puzzle::grid::{Compass, DIAGONAL, Map, Point, STRAIGHT};

const NO_CORNER: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Clearance {
    /// North, east, south and west: twice the plain open cells that way, plus 1 if a corner follows.
    clear: [u16; 4],
    corner: u32,
}

/// A corner, and the way to it.
#[derive(Clone, Copy)]
pub struct Link {
    pub corner: u32,
    pub heading: Heading,
    pub cost: u64,
}

pub struct Corners {
    cols: usize,
    cells: Vec<Clearance>,
    points: Vec<Point>,
    /// For each corner, a bit for each diagonal that has a wall.
    walls: Vec<u8>,
}

impl Corners {
    pub fn bytes(map: &Map) -> u64 {
        let Size { rows, cols } = map.size();
        (rows * cols * size_of::<Clearance>() + map.open_count() * (size_of::<Point>() + 1)) as u64
    }

    pub fn of(map: &Map) -> Self {
        let Size { rows, cols } = map.size();
        let mut cells = vec![Clearance { clear: [0; 4], corner: NO_CORNER }; rows * cols];
        let mut points: Vec<Point> = Vec::with_capacity(map.open_count());
        // How far it is clear toward a neighbour that has been done.
        let clear = |cells: &[Clearance], from: Point, way: Compass| {
            let next = from.moved(way, 1);
            let onward = || cells[map.index(next)];
            match map.is_open(next).then(onward) {
                None => 0,
                Some(Clearance { clear, corner: NO_CORNER }) => clear[way as usize / 2] + 2,
                Some(_) => 1,
            }
        };
        for cell in map.open_cells() {
            let is_open = Compass::ALL.map(|way| map.is_open(cell.moved(way, 1)));
            let is_bend = |way: usize| is_open[way - 1] && !is_open[way] && is_open[(way + 1) % 8];
            let is_corner = is_bend(1) | is_bend(3) | is_bend(5) | is_bend(7);
            cells[map.index(cell)] = Clearance {
                clear: [clear(&cells, cell, Compass::N), 0, 0, clear(&cells, cell, Compass::W)],
                corner: if is_corner { points.len() as u32 } else { NO_CORNER },
            };
            points.extend(is_corner.then_some(cell));
        }
        for y in (0..rows as u16).rev() {
            for cell in (0..cols as u16).rev().map(|x| Point { x, y }).filter(|&at| map.is_open(at))
            {
                cells[map.index(cell)].clear[1] = clear(&cells, cell, Compass::E);
                cells[map.index(cell)].clear[2] = clear(&cells, cell, Compass::S);
            }
        }
        points.shrink_to_fit();
        let walls_at = |corner: &Point| {
            let is_wall = |way: usize| !map.is_open(corner.moved(Compass::ALL[2 * way + 1], 1));
            (0..4).map(|way| u8::from(is_wall(way)) << way).sum::<u8>()
        };
        Self { cols, cells, walls: points.iter().map(walls_at).collect(), points }
    }

    pub fn count(&self) -> usize {
        self.points.len()
    }

    #[inline]
    pub fn point(&self, corner: u32) -> Point {
        self.points[corner as usize]
    }

    #[inline]
    pub fn index(&self, cell: Point) -> usize {
        usize::from(cell.y) * self.cols + usize::from(cell.x)
    }

    /// What a move north, east, south or west adds to an index.
    #[inline]
    fn strides(&self) -> [usize; 4] {
        [self.cols.wrapping_neg(), 1, self.cols, usize::MAX]
    }

    /// A bit for each heading in which a cheapest path may go on from a corner that it came to so.
    #[inline]
    pub fn onward(&self, corner: u32, heading: Heading) -> u16 {
        ONWARD[usize::from(self.walls[corner as usize] % 16)][usize::from(heading % 16)]
    }

    /// Makes `links` the corners that this cell sees.
    pub fn look_around(&self, from: Point, links: &mut Vec<Link>) {
        links.clear();
        let (origin, strides) = (self.index(from), self.strides());
        let ahead = |at: usize, way: usize, clear: u16, cost: u64, heading: usize| {
            let moves = usize::from(clear.div_ceil(2));
            let corner = self.cells[at.wrapping_add(strides[way].wrapping_mul(moves))].corner;
            Link { corner, heading: heading as Heading, cost: cost + moves as u64 * STRAIGHT.0 }
        };
        let around = self.cells[origin].clear;
        for way in 0..4 {
            if around[way] % 2 == 1 {
                links.push(ahead(origin, way, around[way], 0, 4 * way));
            }
            let sides = [way, (way + 1) % 4];
            let (mut at, mut cost, mut clear) = (origin, 0, around);
            // Whatever is further to a side than an earlier wall or corner is hidden by that.
            let mut widths = sides.map(|side| clear[side] & !1);
            while clear[sides[0]].min(clear[sides[1]]) > 0 {
                at = at.wrapping_add(strides[sides[0]]).wrapping_add(strides[sides[1]]);
                let cell = self.cells[at];
                (clear, cost) = (cell.clear, cost + DIAGONAL.0);
                if cell.corner != NO_CORNER {
                    links.push(Link { corner: cell.corner, heading: 4 * way as Heading + 2, cost });
                    break;
                }
                // A wall is clear in no way, and so ends the walk.
                for (turn, (side, width)) in sides.into_iter().zip(&mut widths).enumerate() {
                    if clear[side] < *width {
                        if clear[side] % 2 == 1 {
                            links.push(ahead(at, side, clear[side], cost, 4 * way + 2 * turn + 1));
                        }
                        *width = clear[side] & !1;
                    }
                }
            }
        }
    }

    /// Whether [`runs`] lead from one cell to the other. It may say no if a corner lies on them.
    #[inline]
    pub fn is_in_line(&self, from: Point, to: Point) -> bool {
        let [(diagonal, diagonals), (straight, straights)] = runs(from, to);
        let (sides, strides) =
            ([-1, 1].map(|side| diagonal.turned(side) as usize / 2), self.strides());
        let mut at = self.index(from);
        for _ in 0..diagonals {
            if sides.iter().any(|&side| self.cells[at].clear[side] == 0) {
                return false;
            }
            at = at.wrapping_add(strides[sides[0]]).wrapping_add(strides[sides[1]]);
        }
        self.cells[at].clear[straight as usize / 2].div_ceil(2) >= straights
    }
}
