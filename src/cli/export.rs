//! `tiltbench export`

use std::path::PathBuf;

use super::Exit;
use super::console::note;
use super::options::{BudgetFlags, ProblemFlags};
use crate::corpus::Corpus;
use crate::files;
use crate::judge::save_new_pair;
use crate::stats::units;
use crate::strategies;

/// Write a corpus as NAME.in and NAME.out files, for other judges
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tiltbench export traps --problem 13460 --out tests")]
pub struct Args {
    /// A file, a folder, a built-in name, or - for stdin
    corpus: PathBuf,
    /// The folder to write into. No file in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let (corpus, problem) = (Corpus::load(&self.corpus)?, self.problem.problem());
        let mut written: usize = 0;
        for case in &corpus.cases {
            let outcome = strategies::fastest()
                .attempt(&case.board, problem.question(), self.budget.budget())
                .outcome;
            if outcome.is_finished() {
                save_new_pair(
                    &self.out,
                    &files::slug(&case.name),
                    &case.board,
                    problem,
                    outcome.path(),
                )?;
                written += 1;
            } else {
                note(format!("board {} is left out: {outcome}", case.name));
            }
        }
        note(format!(
            "Wrote {} for problem {problem} to {}",
            units::plural(written, "test"),
            self.out.display()
        ));
        Ok(Exit::finding_if(written < corpus.cases.len()))
    }
}
