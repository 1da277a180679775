//! Writes a run to its folder. `docs/formats.md` describes the files.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::meta::{FORMAT_VERSION, Listing, Manifest, corpus_hash};
use super::{Run, Sample, Sheet, Workload};
use crate::corpus::Corpus;
use crate::files::{self, FileError};

pub const RESULT_COLUMNS: &str = "workload,board,rows,cols,strategy,status,moves,expanded,generated,duplicates,peak_bytes,time_ns";
pub const SAMPLE_COLUMNS: &str = "workload,strategy,round,boards,total_ns";

/// A new, writable folder for one run. It is removed again if nothing gets saved in it.
pub struct RunFolder {
    path: PathBuf,
    created: bool,
}

impl RunFolder {
    /// Takes `path`, which must be new or empty.
    pub fn claim(path: &Path) -> Result<Self, FileError> {
        let created = !path.exists();
        let check = || {
            fs::create_dir_all(path)?;
            match fs::read_dir(path)?.next() {
                Some(_) => Err(io::Error::other(
                    "it is not empty, and a run overwrites nothing; choose a new folder",
                )),
                None => Ok(()),
            }
        };
        check().map_err(files::failed("save a run in", path))?;
        let folder = Self { path: path.to_owned(), created };
        files::check_writable(&path.join("run.json")).map(|()| folder)
    }

    /// Makes a folder in `parent` named `stem`, with a number added if that is taken.
    pub fn claim_under(parent: &Path, stem: &str) -> Result<Self, FileError> {
        fs::create_dir_all(parent).map_err(files::failed("create", parent))?;
        let mut path = parent.join(stem);
        for number in 2u32.. {
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    path = parent.join(format!("{stem}-{number}"));
                }
                made => {
                    made.map_err(files::failed("create", &path))?;
                    break;
                }
            }
        }
        let folder = Self { path, created: true };
        files::check_writable(&folder.path.join("run.json")).map(|()| folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        if self.created {
            // This fails, as it should, once the folder holds anything.
            let _ = fs::remove_dir(&self.path);
        }
    }
}

impl Run {
    /// Writes `run.json` last, so that a folder which has it is complete.
    pub fn write_files(&self, folder: &Path, summary: &[u8]) -> Result<(), FileError> {
        let (mut results, mut samples) = (Sheet::new(RESULT_COLUMNS), Sheet::new(SAMPLE_COLUMNS));
        let mut control = Sheet::new(SAMPLE_COLUMNS);
        for workload in &self.workloads {
            add_results(&mut results, workload);
            for series in &workload.series {
                add_samples(&mut samples, workload, &series.strategy, &series.samples);
            }
            if let Some(second) = &workload.control {
                add_samples(&mut control, workload, &second.strategy, &second.samples[1]);
            }
            let corpus = Corpus { name: String::new(), cases: workload.cases.clone() };
            files::write(&folder.join("boards").join(&workload.plan.boards_file), corpus.text())?;
        }
        files::write(&folder.join("results.csv"), results.finish())?;
        files::write(&folder.join("samples.csv"), samples.finish())?;
        files::write(&folder.join("control.csv"), control.finish())?;
        files::write(&folder.join("summary.csv"), summary)?;

        let listing = |workload: &Workload| Listing {
            plan: workload.plan.clone(),
            boards: workload.cases.len(),
            corpus_sha256: corpus_hash(&workload.cases),
            strategies: workload.series.iter().map(|series| series.strategy.clone()).collect(),
        };
        let workloads = self.workloads.iter().map(listing).collect();
        let manifest =
            Manifest { format_version: FORMAT_VERSION, meta: self.meta.clone(), workloads };
        let json = serde_json::to_string_pretty(&manifest).expect("the manifest is plain data");
        files::write(&folder.join("run.json"), json + "\n")
    }
}

fn add_results(sheet: &mut Sheet, workload: &Workload) {
    for (index, case) in workload.cases.iter().enumerate() {
        for series in &workload.series {
            let (record, board) = (series.records[index], &case.board);
            sheet.text(workload.name()).text(&case.name).number(board.rows()).number(board.cols());
            sheet.text(&series.strategy).text(record.status.name()).optional(record.moves);
            let work = record.work;
            sheet.number(work.expanded).number(work.generated).number(work.duplicates);
            sheet.number(work.peak_bytes).optional(record.time_ns).end_row();
        }
    }
}

fn add_samples(sheet: &mut Sheet, workload: &Workload, strategy: &str, samples: &[Sample]) {
    for sample in samples {
        sheet.text(workload.name()).text(strategy);
        sheet.number(sample.round).number(sample.boards).number(sample.total_ns).end_row();
    }
}
