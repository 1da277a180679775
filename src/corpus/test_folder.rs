//! A folder of tests as online-judge-tools lays them out: `NAME.in` and `NAME.out`.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::files::{self, FileError, FolderLock, UniqueNames};
use crate::question::{PrintedCost, Problem};

/// Only one command at a time has a folder open, so two cannot take the same name.
pub struct TestFolder {
    pub path: PathBuf,
    pub problem: Problem,
    _lock: FolderLock,
}

impl TestFolder {
    /// Creates the folder if need be, and waits until no other command has it open.
    pub fn open(path: &Path, problem: Problem) -> Result<Self, FileError> {
        loop {
            if let Some(lock) =
                FolderLock::try_take(path).map_err(files::failed("write into", path))?
            {
                return Ok(Self { path: path.to_owned(), problem, _lock: lock });
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Writes `STEM.in` and `STEM.out`, and returns the first. If another test has that name, a
    /// number is added.
    pub fn add(
        &self,
        stem: &str,
        board: &dyn Display,
        win: Option<(PrintedCost, &str)>,
    ) -> Result<PathBuf, FileError> {
        let mut names = UniqueNames::default();
        loop {
            let stem = names.claim(stem);
            // The input comes first: online-judge-tools refuses a folder that has an answer alone.
            let pair = [("in", board.to_string()), ("out", self.problem.output(win))]
                .map(|(extension, text)| (self.path.join(format!("{stem}.{extension}")), text));
            let is_free = |(path, text): &(PathBuf, String)| {
                !path.exists() || fs::read(path).is_ok_and(|found| found == text.as_bytes())
            };
            if pair.iter().all(is_free) {
                pair.iter().try_for_each(|(path, text)| files::write_unsynced(path, text))?;
                return Ok(pair[0].0.clone());
            }
        }
    }
}
