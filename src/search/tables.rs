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

struct Stored {
    key: Box<dyn Any + Send>,
    table: Arc<dyn Any + Send + Sync>,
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
    /// The place in the store of each table that was fetched, and its cost.
    used: Vec<(usize, Preparation)>,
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
        // A build that panicked has stored nothing.
        let mut store = self.store.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = store.iter().enumerate().find_map(|(place, stored)| {
            stored.key.downcast_ref::<K>().filter(|&own| *own == key)?;
            Some((place, Arc::clone(&stored.table).downcast::<T>().ok()?))
        });
        if let Some((place, table)) = &found
            && self.used.iter().any(|(used, _)| used == place)
        {
            return Ok(Arc::clone(table));
        }
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(Exhausted::Memory)?;
        let (place, table) = found.unwrap_or_else(|| {
            let (meter, start) = (Meter::start(), Instant::now());
            let table = Arc::new(build());
            let nanoseconds = start.elapsed().as_nanos() as u64;
            let cost = Preparation { nanoseconds, bytes: meter.held() };
            store.push(Stored { key: Box::new(key), table: Arc::<T>::clone(&table), cost });
            (store.len() - 1, table)
        });
        self.used.push((place, store[place].cost));
        Ok(table)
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
