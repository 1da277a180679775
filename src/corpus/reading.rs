//! What all the readers of files of instances need.

use std::path::{Path, PathBuf};

use hashbrown::HashSet;

use crate::files::{self, FileError, decode};
use crate::puzzle::{AnyPuzzle, ReadError};

pub const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// Why a corpus could not be loaded. The message names the file, the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct CorpusError(#[from] CorpusErrorKind);

#[derive(Debug, thiserror::Error)]
enum CorpusErrorKind {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: {error}", if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() })]
    Read { path: PathBuf, puzzle: &'static str, error: ReadError },
    #[error("{0}: {1}")]
    Other(String, String),
}

impl From<FileError> for CorpusError {
    fn from(error: FileError) -> Self {
        Self(error.into())
    }
}

impl CorpusError {
    pub(crate) fn in_file(path: &Path, puzzle: &AnyPuzzle, error: ReadError) -> Self {
        Self(CorpusErrorKind::Read { path: path.to_owned(), puzzle: puzzle.name, error })
    }

    /// The file and the puzzle's name, if the fault was in the text of a file that can be read again.
    pub(crate) fn unread_file(&self) -> Option<(&Path, &str)> {
        match &self.0 {
            CorpusErrorKind::Read { path, puzzle, .. } if path.is_file() => Some((path, puzzle)),
            _ => None,
        }
    }

    /// Whether a file or a folder has nothing like an instance of the puzzle.
    pub(crate) fn found_nothing(&self) -> bool {
        matches!(&self.0, CorpusErrorKind::Read { error, .. } if error.is_overall())
    }

    pub(super) fn other(path: &Path, cause: impl Into<String>) -> Self {
        Self(CorpusErrorKind::Other(path.display().to_string(), cause.into()))
    }
}

/// The text of a file, or of standard input for `-`, in whatever encoding it was saved.
pub fn read_text(path: &Path) -> Result<String, CorpusError> {
    Ok(decode(&files::read_input(path)?).into_owned())
}

/// A name has to fit on the `name:` line of a saved corpus.
pub fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ").trim().to_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// The files down to this depth, in name order. Links are followed, but no folder is read twice.
pub fn files_below(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, FileError> {
    let mut visited: HashSet<Option<PathBuf>> = HashSet::new();
    let walk =
        files::walk(folder).max_depth(depth).follow_links(true).into_iter().filter_entry(|entry| {
            !files::is_hidden(entry)
                && (!entry.file_type().is_dir() || visited.insert(entry.path().canonicalize().ok()))
        });
    let mut paths: Vec<PathBuf> = Vec::new();
    for entry in
        walk.filter(|entry| !entry.as_ref().is_err_and(|error| error.loop_ancestor().is_some()))
    {
        // This fails for a link that leads nowhere, which may have been meant to lead to boards.
        let entry = entry?;
        if entry.file_type().is_file() {
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}
