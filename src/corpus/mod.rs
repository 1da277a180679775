//! Named sets of boards: built in, loaded from files, or generated.

pub(crate) mod anneal;
mod builtin;
pub(crate) mod distances;
pub(crate) mod generate;
mod load;
mod rng;
pub(crate) mod sketch;

use std::fmt::Write;
use std::path::{Path, PathBuf};

pub(crate) use builtin::{BUILTIN, is_builtin};
pub use load::LoadError;
pub(crate) use load::read_text;
pub(crate) use rng::Rng;

use crate::files::{self, FileError, UniqueNames};
use crate::puzzle::{self, Board, Case, Problem};

/// One or more boards under a name, each with a name of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corpus {
    pub(crate) name: String,
    pub(crate) cases: Vec<Case>,
}

impl Corpus {
    /// Numbers the boards that have no name, and tells apart those that share one.
    pub(crate) fn new(name: &str, mut cases: Vec<Case>) -> Self {
        let mut names = UniqueNames::default();
        for (number, case) in (1usize..).zip(&mut cases) {
            let wanted = if case.name.is_empty() { &number.to_string() } else { &case.name };
            case.name = names.claim(wanted);
        }
        Self { name: name.to_owned(), cases }
    }

    /// The built-in name, or the file's or folder's.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The boards, in order.
    #[must_use]
    pub fn boards(&self) -> impl ExactSizeIterator<Item = &Board> {
        self.cases.iter().map(|case| &case.board)
    }

    /// At most `count` boards, evenly spaced, so that each part of the corpus keeps its share.
    pub(crate) fn sample(&self, count: usize) -> Self {
        let (total, count) = (self.cases.len(), count.min(self.cases.len()));
        let cases = (0..count).map(|index| self.cases[index * total / count].clone()).collect();
        Self { name: self.name.clone(), cases }
    }

    /// The text of a board file that reads back as this corpus.
    pub(crate) fn text(&self) -> String {
        self.cases.iter().fold(String::new(), |mut text, case| {
            writeln!(text, "{case}").expect("a string takes any text");
            text
        })
    }
}

/// Writes `STEM.in` and `STEM.out` into `folder`, as online-judge-tools lays out a test, and
/// returns the first. If another test has that name, a number is added.
pub(crate) fn save_new_pair(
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
