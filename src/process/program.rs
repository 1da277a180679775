//! Runs a program once, and leaves none of its process group behind.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::{CapturedPipe, ProcessGroup, Usage, Variables};

/// More than this on stdout, or on stderr, is a flood. An answer is a line or two.
const MAX_STDOUT: usize = 64 << 10;
const MAX_STDERR: usize = 128 << 20;

/// How often the usage of a running program is read. Most have ended before the first time.
const USAGE_PERIOD: Duration = Duration::from_millis(30);

/// What a program may use in one run.
#[derive(Clone, Copy)]
pub struct Limits {
    pub processor_time: Duration,
    pub memory: u64,
}

#[derive(Clone)]
pub struct Program<'a> {
    pub name: OsString,
    /// Passed as they are. No shell is involved.
    pub arguments: Vec<OsString>,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
    pub variables: Variables,
    pub limits: Limits,
    /// Set this to kill what is running and start no more.
    pub interrupt: &'a AtomicBool,
}

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime(Duration),
    /// It was within its processor time, but had not ended after this long.
    Waiting(Duration),
    OutOfMemory(u64),
    Flooded,
}

pub struct Execution {
    pub ending: Ending,
    pub stdout: String,
    /// Only its last part.
    pub stderr: String,
    pub wall_time: Duration,
    pub processor_time: Option<Duration>,
}

impl Limits {
    /// It is for programs that wait. One that works gets its processor time first, even with a
    /// tenth of a core.
    fn wall_time(self) -> Duration {
        self.processor_time.saturating_mul(10).saturating_add(Duration::from_secs(1))
    }

    fn exceeded_by(self, usage: Usage) -> Option<Ending> {
        if usage.memory > Some(self.memory) {
            return Some(Ending::OutOfMemory(self.memory));
        }
        (usage.processor_time > Some(self.processor_time))
            .then_some(Ending::OutOfTime(self.processor_time))
    }
}

impl<'a> Program<'a> {
    /// `command` is the program and its arguments, and is not empty.
    pub fn new(command: &[OsString], limits: Limits, interrupt: &'a AtomicBool) -> Self {
        let (name, arguments) = (command[0].clone(), command[1..].to_vec());
        Self { name, arguments, folder: None, variables: Variables::default(), limits, interrupt }
    }

    /// The same program in another folder. Words that name files from this one still do.
    pub fn moved_to(&self, folder: &Path) -> Self {
        let anchored = |word: &OsString| {
            let path = self.folder.clone().unwrap_or_default().join(word);
            std::path::absolute(path)
                .ok()
                .filter(|path| path.exists())
                .map_or(word.clone(), OsString::from)
        };
        let is_path = Path::new(&self.name).components().count() > 1;
        Self {
            name: if is_path { anchored(&self.name) } else { self.name.clone() },
            arguments: self.arguments.iter().map(anchored).collect(),
            folder: Some(folder.to_owned()),
            ..self.clone()
        }
    }

    fn check_interrupt(&self) -> io::Result<()> {
        if self.interrupt.load(Ordering::Relaxed) {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(())
        }
    }

    pub fn run(&self, input: &str) -> io::Result<Execution> {
        self.check_interrupt()?;
        // Programs ask for the size of their input, or map it. Neither works on a pipe.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let start = Instant::now();
        let mut group = ProcessGroup::spawn(&self.name, |command| {
            self.variables.apply_to(command.args(&self.arguments).stdin(stdin));
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
        })?;
        let stdout = CapturedPipe::new(group.stdout().take());
        let stderr = CapturedPipe::new(group.stderr().take());
        let (mut usage, mut next_reading) = (Usage::default(), USAGE_PERIOD);
        let ending = loop {
            self.check_interrupt()?;
            if let Some((status, last)) = group.ending()? {
                usage = usage.max(last);
                break self.limits.exceeded_by(usage).unwrap_or(Ending::Exited(status));
            }
            if start.elapsed() > next_reading {
                (usage, next_reading) = (usage.max(group.usage()), start.elapsed() + USAGE_PERIOD);
            }
            if let Some(ending) = self.limits.exceeded_by(usage) {
                break ending;
            } else if stdout.total() > MAX_STDOUT || stderr.total() > MAX_STDERR {
                break Ending::Flooded;
            } else if start.elapsed() > self.limits.wall_time() {
                break Ending::Waiting(self.limits.wall_time());
            }
            thread::sleep(
                (start.elapsed() / 20).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        let wall_time = start.elapsed();
        drop(group);
        let (stdout_total, stdout) = stdout.finish();
        let ending = if stdout_total > MAX_STDOUT { Ending::Flooded } else { ending };
        Ok(Execution {
            ending,
            stdout,
            stderr: stderr.finish().1,
            wall_time,
            processor_time: usage.processor_time,
        })
    }
}
