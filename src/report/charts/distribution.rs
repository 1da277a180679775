//! How the per-board times are spread: the performance profile and the cactus plot.

use super::{Axis, Chart, Layer, Spot, Unit};
use crate::compare::{Standing, Summary};
use crate::run::Sheet;
use crate::sort::Sort;
use crate::stats::units;

/// A curve has at most this many points, however many boards there are.
const POINTS: usize = 80;
/// A time of zero is below what the clock resolves, and counts as this.
const LEAST_NS: f64 = 1.0;

const PROFILE: &str = "A Dolan–Moré profile: higher is better. At 1 a curve shows how often the strategy was the \
    fastest. Its height at the right is the share of boards that it finished.";
const CACTUS: &str = "Each strategy's boards, sorted from its quickest to its slowest. Lower is faster, and a \
    curve that ends early left boards unfinished.";

/// A board at its place among all, sorted by some value.
struct Ranked {
    /// From 1.
    rank: usize,
    board: usize,
    value: f64,
}

/// Evenly spaced ranks among the boards that have a value.
fn ranked(values: impl Iterator<Item = Option<f64>>) -> Vec<Ranked> {
    let mut sorted: Vec<(usize, f64)> =
        values.enumerate().filter_map(|(board, value)| Some((board, value?))).collect();
    sorted.order_by(|a, b| a.1.total_cmp(&b.1));
    let mut ranks: Vec<usize> =
        (0..=POINTS).map(|step| (step * sorted.len()).div_ceil(POINTS).max(1)).collect();
    ranks.dedup();
    let at =
        |rank: usize| sorted.get(rank - 1).map(|&(board, value)| Ranked { rank, board, value });
    ranks.into_iter().filter_map(at).collect()
}

/// A few markers along a curve, staggered so that those of curves that coincide all show.
fn markers(points: &[(f64, f64)], place: usize) -> Vec<(f64, f64)> {
    let gap = (points.len() / 5).max(1);
    points.iter().skip((3 * place + gap / 2) % gap).step_by(gap).copied().collect()
}

fn times<'a>(row: &'a Summary) -> impl Iterator<Item = Option<f64>> + 'a {
    row.series.records.iter().map(|record| record.time_ns().map(|time| time.max(LEAST_NS)))
}

pub fn profile(standing: &Standing) -> Option<Chart> {
    standing.rows.iter().filter(|row| row.time.is_some()).nth(1)?;
    let boards = standing.workload.boards.len();
    let noun = standing.workload.noun();
    let mut best = vec![f64::INFINITY; boards];
    for row in &standing.rows {
        best.iter_mut()
            .zip(times(row))
            .for_each(|(best, time)| *best = best.min(time.unwrap_or(*best)));
    }
    let ratios = |row: &Summary| -> Vec<Option<f64>> {
        times(row).zip(&best).map(|(time, best)| Some(time? / best)).collect()
    };
    let x = Axis::log(
        &format!("time over the fastest on the same {noun}"),
        Unit::Count,
        standing.rows.iter().flat_map(ratios).flatten(),
    )
    .starting_at(1.0);

    let mut sheet = Sheet::new("strategy,time_over_best,share_of_boards,board");
    let mut layers: Vec<Layer> = Vec::new();
    for (place, row) in standing.rows.iter().enumerate() {
        let ratios = ratios(row);
        let share = |limit: f64| {
            ratios.iter().flatten().filter(|&&ratio| ratio <= limit).count() as f64 / boards as f64
        };
        let mut spots: Vec<Spot> = Vec::new();
        for Ranked { board, value, .. } in ranked(ratios.iter().copied()) {
            let point = (value, share(value));
            if spots.last().is_none_or(|last| last.point != point) {
                sheet.text(row.strategy()).rounded(Some(point.0)).rounded(Some(point.1));
                sheet.text(&standing.workload.boards[board].name).end_row();
                let text =
                    format!("{}: {}× the fastest time.", row.strategy(), units::number(value));
                spots.push(Spot { point, board, text });
            }
        }
        let points: Vec<(f64, f64)> = spots.iter().map(|spot| spot.point).collect();
        let mut layer = Layer { markers: markers(&points, place), spots, ..Layer::of(row) };
        let mut level = share(1.0);
        layer.line.extend(points.first().map(|_| (1.0, level)));
        for &(ratio, share) in &points {
            // With every board drawn the curve is its true staircase.
            layer.line.extend(
                (row.finished <= POINTS || layer.line.len() == 1).then_some((ratio, level)),
            );
            layer.line.push((ratio, share));
            level = share;
        }
        layer.line.extend(points.first().map(|_| (x.high, level)));
        layers.push(layer);
    }
    Some(Chart {
        subtitle: format!("The share of {noun}s solved within a factor of the fastest strategy."),
        csv: sheet.finish(),
        ..Chart::new(
            "profile",
            "Performance profile",
            PROFILE,
            [x, Axis::full_percent(&format!("share of {noun}s"))],
            layers,
        )
    })
}

pub fn cactus(standing: &Standing) -> Option<Chart> {
    standing.rows.iter().find(|row| row.time.is_some())?;
    let mut sheet = Sheet::new("strategy,boards_finished,time_ns,board");
    let mut layers: Vec<Layer> = Vec::new();
    for (place, row) in standing.rows.iter().enumerate() {
        let mut spots: Vec<Spot> = Vec::new();
        for Ranked { rank, board, value } in ranked(times(row)) {
            sheet.text(row.strategy()).number(rank).number(value);
            sheet.text(&standing.workload.boards[board].name).end_row();
            let text = format!("{}: {}.", row.strategy(), units::time(value));
            spots.push(Spot { point: (rank as f64, value), board, text });
        }
        let line: Vec<(f64, f64)> = spots.iter().map(|spot| spot.point).collect();
        layers.push(Layer { markers: markers(&line, place), line, spots, ..Layer::of(row) });
    }
    let noun = standing.workload.noun();
    let x = Axis::whole_numbers(
        &format!("{noun}s finished"),
        [0.0, standing.workload.boards.len() as f64],
        false,
    );
    let y = Axis::log(
        &format!("time allowed per {noun}"),
        Unit::Time,
        layers.iter().flat_map(|layer| &layer.line).map(|point| point.1),
    );
    Some(Chart {
        subtitle: format!("How many {noun}s each strategy finishes within a time per {noun}."),
        csv: sheet.finish(),
        ..Chart::new("cactus", "Cactus plot", CACTUS, [x, y], layers)
    })
}
