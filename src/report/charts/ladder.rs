//! What each step of a ladder is worth: a strategy against the one that it changes one thing of.

use super::{Axis, Chart, Guide, Layer, Unit};
use crate::compare::{Standing, compare};
use crate::run::Sheet;
use crate::stats::units;

const READING: &str = "Each row is one change, and shows how many times as fast it makes the strategy of the row \
    above. Left of the line at 1, the change is a loss. The factors multiply.";

pub fn ladder(standing: &Standing) -> Option<Chart> {
    let mut sheet = Sheet::new(
        "strategy,previous,change,boards,times_as_fast,other_boards_low,other_boards_high",
    );
    let mut layers: Vec<Layer> = Vec::new();
    let mut is_rough = false;
    for pair in standing.workload.plan.ladder.windows(2) {
        let (before, step) = (&pair[0], &pair[1]);
        let Some((previous, row)) =
            standing.summary(&before.strategy).zip(standing.summary(&step.strategy))
        else {
            continue;
        };
        let Some(gain) = compare(previous.series, row.series) else { continue };
        sheet.text(&step.strategy).text(&before.strategy).text(&step.change).number(gain.boards);
        sheet.rounded(Some(gain.time.value)).interval(gain.time.boards_interval()).end_row();

        let name = if step.change.is_empty() {
            format!("{} to {}", before.strategy, step.strategy)
        } else {
            step.change.clone()
        };
        let mut layer = Layer::styled_as(&name, &row.series.label);
        let time = row.ns_per_solve().map(units::time).unwrap_or_default();
        layer.note = format!("{}×: {}, {time}", units::number(gain.time.value), step.strategy);
        let place = layers.len() as f64;
        layer.mark((gain.time.value, place), gain.boards == standing.workload.boards.len());
        if let Some(interval) = gain.time.widest_interval() {
            layer.whiskers.push([(interval.low, place), (interval.high, place)]);
            is_rough |= interval.rough || gain.time.boards.is_none();
        }
        layers.push(layer);
    }
    let first = standing
        .summary(&standing.workload.plan.ladder.first()?.strategy)
        .filter(|_| !layers.is_empty())?;
    let drawn = layers.iter().flat_map(|layer| {
        layer.whiskers.iter().flatten().chain(&layer.markers).chain(&layer.hollow)
    });
    let x = Axis::log(
        "times as fast as the step before",
        Unit::Count,
        drawn.map(|point| point.0).chain([1.0]),
    );
    let y = Axis::rows(layers.len());
    let start = first.ns_per_solve().map(units::time).unwrap_or_default();
    Some(Chart {
        subtitle: format!(
            "From {} at {start}. Whiskers: {} interval for other boards of this kind.",
            first.strategy(),
            if is_rough { "rough" } else { "95%" }
        ),
        hollow_means: "some unfinished",
        guides: vec![Guide { ends: [(1.0, y.low), (1.0, y.high)], label: "no change".to_owned() }],
        in_rows: true,
        csv: sheet.finish(),
        ..Chart::new("ladder", "What each step is worth", READING, [x, y], layers)
    })
}
