//! Who wins one workload, by how much, and who did not finish.

use super::gap;
use crate::compare::{Standing, Summary};
use crate::run::Status;
use crate::stats::{Verdict, units};

/// How many times faster `fast` is than `slow`, with the interval.
fn lead(fast: &Summary, slow: &Summary) -> Option<String> {
    Some(format!("{} as fast as {}", units::ratio(gap(fast, slow)?), slow.strategy()))
}

/// Who is fastest among the ranked strategies, and how sure that is.
fn leader(standing: &Standing) -> String {
    let ranked: Vec<&Summary> = standing.ranked().collect();
    let Some((first, rest)) = ranked.split_first() else {
        return if standing.rows.iter().all(|row| row.finished == 0) {
            "no strategy finished any board".to_owned()
        } else {
            "no strategy is ranked".to_owned()
        };
    };
    let (name, mut time) = (
        first.strategy(),
        units::time(first.ns_per_solve().unwrap_or(0.0)) + " a solve on average",
    );
    if first.finished < standing.workload.boards.len() {
        time = format!(
            "{time} on the {} that any finished",
            units::plural(first.finished, standing.workload.noun())
        );
    }
    let rivals = |verdict: Verdict| {
        let fits = |other: &&&Summary| {
            gap(first, other).map_or(Verdict::CannotTell, |gap| gap.verdict()) == verdict
        };
        Some(units::listed(rest.iter().filter(fits).map(|other| other.strategy())))
            .filter(|names| !names.is_empty())
    };
    let doubts = [
        rivals(Verdict::Equal)
            .map(|names| format!("is equal to {names}, within {}%", 100.0 * Verdict::MARGIN)),
        rivals(Verdict::CannotTell).map(|names| format!("cannot be told apart from {names}")),
    ];
    let doubts: Vec<String> = doubts.into_iter().flatten().collect();
    match rest.split_first() {
        None => format!("{name} takes {time}, and has no ranked rival"),
        Some((next, others)) if doubts.is_empty() => {
            let baseline = others.iter().find(|row| Some(row.strategy()) == standing.baseline);
            let leads: Vec<String> =
                [next].into_iter().chain(baseline).filter_map(|other| lead(first, other)).collect();
            format!("{name} is fastest, at {time}: {}", leads.join(", and "))
        }
        Some(_) => format!("{name} takes {time}, and {}", doubts.join(", and ")),
    }
}

pub fn outcome(standing: &Standing) -> String {
    let workload = standing.workload;
    let boards = units::plural(workload.boards.len(), workload.noun());
    let mut sentences = vec![format!("On {} ({boards}), {}.", workload.name(), leader(standing))];

    sentences.extend(
        standing.has_inexact().then(|| "Strategies that promise less are ranked apart.".to_owned()),
    );
    sentences.extend(standing.dominance_note());
    sentences.extend(standing.clock_note());
    for row in &standing.rows {
        for (status, verb) in [
            (Status::GaveUp, "gave up on"),
            (Status::Failed, "failed on"),
            (Status::TimedOut, "timed out on"),
        ] {
            let count = row.series.count(status);
            sentences.extend((count > 0).then(|| {
                format!("{} {verb} {}.", row.strategy(), units::plural(count, workload.noun()))
            }));
        }
    }
    for row in standing.rows.iter().filter(|row| row.missed > 0) {
        sentences.push(format!("{} missed {}.", row.strategy(), units::plural(row.missed, "win")));
    }
    let unsupported = standing.rows.iter().filter(|row| row.series.count(Status::Unsupported) > 0);
    let unsupported = units::listed(unsupported.map(Summary::strategy));
    sentences.extend(
        (!unsupported.is_empty()).then(|| format!("{unsupported} cannot take this problem.")),
    );
    sentences.join(" ")
}
