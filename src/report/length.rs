//! Lengths on paper.

use std::fmt;
use std::str::FromStr;

/// In PostScript points, 72 to the inch.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct PrintLength(pub f64);

/// The points in each unit. `pt` is TeX's, so that `\the\columnwidth` can be pasted.
const UNITS: [(&str, f64); 5] =
    [("in", 72.0), ("cm", 72.0 / 2.54), ("mm", 72.0 / 25.4), ("pt", 72.0 / 72.27), ("px", 0.75)];

impl PrintLength {
    /// The narrowest of the usual columns of a two-column paper, that of LaTeX's `article`.
    pub const COLUMN: Self = Self(3.15 * 72.0);
    /// The text of that class, across both columns.
    pub const PAGE: Self = Self(6.4 * 72.0);

    /// Whether something this wide goes across both columns of a two-column paper.
    pub fn spans_columns(self) -> bool {
        self.0 > 4.0 * 72.0
    }
}

impl FromStr for PrintLength {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let points = UNITS.iter().find_map(|(unit, points)| {
            Some(text.trim().strip_suffix(unit)?.trim().parse::<f64>().ok()? * points)
        });
        let points =
            points.ok_or("give a number and a unit, such as 3.3in, 84mm, 8.4cm, 240pt or 900px")?;
        if (72.0..=50.0 * 72.0).contains(&points) {
            Ok(Self(points))
        } else {
            Err("give a length from 1in to 50in".to_owned())
        }
    }
}

/// In inches, rounded up.
impl fmt::Display for PrintLength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}in", (self.0 / 0.72 - 1e-6).ceil() / 100.0)
    }
}

#[test]
fn every_unit_gives_the_same_length() {
    for text in ["2in", "5.08cm", "50.8 mm", "144.54pt", "192px"] {
        assert!((text.parse::<PrintLength>().unwrap().0 - 144.0).abs() < 1e-9, "{text}");
    }
    for text in ["3.3", "in", "-2in", "NaNin", "900in", "3,3in"] {
        assert!(text.parse::<PrintLength>().is_err(), "{text}");
    }
    assert_eq!("3.3in".parse::<PrintLength>().unwrap().to_string(), "3.3in");
}
