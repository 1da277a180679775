//! `tiltbench verify`

use std::path::{Path, PathBuf};

use anyhow::Context;
use rayon::prelude::*;

use super::Exit;
use super::console::{self, Bar, columns, note, print};
use super::options::{self, BudgetFlags, ProblemFlags, StrategiesFlag};
use crate::corpus::{Corpus, generate};
use crate::discover::every;
use crate::files;
use crate::judge::save_new_pair;
use crate::measure::{Progress, sweep};
use crate::puzzle::{Case, Size};
use crate::search::{Outcome, Registry};
use crate::stats::units;
use crate::verify::{Disagreement, Panel};

/// Check that the strategies agree, with each other and with the answers in the files
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench verify my-boards.txt\n  \
    tiltbench verify --exhaustive 5x5 --problem 15653 --strategies bfs-hash,tuned")]
pub struct Args {
    /// Files, folders, built-in names, or - for stdin [default: traps and by-depth]
    #[arg(value_name = "CORPUS")]
    corpora: Vec<PathBuf>,
    #[command(flatten)]
    strategies: StrategiesFlag,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Check this many seeded boards of mixed sizes and wall shares
    #[arg(long, value_name = "N", value_parser = options::positive())]
    random: Option<u64>,
    /// The longest side of a random board
    #[arg(long, value_name = "N", default_value_t = 16, requires = "random", value_parser = clap::value_parser!(u16).range(4..=256))]
    max_side: u16,
    /// Seeds the random boards
    #[arg(long, value_name = "S", default_value_t = 1, requires = "random")]
    seed: u64,
    /// Check every legal board of this size
    #[arg(long, value_name = "RxC")]
    exhaustive: Option<Size>,
    /// Where to save the shrunk board of a disagreement
    #[arg(long, value_name = "DIR", default_value = "reports/disagreements")]
    save: PathBuf,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    pub fn run(mut self, registry: &Registry) -> anyhow::Result<Exit> {
        let panel = Panel::new(
            registry.select(&self.strategies.names)?,
            self.problem.problem(),
            self.budget.budget(),
        );
        let takes_it =
            panel.entries.iter().any(|entry| entry.about().supports(panel.problem.question()));
        anyhow::ensure!(takes_it, "every chosen strategy is {}", Outcome::Unsupported);
        if self.corpora.is_empty() && self.random.is_none() && self.exhaustive.is_none() {
            self.corpora = vec!["traps".into(), "by-depth".into()];
        }
        self.corpora.iter().for_each(|source| console::hint_if_typing(source));
        let corpora = self.corpora.iter().map(Corpus::load).collect::<Result<Vec<Corpus>, _>>()?;
        let too_many = || {
            format!(
                "--exhaustive takes at most {} cells inside the wall; 6x6 takes minutes",
                every::MAX_CELLS
            )
        };
        let exhaustive = self
            .exhaustive
            .map(|size| every::count(size).map(|count| (size, count)).with_context(too_many))
            .transpose()?;

        let mut fine = true;
        for corpus in corpora {
            let answered = corpus
                .cases
                .iter()
                .filter(|case| case.shortest.is_some() || case.expected.is_some());
            note(format!(
                "{} gives answers for {} of its {}",
                corpus.name,
                units::count(answered.count()),
                units::plural(corpus.cases.len(), "board")
            ));
            fine = fine
                && self.check(
                    &panel,
                    &corpus.name,
                    corpus.cases.len() as u64,
                    corpus.cases.into_par_iter(),
                )?;
        }
        if let Some(count) = self.random {
            let case = |number: u64| Case {
                name: format!("random-{}", number + 1),
                ..generate::mixed(self.max_side.into(), self.seed, number).into()
            };
            fine = fine
                && self.check(
                    &panel,
                    "random boards",
                    count,
                    (0..count).into_par_iter().map(case),
                )?;
        }
        if let Some((size, count)) = exhaustive {
            let cases = every::boards(size)
                .map(move |board| Case { name: size.to_string(), ..board.into() });
            fine = fine && self.check(&panel, &format!("every {size} board"), count, cases)?;
        }
        Ok(Exit::finding_if(!fine))
    }

    /// Checks one source of boards and prints the result. Says whether all was well.
    fn check(
        &self,
        panel: &Panel,
        title: &str,
        count: u64,
        cases: impl ParallelIterator<Item = Case>,
    ) -> anyhow::Result<bool> {
        let bar = Bar::begun(&format!("verifying {title}"), count);
        let result = sweep(panel, cases.inspect(|_| bar.step()));
        drop(bar);
        let records = match result {
            Ok(records) => records,
            Err(found) => return show(panel, &found, &self.save).map(|()| false),
        };
        let boards = units::plural(records[0].boards(), "board");
        print(format!("{title}, problem {}: {boards}, no disagreement\n", panel.problem))?;
        let rows = panel.entries.iter().zip(&records).map(|(entry, record)| {
            let counts = [record.agreed, record.gave_up, record.unsupported, record.failed]
                .map(units::count);
            std::iter::once(entry.name().to_owned()).chain(counts).collect()
        });
        print(columns(&["strategy", "agreed", "gave up", "unsupported", "failed"], rows, 1))?;
        for (entry, record) in panel.entries.iter().zip(&records) {
            match &record.example {
                Some((case, outcome @ Outcome::Failed(_))) => {
                    print(format!(
                        "\nOn board {}, {} {outcome}\n\n{}",
                        case.name,
                        entry.name(),
                        case.board
                    ))?;
                }
                Some((_, outcome)) => note(format!("warning: {}: {outcome}", entry.name())),
                None => {}
            }
        }
        Ok(records.iter().all(|record| record.failed == 0))
    }
}

/// Prints a disagreement, shrinks it, and saves the small board in `folder`.
pub fn show(panel: &Panel, found: &Disagreement, folder: &Path) -> anyhow::Result<()> {
    // A closed pipe must not turn a finding into a success, so these errors are let pass.
    let _ = print(found);
    let Some(small) = panel.shrunk(found) else { return Ok(()) };
    let _ = print(format!("\n{small}"));
    let stem = files::slug(&format!(
        "{}-{}",
        small.culprits().collect::<Vec<&str>>().join("-"),
        panel.problem
    ));
    let saved = save_new_pair(folder, &stem, &small.board, panel.problem, small.best.as_ref())?;
    note(format!("Saved the shrunk board as {}", saved.display()));
    Ok(())
}
