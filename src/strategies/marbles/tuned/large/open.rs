//! The states that wait to be expanded, and those that have been.

use std::hint::select_unpredictable;

use super::graph::Id;
use crate::puzzle::{Direction, Moves, Path};
use crate::search::{Exhausted, Probe};

/// The runs that the marbles lie in, along the axis of the next tilt.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub struct RunPair {
    pub red: Id,
    pub blue: Id,
    /// The parent's index, two bits for the tilt that led here, and one for [`Self::red_is_later`].
    link: u32,
}

impl RunPair {
    #[inline]
    pub fn new([red, blue]: [Id; 2], parent: usize, tilt: Direction, red_is_later: bool) -> Self {
        Self {
            red,
            blue,
            link: (parent as u32) << 3 | (tilt as u32) << 1 | u32::from(red_is_later),
        }
    }

    #[inline]
    pub fn parent(self) -> usize {
        self.link as usize >> 3
    }

    #[inline]
    pub fn tilt(self) -> Direction {
        Direction::ALL[self.link as usize >> 1 & 3]
    }

    /// Whether red is below or right of blue. It matters only if they share a run.
    #[inline]
    pub fn red_is_later(self) -> bool {
        self.link & 1 == 1
    }

    /// Its bit of the visited set. The pairs are laid out in square shells, so that a new run only
    /// adds bits and moves none.
    #[inline]
    fn bit(self) -> usize {
        let (red, blue) = (usize::from(self.red), usize::from(self.blue));
        let shell = red.max(blue);
        let red_is_greater = red + usize::from(self.red_is_later()) > blue;
        shell * (shell + 1) + red.min(blue) + select_unpredictable(red_is_greater, shell + 1, 0)
    }
}

/// Once this many entries are taken, the lists that the search has passed are freed. Kept for the
/// next board, they would come to twice the memory of all the rest.
const LARGE: usize = 1 << 20;

#[derive(Default)]
pub struct Frontier {
    /// By the estimate of depth plus bound. Duplicates wait too, and are dropped when taken.
    waiting: Vec<Vec<RunPair>>,
    /// The lists of `waiting` from this one on are empty.
    end: usize,
    taken: Vec<RunPair>,
    seen: Vec<u64>,
}

impl Frontier {
    pub fn clear(&mut self) {
        self.waiting[..self.end].iter_mut().for_each(Vec::clear);
        self.end = 0;
        self.taken.clear();
        self.seen.clear();
    }

    #[inline]
    pub fn taken(&self) -> &[RunPair] {
        &self.taken
    }

    /// Cannot panic, so that it compiles away with the probe.
    #[inline]
    pub fn has_taken(&self, entry: RunPair) -> bool {
        self.seen.get(entry.bit() / 64).is_some_and(|word| word >> (entry.bit() % 64) & 1 == 1)
    }

    #[inline]
    pub fn add(&mut self, entry: RunPair, estimate: usize) {
        if estimate >= self.end {
            self.end = estimate + 1;
            self.waiting.resize_with(self.waiting.len().max(self.end), Vec::new);
        }
        self.waiting[estimate].push(entry);
    }

    /// The least estimate, from this one on, with which an entry waits.
    #[inline]
    pub fn least_estimate(&self, from: usize) -> Option<usize> {
        (from..self.end).find(|&estimate| !self.waiting[estimate].is_empty())
    }

    /// Empties a list without taking its entries.
    pub fn withdraw(&mut self, estimate: usize) -> Vec<RunPair> {
        self.waiting[estimate].split_off(0)
    }

    /// Moves the new entries of a list to the end of those taken. Every id must be below `runs`.
    #[inline]
    pub fn take(
        &mut self,
        estimate: usize,
        runs: usize,
        probe: &mut impl Probe,
    ) -> Result<(), Exhausted> {
        let words = (runs * (runs + 1)).div_ceil(64);
        if words > self.seen.len() {
            let words = words + words / 4 + 64;
            probe.allow_bytes(words.saturating_sub(self.seen.capacity()) * size_of::<u64>())?;
            self.seen.reserve_exact(words - self.seen.len());
            self.seen.resize(words, 0);
        }
        let (waiting, seen) = (&mut self.waiting[estimate][..], &mut self.seen[..]);
        let mut new: usize = 0;
        for index in 0..waiting.len() {
            let entry = waiting[index];
            let (word, bit) = (&mut seen[entry.bit() / 64], entry.bit() % 64);
            waiting[new] = entry;
            new += usize::from(*word >> bit & 1 == 0);
            *word |= 1 << bit;
        }
        self.taken.extend_from_slice(&waiting[..new]);
        self.waiting[estimate].clear();
        if self.taken.len() > LARGE {
            self.waiting[..estimate].fill_with(Vec::new);
        }
        // A link has 29 bits for the parent.
        if self.taken.len() >> 29 == 0 { Ok(()) } else { Err(Exhausted::Memory) }
    }

    /// The path of so many moves that ends with the tilt that led to `entry`.
    pub fn path(&self, mut entry: RunPair, moves: usize) -> Path {
        Path::from_last(Moves(moves as u32), || {
            let tilt = entry.tilt();
            entry = self.taken[entry.parent()];
            tilt
        })
    }
}
