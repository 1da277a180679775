//! The length of the paths against the time, with the Pareto front.

use super::{Axis, Chart, Layer, Style, Unit};
use crate::compare::{Standing, Summary};
use crate::run::Sheet;
use crate::search::HEURISTIC;
use crate::sort::Sort;
use crate::stats::{Interval, units};

const READING: &str = "Nearer the bottom left is better. The Pareto front joins those that no other beats on both \
    counts. A hollow point missed wins or left boards, so its paths are for the easier ones, and it is not on the front.";

/// Its time and its excess.
fn place(row: &Summary) -> Option<(f64, f64)> {
    row.ns_per_solve().filter(|&time| time > 0.0).zip(row.mean_excess())
}

fn is_ranked(row: &Summary) -> bool {
    row.rank.is_some()
}

/// The points that no other is as good as in both, from the fastest.
fn pareto_front(mut points: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    points.order_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut best = f64::INFINITY;
    points.retain(|&(_, excess)| {
        let is_better = excess < best;
        best = best.min(excess);
        is_better
    });
    points
}

/// The front as a staircase, from its fastest point to `right_edge`.
fn front_layer(front: &[(f64, f64)], right_edge: f64) -> Option<Layer> {
    let mut line: Vec<(f64, f64)> = Vec::new();
    let mut level = front.first()?.1;
    for &(time, excess) in front {
        line.extend([(time, level), (time, excess)]);
        level = excess;
    }
    line.push((right_edge, level));
    Some(Layer { line, ..Layer::new("Pareto front", Style::NEUTRAL) })
}

/// Labels a strategy's point with the values of its parameters, and the wins that it missed.
fn label_point(layer: &mut Layer, row: &Summary, point: (f64, f64)) {
    // The usual heuristic goes without saying.
    let parameters = row
        .series
        .parameters
        .iter()
        .filter(|&pair| pair.0 != HEURISTIC || row.series.label.given.contains(pair));
    let (names, values): (Vec<&str>, Vec<&str>) =
        parameters.map(|(name, value)| (name.as_str(), value.as_str())).unzip();
    let missed = (row.missed > 0).then(|| format!("({} missed)", units::count(row.missed)));
    let label: Vec<String> = Some(values.join(", "))
        .filter(|values| !values.is_empty())
        .into_iter()
        .chain(missed)
        .collect();
    layer.labels.extend((!label.is_empty()).then(|| (point, label.join(" "))));
    if !names.is_empty() {
        layer.note = format!("labelled by {}", names.join(", "));
    }
}

pub fn quality_against_time(standing: &Standing) -> Option<Chart> {
    let points: Vec<(f64, f64)> = standing.rows.iter().filter_map(place).collect();
    points.first().filter(|_| standing.has_inexact())?;
    let front =
        pareto_front(standing.rows.iter().filter(|row| is_ranked(row)).filter_map(place).collect());
    let mut sheet = Sheet::new(
        "strategy,promise,ns_per_solve,mean_excess,missed,on_front,mean_excess_low,mean_excess_high",
    );
    let mut layers: Vec<Layer> = Vec::new();
    let mut intervals: Vec<Interval> = Vec::new();
    for row in standing.workload.series.iter().filter_map(|series| standing.summary(series.name()))
    {
        let Some(point) = place(row) else { continue };
        let interval = row.excess.and_then(|excess| excess.interval);
        intervals.extend(interval);
        sheet
            .text(row.strategy())
            .text(&row.promise.to_string())
            .rounded(Some(point.0))
            .rounded(Some(point.1));
        sheet
            .number(row.missed)
            .number(u8::from(is_ranked(row) && front.contains(&point)))
            .interval(interval)
            .end_row();

        // The members of a family share a layer, and each is labelled with its values.
        let family = row.series.label.without(|_| true);
        let index = layers
            .iter()
            .position(|layer| layer.strategy.as_ref() == Some(&family))
            .unwrap_or_else(|| {
                layers.push(Layer::of_family(&row.series.name_without(|_| true), &family));
                layers.len() - 1
            });
        let layer = &mut layers[index];
        layer.mark(point, is_ranked(row));
        layer.whiskers.extend(interval.map(|range| [(point.0, range.low), (point.0, range.high)]));
        label_point(layer, row, point);
    }
    let x = Axis::log("time per solve", Unit::Time, points.iter().map(|point| point.0));
    let y = Axis::percent(
        "paths longer than the shortest by",
        points.iter().map(|point| point.1).chain(intervals.iter().map(Interval::high)),
    );
    layers.extend(front_layer(&front, x.high));
    Some(Chart {
        subtitle: format!(
            "Means. {}",
            super::whiskers_note(&intervals, standing.workload.noun()).unwrap_or_default()
        ),
        hollow_means: "missed wins or left some",
        csv: sheet.finish(),
        ..Chart::new("quality", "Quality against time", READING, [x, y], layers)
    })
}

#[test]
fn the_front_has_what_nothing_beats_on_both_counts() {
    let points = vec![(5.0, 0.0), (1.0, 0.3), (2.0, 0.4), (3.0, 0.1), (9.0, 0.0), (3.0, 0.2)];
    assert_eq!(pareto_front(points), [(1.0, 0.3), (3.0, 0.1), (5.0, 0.0)]);
}
