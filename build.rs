//! Records the compiler's version, which every run reports.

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
    println!("cargo::rerun-if-changed=build.rs");
}
