//! Measures the heap and stack that a search uses.
//!
//! The count is kept for each thread, so that searches can be measured side by side. Nothing
//! tells whose a thread is that a strategy started. So if an unknown thread allocates during a
//! search, the search's memory is not measured.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Whom a thread's allocations are charged to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// Perhaps a strategy, which may have started the thread.
    Unknown,
    /// Nobody: the harness is doing its own work.
    Harness,
    /// The search that the thread is running.
    Search,
}

thread_local! {
    static OWNER: Cell<Owner> = const { Cell::new(Owner::Unknown) };
    static LIVE: Cell<usize> = const { Cell::new(0) };
    static PEAK: Cell<usize> = const { Cell::new(0) };
}

static RUNNING_METERS: AtomicUsize = AtomicUsize::new(0);
/// How often an unknown thread has allocated while a meter was running.
static UNKNOWN_ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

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

/// Makes a call of the allocator, and counts it.
///
/// No meter runs under the clock, so there the one test is all that this costs. It comes first, so
/// that nothing is left to do after the call.
#[inline]
fn counted(call: impl FnOnce() -> *mut u8, freed: usize, allocated: usize) -> *mut u8 {
    if RUNNING_METERS.load(Ordering::Relaxed) == 0 {
        call()
    } else {
        charged(call, freed, allocated)
    }
}

/// A null block is a refusal.
#[cold]
#[inline(never)]
fn charged(call: impl FnOnce() -> *mut u8, freed: usize, allocated: usize) -> *mut u8 {
    let block = call();
    match OWNER.get() {
        _ if block.is_null() => {}
        Owner::Search => {
            LIVE.set(LIVE.get().saturating_sub(freed) + allocated);
            PEAK.set(PEAK.get().max(LIVE.get()));
        }
        Owner::Unknown if allocated > 0 => {
            UNKNOWN_ALLOCATIONS.fetch_add(1, Ordering::Relaxed);
        }
        _ => {}
    }
    block
}

// SAFETY: every call goes unchanged to the system allocator. The thread-locals have constant
// initialisers and no destructors, so touching them neither allocates nor unwinds.
unsafe impl GlobalAlloc for MemoryMeter {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises about `layout` pass through.
        counted(move || unsafe { System.alloc(layout) }, 0, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises about `layout` pass through.
        counted(move || unsafe { System.alloc_zeroed(layout) }, 0, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: `block` came from `System`, through one of these methods.
        counted(move || unsafe { System.realloc(block, layout, new_size) }, layout.size(), new_size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        counted(move || block, layout.size(), 0);
        // SAFETY: `block` came from `System`, through one of these methods.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Whether this thread is inside a counted solve.
pub fn is_metering() -> bool {
    OWNER.get() == Owner::Search
}

/// Declares that no strategy started this thread, so that it cannot spoil a measurement.
pub fn declare_harness_thread() {
    OWNER.set(Owner::Harness);
}

/// How much of a search's memory a meter saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metering {
    /// All of it: the peak of the heap plus the deepest stack sampled, in bytes.
    Complete(u64),
    /// [`MemoryMeter`] is not the global allocator.
    NotInstalled,
    /// Another thread allocated meanwhile, and may have done so for the search.
    OtherThreads,
}

/// Counts this thread's allocations for as long as it lives.
pub struct Meter {
    stack_top: usize,
    stack_peak: usize,
    installed: bool,
    earlier_owner: Owner,
    earlier_unknown_allocations: usize,
}

#[expect(clippy::unused_self, reason = "the figures mean something only while a meter lives")]
impl Meter {
    pub fn start() -> Self {
        let earlier_owner = OWNER.replace(Owner::Search);
        RUNNING_METERS.fetch_add(1, Ordering::Relaxed);
        PEAK.set(0);
        drop(black_box(Box::new(0u8)));
        let installed = PEAK.replace(0) > 0;
        LIVE.set(0);
        Self {
            stack_top: stack_address(),
            stack_peak: 0,
            installed,
            earlier_owner,
            earlier_unknown_allocations: UNKNOWN_ALLOCATIONS.load(Ordering::Relaxed),
        }
    }

    pub fn metering(&self) -> Metering {
        if !self.installed {
            Metering::NotInstalled
        } else if UNKNOWN_ALLOCATIONS.load(Ordering::Relaxed) == self.earlier_unknown_allocations {
            Metering::Complete(self.peak_heap() + self.stack_peak as u64)
        } else {
            Metering::OtherThreads
        }
    }

    /// What has been allocated and not freed, if the meter saw all of that.
    pub fn held(&self) -> Option<u64> {
        matches!(self.metering(), Metering::Complete(_)).then(|| self.live_heap())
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

    /// Runs the probe's own bookkeeping, which is no part of the strategy's memory.
    pub fn uncounted<T>(&self, bookkeeping: impl FnOnce() -> T) -> T {
        OWNER.set(Owner::Harness);
        let result = bookkeeping();
        OWNER.set(Owner::Search);
        result
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        RUNNING_METERS.fetch_sub(1, Ordering::Relaxed);
        OWNER.set(self.earlier_owner);
    }
}

#[inline(never)]
fn stack_address() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(black_box(&marker)).addr()
}

#[cfg(all(test, feature = "allocator"))]
mod tests {
    use super::*;

    #[test]
    fn the_peak_is_what_was_held_at_once() {
        let meter = Meter::start();
        drop(black_box(vec![0u8; 5000]));
        let mut kept = black_box(Vec::<u8>::with_capacity(1000));
        kept.reserve_exact(3000);
        let _bookkeeping = meter.uncounted(|| black_box(vec![1u8; 1 << 20]));
        assert_eq!((meter.live_heap(), meter.peak_heap()), (3000, 5000));
    }

    #[test]
    fn a_refused_allocation_is_not_held() {
        let meter = Meter::start();
        let mut kept = black_box(Vec::<u8>::with_capacity(1000));
        assert!(kept.try_reserve_exact(1 << 60).is_err());
        assert!(black_box(Vec::<u8>::new()).try_reserve_exact(1 << 60).is_err());
        assert_eq!((meter.live_heap(), meter.peak_heap()), (1000, 1000));
    }

    #[test]
    fn memory_on_another_thread_is_not_measured() {
        let meter = Meter::start();
        std::thread::spawn(|| drop(black_box(vec![0u8; 100 << 20]))).join().unwrap();
        assert_eq!(meter.metering(), Metering::OtherThreads);
    }
}
