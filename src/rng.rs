//! Seeded randomness that is the same on every platform and in every version.
//!
//! Only the raw words of `ChaCha8` are used. Ranges and shuffles are derived here, because
//! those of the `rand` crate change between its releases.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng as _, SeedableRng};

/// Seeded random numbers, which are the same on every platform and in every version.
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Each `stream` of a seed is an independent sequence.
    #[must_use]
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0u8; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Close to `-log2` of a uniform number, without the platform's logarithm.
    pub(crate) fn exponential(&mut self) -> f64 {
        f64::from(self.0.next_u64().leading_zeros()) + self.unit()
    }

    /// Makes each order of the items equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
