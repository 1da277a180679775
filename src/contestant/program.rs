//! An unchanged program as a contestant. It is started once for each instance.

use std::io;
use std::time::Duration;

use super::output::OutputFormat;
use super::scratch::Scratch;
use super::{Answers, Contestant, Identity, Stop, Task, Timer};
use crate::monitor::{Interrupted, Monitor};
use crate::process::{Ending, Execution, Limits, Program, end_of_stderr, excerpt};
use crate::puzzle::{AnyInstance, Question};
use crate::runner::{Slice, Timed};
use crate::search::{Attempt, Exhausted, Outcome, Promise, Review, Work};

/// A planner's log can be long.
const MAX_STDOUT: usize = 64 << 20;
/// A run that is shorter than this may end between two readings of its memory. It is then tried again.
const QUICK: Duration = Duration::from_millis(50);
const TRIES: usize = 8;
/// A checker may take this long, however short the programs' limit is.
const LEAST_CHECKING_TIME: Duration = Duration::from_secs(60);

pub struct OutsideProgram {
    pub identity: Identity,
    /// Its limit on memory is that of each task's budget.
    pub program: Program<'static>,
    pub format: OutputFormat,
    pub checker: Option<Program<'static>>,
    /// The statuses that are no crash.
    pub exit_codes: Vec<i32>,
    pub promise: Promise,
}

impl OutsideProgram {
    /// One solve, within the limits times `slack`. Its time is the processor's, where that is known.
    pub fn solve(
        &self,
        board: &AnyInstance,
        task: Task,
        slack: u32,
        monitor: &dyn Monitor,
    ) -> Result<Attempt, Interrupted> {
        let limits = Limits {
            processor_time: self.program.limits.processor_time.saturating_mul(slack),
            memory: task.budget.max_memory.saturating_mul(slack.into()),
        };
        let program =
            Program { limits, max_stdout: MAX_STDOUT, ..self.program.watched_by(monitor) };
        let attempt = || -> io::Result<Attempt> {
            let scratch = Scratch::holding(board)?;
            let execution = scratch.solve(&program)?;
            let (mut outcome, work) = self.read(&execution, board, task.question);
            if let Some(checker) = self
                .checker
                .as_ref()
                .filter(|_| outcome.is_win() && *outcome.review() == Review::None)
            {
                let processor_time = limits.processor_time.max(LEAST_CHECKING_TIME);
                let checker = Program {
                    limits: Limits { processor_time, memory: u64::MAX },
                    max_stdout: MAX_STDOUT,
                    ..checker.watched_by(monitor)
                };
                outcome = checked(outcome, &scratch.check(&checker, &execution.stdout)?);
            }
            Ok(Attempt {
                outcome: outcome.given(self.promise),
                work: Work { peak_bytes: execution.peak_bytes, ..work },
                elapsed: execution.time(),
            })
        };
        let attempt = attempt();
        monitor.check()?;
        Ok(attempt.unwrap_or_else(|error| {
            Outcome::failed(format!("it could not be run: {error}")).into()
        }))
    }

    /// The same for the pass that records the answers and the memory.
    pub fn count(
        &self,
        board: &AnyInstance,
        task: Task,
        monitor: &dyn Monitor,
    ) -> Result<Attempt, Interrupted> {
        let mut attempt = self.solve(board, task, 1, monitor)?;
        let may_retry =
            cfg!(target_os = "linux") && attempt.outcome.is_finished() && attempt.elapsed < QUICK;
        let mut tries = 1;
        while may_retry && attempt.work.peak_bytes.is_none() && tries < TRIES {
            attempt.work.peak_bytes = self.solve(board, task, 1, monitor)?.work.peak_bytes;
            tries += 1;
        }
        Ok(attempt)
    }

