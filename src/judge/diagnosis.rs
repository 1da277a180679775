//! Names a program's mistake, if its answers are exactly those of a known-wrong solver.

use super::{Mistake, Trial, Verdict, WrongSolver};
use crate::puzzle::{Moves, Path, Problem};
use crate::strategies::shortest_moves;

/// The diagnosis, in sentences. It never settles for the nearest match.
pub fn diagnose(problem: Problem, trials: &[Trial]) -> String {
    let number = |trial: &Trial| {
        let answered = matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer(_));
        trial.output.split(' ').next()?.parse::<i64>().ok().filter(|_| answered)
    };
    let Some(numbers) = trials.iter().map(number).collect::<Option<Vec<i64>>>() else {
        return "No diagnosis: the program must first give an answer on every board.".to_owned();
    };
    let answers = || trials.iter().zip(numbers.iter().copied());
    let length = |trial: &Trial| trial.solution.as_ref().map(Path::moves);
    let is_right =
        |&(trial, number): &(&Trial, i64)| number == problem.printed_number(length(trial));
    if answers().all(|answer| is_right(&answer)) {
        return "No known pattern: the numbers are all right on these boards.".to_owned();
    }
    // A depth cap would lie between the longest board answered rightly and the next longer.
    let cap =
        answers().filter(is_right).filter_map(|(trial, _)| length(trial)).max().unwrap_or(Moves(0));
    let fits = |solver: WrongSolver| {
        answers().all(|(trial, number)| solver.printed_number(&trial.case.board, problem) == number)
    };
    let matching = Mistake::LESSONS
        .iter()
        .filter(|lesson| WrongSolver::variants(lesson.mistake, cap).any(fits));
    let boards = trials.len();
    match matching.collect::<Vec<_>>()[..] {
        [] => {
            let solves = |other: &Problem| {
                answers().all(|(trial, number)| {
                    number == other.printed_number(shortest_moves(&trial.case.board))
                })
            };
            match Problem::ALL.into_iter().find(solves) {
                Some(other) => format!(
                    "Diagnosis: on all {boards} boards these are the right answers to problem {other}. --problem chooses the problem."
                ),
                None => format!(
                    "No known pattern: on these {boards} boards the answers match none of the known mistakes."
                ),
            }
        }
        [lesson] => {
            let depth = format!("\n  The longest solution that it found has {cap} moves.");
            let depth = if lesson.mistake == Mistake::DepthCap { depth.as_str() } else { "" };
            format!(
                "Diagnosis: {}. On all {boards} boards the answers match a solver with this mistake.\n  \
                 The mistake: {}\n  The rule: {}{depth}",
                lesson.name, lesson.fault, lesson.rule
            )
        }
        ref several => {
            let names: Vec<&str> = several.iter().map(|lesson| lesson.name).collect();
            format!(
                "No single pattern: on these {boards} boards {} give the same answers.",
                names.join(" and ")
            )
        }
    }
}
