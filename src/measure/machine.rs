//! Describes the build and the machine for `run.json`.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::process::Command;
use std::time::SystemTime;

use super::Job;
use crate::contestant::{Identity, Spec};
use crate::files::shell_word;
use crate::run::shard::Shard;
use crate::run::{Machine, Meta, Settings};
use crate::runner::Stopwatch;
use crate::sort::ordered;

/// The circumstances of a run that is about to start.
pub fn describe(
    command: &str,
    seed: u64,
    settings: Settings,
    jobs: &[Job],
    outside: &[Spec],
) -> Meta {
    let mut contestants: Vec<Identity> = Vec::new();
    for contestant in jobs.iter().flat_map(|job| &job.contest.contestants) {
        if !contestants.contains(contestant.identity()) {
            contestants.push(contestant.identity().clone());
        }
    }
    let Machine { cpu, cores, system, .. } = this_machine(Shard::WHOLE);
    Meta {
        program_version: env!("CARGO_PKG_VERSION").to_owned(),
        compiler: env!("TILTBENCH_COMPILER").to_owned(),
        build_profile: env!("TILTBENCH_PROFILE").to_owned(),
        cpu,
        cores,
        system,
        started: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        command: command.to_owned(),
        shareable_command: None,
        seed,
        settings,
        contestants,
        checked_independently: true,
        named: ordered(jobs.iter().flat_map(|job| job.contest.named.iter().cloned())),
        outside: outside.iter().map(Spec::anchored).collect(),
        origins: BTreeMap::new(),
        class: None,
        clock_ns: Stopwatch::calibrate().cost_ns,
        partial: true,
        piece: None,
    }
}

pub fn this_machine(shard: Shard) -> Machine {
    let in_environment =
        ["HOSTNAME", "COMPUTERNAME"].into_iter().find_map(|name| std::env::var(name).ok());
    // A job's environment may come from the host that submitted it, so the kernel is asked first.
    let host = std::fs::read_to_string("/proc/sys/kernel/hostname").ok().or(in_environment);
    Machine {
        shard,
        host: host.map_or_else(|| "unknown".to_owned(), |host| host.trim().to_owned()),
        cpu: processor().unwrap_or_else(|| Machine::UNKNOWN_CPU.to_owned()),
        cores: std::thread::available_parallelism().map_or(1, usize::from),
        system: format!("{OS} {ARCH}"),
    }
}

/// A program and its arguments, quoted for a shell. `--out` is left out, since a repeat needs a
/// new folder.
pub fn command_line(words: impl IntoIterator<Item = OsString>) -> String {
    let mut kept: Vec<String> = Vec::new();
    let mut words = words.into_iter().map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = words.next() {
        match word.as_str() {
            "--out" => drop(words.next()),
            _ if word.starts_with("--out=") => {}
            _ => kept.push(shell_word(&word)),
        }
    }
    kept.join(" ")
}

/// The processor's brand, from wherever this system keeps it.
fn processor() -> Option<String> {
    let brand = match OS {
        "windows" => std::env::var("PROCESSOR_IDENTIFIER").ok()?,
        "macos" => {
            let sysctl = Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output();
            String::from_utf8(sysctl.ok()?.stdout).ok()?
        }
        _ => linux_processor(&std::fs::read_to_string("/proc/cpuinfo").ok()?),
    };
    Some(brand.trim().to_owned()).filter(|brand| !brand.is_empty())
}

/// From the text of `/proc/cpuinfo`. On ARM that has no brand, but numbers for the maker and for each
/// kind of core.
fn linux_processor(info: &str) -> String {
    let mut facts: Vec<String> = Vec::new();
    for (key, value) in info.lines().filter_map(|line| line.split_once(':')) {
        let fact = match key.trim() {
            "model name" | "cpu" | "uarch" => value.trim().to_owned(),
            "CPU implementer" => format!("ARM implementer {}", value.trim()),
            "CPU part" => format!("part {}", value.trim()),
            _ => continue,
        };
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts.join(", ")
}

#[test]
fn a_processor_is_named_on_x86_and_on_arm() {
    let x86 = "processor\t: 0\ncpu family\t: 6\nmodel name\t: Some Brand @ 2.60GHz\ncpu MHz\t\t: 2599.9\n\n";
    assert_eq!(linux_processor(&x86.repeat(2)), "Some Brand @ 2.60GHz");
    let arm = |part| {
        format!(
            "processor\t: 0\nBogoMIPS\t: 50.00\nCPU implementer\t: 0x41\nCPU part\t: {part}\n\n"
        )
    };
    assert_eq!(linux_processor(&arm("0xd0c").repeat(2)), "ARM implementer 0x41, part 0xd0c");
    assert_eq!(
        linux_processor(&(arm("0xd05") + &arm("0xd0b"))),
        "ARM implementer 0x41, part 0xd05, part 0xd0b"
    );
    assert_eq!(linux_processor("processor\t: 0\n"), "");
}
