//! Saves the boards that a program failed in a folder of tests, for `judge --save`.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Judgement, Trial};
use crate::corpus::{TestFolder, read_text};
use crate::files::{self, FileError};
use crate::puzzle::Board;
use crate::search::Budget;
use crate::strategies;

impl TestFolder {
    /// A test in the folder that a right program for this problem would fail.
    pub fn foreign_test(&self, budget: Budget) -> Option<PathBuf> {
        let is_foreign = |input: &Path| {
            let board: Board = read_text(input).ok()?.parse().ok()?;
            let stated = read_text(&input.with_extension("out")).ok()?;
            let outcome =
                strategies::fastest().attempt(&board, self.problem.question(), budget).outcome;
            let right = outcome.is_answer().then(|| self.problem.output(outcome.win()))?;
            // Any shortest path is right, so only its being there is compared.
            let shape = |text: &str| {
                (text.split_whitespace().next().map(String::from), text.split_whitespace().count())
            };
            Some(shape(&stated) != shape(&right))
        };
        let paths = fs::read_dir(&self.path).ok()?.flatten().map(|entry| entry.path());
        let mut inputs =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "in"));
        inputs.find(|input| is_foreign(input) == Some(true))
    }

    /// Adds the boards that a program failed, named after the submission if there is one.
    pub fn add_failures(
        &self,
        judgement: &Judgement,
        submission: Option<&str>,
    ) -> Result<Vec<PathBuf>, FileError> {
        let add = |failure: &Trial| {
            let name = submission.or(judgement.fair_name(failure)).unwrap_or("failing");
            let path = failure.solution.as_ref().map(ToString::to_string);
            self.add(
                &files::slug(name),
                &failure.case.board,
                failure.length().map(Into::into).zip(path.as_deref()),
            )
        };
        judgement.failures.iter().map(add).collect()
    }
}
