//! Axes with round ends and readable ticks, whatever the data.
//!
//! The logarithmic axis of plotters hangs on an empty range and draws zero at its foot. This
//! one always has a range, and the charts keep zeros off it.

use crate::stats::units;

const MAX_TICKS: usize = 9;

#[derive(Clone, Copy)]
pub enum Unit {
    Time,
    Bytes,
    Count,
}

impl Unit {
    /// A round value, with no trailing zeros.
    pub fn tick(self, value: f64) -> String {
        let text = match self {
            Self::Time => units::time(value),
            Self::Bytes => units::bytes(value),
            Self::Count if value >= 1e6 => format!("{} M", units::number(value / 1e6)),
            Self::Count => units::number(value),
        };
        let (number, unit) = text.split_at(text.find(' ').unwrap_or(text.len()));
        let number = if number.contains('.') {
            number.trim_end_matches('0').trim_end_matches('.')
        } else {
            number
        };
        format!("{number}{unit}")
    }
}

#[derive(Clone)]
pub struct Axis {
    pub label: String,
    /// The values at its left or bottom end, and at the other.
    pub low: f64,
    pub high: f64,
    pub logarithmic: bool,
    /// A drawing labels as many as it has room for.
    pub ticks: Vec<(f64, String)>,
    /// Whether its ticks are names, of which none can be guessed from the others.
    pub is_of_names: bool,
}

