//! One running child, and the harness's side of the runner protocol.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::pinning::Pinning;
use super::{Stop, Task};
use crate::learner::WorkingCopy;
use crate::monitor::Monitor;
use crate::process::{
    CapturedPipe, Ending, KEPT_BYTES, MAX_STDERR, ProcessGroup, Supervisor, Waited, end_of_stderr,
    excerpt,
};
use crate::puzzle::AnyInstance;
use crate::runner::protocol::{self, Greeting, Reply, Request};
use crate::runner::{Slice, Timed};
use crate::search::{Attempt, Outcome, Preparation, Status, declare_harness_thread};

/// A longer line on stdout is a flood.
const MAX_LINE_BYTES: usize = 16 << 20;
/// The least time allowed for starting and for reading the boards, however short the timeout.
const LEAST_SET_UP_TIME: Duration = Duration::from_secs(10);
/// How often a silent child is looked at.
const POLL: Duration = Duration::from_millis(50);

/// How to start a runner.
#[derive(Clone)]
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub folder: PathBuf,
    /// For a script: the copy of it that runs, in the environment that `judge` would give it.
    pub staged: Option<Arc<WorkingCopy>>,
    /// For one solve.
    pub timeout: Duration,
}

/// What a runner says to a problem.
pub enum Loaded {
    Ready(Option<Preparation>),
    /// This stands for its answer on every board.
    Declined(Outcome),
}

/// Dropping a session kills its process group.
pub struct Session {
    group: ProcessGroup,
    pinning: Pinning,
    requests: Sender<Vec<u8>>,
    lines: Receiver<Vec<u8>>,
    stderr: CapturedPipe,
    timeout: Duration,
    pub greeting: Greeting,
    /// Those that it was last sent.
    boards: Vec<AnyInstance>,
}

impl Session {
    /// Starts the program. [`Self::greet`] must follow.
    pub fn spawn(launch: &Launch) -> io::Result<Self> {
        let mut group = ProcessGroup::spawn(&launch.program, |command| {
            command.args(&launch.arguments).current_dir(&launch.folder);
            if let Some(staged) = &launch.staged {
                staged.variables().apply_to(command);
            }
        })?;
        // Each pipe has a thread, so that no child can block the harness.
        let (requests, unsent) = mpsc::channel::<Vec<u8>>();
        let (received, lines) = mpsc::sync_channel::<Vec<u8>>(1);
        if let Some((stdin, stdout)) = group.stdin().take().zip(group.stdout().take()) {
            thread::spawn(move || write_all(stdin, &unsent));
            thread::spawn(move || read_lines(stdout, &received));
        }
        let stderr = CapturedPipe::new(group.stderr().take(), KEPT_BYTES);
        let (timeout, greeting) = (launch.timeout, Greeting::PLAIN);
        let pinning = Pinning::of_group(group.id());
        Ok(Self { group, pinning, requests, lines, stderr, timeout, greeting, boards: Vec::new() })
    }

    pub fn greet(&mut self, monitor: &dyn Monitor) -> Result<(), Stop> {
        let (request, allowed) = (Request::Hello(protocol::VERSION), self.set_up_time());
        self.greeting = self.ask(&request, "", allowed, monitor, |reply| match reply {
            Reply::Ready(greeting) if (1..=protocol::VERSION).contains(&greeting.version) => {
                Ok(greeting)
            }
            _ => Err(format!("the reply must be `ready {}`", protocol::VERSION)),
        })?;
        Ok(())
    }

