//! A table that is prepared once for each map.

use std::sync::Arc;

use crate::puzzle::grid::{Grid, Map};
use crate::search::{Exhausted, Tables};

/// The table of the map that a strategy last saw.
pub struct PerMap<T>(Option<(Arc<Map>, Arc<T>)>);

impl<T: Send + Sync + 'static> PerMap<T> {
    /// `bytes` is the most that the table holds.
    #[inline]
    pub fn fetch(
        &mut self,
        grid: &Grid,
        tables: &mut Tables,
        bytes: usize,
        build: fn(&Map) -> T,
    ) -> Result<(), Exhausted> {
        let map = grid.cells();
        if !self.0.as_ref().is_some_and(|(last, _)| Arc::ptr_eq(last, map)) {
            let table = tables.get(Arc::clone(map.file().name()), bytes as u64, || build(map))?;
            self.0 = Some((Arc::clone(map), table));
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self) -> &T {
        &self.0.as_ref().expect("a strategy is prepared before it solves").1
    }
}

impl<T> Default for PerMap<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Clone for PerMap<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
