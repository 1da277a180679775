//! Runs a program again on boards that it failed, with one thing changed.

use std::{fs, io};

use super::mistakes::NamedMistake;
use super::{Judge, Trial};
use crate::process::Execution;
use crate::puzzle::Board;
use crate::puzzle::marbles::turn::turns;
use crate::search::threads;

/// How many of the failures are tried again.
const SAMPLE: usize = 12;

/// Evenly spaced.
fn sample<'a>(failures: impl Iterator<Item = &'a Trial>) -> Vec<&'a Trial> {
    let all: Vec<&Trial> = failures.filter(|trial| !trial.verdict.is_over_a_limit()).collect();
    all.iter().copied().step_by(all.len().div_ceil(SAMPLE).max(1)).collect()
}

/// If a change cures most failures, words such as `11 of 12`. A second mistake may spoil a few.
///
/// Only boards with a win count. A program that cannot read a board may still say that nothing wins.
fn cures<'a>(
    judge: &Judge,
    failures: impl Iterator<Item = &'a Trial>,
    run: impl Fn(&Board) -> io::Result<Execution> + Sync,
) -> io::Result<Option<String>> {
    let tried = sample(failures.filter(|trial| trial.solution.is_some()));
    let passes = |trial: &&Trial| -> io::Result<bool> {
        Ok(!judge.trial_from(trial.case.clone(), &run(&trial.case.board)?).has_failed())
    };
    let results: Vec<bool> = threads::try_map_on_all_cores(&tried, passes)?;
    let cured = results.into_iter().filter(|&has_passed| has_passed).count();
    Ok((cured > 2 && 3 * cured >= 2 * tried.len()).then(|| format!("{cured} of {}", tried.len())))
}

pub fn reads_a_file(judge: &Judge, trials: &[Trial]) -> io::Result<Option<NamedMistake>> {
    let failures = || trials.iter().filter(|trial| trial.has_failed());
    if 2 * failures().count() < trials.len() {
        return Ok(None);
    }
    let cured = cures(judge, failures(), |board| {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("input.txt"), board.to_string())?;
        judge.program.run_in(folder.path())
    })?;
    Ok(cured.map(|cured| NamedMistake {
        name: "reads-input-txt",
        evidence: format!("With the board in input.txt, and nothing on stdin, it is right on {cured} boards that it had failed."),
        fault: "The board is read from the file input.txt.",
        rule: "The judge gives the board on standard input. Remove the line that opens the file.",
    }))
}

pub fn zero_for_hole(judge: &Judge, failures: &[&Trial]) -> io::Result<Option<NamedMistake>> {
    let cured = cures(judge, failures.iter().copied(), |board| {
        judge.program.run(&board.to_string().replace('O', "0"))
    })?;
    Ok(cured.map(|cured| NamedMistake {
        name: "zero-for-hole",
        evidence: format!(
            "With the hole written as a zero, it is right on {cured} boards that it had failed."
        ),
        fault: "The program looks for the digit 0.",
        rule: "The hole is the capital letter O.",
    }))
}

/// Turning a board does not change its answer, so a program that is then right treats the
/// directions unequally.
pub fn turned(judge: &Judge, wrong: &[&Trial]) -> io::Result<Option<String>> {
    let tried = sample(wrong.iter().copied());
    let is_ever_right = |trial: &&Trial| -> io::Result<bool> {
        for board in turns(trial.case.board.clone()).skip(1) {
            if !judge.trial(board.into())?.has_failed() {
                return Ok(true);
            }
        }
        Ok(false)
    };
    let results: Vec<bool> = threads::try_map_on_all_cores(&tried, is_ever_right)?;
    let right = results.into_iter().filter(|&is_right| is_right).count();
    Ok((right > 0).then(|| {
        format!(
            "It is right when the board is turned, on {right} of {} that were tried.",
            tried.len()
        )
    }))
}
