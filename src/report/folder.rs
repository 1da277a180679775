//! Writes a whole report into a folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::draw;
use super::sections::Figure;
use super::{Leaderboard, Report, ReportError, View, markdown, page};
use crate::files::{self, FileError};
use crate::run::Run;
use crate::search::threads;

/// Enough for a slide.
const DOTS_PER_INCH: u16 = 144;

/// The charts that a report wrote. It tells them from the user's own files in `charts/`.
#[derive(Default, Serialize, Deserialize)]
struct ChartList {
    stems: Vec<String>,
}

impl ChartList {
    fn path(folder: &Path) -> PathBuf {
        folder.join("charts").join(".tiltbench-charts.json")
    }

    /// Empty if there is none that can be read. A stem that could lead out of `charts/` is left out.
    fn read(folder: &Path) -> Self {
        let bytes = fs::read(Self::path(folder)).unwrap_or_default();
        let mut list: Self = serde_json::from_slice(&bytes).unwrap_or_default();
        list.stems.retain(|stem| !stem.contains(['/', '\\', '.', ':']));
        list
    }

    fn write(&self, folder: &Path) -> Result<(), FileError> {
        files::write_with(&Self::path(folder), |file| Ok(serde_json::to_writer(file, self)?))
    }
}

/// Returns the page's path. `source` is the folder that the run is saved in, for the commands that
/// the page shows.
pub fn write_with(
    run: &Run,
    view: &View,
    source: Option<&Path>,
    folder: &Path,
) -> Result<PathBuf, ReportError> {
    let (page, readme) = (folder.join("index.html"), folder.join("README.md"));
    for (path, mark) in [(&page, page::MARK), (&readme, markdown::MARK)] {
        files::check_replaceable(path, mark)?;
    }
    if let Some(leaderboard) = Leaderboard::of(run, view) {
        files::write(&readme, format!("{}\n\n{}", markdown::MARK, leaderboard.markdown()))?;
        files::write(&page, leaderboard.html())?;
        return Ok(page);
    }
    let report = Report::of(run, view);
    let figures: Vec<&Figure> =
        report.sections.iter().flat_map(|section| &section.figures).collect();
    let charts = ChartList { stems: figures.iter().map(|figure| figure.stem.clone()).collect() };
    remove_stale_charts(folder, &charts)?;
    threads::try_map_on_all_cores(&figures, |figure| write_chart(figure, folder))?;
    charts.write(folder)?;
    files::write(&readme, markdown::readme(&report))?;
    let run_path = source.and_then(|source| way_up(folder, source));
    files::write(&page, page::html(&report, run_path.as_deref())?)?;
    Ok(page)
}

/// The way up from one existing folder to another, such as `.` or `..`. Any other way would put
/// the names of local folders into the page.
fn way_up(from: &Path, to: &Path) -> Option<String> {
    let (from, to) = (from.canonicalize().ok()?, to.canonicalize().ok()?);
    let steps = from.strip_prefix(to).ok()?.components().count();
    Some(if steps == 0 { ".".to_owned() } else { vec![".."; steps].join("/") })
}

fn write_chart(figure: &Figure, folder: &Path) -> Result<(), ReportError> {
    let svg = figure.file_svg()?;
    let png = figure.named(draw::png(&svg, DOTS_PER_INCH))?;
    for (extension, bytes) in [("svg", svg.as_bytes()), ("csv", &figure.chart.csv), ("png", &png)] {
        files::write(&chart_file(folder, &figure.stem, extension), bytes)?;
    }
    Ok(())
}

fn chart_file(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    folder.join("charts").join(format!("{stem}.{extension}"))
}

/// Removes the charts that the last report in `folder` wrote and the new one will not, and no other
/// file.
fn remove_stale_charts(folder: &Path, new: &ChartList) -> Result<(), FileError> {
    let old = ChartList::read(folder);
    let stale = old.stems.iter().filter(|stem| !new.stems.contains(stem));
    let paths = stale.flat_map(|stem| {
        ["svg", "csv", "png"].map(|extension| chart_file(folder, stem, extension))
    });
    paths
        .filter(|path| path.is_file())
        .try_for_each(|path| fs::remove_file(&path).map_err(files::failed("remove", &path)))
}

#[test]
fn only_listed_charts_within_the_folder_are_removed() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let list =
        |stems: &[&str]| ChartList { stems: stems.iter().map(|&stem| stem.into()).collect() };
    let paths = ["stale", "kept", "mine", "../outside"].map(|stem| chart_file(folder, stem, "svg"));
    for path in &paths {
        files::write(path, "").unwrap();
    }
    let left = || {
        remove_stale_charts(folder, &list(&["kept"])).unwrap();
        paths.each_ref().map(|path| path.exists())
    };
    assert_eq!(left(), [true; 4], "there is no list");
    list(&["stale", "kept", "../outside"]).write(folder).unwrap();
    assert_eq!(left(), [false, true, true, true]);
}
