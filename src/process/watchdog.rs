//! Kills the process groups that are still running if this program is itself killed.
//!
//! Nothing in this process runs after SIGKILL. So a shell is told the groups whenever they change,
//! and kills them when its input ends.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};

const SCRIPT: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

static WATCHDOG: LazyLock<Mutex<Watchdog>> =
    LazyLock::new(|| Mutex::new(Watchdog { groups: Vec::new(), shell: start_shell() }));

struct Watchdog {
    groups: Vec<u32>,
    shell: Option<ChildStdin>,
}

fn start_shell() -> Option<ChildStdin> {
    let mut shell = Command::new("/bin/sh");
    // In a group of its own, it outlives a signal to ours.
    shell.args(["-c", SCRIPT]).env_clear().current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?.stdin
}

pub fn watch(group: u32) {
    change(|groups| groups.push(group));
}

pub fn forget(group: u32) {
    change(|groups| groups.retain(|&other| other != group));
}

fn change(edit: impl FnOnce(&mut Vec<u32>)) {
    let mut watchdog = WATCHDOG.lock().unwrap_or_else(PoisonError::into_inner);
    edit(&mut watchdog.groups);
    let words: Vec<String> = watchdog.groups.iter().map(|group| format!("-{group}")).collect();
    if let Some(shell) = &mut watchdog.shell {
        // Without the shell, every other way out still kills the groups.
        let _ = shell.write_all((words.join(" ") + "\n").as_bytes());
    }
}
