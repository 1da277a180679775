//! Tables that are prepared once, outside the clock, and shared by all the solves that need them.

use std::any::{Any, TypeId};
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};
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

type AnyTable = Arc<dyn Any + Send + Sync>;

struct Stored {
    key: Box<dyn Any + Send>,
    hash: u64,
    /// How many were built before it.
    number: usize,
    table: AnyTable,
    bytes: u64,
    cost: Preparation,
}

/// The tables made so far for the strategies of one registry.
#[derive(Clone, Default)]
pub struct Store(Arc<Mutex<Shelf>>);

#[derive(Default)]
struct Shelf {
    tables: HashTable<Stored>,
    hasher: DefaultHashBuilder,
    built: usize,
    /// The tables and the bytes that were added since the idle ones were last looked for.
    added: (usize, u64),
}

impl Shelf {
    /// A workload may have thousands of maps, so this looks only once enough has been added.
    fn drop_the_oldest_idle(&mut self) {
        if 8 * self.added.0 < self.tables.len() && 8 * self.added.1 < MAX_IDLE.1 {
            return;
        }
        self.added = (0, 0);
        let is_idle = |stored: &Stored| Arc::strong_count(&stored.table) == 1;
        let idle = self.tables.iter().filter(|stored| is_idle(stored));
        let mut newest_first: BinaryHeap<(usize, u64)> =
            idle.map(|stored| (stored.number, stored.bytes)).collect();
        let (mut count, mut bytes): (usize, u64) = (0, 0);
        while let Some((number, own_bytes)) = newest_first.pop() {
            (count, bytes) = (count + 1, bytes.saturating_add(own_bytes));
            if count > MAX_IDLE.0 || bytes > MAX_IDLE.1 {
                return self.tables.retain(|stored| stored.number > number || !is_idle(stored));
            }
        }
    }
}

/// Gives a strategy its tables. Each is built the first time that anyone asks for it, and every
/// strategy that uses it is reported with its time and its memory.
pub struct Tables {
    store: Store,
    bytes_left: u64,
    /// Each table that was fetched, and its cost, by its number.
    used: HashMap<usize, (AnyTable, Preparation)>,
}

impl Tables {
    pub(super) fn new(store: &Store, max_bytes: u64) -> Self {
        Self { store: store.clone(), bytes_left: max_bytes, used: HashMap::new() }
    }

    /// The table of this type that has this key. `bytes` is the most that it holds.
    ///
    /// # Errors
    /// When that would pass the memory budget.
    pub fn get<K: Eq + Hash + Any + Send, T: Any + Send + Sync>(
        &mut self,
        key: K,
        bytes: u64,
        build: impl FnOnce() -> T,
    ) -> Result<Arc<T>, Exhausted> {
        self.get_within(key, |bytes_left| (bytes <= bytes_left).then(|| (build(), bytes)))
    }

    /// The same for a table whose size shows only as it is built. `build` is given the bytes that it
    /// may take. It returns the table and the most that it needed, or `None` if they are too few.
    pub(crate) fn get_within<K: Eq + Hash + Any + Send, T: Any + Send + Sync>(
        &mut self,
        key: K,
        build: impl FnOnce(u64) -> Option<(T, u64)>,
    ) -> Result<Arc<T>, Exhausted> {
        // A build that panicked has stored nothing.
        let store = &mut *self.store.0.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = store.hasher.hash_one((TypeId::of::<T>(), &key));
        let is_wanted =
            |stored: &Stored| stored.table.is::<T>() && stored.key.downcast_ref() == Some(&key);
        let Stored { number, table, bytes, cost, .. } =
            if let Some(stored) = store.tables.find(hash, is_wanted) {
                stored
            } else {
                store.drop_the_oldest_idle();
                // A browser's WebAssembly has no clock.
                let (meter, start) =
                    (Meter::start(), (!cfg!(target_family = "wasm")).then(Instant::now));
                let (table, bytes) = build(self.bytes_left).ok_or(Exhausted::Memory)?;
                let table = Arc::new(table);
                let nanoseconds = start.map_or(0, |start| start.elapsed().as_nanos() as u64);
                let cost = Preparation { nanoseconds, bytes: meter.held() };
                let stored =
                    Stored { key: Box::new(key), hash, number: store.built, table, bytes, cost };
                store.built += 1;
                store.added = (store.added.0 + 1, store.added.1.saturating_add(bytes));
                &*store.tables.insert_unique(hash, stored, |stored| stored.hash).into_mut()
            };
        if !self.used.contains_key(number) {
            self.bytes_left = self.bytes_left.checked_sub(*bytes).ok_or(Exhausted::Memory)?;
            self.used.insert(*number, (Arc::clone(table), *cost));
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
        self.used.values().map(|&(_, cost)| cost).reduce(|a, b| Preparation {
            nanoseconds: a.nanoseconds + b.nanoseconds,
            bytes: a.bytes.zip(b.bytes).map(|(a, b)| a + b),
        })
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
