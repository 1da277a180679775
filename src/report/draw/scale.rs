//! From the values of an axis to places in the picture.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use super::Position;
use crate::report::charts::Axis;

/// An axis in its place.
#[derive(Clone)]
pub struct Scale {
    /// With only the ticks that there is room for.
    axis: Axis,
    /// Where its low end is, and its high end.
    ends: (i32, i32),
    /// For an axis of rows, the middle of each. They need not be equally high.
    rows: Vec<i32>,
}

pub struct Plot {
    pub x: Scale,
    pub y: Scale,
}

impl Scale {
    /// `room_for` says how much of the axis a tick's label takes up.
    pub fn new(axis: &Axis, ends: (i32, i32), room_for: impl Fn(&str) -> i32) -> Self {
        let mut scale = Self { axis: axis.clone(), ends, rows: Vec::new() };
        let fits = |ticks: &Vec<(f64, String)>| {
            ticks.windows(2).all(|pair| {
                let apart = (scale.place(pair[0].0) - scale.place(pair[1].0)).abs();
                2 * apart >= room_for(&pair[0].1) + room_for(&pair[1].1)
            })
        };
        let is_power_of_ten =
            |tick: &&(f64, String)| (tick.0.log10().round() - tick.0.log10()).abs() < 1e-9;
        let powers: Vec<(f64, String)> =
            axis.ticks.iter().filter(is_power_of_ten).cloned().collect();
        let main = if axis.logarithmic && powers.len() > 1 { &powers } else { &axis.ticks };
        // Counted from the end, so that a last tick of "none" is kept.
        let every = |step: usize| main.iter().rev().step_by(step).rev().cloned().collect();
        let mut choices = [axis.ticks.clone()].into_iter().chain((1..=main.len()).map(every));
        scale.axis.ticks = choices.find(fits).unwrap_or_default();
        scale
    }

    pub fn of_rows(axis: &Axis, ends: (i32, i32), rows: Vec<i32>) -> Self {
        Self { axis: axis.clone(), ends, rows }
    }

    pub fn tick_count(&self) -> usize {
        self.axis.ticks.len()
    }

    #[expect(clippy::cast_sign_loss, reason = "a negative value is no row")]
    pub fn place(&self, value: f64) -> i32 {
        let row = self.rows.get(value as usize).filter(|_| value >= 0.0 && value.fract() == 0.0);
        let along = f64::from(self.ends.1 - self.ends.0) * self.axis.share_of(value);
        row.copied().unwrap_or(self.ends.0 + along.round() as i32)
    }
}

impl Plot {
    pub fn at(&self, (x, y): (f64, f64)) -> Position {
        (self.x.place(x), self.y.place(y))
    }

    pub fn all_at(&self, points: &[(f64, f64)]) -> Vec<Position> {
        points.iter().map(|&point| self.at(point)).collect()
    }

    /// Left, top, right and bottom.
    pub fn edges(&self) -> [i32; 4] {
        [self.x.ends.0, self.y.ends.1, self.x.ends.1, self.y.ends.0]
    }
}

/// The logarithmic axis of plotters hangs on an empty range and draws zero at its foot, so the
/// grid is drawn on these.
impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, _: (i32, i32)) -> i32 {
        // Plotters drops the label of a tick that lies on the right or the bottom edge itself.
        self.place(*value).min(self.ends.0.max(self.ends.1) - 1)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let ticks = self.axis.ticks.iter().map(|tick| tick.0);
        ticks.filter(|_| !hint.weight().allow_light_points()).collect()
    }

    fn range(&self) -> Range<f64> {
        self.axis.low..self.axis.high
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.axis.ticks.iter().find(|tick| tick.0.total_cmp(value).is_eq());
        tick.map(|tick| tick.1.clone()).unwrap_or_default()
    }
}
