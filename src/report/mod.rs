//! A run in; charts, a page, Markdown and LaTeX out. No strategy is ever timed from here, so the
//! same saved run always gives the same bytes.

mod charts;
mod draw;
mod facts;
mod findings;
mod folder;
mod groups;
mod latex;
mod latex_text;
mod leaderboard;
mod length;
mod lessons;
pub(crate) mod markdown;
mod page;
mod palette;
mod print;
mod sections;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use findings::{CoreAnswer, advice, headline};
pub(crate) use folder::write_with;
pub(crate) use latex::{TableOptions, latex_tables};
pub(crate) use leaderboard::Leaderboard;
pub(crate) use length::PrintLength;
pub(crate) use lessons::Lessons;
pub(crate) use markdown::markdown_tables;
#[cfg(target_family = "wasm")]
pub(crate) use page::engine::respond;
pub(crate) use print::{FigureFormat, FigureOptions, write_figures};
pub(crate) use view::View;

use self::draw::ChartLayout;
use self::sections::{Section, sections};
use crate::compare::Standing;
use crate::compare::sweep::SweepResults;
use crate::files::FileError;
use crate::question::{Moves, Size};
use crate::run::Run;
use crate::run::narrow::NotInRun;
use crate::run::rename::RenameError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReportError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    NotInRun(#[from] NotInRun),
    #[error(transparent)]
    Rename(#[from] RenameError),
    #[error(
        "{0} cannot be the baseline: it must be among the strategies that are shown, and have a time"
    )]
    BaselineNotTimed(String),
    #[error("{0} and {1} never ran on the same workload, so there is no scatter of the two")]
    NeverMet(String, String),
    #[error(
        "the table of {0} needs {1}; give a larger width, a smaller font size or fewer columns"
    )]
    TableTooWide(String, PrintLength),
    #[error(
        "a figure with text of {0} points needs {1}; give a larger width or a smaller font size"
    )]
    TooNarrow(f64, PrintLength),
    #[error(
        "the run has no such table: one of a sweep needs a swept value, and one by length needs counts of nodes"
    )]
    NoSuchTable,
    #[error("cannot draw the chart {0}: {1}")]
    Drawing(String, Box<dyn std::error::Error + Send + Sync>),
}

/// All that the page and the README say.
struct Report<'a> {
    run: &'a Run,
    view: &'a View,
    standings: Vec<Standing<'a>>,
    core: Option<CoreAnswer>,
    lessons: Option<Lessons>,
    findings: Vec<String>,
    claims: Vec<String>,
    sections: Vec<Section>,
}

impl<'a> Report<'a> {
    fn of(run: &'a Run, view: &'a View) -> Self {
        let standings = run.standings();
        let sweeps = SweepResults::all(&standings);
        let alone: Vec<&Standing> =
            standings.iter().filter(|standing| sections::stands_alone(standing, &sweeps)).collect();
        let (findings, claims) =
            (findings::findings(&sweeps, &alone), findings::hypotheses(run, &alone));
        Self {
            run,
            view,
            sections: sections(run, &standings, view),
            lessons: Lessons::of(&standings),
            standings,
            core: CoreAnswer::of(run),
            findings,
            claims,
        }
    }
}

/// The warning for a letter of the user's own words that no font on this machine has.
pub(crate) fn font_warning(run: &Run, title: Option<&str>) -> Option<String> {
    let workloads = run.workloads.iter().flat_map(|workload| [workload.name(), workload.noun()]);
    let letter = workloads.chain(run.strategies()).chain(title).find_map(draw::undrawable)?;
    Some(format!(
        "warning: no font here has `{letter}`, so a PNG or PDF shows a box; install one for its script"
    ))
}

/// How many boards of a size have each shortest length, as SVG.
pub(crate) fn census_chart(
    size: Size,
    boards: &BTreeMap<Option<Moves>, u64>,
) -> Result<String, ReportError> {
    draw::svg(&charts::census::distribution(size, boards), ChartLayout::SCREEN)
        .map_err(|error| ReportError::Drawing("of the census".to_owned(), error))
}

/// Writes `index.html`, `README.md` and `charts/` into `folder`, and returns the page's path.
///
/// # Errors
/// When a file cannot be written, or one of those names is taken by a file of your own.
pub fn write(run: &Run, folder: impl AsRef<Path>) -> io::Result<PathBuf> {
    let folder = folder.as_ref();
    let source = folder.join("run.json").is_file().then_some(folder);
    write_with(run, &View::default(), source, folder).map_err(io::Error::other)
}
