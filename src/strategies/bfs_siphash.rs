//! **`bfs-hash` on the standard library's set.**
//!
//! The table is the same design and the work is identical. Only the hash function differs:
//! `SipHash` resists keys chosen by an attacker, and spends more instructions on each key.
//!
//! It never wins. Its gap to `bfs-hash` is the price of the hasher.

use std::collections::HashSet;

use super::breadth_first;
use super::stepping::counting_moves;
use crate::puzzle::{Question, Space};
use crate::search::{About, Answer, Probe, Strategy};

pub struct BfsSiphash;

impl<S: Space> Strategy<S> for BfsSiphash {
    fn about(&self) -> About {
        counting_moves::<S>(About::new(
            "bfs-siphash",
            "bfs-hash on the standard library's set, which hashes with SipHash",
        ))
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let mut seen = HashSet::with_capacity(64);
        let visit = |state: &S::State, has_moved: bool| has_moved && seen.insert(state.clone());
        breadth_first::search(space, question, probe, visit).into()
    }
}
