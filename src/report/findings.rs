//! The findings of a run, as sentences computed from its data.

use super::groups::{By, Group, groups};
use crate::compare::{Standing, Summary, compare};
use crate::run::Status;
use crate::stats::{self, units};
use crate::strategies::CORE;

/// The most reversals of the ranking to list, of each kind.
const FLIPS: usize = 3;
/// A group of boards decides nothing unless it has this many, both strategies finished them all,
/// and the median gap is this wide.
const DECISIVE: (usize, f64) = (5, 1.2);

pub fn findings(standings: &[Standing]) -> Vec<String> {
    let mut findings: Vec<String> = standings.iter().map(outcome).collect();
    findings.extend(flips(standings));
    findings.extend(verified(standings));
    findings
}

/// `bench` saves only answers that agree. They are compared again, since files can be edited.
fn verified(standings: &[Standing]) -> Option<String> {
    for workload in standings.iter().map(|standing| standing.workload) {
        let problem = workload.plan.problem;
        for (index, case) in workload.cases.iter().enumerate() {
            let records = workload.series.iter().map(|series| series.records[index]);
            let said =
                records.filter(|record| record.status.is_finished()).map(|record| record.moves);
            let mut numbers = said
                .chain(case.shortest.map(|known| known.0))
                .map(|moves| problem.printed_number(moves));
            if numbers.next().is_some_and(|first| numbers.any(|other| other != first)) {
                let (board, name) = (&case.name, workload.name());
                return Some(format!(
                    "Not verified: the answers for board {board} of {name} differ, so results.csv has been changed."
                ));
            }
        }
    }
    let answers: usize =
        standings.iter().flat_map(|standing| &standing.rows).map(|row| row.finished).sum();
    (answers > 0).then(|| {
        format!(
            "Verified: {} agreed with each other, with bfs-hash and with any in the board files. Every path was \
             replayed by the referee, and the answers were checked again after each timed pass.",
            units::plural(answers, "answer")
        )
    })
}

/// `a`, `a and b`, `a, b and c`.
fn listed<'a>(rows: impl IntoIterator<Item = &'a Summary<'a>>) -> String {
    let names: Vec<&str> = rows.into_iter().map(Summary::strategy).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

/// How many times faster `fast` is than `slow`, with the interval.
fn lead(fast: &Summary, slow: &Summary) -> Option<String> {
    let gap = compare(slow.series, fast.series)?;
    Some(format!("{} as fast as {}", units::ratio(gap.time), slow.strategy()))
}

/// Who wins one workload, by how much, who ties, and who did not finish.
fn outcome(standing: &Standing) -> String {
    let workload = standing.workload;
    let ranked: Vec<&Summary> = standing.ranked().collect();
    let places: Vec<&[&Summary]> = ranked.chunk_by(|a, b| a.rank == b.rank).collect();
    let time = units::time(ranked.first().and_then(|row| row.ns_per_solve()).unwrap_or(0.0));
    let head = match places.as_slice() {
        [] if standing.rows.iter().all(|row| row.finished == 0) => {
            "no strategy finished any board".to_owned()
        }
        [] => "no strategy finished all the boards that another did, so none is ranked".to_owned(),
        [[only]] => format!("{} takes {time} a solve, and has no ranked rival", only.strategy()),
        [[winner], next, ..] => {
            let baseline = ranked[2..].iter().find(|row| Some(row.strategy()) == standing.baseline);
            let leads: Vec<String> =
                next[..1].iter().chain(baseline).filter_map(|other| lead(winner, other)).collect();
            format!("{} is fastest at {time} a solve: {}", winner.strategy(), leads.join(", and "))
        }
        [tied, ..] => {
            let last = units::time(tied.last().and_then(|row| row.ns_per_solve()).unwrap_or(0.0));
            format!("{} tie for fastest, at {time} to {last} a solve", listed(tied.iter().copied()))
        }
    };
    let mut sentences = vec![format!(
        "On {} ({}), {head}.",
        workload.name(),
        units::plural(workload.cases.len(), "board")
    )];

    let core: Vec<&Summary> =
        ranked.iter().copied().filter(|row| CORE.contains(&row.strategy())).collect();
    if let [best, .., worst] = core[..]
        && best.rank != Some(1)
        && best.rank != core[1].rank
    {
        sentences.extend(
            lead(best, worst)
                .map(|lead| format!("Of the core strategies {} leads, {lead}.", best.strategy())),
        );
    }
    let ties = places.iter().skip(1).filter(|place| place.len() > 1);
    sentences.extend(ties.map(|place| format!("{} tie.", listed(place.iter().copied()))));
    for row in &standing.rows {
        for (status, verb) in [(Status::GaveUp, "gave up on"), (Status::Failed, "panicked on")] {
            let count = row.series.count(status);
            sentences.extend(
                (count > 0).then(|| {
                    format!("{} {verb} {}.", row.strategy(), units::plural(count, "board"))
                }),
            );
        }
    }
    let unsupported =
        listed(standing.rows.iter().filter(|row| row.series.count(Status::Unsupported) > 0));
    sentences.extend(
        (!unsupported.is_empty())
            .then(|| format!("{unsupported} cannot run without a move limit.")),
    );
    sentences.join(" ")
}

