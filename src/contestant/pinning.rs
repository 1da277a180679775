//! Keeps a child on the harness's core, so that all contestants meet the same neighbours.

/// Which core the threads of one process group are held to.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux is asked"))]
pub struct Pinning {
    group: u32,
    core: Option<usize>,
}

impl Pinning {
    pub fn of_group(group: u32) -> Self {
        Self { group, core: None }
    }

    /// Holds this thread, and every thread of the group, to the core that this thread is on. This
    /// thread is free again once the result is dropped. Where the system refuses, nothing is held.
    #[cfg(target_os = "linux")]
    pub fn pin(&mut self) -> Option<linux::Pinned> {
        let (pinned, core) = linux::Pinned::here().ok()?;
        // Threads and processes that start later inherit the core.
        if self.core.replace(core) != Some(core) {
            linux::pin_group(self.group, core);
        }
        Some(pinned)
    }

    #[cfg(not(target_os = "linux"))]
    #[expect(clippy::unused_self, reason = "only Linux is asked")]
    pub fn pin(&mut self) -> Option<()> {
        None
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use nix::sched::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
    use nix::unistd::Pid;

    use crate::process::members;

    const THIS_THREAD: Pid = Pid::from_raw(0);

    /// Holds the cores that this thread was allowed before.
    pub struct Pinned(CpuSet);

    impl Pinned {
        pub fn here() -> nix::Result<(Self, usize)> {
            let (allowed, core) = (sched_getaffinity(THIS_THREAD)?, sched_getcpu()?);
            pin(THIS_THREAD, core)?;
            Ok((Self(allowed), core))
        }
    }

    impl Drop for Pinned {
        fn drop(&mut self) {
            let _ = sched_setaffinity(THIS_THREAD, &self.0);
        }
    }

    fn pin(thread: Pid, core: usize) -> nix::Result<()> {
        let mut cores = CpuSet::new();
        cores.set(core)?;
        sched_setaffinity(thread, &cores)
    }

    /// A runner may solve on any of its threads, or in a process that a wrapper started.
    pub fn pin_group(group: u32, core: usize) {
        for thread in members::threads(group) {
            // It may have ended meanwhile.
            let _ = pin(thread, core);
        }
    }
}
