//! Saves a run again and again as it grows.

use std::time::{Duration, Instant};

use crate::files::FileError;
use crate::run::{Run, RunFolder};

/// A save that takes less is made after every workload.
const QUICK: Duration = Duration::from_millis(50);
/// Otherwise this many times as long is spent measuring before the next.
const MEASURING_PER_SAVING: u32 = 20;

/// Each save writes all the results. After every one of many workloads, that would take longer than
/// they do.
pub struct Saver<'a> {
    folder: &'a RunFolder,
    saved_workloads: usize,
    due: Instant,
}

impl<'a> Saver<'a> {
    /// `run` is in the folder as it stands.
    pub fn new(run: &Run, folder: &'a RunFolder) -> Self {
        Self { folder, saved_workloads: run.workloads.len(), due: Instant::now() }
    }

    pub fn save_if_due(&mut self, run: &Run) -> Result<(), FileError> {
        if Instant::now() < self.due { Ok(()) } else { self.save(run) }
    }

    /// Does nothing if no workload has been added since the last try.
    pub fn save(&mut self, run: &Run) -> Result<(), FileError> {
        let start = Instant::now();
        if std::mem::replace(&mut self.saved_workloads, run.workloads.len()) < run.workloads.len() {
            run.save_results(self.folder)?;
        }
        if start.elapsed() > QUICK {
            self.due = Instant::now() + start.elapsed() * MEASURING_PER_SAVING;
        }
        Ok(())
    }
}
