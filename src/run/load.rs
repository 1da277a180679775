//! Reads a saved run back, and refuses one that is damaged.

use std::path::{Path, PathBuf};

use hashbrown::HashMap;
use serde::Deserialize;

use super::meta::{FORMAT_VERSION, Listing, Manifest, corpus_hash};
use super::save::{RESULT_COLUMNS, SAMPLE_COLUMNS};
use super::sheet::{self, Row, SheetError};
use super::{Control, Record, Run, Sample, Series, Status, Workload};
use crate::corpus::{self, Corpus};
use crate::files::{self, FileError};
use crate::puzzle::{Moves, decode};
use crate::search::Work;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error(transparent)]
    Boards(#[from] corpus::LoadError),
    #[error("{0}: {1}")]
    Damaged(PathBuf, String),
}

impl Run {
    pub fn load(folder: &Path) -> Result<Self, LoadError> {
        let manifest = read_manifest(folder)?;
        let workloads = manifest.workloads.into_iter().map(|listing| read_boards(folder, listing));
        let mut workloads = workloads.collect::<Result<Vec<Workload>, _>>()?;
        read_results(&folder.join("results.csv"), &mut workloads)?;

        let path = folder.join("samples.csv");
        let samples = read_samples(&path, &workloads)?;
        let seconds = read_samples(&folder.join("control.csv"), &workloads)?;
        for ((workload, samples), seconds) in workloads.iter_mut().zip(samples).zip(seconds) {
            for ((series, own), second) in workload.series.iter_mut().zip(samples).zip(seconds) {
                if own.is_empty() && series.finished().count() > 0 {
                    let cause = format!("no row for {} on {}", series.strategy, workload.plan.name);
                    return Err(LoadError::Damaged(path, cause));
                }
                if !second.is_empty() {
                    let strategy = series.strategy.clone();
                    workload.control = Some(Control { strategy, samples: [own.clone(), second] });
                }
                series.samples = own;
            }
        }
        Ok(Self { meta: manifest.meta, workloads })
    }
}

