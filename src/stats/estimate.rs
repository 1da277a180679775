//! A time or a ratio with its two intervals, and the verdict on a ratio.

use std::fmt;

use super::Uncertainty;

/// A time or a ratio of times, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub(crate) value: f64,
    /// Of the value's logarithm, from the noise of timing.
    pub(crate) timing: Option<Uncertainty>,
    /// Of the value's logarithm, from which boards happened to be drawn.
    pub(crate) boards: Option<Uncertainty>,
}

/// The range that the true value lies in: 95 times in 100, unless it [is rough](Self::is_rough).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) rough: bool,
}

/// What a ratio of times shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Different: the first takes less time.
    Faster,
    /// Different: the first takes more time.
    Slower,
    /// The two are within the margin of each other.
    Equal,
    /// The interval allows both no difference and one beyond the margin.
    CannotTell,
}

impl Estimate {
    /// The best single figure.
    #[must_use]
    pub fn value(&self) -> f64 {
        self.value
    }

    /// How well these boards were timed.
    #[must_use]
    pub fn timing_interval(&self) -> Option<Interval> {
        self.timing.map(|timing| timing.around(self.value))
    }

    /// What other boards of the same kind would give. It includes the noise of timing, and is
    /// `None` for fewer than ten boards.
    #[must_use]
    pub fn boards_interval(&self) -> Option<Interval> {
        let (both, timing) =
            (self.boards?.plus(self.timing?).around(self.value), self.timing_interval()?);
        // The sum has more degrees of freedom, but knowing less cannot narrow an interval.
        Some(Interval { low: both.low.min(timing.low), high: both.high.max(timing.high), ..both })
    }

    /// The verdict on a ratio, with a margin of [`Verdict::MARGIN`]. It is about other boards of
    /// the same kind or, if there is no such interval, about these boards.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.widest_interval(), Verdict::MARGIN)
    }

    pub(crate) fn widest_interval(&self) -> Option<Interval> {
        self.boards_interval().or_else(|| self.timing_interval())
    }
}

impl Uncertainty {
    /// The interval of a value whose logarithm has this uncertainty.
    pub(super) fn around(self, value: f64) -> Interval {
        let factor = self.reach().exp();
        Interval { low: value / factor, high: value * factor, rough: self.rough }
    }
}

impl Interval {
    /// The lower end.
    #[must_use]
    pub fn low(&self) -> f64 {
        self.low
    }

    /// The upper end.
    #[must_use]
    pub fn high(&self) -> f64 {
        self.high
    }

    /// Whether it rests on so few boards or rounds that it may miss more than 1 time in 20.
    #[must_use]
    pub fn is_rough(&self) -> bool {
        self.rough
    }

    /// How far it reaches from its middle, as a share.
    pub(crate) fn reach(&self) -> f64 {
        (self.high / self.low).sqrt() - 1.0
    }
}

impl Verdict {
    /// Two times within this share of each other are equal.
    pub const MARGIN: f64 = 0.05;

    pub(crate) fn of(ratio: Option<Interval>, margin: f64) -> Self {
        match ratio {
            Some(Interval { low, high, .. }) if high.max(low.recip()) <= 1.0 + margin => {
                Self::Equal
            }
            Some(Interval { high, .. }) if high < 1.0 => Self::Faster,
            Some(Interval { low, .. }) if low > 1.0 => Self::Slower,
            _ => Self::CannotTell,
        }
    }

    pub(crate) fn is_different(self) -> bool {
        matches!(self, Self::Faster | Self::Slower)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::Equal => "equal",
            Self::CannotTell => "cannot tell",
        })
    }
}

#[test]
fn a_wide_interval_around_1_is_no_tie() {
    let verdict = |low, high| Verdict::of(Some(Interval { low, high, rough: false }), 0.05);
    assert_eq!(verdict(0.1, 9.0), Verdict::CannotTell);
    assert_eq!(verdict(0.99, 1.06), Verdict::CannotTell);
    assert_eq!([verdict(0.97, 1.04), verdict(1.01, 1.02)], [Verdict::Equal; 2]);
    assert_eq!([verdict(0.5, 0.99), verdict(1.01, 1.2)], [Verdict::Faster, Verdict::Slower]);
    assert_eq!(Verdict::of(None, 0.05), Verdict::CannotTell);
}

#[test]
fn other_boards_are_never_surer_than_these() {
    let part = |variance, freedom| Some(Uncertainty { variance, freedom, rough: false });
    let estimate = Estimate { value: 1.0, timing: part(0.01, 2.0), boards: part(0.003, 200.0) };
    assert!(estimate.boards_interval().unwrap().high >= estimate.timing_interval().unwrap().high);
}
