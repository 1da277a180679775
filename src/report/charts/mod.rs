//! What each chart shows, as plain data. `draw` turns that into a picture.

mod axis;
pub mod census;
mod cost;
mod distribution;
mod ladder;
mod nodes_ratio;
mod quality;
mod ranking;
pub mod style;
mod sweep;
mod trend;
pub mod versus;
mod winners;

pub use axis::{Axis, Unit};
pub use style::Style;

use super::groups::Grouping;
use crate::compare::sweep::SweepResults;
use crate::compare::{Standing, Summary};
use crate::run::{Machine, Meta};
use crate::search::{Label, Preparation, Promise};
use crate::stats::{Interval, units};

#[derive(Clone)]
pub struct Chart {
    /// The end of the chart's file name.
    pub kind: String,
    pub title: String,
    /// What it shows, in a sentence. Only that of a lesson has one.
    pub message: String,
    pub subtitle: String,
    /// It is added to the subtitle if the chart has a hollow point.
    hollow_means: &'static str,
    /// Reasons to doubt it, in capitals. They are drawn even where titles are not.
    pub warnings: String,
    /// How to read it, for the page.
    pub reading: &'static str,
    pub x: Axis,
    pub y: Axis,
    pub layers: Vec<Layer>,
    pub guides: Vec<Guide>,
    /// Whether each layer is a row of its own, named at the left rather than in a legend.
    pub in_rows: bool,
    /// Whether it would mislead with one of its layers taken away.
    pub needs_all_layers: bool,
    pub csv: Vec<u8>,
}

/// One entry of the legend, and what is drawn in its style. Points are in the axes' units.
#[derive(Clone)]
pub struct Layer {
    pub name: String,
    /// Shown beside the name.
    pub note: String,
    /// The contestant that it stands for, or a family of them. The palette styles it by this.
    pub strategy: Option<Label>,
    /// Whether that name stands for all its variants, such as `beam` for `beam:width=8`.
    pub is_family: bool,
    pub style: Style,
    /// Whether it is drawn faintly, so that another stands out.
    pub is_faded: bool,
    pub line: Vec<(f64, f64)>,
    pub markers: Vec<(f64, f64)>,
    /// Points that stand for only some of their boards.
    pub hollow: Vec<(f64, f64)>,
    /// Small, faint points, one for each board.
    pub dots: Vec<(f64, f64)>,
    /// The outline of a shaded area.
    pub band: Vec<(f64, f64)>,
    /// Narrower intervals within the whiskers, drawn as bars.
    pub bars: Vec<[(f64, f64); 2]>,
    /// Intervals, each from one point to another.
    pub whiskers: Vec<[(f64, f64); 2]>,
    /// Words set beside points.
    pub labels: Vec<((f64, f64), String)>,
    pub squares: Vec<Square>,
    pub spots: Vec<Spot>,
}

/// A point that stands for one board.
#[derive(Clone)]
pub struct Spot {
    pub point: (f64, f64),
    /// Its index among the workload's boards.
    pub board: usize,
    /// What the point says of that board.
    pub text: String,
}

/// One cell of a map of winners: shaded, with the layer's marker and a few characters in it.
#[derive(Clone)]
pub struct Square {
    pub centre: (f64, f64),
    pub text: String,
}

/// A thin line to read the data against, labelled at its second end.
#[derive(Clone)]
pub struct Guide {
    pub ends: [(f64, f64); 2],
    pub label: String,
}

impl Layer {
    fn new(name: &str, style: Style) -> Self {
        Self {
            name: name.to_owned(),
            note: String::new(),
            strategy: None,
            is_family: false,
            style,
            is_faded: false,
            line: Vec::new(),
            markers: Vec::new(),
            hollow: Vec::new(),
            dots: Vec::new(),
            band: Vec::new(),
            bars: Vec::new(),
            whiskers: Vec::new(),
            labels: Vec::new(),
            squares: Vec::new(),
            spots: Vec::new(),
        }
    }

    fn styled_as(name: &str, strategy: &Label) -> Self {
        Self { strategy: Some(strategy.clone()), ..Self::new(name, Style::PLAIN) }
    }

    fn of_family(name: &str, family: &Label) -> Self {
        Self { is_family: true, ..Self::styled_as(name, family) }
    }

    /// An empty layer for a strategy, with its coverage as the note if it left any board.
    fn of(row: &Summary) -> Self {
        let boards = row.series.records.len();
        let note = format!("{}/{} finished", units::count(row.finished), units::count(boards));
        let reads = row.series.reads_input_in_clock && !row.series.is_program && row.time.is_some();
        let promise =
            (row.series.promise != Promise::SHORTEST).then(|| row.series.promise.to_string());
        let prepared = preparation_note(row);
        let notes = [
            (row.left_boards()).then_some(&*note),
            reads.then_some("reads its input"),
            row.series.false_times.map(|_| "not timed"),
            promise.as_deref(),
            prepared.as_deref(),
        ];
        let note = notes.into_iter().flatten().collect::<Vec<&str>>().join(", ");
        Self { note, ..Self::styled_as(row.strategy(), &row.series.label) }
    }

    /// Whether it shows this contestant, alone or with others of its family.
    pub fn stands_for(&self, contestant: &Label) -> bool {
        let matches = |own: &Label| own == contestant || self.is_family && own.includes(contestant);
        self.strategy.as_ref().is_some_and(matches)
    }

