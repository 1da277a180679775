//! `tiltbench diff`

use std::path::PathBuf;

use super::Exit;
use super::changes::{ChangesFormat, Findings, GateFlags};
use super::options::StrategiesFlag;
use crate::compare::diff::Diff;
use crate::run::Run;
use crate::stats::Verdict;

/// Compare two runs: answers, work and time. For a close look at time, use `ab`
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tiltbench diff before after --fail-over 10 --fail-work-over 0\n\n\
    Exit status: 0 no regression, 1 a regression, 3 cannot tell."
)]
pub struct Args {
    /// The earlier run's folder
    old: PathBuf,
    /// The later run's folder
    new: PathBuf,
    #[command(flatten)]
    gate: GateFlags,
    #[command(flatten)]
    strategies: StrategiesFlag,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = ChangesFormat::Text)]
    format: ChangesFormat,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let (old, new, gate) = (Run::load(&self.old)?, Run::load(&self.new)?, self.gate.gate());
        let names = &self.strategies.names;
        let strategies = if names.is_empty() { Vec::new() } else { old.strategies_named(names)? };
        let diff = Diff::between(&old, &new, &strategies);
        let result = diff.judge(gate)?;
        let verdict = diff
            .is_incomplete_for(gate)
            .then(|| "What is missing cannot be checked, so the gate fails.".to_owned());
        let Diff { notes, missing, changes } = diff;
        let findings = Findings {
            changes: &changes,
            warnings: notes.into_iter().chain(missing).chain(verdict).map(Into::into).collect(),
            gate,
            margin: Verdict::MARGIN,
            range_note: "The machine's speed may have changed between the runs, so a range spans the ratio with and without that. One marked ~ has too few rounds to decide a gate.",
            result,
        };
        findings.print(self.format)?;
        Ok(findings.exit())
    }
}
