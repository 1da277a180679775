//! `tiltbench diff`

use std::path::PathBuf;

use super::Exit;
use super::console::{columns, note, print};
use crate::compare::diff::{Change, Diff};
use crate::run::Run;
use crate::stats::units;

/// The most changed answers to list for one strategy on one workload.
const LISTED: usize = 10;

/// Compare two runs: answers, work and time
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tiltbench diff before after --fail-over 10")]
pub struct Args {
    /// The earlier run's folder
    old: PathBuf,
    /// The later run's folder
    new: PathBuf,
    /// Exit 1 if time or work rose by more than this, or a board is no longer finished
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fail_over: Option<f64>,
}

fn percent(text: &str) -> Result<f64, String> {
    let value = text
        .trim_end_matches('%')
        .parse()
        .ok()
        .filter(|value: &f64| value.is_finite() && *value >= 0.0);
    value.ok_or_else(|| "write a percentage from 0 up, such as 10".to_owned())
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let diff = Diff::between(&Run::load(&self.old)?, &Run::load(&self.new)?);
        diff.notes.iter().for_each(|text| note(format!("warning: {text}")));
        anyhow::ensure!(
            !diff.changes.is_empty(),
            "the runs share no workload, strategy and board, so there is nothing to compare"
        );

        let regressed = |change: &Change| {
            self.fail_over.is_some_and(|percent| change.regressed(percent / 100.0))
        };
        let headers = [
            "workload",
            "strategy",
            "verdict",
            "time, new/old",
            "expanded",
            "generated",
            "duplicates",
        ];
        print(columns(
            &headers,
            diff.changes.iter().map(|change| row(change, regressed(change))),
            3,
        ))?;
        for change in diff.changes.iter().filter(|change| !change.answers.is_empty()) {
            let count = units::plural(change.answers.len(), "answer");
            print(format!("\n{count} of {} changed on {}:\n", change.strategy, change.workload))?;
            change.answers.iter().take(LISTED).try_for_each(|line| print(format!("  {line}\n")))?;
        }
        Ok(Exit::finding_if(
            diff.changes.iter().any(|change| regressed(change) || !change.answers.is_empty()),
        ))
    }
}

fn row(change: &Change, regressed: bool) -> Vec<String> {
    let speed = change.time.map(|time| match time.time.value {
        _ if time.is_tie(change.noise) => {
            format!("tied (noise floor {})", units::percent(change.noise))
        }
        1.0.. => "slower".to_owned(),
        _ => "faster".to_owned(),
    });
    let verdicts = [
        regressed.then(|| "REGRESSION".to_owned()),
        (!change.answers.is_empty()).then(|| "ANSWERS CHANGED".to_owned()),
        speed,
        (change.lost > 0).then(|| format!("{} no longer finished", change.lost)),
        (change.gained > 0).then(|| format!("{} newly finished", change.gained)),
    ];
    let verdict = verdicts.into_iter().flatten().collect::<Vec<String>>().join(", ");
    let time = change.time.map_or_else(|| "–".to_owned(), |time| units::ratio(time.time));
    let work = change.work.map(|[old, new]| {
        if old == new {
            "same".to_owned()
        } else {
            format!("{} → {}", units::count(old), units::count(new))
        }
    });
    [change.workload.clone(), change.strategy.clone(), verdict, time]
        .into_iter()
        .chain(work)
        .collect()
}
