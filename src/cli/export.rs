//! `tiltbench export`

use std::path::PathBuf;

use super::console::{Bar, note};
use super::options::{BudgetFlags, ProblemFlags};
use super::{Exit, advice, interrupts};
use crate::corpus::{Corpus, TestFolder};
use crate::monitor::Monitor;
use crate::stats::units;
use crate::{files, strategies};

/// Write a corpus of marble boards as NAME.in and NAME.out files, for other judges
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tiltbench export traps --problem 13460 --out tests\n\n\
    The default budgets are 1.5GiB of memory and any amount of work.")]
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
        let folder = TestFolder::open(&self.out, problem)?;
        let budget = self.budget.spec().over(strategies::registry().defaults.answering_budget);
        if let Some(test) = folder.foreign_test(budget) {
            anyhow::bail!(
                "the answer to {} is not that of problem {problem}; export each problem into a folder of its own",
                test.display()
            );
        }
        interrupts::catch();
        let bar = Bar::begun(&format!("exporting {}", corpus.name), corpus.cases.len() as u64);
        let (solver, mut written) = (strategies::fastest(), 0);
        for case in &corpus.cases {
            let attempt = solver
                .attempt_until(&case.board, problem.question(), budget, &|| bar.is_interrupted());
            let Some(outcome) = attempt.map(|attempt| attempt.outcome) else { break };
            if outcome.is_answer() {
                folder.add(&files::slug(&case.name), &case.board, outcome.win())?;
                written += 1;
            } else {
                let cause = advice::describe(&outcome, problem.question());
                note(format!("board {} is left out: {cause}", case.name));
            }
            bar.advance(1);
        }
        let exit = if bar.is_interrupted() {
            Exit::Interrupted
        } else {
            Exit::finding_if(written < corpus.cases.len())
        };
        drop(bar);
        note(format!(
            "Exported {} for problem {problem} to {}",
            units::plural(written, "test"),
            self.out.display()
        ));
        Ok(exit)
    }
}
