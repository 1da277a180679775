//! Runs a program once, and leaves none of its process group behind.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// More than this on stdout, or on stderr, is a flood. An answer is a line or two.
const MAX_STDOUT: usize = 64 << 10;
const MAX_STDERR: usize = 128 << 20;
/// How long to wait for a pipe that a process outside the group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

pub struct Program<'a> {
    pub name: &'a OsStr,
    /// Passed as they are. No shell is involved.
    pub arguments: &'a [OsString],
    pub timeout: Duration,
    /// Set this to kill what is running and start no more.
    pub interrupt: &'a AtomicBool,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

pub struct Execution {
    pub ending: Ending,
    pub stdout: String,
    /// Only its last part.
    pub stderr: String,
    pub wall_time: Duration,
}

/// Kills the whole process group when dropped, on every way out.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail when everything has already exited, which is the aim.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Program<'_> {
    pub fn run(&self, input: &str) -> io::Result<Execution> {
        self.carry_on()?;
        let mut command = CommandWrap::with_new(self.name, |command| {
            command
                .args(self.arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let start = Instant::now();
        let mut group = Group(command.spawn()?);
        let stdout = Tap::new(group.0.stdout().take());
        let stderr = Tap::new(group.0.stderr().take());
        if let Some(mut stdin) = group.0.stdin().take() {
            // A board fits in any pipe's buffer, so this cannot block. It fails if the
            // program has exited without reading, and then its output decides the verdict.
            let _ = stdin.write_all(input.as_bytes());
        }
        let ending = loop {
            self.carry_on()?;
            if let Some(status) = group.0.try_wait()? {
                break Ending::Exited(status);
            } else if stdout.seen().total > MAX_STDOUT || stderr.seen().total > MAX_STDERR {
                break Ending::Flooded;
            } else if start.elapsed() > self.timeout {
                break Ending::TimedOut(self.timeout);
            }
            thread::sleep(
                (start.elapsed() / 20).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        let wall_time = start.elapsed();
        drop(group);
        let (stdout_total, stdout) = stdout.finish();
        let ending = if stdout_total > MAX_STDOUT { Ending::Flooded } else { ending };
        Ok(Execution { ending, stdout, stderr: stderr.finish().1, wall_time })
    }

    fn carry_on(&self) -> io::Result<()> {
        if self.interrupt.load(Ordering::Relaxed) {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(())
        }
    }
}

#[derive(Default)]
struct Seen {
    total: usize,
    tail: Vec<u8>,
}

/// Drains a pipe on a thread of its own, and keeps the last [`MAX_STDOUT`] bytes.
struct Tap {
    seen: Arc<Mutex<Seen>>,
    closed: Receiver<()>,
}

impl Tap {
    fn new(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (seen, (open, closed)) = (Arc::<Mutex<Seen>>::default(), mpsc::channel::<()>());
        let shared = Arc::clone(&seen);
        thread::spawn(move || {
            let (Some(mut pipe), _open) = (pipe, open) else { return };
            let mut buffer = vec![0u8; MAX_STDOUT];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let Ok(mut seen) = shared.lock() else { return };
                seen.total += length;
                seen.tail.extend(&buffer[..length]);
                let surplus = seen.tail.len().saturating_sub(MAX_STDOUT);
                seen.tail.drain(..surplus);
            }
        });
        Self { seen, closed }
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().expect("no thread panics with the lock")
    }

    fn finish(self) -> (usize, String) {
        let _ = self.closed.recv_timeout(PIPE_GRACE);
        let seen = self.seen();
        (seen.total, String::from_utf8_lossy(&seen.tail).trim_start_matches('\u{feff}').to_owned())
    }
}
