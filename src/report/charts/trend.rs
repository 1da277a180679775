//! Time, work and memory against solution length or cost, and against board size.

use super::{Axis, Chart, Layer, Spot, Unit};
use crate::compare::{Standing, Summary};
use crate::report::groups::{Group, Grouping, groups};
use crate::run::{Record, Sheet};
use crate::stats::{self, units};

const BY_LENGTH: &str = "On this scale a straight line is exponential growth, and the fitted factor for each \
    move is its slope, with its 95% interval. Boards with no win within the limit \
    stand apart at the right.";
const BY_COST: &str = "On these scales a straight line is a power law, and the fitted exponent is its slope, with its 95% interval: \
    1 grows with the path's cost, 2 with the area within that cost. Boards with no path are not drawn.";
const BY_SIZE: &str = "On these scales a straight line is a power law, and the fitted exponent is its slope, with its 95% interval: \
    1 grows with the cells, 2 with the pairs of cells.";

struct Metric {
    title: &'static str,
    label: &'static str,
    column: &'static str,
    unit: Unit,
    of: fn(&Record) -> Option<f64>,
}

const METRICS: [Metric; 3] = [
    Metric {
        title: "Time",
        label: "time per solve",
        column: "time_ns",
        unit: Unit::Time,
        of: Record::time_ns,
    },
    Metric {
        title: "Work",
        label: "nodes expanded",
        column: "nodes",
        unit: Unit::Count,
        of: |record| record.nodes().map(|count| count as f64),
    },
    Metric {
        title: "Memory",
        label: "peak memory",
        column: "peak_bytes",
        unit: Unit::Bytes,
        of: |record| record.peak_bytes().map(|bytes| bytes as f64),
    },
];

pub fn trends(standing: &Standing, by: Grouping) -> Vec<Chart> {
    let groups = groups(standing.workload, by);
    if by == Grouping::Size && groups.len() < 2 {
        return Vec::new();
    }
    METRICS.iter().filter_map(|metric| trend(standing, by, &groups, metric)).collect()
}

fn trend(standing: &Standing, by: Grouping, groups: &[Group], metric: &Metric) -> Option<Chart> {
    let xs =
        groups.iter().filter_map(|group| group.x).filter(|&x| by == Grouping::Length || x > 0.0);
    let noun = standing.workload.noun();
    let size = format!("{noun} size");
    let (x, kind, against, x_column, reading) = match by {
        Grouping::Length => {
            let x =
                Axis::whole_numbers("shortest solution (moves)", xs, groups.last()?.x.is_none());
            (x, "length", "solution length", "moves", BY_LENGTH)
        }
        Grouping::Cost => {
            (Axis::log("least cost", Unit::Count, xs), "cost", "least cost", "least_cost", BY_COST)
        }
        Grouping::Size => (
            Axis::log(if noun == "board" { "board size in cells" } else { &size }, Unit::Count, xs),
            "size",
            &*size,
            "cells",
            BY_SIZE,
        ),
    };
    let column = metric.column;
    let mut sheet = Sheet::new(&format!(
        "strategy,{x_column},boards,finished,q1_{column},median_{column},q3_{column}"
    ));
    let mut layers: Vec<Layer> =
        standing.rows.iter().map(|row| layer(row, by, groups, metric, &x, &mut sheet)).collect();

    super::note_identical_curves(&mut layers);

    let drawn = layers.iter().flat_map(|layer| {
        let points = [&layer.markers, &layer.hollow, &layer.band].into_iter().flatten();
        points.chain(layer.whiskers.iter().flatten()).map(|point| point.1)
    });
    let drawn: Vec<f64> = drawn.collect();
    let y = (!drawn.is_empty()).then(|| Axis::log(metric.label, metric.unit, drawn))?;
    let kind = format!("{}-by-{kind}", metric.title.to_lowercase());
    Some(Chart {
        subtitle: subtitle(standing, by, groups, metric),
        hollow_means: "some unfinished",
        csv: sheet.finish(),
        ..Chart::new(&kind, &format!("{} against {against}", metric.title), reading, [x, y], layers)
    })
}

