//! Time per solve, one row for each strategy.

use super::{Axis, Chart, Layer, Unit};
use crate::compare::{Standing, Summary};
use crate::report::tables::coverage;
use crate::run::Sheet;
use crate::stats::{Estimate, Interval, units};

const READING: &str = "Further left is faster. Each point is a mean, so a few hard boards can put it far above the \
    time of the median board, which the table has. The whiskers show what other \
    boards of the same kind would give. Ranks compare strategies board by board, so two can differ though their \
    whiskers overlap, and = marks a group that the run cannot split into ranks. A strategy that \
    missed a win, or left boards which others finished, is unranked: its time is for the easier ones. Those with a \
    weaker promise come last, and have no number here.";

/// The time, and whatever sets it apart from the others.
fn note(standing: &Standing, row: &Summary) -> String {
    let reads =
        if row.series.reads_input_in_clock && !row.series.is_program { " with input" } else { "" };
    let parts = [
        row.ns_per_solve().map(|time| format!("{}{reads}", units::time(time))),
        super::preparation_note(row),
        row.series.false_times.map(|_| "not timed".to_owned()),
        row.left_boards().then(|| coverage(row)),
        standing.is_inexact(row).then(|| row.promise.to_string()),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

pub fn ranking(standing: &Standing) -> Chart {
    let noun = standing.workload.noun();
    let times: Vec<Estimate> = standing.rows.iter().filter_map(|row| row.time).collect();
    let whiskers: Vec<Interval> = times.iter().filter_map(Estimate::widest_interval).collect();
    let ends = whiskers.iter().flat_map(|interval| [interval.low, interval.high]);
    let x = if times.is_empty() {
        let is_idle = standing.rows.iter().all(|row| row.finished == 0);
        Axis::blank(if is_idle { "nothing was finished" } else { "nothing was timed" })
    } else {
        Axis::log("mean time per solve", Unit::Time, times.iter().map(Estimate::value).chain(ends))
    };
    let mut sheet = Sheet::new(
        "strategy,rank,boards,finished,ns_per_solve,ci_low_ns,ci_high_ns,other_boards_low_ns,other_boards_high_ns,median_board_ns",
    );
    let mut layers: Vec<Layer> = Vec::new();
    for (place, row) in standing.rows.iter().enumerate() {
        let mut layer = Layer::of(row);
        let has_rank_number = standing.ranked().any(|other| other.strategy() == row.strategy());
        if has_rank_number {
            layer.name = format!("{}. {}", standing.rank_label(row), row.strategy());
        }
        layer.note = note(standing, row);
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
        sheet.interval(row.time.and_then(|time| time.boards_interval()));
        sheet.rounded(row.median_ns).end_row();
    }
    let level = if whiskers.iter().any(Interval::is_rough) { "rough" } else { "95%" };
    let intervals = if times.iter().any(|time| time.boards.is_some()) {
        format!(
            "Whiskers: {level} interval for other {noun}s of this kind. Bar: for the timing alone."
        )
    } else {
        format!("Bar: {level} interval for the timing, on these {noun}s only.")
    };
    let is_class = standing.rows.iter().any(|row| row.series.start_up.is_some());
    let intervals =
        intervals + if is_class { " The ranks leave out each language's start-up." } else { "" };
    let y = Axis::rows(layers.len());
    Chart {
        subtitle: if times.is_empty() { String::new() } else { intervals },
        hollow_means: "left some, so unranked",
        in_rows: true,
        csv: sheet.finish(),
        ..Chart::new("ranking", "Mean time per solve", READING, [x, y], layers)
    }
}
