//! How long work says how far it has come, and is told to stop.

/// The work was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Watches long work. It is never called while the clock runs.
pub trait Monitor: Sync {
    /// Says something that the user should know before the work begins.
    fn announce(&self, _text: &str) {}

    /// A stage of so many steps begins.
    fn begin(&self, _stage: &str, _steps: u64) {}

    fn advance(&self, _steps: u64) {}

    fn is_interrupted(&self) -> bool {
        false
    }

    fn check(&self) -> Result<(), Interrupted> {
        if self.is_interrupted() { Err(Interrupted) } else { Ok(()) }
    }
}

/// Shows nothing, and never interrupts.
pub struct NoMonitor;

impl Monitor for NoMonitor {}

/// Passes on interrupts, but shows no progress.
pub struct Quiet<'a>(pub &'a dyn Monitor);

impl Monitor for Quiet<'_> {
    fn is_interrupted(&self) -> bool {
        self.0.is_interrupted()
    }
}
