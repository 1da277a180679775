//! The threads that searches and all parallel work run on: with enough stack, and known to the memory meter.

use std::cell::Cell;
use std::convert::Infallible;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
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
    let (mut work, mut result) = (Some(work), None);
    on_new_thread(bytes, &mut || result = work.take().map(|work| work()));
    result.expect("the thread has done the work")
}

fn on_new_thread(free_bytes: usize, work: &mut (dyn FnMut() + Send)) {
    thread::scope(|scope| join(spawn(scope, free_bytes, Box::new(work))));
}

/// Maps `items` in order, on all cores.
pub fn map_on_all_cores<T: Sync, R: Send>(items: &[T], map: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let Ok(results) = try_map_on_all_cores(items, |item| Ok::<R, Infallible>(map(item)));
    results
}

/// The same up to the first item that fails. No item is begun once one has.
pub fn try_map_on_all_cores<T: Sync, R: Send, E: Send>(
    items: &[T],
    map: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    try_map_with_stack(0, items, map)
}

/// The same with `stack_bytes` of free stack.
///
/// The threads are not a shared pool's. A strategy that used that pool itself would have its
/// allocations charged to whichever other search was running there.
pub fn try_map_with_stack<T: Sync, R: Send, E: Send>(
    stack_bytes: usize,
    items: &[T],
    map: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let mut slots: Vec<Mutex<Option<Result<R, E>>>> = Vec::new();
    slots.resize_with(items.len(), Mutex::default);
    for_each_index(items.len(), stack_bytes, &|index| {
        let result = map(&items[index]);
        slots[index].lock().unwrap_or_else(PoisonError::into_inner).insert(result).is_ok()
    });
    let mut results: Vec<R> = Vec::with_capacity(items.len());
    for slot in &mut slots {
        let result = slot.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        results.push(result.expect("only items after a failure are left out")?);
    }
    Ok(results)
}

/// Runs `work` once for each core, side by side.
pub fn on_each_core<R: Send>(work: impl Fn() -> R + Sync) -> Vec<R> {
    map_on_all_cores(&vec![(); worker_count()], |()| work())
}

/// Hands out the indices in order, until `work` returns false. It is not generic, so that it is
/// compiled once.
fn for_each_index(count: usize, stack_bytes: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
    let next = AtomicUsize::new(0);
    let worker = || {
        while let Some(index) =
            Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count)
        {
            if !work(index) {
                next.store(count, Ordering::Relaxed);
            }
        }
    };
    // Asking for the cores reads files, which costs more than many a single item.
    let workers = if count > 1 { worker_count().min(count) } else { 1 };
    if workers == 1 {
        return with_stack(stack_bytes, worker);
    }
    thread::scope(|scope| {
        let threads: Vec<_> =
            (0..workers).map(|_| spawn(scope, stack_bytes, Box::new(worker))).collect();
        threads.into_iter().for_each(join);
    });
}

/// One for each core, unless `RAYON_NUM_THREADS` says otherwise, as in many Rust programs.
pub fn worker_count() -> usize {
    let wanted = std::env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok());
    wanted
        .filter(|&count| count > 0)
        .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
}

fn spawn<'scope>(
    scope: &'scope Scope<'scope, '_>,
    free_bytes: usize,
    work: Box<dyn FnOnce() + Send + 'scope>,
) -> ScopedJoinHandle<'scope, ()> {
    let size = DEFAULT_STACK.max(free_bytes + CALLERS_STACK);
    let start = move || {
        declare_harness_thread();
        STACK.set(size);
        work();
    };
    thread::Builder::new()
        .stack_size(size)
        .spawn_scoped(scope, start)
        .expect("the system can start a thread")
}

fn join(thread: ScopedJoinHandle<'_, ()>) {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic));
}

#[test]
fn results_keep_the_order_of_the_items_and_end_at_the_first_failure() {
    let items: Vec<u32> = (0..5000).collect();
    assert!(map_on_all_cores(&items, |item| 2 * item).into_iter().eq((0..10_000).step_by(2)));
    let begun = AtomicUsize::new(0);
    let fails_from_7 = |&item: &u32| {
        begun.fetch_add(1, Ordering::Relaxed);
        if item < 7 { Ok(()) } else { Err(item) }
    };
    assert_eq!(try_map_on_all_cores(&items, fails_from_7), Err(7));
    assert!(begun.into_inner() <= 7 + worker_count());
}
