//! Runs a program on boards, and gives each run its verdict.

use std::io;
use std::mem::discriminant;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::BoardVerdict;
use super::runnable::Runnable;
use crate::monitor::Monitor;
use crate::process::{Execution, excerpt};
use crate::puzzle::marbles::{shortest_path, shrink};
use crate::puzzle::{Board, Case, Moves, Path, Problem};
use crate::run::Sheet;
use crate::search::threads;

/// After this many runs over a limit, the remaining boards are not run.
const MOST_OVER_LIMITS: usize = 2;
/// A program that has failed this many boards, and passed none, may be spared the rest.
const HOPELESS: usize = 40;

/// One run of the program.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    /// A shortest path, if there is one within the limit.
    pub solution: Option<Path>,
    pub verdict: BoardVerdict,
    /// What it printed, with single spaces between the words.
    pub output: String,
    /// If it printed more lines than an answer has, whether the last ones alone would have been right.
    pub are_last_lines_right: Option<bool>,
    /// From start to exit, process start-up included.
    pub wall_time: Option<Duration>,
    pub processor_time: Option<Duration>,
}

pub struct Judge<'a> {
    pub program: &'a dyn Runnable,
    pub problem: Problem,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.verdict.cause().is_some()
    }

    pub fn length(&self) -> Option<Moves> {
        self.solution.as_ref().map(Path::moves)
    }

    /// The number that it gave as its answer, if it gave one properly.
    pub fn answer(&self) -> Option<i64> {
        let has_answered =
            matches!(self.verdict, BoardVerdict::Accepted | BoardVerdict::WrongAnswer(_));
        self.output.split(' ').next()?.parse().ok().filter(|_| has_answered)
    }
}

impl Judge<'_> {
    fn not_run(&self, case: Case) -> Trial {
        let question = self.problem.question();
        let solution = shortest_path(&case.board).filter(|path| question.allows(path.moves()));
        Trial {
            case,
            solution,
            verdict: BoardVerdict::NotRun,
            output: String::new(),
            are_last_lines_right: None,
            wall_time: None,
            processor_time: None,
        }
    }

    /// The trial that this run of the program on this board amounts to.
    pub(super) fn trial_from(&self, case: Case, execution: &Execution) -> Trial {
        let trial = self.not_run(case);
        let (board, solution) = (&trial.case.board, trial.solution.as_ref());
        let verdict = BoardVerdict::of(execution, self.problem, board, solution);
        let are_last_lines_right = matches!(verdict, BoardVerdict::BadOutput(_))
            .then(|| BoardVerdict::are_last_lines_right(execution, self.problem, board, solution));
        Trial {
            output: execution.stdout.split_whitespace().collect::<Vec<&str>>().join(" "),
            are_last_lines_right: are_last_lines_right.flatten(),
            wall_time: Some(execution.wall_time),
            processor_time: execution.processor_time,
            verdict,
            ..trial
        }
    }

    pub(super) fn trial(&self, case: Case) -> io::Result<Trial> {
        let execution = self.program.run(&case.board.to_string())?;
        Ok(self.trial_from(case, &execution))
    }

    /// Runs the boards on all cores. Which of them count as run does not depend on which ends first.
    /// An error is a failure to start the program, or an interrupt.
    pub(super) fn trials(
        &self,
        cases: &[Case],
        may_stop_early: bool,
        monitor: &dyn Monitor,
    ) -> io::Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        let (first, rest) = cases.split_at(HOPELESS.min(cases.len()));
        self.add_trials(&mut trials, first, monitor)?;
        if !may_stop_early || !trials.iter().all(Trial::has_failed) {
            self.add_trials(&mut trials, rest, monitor)?;
        }
        trials.extend(cases[trials.len()..].iter().map(|case| self.not_run(case.clone())));
        Ok(trials)
    }

    /// Adds a trial for each board, and stops once too many runs have gone over a limit.
    /// A later board may have been run by then on another core. Its trial is dropped.
    fn add_trials(
        &self,
        trials: &mut Vec<Trial>,
        cases: &[Case],
        monitor: &dyn Monitor,
    ) -> io::Result<()> {
        let earlier = trials.iter().filter(|trial| trial.verdict.is_over_a_limit()).count();
        let over_limits: Mutex<Vec<usize>> = Mutex::default();
        let over_limits = || over_limits.lock().unwrap_or_else(PoisonError::into_inner);
        let should_run = |index: usize| {
            earlier + over_limits().iter().filter(|&&other| other < index).count()
                < MOST_OVER_LIMITS
        };
        let run = |&(index, case): &(usize, &Case)| -> io::Result<Option<Trial>> {
            let trial = should_run(index).then(|| self.trial(case.clone())).transpose()?;
            let is_over = trial.as_ref().is_some_and(|trial| trial.verdict.is_over_a_limit());
            over_limits().extend(is_over.then_some(index));
            monitor.advance(1);
            Ok(trial)
        };
        let numbered: Vec<(usize, &Case)> = cases.iter().enumerate().collect();
        let new = threads::try_map_on_all_cores(&numbered, run)?.into_iter().enumerate();
        trials.extend(new.map_while(|(index, trial)| trial.filter(|_| should_run(index))));
        Ok(())
    }

    /// The smallest board that a failure can be cut down to, with the same verdict. One over a
    /// limit is left as it is, since each try would cost that much.
    pub(super) fn shrunk(&self, failure: &Trial) -> Trial {
        let mut smallest = failure.clone();
        if failure.verdict.is_over_a_limit() {
            return smallest;
        }
        shrink(&failure.case.board, |board: &Board| {
            let name = format!("{}-shrunk", failure.case.name);
            let case = Case { name, rule: failure.case.rule.clone(), ..board.clone().into() };
            let is_alike =
                |trial: &Trial| discriminant(&trial.verdict) == discriminant(&failure.verdict);
            self.trial(case).ok().filter(is_alike).map(|trial| smallest = trial).is_some()
        });
        smallest
    }
}

/// A row for each board.
pub(super) fn csv(problem: Problem, trials: &[Trial]) -> Vec<u8> {
    let mut sheet =
        Sheet::new("problem,board,rows,cols,verdict,expected,got,process_wall_ms,processor_ms");
    for trial in trials {
        let board = &trial.case.board;
        sheet
            .text(&problem.to_string())
            .text(&trial.case.name)
            .number(board.rows())
            .number(board.cols());
        sheet.text(trial.verdict.name());
        add_expected_and_got(&mut sheet, problem, trial);
        sheet.optional(trial.wall_time.map(milliseconds));
        sheet.optional(trial.processor_time.map(milliseconds)).end_row();
    }
    sheet.finish_for_excel()
}

pub(super) fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub(super) fn add_expected_and_got(sheet: &mut Sheet, problem: Problem, trial: &Trial) {
    sheet.number(problem.printed_number(trial.length()));
    match trial.output.parse::<i64>() {
        Ok(number) => sheet.number(number),
        Err(_) => sheet.text(&excerpt(&trial.output)),
    };
}
