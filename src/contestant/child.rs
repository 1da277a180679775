//! A program that speaks the runner protocol, as a contestant.

use std::io;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::session::{Launch, Loaded, Session};
use super::{Answers, Contestant, Identity, Stop, Task, Timer};
use crate::monitor::{Interrupted, Monitor};
use crate::puzzle::Question;
use crate::runner::{Slice, Timed};
use crate::search::{Outcome, Promise, Status};

/// After so many crashes and time-outs on one task, its other boards are not tried.
const MAX_FAULTS_IN_A_ROW: u32 = 3;
const MAX_FAULTS: u32 = 10;
/// A program that takes longer than this to get ready is not restarted while it is timed.
const QUICK_START: Duration = Duration::from_millis(300);
/// The most that a runner may ask for its warm-up.
const LONGEST_WARM_UP: Duration = Duration::from_secs(60);

pub struct Child {
    identity: Identity,
    launch: Launch,
    /// Questions that it is known not to take.
    declined: Vec<Question>,
    /// The process that answers untimed requests, kept from one task to the next.
    process: Mutex<Process>,
    /// From its first greeting.
    promise: OnceLock<Promise>,
}

enum Process {
    Stopped,
    /// Started, and not yet greeted.
    Started(Session),
    Ready(Session),
    /// It could not even say hello, so it is not started again.
    Broken(Outcome),
}

impl Child {
    /// Fails if the program cannot be started at all.
    pub fn start(identity: Identity, launch: Launch, declined: Vec<Question>) -> io::Result<Self> {
        let process = Mutex::new(Process::Started(Session::spawn(&launch)?));
        Ok(Self { identity, launch, declined, process, promise: OnceLock::new() })
    }

    fn spawn(&self) -> Result<Session, Stop> {
        Session::spawn(&self.launch).map_err(|error| {
            Stop::Failure(Outcome::failed(format!("it could not be started again: {error}")))
        })
    }

    /// Takes the greeted session out of `process`, starting one if need be.
    fn take_session(&self, process: &mut Process, monitor: &dyn Monitor) -> Result<Session, Stop> {
        let mut session = match std::mem::replace(process, Process::Stopped) {
            Process::Ready(session) => return Ok(session),
            Process::Started(session) => session,
            Process::Stopped => self.spawn()?,
            Process::Broken(failure) => {
                *process = Process::Broken(failure.clone());
                return Err(Stop::Failure(failure));
            }
        };
        let mut greeted = session.greet(monitor);
        if let Err(Stop::Failure(failure)) = &mut greeted
            && let Some(message) = failure.failure_mut()
            && !self.identity.reads_input_in_clock
        {
            message.push_str(
                "\nIs it a runner? A Python program as the judge takes it must be entered as a script.",
            );
        }
        if let Err(Stop::Failure(failure)) = &greeted {
            *process = Process::Broken(failure.clone());
        }
        greeted?;
        self.promise.get_or_init(|| session.greeting.promise);
        Ok(session)
    }

    /// Adds to `answers` until every board has one, or the process is lost.
    fn answer_remaining(
        &self,
        process: &mut Process,
        task: Task,
        answers: &mut Answers,
        monitor: &dyn Monitor,
    ) -> Result<(), Stop> {
        let mut session = self.take_session(process, monitor)?;
        let loaded = session.load(task, monitor)?;
        if let Loaded::Ready(preparation) = loaded {
            answers.preparation = preparation;
        }
        let mut has_failed = false;
        for board in answers.attempts.len()..task.cases.len() {
            let mut attempt = match &loaded {
                Loaded::Ready(_) => session.solve(board, monitor)?,
                Loaded::Declined(outcome) => outcome.clone().into(),
            };
            // Only the first failure is shown to the user.
            if let Some(message) = attempt.outcome.failure_mut()
                && !std::mem::replace(&mut has_failed, true)
            {
                *message = session.with_stderr(message);
            }
            answers.attempts.push(attempt);
            monitor.advance(1);
        }
        *process = Process::Ready(session);
        Ok(())
    }
}

impl Contestant for Child {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn supports(&self, question: Question) -> bool {
        !self.declined.contains(&question)
    }

    fn promise(&self) -> Promise {
        self.promise.get().copied().unwrap_or_default()
    }

    fn answer(&self, task: Task, monitor: &dyn Monitor) -> Result<Answers, Interrupted> {
        let mut process = self.process.lock().expect("no thread panics with the lock");
        let mut answers = Answers { attempts: Vec::new(), preparation: None };
        let (mut faults, mut faults_in_a_row) = (0, 0);
        let mut rest = Outcome::from(Status::Unsupported);
        while self.supports(task.question) && answers.attempts.len() < task.cases.len() {
            let answered_before = answers.attempts.len();
            let failure = match self.answer_remaining(&mut process, task, &mut answers, monitor) {
                Ok(()) => break,
                Err(Stop::Interrupted) => return Err(Interrupted),
                Err(Stop::Failure(failure)) => failure,
            };
            faults += 1;
            faults_in_a_row =
                if answers.attempts.len() == answered_before { faults_in_a_row + 1 } else { 1 };
            answers.attempts.push(failure.clone().into());
            monitor.advance(1);
            if faults == MAX_FAULTS || faults_in_a_row == MAX_FAULTS_IN_A_ROW {
                rest = failure.for_the_rest();
                break;
            }
        }
        monitor.advance((task.cases.len() - answers.attempts.len()) as u64);
        answers.attempts.resize(task.cases.len(), rest.into());
        Ok(answers)
    }

    fn timer<'a>(&'a self, task: Task<'a>, monitor: &'a dyn Monitor) -> Box<dyn Timer + 'a> {
        Box::new(ChildTimer { child: self, task, monitor, session: None, starts_quickly: true })
    }
}

/// Has a process of its own, which it starts when it is first used.
struct ChildTimer<'a> {
    child: &'a Child,
    task: Task<'a>,
    monitor: &'a dyn Monitor,
    session: Option<Session>,
    starts_quickly: bool,
}

impl ChildTimer<'_> {
    fn start(&mut self) -> Result<Session, Stop> {
        let start = Instant::now();
        let mut session = self.child.spawn()?;
        session.greet(self.monitor)?;
        session.load(self.task, self.monitor)?;
        self.starts_quickly = start.elapsed() + session.greeting.warm_up < QUICK_START;
        Ok(session)
    }
}

impl Timer for ChildTimer<'_> {
    fn time(&mut self, slice: &Slice) -> Result<Timed, Stop> {
        let session = match self.session.take() {
            Some(session) => session,
            None => self.start()?,
        };
        self.session.insert(session).time(slice, self.monitor)
    }

    fn warm_up(&self) -> Duration {
        let wanted = self.session.as_ref().map(|session| session.greeting.warm_up);
        wanted.unwrap_or_default().min(LONGEST_WARM_UP)
    }

    fn restart(&mut self) -> bool {
        if self.starts_quickly {
            self.session = None;
        }
        self.starts_quickly
    }
}
