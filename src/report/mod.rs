//! A run in; charts, a page, Markdown and LaTeX out. No strategy is ever called from here, so
//! the same saved run always gives the same bytes.

mod charts;
mod draw;
mod featured;
mod findings;
mod groups;
mod latex;
mod length;
pub(crate) mod markdown;
mod page;
mod palette;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub(crate) use latex::{TableOptions, latex_tables};
pub(crate) use length::Length;
pub(crate) use markdown::markdown_tables;
use rayon::prelude::*;

use self::charts::Chart;
use self::draw::Layout;
use self::findings::{claims, crossovers};
use self::palette::Palette;
use crate::compare::Standing;
use crate::compare::sweep::Sweep;
use crate::compare::table::Table;
use crate::discover::census::Tally;
use crate::files::{self, FileError, UniqueNames};
use crate::puzzle::Size;
use crate::run::narrow::{self, NotInRun};
use crate::run::{Machine, Run};
use crate::stats::units;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReportError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    NotInRun(#[from] NotInRun),
    #[error("{0} and {1} never ran on the same workload, so there is no scatter of the two")]
    NeverMet(String, String),
    #[error(
        "the table of {0} needs {1}; give a larger --width, a smaller --font-size or fewer --columns"
    )]
    TableTooWide(String, Length),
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
    sections: Vec<Section>,
}

/// A workload, or a sweep, which has no table.
struct Section {
    title: String,
    table: Option<Table>,
    figures: Vec<Figure>,
}

/// Draws the charts. The names of their files start with `prefix`.
fn figures(
    charts: Vec<Chart>,
    prefix: &str,
    palette: &Palette,
) -> Result<Vec<Figure>, ReportError> {
    let figure = |mut chart: Chart| {
        palette.apply(&mut chart);
        let stem = format!("{prefix}-{}", files::slug(&chart.kind));
        let svg = draw::svg(&chart, Layout::SCREEN)
            .map_err(|error| ReportError::Drawing(stem.clone(), error))?;
        let csv = String::from_utf8_lossy(&chart.csv).into_owned();
        Ok(Figure { stem, title: chart.title, reading: chart.reading, svg, csv })
    };
    charts.into_par_iter().map(figure).collect()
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
        // Narrowing a run leaves each strategy its style.
        let recorded = run.meta.contestants.iter().map(|identity| identity.name.as_str());
        let palette = Palette::of(&recorded.chain(run.strategies()).collect::<Vec<&str>>());
        let sweeps = Sweep::all(&standings);
        // The workloads of a sweep are too many for findings and charts of their own.
        let is_one_of_many = |standing: &Standing| {
            sweeps.iter().any(|sweep| {
                sweep.standings.len() > 1
                    && sweep.standings.iter().any(|other| std::ptr::eq(*other, standing))
            })
        };
        let alone: Vec<&Standing> =
            standings.iter().filter(|standing| !is_one_of_many(standing)).collect();
        let mut findings: Vec<String> = sweeps.iter().flat_map(crossovers::findings).collect();
        findings.extend(findings::findings(run, &alone));

        let (mut prefixes, mut sweep_prefixes) = (UniqueNames::default(), UniqueNames::default());
        let mut sections: Vec<Section> = Vec::new();
        for sweep in &sweeps {
            let figures = figures(
                charts::of_sweep(sweep, &run.meta),
                &sweep_prefixes.claim(&files::slug(sweep.name)),
                &palette,
            )?;
            sections.push(Section {
                title: format!("The sweep {}", sweep.name),
                table: None,
                figures,
            });
        }
        for standing in &standings {
            let charts = if is_one_of_many(standing) {
                Vec::new()
            } else {
                charts::all(standing, &run.meta, versus)
            };
            let figures =
                figures(charts, &prefixes.claim(&files::slug(standing.workload.name())), &palette)?;
            let table = standing.table(run.meta.settings.hot);
            sections.push(Section { title: table.title.clone(), table: Some(table), figures });
        }
        Ok(Self { run, findings, claims: claims::claims(&alone), sections })
    }

    /// The circumstances of the run, as label and value.
    fn facts(&self) -> Vec<(&'static str, String)> {
        let meta = &self.run.meta;
        let mut facts = vec![
            ("Machine", format!("{}, {} cores, {}", meta.cpu, meta.cores, meta.system)),
            (
                "Program",
                format!("tiltbench {}, {} build", meta.program_version, meta.build_profile),
            ),
            ("Compiler", meta.compiler.clone()),
            ("Started", meta.started.clone()),
            ("Rounds", format!("up to {}, seed {}", meta.settings.rounds, meta.seed)),
            ("Clock", format!("{:.0} ns a reading, taken off every time", meta.clock_ns)),
        ];
        let mut by_shard: BTreeMap<(u32, &str), (&Machine, Vec<&str>)> = BTreeMap::new();
        for workload in &self.run.workloads {
            if let Some(machine) = &workload.machine {
                by_shard
                    .entry((machine.shard.index, &machine.host))
                    .or_insert((machine, Vec::new()))
                    .1
                    .push(workload.name());
            }
        }
        for (Machine { shard, host, cpu, cores, system }, names) in by_shard.into_values() {
            facts.push((
                "Shard",
                format!(
                    "{shard} ran on {host} ({cpu}, {cores} cores, {system}): {}",
                    names.join(", ")
                ),
            ));
        }
        // Strategies of one program share a line.
        for same in
            meta.contestants.chunk_by(|a, b| (&a.command, &a.sha256) == (&b.command, &b.sha256))
        {
            let names = units::listed(same.iter().map(|identity| identity.name.as_str()));
            let hash = same[0].sha256.as_deref().unwrap_or("not known");
            facts.push(("Contestants", format!("{names}: {}, SHA-256 {hash}", same[0].command)));
        }
        facts
    }
}

/// The distribution that a census found, as SVG.
pub(crate) fn census_chart(size: Size, tally: &Tally) -> Result<String, ReportError> {
    draw::svg(&charts::census::distribution(size, tally), Layout::SCREEN)
        .map_err(|error| ReportError::Drawing("of the census".to_owned(), error))
}

/// Writes `index.html`, `README.md` and `charts/` into `folder`, and returns the page's path.
///
/// # Errors
/// When a file cannot be written, or one of those names is taken by a file of your own.
pub fn write(run: &Run, folder: impl AsRef<Path>) -> io::Result<PathBuf> {
    write_with(run, None, folder.as_ref()).map_err(io::Error::other)
}

/// The same, with `versus` as the two strategies of the board-by-board scatter.
pub(crate) fn write_with(
    run: &Run,
    versus: Option<&[String; 2]>,
    folder: &Path,
) -> Result<PathBuf, ReportError> {
    let (page, readme) = (folder.join("index.html"), folder.join("README.md"));
    for (path, mark) in [(&page, page::MARK), (&readme, markdown::MARK)] {
        files::check_replaceable(path, mark)?;
    }
    let report = Report::of(run, versus)?;
    let figures: Vec<&Figure> =
        report.sections.iter().flat_map(|section| &section.figures).collect();
    remove_stale_charts(folder, &figures)?;
    figures.into_par_iter().try_for_each(|figure| -> Result<(), ReportError> {
        let png = draw::png(&figure.svg, 144)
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
