//! Tests what people say of a puzzle's strategies against one run.

use crate::compare::{Standing, compare};
use crate::run::{Record, Run, Series, Status};
use crate::search::Hypothesis;
use crate::stats::{self, Verdict, units};

pub fn hypotheses(run: &Run, standings: &[&Standing]) -> Vec<String> {
    let mut answers: Vec<String> = Vec::new();
    for puzzle in run.puzzles() {
        let own = || standings.iter().filter(|standing| standing.workload.puzzle() == puzzle.name);
        for hypothesis in &puzzle.hypotheses {
            let (text, needs, results): (&str, String, Vec<String>) = match hypothesis {
                Hypothesis::Faster { text, strategy, than } => (
                    text,
                    format!("{than} and {strategy} on one workload"),
                    own().filter_map(|standing| faster(standing, strategy, than)).collect(),
                ),
                Hypothesis::Grows { text, strategy, factor, unlike } => (
                    text,
                    format!("{strategy} on a workload with a move limit"),
                    own()
                        .filter_map(|standing| grows(standing, strategy, *factor, unlike))
                        .collect(),
                ),
            };
            answers.push(match results.len() {
                0 => format!("“{text}” Not tested: that needs {needs}."),
                _ => format!("“{text}” {}", results.join(" ")),
            });
        }
    }
    answers
}

fn faster(standing: &Standing, strategy: &str, than: &str) -> Option<String> {
    let workload = standing.workload;
    let gap = compare(workload.series_of(than)?, workload.series_of(strategy)?)?;
    let verdict = match gap.time.verdict() {
        Verdict::Slower => {
            format!("which saves {} of the time", units::percent(1.0 - gap.time.value.recip()))
        }
        Verdict::Faster => "so it is slower".to_owned(),
        Verdict::Equal => "so the two are equal".to_owned(),
        Verdict::CannotTell => "so the run cannot tell".to_owned(),
    };
    Some(format!(
        "On {}, {strategy} is {} as fast as {than}, {verdict}.",
        gap.place(workload),
        units::ratio(gap.time)
    ))
}

fn grows(standing: &Standing, strategy: &str, factor: u32, unlike: &str) -> Option<String> {
    let workload = standing.workload;
    let limit = workload.plan.problem.limit?;
    // A board that was given up took at least the moves counted until then.
    let moves = |series: &Series| -> Vec<f64> {
        let tried = series
            .records
            .iter()
            .filter(|record| record.status.is_finished() || record.status == Status::GaveUp);
        tried.filter_map(Record::generated).map(|moves| moves as f64).collect()
    };
    let tree = workload.series_of(strategy)?;
    let (worst, median) = (stats::quantile(&moves(tree), 1.0)?, stats::median(&moves(tree))?);
    let share = worst / f64::from(factor).powf(limit.0.into());
    let (median, worst, name) =
        (units::count(median.round()), units::count(worst), workload.name());
    let left = tree.records.len() - tree.finished().count();
    if left > 0 {
        return Some(format!(
            "On {name} the run cannot tell: {strategy} did not finish {}, and its worst takes at least {worst} moves.",
            units::plural(left, "board")
        ));
    }
    let why = if share > 1.0 { " (the shallower levels add to that)" } else { "" };
    let with_set =
        workload.series_of(unlike).filter(|set| set.finished().count() == set.records.len());
    let with_set = with_set
        .and_then(|set| stats::quantile(&moves(set), 1.0))
        .map(|most| format!(" {unlike} never needs more than {}.", units::count(most)));
    Some(format!(
        "On {name}, {strategy} simulates {median} moves on the median board and {worst} on the worst, which is {} of {factor}^{limit}{why}.{}",
        units::percent(share),
        with_set.unwrap_or_default()
    ))
}
