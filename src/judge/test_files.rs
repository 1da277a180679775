//! A folder of tests as online-judge-tools lays them out: `NAME.in` and `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Judgement, Trial};
use crate::corpus::read_text;
use crate::files::{self, FileError, FolderLock, UniqueNames};
use crate::puzzle::{Board, Moves, Problem};
use crate::search::Budget;
use crate::strategies;
use crate::verify::Disagreement;

/// Only one command at a time has a folder open, so two cannot take the same name.
pub struct TestFolder {
    path: PathBuf,
    problem: Problem,
    _lock: FolderLock,
}

impl TestFolder {
    /// Creates the folder if need be, and waits until no other command has it open.
    pub fn open(path: &Path, problem: Problem) -> Result<Self, FileError> {
        loop {
            if let Some(lock) =
                FolderLock::try_take(path).map_err(files::failed("write into", path))?
            {
                return Ok(Self { path: path.to_owned(), problem, _lock: lock });
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }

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
            self.add(&files::slug(name), &failure.case.board, failure.length().zip(path.as_deref()))
        };
        judgement.failures.iter().map(add).collect()
    }

    /// Adds the board of a disagreement, named after those who were wrong.
    pub fn add_disagreement(&self, disagreement: &Disagreement) -> Result<PathBuf, FileError> {
        let names = disagreement.wrong_contestants().collect::<Vec<&str>>().join("-");
        let stem = files::slug(&format!("{names}-{}", self.problem));
        self.add(
            &stem,
            &disagreement.board,
            disagreement.best.as_ref().map(|(moves, path)| (*moves, path.as_str())),
        )
    }

    /// Writes `STEM.in` and `STEM.out`, and returns the first. If another test has that name, a
    /// number is added.
    pub fn add(
        &self,
        stem: &str,
        board: &Board,
        win: Option<(Moves, &str)>,
    ) -> Result<PathBuf, FileError> {
        let mut names = UniqueNames::default();
        loop {
            let stem = names.claim(stem);
            // The input comes first: online-judge-tools refuses a folder that has an answer alone.
            let pair = [("in", board.to_string()), ("out", self.problem.output(win))]
                .map(|(extension, text)| (self.path.join(format!("{stem}.{extension}")), text));
            let is_free = |(path, text): &(PathBuf, String)| {
                !path.exists() || fs::read(path).is_ok_and(|found| found == text.as_bytes())
            };
            if pair.iter().all(is_free) {
                pair.iter().try_for_each(|(path, text)| files::write_unsynced(path, text))?;
                return Ok(pair[0].0.clone());
            }
        }
    }
}
