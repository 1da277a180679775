//! The processes of a group, as Linux lists them.

use std::fs;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgid};

use super::MARK;

pub fn processes(group: u32) -> impl Iterator<Item = Pid> {
    let group = Pid::from_raw(group.cast_signed());
    ids_in("/proc").into_iter().filter(move |&process| getpgid(Some(process)) == Ok(group))
}

/// Those outside a group whose numbers were given out after its leader's. The numbers wrap around.
fn younger_outside(group: u32) -> impl Iterator<Item = Pid> {
    let group = Pid::from_raw(group.cast_signed());
    let loads = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = loads
        .split_whitespace()
        .last()
        .and_then(|word| word.parse().ok())
        .map_or(group, Pid::from_raw);
    let is_younger = move |&process: &Pid| process > group || process <= newest && newest < group;
    ids_in("/proc")
        .into_iter()
        .filter(is_younger)
        .filter(move |&process| getpgid(Some(process)) != Ok(group))
}

/// Those that came from a group and have left it, as `setsid` and `timeout` do.
pub fn strays(group: u32, mark: &str) -> impl Iterator<Item = Pid> {
    let variable = format!("{MARK}={mark}");
    younger_outside(group).filter(move |&process| {
        environment(process).split(|&byte| byte == 0).any(|own| own == variable.as_bytes())
    })
}

pub fn kill_strays(group: u32, mark: &str) {
    // A process shows no environment while it is loading another program.
    if younger_outside(group).any(|process| environment(process).is_empty()) {
        std::thread::sleep(Duration::from_millis(2));
    }
    for process in strays(group, mark) {
        // It may have ended meanwhile.
        let _ = kill(process, Signal::SIGKILL);
    }
}

fn environment(process: Pid) -> Vec<u8> {
    fs::read(format!("/proc/{process}/environ")).unwrap_or_default()
}

pub fn threads(group: u32) -> impl Iterator<Item = Pid> {
    processes(group).flat_map(|process| ids_in(&format!("/proc/{process}/task")))
}

fn ids_in(folder: &str) -> Vec<Pid> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    ids.map(Pid::from_raw).collect()
}
