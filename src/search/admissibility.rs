//! Checks that a heuristic is admissible and consistent.

use super::{Entry, Graph};
use crate::puzzle::{Cost, Puzzle};
use crate::question::PrintedCost;

/// The error shows a state where the entry's heuristic, if it has one, is not.
pub fn check<P: Puzzle>(entry: &Entry<P>, instance: &P, graph: &Graph<P>) -> Result<(), String> {
    let Some(name) = entry.heuristic() else { return Ok(()) };
    let estimates = entry.estimates(instance, &graph.states);
    let estimates =
        estimates.ok_or_else(|| format!("the heuristic {name} cannot be built for\n{instance}"))?;
    let printed = |cost: Cost| PrintedCost::of(cost, P::COST_UNIT);
    let fault = |kind: &str, at: usize, but: String| {
        let state = instance.show_state(&graph.states[at]);
        let said =
            estimates[at].map_or("\"dead end\"".to_owned(), |cost| printed(cost).to_string());
        Err(format!(
            "the heuristic {name} is not {kind}: it says {said} of this state, but {but}\n{state}\n\nThe instance is\n{instance}"
        ))
    };
    for (at, distance) in graph.distances.iter().enumerate() {
        if let Some(distance) = distance.filter(|&distance| is_above(estimates[at], distance)) {
            return fault(
                "admissible",
                at,
                format!("a win from there costs {}", printed(distance)),
            );
        }
    }
    for (at, edges) in graph.edges.iter().enumerate() {
        for edge in edges {
            let after = edge.to.and_then(|to| estimates[to]);
            if let Some(after) = after.filter(|&after| is_above(estimates[at], edge.cost + after)) {
                let but = format!(
                    "{} after the move {}, which costs {}",
                    printed(after),
                    edge.by,
                    printed(edge.cost)
                );
                return fault("consistent", at, but);
            }
        }
    }
    Ok(())
}

/// A dead end is above any cost.
fn is_above(estimate: Option<Cost>, cost: Cost) -> bool {
    estimate.is_none_or(|estimate| estimate > cost)
}

/// The same on the states nearest to the start, for an instance of any size.
pub fn check_near_the_start<P: Puzzle>(entry: &Entry<P>, board: &P) -> Result<(), String> {
    const STATES: usize = 5000;
    check(entry, board, &Graph::around_the_start(board, STATES))
}
