//! The parts of a report: one for each sweep and each workload, with its charts.

use super::charts::{self, Chart};
use super::draw::{self, ChartLayout, DrawResult};
use super::palette::Palette;
use super::{ReportError, View, lessons};
use crate::compare::Standing;
use crate::compare::sweep::SweepResults;
use crate::files::{self, UniqueNames};
use crate::run::{BuiltInStrategy, Run, Series};
use crate::search::Label;

pub struct Section {
    /// Of the workload or the sweep, as `--workloads` takes it.
    pub name: String,
    /// The index of its workload. A sweep has none.
    pub workload: Option<usize>,
    pub figures: Vec<Figure>,
}

pub struct Figure {
    /// The name of its files, without the extension.
    pub stem: String,
    pub chart: Chart,
}

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Workload(&'a Standing<'a>),
    Sweep(&'a SweepResults<'a>),
}

impl Section {
    /// Which of the run's standings or sweeps it is about.
    pub fn subject<'a>(
        &self,
        standings: &'a [Standing],
        sweeps: &'a [SweepResults],
    ) -> Subject<'a> {
        match self.workload {
            Some(index) => Subject::Workload(&standings[index]),
            None => Subject::Sweep(
                sweeps.iter().find(|sweep| sweep.name == self.name).expect("it is of this run"),
            ),
        }
    }

    pub fn title(&self) -> String {
        if self.workload.is_some() { self.name.clone() } else { format!("The sweep {}", self.name) }
    }
}

impl Figure {
    pub fn svg(&self, layout: ChartLayout) -> Result<String, ReportError> {
        self.named(draw::svg(&self.chart, layout))
    }

    /// The SVG that is saved in `charts/`. A lesson is laid out as a slide, if it fits one.
    pub fn file_svg(&self) -> Result<String, ReportError> {
        let slide = (self.chart.kind == lessons::KIND).then(|| self.svg(ChartLayout::SLIDE).ok());
        slide.flatten().map_or_else(|| self.svg(ChartLayout::SCREEN), Ok)
    }

    /// Adds this figure's name to an error.
    pub fn named<T>(&self, result: DrawResult<T>) -> Result<T, ReportError> {
        result.map_err(|error| ReportError::Drawing(self.stem.clone(), error))
    }
}

/// False for one of many workloads in a sweep. Those are too many for charts of their own.
pub fn stands_alone(standing: &Standing, sweeps: &[SweepResults]) -> bool {
    let mut crowded = sweeps.iter().filter(|sweep| sweep.standings.len() > 1);
    crowded.all(|sweep| sweep.standings.iter().all(|other| !std::ptr::eq(*other, standing)))
}

/// Of every contestant that was raced, even one that the run has been narrowed to leave out.
pub fn all_labels(run: &Run) -> Vec<&Label> {
    let recorded = run.meta.contestants.iter().filter_map(|identity| identity.label.as_ref());
    recorded.chain(run.labels()).collect()
}

/// Narrowing a run leaves each strategy its style.
pub fn palette(run: &Run) -> Palette {
    let built_in: Vec<&BuiltInStrategy> =
        run.puzzles().into_iter().flat_map(|puzzle| &puzzle.strategies).collect();
    Palette::of(&all_labels(run), &built_in)
}

pub fn sections(run: &Run, standings: &[Standing], view: &View) -> Vec<Section> {
    let (palette, sweeps) = (palette(run), SweepResults::all(standings));
    let is_highlighted = |series: &&Series| view.highlight.contains(&series.strategy);
    let highlighted: Vec<&Label> =
        run.first_series().into_iter().filter(is_highlighted).map(|series| &series.label).collect();
    let section =
        |name: &str, workload: Option<usize>, charts: Vec<Chart>, prefixes: &mut UniqueNames| {
            let prefix = prefixes.claim(&files::slug(name));
            let figure = |mut chart: Chart| {
                palette.apply(&mut chart);
                chart.fade_all_but(&highlighted);
                Figure { stem: format!("{prefix}-{}", files::slug(&chart.kind)), chart }
            };
            Section {
                name: name.to_owned(),
                workload,
                figures: charts.into_iter().map(figure).collect(),
            }
        };
    let (mut sections, mut prefixes) = (Vec::new(), UniqueNames::default());
    for sweep in &sweeps {
        sections.push(section(sweep.name, None, charts::of_sweep(sweep, &run.meta), &mut prefixes));
    }
    // A workload may share its sweep's prefix, since their charts are of different kinds.
    let mut prefixes = UniqueNames::default();
    for (index, standing) in standings.iter().enumerate() {
        let charts = if stands_alone(standing, &sweeps) {
            lessons::slide_and_charts(standing, &run.meta, view.versus.as_ref())
        } else {
            Vec::new()
        };
        sections.push(section(standing.workload.name(), Some(index), charts, &mut prefixes));
    }
    sections
}
