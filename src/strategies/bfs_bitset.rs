//! **Breadth-first search with a flat bitset.**
//!
//! Where each state has a number, that can index an array directly: no hashing, no probing, no
//! growing. The work is exactly that of `bfs-hash`.
//!
//! The array has a bit for every possible state, however few are reached, and must be cleared for
//! each board. For marbles that is 1.2 KB at 10x10, 2 MB at 64x64 and 512 MiB at 256x256. For the
//! 8-puzzle it is 45 KB, and for the 15-puzzle 2.6 TB. It wins on small boards, and loses once
//! clearing the array, or working out a state's number, costs more than the hashing it saves.

use super::breadth_first;
use super::stepping::counting_moves;
use crate::puzzle::{Indexed, Question};
use crate::search::{About, Answer, Exhausted, Probe, Strategy};

pub struct BfsBitset;

impl<S: Indexed> Strategy<S> for BfsBitset {
    fn about(&self) -> About {
        counting_moves::<S>(About::new(
            "bfs-bitset",
            "Breadth-first search with one bit for each possible state",
        ))
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let visit = visited_bits(space, probe);
        visit.and_then(|visit| breadth_first::search(space, question, probe, visit)).into()
    }
}

/// A function that marks a state as seen, and says whether it was new.
#[inline]
pub fn visited_bits<'a, S: Indexed, P: Probe<S>>(
    space: &'a S,
    probe: &mut P,
) -> Result<impl FnMut(&S::State, bool) -> bool + use<'a, S, P>, Exhausted> {
    let words = space.state_count().div_ceil(64);
    probe.allow_bytes(usize::try_from(words * 8).unwrap_or(usize::MAX))?;
    let mut seen = vec![0u64; words as usize];
    Ok(move |state: &S::State, _: bool| {
        let index = space.index(state);
        let (word, bit) = (&mut seen[index / 64], 1 << (index % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    })
}
