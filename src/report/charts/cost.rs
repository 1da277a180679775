//! One point for each strategy: what its time is made of, and what it pays in memory.

use super::{Axis, Chart, Guide, Layer, Unit};
use crate::compare::{Standing, Summary};
use crate::run::Sheet;

const NODES: &str = "Time is nodes × time per node, so each slanted line is one total time, and nearer the \
    bottom left is faster. A gap sideways is the algorithm's doing, and a gap up or down the data structure's.";
const MEMORY: &str = "Nearer the bottom left is better. A strategy with another both below it and to its \
    left loses on both counts.";

/// One axis: its label, CSV column, unit and value.
type Measure = (&'static str, &'static str, Unit, fn(&Summary) -> Option<f64>);

fn scatter(
    standing: &Standing,
    kind: &str,
    title: &str,
    reading: &'static str,
    [x, y]: [Measure; 2],
) -> Option<Chart> {
    let mut sheet = Sheet::new(&format!("strategy,finished,{},{}", x.1, y.1));
    let mut points: Vec<(f64, f64)> = Vec::new();
    let mut layers: Vec<Layer> = Vec::new();
    for row in &standing.rows {
        sheet
            .text(row.strategy())
            .number(row.finished)
            .rounded(x.3(row))
            .rounded(y.3(row))
            .end_row();
        let mut layer = Layer::of(row);
        if let Some(point) = x.3(row).zip(y.3(row)).filter(|&(x, y)| x > 0.0 && y > 0.0) {
            layer.mark(point, row.rank.is_some());
            points.push(point);
        } else if row.finished > 0 && x.3(row).is_none() {
            "not measured".clone_into(&mut layer.note);
        }
        layers.push(layer);
    }
    points.first()?;
    let x = Axis::log(x.0, x.2, points.iter().map(|point| point.0));
    let y = Axis::log(y.0, y.2, points.iter().map(|point| point.1));
    Some(Chart {
        subtitle: format!("Means over the {}s finished.", standing.workload.noun()),
        hollow_means: "left some, so unranked",
        csv: sheet.finish(),
        ..Chart::new(kind, title, reading, [x, y], layers)
    })
}

pub fn nodes_against_cost(standing: &Standing) -> Option<Chart> {
    let measures: [Measure; 2] = [
        ("nodes expanded per solve", "mean_nodes", Unit::Count, |row| row.mean_nodes()),
        ("time per node", "ns_per_node", Unit::Time, |row| row.ns_per_node()),
    ];
    let mut chart = scatter(standing, "nodes", "Nodes against time per node", NODES, measures)?;
    let (x, y) = (&chart.x, &chart.y);
    let totals = Axis::log("", Unit::Time, [x.low * y.low, x.high * y.high]);
    let guide = |total: f64| {
        let (left, right) = ((total / y.high).max(x.low), (total / y.low).min(x.high));
        let ends = [(left, total / left), (right, total / right)];
        // The label goes at the top end if that is on the top edge, and otherwise at the other.
        let ends = if total / y.high >= x.low { [ends[1], ends[0]] } else { ends };
        (right > left * 1.05).then(|| Guide { ends, label: Unit::Time.tick(total) })
    };
    chart.guides = totals.ticks.iter().filter_map(|tick| guide(tick.0)).collect();
    chart.subtitle += " Slanted: equal time.";
    chart.subtitle.extend(standing.nodes_note().into_iter().flat_map(|note| [" ", note]));
    Some(chart)
}

pub fn time_against_memory(standing: &Standing) -> Option<Chart> {
    let measures: [Measure; 2] = [
        ("peak memory per solve", "mean_peak_bytes", Unit::Bytes, |row| row.mean_peak_bytes()),
        ("time per solve", "ns_per_solve", Unit::Time, |row| row.ns_per_solve()),
    ];
    scatter(standing, "time-memory", "Time against memory", MEMORY, measures)
}