/// Where `a` is furthest ahead of `b` and where furthest behind, if it is each somewhere.
/// `gaps` has a place and the time of `b` over that of `a` there.
fn flip([a, b]: [&str; 2], gaps: &[(String, f64)]) -> Option<String> {
    let by_gap = |x: &&(String, f64), y: &&(String, f64)| x.1.total_cmp(&y.1);
    let (ahead, behind) = (gaps.iter().max_by(by_gap)?, gaps.iter().min_by(by_gap)?);
    let (lead, lag) = (units::number(ahead.1), units::number(behind.1.recip()));
    (ahead.1 > 1.0 && behind.1 < 1.0).then(|| {
        format!(
            "{a} is {lead}× as fast as {b} on {}, but {b} is {lag}× as fast on {}.",
            ahead.0, behind.0
        )
    })
}

fn flips(standings: &[Standing]) -> Vec<String> {
    let mut names: Vec<&str> =
        standings.iter().flat_map(|standing| &standing.rows).map(Summary::strategy).collect();
    names.sort_unstable();
    names.dedup();
    let mut pairs: Vec<[&str; 2]> = (0..names.len())
        .flat_map(|b| (0..b).map(move |a| [a, b]))
        .map(|pair| pair.map(|at| names[at]))
        .collect();
    pairs.sort_by_key(|pair| pair.iter().filter(|name| !CORE.contains(name)).count());

    let between = pairs.iter().filter_map(|&pair| {
        let gap = |standing: &Standing| {
            let [a, b] = pair.map(|name| standing.workload.series_of(name));
            let gap = compare(b?, a?).filter(|gap| !gap.is_tie(standing.noise()))?;
            let (name, whole) =
                (standing.workload.name(), gap.boards == standing.workload.cases.len());
            let shared =
                format!("the {} of {name} that both finished", units::plural(gap.boards, "board"));
            Some((if whole { name.to_owned() } else { shared }, gap.time.value))
        };
        let sentence = flip(pair, &standings.iter().filter_map(gap).collect::<Vec<_>>())?;
        Some(format!("The ranking flips between workloads: {sentence}"))
    });
    let grouped = |standing: &Standing| {
        Some(groups(standing.workload, By::Size))
            .filter(|sizes| sizes.len() > 1)
            .unwrap_or_else(|| groups(standing.workload, By::Length))
    };
    let grouped: Vec<Vec<Group>> = standings.iter().map(grouped).collect();
    let within = pairs.iter().filter_map(|&pair| {
        standings.iter().zip(&grouped).find_map(|(standing, groups)| {
            let gaps: Vec<(String, f64)> =
                groups.iter().filter_map(|group| group_gap(standing, group, pair)).collect();
            Some(format!(
                "The ranking flips within {}, by the median board: {}",
                standing.workload.name(),
                flip(pair, &gaps)?
            ))
        })
    });
    between.take(FLIPS).chain(within.take(FLIPS)).collect()
}

fn group_gap(standing: &Standing, group: &Group, pair: [&str; 2]) -> Option<(String, f64)> {
    let [a, b] = pair.map(|name| standing.workload.series_of(name));
    let ratio = |&board: &usize| {
        Some(b?.records[board].time_ns? / a?.records[board].time_ns?)
            .filter(|ratio| ratio.is_normal())
    };
    let ratios: Vec<f64> = group.boards.iter().map(ratio).collect::<Option<_>>()?;
    let gap = stats::median(&ratios).filter(|_| ratios.len() >= DECISIVE.0)?;
    (gap.max(gap.recip()) > DECISIVE.1 + standing.noise())
        .then(|| (format!("boards {}", group.label), gap))
}