    /// Sends the boards.
    pub fn load(&mut self, task: Task, monitor: &dyn Monitor) -> Result<Loaded, Stop> {
        let Task { puzzle, cases, question, budget } = task;
        if !self.greeting.takes(puzzle.name) {
            return Ok(Loaded::Declined(Outcome::other_puzzle()));
        }
        self.boards = cases.iter().map(|case| case.board.clone()).collect();
        let request = Request::Problem {
            puzzle: puzzle.name.to_owned(),
            question,
            boards: cases.len(),
            budget,
        };
        let boards = protocol::board_lines(&self.boards);
        let allowed = self.set_up_time().saturating_add(Duration::from_micros(boards.len() as u64));
        self.ask(&request, &boards, allowed, monitor, |reply| match reply {
            Reply::Ok(preparation) => Ok(Loaded::Ready(preparation)),
            Reply::Unsupported => Ok(Loaded::Declined(Status::Unsupported.into())),
            _ => Err("the reply must be `ok` or `unsupported`".to_owned()),
        })
    }

    /// An `error` reply is a failure on this board alone, and the session goes on.
    pub fn solve(&mut self, board: usize, monitor: &dyn Monitor) -> Result<Attempt, Stop> {
        let (promise, start) = (self.greeting.promise, Instant::now());
        self.ask(&Request::Solve(board), "", self.timeout, monitor, |reply| match reply {
            Reply::Answer(outcome, work) => {
                Ok(Attempt { outcome: outcome.given(promise), work, elapsed: start.elapsed() })
            }
            Reply::Unsupported => Ok(Outcome::from(Status::Unsupported).into()),
            Reply::Error(message) => Ok(Outcome::failed(excerpt(&message)).into()),
            _ => Err("the reply must start with `answer`".to_owned()),
        })
    }

    pub fn time(&mut self, slice: &Slice, monitor: &dyn Monitor) -> Result<Timed, Stop> {
        let boards = slice.boards.len();
        // Each board has been solved within the timeout once. Timing it again gets twice that,
        // and a second for each further solve of a slice, which is far more than those take.
        let further = Duration::from_secs(boards as u64 * u64::from(slice.repeats) - 1);
        let allowed =
            self.timeout.saturating_mul(2).saturating_add(further.min(Duration::from_secs(20)));
        let Greeting { threaded, promise, .. } = self.greeting;
        let accept = |reply: Reply| match reply {
            Reply::Timed(timed, each_board)
                if each_board == slice.each_board
                    && timed.outcomes.len() == boards
                    && timed.nanoseconds.len() == if each_board { boards } else { 1 } =>
            {
                let outcomes = timed.outcomes.into_iter().map(|outcome| outcome.given(promise));
                Ok(Ok(Timed { outcomes: outcomes.collect(), ..timed }))
            }
            Reply::Error(message) => Ok(Err(excerpt(&message))),
            _ if slice.each_board => {
                Err("the reply must be `timed-each`, then a time and an answer for each board"
                    .into())
            }
            _ => Err("the reply must be `timed`, a time, then an answer for each board".into()),
        };
        let _pinned = (!threaded).then(|| self.pinning.pin());
        let result = self.ask(&Request::Time(slice.clone()), "", allowed, monitor, accept);
        result?.map_err(|message| Stop::Failure(Outcome::failed(self.with_stderr(&message))))
    }

    /// `message`, followed by the end of the child's stderr. The child goes on running.
    pub fn with_stderr(&self, message: &str) -> String {
        // What it wrote just before its reply may still be in the pipe.
        thread::sleep(POLL);
        format!("{message}. {}", end_of_stderr(&self.stderr.tail()))
    }

    fn set_up_time(&self) -> Duration {
        self.timeout.max(LEAST_SET_UP_TIME)
    }

    /// Sends a request and the lines of `body`, and hands the reply to `accept`.
    fn ask<T>(
        &mut self,
        request: &Request,
        body: &str,
        allowed: Duration,
        monitor: &dyn Monitor,
        accept: impl FnOnce(Reply) -> Result<T, String>,
    ) -> Result<T, Stop> {
        let asked: &[usize] = match request {
            Request::Solve(board) => std::slice::from_ref(board),
            Request::Time(slice) => &slice.boards,
            Request::Hello(_) | Request::Problem { .. } => &[],
        };
        let request = request.to_string();
        // If the child has closed its input, waiting for the reply finds out why.
        let _ = self.requests.send(format!("{request}\n{body}").into_bytes());
        let line = self.next_line(&request, allowed, monitor)?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        let asked: Vec<&AnyInstance> = asked.iter().map(|&board| &self.boards[board]).collect();
        Reply::parse(line, &asked).and_then(accept).map_err(|cause| {
            let (request, line) = (shortened(&request), shortened(line));
            self.end(Outcome::failed, &format!("it replied `{line}` to `{request}`, but {cause}"))
        })
    }

