//! Describes the build and the machine for `run.json`.

use std::env::consts::{ARCH, OS};
use std::time::SystemTime;

use sysinfo::{CpuRefreshKind, RefreshKind, System};

use super::Bench;
use crate::run::Meta;

pub fn describe(bench: &Bench) -> Meta {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.ok().and_then(|system| Some(system.cpus().first()?.brand().trim().to_owned()));
    Meta {
        program_version: env!("CARGO_PKG_VERSION").to_owned(),
        compiler: env!("TILTBENCH_COMPILER").to_owned(),
        build_profile: if cfg!(debug_assertions) { "debug" } else { "release" }.to_owned(),
        cpu: cpu.unwrap_or_else(|| "unknown".to_owned()),
        cores: std::thread::available_parallelism().map_or(1, usize::from),
        system: format!("{OS} {ARCH}"),
        started: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        command: bench.command.clone(),
        seed: bench.seed,
        settings: bench.settings.clone(),
        clock_ns: 0.0,
        partial: false,
    }
}