    fn read(
        &self,
        execution: &Execution,
        board: &AnyInstance,
        question: Question,
    ) -> (Outcome, Work) {
        let output = [&*execution.stdout, &*execution.stderr];
        let failed = |cause: String| {
            Outcome::failed(format!("{cause}. {}", end_of_stderr(&execution.stderr)))
        };
        let outcome = match execution.ending {
            Ending::OutOfTime(time) => {
                Outcome::timed_out(format!("it used more than {time:?} of processor time"))
            }
            Ending::Waiting(time) => {
                Outcome::timed_out(format!("it had not ended after {time:?} on the clock"))
            }
            Ending::OutOfMemory(_) => Outcome::gave_up(Exhausted::Memory),
            Ending::Flooded => failed("it floods its output".to_owned()),
            // Many solvers have a status of their own for "no solution".
            Ending::Exited(status)
                if status.code().is_some_and(|code| {
                    self.exit_codes.contains(&code) || self.format.says_none(output)
                }) =>
            {
                let read = self
                    .format
                    .outcome(output, board, question)
                    .and_then(|outcome| Ok((outcome, self.format.work(output)?)));
                return read.unwrap_or_else(|cause| (failed(cause), Work::default()));
            }
            Ending::Exited(status) => failed(format!("it ended with {status}")),
        };
        (outcome, Work::default())
    }
}

/// A win, once the checker has run.
fn checked(win: Outcome, check: &Execution) -> Outcome {
    match check.ending {
        Ending::Exited(status) if status.success() => win.reviewed(Review::Accepted),
        Ending::Exited(status) if status.code().is_some() => {
            let mut lines =
                [&check.stderr, &check.stdout].into_iter().flat_map(|text| text.lines().rev());
            let said =
                lines.find(|line| !line.trim().is_empty()).map_or(status.to_string(), excerpt);
            win.reviewed(Review::Rejected(format!("the checker rejects it: {said}")))
        }
        _ => Outcome::failed(format!(
            "its checker crashed or did not end. {}",
            end_of_stderr(&check.stderr)
        )),
    }
}

impl Contestant for OutsideProgram {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn supports(&self, _: Question) -> bool {
        true
    }

    fn promise(&self) -> Promise {
        self.promise
    }

    /// Every instance is tried, however many time out: how many it finishes is a result.
    fn answer(&self, task: Task, monitor: &dyn Monitor) -> Result<Answers, Interrupted> {
        let attempts = task
            .cases
            .iter()
            .map(|case| self.count(&case.board, task, monitor).inspect(|_| monitor.advance(1)));
        Ok(Answers { attempts: attempts.collect::<Result<_, _>>()?, preparation: None })
    }

    fn timer<'a>(&'a self, task: Task<'a>, monitor: &'a dyn Monitor) -> Box<dyn Timer + 'a> {
        Box::new(ProgramTimer { program: self, task, monitor })
    }
}

struct ProgramTimer<'a> {
    program: &'a OutsideProgram,
    task: Task<'a>,
    monitor: &'a dyn Monitor,
}

impl Timer for ProgramTimer<'_> {
    fn time(&mut self, slice: &Slice) -> Result<Timed, Stop> {
        /// Each board has been solved within the limits once, perhaps only just.
        const SLACK: u32 = 3;
        let mut timed = Timed { nanoseconds: Vec::new(), outcomes: Vec::new() };
        for &board in &slice.boards {
            let solve = |_| {
                self.program.solve(&self.task.cases[board].board, self.task, SLACK, self.monitor)
            };
            let mut attempts: Vec<Attempt> =
                (0..slice.repeats).map(solve).collect::<Result<_, _>>()?;
            if let Some(failure) = attempts.iter().find(|attempt| !attempt.outcome.is_finished()) {
                return Err(Stop::Failure(failure.outcome.clone()));
            }
            timed
                .nanoseconds
                .push(attempts.iter().map(|attempt| attempt.elapsed.as_nanos() as f64).sum());
            timed.outcomes.extend(attempts.pop().map(|attempt| attempt.outcome));
        }
        if !slice.each_board {
            timed.nanoseconds = vec![timed.nanoseconds.iter().sum()];
        }
        Ok(timed)
    }

    /// Each solve is a new process already.
    fn restart(&mut self) -> bool {
        false
    }
}