    fn next_line(
        &mut self,
        request: &str,
        allowed: Duration,
        monitor: &dyn Monitor,
    ) -> Result<Vec<u8>, Stop> {
        let supervisor = Supervisor {
            is_interrupted: &|| monitor.is_interrupted(),
            pipes: &[(&self.stderr, self.stderr.total() + MAX_STDERR)],
            wall_time: allowed,
            processor_time: None,
            memory: None,
        };
        let line = match supervisor.wait(&mut self.group, || receive(&self.lines)) {
            Ok(Waited::Received(line)) => line,
            // Its last line may still be on its way.
            Ok(Waited::Ended(ending @ Ending::Exited(_), _)) => {
                receive(&self.lines).ok_or_else(|| self.end_unanswered(&ending, request))?
            }
            Ok(Waited::Ended(ending, _)) => return Err(self.end_unanswered(&ending, request)),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {
                return Err(Stop::Interrupted);
            }
            Err(error) => {
                return Err(self.end(Outcome::failed, &format!("it cannot be waited for: {error}")));
            }
        };
        if line.len() >= MAX_LINE_BYTES {
            return Err(self.end(Outcome::failed, "it floods its stdout"));
        }
        Ok(line)
    }

    /// Kills the child, and reports why `request` got no reply.
    fn end_unanswered(&mut self, ending: &Ending, request: &str) -> Stop {
        let request = shortened(request);
        match ending {
            Ending::Exited(status) => {
                let message = format!("it ended with {status} before it replied to `{request}`");
                self.end(Outcome::failed, &message)
            }
            Ending::Flooded => self.end(Outcome::failed, "it floods its stderr"),
            Ending::Waiting(allowed) => {
                let message = format!(
                    "it did not reply to `{request}` within {allowed:.1?}; check that it flushes each reply"
                );
                self.end(Outcome::timed_out, &message)
            }
            Ending::OutOfTime(_) | Ending::OutOfMemory(_) => {
                unreachable!("a runner's usage has no limit")
            }
        }
    }

    /// Kills the child, and reports why.
    fn end(&mut self, kind: fn(String) -> Outcome, message: &str) -> Stop {
        let _ = self.group.start_kill();
        Stop::Failure(kind(format!("{message}. {}", end_of_stderr(&self.stderr.finish().1))))
    }
}

/// The next line as soon as it comes, or `None` after a pause.
fn receive(lines: &Receiver<Vec<u8>>) -> Option<Vec<u8>> {
    let line = lines.recv_timeout(POLL);
    if line == Err(RecvTimeoutError::Disconnected) {
        thread::sleep(Duration::from_millis(2));
    }
    line.ok()
}

fn shortened(line: &str) -> String {
    let start = excerpt(&line.chars().take(60).collect::<String>());
    if line.chars().nth(60).is_some() { start + "…" } else { start }
}

fn write_all(mut pipe: impl Write, texts: &Receiver<Vec<u8>>) {
    declare_harness_thread();
    let _ = texts.iter().try_for_each(|text| pipe.write_all(&text));
}

fn read_lines(pipe: impl Read, lines: &SyncSender<Vec<u8>>) {
    declare_harness_thread();
    let mut reader = BufReader::new(pipe);
    loop {
        let mut line: Vec<u8> = Vec::new();
        let length = (&mut reader).take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line);
        if !matches!(length, Ok(1..)) || lines.send(line).is_err() {
            return;
        }
    }
}
