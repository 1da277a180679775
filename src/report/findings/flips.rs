//! Two strategies that change places, between workloads or within one.

use hashbrown::HashMap;

use super::{Candidate, NOTABLE, best, pairs};
use crate::compare::{Standing, Summary, compare};
use crate::report::groups::{Group, Grouping, groups};
use crate::sort::Sort;
use crate::stats::{self, units};

/// A group of boards decides nothing unless it has this many, and both strategies finished all.
const LEAST_BOARDS: usize = 5;

/// Says where `a` is furthest ahead of `b`, and where furthest behind. Each of `gaps` is a place,
/// and the time of `b` over that of `a` there. The effect's size is the smaller of the two leads.
fn flip<'a>(
    opening: &str,
    pair @ [a, b]: [&'a str; 2],
    gaps: &[(String, f64)],
) -> Option<Candidate<'a>> {
    let by_gap = |x: &&(String, f64), y: &&(String, f64)| x.1.total_cmp(&y.1);
    let (ahead, behind) = (gaps.iter().max_by(by_gap)?, gaps.iter().min_by(by_gap)?);
    let (lead, lag) = (ahead.1, behind.1.recip());
    let sentence = format!(
        "{opening} {a} is {} times as fast as {b} on {}, but {b} is {} times as fast on {}.",
        units::rough(lead),
        ahead.0,
        units::rough(lag),
        behind.0
    );
    Some(Candidate { pair, size: lead.min(lag), sentence })
}

pub fn between_workloads(standings: &[&Standing]) -> Option<String> {
    let mut gaps: HashMap<[&str; 2], Vec<(String, f64)>> = HashMap::new();
    for standing in standings {
        for [a, b] in pairs(standing).filter(|[a, b]| a.strategy() < b.strategy()) {
            let gap = compare(b.series, a.series).filter(|gap| gap.time.verdict().is_different());
            let gap = gap.map(|gap| (gap.place(standing.workload), gap.time.value));
            gaps.entry([a.strategy(), b.strategy()]).or_default().extend(gap);
        }
    }
    let mut met: Vec<[&str; 2]> = gaps.keys().copied().collect();
    met.order_by(Ord::cmp);
    best(
        standings,
        met.into_iter().filter_map(|pair| flip("The workload decides:", pair, &gaps[&pair])),
    )
}

pub fn within_workloads(standings: &[&Standing]) -> Option<String> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for standing in standings {
        let by_size = groups(standing.workload, Grouping::Size);
        let (cause, groups) = if by_size.len() > 1 {
            ("The board's size", by_size)
        } else {
            let by = Grouping::by_solution(standing.workload);
            (
                if by == Grouping::Cost { "The least cost" } else { "The solution's length" },
                groups(standing.workload, by),
            )
        };
        let opening =
            format!("{cause} decides: by the median board of {},", standing.workload.name());
        for pair in pairs(standing).filter(|[a, b]| a.strategy() < b.strategy()) {
            let gaps: Vec<(String, f64)> =
                groups.iter().filter_map(|group| group_gap(standing, group, pair)).collect();
            candidates.extend(flip(&opening, pair.map(Summary::strategy), &gaps));
        }
    }
    best(standings, candidates)
}

/// The ratio of the two median times, as the charts show them. The ratios on single boards must agree.
fn group_gap(standing: &Standing, group: &Group, pair: [&Summary; 2]) -> Option<(String, f64)> {
    let times = |row: &Summary| -> Option<Vec<f64>> {
        group
            .boards
            .iter()
            .map(|&board| row.series.records[board].time_ns().filter(|&time| time > 0.0))
            .collect()
    };
    let (a, b) = (times(pair[0])?, times(pair[1]).filter(|times| times.len() >= LEAST_BOARDS)?);
    let ratios: Vec<f64> = a.iter().zip(&b).map(|(a, b)| b / a).collect();
    let gaps = [stats::median(&b)? / stats::median(&a)?, stats::median(&ratios)?];
    let least = NOTABLE + standing.noise().unwrap_or(0.0);
    (gaps.iter().all(|&gap| gap > least) || gaps.iter().all(|&gap| gap < least.recip()))
        .then(|| (format!("boards {}", group.label), gaps[0]))
}
