//! Saves a run, together with the summary that is worked out from it.

mod progress;
mod summary;

use std::io;
use std::path::Path;

pub use progress::Saver;

use crate::files::FileError;
use crate::run::{Run, RunFolder};

impl Run {
    /// Writes the run's data into a new or empty folder.
    /// [`report::write`](crate::report::write) adds the page and the charts.
    ///
    /// # Errors
    /// When the folder is not empty, or cannot be written.
    pub fn save(&self, folder: impl AsRef<Path>) -> io::Result<()> {
        let folder = RunFolder::claim(folder.as_ref())?;
        self.write_plan(folder.path())?;
        Ok(self.save_results(&folder)?)
    }

    /// Saves what has been measured so far, in a folder that has the plan.
    pub(crate) fn save_results(&self, folder: &RunFolder) -> Result<(), FileError> {
        self.write_results(folder.path(), &summary::csv(self))
    }
}
