//! A run in; charts, a page, Markdown and LaTeX out. No strategy is ever called from here, so
//! the same saved run always gives the same bytes.

mod charts;
mod claims;
mod draw;
mod featured;
mod findings;
mod groups;
mod latex;
mod markdown;
mod page;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

pub use latex::latex_tables;
pub use markdown::markdown_tables;
use rayon::prelude::*;

use crate::compare::Standing;
use crate::discover::census::Tally;
use crate::files::{self, FileError, UniqueNames};
use crate::puzzle::Size;
use crate::run::Run;
use crate::run::narrow::{self, NotInRun};

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    NotInRun(#[from] NotInRun),
    #[error("{0} and {1} never ran on the same workload, so there is no scatter of the two")]
    NeverMet(String, String),
    #[error("cannot draw the chart {0}: {1}")]
    Drawing(String, Box<dyn std::error::Error + Send + Sync>),
}

/// A finished chart.
struct Figure {
    /// Its files in `charts/`, without the extension.
    stem: String,
    title: String,
    /// How to read it.
    reading: &'static str,
    svg: String,
    csv: String,
}

/// All that the page and the README say.
struct Report<'a> {
    run: &'a Run,
    findings: Vec<String>,
    claims: Vec<String>,
    sections: Vec<(Standing<'a>, Vec<Figure>)>,
}

impl<'a> Report<'a> {
    fn of(run: &'a Run, versus: Option<&[String; 2]>) -> Result<Self, ReportError> {
        if let Some(pair @ [a, b]) = versus {
            narrow::require("strategy", pair, &run.strategies())?;
            if !run
                .workloads
                .iter()
                .any(|workload| workload.series_of(a).and(workload.series_of(b)).is_some())
            {
                return Err(ReportError::NeverMet(a.clone(), b.clone()));
            }
        }
        let standings = run.standings();
        let (findings, claims) = (findings::findings(&standings), claims::claims(&standings));
        let mut prefixes = UniqueNames::default();
        let section = |standing: Standing<'a>| {
            let prefix = prefixes.claim(&files::slug(standing.workload.name()));
            let figure = |chart: charts::Chart| {
                let stem = format!("{prefix}-{}", chart.kind);
                let svg =
                    draw::svg(&chart).map_err(|error| ReportError::Drawing(stem.clone(), error))?;
                let csv = String::from_utf8_lossy(&chart.csv).into_owned();
                Ok(Figure { stem, title: chart.title, reading: chart.reading, svg, csv })
            };
            let charts = charts::all(&standing, &run.meta, versus).into_par_iter();
            Ok((standing, charts.map(figure).collect::<Result<_, ReportError>>()?))
        };
        let sections = standings.into_iter().map(section).collect::<Result<_, ReportError>>()?;
        Ok(Self { run, findings, claims, sections })
    }

    /// The circumstances of the run, as label and value.
    fn facts(&self) -> [(&'static str, String); 6] {
        let meta = &self.run.meta;
        [
            ("Machine", format!("{}, {} cores, {}", meta.cpu, meta.cores, meta.system)),
            (
                "Program",
                format!("tiltbench {}, {} build", meta.program_version, meta.build_profile),
            ),
            ("Compiler", meta.compiler.clone()),
            ("Started", meta.started.clone()),
            ("Rounds", format!("up to {}, seed {}", meta.settings.rounds, meta.seed)),
            ("Clock", format!("{:.0} ns a reading, taken off every time", meta.clock_ns)),
        ]
    }
}

/// The distribution that a census found, as SVG.
pub fn census_chart(size: Size, tally: &Tally) -> Result<String, ReportError> {
    draw::svg(&charts::census::distribution(size, tally))
        .map_err(|error| ReportError::Drawing("of the census".to_owned(), error))
}

/// Writes `index.html`, `README.md` and `charts/` into `folder`, and returns the page's path.
pub fn write(
    run: &Run,
    versus: Option<&[String; 2]>,
    folder: &Path,
) -> Result<PathBuf, ReportError> {
    let (page, readme) = (folder.join("index.html"), folder.join("README.md"));
    for (path, mark) in [(&page, page::MARK), (&readme, markdown::MARK)] {
        files::check_replaceable(path, mark)?;
    }
    let report = Report::of(run, versus)?;
    let figures: Vec<&Figure> = report.sections.iter().flat_map(|(_, figures)| figures).collect();
    remove_stale_charts(folder, &figures)?;
    figures.into_par_iter().try_for_each(|figure| -> Result<(), ReportError> {
        let png = draw::png(&figure.svg)
            .map_err(|error| ReportError::Drawing(figure.stem.clone(), error))?;
        for (extension, bytes) in
            [("svg", figure.svg.as_bytes()), ("csv", figure.csv.as_bytes()), ("png", &png)]
        {
            files::write(&chart_file(folder, &figure.stem, extension), bytes)?;
        }
        Ok(())
    })?;
    files::write(&readme, markdown::readme(&report))?;
    files::write(&page, page::html(&report))?;
    Ok(page)
}

fn chart_file(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    folder.join("charts").join(format!("{stem}.{extension}"))
}

/// Removes the charts that the page in `folder` shows and the new one will not, and no other file.
fn remove_stale_charts(folder: &Path, figures: &[&Figure]) -> Result<(), FileError> {
    let old_page = fs::read_to_string(folder.join("index.html")).unwrap_or_default();
    let stale = page::chart_stems(&old_page)
        .filter(|&stem| figures.iter().all(|figure| figure.stem != stem));
    let paths = stale.flat_map(|stem| {
        ["svg", "csv", "png"].map(|extension| chart_file(folder, stem, extension))
    });
    paths
        .filter(|path| path.is_file())
        .try_for_each(|path| fs::remove_file(&path).map_err(files::failed("remove", &path)))
}
