//! Tables that are prepared once, outside the clock, and shared by all the solves that need them.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::Exhausted;
use super::memory::Meter;

/// What making some tables cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preparation {
    pub nanoseconds: u64,
    /// What they hold. `None` if that was not measured.
    pub bytes: Option<u64>,
}

/// So many tables that no strategy is using are kept, with so many bytes. The others are built again
/// if they are wanted again.
const MAX_IDLE: (usize, u64) = (64, 256 << 20);

type Table = Arc<dyn Any + Send + Sync>;

struct Stored {
    key: Box<dyn Any + Send>,
    table: Table,
    bytes: u64,
    cost: Preparation,
}

/// The tables made so far for the strategies of one registry.
#[derive(Clone, Default)]
pub struct Store(Arc<Mutex<Vec<Stored>>>);

/// Gives a strategy its tables. Each is built the first time that anyone asks for it, and every
/// strategy that uses it is reported with its time and its memory.
pub struct Tables {
    store: Store,
    bytes_left: u64,
    /// Each table that was fetched, and its cost.
    used: Vec<(Table, Preparation)>,
}

impl Tables {
    pub(super) fn new(store: &Store, max_bytes: u64) -> Self {
        Self { store: store.clone(), bytes_left: max_bytes, used: Vec::new() }
    }

    /// The table of this type that has this key. `bytes` is the most that it holds.
    ///
    /// # Errors
    /// When that would pass the memory budget.
    pub fn get<K: PartialEq + Any + Send, T: Any + Send + Sync>(
        &mut self,
        key: K,
        bytes: u64,
        build: impl FnOnce() -> T,
    ) -> Result<Arc<T>, Exhausted> {
        self.get_within(key, |bytes_left| (bytes <= bytes_left).then(|| (build(), bytes)))
    }

    /// The same for a table whose size shows only as it is built. `build` is given the bytes that it
    /// may take. It returns the table and the most that it needed, or `None` if they are too few.
    pub(crate) fn get_within<K: PartialEq + Any + Send, T: Any + Send + Sync>(
        &mut self,
        key: K,
        build: impl FnOnce(u64) -> Option<(T, u64)>,
    ) -> Result<Arc<T>, Exhausted> {
        // A build that panicked has stored nothing.
        let mut store = self.store.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted =
            |stored: &Stored| stored.table.is::<T>() && stored.key.downcast_ref() == Some(&key);
        let found = store.iter().position(is_wanted);
        if found.is_none() {
            drop_the_oldest_idle(&mut store);
            // A browser's WebAssembly has no clock.
            let (meter, start) =
                (Meter::start(), (!cfg!(target_family = "wasm")).then(Instant::now));
            let (table, bytes) = build(self.bytes_left).ok_or(Exhausted::Memory)?;
            let table = Arc::new(table);
            let nanoseconds = start.map_or(0, |start| start.elapsed().as_nanos() as u64);
            let cost = Preparation { nanoseconds, bytes: meter.held() };
            store.push(Stored { key: Box::new(key), table, bytes, cost });
        }
        let Stored { table, bytes, cost, .. } = &store[found.unwrap_or(store.len() - 1)];
        if !self.used.iter().any(|(used, _)| Arc::ptr_eq(used, table)) {
            self.bytes_left = self.bytes_left.checked_sub(*bytes).ok_or(Exhausted::Memory)?;
            self.used.push((Arc::clone(table), *cost));
        }
        Ok(Arc::clone(table).downcast().unwrap_or_else(|_| unreachable!("it has this type")))
    }

    /// The budget is for one instance, and the next may need other tables.
    pub(super) fn renew_budget(&mut self, max_bytes: u64) {
        self.bytes_left = max_bytes;
    }

    /// What is left of the memory budget.
    pub(super) fn bytes_left(&self) -> u64 {
        self.bytes_left
    }

    /// Of all the tables that were fetched. `None` if there were none.
    pub(super) fn cost(&self) -> Option<Preparation> {
        self.used.iter().map(|&(_, cost)| cost).reduce(|a, b| Preparation {
            nanoseconds: a.nanoseconds + b.nanoseconds,
            bytes: a.bytes.zip(b.bytes).map(|(a, b)| a + b),
        })
    }
}

fn drop_the_oldest_idle(store: &mut Vec<Stored>) {
    let (mut count, mut bytes): (usize, u64) = (0, 0);
    for place in (0..store.len()).rev() {
        if Arc::strong_count(&store[place].table) == 1 {
            (count, bytes) = (count + 1, bytes.saturating_add(store[place].bytes));
            if count > MAX_IDLE.0 || bytes > MAX_IDLE.1 {
                store.remove(place);
            }
        }
    }
}

#[test]
fn only_tables_that_are_in_use_or_recent_are_kept() {
    let store = Store::default();
    let mut user = Tables::new(&store, 10);
    user.get(0, 10, || "first").unwrap();
    for key in 1..200 {
        Tables::new(&store, 10).get(key, 10, || "first").unwrap();
    }
    let mut later = Tables::new(&store, 30);
    assert_eq!(
        [0, 199, 1].map(|key| *later.get(key, 10, || "second").unwrap()),
        ["first", "first", "second"]
    );
    assert_eq!(user.get(199, 10, || "third"), Err(Exhausted::Memory));
}
