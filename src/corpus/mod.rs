//! Named sets of boards: built in, loaded from files, or generated.

pub(crate) mod batches;
mod external;
mod generator;
mod load;
mod reading;
pub(crate) mod stream;
#[cfg(feature = "cli")]
mod test_folder;

pub use generator::{GenerateError, Generator};
pub(crate) use load::Reader;
pub use reading::CorpusError;
pub(crate) use reading::read_text;
#[cfg(feature = "cli")]
pub(crate) use test_folder::TestFolder;

use crate::files::UniqueNames;
use crate::puzzle::{AnyInstance, Board, Case, Puzzle, Source};

/// One or more boards under a name, each with a name of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corpus<P = Board> {
    pub(crate) name: String,
    pub(crate) cases: Vec<Case<P>>,
}

impl Corpus {
    /// A built-in corpus of marbles, by the name that `tiltbench list` shows.
    #[must_use]
    pub fn builtin(name: &str) -> Option<Self> {
        let corpus = Board::CORPORA.iter().find(|corpus| corpus.name == name)?;
        Some(Self::new(name, Board::read(corpus.text, Source::default()).flatten().collect()))
    }
}

impl<P: Puzzle> Corpus<P> {
    pub(crate) fn erased(self) -> Corpus<AnyInstance> {
        let cases = self.cases.into_iter().map(|case| case.map(AnyInstance::new)).collect();
        Corpus { name: self.name, cases }
    }
}

impl<P: Clone> Corpus<P> {
    /// The same boards, without the answers that their files give.
    pub(crate) fn without_answers(mut self) -> Self {
        for case in &mut self.cases {
            (case.shortest, case.expected) = (None, None);
        }
        self
    }

    /// Numbers the boards that have no name, and tells apart those that share one.
    pub(crate) fn new(name: &str, mut cases: Vec<Case<P>>) -> Self {
        let mut names = UniqueNames::default();
        for (number, case) in (1usize..).zip(&mut cases) {
            let wanted = if case.name.is_empty() { &number.to_string() } else { &case.name };
            case.name = names.claim(wanted);
        }
        Self { name: name.to_owned(), cases }
    }

    /// A corpus of these boards, named by their numbers. `None` if there is no board.
    #[must_use]
    pub fn from_boards(name: &str, boards: impl IntoIterator<Item = P>) -> Option<Self> {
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
    pub fn boards(&self) -> impl ExactSizeIterator<Item = &P> {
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
    pub fn cases(&self) -> &[Case<P>] {
        &self.cases
    }

    /// At most `count` boards, evenly spaced, so that each part of the corpus keeps its share.
    #[must_use]
    pub fn sample(&self, count: usize) -> Self {
        let (total, count) = (self.cases.len(), count.min(self.cases.len()));
        let cases = (0..count).map(|index| self.cases[index * total / count].clone()).collect();
        Self { name: self.name.clone(), cases }
    }
}
