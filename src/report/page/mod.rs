//! `index.html`: one file that needs nothing else.
//!
//! Its words and tables are plain HTML, for all the strategies. Its scripts replace a section with
//! what the engine makes of the reader's choice. Each workload's records are packed, and read only
//! when the reader turns to it, so a large run opens as quickly as a small one.

mod about;
mod data;
pub mod engine;
pub mod featured;
mod hard_boards;
mod opening;
mod section;

use askama::Template;

use self::about::StrategyRow;
use self::featured::{Featured, featured};
use self::section::SectionText;
use super::draw::ChartLayout;
use super::facts::facts;
use super::sections::Section;
use super::{Report, ReportError, findings};
use crate::compare::sweep::SweepResults;
use crate::report::tables;
use crate::report::tables::overview::{Overview, OverviewCell};
use crate::run::{PuzzleRecord, Workload};
use crate::search::threads;
use crate::stats::units;
use crate::web::{self, Module};

const ENGINE: &[u8] = include_bytes!("engine.wasm.gz");
/// Marks a page as ours. One without it is never overwritten.
pub const MARK: &str = r#"<meta name="generator" content="tiltbench report">"#;
/// The findings that are shown before the reader asks for more.
const FIRST_FINDINGS: usize = 5;

const MODULES: &[Module] = web::modules![
    "report/page/card.js",
    "report/page/choice.js",
    "report/page/data.js",
    "report/page/downloads.js",
    "report/page/engine.js",
    "report/page/figure.js",
    "report/page/instance.js",
    "report/page/main.js",
    "report/page/replay.js",
    "report/page/section.js",
    "report/page/sorting.js",
    "report/page/spots.js",
];

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Report<'a>,
    puzzles: Vec<&'a PuzzleRecord>,
    overview: Overview<'a>,
    strategies: Vec<StrategyRow>,
    sections: Vec<ShownSection<'a>>,
    /// The charts that show without scripts: each lesson's slide, or else the report's first chart.
    /// Each is drawn twice, for a screen and for a phone.
    stills: Vec<[String; 2]>,
    featured: Vec<Featured<'a>>,
    /// The run's folder, as seen from the page's.
    run_path: Option<&'a str>,
    data: String,
}

struct ShownSection<'a> {
    section: &'a Section,
    text: SectionText,
    /// With its packed data. A sweep has none of its own.
    workload: Option<(&'a Workload, String)>,
}

impl Page<'_> {
    fn titles(&self) -> String {
        units::listed(self.puzzles.iter().map(|puzzle| puzzle.title.as_str()))
    }

    /// The first puzzle that has core strategies.
    fn with_core(&self) -> Option<&PuzzleRecord> {
        self.puzzles.iter().copied().find(|puzzle| !puzzle.core.is_empty())
    }

    fn has_playground(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.has_playground)
    }

    /// The place among the sections of the workload at `index`. The sweeps come before them all.
    fn section_of(&self, index: usize) -> usize {
        self.sections.len() - self.report.standings.len() + index
    }
}

/// How strongly a cell of the overview is shaded, from 0 at the fastest to 1 at 1,000 times its time.
fn heat(cell: &OverviewCell) -> String {
    format!("{:.2}", (cell.factor.unwrap_or(1.0).log10() / 3.0).clamp(0.0, 1.0))
}

pub fn html<'a>(report: &'a Report, run_path: Option<&str>) -> Result<String, ReportError> {
    let (run, sweeps) = (report.run, SweepResults::all(&report.standings));
    let show = |&section: &&'a Section| {
        let workload = section.workload.map(|index| &run.workloads[index]);
        let subject = section.subject(&report.standings, &sweeps);
        ShownSection {
            section,
            text: SectionText::of(subject, report.view, run.meta.settings.hot),
            workload: workload.map(|workload| (workload, data::packed(workload))),
        }
    };
    let firsts = report
        .sections
        .iter()
        .filter(|section| report.lessons.is_none() || section.workload.is_some());
    let stills = (firsts.filter_map(|section| section.figures.first()))
        .take(report.lessons.as_ref().map_or(1, |lessons| lessons.each.len()))
        .map(|figure| Ok([figure.file_svg()?, figure.svg(ChartLayout::PHONE)?]))
        .collect::<Result<_, ReportError>>()?;
    let strategies = about::strategies(run);
    let page = Page {
        report,
        puzzles: run.puzzles(),
        overview: Overview::of(&report.standings),
        sections: threads::map_on_all_cores(
            &report.sections.iter().collect::<Vec<&Section>>(),
            show,
        ),
        stills,
        featured: featured(run),
        run_path,
        data: web::script_json(&data::of_run(report, &strategies, run_path)),
        strategies,
    };
    Ok(page.render().expect("rendering to a string succeeds"))
}
