//! Each strategy's nodes over the baseline's, one row for each.

use super::{Axis, Chart, Guide, Layer, Unit};
use crate::compare::{Standing, Summary};
use crate::report::tables::coverage;
use crate::run::Sheet;
use crate::sort::Sort;
use crate::stats::{Interval, Sampled, units};

const READING: &str = "Further left is less work. Nodes are counted and not timed, so they are the same on every \
    machine, and the whiskers show only what other boards of the same kind would give.";

pub fn nodes_ratio(standing: &Standing) -> Option<Chart> {
    let baseline = standing.summary(standing.baseline?)?;
    let mut rows: Vec<(&Summary, Sampled)> = (standing.rows.iter())
        .filter_map(|row| Some((row, row.nodes_ratio.filter(|ratio| ratio.value > 0.0)?)))
        .collect();
    rows.first()?;
    rows.push((baseline, Sampled { value: 1.0, interval: None }));
    rows.order_by(|a, b| a.1.value.total_cmp(&b.1.value));

    let mut sheet = Sheet::new(
        "strategy,baseline,finished,mean_nodes,nodes_ratio,nodes_ratio_low,nodes_ratio_high",
    );
    let mut layers: Vec<Layer> = Vec::new();
    for &(row, ratio) in &rows {
        sheet.text(row.strategy()).text(baseline.strategy()).number(row.finished);
        sheet
            .rounded(row.mean_nodes())
            .rounded(Some(ratio.value))
            .interval(ratio.interval)
            .end_row();
        let notes = [
            Some(format!("{}×", units::number(ratio.value))),
            row.left_boards().then(|| coverage(row)),
            standing.is_inexact(row).then(|| row.promise.to_string()),
        ];
        let note = notes.into_iter().flatten().collect::<Vec<String>>().join(", ");
        let (mut layer, place) = (Layer { note, ..Layer::of(row) }, layers.len() as f64);
        layer.mark((ratio.value, place), !row.left_boards());
        layer
            .whiskers
            .extend(ratio.interval.map(|range| [(range.low, place), (range.high, place)]));
        layers.push(layer);
    }
    let intervals: Vec<Interval> = rows.iter().filter_map(|(_, ratio)| ratio.interval).collect();
    let ends = intervals.iter().flat_map(|interval| [interval.low, interval.high]);
    let x = Axis::log(
        &format!("nodes over those of {}", baseline.strategy()),
        Unit::Count,
        rows.iter().map(|(_, ratio)| ratio.value).chain(ends),
    );
    let y = Axis::rows(layers.len());
    let notes = [
        super::whiskers_note(&intervals, standing.workload.noun()),
        standing.nodes_note().map(String::from),
    ];
    Some(Chart {
        subtitle: notes.into_iter().flatten().collect::<Vec<String>>().join(" "),
        hollow_means: "on those that both finished",
        guides: vec![Guide { ends: [(1.0, y.low), (1.0, y.high)], label: "equal".to_owned() }],
        in_rows: true,
        csv: sheet.finish(),
        ..Chart::new("nodes-ratio", "Nodes expanded", READING, [x, y], layers)
    })
}
