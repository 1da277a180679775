//! The processes of a group, as Linux lists them.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgid};

use super::MARK;

pub fn processes(group: u32) -> impl Iterator<Item = Pid> {
    let group = Pid::from_raw(group.cast_signed());
    ids_in("/proc").filter(move |&process| getpgid(Some(process)) == Ok(group))
}

/// Those that came from a group and have left it, as `setsid` and `timeout` do.
pub fn strays(group: u32, mark: &str) -> impl Iterator<Item = Pid> {
    let (group, variable) = (Pid::from_raw(group.cast_signed()), format!("{MARK}={mark}"));
    let is_marked = move |process: &Pid| {
        let environment = fs::read(format!("/proc/{process}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|own| own == variable.as_bytes())
    };
    // They are younger than its leader. That is far quicker to see than their environment.
    let is_outside = move |&process: &Pid| process > group && getpgid(Some(process)) != Ok(group);
    ids_in("/proc").filter(is_outside).filter(is_marked)
}

pub fn kill_strays(group: u32, mark: &str) {
    for process in strays(group, mark) {
        // It may have ended meanwhile.
        let _ = kill(process, Signal::SIGKILL);
    }
}

pub fn threads(group: u32) -> impl Iterator<Item = Pid> {
    processes(group).flat_map(|process| ids_in(&format!("/proc/{process}/task")))
}

fn ids_in(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok().map(Pid::from_raw))
}
