//! Cuts a query and its map down, for as long as a fault stays.

use std::ops::Range;
use std::sync::Arc;

use super::{Grid, Map, Point};
use crate::puzzle::Size;

/// Walls are taken away one at a time only from a map of at most so many cells.
const FEW_CELLS: usize = 400;

pub fn shrink(grid: &Grid, fails: &mut dyn FnMut(&Grid) -> bool) -> Grid {
    let mut grid = grid.clone();
    loop {
        let before = grid.clone();
        loop {
            let Some(nearer) = nearer_ends(&grid).find(|nearer| fails(nearer)) else { break };
            grid = nearer;
        }
        // Rows are cut from the grid, and columns as the rows of its mirror image.
        grid = cut_rows(grid, fails);
        grid = transposed(&cut_rows(transposed(&grid), &mut |cut| fails(&transposed(cut))));
        let size = grid.map.size();
        for wall in (0..size.rows * size.cols).filter(|_| size.rows * size.cols <= FEW_CELLS) {
            let cleared = redrawn(
                &grid,
                size,
                |x, y| is_open(&grid, x, y) || y * size.cols + x == wall,
                |end| end,
            );
            if cleared.map.open_count() > grid.map.open_count() && fails(&cleared) {
                grid = cleared;
            }
        }
        if (grid.map.rows(), grid.start, grid.goal)
            == (before.map.rows(), before.start, before.goal)
        {
            return grid;
        }
    }
}

fn is_open(grid: &Grid, x: usize, y: usize) -> bool {
    grid.map.is_open(Point { x: x as u16, y: y as u16 })
}

/// A new map, with the start and the goal where `moved` puts them.
fn redrawn(
    grid: &Grid,
    size: Size,
    is_open: impl Fn(usize, usize) -> bool,
    moved: impl Fn(Point) -> Point,
) -> Grid {
    Grid {
        map: Arc::new(Map::drawn("small", size, is_open)),
        start: moved(grid.start),
        goal: moved(grid.goal),
    }
}

pub fn transposed(grid: &Grid) -> Grid {
    let Size { rows, cols } = grid.map.size();
    redrawn(
        grid,
        Size { rows: cols, cols: rows },
        |x, y| is_open(grid, y, x),
        |end| Point { x: end.y, y: end.x },
    )
}

pub fn mirrored(grid: &Grid) -> Grid {
    let size = grid.map.size();
    let last = size.cols - 1;
    redrawn(
        grid,
        size,
        |x, y| is_open(grid, last - x, y),
        |end| Point { x: last as u16 - end.x, ..end },
    )
}

/// The queries with one end moved half of the way to the other, or a quarter, and so on.
fn nearer_ends(grid: &Grid) -> impl Iterator<Item = Grid> {
    let toward = |from: Point, to: Point, halvings: u32| {
        let along = |from: u16, to: u16| {
            let part = from.abs_diff(to).div_ceil(1 << halvings);
            if to > from { from + part } else { from - part }
        };
        Point { x: along(from.x, to.x), y: along(from.y, to.y) }
    };
    let both = move |halvings: u32| {
        let (start, goal) =
            (toward(grid.start, grid.goal, halvings), toward(grid.goal, grid.start, halvings));
        [Grid { start, ..grid.clone() }, Grid { goal, ..grid.clone() }]
    };
    let is_another = |other: &Grid| {
        (other.start, other.goal) != (grid.start, grid.goal)
            && grid.map.is_open(other.start)
            && grid.map.is_open(other.goal)
    };
    (1..12).flat_map(both).filter(is_another)
}

/// Takes out bands of rows, the widest first.
fn cut_rows(mut grid: Grid, fails: &mut dyn FnMut(&Grid) -> bool) -> Grid {
    let mut band = grid.map.size().rows.div_ceil(2);
    while band > 0 {
        let mut top: usize = 0;
        while top < grid.map.size().rows {
            let rows = top..grid.map.size().rows.min(top + band);
            match without_rows(&grid, &rows).filter(|cut| fails(cut)) {
                Some(cut) => grid = cut,
                None => top += band,
            }
        }
        band /= 2;
    }
    grid
}

/// `None` if the start or the goal is in one of them.
fn without_rows(grid: &Grid, rows: &Range<usize>) -> Option<Grid> {
    let is_cut = |end: Point| rows.contains(&end.y.into());
    let size = Size { rows: grid.map.size().rows - rows.len(), ..grid.map.size() };
    let old_row = |y: usize| if y < rows.start { y } else { y + rows.len() };
    let moved = |end: Point| {
        if usize::from(end.y) < rows.start {
            end
        } else {
            Point { y: end.y - rows.len() as u16, ..end }
        }
    };
    (!is_cut(grid.start) && !is_cut(grid.goal))
        .then(|| redrawn(grid, size, |x, y| is_open(grid, x, old_row(y)), moved))
}
