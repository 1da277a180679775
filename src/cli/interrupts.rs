//! Ctrl-C, and other requests to stop.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_pending() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Forgets an interrupt, so that it does not stop the next command of the same process.
pub fn clear() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// From now on Ctrl-C, or a request to terminate, sets the returned flag.
pub fn catch() -> &'static AtomicBool {
    static INSTALL: Once = Once::new();
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            // Asked twice: whatever is running does not look at the flag. The pause is for
            // children to be killed.
            std::thread::sleep(Duration::from_millis(500));
            std::process::exit(super::Exit::Interrupted as i32);
        }
        let _ = writeln!(
            io::stderr(),
            "\nStopping. What is finished is kept. Press Ctrl-C again to quit at once."
        );
    };
    INSTALL.call_once(|| {
        if let Err(error) = keeping_nohup(|| ctrlc::set_handler(handler)) {
            let _ =
                writeln!(io::stderr(), "warning: Ctrl-C will not keep partial results: {error}");
        }
    });
    &INTERRUPTED
}

/// Runs `install`, which sets a handler for hang-ups too. If they were ignored, as they are under
/// `nohup`, they stay ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call says whether a signal is ignored")]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{SigHandler, Signal, signal};

    // SAFETY: ignoring a signal runs no code, and the handler that is returned is never called.
    let ignore_hang_ups = || unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) };
    let was_ignored = matches!(ignore_hang_ups(), Ok(SigHandler::SigIgn));
    let installed = install();
    if was_ignored {
        let _ = ignore_hang_ups();
    }
    installed
}

#[cfg(not(unix))]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    install()
}
