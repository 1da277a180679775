//! A set of lanes. Each lane of a batch holds one region, so one operation serves them all.

use std::array::from_fn;
use std::hint::black_box;
use std::ops::{BitAnd, BitOr};

const WORDS: usize = 8;

/// One bit for each lane. The compiler turns the loops over its words into vector instructions.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub struct Lanes([u64; WORDS]);

impl Lanes {
    pub const COUNT: usize = 64 * WORDS;
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    /// The lanes of `inside` that are in this set, and the lanes of `outside` that are not.
    pub fn choose(self, inside: Self, outside: Self) -> Self {
        Self(from_fn(|word| self.0[word] & inside.0[word] | !self.0[word] & outside.0[word]))
    }

    /// The sizes of all these sets, added up.
    pub fn total(sets: impl Iterator<Item = Self>) -> u64 {
        let mut totals: [u64; WORDS] = [0; WORDS];
        for set in sets {
            // Without this the compiler gathers one word from each of several sets into a vector,
            // which doubles the time of the census.
            black_box(());
            for (total, word) in totals.iter_mut().zip(set.0) {
                *total += u64::from(word.count_ones());
            }
        }
        totals.iter().sum()
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}