    fn mark(&mut self, point: (f64, f64), complete: bool) {
        if complete { &mut self.markers } else { &mut self.hollow }.push(point);
    }
}

impl Chart {
    /// With none of them, nothing is faded.
    pub fn fade_all_but(&mut self, contestants: &[&Label]) {
        let can_fade = !self.needs_all_layers && !contestants.is_empty();
        for layer in self.layers.iter_mut().filter(|layer| can_fade && layer.strategy.is_some()) {
            layer.is_faded = !contestants.iter().any(|label| layer.stands_for(label));
        }
    }

    fn new(
        kind: &str,
        title: &str,
        reading: &'static str,
        [x, y]: [Axis; 2],
        layers: Vec<Layer>,
    ) -> Self {
        Self {
            kind: kind.to_owned(),
            title: title.to_owned(),
            message: String::new(),
            subtitle: String::new(),
            hollow_means: "",
            warnings: String::new(),
            reading,
            x,
            y,
            layers,
            guides: Vec::new(),
            in_rows: false,
            needs_all_layers: false,
            csv: Vec::new(),
        }
    }
}

/// Strategies that do the same work have one curve, and only the first of them shows.
fn note_identical_curves(layers: &mut [Layer]) {
    for index in 0..layers.len() {
        let (above, layer) = (&layers[..index], &layers[index]);
        let same = |other: &&Layer| {
            !layer.markers.is_empty()
                && (&other.markers, &other.hollow) == (&layer.markers, &layer.hollow)
        };
        if let Some(other) = above.iter().find(same) {
            layers[index].note = format!("same as {}", other.name);
        }
    }
}

/// The charts of one workload. One that would have nothing to show is left out, except the
/// ranking, which then says why.
pub fn of_workload(standing: &Standing, meta: &Meta, versus: Option<&[String; 2]>) -> Vec<Chart> {
    let mut charts: Vec<Chart> = ladder::ladder(standing).into_iter().collect();
    charts.push(ranking::ranking(standing));
    charts.extend(nodes_ratio::nodes_ratio(standing));
    charts.extend(quality::quality_against_time(standing));
    charts.extend(
        [Grouping::by_solution(standing.workload), Grouping::Size]
            .into_iter()
            .flat_map(|by| trend::trends(standing, by)),
    );
    charts.extend(distribution::profile(standing));
    charts.extend(distribution::cactus(standing));
    charts.extend(versus::scatter(standing, versus));
    charts.extend(cost::nodes_against_cost(standing));
    charts.extend(cost::time_against_memory(standing));
    let boards = units::plural(standing.workload.boards.len(), standing.workload.noun());
    captioned(charts, standing.workload.name(), &boards, &[standing], meta)
}

/// The charts that span the workloads of a sweep.
pub fn of_sweep(sweep: &SweepResults, meta: &Meta) -> Vec<Chart> {
    let mut charts = winners::maps(sweep);
    charts.extend(sweep.dimensions.iter().flat_map(|along| sweep::trends(sweep, along)));
    let first = sweep.standings[0].workload;
    let mut boards = units::plural(first.boards.len(), first.noun());
    if sweep.standings.len() > 1 {
        boards = format!("{} of {boards}", units::plural(sweep.standings.len(), "workload"));
    }
    captioned(charts, sweep.name, &boards, &sweep.standings, meta)
}

/// A chart travels alone, so it says what it is of, and carries its own warnings.
fn captioned(
    mut charts: Vec<Chart>,
    name: &str,
    boards: &str,
    standings: &[&Standing],
    meta: &Meta,
) -> Vec<Chart> {
    let are_alike = Machine::are_alike(
        standings.iter().filter_map(|standing| standing.workload.machine.as_ref()),
    );
    let flags = [
        (meta.settings.hot, "HOT LOOP. "),
        (meta.build_profile != "release", "DEBUG BUILD. "),
        (
            standings.iter().any(|standing| standing.workload.verification_warning().is_some()),
            "NOT ALL VERIFIED. ",
        ),
        (are_alike == Some(false), "UNLIKE MACHINES. "),
        (are_alike.is_none(), "UNKNOWN MACHINES. "),
    ];
    let flags: String =
        flags.iter().filter(|(applies, _)| *applies).map(|(_, flag)| *flag).collect();
    let clock =
        if standings[0].workload.is_of_programs() { "Times are of whole processes. " } else { "" };
    for chart in &mut charts {
        chart.title = format!("{}: {name}", chart.title);
        format!("{boards}. {clock}{}", chart.subtitle).trim_end().clone_into(&mut chart.subtitle);
        if chart.layers.iter().any(|layer| !layer.hollow.is_empty()) {
            chart.subtitle = format!("{} Hollow: {}.", chart.subtitle, chart.hollow_means);
        }
        flags.trim_end().clone_into(&mut chart.warnings);
    }
    charts
}

/// What whiskers of these intervals show. `None` if there are none.
fn whiskers_note(intervals: &[Interval], noun: &str) -> Option<String> {
    let level = if intervals.iter().any(Interval::is_rough) { "rough" } else { "95%" };
    intervals.first().map(|_| format!("Whiskers: {level} interval for other {noun}s of this kind."))
}

fn preparation_note(row: &Summary) -> Option<String> {
    let Preparation { nanoseconds, bytes } = row.series.preparation?;
    let size = bytes.map_or_else(String::new, |bytes| format!(" {}", units::bytes(bytes as f64)));
    Some(format!("prepares{size} in {}", units::time(nanoseconds as f64)))
}
