//! Seeded maps, and queries on them.
//!
//! Users rely on getting the same ones from every version, so the steps here are frozen, and a test
//! pins their output.

use std::sync::Arc;

use super::{Grid, Map, Point};
use crate::puzzle::Size;
use crate::rng::Rng;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    /// Open ground, with walls one cell at a time.
    Scatter,
    /// Square rooms, with a door in most of their walls.
    Rooms,
    /// Corridors, with one way between any two places.
    Maze,
}

/// A room, or a square of a maze, is this many cells a side, with its wall.
const ROOM: usize = 16;
const CORRIDOR: usize = 4;
const DOOR_CHANCE: f64 = 0.8;

impl Terrain {
    pub fn named(name: Option<&str>) -> Result<Self, String> {
        match name {
            None | Some("scatter") => Ok(Self::Scatter),
            Some("rooms") => Ok(Self::Rooms),
            Some("maze") => Ok(Self::Maze),
            Some(other) => Err(format!("`{other}` is no terrain; choose scatter, rooms or maze")),
        }
    }

    /// `walls` is the chance that a cell which the terrain leaves open is a wall.
    pub fn map(self, size: Size, walls: Option<f64>, rng: &mut Rng) -> Map {
        let (name, open, usual_walls) = match self {
            Self::Scatter => ("scatter", vec![true; size.rows * size.cols], 0.2),
            Self::Rooms => ("rooms", rooms(size, rng), 0.0),
            Self::Maze => ("maze", maze(size, rng), 0.0),
        };
        let walls = walls.unwrap_or(usual_walls);
        Map::drawn(name, size, |x, y| open[y * size.cols + x] && rng.unit() >= walls)
    }
}

/// Whether each cell is open, among squares that each have a wall on the right and below.
fn squares(size: Size, pitch: usize) -> Vec<bool> {
    let is_floor = |along: usize| along % pitch < pitch - 1;
    (0..size.rows * size.cols)
        .map(|cell| is_floor(cell % size.cols) && is_floor(cell / size.cols))
        .collect()
}

fn rooms(size: Size, rng: &mut Rng) -> Vec<bool> {
    let mut open = squares(size, ROOM);
    for (left, top) in (0..size.rows)
        .step_by(ROOM)
        .flat_map(|top| (0..size.cols).step_by(ROOM).map(move |left| (left, top)))
    {
        let (right, below) = (left + ROOM - 1, top + ROOM - 1);
        for (x, y) in [(right, top + rng.below(ROOM - 1)), (left + rng.below(ROOM - 1), below)] {
            if rng.unit() < DOOR_CHANCE && x + 1 < size.cols && y + 1 < size.rows {
                open[y * size.cols + x] = true;
            }
        }
    }
    open
}

/// A walk that goes to a square that is new, through the wall, and steps back where none is.
fn maze(size: Size, rng: &mut Rng) -> Vec<bool> {
    let mut open = squares(size, CORRIDOR);
    let (across, down) = (size.cols.div_ceil(CORRIDOR), size.rows.div_ceil(CORRIDOR));
    let mut visited = vec![false; across * down];
    let mut walk: Vec<(usize, usize)> = vec![(0, 0)];
    while let Some(&(x, y)) = walk.last() {
        visited[y * across + x] = true;
        let mut beside =
            vec![(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        beside.retain(|&(x, y)| x < across && y < down && !visited[y * across + x]);
        if beside.is_empty() {
            walk.pop();
            continue;
        }
        let next = beside[rng.below(beside.len())];
        let span = |a: usize, b: usize, end: usize| {
            CORRIDOR * a.min(b)..(CORRIDOR * (a.max(b) + 1) - 1).min(end)
        };
        for row in span(y, next.1, size.rows) {
            open[row * size.cols..][span(x, next.0, size.cols)].fill(true);
        }
        walk.push(next);
    }
    open
}

/// A query between any two of these cells. `None` if there is no cell.
pub fn query(map: &Arc<Map>, cells: &[Point], rng: &mut Rng) -> Option<Grid> {
    let [start, goal] = [(); 2].map(|()| cells.get(rng.below(cells.len())).copied());
    Some(Grid { map: Arc::clone(map), start: start?, goal: goal? })
}

/// A map of any terrain and any size up to `max_side`, with a query that may have no path.
pub fn mixed(max_side: usize, rng: &mut Rng) -> Grid {
    loop {
        let [rows, cols] = [(); 2].map(|()| 1 + rng.below(max_side));
        let terrain =
            [Terrain::Scatter, Terrain::Scatter, Terrain::Rooms, Terrain::Maze][rng.below(4)];
        let walls = rng.unit() * if terrain == Terrain::Scatter { 0.45 } else { 0.15 };
        let map = Arc::new(terrain.map(Size { rows, cols }, Some(walls), rng));
        if let Some(grid) = query(&map, &map.open_cells().collect::<Vec<Point>>(), rng) {
            return grid;
        }
    }
}

/// Every map of this size, with every query on it.
pub fn every(size: Size) -> impl Iterator<Item = Grid> {
    (0..1u32 << (size.rows * size.cols)).flat_map(move |bits| {
        let map = Arc::new(Map::drawn("map", size, |x, y| bits >> (y * size.cols + x) & 1 == 1));
        let from = |start: Point| map.open_cells().map(move |goal| (start, goal));
        let query = |(start, goal)| Grid { map: Arc::clone(&map), start, goal };
        map.open_cells().flat_map(from).map(query).collect::<Vec<Grid>>()
    })
}
