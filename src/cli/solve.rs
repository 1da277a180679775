//! `tiltbench solve`

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::console::{self, Stdout, note};
use super::options::{BudgetFlags, GoalFlag, ProblemFlags, PuzzleFlag};
use super::{Exit, advice, goals};
use crate::corpus::{self, CorpusError, Reader};
use crate::judge::{Mistake, WrongSolver};
use crate::measure::BenchError;
use crate::puzzle::{AnyInstance, Board, Case, Puzzle};
use crate::question::KnownMaps;
use crate::search::{Answer, Domains, MEGABYTES, Outcome, Staged, Status};

/// Print the answer for each board: for marbles the judge's output, and otherwise the least cost or -1
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tiltbench solve --problem 13459 < input.txt\n  tiltbench solve board.txt --show\n  \
    tiltbench solve --puzzle tiles positions.txt\n\n\
    With tuned, the default budgets are 1.5GiB of memory and any amount of work, but for tiles\n2,000,000,000 states."
)]
pub struct Args {
    /// Board files, folders or built-in names
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleFlag,
    #[command(flatten)]
    goal: GoalFlag,
    /// The strategy to use [default: tuned]
    #[arg(long, value_name = "S")]
    strategy: Option<String>,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Also show the path
    #[arg(long)]
    show: bool,
    /// Answer wrongly, as a program with this known mistake would
    #[arg(long, value_name = "NAME", conflicts_with = "strategy")]
    mistake: Option<Mistake>,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        let domain = self.puzzle.of(domains, &self.files)?;
        anyhow::ensure!(
            self.mistake.is_none() || domain.name() == Board::NAME,
            "--mistake is for marbles"
        );
        anyhow::ensure!(!domain.puzzle.is_external, BenchError::OnlyPrograms);
        let (reader, problem) = (self.goal.reader(domain)?, self.problem.of(domain)?);
        let (question, strongest) = (problem.question(), domain.witnesses.first());
        let entry = match &self.strategy {
            Some(name) => domain.resolve(name)?,
            None => strongest.context("name a --strategy")?.clone(),
        };
        let (variant, defaults) = (entry.variant(), &domain.defaults);
        let is_strongest = variant.is_built_in
            && strongest.is_some_and(|own| own.variant().name() == variant.name());
        let budget = self.budget.spec().over(if is_strongest {
            defaults.answering_budget
        } else {
            defaults.budget
        });
        advice::require_support(variant, question)?;
        if !variant.about.promise().is_exact(question.goal) {
            note(format!(
                "warning: {} promises only: {}",
                variant.label(),
                variant.about.promise()
            ));
        }
        let is_staged = is_strongest && variant.leaves_open(MEGABYTES);
        let mut staged = Staged::new(&entry, if is_staged { defaults.stages } else { &[] })?;
        let mut solve = |board: &AnyInstance| match self.mistake {
            Some(mistake) => {
                let path = WrongSolver::from(mistake).solve(board.typed(), question);
                Outcome::of::<Board>(board.typed(), path.map_or(Answer::Unsolvable, Answer::Solved))
            }
            None => staged.solve(board, question, budget),
        };
        // A solver that has the limit wrong prints what it found all the same.
        let printed = problem.with_limit(problem.limit.filter(|_| self.mistake.is_none()));

        let texts = self
            .files
            .iter()
            .map(|file| checked_text(reader, file))
            .collect::<Result<Vec<String>, _>>()?;
        let cases = texts
            .iter()
            .zip(&self.files)
            .flat_map(|(text, file)| (reader.puzzle.read)(text, reader.source(file)));
        let mut stdout = BufWriter::new(Stdout);
        let (mut exit, mut goal): (Exit, Option<&str>) = (Exit::Fine, None);
        for (number, case) in (1u64..).zip(cases) {
            let board = case?.board;
            if let Some(own) = board.goal().filter(|&own| goal.replace(own) != Some(own)) {
                stdout.flush()?;
                note(format!("The goal is {own}."));
            }
            let outcome = solve(&board);
            if !outcome.is_answer() {
                stdout.flush()?;
                note(format!(
                    "board {number}: {} {}",
                    variant.label(),
                    advice::describe(&outcome, question)
                ));
                exit = Exit::Finding;
                continue;
            }
            stdout.write_all(printed.output(outcome.win()).as_bytes())?;
            if self.show {
                stdout.write_all(board.path_shown(outcome.path().unwrap_or("")).as_bytes())?;
            }
            // Where a solve may take seconds, nobody should wait for a buffer to fill.
            if defaults.has_slow_witnesses {
                stdout.flush()?;
            }
            if let Some(hint) = (outcome.status() == Status::Unsolvable)
                .then(|| goals::hint(&board, domain))
                .flatten()
            {
                note(format!("board {number}: {hint}"));
            }
        }
        stdout.flush()?;
        Ok(exit)
    }
}

/// The text of a source whose boards are all legal. A file is read through once and only its
/// text kept, so that a bad board stops the command before any answer, in little memory.
fn checked_text(reader: Reader, source: &Path) -> Result<String, CorpusError> {
    let is_built_in = source.to_str().is_some_and(|name| reader.puzzle.corpus(name).is_some());
    if source != Path::new("-") && (is_built_in || !source.exists() || source.is_dir()) {
        let mut maps = KnownMaps::default();
        let text =
            |case: &Case<AnyInstance>| format!("{}{case}\n", maps.heading(case.board.map_file()));
        return Ok(reader.load(source)?.cases.iter().map(text).collect());
    }
    console::hint_if_typing(source);
    let text = corpus::read_text(source)?;
    let error = (reader.puzzle.read)(&text, reader.source(source)).find_map(Result::err);
    error.map_or(Ok(text), |error| Err(CorpusError::in_file(source, reader.puzzle, error)))
}
