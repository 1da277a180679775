//! The findings of a run, as sentences computed from its data.

pub mod claims;
pub mod crossovers;

use super::groups::{By, Group, groups};
use crate::compare::{Standing, Summary, compare};
use crate::run::{Run, Status};
use crate::stats::{self, Estimate, Verdict, units};
use crate::strategies::CORE;

/// The most reversals of the ranking to list, of each kind.
const FLIPS: usize = 3;
/// A group of boards decides nothing unless it has this many, both strategies finished them all,
/// and the median gap is this wide.
const DECISIVE: (usize, f64) = (5, 1.2);

pub fn findings(run: &Run, standings: &[&Standing]) -> Vec<String> {
    let mut findings: Vec<String> = standings.iter().copied().map(outcome).collect();
    findings.extend(flips(standings));
    findings.extend(run.verified());
    findings
}

/// The time of `other` over that of `row`.
fn gap(row: &Summary, other: &Summary) -> Option<Estimate> {
    Some(compare(other.series, row.series)?.time)
}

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
            "no strategy finished all the boards that another did, so none is ranked".to_owned()
        };
    };
    let (name, mut time) =
        (first.strategy(), units::time(first.ns_per_solve().unwrap_or(0.0)) + " a solve");
    if first.finished < standing.workload.boards.len() {
        time =
            format!("{time} on the {} that any finished", units::plural(first.finished, "board"));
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
            format!("{name} is fastest at {time}: {}", leads.join(", and "))
        }
        Some(_) => format!("{name} takes {time}, and {}", doubts.join(", and ")),
    }
}

/// Who wins one workload, by how much, and who did not finish.
fn outcome(standing: &Standing) -> String {
    let workload = standing.workload;
    let boards = units::plural(workload.boards.len(), "board");
    let mut sentences = vec![format!("On {} ({boards}), {}.", workload.name(), leader(standing))];

    let core: Vec<&Summary> =
        standing.ranked().filter(|row| CORE.contains(&row.strategy())).collect();
    if let [best, .., worst] = core[..]
        && best.rank != Some(1)
        && core[1..]
            .iter()
            .all(|other| gap(best, other).is_some_and(|gap| gap.verdict() == Verdict::Slower))
    {
        sentences.extend(
            lead(best, worst)
                .map(|lead| format!("Of the core strategies {} leads, {lead}.", best.strategy())),
        );
    }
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
            sentences.extend(
                (count > 0).then(|| {
                    format!("{} {verb} {}.", row.strategy(), units::plural(count, "board"))
                }),
            );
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

/// `None` unless the two make the same promise, and so belong in one ranking.
fn promise_alike(standing: &Standing, [a, b]: [&str; 2]) -> Option<()> {
    (standing.summary(a)?.promise == standing.summary(b)?.promise).then_some(())
}

fn flips(standings: &[&Standing]) -> Vec<String> {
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
            promise_alike(standing, pair)?;
            let [a, b] = pair.map(|name| standing.workload.series_of(name));
            let gap = compare(b?, a?).filter(|gap| gap.time.verdict().is_different())?;
            Some((gap.place(standing.workload), gap.time.value))
        };
        let sentence = flip(pair, &standings.iter().copied().filter_map(gap).collect::<Vec<_>>())?;
        Some(format!("The ranking flips between workloads: {sentence}"))
    });
    let grouped = |standing: &Standing| {
        Some(groups(standing.workload, By::Size))
            .filter(|sizes| sizes.len() > 1)
            .unwrap_or_else(|| groups(standing.workload, By::Length))
    };
    let grouped: Vec<Vec<Group>> = standings.iter().copied().map(grouped).collect();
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
    promise_alike(standing, pair)?;
    let [a, b] = pair.map(|name| standing.workload.series_of(name));
    let ratio = |&board: &usize| {
        Some(b?.records[board].time_ns? / a?.records[board].time_ns?)
            .filter(|ratio| ratio.is_normal())
    };
    let ratios: Vec<f64> = group.boards.iter().map(ratio).collect::<Option<_>>()?;
    let gap = stats::median(&ratios).filter(|_| ratios.len() >= DECISIVE.0)?;
    (gap.max(gap.recip()) > DECISIVE.1 + standing.noise().unwrap_or(0.0))
        .then(|| (format!("boards {}", group.label), gap))
}
