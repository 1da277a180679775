//! Cuts a failing board down to the part that matters.

use crate::puzzle::Board;

#[derive(Clone, Copy)]
enum Cut {
    Row,
    Column,
    Wall,
}

impl Cut {
    fn choices(self, board: &Board) -> usize {
        match self {
            Self::Row => board.rows(),
            Self::Column => board.cols(),
            Self::Wall => board.cell_count(),
        }
    }

    /// The board without that row, column or wall, if it is still legal.
    fn apply(self, board: &Board, index: usize) -> Option<Board> {
        let (rows, cols) = (board.rows(), board.cols());
        let without = |gone: &dyn Fn(usize) -> bool| -> Vec<u8> {
            let tiles = board.tiles().into_iter().enumerate();
            tiles.filter(|&(cell, _)| !gone(cell)).map(|(_, tile)| tile).collect()
        };
        match self {
            Self::Row => {
                Board::from_tiles(rows - 1, cols, &without(&|cell| cell / cols == index)).ok()
            }
            Self::Column => {
                Board::from_tiles(rows, cols - 1, &without(&|cell| cell % cols == index)).ok()
            }
            Self::Wall if board.walls()[index] => {
                let mut tiles = board.tiles();
                tiles[index] = b'.';
                Board::from_tiles(rows, cols, &tiles).ok()
            }
            Self::Wall => None,
        }
    }
}

/// Removes rows, columns and walls until no single removal leaves a board that `fails`.
pub fn shrink(board: &Board, mut fails: impl FnMut(&Board) -> bool) -> Board {
    let mut board = board.clone();
    let mut sweep = |board: &mut Board, cut: Cut| {
        let mut changed = false;
        // From the end, so that a removal leaves the indices still to be tried as they were.
        for index in (0..cut.choices(board)).rev() {
            if let Some(smaller) = cut.apply(board, index).filter(&mut fails) {
                *board = smaller;
                changed = true;
            }
        }
        changed
    };
    // Walls only once the size has settled: a large board has thousands.
    while sweep(&mut board, Cut::Row) | sweep(&mut board, Cut::Column)
        || sweep(&mut board, Cut::Wall)
    {}
    board
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::Corpus;
    use crate::puzzle::marbles::shortest_path;

    #[test]
    fn no_single_cut_keeps_the_result_failing() {
        let fails = |board: &Board| shortest_path(board).is_some_and(|path| path.len() >= 4);
        for board in Corpus::builtin("deep").unwrap().sample(10).boards() {
            let small = shrink(board, fails);
            assert!(fails(&small) && small.cell_count() < board.cell_count());
            for cut in [Cut::Row, Cut::Column, Cut::Wall] {
                let mut cuts =
                    (0..cut.choices(&small)).filter_map(|index| cut.apply(&small, index));
                assert!(!cuts.any(|board| fails(&board)), "\n{small}");
            }
        }
    }
}
