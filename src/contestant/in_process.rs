//! A registered strategy as a contestant.

use super::{Contestant, Identity, Stop, Task, Timer};
use crate::monitor::{Interrupted, Monitor};
use crate::puzzle::{Case, Question};
use crate::runner::{Slice, SliceTimer, Timed};
use crate::search::{Attempt, Entry, Promise, threads};

pub struct InProcess {
    entry: Entry,
    identity: Identity,
}

impl InProcess {
    pub fn new(entry: &Entry) -> Self {
        Self { entry: entry.clone(), identity: Identity::in_process(entry) }
    }
}

impl Contestant for InProcess {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn supports(&self, question: Question) -> bool {
        self.entry.about().supports(question)
    }

    fn promise(&self) -> Promise {
        self.entry.about().promise()
    }

    fn answer(&self, task: Task, monitor: &dyn Monitor) -> Result<Vec<Attempt>, Interrupted> {
        let solve = |case: &&Case| {
            let attempt =
                self.entry.attempt_until(&case.board, task.question, task.budget, &|| {
                    monitor.is_interrupted()
                });
            let attempt = attempt.ok_or(Interrupted)?;
            monitor.advance(1);
            Ok(attempt)
        };
        let stack = task.budget.stack_bytes(task.question);
        // A corpus tends to end with its hardest boards. Begun last, they would leave cores idle.
        let backwards: Vec<&Case> = task.cases.iter().rev().collect();
        let answers = threads::try_map_with_stack(stack, &backwards, solve)?;
        Ok(answers.into_iter().rev().collect())
    }

    fn timer<'a>(&'a self, task: Task<'a>, _: &'a dyn Monitor) -> Box<dyn Timer + 'a> {
        Box::new(InProcessTimer { task, timer: SliceTimer::new(&self.entry) })
    }
}

struct InProcessTimer<'a> {
    task: Task<'a>,
    timer: SliceTimer,
}

impl Timer for InProcessTimer<'_> {
    fn time(&mut self, slice: &Slice) -> Result<Timed, Stop> {
        let board_at = |index: usize| &self.task.cases[index].board;
        self.timer.time(slice, self.task.question, board_at).map_err(Stop::Failure)
    }

    fn restart(&mut self) -> bool {
        self.timer.renew();
        true
    }
}
