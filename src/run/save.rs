//! Writes a run's files.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::instance::{self, corpus_hash};
use super::meta::{FORMAT_VERSION, Listing, Manifest, TimedListing, in_boards};
use super::{Run, Series, Sheet, Workload};
use crate::files::{self, FileError};
use crate::question::MapFile;
use crate::search::Promise;
use crate::sort::ordered;
use crate::stats::{Estimator, Timing};

/// Those of version 1. Version 2 adds [`VERIFICATION_COLUMNS`].
pub const RESULT_COLUMNS: &str = "workload,board,rows,cols,strategy,status,moves,expanded,generated,duplicates,peak_bytes,time_ns";
pub const VERIFICATION_COLUMNS: &str = "shortest,checked";
/// What version 3 adds to those.
pub const COST_COLUMNS: &str = "heuristic_expanded,cost,least_cost";
pub const SAMPLE_COLUMNS: &str = "workload,strategy,round,boards,total_ns";
/// Those of version 2. Version 3 adds [`BLOCK_COLUMN`].
pub const SLICE_COLUMNS: &str = "workload,strategy,control,slice,boards,round,time_ns";
pub const BLOCK_COLUMN: &str = "block";

/// The files of a run, apart from its boards and its report.
pub const DATA_FILES: [&str; 6] =
    ["run.json", "results.csv", "samples.csv", "control.csv", "slices.csv", "summary.csv"];

/// Holds the manifest until the files that it lists are all there. So a folder with a `run.json`
/// always loads, and what a kill leaves before then can be told from a user's own files.
pub const UNSAVED_MANIFEST: &str = ".tiltbench-unsaved";

impl Run {
    /// The files that hold this run when it is saved in `folder`.
    pub(crate) fn files(&self, folder: &Path) -> Vec<PathBuf> {
        let boards = self.planned().map(|workload| workload.plan.boards_path(folder));
        let maps = self.maps().into_iter().map(|map| in_boards(folder, map.name()));
        DATA_FILES.iter().map(|name| folder.join(name)).chain(boards).chain(maps).collect()
    }

    fn maps(&self) -> Vec<&MapFile> {
        instance::maps(self.planned().flat_map(|workload| &workload.boards))
    }

    /// Writes the boards of every workload, and then the manifest if it lists no result yet.
    pub(crate) fn write_plan(&self, folder: &Path) -> Result<(), FileError> {
        self.write_manifest(&folder.join(UNSAVED_MANIFEST))?;
        for workload in self.planned() {
            files::write(&workload.plan.boards_path(folder), instance::to_file(&workload.boards))?;
        }
        for map in self.maps() {
            files::write(&in_boards(folder, map.name()), map.text())?;
        }
        if self.workloads.is_empty() { self.mark_as_saved(folder) } else { Ok(()) }
    }

    /// Writes the results so far. The manifest comes last, and says which workloads are whole. So
    /// the folder holds a valid run whenever the program is killed.
    pub(crate) fn write_results(&self, folder: &Path, summary: &[u8]) -> Result<(), FileError> {
        let mut results = Sheet::new(&self.header_with_settings(&format!(
            "{RESULT_COLUMNS},{VERIFICATION_COLUMNS},{COST_COLUMNS}"
        )));
        let settings = self.setting_names();
        let (mut samples, mut control) = (Sheet::new(SAMPLE_COLUMNS), Sheet::new(SAMPLE_COLUMNS));
        let mut slices = Sheet::new(&format!("{SLICE_COLUMNS},{BLOCK_COLUMN}"));
        for workload in &self.workloads {
            add_results(&mut results, workload, &settings);
            for entry in timed_entries(workload) {
                entry.add_samples(if entry.control { &mut control } else { &mut samples });
                entry.add_slices(&mut slices);
            }
        }
        for (name, sheet) in [
            ("results.csv", results),
            ("samples.csv", samples),
            ("control.csv", control),
            ("slices.csv", slices),
        ] {
            files::write(&folder.join(name), sheet.finish())?;
        }
        files::write(&folder.join("summary.csv"), summary)?;
        self.mark_as_saved(folder)
    }

    fn mark_as_saved(&self, folder: &Path) -> Result<(), FileError> {
        self.write_manifest(&folder.join("run.json"))?;
        let _ = fs::remove_file(folder.join(UNSAVED_MANIFEST));
        Ok(())
    }

