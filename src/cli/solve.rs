//! `tiltbench solve`

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::console::{self, Stdout, note};
use super::options::{BudgetFlags, ProblemFlags};
use super::{Exit, advice};
use crate::corpus::{self, Corpus, LoadError};
use crate::judge::{Mistake, WrongSolver};
use crate::puzzle::Board;
use crate::puzzle::marbles::{Cases, referee};
use crate::search::{Answer, Budget, Outcome, Registry};
use crate::strategies;

/// Print the judge's output for each board
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tiltbench solve --problem 13459 < input.txt\n  tiltbench solve board.txt --show\n\n\
    With tuned, the default budgets are 1.5GiB of memory and any amount of work."
)]
pub struct Args {
    /// Board files, folders or built-in names
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The strategy to use [default: tuned]
    #[arg(long, value_name = "S")]
    strategy: Option<String>,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Also draw the board after each tilt
    #[arg(long)]
    show: bool,
    /// Answer wrongly, as a program with this known mistake would
    #[arg(long, value_name = "NAME", conflicts_with = "strategy")]
    mistake: Option<Mistake>,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    pub fn run(self, registry: &Registry) -> anyhow::Result<Exit> {
        let problem = self.problem.problem();
        let question = problem.question();
        let entry = self
            .strategy
            .as_ref()
            .map_or_else(|| Ok(strategies::fastest()), |name| registry.resolve(name))?;
        let is_fastest = self.strategy.is_none()
            || entry.variant.is_built_in && entry.name() == strategies::fastest().name();
        let default = if is_fastest { Budget::for_answering() } else { Budget::default() };
        let budget = self.budget.spec().over(default);
        advice::require_support(&entry, question)?;
        if !entry.about().promise().is_exact(question.goal) {
            note(format!("warning: {} promises only: {}", entry.label(), entry.about().promise()));
        }
        let solve = |board: &Board| match self.mistake {
            Some(mistake) => Outcome::of::<Board>(
                WrongSolver::from(mistake)
                    .solve(board, question)
                    .map_or(Answer::Unsolvable, Answer::Solved),
            ),
            None => entry.attempt(board, question, budget).outcome,
        };
        // A solver that has the limit wrong prints what it found all the same.
        let printed = problem.with_limit(problem.limit.filter(|_| self.mistake.is_none()));

        let texts =
            self.files.iter().map(|file| checked_text(file)).collect::<Result<Vec<String>, _>>()?;
        let mut stdout = BufWriter::new(Stdout);
        let mut exit = Exit::Fine;
        for (number, case) in (1u64..).zip(texts.iter().flat_map(|text| Cases::new(text))) {
            let board = case?.board;
            let outcome: Outcome = solve(&board);
            if !outcome.is_answer() {
                stdout.flush()?;
                let said = advice::describe(&outcome, question);
                note(format!("board {number}: {} {said}", entry.label()));
                exit = Exit::Finding;
                continue;
            }
            stdout.write_all(printed.output(outcome.win()).as_bytes())?;
            if self.show {
                stdout.write_all(
                    referee::storyboard(
                        &board,
                        &outcome
                            .path()
                            .unwrap_or("")
                            .chars()
                            .filter_map(crate::puzzle::Direction::from_letter)
                            .collect::<Vec<_>>(),
                    )
                    .as_bytes(),
                )?;
            }
        }
        stdout.flush()?;
        Ok(exit)
    }
}

/// The text of a source whose boards are all legal. A file is read through once and only its
/// text kept, so that a bad board stops the command before any answer, in little memory.
fn checked_text(source: &Path) -> Result<String, LoadError> {
    if source != Path::new("-")
        && (corpus::is_builtin(source) || !source.exists() || source.is_dir())
    {
        return Ok(Corpus::load(source)?.text());
    }
    console::hint_if_typing(source);
    let text = corpus::read_text(source)?;
    let error = Cases::new(&text).find_map(Result::err);
    error.map_or(Ok(text), |error| Err(LoadError::in_file(source, error)))
}
