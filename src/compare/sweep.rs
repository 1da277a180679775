//! The workloads of a sweep, arranged by the values that were swept.

use super::{Standing, Summary};
use crate::search::Label;
use crate::sort::Sort;

pub struct SweepResults<'a> {
    pub name: &'a str,
    pub standings: Vec<&'a Standing<'a>>,
    /// Those with more than one value.
    pub dimensions: Vec<Dimension<'a>>,
}

/// One thing that was swept.
pub struct Dimension<'a> {
    pub name: &'a str,
    /// In rising order, as far as they are numbers.
    pub values: Vec<&'a str>,
    /// Whether it is a parameter of strategies, and not a setting of the boards.
    pub is_parameter: bool,
}

/// One contestant on one workload.
#[derive(Clone, Copy)]
pub struct SweepPoint<'a> {
    pub standing: &'a Standing<'a>,
    pub row: &'a Summary<'a>,
}

/// The contestants that differ only in one dimension.
pub struct Curve<'a> {
    pub name: String,
    /// That name in its parts.
    pub label: Label,
    /// For each value of the dimension, a point for each combination of the other board settings.
    pub points: Vec<Vec<SweepPoint<'a>>>,
    /// False for a strategy that lacks the parameter. It has the same points at every value.
    pub varies: bool,
}

impl Dimension<'_> {
    pub fn place_of(&self, value: &str) -> Option<usize> {
        self.values.iter().position(|own| *own == value)
    }
}

impl<'a> SweepPoint<'a> {
    pub fn value(self, dimension: &str) -> Option<&'a str> {
        self.standing.workload.setting(self.row.series, dimension)
    }

    /// Whether it has this value, or no such parameter.
    pub fn is_at(self, dimension: &str, value: &str) -> bool {
        self.value(dimension).is_none_or(|own| own == value)
    }
}

impl<'a> SweepResults<'a> {
    /// The sweeps among a run's standings.
    pub fn all(standings: &'a [Standing<'a>]) -> Vec<Self> {
        let mut sweeps: Vec<Self> = Vec::new();
        for standing in standings {
            let Some(cell) = &standing.workload.plan.sweep else { continue };
            match sweeps.iter_mut().find(|sweep| sweep.name == cell.name) {
                Some(sweep) => sweep.standings.push(standing),
                None => sweeps.push(Self {
                    name: &cell.name,
                    standings: vec![standing],
                    dimensions: Vec::new(),
                }),
            }
        }
        for sweep in &mut sweeps {
            sweep.dimensions = sweep.find_dimensions();
        }
        sweeps.retain(|sweep| !sweep.dimensions.is_empty());
        sweeps
    }

    fn find_dimensions(&self) -> Vec<Dimension<'a>> {
        let Some(cell) = &self.standings[0].workload.plan.sweep else { return Vec::new() };
        let names = cell
            .boards
            .iter()
            .map(|(name, _)| (name, false))
            .chain(cell.parameters.iter().map(|name| (name, true)));
        let dimension = |(name, is_parameter): (&'a String, bool)| {
            let mut values: Vec<&str> = Vec::new();
            for value in self.points().filter_map(|point| point.value(name)) {
                if !values.contains(&value) {
                    values.push(value);
                }
            }
            values.order_by(|a, b| leading_number(a).total_cmp(&leading_number(b)));
            Dimension { name, values, is_parameter }
        };
        names.map(dimension).filter(|dimension| dimension.values.len() > 1).collect()
    }

    /// In the order in which the contestants were entered.
    pub fn points(&self) -> impl Iterator<Item = SweepPoint<'a>> {
        let mut points: Vec<SweepPoint> = Vec::new();
        for &standing in &self.standings {
            let series = standing.workload.series.iter();
            let rows = series.filter_map(|series| standing.summary(series.name()));
            points.extend(rows.map(|row| SweepPoint { standing, row }));
        }
        points.into_iter()
    }

    /// Those of the strategies that have this parameter.
    pub fn varying_curves(&self, along: &Dimension) -> Vec<Curve<'a>> {
        self.curves(along).into_iter().filter(|curve| curve.varies).collect()
    }

    pub fn curves(&self, along: &Dimension) -> Vec<Curve<'a>> {
        let mut curves: Vec<Curve> = Vec::new();
        for point in self.points() {
            let is_along = |parameter: &str| parameter == along.name;
            let label = point.row.series.label.without(is_along);
            let index = curves.iter().position(|curve| curve.label == label).unwrap_or_else(|| {
                let (points, varies) =
                    (vec![Vec::new(); along.values.len()], point.value(along.name).is_some());
                curves.push(Curve {
                    name: point.row.series.name_without(is_along),
                    label,
                    points,
                    varies,
                });
                curves.len() - 1
            });
            for (points, value) in curves[index].points.iter_mut().zip(&along.values) {
                points.extend(point.is_at(along.name, value).then_some(point));
            }
        }
        curves
    }
}

/// The number that a value such as `0.2`, `10x12` or `5..8` starts with. Others sort last.
fn leading_number(value: &str) -> f64 {
    let first = || value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    value.parse().ok().or_else(first).unwrap_or(f64::INFINITY)
}
