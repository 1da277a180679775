//! What a strategy promises about its answers.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::question::{Goal, PrintedCost};

/// How long a strategy's paths may be, and whether it always finds one that exists. Verification
/// holds it to exactly this.
///
/// ```
/// use tiltbench::search::{About, Promise};
///
/// let about = About::new("greedy", "Follows the bound").promising(Promise::ANY_PATH.incomplete());
/// assert_eq!(about.promise().to_string(), "any path, may miss");
/// assert_eq!(Promise::within(1.5).to_string(), "within 1.5×");
/// assert_eq!(Promise::within(1.0), Promise::SHORTEST);
/// ```
// The order of the fields sorts the stronger promises first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[must_use]
pub struct Promise {
    may_miss: bool,
    /// The factor over the shortest length, in millionths, so that promises compare exactly.
    factor_millionths: u64,
}

const MILLION: u64 = 1_000_000;

impl Promise {
    /// A shortest path whenever there is one.
    pub const SHORTEST: Self = Self { may_miss: false, factor_millionths: MILLION };
    /// Some path within the move limit whenever there is one.
    pub const ANY_PATH: Self = Self { may_miss: false, factor_millionths: u64::MAX };

    /// A path of at most `factor` times the shortest length whenever there is one. A factor below
    /// 1 counts as 1.
    #[expect(clippy::cast_sign_loss, reason = "the factor is at least 1")]
    pub fn within(factor: f64) -> Self {
        Self {
            may_miss: false,
            factor_millionths: (factor.max(1.0) * MILLION as f64).round() as u64,
        }
    }

    /// The same lengths, but the strategy may miss a path that exists. Its
    /// [`Answer::Unsolvable`](super::Answer::Unsolvable) is then reported as "not found".
    pub const fn incomplete(self) -> Self {
        Self { may_miss: true, ..self }
    }

    /// Whether the strategy always finds a path that exists.
    #[must_use]
    pub fn is_complete(self) -> bool {
        !self.may_miss
    }

    /// How many times the shortest length a path may have. `None` allows any.
    #[must_use]
    pub fn factor(self) -> Option<f64> {
        (self.factor_millionths < u64::MAX).then(|| self.factor_millionths as f64 / MILLION as f64)
    }

    /// Whether a path of this cost keeps the promise, given that one of `least` wins.
    pub(crate) fn allows(self, cost: PrintedCost, least: PrintedCost) -> bool {
        // Half a millionth more, for a factor such as 4/3 that was rounded down.
        let allowance = if self.factor_millionths == MILLION { 0.0 } else { 0.5 / MILLION as f64 };
        self.factor().is_none_or(|factor| cost.is_within(factor + allowance, least))
    }

    /// What is left of the promise under this goal. Where any win will do, lengths do not matter.
    pub(crate) fn under(self, goal: Goal) -> Self {
        match goal {
            Goal::Shortest => self,
            Goal::AnyWin => Self { may_miss: self.may_miss, ..Self::ANY_PATH },
        }
    }

    /// Whether its answers are all that this goal asks for.
    pub(crate) fn is_exact(self, goal: Goal) -> bool {
        self.under(goal) == Self::SHORTEST.under(goal)
    }
}

impl Default for Promise {
    fn default() -> Self {
        Self::SHORTEST
    }
}

/// `shortest`, a factor or `any`, and then perhaps `,incomplete`.
impl FromStr for Promise {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lengths = text.strip_suffix(",incomplete");
        let promise = match (lengths.unwrap_or(text), lengths.unwrap_or(text).parse::<f64>()) {
            ("shortest", _) => Self::SHORTEST,
            ("any", _) => Self::ANY_PATH,
            (_, Ok(factor)) if factor >= 1.0 => Self::within(factor),
            _ => {
                return Err(format!(
                    "`{text}` is no promise; write shortest, a factor such as 1.5, or any, and perhaps add `,incomplete`"
                ));
            }
        };
        Ok(if lengths.is_some() { promise.incomplete() } else { promise })
    }
}

impl fmt::Display for Promise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.factor() {
            _ if self.factor_millionths == MILLION => f.write_str("shortest")?,
            Some(factor) => write!(f, "within {factor}×")?,
            None => f.write_str("any path")?,
        }
        f.write_str(if self.may_miss { ", may miss" } else { "" })
    }
}

#[test]
fn a_factor_is_held_to_the_move() {
    let longest = |promise: Promise, shortest| {
        (1..100)
            .filter(|&moves| {
                promise.allows(PrintedCost::whole(moves), PrintedCost::whole(shortest))
            })
            .max()
    };
    assert_eq!(longest(Promise::SHORTEST, 7), Some(7));
    assert_eq!(longest(Promise::within(1.5), 7), Some(10));
    assert_eq!(longest(Promise::within(4.0 / 3.0), 9), Some(12));
    assert_eq!(longest(Promise::ANY_PATH, 1), Some(99));
}
