//! Makes many seeded boards, in order, on all cores.

use crate::search::threads;

/// What `make` gives for the first `count` numbers, a batch at a time, so that output can start at
/// once and memory stays flat. Each thread makes `per_thread` of a batch.
pub fn batches<T: Send>(
    count: u64,
    per_thread: usize,
    make: impl Fn(u64) -> Result<T, String> + Sync,
) -> impl Iterator<Item = Result<Vec<T>, String>> {
    let batch = per_thread * threads::worker_count();
    (0..count).step_by(batch).map(move |first| {
        let numbers: Vec<u64> = (first..count.min(first.saturating_add(batch as u64))).collect();
        threads::try_map_on_all_cores(&numbers, |&number| make(number))
    })
}
