//! Time, missed wins, work, memory and quality against a swept value.

use super::{Axis, Chart, Layer, Unit};
use crate::compare::Summary;
use crate::compare::sweep::{Curve, Dimension, SweepPoint, SweepResults};
use crate::run::Sheet;
use crate::search::Promise;
use crate::stats::{Interval, Sampled, units};

const READING: &str = "Each point is a mean over a workload's boards. A strategy that lacks the swept parameter is \
    a level line, with its interval as a band. A hollow point left boards unfinished or missed wins, so it is for the easier ones.";

struct SweepMetric {
    kind: &'static str,
    title: &'static str,
    label: &'static str,
    column: &'static str,
    /// `None` for a share, on a linear axis.
    unit: Option<Unit>,
    of: fn(&Summary) -> Option<Sampled>,

    covers_all_boards: fn(&Summary) -> bool,
}

const TIME: SweepMetric = SweepMetric {
    kind: "time",
    title: "Time",
    label: "mean time per solve",
    column: "ns_per_solve",
    unit: Some(Unit::Time),
    of: |row| row.time.map(Sampled::from),
    covers_all_boards: |row| !row.left_boards(),
};
const MISSED: SweepMetric = SweepMetric {
    kind: "missed",
    title: "Missed wins",
    label: "share of the wins missed",
    column: "share_missed",
    unit: None,
    of: |row| row.share_missed(),
    covers_all_boards: |row| row.left() == 0,
};
const WORK: SweepMetric = SweepMetric {
    kind: "work",
    title: "Work",
    label: "mean nodes expanded",
    column: "mean_nodes",
    unit: Some(Unit::Count),
    of: |row| row.nodes,
    ..TIME
};
const MEMORY: SweepMetric = SweepMetric {
    kind: "memory",
    title: "Memory",
    label: "peak memory",
    column: "mean_peak_bytes",
    unit: Some(Unit::Bytes),
    of: |row| row.peak_bytes,
    ..TIME
};
const QUALITY: SweepMetric = SweepMetric {
    kind: "quality",
    title: "Quality",
    label: "paths longer than the shortest by",
    column: "mean_excess",
    unit: None,
    of: |row| row.excess,
    ..TIME
};

pub fn trends(sweep: &SweepResults, along: &Dimension) -> Vec<Chart> {
    let curves = sweep.curves(along);
    let has_inexact = sweep.standings.iter().any(|standing| standing.has_inexact());
    let has_missed = sweep.points().any(|point| point.row.missed > 0);
    let metrics = [
        Some(TIME),
        has_missed.then_some(MISSED),
        Some(WORK),
        Some(MEMORY),
        has_inexact.then_some(QUALITY),
    ];
    metrics.iter().flatten().filter_map(|metric| trend(sweep, along, &curves, metric)).collect()
}

