//! Turning and mirroring a board, which must not change its answer.

use crate::puzzle::Board;

/// The board turned a quarter clockwise.
pub fn turned(board: &Board) -> Board {
    let (rows, cols, tiles) = (board.rows(), board.cols(), board.tiles());
    let cells = (0..cols).flat_map(|col| (0..rows).rev().map(move |row| row * cols + col));
    let tiles: Vec<u8> = cells.map(|cell| tiles[cell]).collect();
    Board::from_tiles(cols, rows, &tiles).expect("a turned board is legal")
}

/// The board with left and right exchanged.
pub fn mirrored(board: &Board) -> Board {
    let mut tiles = board.tiles();
    tiles.chunks_mut(board.cols()).for_each(<[u8]>::reverse);
    Board::from_tiles(board.rows(), board.cols(), &tiles).expect("a mirrored board is legal")
}

/// The board and its three turns.
pub fn turns(board: Board) -> impl Iterator<Item = Board> {
    std::iter::successors(Some(board), |board| Some(turned(board))).take(4)
}

#[test]
fn turns_and_mirrors() {
    let board = |text: &str| text.replace(' ', "\n").parse::<Board>().unwrap();
    assert_eq!(turned(&board("##### #BOR# #####")), board("### #B# #O# #R# ###"));
    assert_eq!(mirrored(&board("##### #BOR# #####")), board("##### #ROB# #####"));
}
