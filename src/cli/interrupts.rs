//! Ctrl-C, and other requests to stop.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::console::note;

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
        note("\nStopping. What is finished is kept. Press Ctrl-C again to quit at once.");
    };
    INSTALL.call_once(|| {
        if let Err(error) = ctrlc::set_handler(handler) {
            note(format!("warning: Ctrl-C will not keep partial results: {error}"));
        }
    });
    &INTERRUPTED
}
