//! Runs a program once, and leaves none of its process group behind.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::process::{CapturedPipe, ProcessGroup};

/// More than this on stdout, or on stderr, is a flood. An answer is a line or two.
const MAX_STDOUT: usize = 64 << 10;
const MAX_STDERR: usize = 128 << 20;

#[derive(Clone)]
pub struct Program<'a> {
    pub name: OsString,
    /// Passed as they are. No shell is involved.
    pub arguments: Vec<OsString>,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
    pub variables: &'static [(&'static str, &'static str)],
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

impl<'a> Program<'a> {
    /// `command` is the program and its arguments, and is not empty.
    pub fn new(command: &[OsString], timeout: Duration, interrupt: &'a AtomicBool) -> Self {
        let (name, arguments) = (command[0].clone(), command[1..].to_vec());
        Self { name, arguments, folder: None, variables: &[], timeout, interrupt }
    }

    /// The same program in another folder. Words that name files from this one still do.
    pub(super) fn moved_to(&self, folder: &Path) -> Self {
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
        self.check_interrupt()?;
        let start = Instant::now();
        let mut group = ProcessGroup::spawn(&self.name, |command| {
            command.args(&self.arguments).envs(self.variables.iter().copied());
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
        })?;
        let stdout = CapturedPipe::new(group.stdout().take());
        let stderr = CapturedPipe::new(group.stderr().take());
        if let Some(mut stdin) = group.stdin().take() {
            // A board fits in any pipe's buffer, so this cannot block. It fails if the
            // program has exited without reading, and then its output decides the verdict.
            let _ = stdin.write_all(input.as_bytes());
        }
        let ending = loop {
            self.check_interrupt()?;
            if let Some(status) = group.exit_status()? {
                break Ending::Exited(status);
            } else if stdout.total() > MAX_STDOUT || stderr.total() > MAX_STDERR {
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

    fn check_interrupt(&self) -> io::Result<()> {
        if self.interrupt.load(Ordering::Relaxed) {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(())
        }
    }
}
