//! The threads that searches run on: with enough stack, and known to the memory meter.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::declare_harness_thread;

/// A stack that has room for the default recursion budget.
pub const DEFAULT_STACK: usize = 8 << 20;
/// The stack that the callers of a search may have used already.
const CALLERS_STACK: usize = 256 << 10;

thread_local! {
    /// The size of this thread's stack. For a thread that somebody else started, it is the
    /// least that any system gives: the 1 MiB of the main thread on Windows.
    static STACK: Cell<usize> = const { Cell::new(1 << 20) };
}

/// Declares that this thread was started with a stack of this size.
pub fn declare_stack(bytes: usize) {
    STACK.set(bytes);
}

/// The stack that a search can count on, on this thread.
pub fn free_stack() -> usize {
    // WebAssembly has no threads. The size of its stack is chosen when it is linked.
    if cfg!(target_family = "wasm") { usize::MAX } else { STACK.get() - CALLERS_STACK }
}

/// Runs `work` with `bytes` of free stack: here if there is room, and otherwise on a new thread.
pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> T {
    if bytes <= free_stack() {
        return work();
    }
    thread::scope(|scope| join(spawn(scope, bytes, work)))
}

/// Maps `items` in order, on all cores, with `stack_bytes` of free stack.
///
/// These are not rayon's threads. A strategy that used rayon itself would share those, and its
/// allocations would be charged to whichever other search was running there.
pub fn map_on_all_cores<T: Sync, R: Send>(
    items: &[T],
    stack_bytes: usize,
    map: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let workers = worker_count().min(items.len());
    if workers <= 1 {
        return with_stack(stack_bytes, || items.iter().map(&map).collect());
    }
    let chunks: Vec<&[T]> = items.chunks(items.len().div_ceil(256 * workers)).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let mut done: Vec<(usize, Vec<R>)> = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(chunk) = chunks.get(index) else { return done };
            done.push((index, chunk.iter().map(&map).collect()));
        }
    };
    let mut done: Vec<(usize, Vec<R>)> = thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| spawn(scope, stack_bytes, work)).collect();
        threads.into_iter().flat_map(join).collect()
    });
    done.sort_unstable_by_key(|(index, _)| *index);
    done.into_iter().flat_map(|(_, results)| results).collect()
}

/// One for each core, unless `RAYON_NUM_THREADS` says otherwise, as for all other parallel work.
fn worker_count() -> usize {
    let wanted = std::env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok());
    wanted
        .filter(|&count| count > 0)
        .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    free_bytes: usize,
    work: impl FnOnce() -> T + Send + 'scope,
) -> ScopedJoinHandle<'scope, T> {
    let size = DEFAULT_STACK.max(free_bytes + CALLERS_STACK);
    let start = move || {
        declare_harness_thread();
        declare_stack(size);
        work()
    };
    thread::Builder::new()
        .stack_size(size)
        .spawn_scoped(scope, start)
        .expect("the system can start a thread")
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

#[test]
fn results_keep_the_order_of_the_items() {
    let items: Vec<u32> = (0..5000).collect();
    assert!(map_on_all_cores(&items, 0, |item| 2 * item).into_iter().eq((0..10_000).step_by(2)));
}
