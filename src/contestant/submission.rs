//! A student's program as a contestant, with the time that its language takes to start.

use std::sync::{Arc, Mutex, MutexGuard};

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use super::program::OutsideProgram;
use super::{Answers, Contestant, Identity, Stop, Task, Timer};
use crate::learner::Language;
use crate::learner::build::Built;
use crate::monitor::{Interrupted, Monitor};
use crate::puzzle::Question;
use crate::runner::{Slice, Timed};
use crate::search::{Attempt, Promise};
use crate::stats;

/// After so many boards in a row that it does not finish, the rest are not tried. A class should not
/// wait for its slowest.
pub const MAX_UNFINISHED_IN_A_ROW: u32 = 3;
/// The empty program is run before each of the first slices, and then before one in this many.
const START_UP_PERIOD: usize = 8;

/// What an empty program takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartUp {
    pub language: Language,
    pub nanoseconds: f64,
}

pub struct Submission {
    program: OutsideProgram,
    language: Language,
    empty: Arc<Built>,
    /// Its answers by their inputs. It gives each while it qualifies, and again for the race.
    answers: Mutex<HashMap<String, Attempt>>,
    /// The folder that the program is in goes with this.
    _built: Built,
}

impl Submission {
    pub fn new(
        program: OutsideProgram,
        built: Built,
        language: Language,
        empty: Arc<Built>,
    ) -> Self {
        Self { program, language, empty, answers: Mutex::default(), _built: built }
    }

    fn answers(&self) -> MutexGuard<'_, HashMap<String, Attempt>> {
        self.answers.lock().expect("no thread panics with the lock")
    }
}

impl Contestant for Submission {
    fn identity(&self) -> &Identity {
        &self.program.identity
    }

    fn supports(&self, _: Question) -> bool {
        true
    }

    fn promise(&self) -> Promise {
        self.program.promise
    }

    fn answer(&self, task: Task, monitor: &dyn Monitor) -> Result<Answers, Interrupted> {
        let (mut attempts, mut unfinished): (Vec<Attempt>, u32) = (Vec::new(), 0);
        for case in task.cases {
            let key = format!("{:?} {}", task.question, case.board.line());
            let known = self.answers().get(&key).cloned();
            let attempt = match (attempts.last(), known) {
                (Some(last), _) if unfinished >= MAX_UNFINISHED_IN_A_ROW => {
                    last.outcome.for_the_rest().into()
                }
                (_, Some(attempt)) => attempt,
                _ => {
                    let attempt = self.program.count(&case.board, task, monitor)?;
                    self.answers().entry(key).or_insert(attempt).clone()
                }
            };
            unfinished = if attempt.outcome.is_finished() { 0 } else { unfinished + 1 };
            attempts.push(attempt);
            monitor.advance(1);
        }
        Ok(Answers { attempts, preparation: None })
    }

    fn timer<'a>(&'a self, task: Task<'a>, monitor: &'a dyn Monitor) -> Box<dyn Timer + 'a> {
        let inner = self.program.timer(task, monitor);
        Box::new(SubmissionTimer {
            submission: self,
            inner,
            monitor,
            slices: 0,
            start_ups: Vec::new(),
        })
    }
}

/// Times the empty program between the slices, so that both meet the same machine.
struct SubmissionTimer<'a> {
    submission: &'a Submission,
    inner: Box<dyn Timer + 'a>,
    monitor: &'a dyn Monitor,
    slices: usize,
    start_ups: Vec<f64>,
}

impl SubmissionTimer<'_> {
    fn time_empty(&self) -> Option<f64> {
        let execution = self.submission.empty.program.watched_by(self.monitor).run("").ok()?;
        Some(execution.time().as_nanos() as f64)
    }
}

impl Timer for SubmissionTimer<'_> {
    fn time(&mut self, slice: &Slice) -> Result<Timed, Stop> {
        if self.slices < START_UP_PERIOD || self.slices.is_multiple_of(START_UP_PERIOD) {
            self.start_ups.extend(self.time_empty());
        }
        self.slices += 1;
        self.inner.time(slice)
    }

    fn restart(&mut self) -> bool {
        self.inner.restart()
    }

    /// The lower quartile, since a board's time is the best of several too.
    fn start_up(&self) -> Option<StartUp> {
        let nanoseconds = stats::quantile(&self.start_ups, 0.25).or_else(|| self.time_empty())?;
        Some(StartUp { language: self.submission.language, nanoseconds })
    }
}
