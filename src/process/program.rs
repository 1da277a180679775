//! Runs a program once, and leaves none of its process group behind.

use std::convert::Infallible;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::supervisor::{Ending, MAX_STDERR, Supervisor, Waited};
use super::{CapturedPipe, KEPT_BYTES, ProcessGroup, Variables};
use crate::monitor::Monitor;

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
    /// More than this on stdout is a flood. By default an answer is a line or two.
    pub max_stdout: usize,
    /// An interrupt kills what is running, and starts no more.
    pub monitor: &'a dyn Monitor,
}

pub struct Execution {
    pub ending: Ending,
    pub stdout: String,
    /// Only its last part.
    pub stderr: String,
    pub wall_time: Duration,
    pub processor_time: Option<Duration>,
    pub peak_bytes: Option<u64>,
}

impl Execution {
    /// Its processor time, or where the system does not give that, the time that passed.
    pub fn time(&self) -> Duration {
        self.processor_time.unwrap_or(self.wall_time)
    }
}

impl Limits {
    /// It is for programs that wait. One that works gets its processor time first, even with a
    /// tenth of a core.
    fn wall_time(self) -> Duration {
        self.processor_time.saturating_mul(10).saturating_add(Duration::from_secs(1))
    }
}

impl<'a> Program<'a> {
    /// `command` is the program and its arguments, and is not empty.
    pub fn new(command: &[OsString], limits: Limits, monitor: &'a dyn Monitor) -> Self {
        let (name, arguments) = (command[0].clone(), command[1..].to_vec());
        Self {
            name,
            arguments,
            folder: None,
            variables: Variables::default(),
            limits,
            max_stdout: KEPT_BYTES,
            monitor,
        }
    }

    pub fn watched_by<'b>(&self, monitor: &'b dyn Monitor) -> Program<'b> {
        let Self { name, arguments, folder, variables, limits, max_stdout, .. } = self.clone();
        Program { name, arguments, folder, variables, limits, max_stdout, monitor }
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

    pub fn run(&self, input: &str) -> io::Result<Execution> {
        // Programs ask for the size of their input, or map it. Neither works on a pipe.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        self.run_on(stdin)
    }

    pub fn run_on(&self, stdin: File) -> io::Result<Execution> {
        let is_interrupted = || self.monitor.is_interrupted();
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let start = Instant::now();
        let mut group = ProcessGroup::spawn(&self.name, |command| {
            self.variables.apply_to(command.args(&self.arguments).stdin(stdin));
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
        })?;
        let stdout = CapturedPipe::new(group.stdout().take(), self.max_stdout);
        let stderr = CapturedPipe::new(group.stderr().take(), KEPT_BYTES);
        let supervisor = Supervisor {
            is_interrupted: &is_interrupted,
            pipes: &[(&stdout, self.max_stdout), (&stderr, MAX_STDERR)],
            wall_time: self.limits.wall_time(),
            processor_time: Some(self.limits.processor_time),
            memory: Some(self.limits.memory),
        };
        let Waited::Ended(ending, usage) = supervisor.wait(&mut group, || {
            thread::sleep(
                (start.elapsed() / 20).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
            None::<Infallible>
        })?;
        let wall_time = start.elapsed();
        drop(group);
        let (stdout_total, stdout) = stdout.finish();
        let ending = if stdout_total > self.max_stdout { Ending::Flooded } else { ending };
        Ok(Execution {
            ending,
            stdout,
            stderr: stderr.finish().1,
            wall_time,
            processor_time: usage.processor_time,
            peak_bytes: usage.memory,
        })
    }
}
