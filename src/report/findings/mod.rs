//! What a run shows, as sentences computed from its data.

mod core_four;
mod crossovers;
mod flips;
mod headline;
mod hypotheses;
mod outcome;
mod surprises;

pub use core_four::CoreAnswer;
pub use headline::headline;
pub use hypotheses::hypotheses;
pub use outcome::outcome;

use crate::compare::sweep::SweepResults;
use crate::compare::{Standing, Summary, compare};
use crate::stats::{Estimate, units};

/// A difference is worth saying aloud from this ratio on.
const NOTABLE: f64 = 1.2;

/// The surprising ones first. `alone` are the workloads that are not one of many in a sweep.
pub fn findings(sweeps: &[SweepResults], alone: &[&Standing]) -> Vec<String> {
    let mut findings: Vec<String> = sweeps.iter().flat_map(crossovers::findings).collect();
    findings.extend(flips::within_workloads(alone));
    findings.extend(flips::between_workloads(alone));
    findings.extend(surprises::total_against_typical(alone));
    findings.extend(surprises::less_work_more_time(alone));
    findings.extend(headline::of_the_core(alone));
    findings.extend(surprises::widest_gap(alone));
    findings.extend(unfinished(alone));
    findings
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

/// Who left boards or missed wins, over all the workloads.
fn unfinished(standings: &[&Standing]) -> Option<String> {
    let rows = || standings.iter().flat_map(|standing| &standing.rows);
    let mut names: Vec<&str> = rows().map(Summary::strategy).collect();
    names.sort_unstable();
    names.dedup();
    let mut parts: Vec<String> = Vec::new();
    for name in names {
        let own = || rows().filter(|row| row.strategy() == name);
        let left: usize =
            own().map(|row| row.series.records.len() - row.finished - row.missed).sum();
        let missed: usize = own().map(|row| row.missed).sum();
        parts.extend(
            (left > 0).then(|| format!("{name} left {} unfinished", units::plural(left, "board"))),
        );
        parts.extend(
            (missed > 0).then(|| format!("{name} missed {}", units::plural(missed, "win"))),
        );
    }
    (!parts.is_empty())
        .then(|| format!("In all, {}.", units::listed(parts.iter().map(String::as_str))))
}
