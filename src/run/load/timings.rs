//! Reads the times of a run, and holds each file of them to the others.

use std::collections::BTreeMap;
use std::path::Path;

use hashbrown::HashMap;

use super::{Index, RunErrorKind};
use crate::files;
use crate::run::meta::Manifest;
use crate::run::save::{BLOCK_COLUMN, SAMPLE_COLUMNS, SLICE_COLUMNS};
use crate::run::sheet::{Row, SheetError};
use crate::run::{Control, Status, Workload, sheet};
use crate::sort::ordered;
use crate::stats::{self, Estimator, SliceTimes, Timing};

/// A spreadsheet may round a figure by this share when it saves it.
const ROUNDING: f64 = 1e-4;
/// Version 1 timed every strategy at least this often.
const FEWEST_PASSES: usize = 3;

/// One entry of a race: the indices of its workload and series, and whether it is the control.
type EntryIndex = (usize, usize, bool);
/// The boards of a slice, and its time and any block in each round.
type SliceRows = (u64, BTreeMap<u64, (f64, Option<usize>)>);

/// From version 2: the times are those of `slices.csv`, whose sums the other two files must have.
pub fn read_slices(
    folder: &Path,
    manifest: &Manifest,
    index: &Index,
    workloads: &mut [Workload],
) -> Result<(), RunErrorKind> {
    let path = folder.join("slices.csv");
    let mut found: HashMap<EntryIndex, BTreeMap<u64, SliceRows>> = HashMap::new();
    let has_blocks = manifest.format_version >= 3;
    let columns =
        if has_blocks { &format!("{SLICE_COLUMNS},{BLOCK_COLUMN}") } else { SLICE_COLUMNS };
    sheet::read(&path, &files::read(&path)?, columns, &mut |row| {
        let Some((workload, series)) = index.locate(row)? else { return Ok(()) };
        let block =
            has_blocks.then(|| read_block(row, manifest.workloads[workload].blocks)).transpose()?;
        let slices = found.entry((workload, series, row.flag("control")?)).or_default();
        let (_, rounds) =
            slices.entry(row.whole("slice")?).or_insert((row.whole("boards")?, BTreeMap::new()));
        match rounds.insert(row.whole("round")?, (row.whole("time_ns")? as f64, block)) {
            Some(_) => Err(row.error("round", "a second row for this slice and round")),
            None => Ok(()),
        }
    })?;
    let mut totals = read_totals(folder, index, workloads)?;
    for (number, (workload, listing)) in workloads.iter_mut().zip(&manifest.workloads).enumerate() {
        workload.blocks = listing.blocks;
        for timed in &listing.timed {
            let damaged = |file: &str, cause: &str| {
                damage(folder, file, &timed.strategy, &listing.plan.name, cause)
            };
            let series = listing.strategies.iter().position(|strategy| *strategy == timed.strategy);
            let entry = (
                number,
                series.ok_or_else(|| damaged("run.json", "it is timed, but not listed"))?,
                timed.control,
            );
            let slices = found.remove(&entry).unwrap_or_default().into_values();
            let slices: Vec<SliceTimes> =
                slices.map(|rows| slice_times(&rows, listing.blocks)).collect();
            if slices.len() != timed.slices
                || slices.iter().any(|slice| slice.nanoseconds.len() != timed.rounds)
            {
                let cause = format!(
                    "run.json lists {} slices of {} rounds; rows are missing or added",
                    timed.slices, timed.rounds
                );
                return Err(damaged("slices.csv", &cause));
            }
            if slices.iter().any(|slice| !slice.blocks.is_sorted()) {
                return Err(damaged(
                    "slices.csv",
                    "its rounds are not in the order of their blocks",
                ));
            }
            let estimator = match timed.tries {
                _ if !manifest.meta.settings.sliced => Estimator::MedianRound,
                Some(tries) => Estimator::BestOf(tries.get()),
                None => Estimator::for_blocks(listing.blocks),
            };
            let timing = Timing::new(slices, listing.blocks, estimator);
            if timing.boards() != workload.series[entry.1].saved_times().count() {
                return Err(damaged(
                    "slices.csv",
                    "its boards are not those that results.csv has times for",
                ));
            }
            let (stated, sums) = (totals.remove(&entry).unwrap_or_default(), timing.round_totals());
            if stated.len() != sums.len()
                || !stated.iter().zip(sums).all(|(&stated, sum)| is_close(stated, sum))
            {
                let cause = "its rounds are not the sums of slices.csv; one of the two is cut short or changed";
                return Err(damaged(totals_file(timed.control), cause));
            }
            attach(workload, entry, timing);
        }
    }
    require_timings(folder, workloads)
}

/// The row's block, from 0.
fn read_block(row: &Row, blocks: usize) -> Result<usize, SheetError> {
    let block = (row.whole(BLOCK_COLUMN)? as usize).checked_sub(1).filter(|&block| block < blocks);
    block
        .ok_or_else(|| row.error(BLOCK_COLUMN, format!("run.json lists blocks from 1 to {blocks}")))
}

/// Version 2 does not name the blocks, and spread the rounds evenly over them.
fn slice_times((boards, rounds): &SliceRows, all_blocks: usize) -> SliceTimes {
    let (boards, nanoseconds) = (*boards as usize, rounds.values().map(|round| round.0).collect());
    match rounds.values().map(|round| round.1).collect() {
        Some(blocks) => SliceTimes { boards, nanoseconds, blocks },
        None => SliceTimes::spread_over(all_blocks, boards, nanoseconds),
    }
}

