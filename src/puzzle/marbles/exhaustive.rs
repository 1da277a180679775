//! Every legal board of one size, without storing them.

use crate::puzzle::Board;
use crate::puzzle::marbles::distances::bits;
use crate::question::Size;

/// The most interior cells for which the number of boards fits in 64 bits.
pub const MAX_CELLS: usize = 49;

/// How many legal boards there are: k(k-1)(k-2) places for the hole and the marbles among k
/// interior cells, times wall or floor for each of the rest.
pub fn count(size: Size) -> Option<u64> {
    let k = size.interior_cells() as u64;
    (k <= MAX_CELLS as u64).then(|| (k * (k - 1) * (k - 2)) << (k - 3))
}

/// Every board of a size for which [`count`] has an answer.
pub fn boards(size: Size) -> impl Iterator<Item = Board> {
    let interior: Vec<usize> = size.interior().collect();
    (0..1u64 << interior.len()).flat_map(move |open| {
        let open: Vec<usize> = bits(open).map(|bit| interior[bit]).collect();
        let mut empty = vec![b'#'; size.rows * size.cols];
        for &cell in &open {
            empty[cell] = b'.';
        }
        let n = open.len();
        let places = (0..n.pow(3)).map(move |index| [index / n / n, index / n % n, index % n]);
        places.filter(|[a, b, c]| a != b && b != c && a != c).map(move |places| {
            let mut tiles = empty.clone();
            places.iter().zip(b"ORB").for_each(|(&place, &letter)| tiles[open[place]] = letter);
            Board::from_tiles(size.rows, size.cols, &tiles)
                .expect("the pieces are on distinct cells")
        })
    })
}
