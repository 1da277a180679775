//! Findings about two strategies on one workload: figures that disagree, and the widest gap.

use super::{Candidate, best, gap, pairs};
use crate::compare::{Standing, Summary, per_board_ratio};
use crate::stats::{Estimate, Verdict, units};

/// Takes a workload's name, the faster and the slower in total, and how many times as fast the first
/// is shown to be. Gives the size of an effect, and its sentence.
type SurpriseTest = fn(&str, [&Summary; 2], f64) -> Option<(f64, String)>;

/// The best of what `examine` finds among the ranked pairs of every workload.
fn among_pairs(standings: &[&Standing], examine: SurpriseTest) -> Option<String> {
    let candidates = standings.iter().flat_map(|standing| {
        pairs(standing).filter_map(|pair @ [fast, slow]| {
            fast.rank.and(slow.rank)?;
            let lead = shown_above_one(gap(fast, slow))?;
            let (size, sentence) = examine(standing.workload.name(), pair, lead)?;
            Some(Candidate { pair: pair.map(Summary::strategy), size, sentence })
        })
    });
    best(standings, candidates)
}

fn shown_above_one(ratio: Option<Estimate>) -> Option<f64> {
    Some(ratio.filter(|ratio| ratio.verdict() == Verdict::Slower)?.value)
}

/// One is faster in total, and the other by the per-board ratio.
pub fn total_against_typical(standings: &[&Standing]) -> Option<String> {
    among_pairs(standings, |workload, [fast, slow], lead| {
        let lag = shown_above_one(per_board_ratio(fast.series, slow.series))?;
        let sentence = format!(
            "The hard boards decide: on {workload}, {} is {} times as fast as {slow} in total, \
             but {slow} is {} times as fast when every board counts the same.",
            fast.strategy(),
            units::rough(lead),
            units::rough(lag),
            slow = slow.strategy(),
        );
        Some((lead.min(lag), sentence))
    })
}

/// The one that expands fewer states is the slower.
pub fn less_work_more_time(standings: &[&Standing]) -> Option<String> {
    among_pairs(standings, |workload, [fast, slow], lead| {
        let work = Some(fast.mean_nodes()? / slow.mean_nodes()?).filter(|work| work.is_finite())?;
        let sentence = format!(
            "Less work is not less time: on {workload}, {} expands {} times as many states as {}, \
             and is still {} times as fast.",
            fast.strategy(),
            units::rough(work),
            slow.strategy(),
            units::rough(lead),
        );
        Some((work.min(lead), sentence))
    })
}

/// How much the choice of strategy can matter. With only two, the headline has said that.
pub fn widest_gap(standings: &[&Standing]) -> Option<String> {
    let crowded: Vec<&Standing> =
        standings.iter().copied().filter(|standing| standing.ranked().count() > 2).collect();
    among_pairs(&crowded, |workload, [fast, slow], lead| {
        let (fast, slow, times) = (fast.strategy(), slow.strategy(), units::rough(lead));
        Some((
            lead,
            format!(
                "The choice matters: on {workload}, {slow} takes {times} times as long as {fast}."
            ),
        ))
    })
}
