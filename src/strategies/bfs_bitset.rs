//! **Breadth-first search with a flat bitset.**
//!
//! A state is a pair of cell numbers, so it can index an array directly: no hashing, no
//! probing, no growing. The work is exactly that of `bfs-hash`.
//!
//! The array takes cells² bits however few states are reached, and must be cleared for each
//! board: 1.2 KB at 10x10, 2 MB at 64x64, 512 MiB at 256x256. It wins on small boards, and
//! loses once clearing the array costs more than the hashing it saves.

use super::breadth_first;
use crate::puzzle::{Board, Question, State};
use crate::search::{About, Answer, Exhausted, Probe, Strategy};

pub struct BfsBitset;

impl Strategy for BfsBitset {
    fn about(&self) -> About {
        About::new("bfs-bitset", "Breadth-first search with one bit for each (red, blue) pair")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let visit = visited_bits(board, probe);
        visit.and_then(|visit| breadth_first::search(board, question, probe, visit)).into()
    }
}

/// A function that marks a state as seen, and says whether it was new.
#[inline]
pub fn visited_bits<P: Probe>(
    board: &Board,
    probe: &mut P,
) -> Result<impl FnMut(State) -> bool + use<P>, Exhausted> {
    let cells = board.cell_count();
    // The largest board has 2^32 pairs of cells, one more than a 32-bit `usize` holds.
    let words = (cells as u64).pow(2).div_ceil(64) as usize;
    probe.allow_bytes(words * size_of::<u64>())?;
    let mut seen = vec![0u64; words];
    Ok(move |state: State| {
        let index = state.red.index() * cells + state.blue.index();
        let (word, bit) = (&mut seen[index / 64], 1 << (index % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    })
}
