//! What the commands do with a puzzle unless they are told otherwise.

use super::{Budget, Hypothesis, Stage};
use crate::question::Problem;

#[derive(Clone)]
pub struct Defaults {
    /// If it is numbered, users can choose among the numbered problems.
    pub problem: Problem,
    pub budget: Budget,
    /// For the strongest witness, when only the answer matters.
    pub answering_budget: Budget,
    /// The sizes of tables that it then goes through, if it has a choice.
    pub stages: &'static [Stage],
    pub baseline: &'static str,
    /// The strategies that a user is shown first.
    pub core: &'static [&'static str],
    pub hypotheses: Vec<Hypothesis>,
    /// What `bench` runs. Without this and the next two, the commands generate instances.
    pub suite: Option<&'static str>,
    /// The corpora of `verify`, and that of `ab`.
    pub to_verify: &'static [&'static str],
    pub to_race: Option<&'static str>,
    /// Whether a witness takes about as long as a contestant. Then each is heard only while an
    /// answer is still in doubt.
    pub has_slow_witnesses: bool,
    pub has_playground: bool,
    /// What a replay races, as far as the puzzle has them.
    pub to_replay: &'static [&'static str],
    /// Then the first witness may rest on the user's heuristic. The second rests on none, and is
    /// heard on instances that are small enough.
    pub is_users_puzzle: bool,
}

impl Default for Defaults {
    fn default() -> Self {
        Self {
            problem: Problem::SHORTEST,
            budget: Budget::default(),
            answering_budget: Budget::default(),
            stages: &[],
            baseline: "",
            core: &[],
            hypotheses: Vec::new(),
            suite: None,
            to_verify: &[],
            to_race: None,
            has_slow_witnesses: false,
            has_playground: false,
            to_replay: &["bfs-hash", "astar"],
            is_users_puzzle: false,
        }
    }
}
