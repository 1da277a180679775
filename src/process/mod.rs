//! Child processes that leave nothing behind, and what they print.

#[cfg(target_os = "linux")]
pub mod members;
mod program;
mod supervisor;
mod usage;
#[cfg(unix)]
mod watchdog;

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::ops::{Deref, DerefMut};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};
pub use program::{Execution, Limits, Program};
pub use supervisor::{Ending, MAX_STDERR, Supervisor, Waited};
pub use usage::Usage;

use crate::search::declare_harness_thread;

/// How much of a pipe is kept, unless all of it is needed.
pub const KEPT_BYTES: usize = 64 << 10;
/// How long to wait for a pipe that a process outside the group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

/// A variable by which a process that leaves its group is still known.
const MARK: &str = "TILTBENCH_PROCESS";

/// Changes to the environment. One with no value is taken out.
#[derive(Clone, Default)]
pub struct Variables(pub Vec<(&'static str, Option<OsString>)>);

impl Variables {
    pub fn apply_to(&self, command: &mut Command) {
        for (name, value) in &self.0 {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }
}

/// Kills the whole process group when dropped, on every way out.
pub struct ProcessGroup {
    child: Box<dyn ChildWrapper>,
    /// The value of [`MARK`] in the environment of all that it starts.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux is asked"))]
    mark: String,
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // Both fail when everything has already exited, which is the aim.
        let _ = self.child.start_kill();
        #[cfg(target_os = "linux")]
        members::kill_strays(self.id(), &self.mark);
        #[cfg(unix)]
        watchdog::forget(self.id());
        let _ = self.child.wait();
    }
}

impl ProcessGroup {
    /// Starts a program in a process group of its own, with pipes for all three streams.
    pub fn spawn(program: &OsStr, configure: impl FnOnce(&mut Command)) -> io::Result<Self> {
        static STARTED: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), STARTED.fetch_add(1, Ordering::Relaxed));
        let mut command = CommandWrap::with_new(program, |command| {
            command.env(MARK, &mark);
            configure(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()));
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let group = Self { child: command.spawn()?, mark };
        #[cfg(unix)]
        watchdog::watch(group.id());
        Ok(group)
    }

    /// How the program itself ended, if it has. On Windows the group's own `try_wait` would also
    /// wait for every process that the program left behind.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }
}

impl Deref for ProcessGroup {
    type Target = Box<dyn ChildWrapper>;

    fn deref(&self) -> &Self::Target {
        &self.child
    }
}

impl DerefMut for ProcessGroup {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.child
    }
}

#[derive(Default)]
struct Captured {
    total: usize,
    tail: Vec<u8>,
}

/// Drains a pipe on a thread of its own, and keeps the end of what comes.
pub struct CapturedPipe {
    captured: Arc<Mutex<Captured>>,
    /// Nothing is sent. It has the type of the other channels, so that they are compiled once.
    closed: Receiver<Vec<u8>>,
}

impl CapturedPipe {
    pub fn new(pipe: Option<impl Read + Send + 'static>, kept_bytes: usize) -> Self {
        let (captured, (open, closed)) = (Arc::<Mutex<Captured>>::default(), mpsc::channel());
        let shared = Arc::clone(&captured);
        thread::spawn(move || {
            declare_harness_thread();
            let (Some(mut pipe), _open) = (pipe, open) else { return };
            let mut buffer = vec![0u8; KEPT_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let Ok(mut captured) = shared.lock() else { return };
                captured.total += length;
                captured.tail.extend(&buffer[..length]);
                let surplus = captured.tail.len().saturating_sub(kept_bytes);
                captured.tail.drain(..surplus);
            }
        });
        Self { captured, closed }
    }

    fn captured(&self) -> MutexGuard<'_, Captured> {
        self.captured.lock().expect("no thread panics with the lock")
    }

    /// How many bytes have come so far.
    pub fn total(&self) -> usize {
        self.captured().total
    }

    /// The end of what has come so far.
    pub fn tail(&self) -> String {
        String::from_utf8_lossy(&self.captured().tail).trim_start_matches('\u{feff}').to_owned()
    }

    /// Waits for the pipe to close, and returns the total and the tail.
    pub fn finish(&self) -> (usize, String) {
        let _ = self.closed.recv_timeout(PIPE_GRACE);
        (self.total(), self.tail())
    }
}

/// The start of a line of a program's output, with no control character to upset a terminal.
pub fn excerpt(text: &str) -> String {
    let start: String =
        text.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(200).is_some() { start + "…" } else { start }
}

/// The last few lines of a program's stderr, under a heading.
pub fn end_of_stderr(stderr: &str) -> String {
    let mut lines: Vec<&str> = stderr.trim_end().lines().collect();
    // Java and Node list the calls after the error, and would push it out of sight.
    let is_call = |line: &str| line.trim_start().starts_with("at ");
    lines.dedup_by(|line, before| is_call(line) && is_call(before));
    if lines.is_empty() {
        return "The end of its stderr: (nothing)".to_owned();
    }
    let end = &lines[lines.len().saturating_sub(8)..];
    end.iter()
        .fold("The end of its stderr:".to_owned(), |text, line| text + "\n  " + &excerpt(line))
}

#[test]
fn a_long_list_of_calls_does_not_hide_the_error() {
    let stderr = "StackOverflowError\n".to_owned() + &"\tat Main.f\n".repeat(99);
    assert!(end_of_stderr(&stderr).contains("StackOverflowError"));
}
