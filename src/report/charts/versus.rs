//! Two strategies, board by board.

use super::{Axis, Chart, Guide, Layer, Spot, Style, Unit};
use crate::compare::{Standing, Summary};
use crate::run::{Record, Series, Sheet};
use crate::stats::units::{self, capitalised};

const READING: &str = "Each dot is a board. Below the diagonal the strategy on the upright axis was faster. \
    A cross on the top or right edge is a board that the strategy of that axis did not finish.";

/// The pair asked for, or else the fastest strategy and the baseline or the runner-up.
pub fn pair<'a>(standing: &Standing<'a>, wanted: Option<&[String; 2]>) -> Option<[&'a Series; 2]> {
    if let Some([a, b]) = wanted {
        return Some([standing.workload.series_of(a)?, standing.workload.series_of(b)?]);
    }
    let rows: Vec<&Summary> =
        standing.rows.iter().filter(|row| row.series.false_times.is_none()).collect();
    let (first, rest) = rows.split_first()?;
    let baseline = rest.iter().find(|row| Some(row.strategy()) == standing.baseline);
    Some([baseline.or(rest.first())?.series, first.series])
}

pub fn scatter(standing: &Standing, wanted: Option<&[String; 2]>) -> Option<Chart> {
    let [a, b] = pair(standing, wanted)
        .filter(|pair| pair.iter().all(|series| series.false_times.is_none()))?;
    let times: Vec<f64> = a.records.iter().chain(&b.records).filter_map(Record::time_ns).collect();
    times.iter().find(|&&time| time > 0.0)?;
    let axis = |series: &Series| {
        Axis::log(&format!("time of {}", series.strategy), Unit::Time, times.clone())
    };
    let (x, y) = (axis(a), axis(b));
    let noun = standing.workload.noun();

    let faster =
        |series: &Series| Layer::styled_as(&format!("{} faster", series.strategy), &series.label);
    let mut layers = [
        faster(a),
        faster(b),
        Layer::new("equal", Style::NEUTRAL),
        Layer::new("not finished", Style::EDGE),
    ];
    let mut sheet = Sheet::new("board,x_strategy,x_status,x_time_ns,y_strategy,y_status,y_time_ns");
    let mut zeros: usize = 0;
    for (board, (left, right)) in a.records.iter().zip(&b.records).enumerate() {
        sheet.text(&standing.workload.boards[board].name);
        sheet.text(&a.strategy).text(left.status.name()).optional(left.time_ns());
        sheet.text(&b.strategy).text(right.status.name()).optional(right.time_ns()).end_row();
        let point = (left.time_ns().unwrap_or(x.high), right.time_ns().unwrap_or(y.high));
        let (index, is_finished) = match (left.time_ns(), right.time_ns()) {
            (Some(0.0), _) | (_, Some(0.0)) => {
                zeros += 1;
                continue;
            }
            (Some(left), Some(right)) if left < right => (0, true),
            (Some(left), Some(right)) if right < left => (1, true),
            (Some(_), Some(_)) => (2, true),
            _ => (3, false),
        };
        let layer = &mut layers[index];
        if is_finished { &mut layer.dots } else { &mut layer.markers }.push(point);
        let said =
            |record: &Record| record.time_ns().map_or(record.status.to_string(), units::time);
        let text = format!("{}: {}. {}: {}.", a.strategy, said(left), b.strategy, said(right));
        layer.spots.push(Spot { point, board, text });
    }
    let counted = layers.into_iter().enumerate().filter_map(|(index, layer)| {
        let boards = layer.dots.len() + layer.markers.len();
        (index < 2 || boards > 0).then(|| Layer { note: units::plural(boards, noun), ..layer })
    });
    let omitted = if zeros > 0 {
        format!(" Not drawn: {} with a time of zero.", units::count(zeros))
    } else {
        String::new()
    };
    Some(Chart {
        subtitle: format!("Time on each {noun}.{omitted}"),
        guides: vec![Guide { ends: [(x.low, y.low), (x.high, y.high)], label: "equal".to_owned() }],
        needs_all_layers: true,
        csv: sheet.finish(),
        ..Chart::new(
            "versus",
            &format!("{} by {noun}", capitalised(noun)),
            READING,
            [x, y],
            counted.collect(),
        )
    })
}
