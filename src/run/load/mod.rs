//! Reads a saved run back, and refuses one that is damaged.

pub(super) mod earlier;
mod results;
#[cfg(test)]
mod tests;
mod timings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use serde::Deserialize;

use super::instance::{self, corpus_hash};
use super::meta::{FORMAT_VERSION, Listing, Manifest, in_boards};
use super::save::UNSAVED_MANIFEST;
use super::sheet::{Row, SheetError, inert};
use super::{PuzzleRecord, Run, Workload};
use crate::files::{self, FileError, decode};
use crate::question::MapFile;

/// Why a run could not be loaded. The message names the file, the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct RunError(#[from] RunErrorKind);

#[derive(Debug, thiserror::Error)]
pub(super) enum RunErrorKind {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("{0}: {1}")]
    Damaged(PathBuf, String),
}

impl Run {
    /// Reads the folder that `tiltbench bench` or [`Run::save`] wrote, in any version so far.
    ///
    /// # Errors
    /// When a file is missing, cut short, or at odds with the others.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, RunError> {
        Ok(load(folder.as_ref())?)
    }
}

fn load(folder: &Path) -> Result<Run, RunErrorKind> {
    let path = folder.join("run.json");
    if !path.exists() {
        let cause = if folder.join(UNSAVED_MANIFEST).exists() {
            "the command that made it was killed before it had saved anything. Run it again, into the same folder"
        } else {
            "this is not a run folder: it has no run.json. Give a folder that `bench` wrote"
        };
        return Err(RunErrorKind::Damaged(folder.to_owned(), cause.to_owned()));
    }
    let manifest = read_manifest(&path)?;
    let puzzles: Vec<Arc<PuzzleRecord>> = manifest.puzzles.iter().cloned().map(Arc::new).collect();
    let read_all = |listings: &[Listing]| -> Result<Vec<Workload>, RunErrorKind> {
        listings.iter().map(|listing| read_boards(folder, listing, &puzzles)).collect()
    };
    let (mut workloads, pending) = (read_all(&manifest.workloads)?, read_all(&manifest.pending)?);
    let index = Index::of(&manifest);
    if !workloads.is_empty() {
        results::read(folder, manifest.format_version, &index, &mut workloads)?;
        match manifest.format_version {
            1 => timings::read_passes(folder, &index, &mut workloads)?,
            _ => timings::read_slices(folder, &manifest, &index, &mut workloads)?,
        }
    }
    drop(index);
    for (workload, listing) in workloads.iter_mut().zip(&manifest.workloads) {
        workload.machine.clone_from(&listing.machine);
        for series in &mut workload.series {
            let identity = manifest.meta.contestants.iter().find(|identity| {
                identity.name == series.strategy
                    && identity.puzzle.as_ref().is_none_or(|own| *own == listing.plan.puzzle)
            });
            if let Some(identity) = identity {
                series.identify(identity);
            }
            series.preparation = listing.preparations.get(&series.strategy).copied();
            series.start_up = listing.start_ups.get(&series.strategy).copied();
            series.promise = listing.promises.get(&series.strategy).copied().unwrap_or_default();
            series.omits_paths = listing.without_paths.contains(&series.strategy);
            series.failure = listing.failures.get(&series.strategy).cloned();
        }
    }
    Ok(Run { workloads, pending, ..Run::new(manifest.meta) })
}

pub(super) fn read_manifest(path: &Path) -> Result<Manifest, RunErrorKind> {
    #[derive(Deserialize)]
    struct Version {
        format_version: u32,
    }
    let bytes = files::read(path)?;
    let text = decode(&bytes);
    let damaged =
        |error: serde_json::Error| RunErrorKind::Damaged(path.to_owned(), error.to_string());
    let Version { format_version } = serde_json::from_str(&text).map_err(damaged)?;
    if format_version > FORMAT_VERSION {
        let cause =
            format!("format version {format_version} is newer than this program; update tiltbench");
        return Err(RunErrorKind::Damaged(path.to_owned(), cause));
    }
    serde_json::from_str(&text).map(earlier::upgraded).map_err(damaged)
}

/// The workload with its boards, and an empty series for each contestant.
fn read_boards(
    folder: &Path,
    listing: &Listing,
    puzzles: &[Arc<PuzzleRecord>],
) -> Result<Workload, RunErrorKind> {
    let Some(puzzle) = puzzles.iter().find(|puzzle| puzzle.name == listing.plan.puzzle) else {
        let cause = format!("it describes no puzzle {:?}", listing.plan.puzzle);
        return Err(RunErrorKind::Damaged(folder.join("run.json"), cause));
    };
    let maps = listing.maps.iter().map(|name| read_map(folder, name));
    let maps = maps.collect::<Result<Vec<MapFile>, RunErrorKind>>()?;
    let path = listing.plan.boards_path(folder);
    let boards = instance::from_file(&decode(&files::read(&path)?), &maps).map_err(|line| {
        RunErrorKind::Damaged(path.clone(), format!("line {line}: this is not what the run saved"))
    })?;
    if corpus_hash(&boards) != listing.corpus_sha256 {
        let cause = "these are not the boards that were run: their hash differs from run.json";
        return Err(RunErrorKind::Damaged(path, cause.to_owned()));
    }
    let strategies = listing.strategies.iter().map(String::as_str);
    let mut workload =
        Workload::pending(listing.plan.clone(), Arc::clone(puzzle), boards, strategies);
    for series in &mut workload.series {
        series.false_times = listing.not_timed.get(&series.strategy).copied();
    }
    Ok(workload)
}

fn read_map(folder: &Path, name: &str) -> Result<MapFile, RunErrorKind> {
    let path = in_boards(folder, name);
    let map = MapFile::new(name, &decode(&files::read(&path)?).replace("\r\n", "\n"));
    let cause = "this is not the map that was run: its hash differs from its name";
    if **map.name() == *name { Ok(map) } else { Err(RunErrorKind::Damaged(path, cause.to_owned())) }
}

/// Finds the workload and the series that a row is about.
struct Index<'a> {
    workloads: HashMap<String, (usize, &'a [String])>,
    pending: HashSet<String>,
}

impl<'a> Index<'a> {
    fn of(manifest: &'a Manifest) -> Self {
        let listings = manifest.workloads.iter().enumerate();
        let workloads = listings
            .map(|(index, listing)| (inert(&listing.plan.name), (index, &*listing.strategies)));
        let pending = manifest.pending.iter().map(|listing| inert(&listing.plan.name)).collect();
        Self { workloads: workloads.collect(), pending }
    }

    /// `None` for a row of a pending workload, which a run that was killed while saving can have.
    fn locate(&self, row: &Row) -> Result<Option<(usize, usize)>, SheetError> {
        if self.pending.contains(&row.name("workload")) {
            return Ok(None);
        }
        let unknown = |column: &str| {
            row.error(column, format!("run.json lists no {:?} here", row.text(column)))
        };
        let &(workload, strategies) =
            self.workloads.get(&row.name("workload")).ok_or_else(|| unknown("workload"))?;
        let name = row.name("strategy");
        let series = strategies.iter().position(|strategy| inert(strategy) == name);
        Ok(Some((workload, series.ok_or_else(|| unknown("strategy"))?)))
    }
}
