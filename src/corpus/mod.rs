//! Named sets of boards: built in, loaded from files, or generated.

mod builtin;
mod generator;
mod load;
pub(crate) mod stream;

use std::fmt::Write;

pub(crate) use builtin::{BUILTIN, is_builtin};
pub use generator::{GenerateError, Generator};
pub use load::LoadError;
pub(crate) use load::read_text;

use crate::files::UniqueNames;
use crate::puzzle::{Board, Case};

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

    /// A corpus of these boards, named by their numbers. `None` if there is no board.
    #[must_use]
    pub fn from_boards(name: &str, boards: impl IntoIterator<Item = Board>) -> Option<Self> {
        Some(Self::new(name, boards.into_iter().map(Case::from).collect()))
            .filter(|corpus| !corpus.cases.is_empty())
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

    /// The boards with their names and known answers, in order.
    ///
    /// ```
    /// let deep = tiltbench::corpus::Corpus::builtin("deep").expect("it is built in");
    /// let first = &deep.cases()[0];
    /// assert_eq!((first.name(), first.board().rows()), ("1", 10));
    /// assert_eq!(first.shortest(), Some(Some(tiltbench::puzzle::Moves(20))));
    /// ```
    #[must_use]
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// At most `count` boards, evenly spaced, so that each part of the corpus keeps its share.
    #[must_use]
    pub fn sample(&self, count: usize) -> Self {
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
