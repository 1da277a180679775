//! The processes of a group, as Linux lists them.

use std::fs;

use nix::unistd::{Pid, getpgid};

pub fn processes(group: u32) -> impl Iterator<Item = Pid> {
    let group = Pid::from_raw(group.cast_signed());
    ids_in("/proc").filter(move |&process| getpgid(Some(process)) == Ok(group))
}

pub fn threads(group: u32) -> impl Iterator<Item = Pid> {
    processes(group).flat_map(|process| ids_in(&format!("/proc/{process}/task")))
}

fn ids_in(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok().map(Pid::from_raw))
}
