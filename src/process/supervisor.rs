//! Waits for a child, and holds it to its limits meanwhile.

use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::{CapturedPipe, ProcessGroup, Usage};

/// More than this on stderr, for one answer, is a flood.
pub const MAX_STDERR: usize = 128 << 20;

/// How often the usage of a whole group is read. That of its leader is read at every look.
const USAGE_PERIOD: Duration = Duration::from_millis(30);

/// The share of a run that must have passed at the last reading of its memory.
const LATE: f64 = 0.5;

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime(Duration),
    /// It was within its processor time, but had not ended after this long.
    Waiting(Duration),
    OutOfMemory(u64),
    Flooded,
}

pub enum Waited<T> {
    /// What was waited for came, and the child may go on.
    Received(T),
    /// With the most that it used, if that has a limit.
    Ended(Ending, Usage),
}

pub struct Supervisor<'a> {
    pub is_interrupted: &'a dyn Fn() -> bool,
    /// Each with the total of bytes above which it is flooded.
    pub pipes: &'a [(&'a CapturedPipe, usize)],
    pub wall_time: Duration,
    pub processor_time: Option<Duration>,
    pub memory: Option<u64>,
}

impl Supervisor<'_> {
    /// Calls `receive` until it gives something, or the child exits or goes over a limit. Killing
    /// the child is left to the caller. An interrupt is an error of the kind `Interrupted`.
    ///
    /// `receive` must block for a moment: it is the only pause between two looks at the child, so
    /// what it waits for is never held up.
    pub fn wait<T>(
        &self,
        group: &mut ProcessGroup,
        mut receive: impl FnMut() -> Option<T>,
    ) -> io::Result<Waited<T>> {
        let start = Instant::now();
        let (mut usage, mut next_reading) = (Usage::default(), USAGE_PERIOD);
        let mut last_reading = Duration::ZERO;
        let ending = loop {
            if (self.is_interrupted)() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if let Some(received) = receive() {
                return Ok(Waited::Received(received));
            }
            if let Some((status, last)) = self.exit_of(group)? {
                usage = usage.max(last);
                let ending = self.limit_exceeded_by(usage).unwrap_or(Ending::Exited(status));
                // A reading stands in for the peak only if it came late in the run.
                let is_late = last_reading >= start.elapsed().mul_f64(LATE);
                usage.memory = usage.memory.filter(|_| is_late || last.memory.is_some());
                break ending;
            }
            if self.limits_usage() {
                let is_thorough = start.elapsed() > next_reading;
                let reading = group.usage(is_thorough);
                usage = usage.max(reading);
                if reading.memory.is_some() {
                    last_reading = start.elapsed();
                }
                if is_thorough {
                    next_reading = start.elapsed() + USAGE_PERIOD;
                }
            }
            if let Some(ending) = self.limit_exceeded_by(usage) {
                break ending;
            } else if self.pipes.iter().any(|&(pipe, most)| pipe.total() > most) {
                break Ending::Flooded;
            } else if start.elapsed() > self.wall_time {
                break Ending::Waiting(self.wall_time);
            }
        };
        Ok(Waited::Ended(ending, usage))
    }

    fn limits_usage(&self) -> bool {
        self.processor_time.is_some() || self.memory.is_some()
    }

    /// An exit with its usage can be had only once, and a runner is waited for again and again.
    fn exit_of(&self, group: &mut ProcessGroup) -> io::Result<Option<(ExitStatus, Usage)>> {
        if self.limits_usage() {
            group.ending()
        } else {
            Ok(group.exit_status()?.map(|status| (status, Usage::default())))
        }
    }

    fn limit_exceeded_by(&self, usage: Usage) -> Option<Ending> {
        let memory = self.memory.filter(|&most| usage.memory > Some(most));
        let time = self.processor_time.filter(|&most| usage.processor_time > Some(most));
        memory.map(Ending::OutOfMemory).or(time.map(Ending::OutOfTime))
    }
}
