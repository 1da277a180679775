//! One timed pass of one strategy over its boards.

use std::hint::black_box;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Job;
use crate::puzzle::{Board, Goal, Path, referee};
use crate::run::Record;
use crate::runner::Stopwatch;
use crate::search::{Answer, Entry, Outcome};

/// How the clock is read.
#[derive(Clone, Copy)]
pub enum Mode {
    /// Once around the whole pass.
    Whole,
    /// Around each board, solved this many times in a row. More than once is a hot loop.
    EachBoard(u32),
}

pub enum Fault {
    Panicked,
    /// What the strategy answered, and should have.
    Inconsistent(String),
}

/// Solves the boards at the indices in `order`, and returns one time or a time for each.
/// `records` holds the verified answers.
pub fn pass(
    job: &Job,
    entry: &Entry,
    records: &[Record],
    order: &[usize],
    clock: Stopwatch,
    mode: Mode,
) -> Result<Vec<f64>, Fault> {
    let question = job.plan.problem.question();
    // Copies in the order of the pass, and buffers already written to, so that neither the
    // size of the corpus nor a page fault of the harness gets charged to the strategy.
    let boards: Vec<Board> =
        order.iter().map(|&index| job.corpus.cases[index].board.clone()).collect();
    let mut answers = vec![Answer::Unsolvable; boards.len()];
    let slots = boards.iter().zip(&mut answers);
    let solve_all = || match mode {
        Mode::Whole => vec![clock.time(|| {
            let mut solver = entry.solver();
            slots.for_each(|(board, answer)| *answer = solver.solve(board, question));
        })],
        Mode::EachBoard(repeats) => {
            let mut solver = entry.solver();
            let time = |(board, answer): (&Board, &mut Answer)| {
                let repeat = || {
                    (0..repeats).for_each(|_| *answer = solver.solve(black_box(board), question));
                };
                clock.time(repeat) / f64::from(repeats)
            };
            slots.map(time).collect()
        }
    };
    let guarded = || catch_unwind(AssertUnwindSafe(solve_all));
    let times = job.plan.budget.with_stack(question, guarded).map_err(|_| Fault::Panicked)?;

    for ((&index, board), answer) in order.iter().zip(&boards).zip(answers) {
        let (outcome, verified) = (Outcome::from(answer), records[index].moves);
        let wins = |path: &Path| {
            let length_fits = question.goal == Goal::AnyWin || Some(path.moves()) == verified;
            length_fits && question.allows(path.moves()) && referee::replay(board, path).is_ok()
        };
        if !outcome.path().map_or(outcome == Outcome::Unsolvable && verified.is_none(), wins) {
            return Err(Fault::Inconsistent(format!(
                "On board {} of {}, {} was right when counted, but wrong when timed: it said {outcome}. \
                 Does it keep something from one solve to the next?\n\n{board}",
                job.corpus.cases[index].name,
                job.plan.name,
                entry.name()
            )));
        }
    }
    Ok(times)
}
