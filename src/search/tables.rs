//! Tables that are prepared once, outside the clock, and shared by all the solves that need them.

use std::any::{Any, TypeId};
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hash};
use std::marker::PhantomData;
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

/// Stands for a table that did not fit in so many bytes, so that it is not tried again for each instance.
struct TooLarge<T>(u64, PhantomData<T>);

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
    fn add(
        &mut self,
        key: Box<dyn Any + Send>,
        hash: u64,
        build: impl FnOnce() -> (AnyTable, u64),
    ) -> &Stored {
        self.drop_the_oldest_idle();
        // A browser's WebAssembly has no clock.
        let (meter, start) = (Meter::start(), (!cfg!(target_family = "wasm")).then(Instant::now));
        let (table, bytes) = build();
        let nanoseconds = start.map_or(0, |start| start.elapsed().as_nanos() as u64);
        let cost = Preparation { nanoseconds, bytes: meter.held() };
        let stored = Stored { key, hash, number: self.built, table, bytes, cost };
        self.built += 1;
        self.added = (self.added.0 + 1, self.added.1.saturating_add(bytes));
        self.tables.insert_unique(hash, stored, |stored| stored.hash).into_mut()
    }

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
    /// The numbers of those that the instance in hand was the first to need.
    newly_used: Vec<usize>,
}

impl Tables {
    pub(super) fn new(store: &Store, max_bytes: u64) -> Self {
        Self {
            store: store.clone(),
            bytes_left: max_bytes,
            used: HashMap::new(),
            newly_used: Vec::new(),
        }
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
        let has_key = |stored: &Stored| stored.key.downcast_ref() == Some(&key);
        let is_wanted = |stored: &Stored| stored.table.is::<T>() && has_key(stored);
        let is_refusal = |stored: &Stored| {
            let refusal = stored.table.downcast_ref::<TooLarge<T>>();
            refusal.is_some_and(|refusal| refusal.0 >= self.bytes_left) && has_key(stored)
        };
        let Stored { number, table, bytes, cost, .. } = match store.tables.find(hash, is_wanted) {
            Some(stored) => stored,
            None if store.tables.find(hash, is_refusal).is_some() => return Err(Exhausted::Memory),
            None => store.add(Box::new(key), hash, || match build(self.bytes_left) {
                Some((table, bytes)) => (Arc::new(table), bytes),
                None => (Arc::new(TooLarge::<T>(self.bytes_left, PhantomData)), 0),
            }),
        };
        let own = Arc::clone(table).downcast().map_err(|_| Exhausted::Memory)?;
        if !self.used.contains_key(number) {
            self.bytes_left = self.bytes_left.checked_sub(*bytes).ok_or(Exhausted::Memory)?;
            self.used.insert(*number, (Arc::clone(table), *cost));
            self.newly_used.push(*number);
        }
        Ok(own)
    }

    /// The budget is for one instance, and the next may need other tables.
    pub(super) fn renew_budget(&mut self, max_bytes: u64) {
        self.bytes_left = max_bytes;
        self.newly_used.clear();
    }

    /// An instance did not get all its tables, so those that it got are of no use, and no cost.
    pub(super) fn drop_newly_used(&mut self) {
        for number in self.newly_used.drain(..) {
            self.used.remove(&number);
        }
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

#[test]
fn a_table_that_did_not_fit_is_tried_again_only_with_more_room() {
    let (store, mut tries) = (Store::default(), 0);
    let fits = [5, 5, 4, 6, 9, 5].map(|max_bytes| {
        let build = |bytes_left| {
            tries += 1;
            (bytes_left >= 8).then_some(("table", 8))
        };
        Tables::new(&store, max_bytes).get_within(0, build).is_ok()
    });
    assert_eq!((fits, tries), ([false, false, false, false, true, false], 3));
}
