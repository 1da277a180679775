//! The corpora that are compiled in. `data/README.md` says how each is made.

use std::path::Path;

use super::Corpus;
use crate::puzzle::marbles::Cases;
use crate::puzzle::{Board, BuiltInCorpus, Puzzle};

pub const BUILTIN: &[BuiltInCorpus] = Board::CORPORA;

pub fn is_builtin(source: &Path) -> bool {
    BUILTIN.iter().any(|builtin| source.as_os_str() == builtin.name)
}

impl Corpus {
    /// A built-in corpus, by the name that `tiltbench list` shows.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "a test reads every built-in corpus")]
    pub fn builtin(name: &str) -> Option<Self> {
        let builtin = BUILTIN.iter().find(|builtin| builtin.name == name)?;
        let cases = Cases::new(builtin.text).collect::<Result<_, _>>();
        Some(Self::new(name, cases.expect("built-in corpora are legal")))
    }
}
