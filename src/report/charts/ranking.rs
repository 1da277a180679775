//! Time per solve, one row for each strategy.

use super::{Axis, Chart, Layer, Unit};
use crate::compare::Standing;
use crate::compare::table::coverage;
use crate::run::Sheet;
use crate::stats::{Estimate, Interval, units};

const READING: &str = "Further left is faster; each grid line is a fixed ratio. The whiskers show what other \
    boards of the same kind would give. Ranks compare strategies board by board, so two can differ though their \
    whiskers overlap, and = marks a group that the run cannot split into ranks. A strategy that \
    left boards which others finished is unranked, because its time is for the easier ones. Those with a weaker promise \
    come last, and have no number here.";

pub fn ranking(standing: &Standing) -> Chart {
    let times: Vec<Estimate> = standing.rows.iter().filter_map(|row| row.time).collect();
    let whiskers: Vec<Interval> = times.iter().filter_map(Estimate::widest_interval).collect();
    let ends = whiskers.iter().flat_map(|interval| [interval.low, interval.high]);
    let x = Axis::log("time per solve", Unit::Time, times.iter().map(Estimate::value).chain(ends));
    let mut sheet = Sheet::new(
        "strategy,rank,boards,finished,ns_per_solve,ci_low_ns,ci_high_ns,other_boards_low_ns,other_boards_high_ns",
    );
    let mut layers: Vec<Layer> = Vec::new();
    for (place, row) in standing.rows.iter().enumerate() {
        let mut layer = Layer::of(row);
        let is_strongest = standing.ranked().any(|other| other.strategy() == row.strategy());
        if is_strongest {
            layer.name = format!("{}. {}", standing.rank_label(row), row.strategy());
        }
        let reads = if row.series.reads_input_in_clock { " with input" } else { "" };
        layer.note = row.time.map_or_else(
            || coverage(row),
            |time| format!("{}{reads}, {}", units::time(time.value), coverage(row)),
        );
        if !row.promise.is_exact(standing.workload.plan.problem.question().goal) {
            layer.note = format!(
                "{}, {}",
                row.ns_per_solve().map_or_else(|| coverage(row), units::time),
                row.promise
            );
        }
        if let Some(time) = row.time.filter(|time| time.value > 0.0) {
            let ends =
                |interval: Interval| [(interval.low, place as f64), (interval.high, place as f64)];
            layer.mark((time.value, place as f64), row.rank.is_some());
            layer.whiskers.extend(time.boards_interval().map(ends));
            layer.bars.extend(time.timing_interval().map(ends));
        }
        layers.push(layer);
        sheet
            .text(row.strategy())
            .optional(row.rank)
            .number(row.series.records.len())
            .number(row.finished);
        sheet
            .rounded(row.ns_per_solve())
            .interval(row.time.and_then(|time| time.timing_interval()));
        sheet.interval(row.time.and_then(|time| time.boards_interval())).end_row();
    }
    let level = if whiskers.iter().any(Interval::is_rough) { "rough" } else { "95%" };
    let intervals = if times.iter().any(|time| time.boards.is_some()) {
        format!("Whiskers: other boards ({level}). Bar: timing.")
    } else {
        format!("Bar: timing, on these boards only ({level}).")
    };
    let y = Axis::rows(layers.len());
    Chart {
        subtitle: format!("Mean over the boards. {intervals} Hollow: unranked."),
        in_rows: true,
        csv: sheet.finish(),
        ..Chart::new("ranking", "Time per solve", READING, [x, y], layers)
    }
}
