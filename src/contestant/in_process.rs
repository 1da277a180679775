//! A registered strategy as a contestant.

use std::sync::Arc;
use std::time::Instant;

use super::{Answers, Contestant, Identity, Stop, Task, Timer};
use crate::monitor::{Interrupted, Monitor};
use crate::puzzle::{AnyInstance, Case, Question};
use crate::runner::{Slice, SliceTimer, Timed};
use crate::search::{AnyEntry, Attempt, Promise, threads};

pub struct InProcess {
    entry: Arc<dyn AnyEntry>,
    identity: Identity,
}

impl InProcess {
    pub fn new(entry: Arc<dyn AnyEntry>) -> Self {
        Self { identity: Identity::in_process(&*entry), entry }
    }
}

impl Contestant for InProcess {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn supports(&self, question: Question) -> bool {
        self.entry.variant().about.supports(question)
    }

    fn promise(&self) -> Promise {
        self.entry.variant().about.promise()
    }

    fn answer(&self, task: Task, monitor: &dyn Monitor) -> Result<Answers, Interrupted> {
        let boards: Vec<&AnyInstance> = task.cases.iter().map(|case| &case.board).collect();
        let preparation = self
            .supports(task.question)
            .then(|| self.entry.prepare(&boards, task.budget))
            .flatten();
        let solve = |case: &&Case<AnyInstance>| {
            let start = Instant::now();
            let attempt = self
                .entry
                .solve_until(&case.board, task.question, task.budget, &|| monitor.is_interrupted());
            let attempt = attempt.ok_or(Interrupted)?;
            monitor.advance(1);
            Ok(Attempt { elapsed: start.elapsed(), ..attempt })
        };
        let stack = task.budget.stack_bytes(task.question);
        // A corpus tends to end with its hardest boards. Begun last, they would leave cores idle.
        let backwards: Vec<&Case<AnyInstance>> = task.cases.iter().rev().collect();
        let answers = threads::try_map_with_stack(stack, &backwards, solve)?;
        Ok(Answers { attempts: answers.into_iter().rev().collect(), preparation })
    }

    fn timer<'a>(&'a self, task: Task<'a>, _: &'a dyn Monitor) -> Box<dyn Timer + 'a> {
        Box::new(InProcessTimer { task, timer: SliceTimer::new(Arc::clone(&self.entry)) })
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