fn trend(
    sweep: &SweepResults,
    along: &Dimension,
    curves: &[Curve],
    metric: &SweepMetric,
) -> Option<Chart> {
    let (x, places) = Axis::values(along.name, &along.values);
    let (name, column) = (along.name, metric.column);
    let mut sheet = Sheet::new(&format!(
        "strategy,param_{name},workloads,complete,{column},{column}_low,{column}_high"
    ));
    let workloads = curves.iter().flat_map(|curve| &curve.points).map(Vec::len).max()?;
    let mut layers: Vec<Layer> = Vec::new();
    let mut intervals: Vec<Interval> = Vec::new();
    for curve in curves {
        let mut layer = Layer::of_family(&curve.name, &curve.label);
        for ((points, value), &place) in curve.points.iter().zip(&along.values).zip(&places) {
            let mean = mean(points, metric);
            let complete = points.len() == workloads
                && points.iter().all(|point| (metric.covers_all_boards)(point.row));
            sheet.text(&curve.name).text(value).number(points.len()).number(u8::from(complete));
            sheet
                .rounded(mean.map(|mean| mean.value))
                .interval(mean.and_then(|mean| mean.interval))
                .end_row();
            let Some(Sampled { value, interval }) = mean else { continue };
            layer.line.push((place, value));
            if curve.varies || !complete || layer.line.len() == 1 {
                layer.mark((place, value), complete);
            }
            layer.whiskers.extend(interval.map(|range| [(place, range.low), (place, range.high)]));
            intervals.extend(interval);
        }
        if !curve.varies {
            let ends = std::mem::take(&mut layer.whiskers);
            layer.band =
                ends.iter().map(|end| end[0]).chain(ends.iter().rev().map(|end| end[1])).collect();
        }
        layers.push(Layer { note: note(curve, &layer).to_owned(), ..layer });
    }
    super::note_identical_curves(&mut layers);
    let ends = intervals.iter().flat_map(|interval| [interval.low, interval.high]);
    let values: Vec<f64> =
        layers.iter().flat_map(|layer| &layer.line).map(|point| point.1).chain(ends).collect();
    values.first()?;
    let y = match metric.unit {
        Some(unit) => Axis::log(metric.label, unit, values),
        None => Axis::percent(metric.label, values),
    };
    let whiskers = super::whiskers_note(&intervals, sweep.standings[0].workload.noun());
    let notes = [pooling_note(sweep, along, metric), whiskers, left_out_note(sweep, metric)];
    Some(Chart {
        subtitle: notes.into_iter().flatten().collect::<Vec<String>>().join(" "),
        hollow_means: "some unfinished or missed",
        csv: sheet.finish(),
        ..Chart::new(
            &format!("{}-against-{name}", metric.kind),
            &format!("{} against {name}", metric.title),
            READING,
            [x, y],
            layers,
        )
    })
}

fn note(curve: &Curve, layer: &Layer) -> &'static str {
    if layer.line.is_empty() {
        "not measured"
    } else if curve
        .points
        .iter()
        .flatten()
        .any(|point| point.row.series.promise != Promise::SHORTEST)
    {
        "promises less"
    } else {
        ""
    }
}

fn pooling_note(sweep: &SweepResults, along: &Dimension, metric: &SweepMetric) -> Option<String> {
    let others =
        sweep.dimensions.iter().filter(|other| !other.is_parameter && other.name != along.name);
    let others = units::listed(others.map(|other| other.name));
    let kind_of_mean = if metric.unit.is_some() { "Geometric mean" } else { "Mean" };
    (!others.is_empty()).then(|| format!("{kind_of_mean} over {others}."))
}

/// What was done before the search, and is not in this figure.
fn left_out_note(sweep: &SweepResults, metric: &SweepMetric) -> Option<String> {
    let prepared = || sweep.points().filter_map(|point| point.row.series.preparation);
    let most = match metric.unit? {
        Unit::Time => units::time(prepared().map(|cost| cost.nanoseconds).max()? as f64),
        Unit::Bytes => units::bytes(prepared().filter_map(|cost| cost.bytes).max()? as f64),
        Unit::Count => {
            return sweep
                .standings
                .iter()
                .find_map(|standing| standing.nodes_note())
                .map(String::from);
        }
    };
    Some(format!("Prepared tables, of up to {most}, are left out."))
}

/// Over the other board settings. It is geometric on a logarithmic axis, or the largest boards
/// would decide it.
fn mean(points: &[SweepPoint], metric: &SweepMetric) -> Option<Sampled> {
    let values = points.iter().filter_map(|point| (metric.of)(point.row));
    if metric.unit.is_none() {
        return Sampled::pooled(&values.collect::<Vec<Sampled>>());
    }
    let logarithms: Vec<Sampled> = values.map(|value| value.map(f64::ln)).collect();
    Some(Sampled::pooled(&logarithms)?.map(f64::exp)).filter(|mean| mean.value > 0.0)
}
