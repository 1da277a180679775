//! Whatever can be raced: a strategy in this process, a program that speaks the runner protocol, or
//! one that is started for each instance.

mod child;
mod identity;
mod in_process;
mod launcher;
mod output;
mod pinning;
mod program;
mod scratch;
mod script;
mod session;
mod spec;
mod submission;

use std::time::Duration;

pub use identity::{Identity, hex};
pub use in_process::InProcess;
pub use launcher::{LaunchError, Launcher};
pub use spec::Spec;
pub use submission::{MAX_UNFINISHED_IN_A_ROW, StartUp};

use crate::monitor::{Interrupted, Monitor};
use crate::puzzle::{AnyInstance, AnyPuzzle, Case, Question};
use crate::runner::{Slice, Timed};
use crate::search::{Attempt, Budget, Outcome, Preparation, Promise};

/// Some boards, and what is asked about each.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub puzzle: &'static AnyPuzzle,
    pub cases: &'a [Case<AnyInstance>],
    pub question: Question,
    pub budget: Budget,
}

/// What a contestant gives for a task, untimed.
pub struct Answers {
    /// One for each board.
    pub attempts: Vec<Attempt>,
    pub preparation: Option<Preparation>,
}

/// Anything that can answer boards, and time a slice of them.
pub trait Contestant: Send + Sync {
    fn identity(&self) -> &Identity;

    fn name(&self) -> &str {
        &self.identity().name
    }

    /// Whether its time is that of a whole process.
    fn is_program(&self) -> bool {
        self.identity().is_program
    }

    /// False if it is known beforehand that the contestant does not take this question.
    fn supports(&self, question: Question) -> bool;

    /// What its answers are held to. An outside program says that when it first answers.
    fn promise(&self) -> Promise;

    /// Solves every board once, untimed. `monitor` advances by one for each.
    fn answer(&self, task: Task, monitor: &dyn Monitor) -> Result<Answers, Interrupted>;

    /// A timer for boards that [`Self::answer`] has finished. Use it on a stack that has room
    /// for the task's budget.
    fn timer<'a>(&'a self, task: Task<'a>, monitor: &'a dyn Monitor) -> Box<dyn Timer + 'a>;
}

pub trait Timer {
    fn time(&mut self, slice: &Slice) -> Result<Timed, Stop>;

    /// How long it asks to be run before its times count. Known once a slice has been timed.
    fn warm_up(&self) -> Duration {
        Duration::ZERO
    }

    /// Starts afresh where that is cheap, so that no one layout in memory decides the times.
    /// Says whether it did.
    fn restart(&mut self) -> bool;

    /// What its language has taken to start so far, if that is measured.
    fn start_up(&self) -> Option<StartUp> {
        None
    }
}

/// Why a contestant cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Interrupted,
    /// It failed or timed out.
    Failure(Outcome),
}

impl From<Interrupted> for Stop {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}
