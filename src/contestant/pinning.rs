//! Keeps a child on the harness's core, so that all contestants meet the same neighbours.

/// Runs `work` with this thread and the main thread of process `child` held to the core that this
/// thread is on. Where the system refuses, `work` runs all the same.
#[cfg(target_os = "linux")]
pub fn on_one_core<T>(child: u32, work: impl FnOnce() -> T) -> T {
    use nix::sched::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
    use nix::unistd::Pid;

    let this_thread = Pid::from_raw(0);
    let pin = || -> nix::Result<CpuSet> {
        let allowed = sched_getaffinity(this_thread)?;
        let mut core = CpuSet::new();
        core.set(sched_getcpu()?)?;
        sched_setaffinity(Pid::from_raw(child.cast_signed()), &core)?;
        sched_setaffinity(this_thread, &core)?;
        Ok(allowed)
    };
    let allowed = pin();
    let result = work();
    if let Ok(allowed) = allowed {
        let _ = sched_setaffinity(this_thread, &allowed);
    }
    result
}

#[cfg(not(target_os = "linux"))]
pub fn on_one_core<T>(_child: u32, work: impl FnOnce() -> T) -> T {
    work()
}