    fn write_manifest(&self, path: &Path) -> Result<(), FileError> {
        let [workloads, pending] =
            [&self.workloads, &self.pending].map(|list| list.iter().map(listing).collect());
        let manifest = Manifest {
            format_version: FORMAT_VERSION,
            meta: self.meta.clone(),
            puzzles: self.puzzles().into_iter().cloned().collect(),
            workloads,
            pending,
        };
        let json = serde_json::to_string_pretty(&manifest).expect("the manifest is plain data");
        files::write(path, json + "\n")
    }
}

fn listing(workload: &Workload) -> Listing {
    let timed = timed_entries(workload).map(|entry| TimedListing {
        strategy: entry.strategy.to_owned(),
        control: entry.control,
        slices: entry.timing.slices().len(),
        rounds: entry.timing.rounds(),
        tries: match entry.timing.estimator() {
            Estimator::BestOf(tries) => NonZeroUsize::new(tries),
            Estimator::MedianRound => None,
        },
    });
    Listing {
        plan: workload.plan.clone(),
        boards: workload.boards.len(),
        corpus_sha256: corpus_hash(&workload.boards),
        maps: instance::maps(&workload.boards).iter().map(|map| map.name().to_string()).collect(),
        strategies: workload.series.iter().map(|series| series.strategy.clone()).collect(),
        failures: by_strategy(workload, |series| series.failure.clone()),
        not_timed: by_strategy(workload, |series| series.false_times),
        without_paths: workload
            .series
            .iter()
            .filter(|series| series.omits_paths)
            .map(|series| series.strategy.clone())
            .collect(),
        promises: by_strategy(workload, |series| {
            Some(series.promise).filter(|&own| own != Promise::SHORTEST)
        }),
        preparations: by_strategy(workload, |series| series.preparation),
        start_ups: by_strategy(workload, |series| series.start_up),
        machine: workload.machine.clone(),
        blocks: workload.blocks,
        timed: timed.collect(),
    }
}

/// A fact about each series that has one.
fn by_strategy<T>(workload: &Workload, fact: fn(&Series) -> Option<T>) -> BTreeMap<String, T> {
    ordered(
        workload.series.iter().filter_map(|series| Some((series.strategy.clone(), fact(series)?))),
    )
}

fn add_results(sheet: &mut Sheet, workload: &Workload, settings: &[&str]) {
    for (index, board) in workload.boards.iter().enumerate() {
        for series in &workload.series {
            let record = series.records[index];
            sheet
                .text(workload.name())
                .text(&board.name)
                .number(board.size.rows)
                .number(board.size.cols);
            sheet.text(&series.strategy).text(record.status.name()).optional(record.moves);
            sheet
                .optional(record.expanded())
                .optional(record.generated())
                .optional(record.duplicates());
            sheet.optional(record.peak_bytes()).optional(record.saved_ns);
            let shortest = board.least_cost.filter(|_| workload.puzzle.has_unit_costs);
            sheet.optional(shortest).number(u8::from(board.checked));
            sheet
                .optional(record.heuristic_expanded())
                .optional(record.cost)
                .optional(board.least_cost);
            for name in settings {
                sheet.text(workload.setting(series, name).unwrap_or(""));
            }
            sheet.end_row();
        }
    }
}

/// One entry of a race.
struct TimedEntry<'a> {
    workload: &'a str,
    strategy: &'a str,
    control: bool,
    timing: &'a Timing,
}

fn timed_entries(workload: &Workload) -> impl Iterator<Item = TimedEntry<'_>> {
    let own = workload
        .series
        .iter()
        .filter_map(|series| Some((&series.strategy, false, series.timing.as_ref()?)));
    let second =
        workload.control.iter().map(|control| (&control.strategy, true, &control.timings[1]));
    own.chain(second).map(|(strategy, control, timing)| TimedEntry {
        workload: workload.name(),
        strategy,
        control,
        timing,
    })
}

impl TimedEntry<'_> {
    fn add_samples(&self, sheet: &mut Sheet) {
        for (round, total_ns) in (1usize..).zip(self.timing.round_totals()) {
            sheet.text(self.workload).text(self.strategy);
            sheet.number(round).number(self.timing.boards()).number(total_ns).end_row();
        }
    }

    fn add_slices(&self, sheet: &mut Sheet) {
        for (number, slice) in (1usize..).zip(self.timing.slices()) {
            for (round, (time_ns, block)) in
                (1usize..).zip(slice.nanoseconds.iter().zip(&slice.blocks))
            {
                sheet.text(self.workload).text(self.strategy).number(u8::from(self.control));
                sheet.number(number).number(slice.boards).number(round).number(time_ns);
                sheet.number(block + 1).end_row();
            }
        }
    }
}