/// Version 1: each round was one pass over all the boards.
pub fn read_passes(
    folder: &Path,
    index: &Index,
    workloads: &mut [Workload],
) -> Result<(), RunErrorKind> {
    let totals = read_totals(folder, index, workloads)?;
    for (&(number, series, control), rounds) in &totals {
        let own_rounds = totals.get(&(number, series, false)).map_or(0, Vec::len);
        if rounds.len() < FEWEST_PASSES || rounds.len() != own_rounds {
            let workload = &workloads[number];
            let file = totals_file(control && rounds.len() < own_rounds);
            return Err(damage(
                folder,
                file,
                &workload.series[series].strategy,
                workload.name(),
                "rows are missing",
            ));
        }
    }
    for (number, workload) in workloads.iter_mut().enumerate() {
        let entries = || totals.range((number, 0, false)..(number + 1, 0, false));
        workload.blocks = entries().map(|(_, rounds)| rounds.len()).min().unwrap_or(0);
        for (&entry, rounds) in entries() {
            let boards = workload.series[entry.1].finished().count();
            let pass = SliceTimes::spread_over(workload.blocks, boards, rounds.clone());
            attach(
                workload,
                entry,
                Timing::new(vec![pass], workload.blocks, Estimator::MedianRound),
            );
        }
        // Only a panic under the clock left a workload that was timed without a control.
        let panicked = workload.series.iter().any(|series| series.count(Status::Failed) > 0);
        if workload.control.is_none() && workload.blocks > 0 && !panicked {
            let cause = format!("no row for {}; rows are missing", workload.name());
            return Err(RunErrorKind::Damaged(folder.join("control.csv"), cause));
        }
    }
    require_timings(folder, workloads)?;
    check_against_summary(folder, index, workloads)
}

/// Version 1 states how many rounds there were only in `summary.csv`. A run without a readable
/// one still opens, since nothing else needs it.
fn check_against_summary(
    folder: &Path,
    index: &Index,
    workloads: &[Workload],
) -> Result<(), RunErrorKind> {
    let path = folder.join("summary.csv");
    let mut at_odds: Option<(usize, usize)> = None;
    let _ = sheet::read(
        &path,
        &files::read(&path).unwrap_or_default(),
        "workload,strategy,rounds",
        &mut |row| {
            let Some((workload, series)) = index.locate(row)? else { return Ok(()) };
            let rounds =
                workloads[workload].series[series].timing.as_ref().map_or(0, Timing::rounds);
            if row.whole("rounds")? > rounds as u64 {
                at_odds = Some((workload, series));
            }
            Ok(())
        },
    );
    at_odds.map_or(Ok(()), |(workload, series)| {
        let (workload, cause) =
            (&workloads[workload], "summary.csv has more rounds; rows are missing");
        Err(damage(
            folder,
            "samples.csv",
            &workload.series[series].strategy,
            workload.name(),
            cause,
        ))
    })
}

/// The total of each round of each entry, from `samples.csv` and `control.csv`.
fn read_totals(
    folder: &Path,
    index: &Index,
    workloads: &[Workload],
) -> Result<BTreeMap<EntryIndex, Vec<f64>>, RunErrorKind> {
    let timed = |workload: &Workload| {
        workload.series.iter().map(|series| series.saved_times().count() as u64).collect()
    };
    let timed: Vec<Vec<u64>> = workloads.iter().map(timed).collect();
    let mut found: HashMap<EntryIndex, BTreeMap<u64, f64>> = HashMap::new();
    for control in [false, true] {
        let path = folder.join(totals_file(control));
        let bytes = files::read(&path)?;
        let mut last_is_too_small = false;
        sheet::read(&path, &bytes, SAMPLE_COLUMNS, &mut |row| {
            let Some((workload, series)) = index.locate(row)? else { return Ok(()) };
            let boards = timed[workload][series];
            if row.whole("boards")? != boards || boards == 0 {
                return Err(
                    row.error("boards", format!("results.csv has times for {boards} boards"))
                );
            }
            let (rounds, total) = (
                found.entry((workload, series, control)).or_default(),
                row.whole("total_ns")? as f64,
            );
            let earlier: Vec<f64> = rounds.values().take(5).copied().collect();
            last_is_too_small = stats::median(&earlier).is_some_and(|median| total < median / 5.0);
            match rounds.insert(row.whole("round")?, total) {
                Some(_) => Err(row.error("round", "a second row for this round")),
                None => Ok(()),
            }
        })?;
        if last_is_too_small && bytes.last().is_some_and(u8::is_ascii_digit) {
            return Err(RunErrorKind::Damaged(
                path,
                "it is cut short, in the middle of its last number".to_owned(),
            ));
        }
    }
    Ok(ordered(found.into_iter().map(|(entry, rounds)| (entry, rounds.into_values().collect()))))
}

fn totals_file(control: bool) -> &'static str {
    if control { "control.csv" } else { "samples.csv" }
}

/// A control comes after its own series.
fn attach(workload: &mut Workload, (_, series, control): EntryIndex, timing: Timing) {
    let series = &mut workload.series[series];
    if control {
        let strategy = series.strategy.clone();
        workload.control =
            series.timing.clone().map(|own| Control { strategy, timings: [own, timing] });
    } else {
        series.timing = Some(timing);
    }
}

fn require_timings(folder: &Path, workloads: &[Workload]) -> Result<(), RunErrorKind> {
    for workload in workloads {
        let untimed =
            workload.series.iter().find(|series| series.timing.is_none() && series.is_timed());
        if let Some(series) = untimed {
            return Err(damage(
                folder,
                "samples.csv",
                &series.strategy,
                workload.name(),
                "rows are missing",
            ));
        }
    }
    Ok(())
}

fn damage(folder: &Path, file: &str, strategy: &str, workload: &str, cause: &str) -> RunErrorKind {
    RunErrorKind::Damaged(folder.join(file), format!("{strategy} on {workload}: {cause}"))
}

fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= ROUNDING * a.max(b)
}
