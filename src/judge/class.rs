//! Marks a command, a source file, or each submission of a class.

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::trial::{add_expected_and_got, milliseconds};
use super::{BoardChoice, Judge, Judgement};
use crate::learner::build::{BuildError, Builder, why_it_cannot_start};
use crate::learner::{SourceFiles, enlarge_stack};
use crate::monitor::Monitor;
use crate::process::{Limits, Program};
use crate::puzzle::Problem;
use crate::run::Sheet;

/// What came of one submission.
pub enum Mark {
    Judged(Judgement),
    CompileError(String),
    /// Through no fault of its own, such as a missing compiler.
    NotJudged(String),
}

pub struct MarkedSubmission {
    /// The path of its entry point within the folder.
    pub name: String,
    pub mark: Mark,
}

/// How every submission is judged.
pub struct Marking<'a> {
    pub problem: Problem,
    boards: &'a BoardChoice,
    limits: Limits,
    interrupt: &'a AtomicBool,
    builder: Builder<'a>,
}

impl<'a> Marking<'a> {
    pub fn new(
        problem: Problem,
        boards: &'a BoardChoice,
        limits: Limits,
        interrupt: &'a AtomicBool,
    ) -> Self {
        enlarge_stack();
        Self { problem, boards, limits, interrupt, builder: Builder::new(limits, interrupt) }
    }

    /// `command` is a program and its arguments.
    pub fn judge_command(
        &self,
        command: &[OsString],
        monitor: &dyn Monitor,
    ) -> Result<Judgement, CannotRun> {
        let name = &command[0];
        let cannot_run = |cause: String| CannotRun { program: name.clone(), cause };
        if let Some(cause) = why_it_cannot_start(name, None) {
            return Err(cannot_run(cause));
        }
        let program = &Program::new(command, self.limits, self.interrupt);
        Judgement::of(&Judge { program, problem: self.problem }, self.boards, monitor).map_err(
            |error| cannot_run(why_it_cannot_start(name, Some(&error)).unwrap_or_default()),
        )
    }

    pub fn judge_source(&self, source: &SourceFiles, monitor: &dyn Monitor) -> Mark {
        let judged = self.builder.build(source).and_then(|built| {
            let judge =
                Judge { program: &built.program.watched_by(self.interrupt), problem: self.problem };
            Ok(Judgement::of(&judge, self.boards, monitor)?)
        });
        match judged {
            Ok(judgement) => Mark::Judged(judgement),
            Err(BuildError::Compile(message)) => Mark::CompileError(message),
            Err(error) => Mark::NotJudged(error.to_string()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot run {}: {cause}", program.display())]
pub struct CannotRun {
    program: OsString,
    cause: String,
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
            Self::Judged(judgement) if judgement.diagnosis.findings.is_empty() => {
                judgement.cause().and_then(|cause| cause.lines().next()).unwrap_or("")
            }
            Self::Judged(judgement) => judgement.diagnosis.brief(),
            Self::NotJudged(text) => text.lines().next().unwrap_or(""),
            Self::CompileError(text) => text
                .lines()
                .find(|line| line.to_lowercase().contains("error"))
                .or(text.lines().next())
                .unwrap_or(""),
        }
    }
}

/// A row for each submission.
pub fn csv(problem: Problem, submissions: &[MarkedSubmission]) -> Vec<u8> {
    let mut sheet = Sheet::new(
        "submission,problem,verdict,boards,failed,random,diagnosis,details,failing_board,expected,got,processor_ms,slowest_board_ms",
    );
    for MarkedSubmission { name, mark } in submissions {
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
                let mut details = judgement.findings();
                details.extend(judgement.cause().map(String::from));
                sheet.text(&details.join("\n"))
            }
            Mark::CompileError(text) | Mark::NotJudged(text) => sheet.text(text),
        };
        if let Some(failure) = judgement.and_then(|judgement| judgement.failures.first()) {
            sheet.text(failure.case.board.to_string().trim_end());
            add_expected_and_got(&mut sheet, problem, failure);
        } else {
            sheet.text("").text("").text("");
        }
        let times = || trials().filter_map(|trial| trial.processor_time);
        sheet.optional(times().reduce(Duration::saturating_add).map(milliseconds));
        sheet.optional(times().max().map(milliseconds)).end_row();
    }
    sheet.finish_for_excel()
}