fn extremes(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    values.into_iter().map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// 1, 2, 5, 10, 20, 50 and so on, from a thousandth upward.
fn round_numbers() -> impl DoubleEndedIterator<Item = f64> {
    (0..129u8).map(|at| [1.0, 2.0, 5.0][usize::from(at % 3)] * 10f64.powi(i32::from(at / 3) - 3))
}

impl Axis {
    fn linear(label: &str, low: f64, high: f64, ticks: Vec<(f64, String)>) -> Self {
        Self { label: label.to_owned(), low, high, logarithmic: false, is_of_names: false, ticks }
    }

    /// A logarithmic axis with room around every positive value.
    pub fn log(label: &str, unit: Unit, values: impl IntoIterator<Item = f64>) -> Self {
        let range = extremes(values.into_iter().filter(|&value| value > 0.0));
        Self::log_around(label, unit, range.unwrap_or((1.0, 1.0)))
    }

    fn log_around(label: &str, unit: Unit, (least, most): (f64, f64)) -> Self {
        let room = (most / least).powf(0.02).max(1.05);
        let low = round_numbers().rfind(|&end| end * room <= least).unwrap_or(least / room);
        let high = round_numbers().find(|&end| end >= most * room).unwrap_or(most * room);
        // Every round number, or every power of ten, or every second or third power.
        let every =
            |step: usize| round_numbers().step_by(step).filter(|tick| (low..=high).contains(tick));
        let step =
            [1, 3, 6, 9].into_iter().find(|&step| every(step).count() <= MAX_TICKS).unwrap_or(18);
        let ticks = every(step).map(|tick| (tick, unit.tick(tick))).collect();
        Self {
            logarithmic: true,
            ..Self::linear(&format!("{label} (log scale)"), low, high, ticks)
        }
    }

    /// Starts a logarithmic axis just below `low`, and drops the ticks below that.
    pub fn starting_at(mut self, low: f64) -> Self {
        self.ticks.retain(|tick| tick.0 >= low);
        Self { low: low / (self.high / low).powf(0.02), ..self }
    }

    /// A linear axis. `with_none` adds a last tick, "none", at [`Self::place_of_none`].
    pub fn whole_numbers(
        label: &str,
        values: impl IntoIterator<Item = f64>,
        with_none: bool,
    ) -> Self {
        let range = extremes(values);
        let (least, most) = range.unwrap_or((0.0, 0.0));
        let span = most - least;
        let most_ticks = if most < 100.0 { 14.0 } else { 8.0 };
        let step =
            round_numbers().find(|&step| step >= 1.0 && span / step <= most_ticks).unwrap_or(span);
        let numbers = (0..).map(|index| ((least / step).ceil() + f64::from(index)) * step);
        let numbers = numbers.take_while(|&tick| tick <= most && range.is_some());
        let mut ticks: Vec<(f64, String)> =
            numbers.map(|tick| (tick, Unit::Count.tick(tick))).collect();
        let end = if with_none && range.is_some() { most + (span / 8.0).max(1.0) } else { most };
        ticks.extend(with_none.then(|| (end, "none".to_owned())));
        let room = ((end - least) * 0.04).max(0.3);
        Self::linear(label, least - room, end + room, ticks)
    }

    /// Where the boards with no solution go.
    pub fn place_of_none(&self) -> f64 {
        self.ticks.last().map_or(self.high, |tick| tick.0)
    }

    /// A linear axis from 0% to 100%.
    pub fn full_percent(label: &str) -> Self {
        let ticks =
            (0..=5).map(|step| (f64::from(step) / 5.0, format!("{}%", 20 * step))).collect();
        Self::linear(label, -0.02, 1.02, ticks)
    }

    /// A linear axis from 0% to a round share above all the values.
    pub fn percent(label: &str, values: impl IntoIterator<Item = f64>) -> Self {
        let most = extremes(values).map_or(0.0, |(_, most)| 100.0 * most).max(1.0) * 1.08;
        let step = round_numbers().find(|step| most / step <= 7.0).unwrap_or(most);
        let percents = (0..).map(|index| f64::from(index) * step).take_while(|&tick| tick <= most);
        let ticks =
            percents.map(|tick| (tick / 100.0, format!("{}%", Unit::Count.tick(tick)))).collect();
        Self::linear(label, -0.0006 * most, most / 100.0, ticks)
    }

    /// An axis for rising swept values, and the place of each. Numbers are spaced as numbers,
    /// logarithmically if they span a wide range, and other values evenly.
    pub fn values(label: &str, values: &[&str]) -> (Self, Vec<f64>) {
        let numbers: Option<Vec<f64>> = values.iter().map(|value| value.parse().ok()).collect();
        let is_numeric = numbers.is_some();
        let places =
            numbers.unwrap_or_else(|| (0..values.len()).map(|index| index as f64).collect());
        let (least, most) = extremes(places.iter().copied()).unwrap_or((0.0, 1.0));
        let logarithmic = is_numeric && least > 0.0 && most / least >= 6.0;
        let scaled = |value: f64| if logarithmic { value.ln() } else { value };
        let span = scaled(most) - scaled(least);
        let (low, high) = if logarithmic {
            (least / (0.04 * span).exp(), most * (0.04 * span).exp())
        } else {
            (least - 0.04 * span, most + 0.04 * span)
        };
        let ticks =
            places.iter().zip(values).map(|(&place, &value)| (place, value.to_owned())).collect();
        let label = if logarithmic { format!("{label} (log scale)") } else { label.to_owned() };
        (Self { label, low, high, logarithmic, is_of_names: !is_numeric, ticks }, places)
    }

    /// Cells 0, 1, 2 and so on, each named by a value.
    pub fn cells(label: &str, values: &[&str]) -> Self {
        let ticks =
            (0..).zip(values).map(|(index, &value)| (f64::from(index), value.to_owned())).collect();
        let is_of_names = values.iter().any(|value| value.parse::<f64>().is_err());
        Self { is_of_names, ..Self::linear(label, -0.5, values.len() as f64 - 0.5, ticks) }
    }

    /// Rows 0, 1, 2 and so on, from the top.
    pub fn rows(count: usize) -> Self {
        let ticks = (0..count).map(|row| (row as f64, String::new())).collect();
        Self::linear("", count as f64 - 0.5, -0.5, ticks)
    }

    /// An axis with no scale, for a chart with nothing to measure. The label says why.
    pub fn blank(label: &str) -> Self {
        Self::linear(label, 0.0, 1.0, Vec::new())
    }

    /// How far along the axis a value is, from 0 at its low end to 1.
    pub fn share_of(&self, value: f64) -> f64 {
        let scale = |value: f64| if self.logarithmic { value.ln() } else { value };
        (scale(value) - scale(self.low)) / (scale(self.high) - scale(self.low))
    }
}

#[test]
fn any_data_gives_a_finite_range_with_a_few_ticks() {
    for values in [&[][..], &[0.0], &[7.0], &[1e-9, 1e17], &[99.0, 101.0]] {
        let axis = Axis::log("", Unit::Time, values.iter().copied());
        assert!(0.0 < axis.low && axis.low < axis.high && axis.high.is_finite());
        assert!((2..=MAX_TICKS).contains(&axis.ticks.len()), "{values:?}");
    }
    let labels: Vec<String> =
        Axis::log("", Unit::Time, [300.0, 4e5]).ticks.into_iter().map(|tick| tick.1).collect();
    assert_eq!(labels, ["1 µs", "10 µs", "100 µs"]);
}
