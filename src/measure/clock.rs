//! A stopwatch that takes its own cost off each reading.

use std::time::Instant;

use crate::stats;

#[derive(Clone, Copy)]
pub struct Clock {
    /// What timing nothing at all reads, on average.
    pub cost_ns: f64,
}

impl Clock {
    /// The clock ticks coarsely, so readings are averaged in batches. The median batch is
    /// one that no interruption hit.
    pub fn calibrate() -> Self {
        let raw = Self { cost_ns: 0.0 };
        let batch = |_| stats::mean((0..100).map(|_| raw.time(|| ())));
        let batches: Vec<f64> = (0..101).filter_map(batch).collect();
        Self { cost_ns: stats::median(&batches).unwrap_or(0.0) }
    }

    /// The nanoseconds that `work` takes.
    #[inline]
    pub fn time(self, work: impl FnOnce()) -> f64 {
        let start = Instant::now();
        work();
        (start.elapsed().as_nanos() as f64 - self.cost_ns).max(0.0)
    }
}
