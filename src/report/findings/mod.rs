//! What a run shows, as sentences computed from its data.

mod advice;
mod core_four;
mod crossovers;
mod flips;
mod headline;
mod hypotheses;
mod lesson;
mod outcome;
mod surprises;

pub use advice::advice;
pub use core_four::CoreAnswer;
pub use headline::headline;
pub use hypotheses::hypotheses;
pub use lesson::lesson;
pub use outcome::outcome;

use std::cmp::Reverse;

use crate::compare::sweep::SweepResults;
use crate::compare::{Standing, Summary, compare};
use crate::sort::Sort;
use crate::stats::{Estimate, units};

/// A difference is worth saying aloud from this ratio on.
const NOTABLE: f64 = 1.2;
/// A list in a sentence names this many strategies, and counts the others.
const MOST_NAMED: usize = 3;

/// The surprising ones first. `alone` are the workloads that are not one of many in a sweep.
pub fn findings(sweeps: &[SweepResults], alone: &[&Standing]) -> Vec<String> {
    let mut findings: Vec<String> = sweeps.iter().flat_map(of_sweep).collect();
    findings.extend(flips::within_workloads(alone));
    findings.extend(flips::between_workloads(alone));
    findings.extend(surprises::total_against_typical(alone));
    findings.extend(surprises::less_work_more_time(alone));
    findings.extend(headline::of_the_core(alone));
    findings.extend(surprises::widest_gap(alone));
    findings.extend(worst(alone, "Left unfinished in all", Summary::left));
    findings.extend(worst(alone, "Wins missed in all", |row| row.missed));
    findings
}

/// What to choose, and then where strategies change places.
pub fn of_sweep(sweep: &SweepResults) -> Vec<String> {
    [advice(sweep), crossovers::findings(sweep)].concat()
}

/// The time of `other` over that of `row`.
fn gap(row: &Summary, other: &Summary) -> Option<Estimate> {
    Some(compare(other.series, row.series)?.time)
}

/// Something that might be said of two strategies.
struct Candidate<'a> {
    pair: [&'a str; 2],
    /// How large the effect is, as a ratio.
    size: f64,
    sentence: String,
}

/// The largest notable effect, among the core strategies if they have one.
fn best<'a>(
    standings: &[&Standing],
    candidates: impl IntoIterator<Item = Candidate<'a>>,
) -> Option<String> {
    let is_core =
        |name: &&&str| standings.iter().any(|standing| standing.workload.puzzle.is_core(name));
    let core = |candidate: &Candidate| candidate.pair.iter().filter(is_core).count();
    let notable = candidates.into_iter().filter(|candidate| candidate.size >= NOTABLE);
    Some(notable.max_by(|a, b| core(a).cmp(&core(b)).then(a.size.total_cmp(&b.size)))?.sentence)
}

/// Every two contestants that make the same promise, and so belong in one ranking, in both orders.
fn pairs<'s, 'a>(standing: &'s Standing<'a>) -> impl Iterator<Item = [&'s Summary<'a>; 2]> {
    let all = standing.rows.iter().flat_map(|a| standing.rows.iter().map(move |b| [a, b]));
    all.filter(|[a, b]| a.promise == b.promise && a.strategy() != b.strategy())
}

/// The strategies that have most of what is counted, over all the workloads.
fn worst<'a>(
    standings: &[&Standing<'a>],
    what: &str,
    count: fn(&Summary<'a>) -> usize,
) -> Option<String> {
    let mut totals: Vec<(&str, usize)> = Vec::new();
    for row in standings.iter().flat_map(|standing| &standing.rows).filter(|row| count(row) > 0) {
        match totals.iter_mut().find(|(name, _)| *name == row.strategy()) {
            Some((_, total)) => *total += count(row),
            None => totals.push((row.strategy(), count(row))),
        }
    }
    totals.order_by_key(|&(_, total)| Reverse(total));
    let (named, others) = totals.split_at(totals.len().min(MOST_NAMED));
    let mut parts: Vec<String> =
        named.iter().map(|(name, total)| format!("{total} by {name}")).collect();
    let rest: usize = others.iter().map(|(_, total)| total).sum();
    parts.extend((rest > 0).then(|| format!("{rest} by {}", units::plural(others.len(), "other"))));
    (!parts.is_empty())
        .then(|| format!("{what}: {}.", units::listed(parts.iter().map(String::as_str))))
}
