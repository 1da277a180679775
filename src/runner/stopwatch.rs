//! Times a piece of work, less the cost of the clock and the turns of other processes.

use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Stopwatch {
    /// What timing nothing at all reads, on average.
    pub cost_ns: f64,
}

impl Stopwatch {
    /// The clock ticks coarsely, so readings are averaged in batches. The median batch is
    /// one that no interruption hit.
    pub fn calibrate() -> Self {
        const BATCHES: usize = 21;
        const READINGS: u32 = 100;
        let raw = Self { cost_ns: 0.0 };
        let batch = |_| (0..READINGS).map(|_| raw.time(|| ())).sum::<f64>() / f64::from(READINGS);
        let mut batches: [f64; BATCHES] = std::array::from_fn(batch);
        batches.sort_unstable_by(f64::total_cmp);
        Self { cost_ns: batches[BATCHES / 2] }
    }

    /// The nanoseconds that pass while `work` runs.
    #[inline]
    pub fn time(self, work: impl FnOnce()) -> f64 {
        let start = Instant::now();
        work();
        (start.elapsed().as_nanos() as f64 - self.cost_ns).max(0.0)
    }

    /// The same, without the time for which the system gave this core to someone else. Work that
    /// waits of its own accord, for a thread or a file, is charged for all the time that passed.
    pub fn time_own_share(self, work: impl FnOnce()) -> f64 {
        let before = ThreadUsage::now();
        let elapsed = self.time(work);
        match before.zip(ThreadUsage::now()) {
            Some((before, after)) if before.waits == after.waits => {
                elapsed.min(after.cpu.saturating_sub(before.cpu).as_nanos() as f64)
            }
            _ => elapsed,
        }
    }
}

/// What the system has recorded of this thread so far.
struct ThreadUsage {
    cpu: std::time::Duration,
    /// How often it has given up its core in order to wait.
    waits: std::ffi::c_long,
}

impl ThreadUsage {
    #[cfg(target_os = "linux")]
    fn now() -> Option<Self> {
        use nix::sys::resource::{UsageWho, getrusage};
        use nix::time::ClockId;
        Some(Self {
            cpu: ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok()?.into(),
            waits: getrusage(UsageWho::RUSAGE_THREAD).ok()?.voluntary_context_switches(),
        })
    }

    #[cfg(not(target_os = "linux"))]
    fn now() -> Option<Self> {
        None
    }
}

#[test]
fn waiting_is_charged_to_the_work() {
    let nap = std::time::Duration::from_millis(2);
    assert!(Stopwatch { cost_ns: 0.0 }.time_own_share(|| std::thread::sleep(nap)) >= 2e6);
}
