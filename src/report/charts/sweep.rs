//! Time, work, memory and quality against a swept value.

use super::{Axis, Chart, Layer, Unit};
use crate::compare::Summary;
use crate::compare::sweep::{Curve, Dimension, Point, SweepResults};
use crate::run::Sheet;
use crate::search::Promise;
use crate::stats::{self, units};

const READING: &str = "Each point is a mean over a workload's boards. A strategy that lacks the swept parameter is \
    a level line. A hollow point left boards unfinished or missed wins, so it is for the easier ones.";

struct SweepMetric {
    title: &'static str,
    label: &'static str,
    column: &'static str,
    /// `None` for a share, on a linear axis.
    unit: Option<Unit>,
    of: fn(&Summary) -> Option<f64>,
}

const METRICS: [SweepMetric; 4] = [
    SweepMetric {
        title: "Time",
        label: "mean time per solve",
        column: "ns_per_solve",
        unit: Some(Unit::Time),
        of: |row| row.ns_per_solve(),
    },
    SweepMetric {
        title: "Work",
        label: "mean nodes expanded",
        column: "mean_nodes",
        unit: Some(Unit::Count),
        of: |row| row.mean_nodes(),
    },
    SweepMetric {
        title: "Memory",
        label: "peak memory",
        column: "mean_peak_bytes",
        unit: Some(Unit::Bytes),
        of: |row| row.mean_peak_bytes(),
    },
    SweepMetric {
        title: "Quality",
        label: "paths longer than the shortest by",
        column: "mean_excess",
        unit: None,
        of: |row| row.mean_excess(),
    },
];

pub fn trends(sweep: &SweepResults, along: &Dimension) -> Vec<Chart> {
    let curves = sweep.curves(along);
    let has_inexact = sweep.standings.iter().any(|standing| standing.has_inexact());
    let metrics = METRICS.iter().filter(|metric| metric.unit.is_some() || has_inexact);
    metrics.filter_map(|metric| trend(sweep, along, &curves, metric)).collect()
}

fn trend(
    sweep: &SweepResults,
    along: &Dimension,
    curves: &[Curve],
    metric: &SweepMetric,
) -> Option<Chart> {
    let (x, places) = Axis::values(along.name, &along.values);
    let mut sheet =
        Sheet::new(&format!("strategy,param_{},workloads,complete,{}", along.name, metric.column));
    let workloads = curves.iter().flat_map(|curve| &curve.points).map(Vec::len).max()?;
    let mut layers: Vec<Layer> = Vec::new();
    for curve in curves {
        let mut layer = Layer::of_family(&curve.label);
        for ((points, value), &place) in curve.points.iter().zip(&along.values).zip(&places) {
            let is_whole = |point: &Point| !point.row.left_boards();
            let (mean, complete) =
                (mean(points, metric), points.len() == workloads && points.iter().all(is_whole));
            sheet
                .text(&curve.name)
                .text(value)
                .number(points.len())
                .number(u8::from(complete))
                .rounded(mean)
                .end_row();
            let Some(mean) = mean else { continue };
            layer.line.push((place, mean));
            if curve.varies || !complete || layer.line.len() == 1 {
                layer.mark((place, mean), complete);
            }
        }
        let is_inexact = curve
            .points
            .iter()
            .flatten()
            .any(|point| point.row.series.promise != Promise::SHORTEST);
        let note = if layer.line.is_empty() {
            "not measured"
        } else if is_inexact {
            "promises less"
        } else {
            ""
        };
        layers.push(Layer { note: note.to_owned(), ..layer });
    }
    super::note_identical_curves(&mut layers);
    let values: Vec<f64> =
        layers.iter().flat_map(|layer| &layer.line).map(|point| point.1).collect();
    values.first()?;
    let y = match metric.unit {
        Some(unit) => Axis::log(metric.label, unit, values),
        None => Axis::percent(metric.label, values),
    };
    let others =
        sweep.dimensions.iter().filter(|other| !other.is_parameter && other.name != along.name);
    let others = units::listed(others.map(|other| other.name));
    let kind_of_mean = if metric.unit.is_some() { "Geometric mean" } else { "Mean" };
    let pooled =
        if others.is_empty() { String::new() } else { format!("{kind_of_mean} over {others}. ") };
    let nodes = sweep.standings.iter().find_map(|standing| standing.nodes_note());
    let rows =
        || curves.iter().flat_map(|curve| curve.points.iter().flatten()).map(|point| point.row);
    let prepared = || rows().filter_map(|row| row.series.preparation);
    let left_out = match metric.unit {
        Some(Unit::Time) => {
            prepared().map(|cost| cost.nanoseconds).max().map(|ns| units::time(ns as f64))
        }
        Some(Unit::Bytes) => {
            prepared().filter_map(|cost| cost.bytes).max().map(|bytes| units::bytes(bytes as f64))
        }
        _ => None,
    };
    let left_out = left_out.map_or_else(String::new, |most| {
        format!("Prepared tables, of up to {most}, are left out. ")
    });
    let kind = format!("{}-against-{}", metric.title.to_lowercase(), along.name);
    Some(Chart {
        subtitle: pooled
            + &left_out
            + nodes.filter(|_| matches!(metric.unit, Some(Unit::Count))).unwrap_or(""),
        hollow: "some unfinished or missed",
        csv: sheet.finish(),
        ..Chart::new(
            &kind,
            &format!("{} against {}", metric.title, along.name),
            READING,
            [x, y],
            layers,
        )
    })
}

/// Over the other board settings. It is geometric on a logarithmic axis, or the largest boards
/// would decide it.
fn mean(points: &[Point], metric: &SweepMetric) -> Option<f64> {
    let values = points.iter().filter_map(|point| (metric.of)(point.row));
    match metric.unit {
        Some(_) => stats::mean(values.map(f64::ln)).map(f64::exp).filter(|&mean| mean > 0.0),
        None => stats::mean(values),
    }
}
