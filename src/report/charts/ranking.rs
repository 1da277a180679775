//! Time per solve, one row for each strategy.

use super::{Chart, Layer};
use crate::compare::Standing;
use crate::compare::table::coverage;
use crate::report::draw::{Axis, Unit};
use crate::run::Sheet;
use crate::stats::units;

const READING: &str = "Further left is faster; each grid line is a fixed ratio. = marks a tie. A strategy that \
    left boards which others finished is unranked, because its time is for the easier ones.";

pub fn ranking(standing: &Standing) -> Chart {
    let times =
        standing.rows.iter().filter_map(|row| row.time).flat_map(|time| [time.low, time.high]);
    let x = Axis::log("time per solve", Unit::Time, times);
    let mut sheet = Sheet::new("strategy,rank,boards,finished,ns_per_solve,ci_low_ns,ci_high_ns");
    let mut layers: Vec<Layer> = Vec::new();
    for (place, row) in standing.rows.iter().enumerate() {
        let mut layer = Layer::of(row);
        if row.rank.is_some() {
            layer.name = format!("{}. {}", standing.rank_label(row), row.strategy());
        }
        layer.note = row.time.map_or_else(
            || coverage(row),
            |time| format!("{}, {}", units::time(time.value), coverage(row)),
        );
        if let Some(time) = row.time.filter(|time| time.value > 0.0) {
            layer.mark((time.value, place as f64), row.rank.is_some());
            layer.whiskers.push([(time.low.max(x.low), place as f64), (time.high, place as f64)]);
        }
        layers.push(layer);
        sheet
            .text(row.strategy())
            .optional(row.rank)
            .number(row.series.records.len())
            .number(row.finished);
        sheet.estimate(row.time).end_row();
    }
    let y = Axis::rows(layers.len());
    Chart {
        subtitle: "Median with 95% interval; boards finished at the right. Hollow: unranked."
            .to_owned(),
        in_rows: true,
        csv: sheet.finish(),
        ..Chart::new("ranking", "Time per solve", READING, [x, y], layers)
    }
}
