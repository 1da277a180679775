//! What a run records of a puzzle, so that its report needs none of that puzzle's code.

use serde::{Deserialize, Serialize};

use crate::search::Hypothesis;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are the keys of a saved run")]
pub struct PuzzleRecord {
    /// As the command line takes it.
    pub name: String,
    /// As a sentence has it.
    pub title: String,
    /// What it calls an instance. In earlier runs that is a board.
    #[serde(default)]
    pub noun: Option<String>,
    /// In paragraphs.
    pub rules: Vec<String>,
    /// The text of an instance that shows the rules. It may be empty.
    pub example: String,
    /// Whether every move costs 1, so that a cost is a number of moves.
    pub has_unit_costs: bool,
    pub has_playground: bool,
    /// Whether its instances are files that only outside programs read.
    #[serde(default)]
    pub is_external: bool,
    /// Whether its strongest witness may share a user's heuristic with the contestants.
    #[serde(default)]
    pub is_users: bool,
    /// What ratios are taken against, unless the user chose.
    pub baseline: String,
    /// The strategies that a report opens with. It may be empty.
    pub core: Vec<String>,
    pub hypotheses: Vec<Hypothesis>,
    pub strategies: Vec<BuiltInStrategy>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BuiltInStrategy {
    pub name: String,
    pub description: String,
    /// Its place in the palette, which is the same for every puzzle.
    pub style: usize,
}

impl PuzzleRecord {
    pub fn is_core(&self, strategy: &str) -> bool {
        self.core.iter().any(|name| name == strategy)
    }

    /// Such as `core four`.
    pub fn core_name(&self) -> String {
        let word = ["two", "three", "four", "five"].get(self.core.len().wrapping_sub(2));
        format!("core {}", word.unwrap_or(&"strategies"))
    }

    pub fn built_in(&self, name: &str) -> Option<&BuiltInStrategy> {
        self.strategies.iter().find(|strategy| strategy.name == name)
    }
}
