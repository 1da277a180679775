//! The processor time and the memory that a process group uses, where the system says.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::ProcessGroup;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Option<Duration>,
    /// The most bytes that were in physical memory.
    pub memory: Option<u64>,
}

impl Usage {
    /// The greater of each figure.
    pub fn max(self, other: Self) -> Self {
        Self {
            processor_time: self.processor_time.max(other.processor_time),
            memory: self.memory.max(other.memory),
        }
    }
}

impl ProcessGroup {
    /// What the processes that are still there have used together. Unless `is_thorough`, it looks
    /// no further than a leader that has no child.
    #[cfg(target_os = "linux")]
    pub fn usage(&self, is_thorough: bool) -> Usage {
        use nix::unistd::Pid;

        use super::members;

        let children = || std::fs::read(format!("/proc/{0}/task/{0}/children", self.id()));
        let processes: Vec<Pid> = if !is_thorough && children().unwrap_or_default().is_empty() {
            vec![Pid::from_raw(self.id().cast_signed())]
        } else {
            members::processes(self.id()).chain(members::strays(self.id(), &self.mark)).collect()
        };
        let of = |process: Pid| -> Option<(Duration, u64)> {
            let clock = nix::time::clock_getcpuclockid(process).and_then(nix::time::clock_gettime);
            let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
            let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
            Some((clock.ok()?.into(), words.nth(1)?.parse::<u64>().ok()? << 10))
        };
        // One that has ended meanwhile counts for nothing.
        let total = processes.into_iter().filter_map(of).reduce(|a, b| (a.0 + b.0, a.1 + b.1));
        let (processor_time, memory) = total.unzip();
        Usage { processor_time, memory }
    }

    #[cfg(not(target_os = "linux"))]
    #[expect(clippy::unused_self, reason = "only Linux is asked")]
    pub fn usage(&self, _is_thorough: bool) -> Usage {
        Usage::default()
    }

    /// Once the program has ended: how, and the most that it used. This can be had only once.
    #[cfg(unix)]
    #[expect(unsafe_code, reason = "no safe call gives the usage of one child")]
    pub fn ending(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        use std::os::unix::process::ExitStatusExt;

        use nix::errno::Errno;
        use nix::libc;
        use nix::sys::resource::{UsageWho, getrusage};

        const BYTES_IN_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let mut status: libc::c_int = 0;
        // SAFETY: `rusage` holds only integers, so zeros are a valid value.
        let mut used: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to variables of the right types, which outlive the call.
        let ended = unsafe {
            libc::wait4(self.id().cast_signed(), &raw mut status, libc::WNOHANG, &raw mut used)
        };
        if Errno::result(ended)? == 0 {
            return Ok(None);
        }
        let duration = |time: libc::timeval| {
            Duration::from_secs(time.tv_sec.try_into().unwrap_or(0))
                + Duration::from_micros(time.tv_usec.try_into().unwrap_or(0))
        };
        // A child starts with its parent's peak, so only a higher one is its own.
        let is_own = used.ru_maxrss > getrusage(UsageWho::RUSAGE_SELF)?.max_rss();
        let usage = Usage {
            processor_time: Some(duration(used.ru_utime) + duration(used.ru_stime)),
            memory: u64::try_from(used.ru_maxrss)
                .ok()
                .filter(|_| is_own)
                .map(|peak| peak * BYTES_IN_UNIT),
        };
        Ok(Some((ExitStatus::from_raw(status), usage)))
    }

    #[cfg(not(unix))]
    pub fn ending(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(self.exit_status()?.map(|status| (status, Usage::default())))
    }
}
