//! The corpora that are compiled in. `data/README.md` says how each is made.

use std::path::Path;

use super::Corpus;
use crate::puzzle::marbles::Cases;

pub struct Builtin {
    pub name: &'static str,
    pub description: &'static str,
    text: &'static str,
}

macro_rules! builtin {
    ($name:literal, $description:literal) => {
        Builtin {
            name: $name,
            description: $description,
            text: include_str!(concat!("../../data/", $name, ".txt")),
        }
    };
}

pub const BUILTIN: [Builtin; 6] = [
    builtin!("random", "10x10, a fifth of the cells walls"),
    builtin!("by-depth", "10x10, equal shares of lengths 1 to 11, longer, and unsolvable"),
    builtin!("deep", "10x10, every length from 20 to 85 moves"),
    builtin!("by-size", "random boards with sides of 10, 16, 32, 64 and 100"),
    builtin!("traps", "small boards that each test one rule, in all four directions"),
    builtin!("records", "the longest board known for each size up to 10x10"),
];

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
