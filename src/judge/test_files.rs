//! Saves boards as the test files that online judges use.

use std::path::{Path, PathBuf};

use crate::files::{self, FileError, UniqueNames};
use crate::puzzle::{self, Board, Problem};

/// Writes `STEM.in` and `STEM.out` into `folder`, as online-judge-tools lays out a test, and
/// returns the first. If another test has that name, a number is added.
pub fn save_new_pair(
    folder: &Path,
    stem: &str,
    board: &Board,
    problem: Problem,
    win: Option<&puzzle::Path>,
) -> Result<PathBuf, FileError> {
    let mut names = UniqueNames::default();
    loop {
        let stem = names.claim(stem);
        let pair = [("in", board.to_string()), ("out", problem.output(win))]
            .map(|(extension, text)| (folder.join(format!("{stem}.{extension}")), text));
        let is_free = |(path, text): &(PathBuf, String)| {
            !path.exists() || std::fs::read(path).is_ok_and(|found| found == text.as_bytes())
        };
        if pair.iter().all(is_free) {
            pair.iter().try_for_each(|(path, text)| files::write(path, text))?;
            return Ok(pair[0].0.clone());
        }
    }
}
