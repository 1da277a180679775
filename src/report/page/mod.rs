//! `index.html`: one file that needs nothing else.
//!
//! Its words and tables are plain HTML. Each section's charts and boards are packed, and read only
//! when the reader turns to that section, so a large run opens as quickly as a small one.

mod about;
pub mod featured;
mod hard_boards;
mod packed_section;

use askama::Template;
use serde_json::{Value, json};

use self::about::StrategyRow;
use self::featured::{Featured, featured};
use self::hard_boards::{HardBoards, hard_boards};
use super::draw::ChartLayout;
use super::facts::facts;
use super::sections::{self, Section};
use super::{Report, ReportError, findings};
use crate::compare::Standing;
use crate::files::shell_word;
use crate::report::tables::overview::{Overview, OverviewCell};
use crate::report::tables::{self, Table};
use crate::run::{PuzzleRecord, Run};
use crate::search::threads;
use crate::stats::units;
use crate::web::{self, Module};

/// Tells a page that may be replaced from somebody's own.
pub const MARK: &str = r#"<meta name="generator" content="tiltbench report">"#;
/// The findings that are shown before the reader asks for more.
const FIRST_FINDINGS: usize = 5;

const MODULES: &[Module] = web::modules![
    "report/page/card.js",
    "report/page/choice.js",
    "report/page/data.js",
    "report/page/downloads.js",
    "report/page/figure.js",
    "report/page/instance.js",
    "report/page/main.js",
    "report/page/replay.js",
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
    /// The first chart, wide and narrow, for a reader whose scripts are blocked.
    still: Option<[String; 2]>,
    featured: Vec<Featured<'a>>,
    /// The run's folder, as seen from the page's.
    run_path: Option<&'a str>,
    data: String,
}

struct ShownSection<'a> {
    section: &'a Section,
    workload: Option<ShownWorkload<'a>>,
    packed: String,
}

struct ShownWorkload<'a> {
    standing: &'a Standing<'a>,
    table: Table,
    hard_boards: Vec<HardBoards<'a>>,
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

    /// The number by which the scripts know a strategy.
    fn number_of(&self, name: &str) -> usize {
        self.strategies.iter().position(|strategy| strategy.name == name).unwrap_or(usize::MAX)
    }

    /// The place among the sections of the workload at `index`. The sweeps come before them all.
    fn section_of(&self, index: usize) -> usize {
        self.sections.len() - self.report.standings.len() + index
    }
}

/// How strongly a cell of the overview is shaded, from 0 at the fastest to 1 at a thousandth of it.
fn heat(cell: &OverviewCell) -> String {
    format!("{:.2}", (cell.factor.unwrap_or(1.0).log10() / 3.0).clamp(0.0, 1.0))
}

fn is_core(run: &Run, strategy: &str) -> bool {
    run.puzzles().iter().any(|puzzle| puzzle.is_core(strategy))
}

/// The run with only the core strategies, if it has two of them and some other.
fn core_only(run: &Run) -> Option<Run> {
    let (core, others): (Vec<&str>, Vec<&str>) =
        run.strategies().into_iter().partition(|name| is_core(run, name));
    let core: Vec<String> = core.into_iter().map(String::from).collect();
    (core.len() > 1 && !others.is_empty()).then(|| run.clone().narrowed(&[], &core).ok())?
}

/// What `data.js` calls `run`.
fn script_data(
    report: &Report,
    strategies: &[StrategyRow],
    versus: Option<&[String; 2]>,
    run_path: Option<&str>,
) -> Value {
    let section = |section: &Section| {
        let workloads = report.run.workloads.iter().enumerate().filter(|(index, workload)| {
            match section.workload {
                Some(own) => own == *index,
                None => workload.plan.sweep.as_ref().is_some_and(|cell| cell.name == section.name),
            }
        });
        let ran =
            |name: &str| workloads.clone().any(|(_, workload)| workload.series_of(name).is_some());
        let numbers: Vec<usize> =
            (0..strategies.len()).filter(|&number| ran(&strategies[number].name)).collect();
        json!({"title": section.title(), "word": shell_word(&section.name), "strategies": numbers})
    };
    json!({
        "path": shell_word(run_path.unwrap_or("RUN")),
        "isNarrowed": report.run.narrowing_note().is_some(),
        "versus": versus,
        "strategies": strategies,
        "sections": report.sections.iter().map(section).collect::<Vec<Value>>(),
    })
}

pub fn html<'a>(report: &'a Report, run_path: Option<&str>) -> Result<String, ReportError> {
    let (run, versus) = (report.run, report.view.versus.as_ref());
    let core = match core_only(run) {
        Some(core) => {
            let versus = versus.filter(|pair| pair.iter().all(|name| is_core(run, name)));
            sections::sections(
                &core,
                &core.standings(),
                &super::View { versus: versus.cloned(), ..report.view.clone() },
            )
        }
        None => Vec::new(),
    };
    let show = |&section: &&'a Section| -> Result<ShownSection<'a>, ReportError> {
        let standing = section.workload.map(|index| &report.standings[index]);
        let workload = standing.map(|standing| ShownWorkload {
            standing,
            table: standing.table(run.meta.settings.hot),
            hard_boards: hard_boards(standing),
        });
        let of_core = core.iter().find(|other| other.title() == section.title());
        Ok(ShownSection {
            section,
            workload,
            packed: packed_section::packed(run, section, of_core)?,
        })
    };
    let still = match report.sections.iter().find_map(|section| section.figures.first()) {
        Some(figure) => Some([figure.svg(ChartLayout::SCREEN)?, figure.svg(ChartLayout::PHONE)?]),
        None => None,
    };
    let strategies = about::strategies(run);
    let page = Page {
        report,
        puzzles: run.puzzles(),
        overview: Overview::of(&report.standings),
        sections: threads::try_map_on_all_cores(
            &report.sections.iter().collect::<Vec<&Section>>(),
            show,
        )?,
        still,
        featured: featured(run),
        run_path,
        data: web::script_json(&script_data(report, &strategies, versus, run_path)),
        strategies,
    };
    Ok(page.render().expect("rendering to a string succeeds"))
}
