//! `summary.csv`: a row for each contestant on each workload.

use crate::compare::{Standing, Summary};
use crate::run::{Run, Sheet};
use crate::stats::{Estimate, Interval, Sampled, Timing};

/// What a row is about.
struct RowSubject<'a> {
    standing: &'a Standing<'a>,
    row: &'a Summary<'a>,
    hot: bool,
}

enum Field {
    Text(String),
    Whole(Option<u64>),
    Rounded(Option<f64>),
}

use Field::{Rounded, Text, Whole};

type CsvColumn = (&'static str, fn(&RowSubject) -> Field);

const COLUMNS: &[CsvColumn] = &[
    ("workload", |it| Text(it.standing.workload.name().to_owned())),
    ("strategy", |it| Text(it.row.strategy().to_owned())),
    ("boards", |it| count(Some(it.row.series.records.len()))),
    ("finished", |it| count(Some(it.row.finished))),
    ("ns_per_solve", |it| value(it.row.time)),
    ("ci_low_ns", |it| low(timing(it.row.time))),
    ("ci_high_ns", |it| high(timing(it.row.time))),
    ("rounds", |it| count(Some(it.row.series.timing.as_ref().map_or(0, Timing::rounds)))),
    ("rank", |it| count(it.row.rank)),
    ("baseline", |it| Text(it.standing.baseline.unwrap_or("").to_owned())),
    ("common_boards", |it| count(it.row.against_baseline.map(|comparison| comparison.boards))),
    ("ratio", |it| value(it.row.ratio())),
    ("ratio_low", |it| low(timing(it.row.ratio()))),
    ("ratio_high", |it| high(timing(it.row.ratio()))),
    ("board_ratio", |it| value(it.row.per_board_ratio)),
    ("board_ratio_low", |it| low(other_boards(it.row.per_board_ratio))),
    ("board_ratio_high", |it| high(other_boards(it.row.per_board_ratio))),
    ("noise_floor", |it| Rounded(it.standing.noise())),
    ("mean_expanded", |it| Rounded(it.row.mean_expanded)),
    ("ns_per_node", |it| {
        let expanded = it.row.mean_expanded.filter(|&expanded| expanded > 0.0);
        Rounded(it.row.ns_per_solve().zip(expanded).map(|(time, expanded)| time / expanded))
    }),
    ("mean_peak_bytes", |it| Rounded(it.row.mean_peak_bytes())),
    ("max_peak_bytes", |it| Whole(it.row.max_peak_bytes)),
    ("hot", |it| Whole(Some(it.hot.into()))),
    ("other_boards_low_ns", |it| low(other_boards(it.row.time))),
    ("other_boards_high_ns", |it| high(other_boards(it.row.time))),
    ("ratio_other_boards_low", |it| low(other_boards(it.row.ratio()))),
    ("ratio_other_boards_high", |it| high(other_boards(it.row.ratio()))),
    ("rough", |it| Whole(is_rough(it.row).map(u64::from))),
    ("verdict", |it| {
        Text(it.row.ratio().map(|ratio| ratio.verdict().to_string()).unwrap_or_default())
    }),
    ("self_race", |it| value(it.standing.self_race)),
    ("promise", |it| Text(it.row.promise.to_string().replace('×', ""))),
    ("mean_excess", |it| Rounded(it.row.mean_excess())),
    ("missed", |it| count(Some(it.row.missed))),
    ("mean_nodes", |it| Rounded(it.row.mean_nodes())),
    ("prepare_ns", |it| Whole(it.row.series.preparation.map(|cost| cost.nanoseconds))),
    ("prepared_bytes", |it| Whole(it.row.series.preparation.and_then(|cost| cost.bytes))),
    ("start_up_ns", |it| Rounded(it.row.series.start_up.map(|start_up| start_up.nanoseconds))),
    ("expanded_ratio", |it| Rounded(it.row.expanded_ratio.map(|ratio| ratio.value))),
    ("expanded_ratio_low", |it| low(sampled(it.row.expanded_ratio))),
    ("expanded_ratio_high", |it| high(sampled(it.row.expanded_ratio))),
    ("nodes_ratio", |it| Rounded(it.row.nodes_ratio.map(|ratio| ratio.value))),
    ("nodes_ratio_low", |it| low(sampled(it.row.nodes_ratio))),
    ("nodes_ratio_high", |it| high(sampled(it.row.nodes_ratio))),
    ("mean_nodes_low", |it| low(sampled(it.row.nodes))),
    ("mean_nodes_high", |it| high(sampled(it.row.nodes))),
    ("mean_excess_low", |it| low(sampled(it.row.excess))),
    ("mean_excess_high", |it| high(sampled(it.row.excess))),
];

pub fn csv(run: &Run) -> Vec<u8> {
    let names: Vec<&str> = COLUMNS.iter().map(|(name, _)| *name).collect();
    let mut sheet = Sheet::new(&run.header_with_settings(&names.join(",")));
    let settings = run.setting_names();
    for standing in &run.standings() {
        for row in &standing.rows {
            let subject = RowSubject { standing, row, hot: run.meta.settings.hot };
            for (_, field) in COLUMNS {
                match field(&subject) {
                    Text(text) => sheet.text(&text),
                    Whole(number) => sheet.optional(number),
                    Rounded(number) => sheet.rounded(number),
                };
            }
            for name in &settings {
                sheet.text(standing.workload.setting(row.series, name).unwrap_or(""));
            }
            sheet.end_row();
        }
    }
    sheet.finish()
}

fn count(count: Option<usize>) -> Field {
    Whole(count.map(|count| count as u64))
}

fn value(estimate: Option<Estimate>) -> Field {
    Rounded(estimate.map(|estimate| estimate.value))
}

fn timing(estimate: Option<Estimate>) -> Option<Interval> {
    estimate?.timing_interval()
}

fn other_boards(estimate: Option<Estimate>) -> Option<Interval> {
    estimate?.boards_interval()
}

fn sampled(figure: Option<Sampled>) -> Option<Interval> {
    figure?.interval
}

fn low(interval: Option<Interval>) -> Field {
    Rounded(interval.map(|interval| interval.low))
}

fn high(interval: Option<Interval>) -> Field {
    Rounded(interval.map(|interval| interval.high))
}

/// Whether any of the intervals of its times is. `None` if it has none.
fn is_rough(row: &Summary) -> Option<bool> {
    let estimates = [row.time, row.ratio(), row.per_board_ratio].into_iter();
    estimates.filter_map(|estimate| Some(estimate?.widest_interval()?.rough)).max()
}
