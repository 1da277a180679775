//! What `judge` prints.

use crate::cli::console::narrow_columns;
use crate::judge::class::MarkedSubmission;
use crate::judge::{BoardVerdict, Judgement, Trial, count_each};
use crate::puzzle::marbles::referee;
use crate::stats::units;

/// The verdict, then the diagnosis, and last the boards.
pub fn judgement(judgement: &Judgement, seed: u64) -> String {
    let mut lines = vec![format!(
        "{}: problem {}, {}",
        judgement.verdict(),
        judgement.problem,
        judgement.tally()
    )];
    let random = judgement.random;
    lines.extend(judgement.ran_random_boards().then(|| {
        format!(
            "{} of them are random. --seed {seed} --random {random} repeats those.",
            units::count(random)
        )
    }));
    lines.extend(judgement.diagnosis.findings.first().map(|_| String::new()));
    lines.extend(judgement.findings());
    lines.extend(judgement.failures.iter().map(|trial| failure(trial, judgement.fair_name(trial))));
    lines.join("\n").trim_end().to_owned() + "\n"
}

fn failure(trial: &Trial, name: Option<&str>) -> String {
    let board = &trial.case.board;
    let solution = match &trial.solution {
        _ if !matches!(trial.verdict, BoardVerdict::WrongAnswer(_)) => String::new(),
        Some(path) => format!(
            "\n\nA shortest solution is {path}:\n\n{}",
            referee::storyboard(board, path).trim_end()
        ),
        None => {
            "\n\nNo sequence of tilts that the problem allows drops red without blue.".to_owned()
        }
    };
    let heading = name.map_or("A board that it fails".to_owned(), |name| format!("Board {name}"));
    format!("\n{heading}:\n\n{board}\n{}{solution}", trial.verdict.cause().unwrap_or(""))
}

/// A row for each submission, and a count of each verdict.
pub fn class(submissions: &[MarkedSubmission]) -> String {
    let row = |MarkedSubmission { name, mark }: &MarkedSubmission| {
        let failure = mark.judgement().and_then(|judgement| judgement.failures.first());
        let board = failure.map(|trial| trial.case.board.to_string().trim_end().to_owned());
        vec![
            name.clone(),
            mark.verdict().to_owned(),
            mark.brief().to_owned(),
            board.unwrap_or_default(),
        ]
    };
    let table = narrow_columns(
        &["submission", "verdict", "diagnosis", "failing board"],
        submissions.iter().map(row),
        4,
    );
    let counts = count_each(submissions.iter().map(|submission| submission.mark.verdict()));
    format!("{table}\n{}: {counts}\n", units::plural(submissions.len(), "submission"))
}
