//! Why a benchmark gives no run.

use std::fmt;

use crate::corpus::CorpusError;
use crate::monitor::Interrupted;
use crate::question::Problem;
use crate::verify::Disagreement;

/// Why a benchmark gives no run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BenchError {
    /// Something is wrong with what was asked for: a name, a setting, a file or a command.
    #[error("{0}")]
    Invalid(String),
    /// A corpus cannot be loaded.
    #[error(transparent)]
    Corpus(#[from] CorpusError),
    /// No contestant takes the problem that it was given.
    #[error("every chosen strategy is unsupported here")]
    Unsupported,
    /// The instances are files that no strategy can read, and yet a strategy is named or no program is.
    #[error("only programs can solve external instances")]
    OnlyPrograms,
    /// A contestant gave a wrong answer, so nothing is ranked.
    #[error(transparent)]
    Wrong(Box<WrongAnswer>),
    /// It was told to stop.
    #[error("interrupted")]
    Interrupted,
}

impl BenchError {
    pub(crate) fn invalid(cause: impl fmt::Display) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub(crate) fn of_contestant(name: &str, cause: impl fmt::Display) -> Self {
        Self::Invalid(format!("the contestant `{name}`: {cause}"))
    }

    /// Names the workload on which an answer was wrong.
    pub(crate) fn within(mut self, workload: &str) -> Self {
        if let Self::Wrong(wrong) = &mut self {
            wrong.message = format!("In {workload}:\n{}", wrong.message);
        }
        self
    }

    /// Fails with `otherwise` unless the condition holds.
    pub(crate) fn require(holds: bool, otherwise: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::invalid(otherwise)) }
    }
}

impl From<Interrupted> for BenchError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

/// A wrong answer. Its message shows the board, who said what, and the board shrunk.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct WrongAnswer {
    pub(crate) message: String,
    pub(crate) problem: Problem,
    /// Whether all the searches agree, and only the board's file differs.
    pub(crate) is_the_file_alone: bool,
    /// Whether the costs differ, and nothing shows who is right.
    pub(crate) is_undecided: bool,
    /// The same fault on the smallest board that it could be cut down to.
    pub(crate) shrunk: Option<Disagreement>,
}

impl WrongAnswer {
    pub(crate) fn new(message: String, problem: Problem) -> Self {
        Self { message, problem, is_the_file_alone: false, is_undecided: false, shrunk: None }
    }
}

impl From<WrongAnswer> for BenchError {
    fn from(wrong: WrongAnswer) -> Self {
        Self::Wrong(Box::new(wrong))
    }
}
