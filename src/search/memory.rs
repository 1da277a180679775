//! Measures the heap and stack that one thread uses.
//!
//! The global allocator is the system's, behind one thread-local test. Outside a [`Meter`]
//! that test is all that an allocation pays.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local! {
    static COUNTING: Cell<bool> = const { Cell::new(false) };
    static LIVE: Cell<usize> = const { Cell::new(0) };
    static PEAK: Cell<usize> = const { Cell::new(0) };
}

/// The system's allocator, with a count of what each search holds.
///
/// The feature `allocator` installs it. Without that feature, install it yourself:
///
/// ```
/// # #[cfg(not(feature = "allocator"))]
/// #[global_allocator]
/// static ALLOCATOR: tiltbench::search::MemoryMeter = tiltbench::search::MemoryMeter;
/// # fn main() {}
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryMeter;

#[cfg(feature = "allocator")]
#[global_allocator]
static ALLOCATOR: MemoryMeter = MemoryMeter;

#[inline]
fn note(freed: usize, allocated: usize) {
    if COUNTING.get() {
        LIVE.set(LIVE.get().saturating_sub(freed) + allocated);
        PEAK.set(PEAK.get().max(LIVE.get()));
    }
}

// SAFETY: every call goes unchanged to the system allocator. The thread-locals have constant
// initialisers and no destructors, so touching them neither allocates nor unwinds.
unsafe impl GlobalAlloc for MemoryMeter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(0, layout.size());
        // SAFETY: the caller's promises about `layout` pass through.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        note(0, layout.size());
        // SAFETY: the caller's promises about `layout` pass through.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        note(layout.size(), new_size);
        // SAFETY: `block` came from `System`, through one of these methods.
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(layout.size(), 0);
        // SAFETY: `block` came from `System`, through one of these methods.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Whether this thread is inside a counted solve.
pub fn is_metering() -> bool {
    COUNTING.get()
}

/// Counts this thread's allocations for as long as it lives.
pub struct Meter {
    stack_top: usize,
    stack_peak: usize,
}

#[expect(clippy::unused_self, reason = "the figures mean something only while a meter lives")]
impl Meter {
    pub fn start() -> Self {
        LIVE.set(0);
        PEAK.set(0);
        COUNTING.set(true);
        Self { stack_top: stack_address(), stack_peak: 0 }
    }

    pub fn live_heap(&self) -> u64 {
        LIVE.get() as u64
    }

    pub fn peak_heap(&self) -> u64 {
        PEAK.get() as u64
    }

    /// Notes how deep the stack is at the caller.
    pub fn sample_stack(&mut self) {
        self.stack_peak = self.stack_peak.max(self.stack_top.abs_diff(stack_address()));
    }

    /// The peak of the heap plus the deepest stack sampled.
    pub fn peak(&self) -> u64 {
        self.peak_heap() + self.stack_peak as u64
    }

    /// Runs the probe's own bookkeeping, which is no part of the strategy's memory.
    pub fn aside<T>(&self, bookkeeping: impl FnOnce() -> T) -> T {
        COUNTING.set(false);
        let result = bookkeeping();
        COUNTING.set(true);
        result
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        COUNTING.set(false);
    }
}

#[inline(never)]
fn stack_address() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(black_box(&marker)).addr()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_peak_is_what_was_held_at_once() {
        let meter = Meter::start();
        drop(black_box(vec![0u8; 5000]));
        let mut kept = black_box(Vec::<u8>::with_capacity(1000));
        kept.reserve_exact(3000);
        let _aside = meter.aside(|| black_box(vec![1u8; 1 << 20]));
        assert_eq!((meter.live_heap(), meter.peak_heap()), (3000, 5000));
    }
}
