//! Records the compiler's version and the kind of build, which every run reports.

use std::env;
use std::process::Command;

fn main() {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc).arg("--version").output().ok();
    let version = output.and_then(|output| String::from_utf8(output.stdout).ok());
    println!(
        "cargo::rustc-env=TILTBENCH_COMPILER={}",
        version.as_deref().unwrap_or("unknown").trim()
    );
    let is_slow = matches!(env::var("OPT_LEVEL").as_deref(), Ok("0" | "1"))
        || env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some();
    println!("cargo::rustc-env=TILTBENCH_PROFILE={}", if is_slow { "debug" } else { "release" });
    println!("cargo::rerun-if-changed=build.rs");
}