/// What the points are, and what is left out.
fn subtitle(standing: &Standing, by: Grouping, groups: &[Group], metric: &Metric) -> String {
    let noun = standing.workload.noun();
    // Large boards tend to need more moves, so a fit over mixed sizes measures both at once.
    let boards = &standing.workload.boards;
    let mixed = boards.iter().any(|board| board.size != boards[0].size);
    let pooled = if by != Grouping::Size && mixed { "All sizes pooled. " } else { "" };
    let mut values =
        standing.rows.iter().flat_map(|row| row.series.finished()).filter_map(metric.of);
    let zeros = if values.any(|value| value <= 0.0) { " Zeros are not drawn." } else { "" };
    let left_out = match ungrouped(boards.len(), groups) {
        0 => String::new(),
        count => format!(" Not drawn: {} of unknown length.", units::plural(count, noun)),
    };
    let pathless = groups.iter().find(|group| by == Grouping::Cost && group.x.is_none());
    let pathless = pathless.map_or_else(String::new, |group| {
        format!(" Not drawn: {} with no path.", units::count(group.boards.len()))
    });
    let nodes = standing.nodes_note().filter(|_| matches!(metric.unit, Unit::Count));
    let nodes = nodes.map_or_else(String::new, |note| format!(" {note}"));
    format!(
        "{pooled}Points: the median {noun}. Bands: the middle half.{nodes}{zeros}{left_out}{pathless}"
    )
}

fn ungrouped(boards: usize, groups: &[Group]) -> usize {
    boards - groups.iter().map(|group| group.boards.len()).sum::<usize>()
}

/// Only groups that the strategy finished whole make its line and its fit. The median of
/// what is left of the others would flatter it.
fn layer(
    row: &Summary,
    by: Grouping,
    groups: &[Group],
    metric: &Metric,
    axis: &Axis,
    sheet: &mut Sheet,
) -> Layer {
    let mut layer = Layer::of(row);
    let mut upper: Vec<(f64, f64)> = Vec::new();
    for group in groups {
        let records = group.boards.iter().map(|&board| &row.series.records[board]);
        let values: Vec<f64> =
            records.filter(|record| record.status.is_finished()).filter_map(metric.of).collect();
        let quartiles = [0.25, 0.5, 0.75].map(|share| stats::quantile(&values, share));
        sheet.text(row.strategy()).rounded(group.x).number(group.boards.len()).number(values.len());
        quartiles.into_iter().fold(&mut *sheet, Sheet::rounded).end_row();

        let [Some(low), Some(median), Some(high)] = quartiles else { continue };
        if median <= 0.0 || by == Grouping::Cost && group.x.is_none_or(|cost| cost <= 0.0) {
            continue;
        }
        let (x, low) =
            (group.x.unwrap_or(axis.place_of_none()), if low > 0.0 { low } else { median });
        let complete = values.len() == group.boards.len();
        layer.mark((x, median), complete);
        if let [board] = group.boards[..] {
            let text =
                format!("{}: {} {}.", row.strategy(), metric.label, metric.unit.tick(median));
            layer.spots.push(Spot { point: (x, median), board, text });
        }
        if complete && group.x.is_some() {
            layer.line.push((x, median));
            layer.band.push((x, low));
            upper.push((x, high));
        } else if complete {
            layer.whiskers.push([(x, low), (x, high)]);
        }
    }
    layer.band.extend(upper.into_iter().rev());

    // A board of unknown length may be the hardest of any group.
    let are_all_grouped = ungrouped(row.series.records.len(), groups) == 0;
    let fit = fitted_growth(&layer.line, by).filter(|_| are_all_grouped);
    let is_unmeasured =
        row.finished > 0 && row.series.finished().all(|record| (metric.of)(record).is_none());
    let fit = fit.or(is_unmeasured.then(|| "not measured".to_owned()));
    let notes = fit.into_iter().chain(Some(layer.note).filter(|note| !note.is_empty()));
    Layer { note: notes.collect::<Vec<String>>().join(", "), ..layer }
}

/// In words: a factor for each move, or a power of the cost or of the cells.
fn fitted_growth(line: &[(f64, f64)], by: Grouping) -> Option<String> {
    let logs: Vec<(f64, f64)> = line
        .iter()
        .map(|&(x, y)| (if by == Grouping::Length { x } else { x.ln() }, y.ln()))
        .collect();
    let (slope, interval) = stats::slope(&logs)?;
    Some(match by {
        Grouping::Length => {
            let factor = |slope: f64| units::number(slope.exp().min(1e6));
            format!("×{} ({}) a move", factor(slope), units::range(interval, factor))
        }
        Grouping::Cost | Grouping::Size => {
            let exponent =
                |slope: f64| format!("{:.2}", if slope.abs() < 0.005 { 0.0 } else { slope });
            format!(
                "{}^{} ({} to {})",
                if by == Grouping::Cost { "cost" } else { "cells" },
                exponent(slope),
                exponent(interval.low),
                exponent(interval.high)
            )
        }
    })
}
