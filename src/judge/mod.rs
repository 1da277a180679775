//! Tests an outside program, one process a board, and works out what is wrong with it.

mod boards;
mod diagnosis;
mod mistakes;
mod process;
mod slips;
mod test_files;
pub mod traps;
mod verdict;
mod wrong_solver;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

pub use boards::standard_boards;
pub use diagnosis::diagnose;
pub use mistakes::Mistake;
pub use process::Program;
use rayon::prelude::*;
pub use test_files::TestFolder;
pub use verdict::Verdict;
pub use wrong_solver::WrongSolver;

use crate::process::excerpt;
use crate::puzzle::{Board, Case, Path, Problem};
use crate::run::Sheet;
use crate::strategies::shortest_path;
use crate::verify::shrink;

/// After this many time limits the remaining boards are not run.
const TIME_LIMITS: usize = 2;

/// One run of the program.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    /// A shortest path, if there is one within the limit.
    pub solution: Option<Path>,
    pub verdict: Verdict,
    /// What it printed, with single spaces between the words.
    pub output: String,
    /// From start to exit, process start-up included.
    pub wall_time: Option<Duration>,
}

pub struct Judge<'a> {
    pub program: Program<'a>,
    pub problem: Problem,
}

impl Judge<'_> {
    fn not_run(&self, case: Case) -> Trial {
        let question = self.problem.question();
        let solution = shortest_path(&case.board).filter(|path| question.allows(path.moves()));
        Trial { case, solution, verdict: Verdict::NotRun, output: String::new(), wall_time: None }
    }

    fn trial(&self, case: Case) -> io::Result<Trial> {
        let trial = self.not_run(case);
        let execution = self.program.run(&trial.case.board.to_string())?;
        Ok(Trial {
            verdict: Verdict::of(
                &execution,
                self.problem,
                &trial.case.board,
                trial.solution.as_ref(),
            ),
            output: execution.stdout.split_whitespace().collect::<Vec<&str>>().join(" "),
            wall_time: Some(execution.wall_time),
            ..trial
        })
    }

    /// Runs the boards on all cores, starting them in order. An error is a failure to start
    /// the program, or an interrupt.
    pub fn trials(&self, cases: &[Case], progress: &(dyn Fn() + Sync)) -> io::Result<Vec<Trial>> {
        let time_limits = AtomicUsize::new(0);
        let run = |(index, case): (usize, &Case)| {
            if time_limits.load(Ordering::Relaxed) >= TIME_LIMITS {
                return Ok((index, self.not_run(case.clone())));
            }
            let trial = self.trial(case.clone())?;
            time_limits.fetch_add(
                usize::from(matches!(trial.verdict, Verdict::TimeLimit(_))),
                Ordering::Relaxed,
            );
            progress();
            Ok((index, trial))
        };
        let mut trials =
            cases.iter().enumerate().par_bridge().map(run).collect::<io::Result<Vec<_>>>()?;
        trials.sort_by_key(|(index, _)| *index);
        Ok(trials.into_iter().map(|(_, trial)| trial).collect())
    }

    /// The smallest board that a wrong answer can be cut down to, with its trial.
    pub fn shrunk(&self, wrong: &Trial) -> Trial {
        let mut smallest = wrong.clone();
        shrink(&wrong.case.board, |board: &Board| {
            let case = Case { name: format!("{}-shrunk", wrong.case.name), ..board.clone().into() };
            let trial = self
                .trial(case)
                .ok()
                .filter(|trial| matches!(trial.verdict, Verdict::WrongAnswer(_)));
            trial.map(|trial| smallest = trial).is_some()
        });
        smallest
    }

    /// A row for each board.
    pub fn csv(&self, trials: &[Trial]) -> Vec<u8> {
        let mut sheet = Sheet::new("problem,board,rows,cols,verdict,expected,got,process_wall_ms");
        for trial in trials {
            let board = &trial.case.board;
            sheet
                .text(&self.problem.to_string())
                .text(&trial.case.name)
                .number(board.rows())
                .number(board.cols());
            sheet.text(trial.verdict.name());
            sheet.number(self.problem.printed_number(trial.solution.as_ref().map(Path::moves)));
            match trial.output.parse::<i64>() {
                Ok(number) => sheet.number(number),
                Err(_) => sheet.text(&excerpt(&trial.output)),
            };
            sheet.optional(trial.wall_time.map(|time| time.as_micros() as f64 / 1000.0)).end_row();
        }
        sheet.finish()
    }
}