fn read_manifest(folder: &Path) -> Result<Manifest, LoadError> {
    #[derive(Deserialize)]
    struct Version {
        format_version: u32,
    }
    let path = folder.join("run.json");
    if !path.exists() {
        let cause =
            "this is not a run folder: it has no run.json. Give a folder that `bench` wrote";
        return Err(LoadError::Damaged(folder.to_owned(), cause.to_owned()));
    }
    let bytes = files::read(&path)?;
    let text = decode(&bytes);
    let damaged = |error: serde_json::Error| LoadError::Damaged(path.clone(), error.to_string());
    let Version { format_version } = serde_json::from_str(&text).map_err(damaged)?;
    if format_version > FORMAT_VERSION {
        let cause =
            format!("format version {format_version} is newer than this program; update tiltbench");
        return Err(LoadError::Damaged(path, cause));
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// The workload with its boards, and an empty series for each strategy.
fn read_boards(folder: &Path, listing: Listing) -> Result<Workload, LoadError> {
    let name = Path::new(&listing.plan.boards_file).file_name().unwrap_or_default();
    let path = folder.join("boards").join(name);
    let cases = Corpus::load(&path)?.cases;
    if corpus_hash(&cases) != listing.corpus_sha256 {
        let cause = "these are not the boards that were run: their hash differs from run.json";
        return Err(LoadError::Damaged(path, cause.to_owned()));
    }
    let empty = |strategy: String| Series { strategy, records: Vec::new(), samples: Vec::new() };
    let series = listing.strategies.into_iter().map(empty).collect();
    Ok(Workload { plan: listing.plan, cases, series, control: None })
}

/// The indices of the workload and the series that a row is about.
fn locate(row: &Row, workloads: &[Workload]) -> Result<(usize, usize), SheetError> {
    let unknown =
        |column: &str| row.error(column, format!("run.json lists no {:?} here", row.text(column)));
    let workload = workloads.iter().position(|workload| workload.name() == row.text("workload"));
    let workload = workload.ok_or_else(|| unknown("workload"))?;
    let series = workloads[workload]
        .series
        .iter()
        .position(|series| series.strategy == row.text("strategy"));
    Ok((workload, series.ok_or_else(|| unknown("strategy"))?))
}

/// One empty value for each series of each workload.
fn per_series<T>(workloads: &[Workload], empty: impl Fn(&Workload) -> T) -> Vec<Vec<T>> {
    workloads
        .iter()
        .map(|workload| workload.series.iter().map(|_| empty(workload)).collect())
        .collect()
}

fn read_results(path: &Path, workloads: &mut [Workload]) -> Result<(), LoadError> {
    let mut slots = per_series(workloads, |workload| vec![None::<Record>; workload.cases.len()]);
    let mut boards: HashMap<(usize, &str), usize> = HashMap::new();
    for (number, workload) in workloads.iter().enumerate() {
        boards.extend(
            workload.cases.iter().enumerate().map(|(index, case)| ((number, &*case.name), index)),
        );
    }
    sheet::read(path, &files::read(path)?, RESULT_COLUMNS, |row| {
        let (workload, series) = locate(row, workloads)?;
        let name = row.text("board");
        // A spreadsheet turns a name such as `007` into `7`.
        let as_number = || {
            let number = Ok(name.parse::<f64>().ok()?);
            workloads[workload].cases.iter().position(|case| case.name.parse() == number)
        };
        let board = boards.get(&(workload, name)).copied().or_else(as_number);
        let board = board
            .ok_or_else(|| row.error("board", format!("the workload has no board {name:?}")))?;
        let size = workloads[workload].cases[board].board.size();
        for (column, side) in [("rows", size.rows), ("cols", size.cols)] {
            if row.whole(column)? != side as u64 {
                return Err(row.error(column, format!("the board is {size}")));
            }
        }
        match slots[workload][series][board].replace(record(row)?) {
            Some(_) => Err(row.error("board", "a second row for this board and strategy")),
            None => Ok(()),
        }
    })?;
    drop(boards);
    for (workload, slots) in workloads.iter_mut().zip(slots) {
        for (series, slots) in workload.series.iter_mut().zip(slots) {
            if let Some(board) = slots.iter().position(Option::is_none) {
                let (name, board) = (&workload.plan.name, &workload.cases[board].name);
                let cause = format!(
                    "no row for {} on board {board} of {name}; rows are missing",
                    series.strategy
                );
                return Err(LoadError::Damaged(path.to_owned(), cause));
            }
            series.records = slots.into_iter().flatten().collect();
        }
    }
    Ok(())
}

fn record(row: &Row) -> Result<Record, SheetError> {
    let text = row.text("status");
    let status = Status::ALL.into_iter().find(|status| status.name().eq_ignore_ascii_case(text));
    let status = status.ok_or_else(|| row.error("status", format!("{text:?} is not a status")))?;
    for (column, wanted) in [("moves", status == Status::Solved), ("time_ns", status.is_finished())]
    {
        if row.optional(column)?.is_some() != wanted {
            let needs = if wanted { "needs a number here" } else { "leaves this empty" };
            return Err(row.error(column, format!("the status {} {needs}", status.name())));
        }
    }
    let moves = (status == Status::Solved).then(|| row.whole("moves")).transpose()?;
    let moves = moves.map(u32::try_from).transpose().map_err(|error| row.error("moves", error))?;
    let work = Work {
        expanded: row.whole("expanded")?,
        generated: row.whole("generated")?,
        duplicates: row.whole("duplicates")?,
        peak_bytes: row.whole("peak_bytes")?,
    };
    Ok(Record { status, moves: moves.map(Moves), work, time_ns: row.optional("time_ns")? })
}

/// The samples of each series of each workload, by round.
fn read_samples(path: &Path, workloads: &[Workload]) -> Result<Vec<Vec<Vec<Sample>>>, LoadError> {
    let mut all = per_series(workloads, |_| Vec::<Sample>::new());
    sheet::read(path, &files::read(path)?, SAMPLE_COLUMNS, |row| {
        let (workload, series) = locate(row, workloads)?;
        let sample = Sample {
            round: row.whole("round")?,
            boards: row.whole("boards")?,
            total_ns: row.whole("total_ns")?,
        };
        let finished = workloads[workload].series[series].finished().count() as u64;
        if sample.boards != finished || finished == 0 {
            return Err(row.error("boards", format!("results.csv has {finished} finished boards")));
        }
        let samples = &mut all[workload][series];
        let place = samples.binary_search_by_key(&sample.round, |other| other.round).err();
        samples.insert(
            place.ok_or_else(|| row.error("round", "a second row for this round"))?,
            sample,
        );
        Ok(())
    })?;
    Ok(all)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::run::fixture::{run, series, workload};

    fn saved() -> (tempfile::TempDir, Run, String) {
        let mut workload = workload(
            "=w",
            vec![series("@a", &[Some(1.5), None, Some(70.0)]), series("b", &[None; 3])],
        );
        for (case, name) in workload.cases.iter_mut().zip(["=1+1", "'quoted; \"x\", y", "-미로"])
        {
            case.name = name.to_owned();
        }
        let (folder, run) = (tempfile::tempdir().unwrap(), run(vec![workload]));
        run.save(folder.path()).unwrap();
        let results = fs::read_to_string(folder.path().join("results.csv")).unwrap();
        (folder, run, results)
    }

    #[test]
    fn names_stay_text_and_read_back() {
        let (folder, run, results) = saved();
        assert!(results.lines().nth(1).unwrap().starts_with("'=w,'=1+1,"), "{results}");
        assert_eq!(Run::load(folder.path()).unwrap(), run);
        fs::write(folder.path().join("results.csv"), results.replace(",b,", ", b ,")).unwrap();
        assert_eq!(Run::load(folder.path()).unwrap(), run);
    }

    #[test]
    fn a_spreadsheets_copy_reads_the_same() {
        let (folder, run, results) = saved();
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).from_reader(results.as_bytes());
        let mut rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        rows[1..].reverse();
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder
            .delimiter(b';')
            .terminator(csv::Terminator::CRLF)
            .from_writer(b"\xef\xbb\xbf".to_vec());
        for row in rows {
            writer
                .write_record(
                    row.iter().rev().map(|cell| cell.replace("1.5", "1,5")).chain(["note".into()]),
                )
                .unwrap();
        }
        fs::write(folder.path().join("results.csv"), writer.into_inner().unwrap()).unwrap();
        assert_eq!(Run::load(folder.path()).unwrap(), run);
    }

    #[test]
    fn damage_is_refused_with_its_place() {
        let (folder, _, results) = saved();
        for (from, to, expected) in [
            (",1.5", ",fast", "line 2: column 12 (time_ns)"),
            (",1.5", ",1.500", "line 2: column 12 (time_ns)"),
            (",1.5", ",NaN", "line 2: column 12 (time_ns)"),
            (",1.5", ",", "line 2: column 12 (time_ns)"),
            (",1.5", "", "line 2: column 12: the row has 11 cells"),
            (",100,", ",1.000,", "line 2: column 11 (peak_bytes)"),
            ("gave-up", "quit", "line 3: column 6 (status)"),
            (",b,", ",'@a,", "line 3: column 2 (board): a second row"),
            (",moves,", ",steps,", "line 1: the column `moves` is missing"),
            (results.lines().last().unwrap(), "", "rows are missing"),
        ] {
            fs::write(folder.path().join("results.csv"), results.replacen(from, to, 1)).unwrap();
            let message = Run::load(folder.path()).unwrap_err().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }
}
