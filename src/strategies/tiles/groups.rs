//! What all pattern databases need: groups of tiles, and the room that a group leaves the blank.

use crate::puzzle::Size;
use crate::puzzle::tiles::{Shape, TileOrder};
use crate::sort::Sort;

/// The home cells of each group, with at most `largest` in one.
///
/// The first shuts in the blank's corner, which is what its table knows most about. It has at most
/// seven, which are two rows of the 15-puzzle. Tiles that are near one another hinder one another
/// most, so the other groups are cut from a snake that is two cells wide.
pub fn split(shape: &Shape, largest: usize) -> Vec<Vec<usize>> {
    let (cells, Size { rows, cols }) = (shape.cells(), shape.size);
    let mut first: Vec<usize> = (1..cells).collect();
    first.order_by_key(|&cell| (![1, cols, cols + 1].contains(&cell), cell));
    let mut rest = first.split_off(largest.min(7).min(cells - 1));
    rest.order_by_key(|&cell| {
        let (row, strip) = (cell / cols, cell % cols / 2);
        (strip, if strip % 2 == 0 { row } else { rows - row }, cell)
    });
    let turned =
        |&cell: &usize| if shape.order == TileOrder::BlankLast { cells - 1 - cell } else { cell };
    let groups = [&*first].into_iter().chain(rest.chunks(largest));
    groups.map(|group| group.iter().map(turned).collect()).collect()
}

/// A function that gives the cells which can be reached from one without crossing those that are taken.
/// Both are sets, with a bit for each cell.
pub fn room_around(Size { rows, cols }: Size) -> impl Fn(u32, u32) -> u32 {
    let first_column: u32 = (0..rows).map(|row| 1 << (row * cols)).sum();
    let (all, last_column) = ((1u32 << (rows * cols)) - 1, first_column << (cols - 1));
    move |cell: u32, taken: u32| {
        let mut room: u32 = 1 << cell;
        loop {
            let beside = (room & !last_column) << 1 | (room & !first_column) >> 1;
            let wider = (room | beside | room << cols | room >> cols) & all & !taken;
            if wider == room {
                return room;
            }
            room = wider;
        }
    }
}
