//! The judge on programs that are functions, so that no process is started.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::runnable::Runnable;
use super::traps::{catches, problem_for};
use super::{BoardChoice, Judge, Judgement, Mistake, WrongSolver};
use crate::monitor::NoMonitor;
use crate::process::{Ending, Execution};
use crate::puzzle::marbles::{shortest_moves, shortest_path};
use crate::puzzle::{Board, Moves, Problem};

/// What it prints, given its input.
struct Function<F>(F);

impl<F: Fn(&str) -> String + Sync> Runnable for Function<F> {
    fn run(&self, input: &str) -> io::Result<Execution> {
        Ok(Execution {
            peak_bytes: None,
            ending: Ending::Exited(ExitStatus::default()),
            stdout: if input.is_empty() { String::new() } else { self.0(input) },
            stderr: String::new(),
            wall_time: Duration::ZERO,
            processor_time: None,
        })
    }

    fn run_in(&self, _: &std::path::Path) -> io::Result<Execution> {
        self.run("")
    }
}

fn judged_on_text(problem: Problem, program: impl Fn(&str) -> String + Sync) -> Judgement {
    let boards = BoardChoice { own_boards: None, random: 0, seed: 1, may_stop_early: true };
    Judgement::of(&Judge { program: &Function(program), problem }, &boards, &NoMonitor).unwrap()
}

fn judged(problem: Problem, program: impl Fn(&Board) -> i64 + Sync) -> Judgement {
    judged_on_text(problem, |input| program(&input.parse().unwrap()).to_string())
}

/// What a right program prints under this limit.
fn right(board: &Board, limit: u32) -> i64 {
    Problem::FEWEST.with_limit(Some(Moves(limit))).printed_number(shortest_moves(board))
}

#[track_caller]
fn finds(judgement: &Judgement, part: &str) {
    let findings = judgement.findings().join("\n");
    assert!(findings.contains(part), "{part:?} is not in:\n{findings}");
}

#[test]
fn each_known_mistake_is_caught_shrunk_and_named() {
    for known in &Mistake::KNOWN {
        let (solver, problem) = (WrongSolver::from(known.mistake), problem_for(known.mistake));
        let judgement = judged(problem, |board| solver.printed_number(board, problem));
        finds(&judgement, &format!("Diagnosis: {}.", known.name));
        let shown = &judgement.failures[0];
        assert!(catches(solver, &shown.case.board), "{}", known.name);
        assert_eq!(
            problem.printed_number(shown.length()),
            problem.printed_number(shortest_moves(&shown.case.board))
        );
    }
}

#[test]
fn a_depth_cap_of_22_is_caught() {
    let judgement = judged(Problem::UNLIMITED, |board| right(board, 22));
    finds(&judgement, "Diagnosis: depth-cap.");
    finds(&judgement, "has 22 moves");
}

#[test]
fn an_unknown_mistake_is_not_guessed_at() {
    finds(&judged(Problem::FEWEST, |board| right(board, 7)), "No known pattern");
    finds(&judged(Problem::ANY_WIN, |board| right(board, 10)), "right answers to problem 13460");
}

#[test]
fn mistakes_in_reading_and_printing_are_shown_by_experiment() {
    let solve = |input: &str| right(&input.parse().unwrap(), 10).to_string();
    let looks_for_zero = |input: &str| if input.contains('O') { "-1".into() } else { solve(input) };
    let judgement = judged_on_text(Problem::FEWEST, looks_for_zero);
    finds(&judgement, "Diagnosis: zero-for-hole.");
    assert_eq!(judgement.fair_name(&judgement.failures[0]), None);
    let never_says_no = |input: &str| solve(input).replace("-1", "");
    finds(&judged_on_text(Problem::FEWEST, never_says_no), "Diagnosis: no-minus-one.");
}

#[test]
fn an_unknown_mistake_gets_true_observations() {
    let observes = |program: fn(&Board) -> i64, observation| {
        let judgement = judged(Problem::FEWEST, program);
        finds(&judgement, observation);
        finds(&judgement, "No known pattern");
        assert!(!judgement.findings().concat().contains("Diagnosis"));
    };
    observes(|_| -1, "It prints -1 on every board.");
    observes(
        |board| if right(board, 11) == 11 { 12 } else { right(board, 10) },
        "only on boards of exactly 11 moves, where the limit is 10",
    );
    observes(
        |board| if board.rows() == board.cols() { right(board, 10) } else { 99 },
        "only on boards whose rows and columns differ in number",
    );
    observes(
        |board| match shortest_path(board) {
            Some(path) if path.to_string().contains("LU") => -1,
            _ => right(board, 10),
        },
        "It is right when the board is turned",
    );
}
