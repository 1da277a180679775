//! Marks every source file in a folder.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

use super::source::{self, BuildError, Language};
use super::trial::add_expected_and_got;
use super::{BoardChoice, Judge, Judgement};
use crate::files::{self, FileError};
use crate::monitor::Monitor;
use crate::puzzle::Problem;
use crate::run::Sheet;

/// What came of one source file.
pub enum Mark {
    Judged(Judgement),
    CompileError(String),
    /// Through no fault of its own, such as a missing compiler.
    NotJudged(String),
}

pub struct Submission {
    /// Its path within the folder.
    pub name: String,
    pub mark: Mark,
}

/// How every submission is judged.
pub struct Marking<'a> {
    pub problem: Problem,
    pub plan: &'a BoardChoice,
    pub timeout: Duration,
    pub interrupt: &'a AtomicBool,
}

impl Marking<'_> {
    /// An error is no verdict on the program.
    pub fn judge(&self, path: &Path, monitor: &dyn Monitor) -> Result<Mark, BuildError> {
        let built = match source::build(path, self.timeout, self.interrupt) {
            Err(BuildError::Compile(message)) => return Ok(Mark::CompileError(message)),
            built => built?,
        };
        let judge = Judge { program: built.program.clone(), problem: self.problem };
        Ok(Mark::Judged(Judgement::of(&judge, self.plan, monitor)?))
    }
}

impl Mark {
    pub fn judgement(&self) -> Option<&Judgement> {
        if let Self::Judged(judgement) = self { Some(judgement) } else { None }
    }

    pub fn is_accepted(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.failures.is_empty())
    }

    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Judged(judgement) => judgement.verdict(),
            Self::CompileError(_) => "compile error",
            Self::NotJudged(_) => "not judged",
        }
    }

    /// A line at most.
    pub fn brief(&self) -> &str {
        match self {
            Self::Judged(judgement) => judgement.diagnosis.brief(),
            Self::CompileError(text) | Self::NotJudged(text) => text
                .lines()
                .find(|line| line.to_lowercase().contains("error"))
                .or(text.lines().next())
                .unwrap_or(""),
        }
    }
}

/// The files in and below a folder, in order: those in a known language, and the others. Hidden
/// ones are left out, and links to folders are not followed.
pub fn files_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), FileError> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.map_err(files::failed("read", folder))?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for entry in entries {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            let below = files_in(&entry.path())?;
            sources.extend(below.0);
            others.extend(below.1);
        } else {
            if Language::of(&entry.path()).is_some() { &mut sources } else { &mut others }
                .push(entry.path());
        }
    }
    Ok((sources, others))
}

/// A row for each submission.
pub fn csv(problem: Problem, submissions: &[Submission]) -> Vec<u8> {
    let mut sheet = Sheet::new(
        "submission,problem,verdict,boards,failed,random,diagnosis,details,failing_board,expected,got",
    );
    for Submission { name, mark } in submissions {
        let judgement = mark.judgement();
        let trials = || judgement.iter().flat_map(|judgement| &judgement.trials);
        sheet.text(name).text(&problem.to_string()).text(mark.verdict());
        sheet.optional(
            judgement.map(|_| trials().filter(|trial| trial.wall_time.is_some()).count()),
        );
        sheet.optional(judgement.map(|_| trials().filter(|trial| trial.has_failed()).count()));
        sheet.optional(judgement.map(|judgement| judgement.random)).text(mark.brief());
        match mark {
            Mark::Judged(judgement) => {
                let cause = judgement.failures.first().and_then(|failure| failure.verdict.cause());
                let findings = judgement.diagnosis.findings.iter().map(String::as_str);
                sheet.text(&findings.chain(cause).collect::<Vec<&str>>().join("\n"))
            }
            Mark::CompileError(text) | Mark::NotJudged(text) => sheet.text(text),
        };
        if let Some(failure) = judgement.and_then(|judgement| judgement.failures.first()) {
            sheet.text(failure.case.board.to_string().trim_end());
            add_expected_and_got(&mut sheet, problem, failure);
        } else {
            sheet.text("").text("").text("");
        }
        sheet.end_row();
    }
    sheet.finish()
}
