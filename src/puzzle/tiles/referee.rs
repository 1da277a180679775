//! Replays paths on plain rows of numbers. It uses none of the tables or the moves of the searches.

use super::TileOrder;
use crate::puzzle::Direction;

/// Checks that the blank stays on the board, and that the tiles end in order.
pub fn replay(
    tiles: &[u8],
    cols: usize,
    order: TileOrder,
    path: &[Direction],
) -> Result<(), String> {
    let mut rows: Vec<Vec<u8>> = tiles.chunks(cols).map(<[u8]>::to_vec).collect();
    let blank = tiles.iter().position(|&tile| tile == 0).ok_or("there is no blank")?;
    let (mut row, mut col) = (blank / cols, blank % cols);
    for (number, direction) in (1usize..).zip(path) {
        let (to_row, to_col) = match direction {
            Direction::Up if row > 0 => (row - 1, col),
            Direction::Down if row + 1 < rows.len() => (row + 1, col),
            Direction::Left if col > 0 => (row, col - 1),
            Direction::Right if col + 1 < cols => (row, col + 1),
            _ => return Err(format!("the blank leaves the board on move {number}")),
        };
        rows[row][col] = std::mem::take(&mut rows[to_row][to_col]);
        (row, col) = (to_row, to_col);
    }
    let end = rows.concat();
    let numbered = match order {
        TileOrder::BlankFirst => end.strip_prefix(&[0]),
        TileOrder::BlankLast => end.strip_suffix(&[0]),
    };
    if numbered.is_some_and(<[u8]>::is_sorted) {
        Ok(())
    } else {
        Err("the tiles are not in order when the path ends".to_owned())
    }
}
