//! Whether a change from an old build or run to a new one is allowed.

use super::change::Change;
use crate::stats::Interval;

/// Times within this share of each other are equal, unless the gate allows less.
const MARGIN: f64 = 0.02;
/// Timing may stop early once the interval reaches no further than this share.
const PRECISION: f64 = 0.003;

/// The shares by which time and work may rise. `None` allows anything.
#[derive(Clone, Copy)]
pub struct Gate {
    pub time: Option<f64>,
    pub work: Option<f64>,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum GateResult {
    Pass,
    CannotTell,
    Regression,
}

impl Gate {
    pub fn is_set(self) -> bool {
        self.time.is_some() || self.work.is_some()
    }

    /// The judgement on a ratio of times. A rough interval decides nothing.
    pub fn judge_time(self, ratio: Option<Interval>) -> GateResult {
        match (self.time, ratio.filter(|ratio| !ratio.rough)) {
            (None, _) => GateResult::Pass,
            (Some(share), Some(ratio)) if ratio.high <= 1.0 + share => GateResult::Pass,
            (Some(share), Some(ratio)) if ratio.low > 1.0 + share => GateResult::Regression,
            _ => GateResult::CannotTell,
        }
    }

    /// The worst result of any of the changes.
    pub fn judge_all(self, changes: &[Change]) -> GateResult {
        changes.iter().map(|change| change.judge(self)).max().unwrap_or(GateResult::Pass)
    }

    /// Whether a race of two builds may stop at this ratio of their times.
    pub fn is_settled(self, ratio: Interval) -> bool {
        ratio.reach() <= PRECISION && self.judge_time(Some(ratio)) != GateResult::CannotTell
    }

    /// The share within which the times of two builds that were raced together are equal.
    pub fn race_margin(self) -> f64 {
        self.time.filter(|&share| share > 0.0).map_or(MARGIN, |share| share.min(MARGIN))
    }
}

impl Change {
    /// A changed answer is always a regression, and so is a board that is no longer finished.
    pub fn judge(&self, gate: Gate) -> GateResult {
        let more_work = |share: f64| {
            self.work[..2]
                .iter()
                .flatten()
                .any(|&[old, new]| new as f64 > old as f64 * (1.0 + share))
        };
        if !self.answers.is_empty() || self.lost > 0 || gate.work.is_some_and(more_work) {
            return GateResult::Regression;
        }
        // With no gate on time, one on work that was not measured would have checked nothing.
        if gate.time.is_none() && gate.work.is_some() && !self.has_measured_work() {
            return GateResult::CannotTell;
        }
        gate.judge_time(self.time.as_ref().and_then(|time| time.interval))
    }
}

#[test]
fn a_rough_interval_decides_no_gate() {
    let gate = Gate { time: Some(0.02), work: None };
    let judged = |rough| {
        [0.5, 2.0].map(|low| gate.judge_time(Some(Interval { low, high: low + 0.1, rough })))
    };
    assert_eq!(judged(false), [GateResult::Pass, GateResult::Regression]);
    assert_eq!(judged(true), [GateResult::CannotTell; 2]);
}
