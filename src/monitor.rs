//! How long work says how far it has come, and is told to stop.

use std::sync::atomic::{AtomicBool, Ordering};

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

/// Shows nothing, and interrupts once it is set.
impl Monitor for AtomicBool {
    fn is_interrupted(&self) -> bool {
        self.load(Ordering::Relaxed)
    }
}

/// Passes on interrupts, but shows no progress.
pub struct Quiet<'a>(pub &'a dyn Monitor);

impl Monitor for Quiet<'_> {
    fn is_interrupted(&self) -> bool {
        self.0.is_interrupted()
    }
}

/// A stage whose length is not known in steps, so that its progress is given as a share.
pub struct OpenStage<'a> {
    monitor: &'a dyn Monitor,
    steps_shown: u64,
}

impl<'a> OpenStage<'a> {
    const STEPS: u64 = 1000;

    pub fn begin(monitor: &'a dyn Monitor, name: &str) -> Self {
        monitor.begin(name, Self::STEPS);
        Self { monitor, steps_shown: 0 }
    }

    /// `share` is from 0 to 1. The progress never goes back.
    pub fn reach(&mut self, share: f64) {
        #[expect(clippy::cast_sign_loss, reason = "a share is not negative")]
        let steps = (share.min(1.0) * Self::STEPS as f64) as u64;
        self.monitor.advance(steps.saturating_sub(self.steps_shown));
        self.steps_shown = self.steps_shown.max(steps);
    }
}
