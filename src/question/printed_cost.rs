//! A cost as answers, files and reports have it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cost, Moves};

/// Two paths on a grid that differ in cost differ within this many decimals.
const DECIMALS: u32 = 8;
const MAX_DECIMALS: u32 = 12;
/// A number of up to seven digits may have been worked out in single precision, and a longer one with
/// roots that were cut off after nine decimals. Published costs are off by this share for those reasons.
const RELATIVE_ERRORS: [f64; 2] = [1e-7, 1e-9];

/// A cost in the unit that people read, to so many decimals. Where every move costs 1 it is the
/// number of moves. A whole number is exact, and any other is rounded to its last decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedCost {
    digits: u64,
    decimals: u32,
}

impl PrintedCost {
    pub fn whole(digits: u64) -> Self {
        Self { digits, decimals: 0 }
    }

    /// `unit` is the cost that prints as 1.
    pub fn of(cost: Cost, unit: Cost) -> Self {
        let decimals = if unit == Cost(1) { 0 } else { DECIMALS };
        let (scaled, unit) = (u128::from(cost.0) * 10u128.pow(decimals), u128::from(unit.0));
        Self { digits: u64::try_from((scaled + unit / 2) / unit).unwrap_or(u64::MAX), decimals }
    }

    pub fn value(self) -> f64 {
        self.digits as f64 / 10u64.pow(self.decimals) as f64
    }

    /// The same number as a count of moves, if it is written as one.
    pub fn as_moves(self) -> Option<Moves> {
        u32::try_from(self.digits).ok().filter(|_| self.decimals == 0).map(Moves)
    }

    pub fn decimals(self) -> u32 {
        self.decimals
    }

    /// The digits before the decimal point.
    pub fn whole_digits(self) -> u32 {
        (self.digits / 10u64.pow(self.decimals)).checked_ilog10().map_or(0, |log| log + 1)
    }

    /// With zeros added, so that it has at least this many decimals.
    pub fn padded(self, decimals: u32) -> Self {
        let factor = 10u64.pow(decimals.min(MAX_DECIMALS).saturating_sub(self.decimals));
        let decimals = self.decimals + factor.ilog10();
        self.digits.checked_mul(factor).map_or(self, |digits| Self { digits, decimals })
    }

    /// Whether it may be no more than `factor` times `other`, given how both are rounded.
    pub fn is_within(self, factor: f64, other: Self) -> bool {
        if (self.decimals, other.decimals, factor) == (0, 0, 1.0) {
            // A large whole number has more digits than an `f64`.
            return self.digits <= other.digits;
        }
        let rounding = |cost: Self| match cost.decimals {
            0 => 0.0,
            decimals => {
                let error = RELATIVE_ERRORS[usize::from(cost.digits >= 10_000_000)];
                0.5 / 10u64.pow(decimals) as f64 + error * cost.value()
            }
        };
        self.value() <= factor * other.value() + rounding(self).max(factor * rounding(other))
    }

    /// Whether the two may be one number.
    pub fn matches(self, other: Self) -> bool {
        self.is_within(1.0, other) && other.is_within(1.0, self)
    }

    /// What `min_by` and `max_by` take.
    pub fn order(&self, other: &Self) -> std::cmp::Ordering {
        self.value().total_cmp(&other.value())
    }

    /// `2 moves`, or `a cost of 2.83`.
    pub fn in_words(self, has_unit_costs: bool) -> String {
        let moves = self.as_moves().filter(|_| has_unit_costs);
        moves.map_or_else(|| format!("a cost of {self}"), Moves::in_words)
    }
}

/// For a puzzle in which every move costs 1.
impl From<Moves> for PrintedCost {
    fn from(moves: Moves) -> Self {
        Self::whole(moves.0.into())
    }
}

impl fmt::Display for PrintedCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, width) = (10u64.pow(self.decimals), self.decimals as usize);
        write!(f, "{}", self.digits / one)?;
        if width > 0 { write!(f, ".{:0width$}", self.digits % one) } else { Ok(()) }
    }
}

impl FromStr for PrintedCost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let is_number = format!("{whole}{fraction}").bytes().all(|byte| byte.is_ascii_digit());
        // Beyond these, a program prints the noise of its arithmetic.
        let kept = fraction.get(..fraction.len().min(MAX_DECIMALS as usize)).unwrap_or("");
        let digits = format!("{whole}{kept}").parse().ok().filter(|_| is_number);
        let digits = digits.ok_or_else(|| format!("{text:?} is not a number from 0 up"))?;
        Ok(Self { digits, decimals: kept.len() as u32 })
    }
}

/// The least cost of a win when there is no move limit, or `None` if nothing wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortest(pub Option<PrintedCost>);

impl Shortest {
    pub fn of_moves(moves: Option<Moves>) -> Self {
        Self(moves.map(PrintedCost::from))
    }

    /// For a puzzle in which every move costs 1.
    pub fn moves(self) -> Option<Moves> {
        self.0?.as_moves()
    }

    /// Reads a number of moves, or `none`.
    pub fn parse_moves(text: &str) -> Result<Self, String> {
        Moves::parse_or_none(text).map(Self::of_moves)
    }
}

impl fmt::Display for Shortest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(cost) => cost.fmt(f),
            None => f.write_str("none"),
        }
    }
}

impl FromStr for Shortest {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_none = text == "-1" || text.eq_ignore_ascii_case("none");
        Ok(Self(if is_none { None } else { Some(text.parse()?) }))
    }
}

#[test]
fn a_cost_is_held_to_the_decimals_that_it_prints() {
    let cost = |text: &str| text.parse::<PrintedCost>().unwrap();
    let root = PrintedCost::of(Cost(6_074_001_000), Cost(1 << 32));
    assert_eq!(root.to_string(), "1.41421356");
    for near in ["1.4", "1.41", "1.41421", "1.414213562", "1.4142135623730951"] {
        assert!(root.matches(cost(near)) && cost(near).matches(root), "{near}");
    }
    for far in ["1", "2", "1.42", "1.40", "1.41422", "1.41421357"] {
        assert!(!root.matches(cost(far)), "{far}");
    }
    assert!(
        cost("99.8822").matches(cost("99.88225099")) && !cost("99.8822").matches(cost("99.8823"))
    );
    assert!(!cost("9007199254740992").matches(cost("9007199254740993")));
    assert!(cost("2").matches(cost("2.00000000")) && !cost("2").matches(cost("3")));
    assert_eq!(
        [cost("2").padded(3), cost("2.05").padded(1)].map(|own| own.to_string()),
        ["2.000", "2.05"]
    );
    for bad in ["", ".", "-1", "+1", "1e3", "1.2.3", "1,5", "1.é", "99999999999999999999"] {
        assert!(bad.parse::<PrintedCost>().is_err(), "{bad}");
    }
}
