//! Describes the build and the machine for `run.json`.

use std::env::consts::{ARCH, OS};
use std::process::Command;
use std::time::SystemTime;

use super::Bench;
use crate::run::Meta;

pub fn describe(bench: &Bench) -> Meta {
    Meta {
        program_version: env!("CARGO_PKG_VERSION").to_owned(),
        compiler: env!("TILTBENCH_COMPILER").to_owned(),
        build_profile: if cfg!(debug_assertions) { "debug" } else { "release" }.to_owned(),
        cpu: processor().unwrap_or_else(|| "unknown".to_owned()),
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

/// The processor's brand, from wherever this system keeps it.
fn processor() -> Option<String> {
    let brand = match OS {
        "windows" => std::env::var("PROCESSOR_IDENTIFIER").ok()?,
        "macos" => {
            let sysctl = Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output();
            String::from_utf8(sysctl.ok()?.stdout).ok()?
        }
        _ => {
            let info = std::fs::read_to_string("/proc/cpuinfo").ok()?;
            let line = info.lines().find(|line| line.starts_with("model name"))?;
            line.split_once(':')?.1.to_owned()
        }
    };
    Some(brand.trim().to_owned()).filter(|brand| !brand.is_empty())
}
