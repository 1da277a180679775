//! Lists connected sets of cells without looking at the far more numerous unconnected ones.

use crate::puzzle::marbles::distances::grown;

/// Shows `visit` every connected region that has all the cells of `open`, and any of `undecided`.
pub fn for_each(open: u64, undecided: u64, visit: &mut impl FnMut(u64)) {
    if open == 0 {
        // Each undecided cell in turn is the highest of the region.
        if let Some(cell) = highest(undecided) {
            for_each(0, undecided ^ cell, visit);
            for_each(cell, undecided ^ cell, visit);
        }
        return;
    }
    let reached = reachable(open & open.wrapping_neg(), open | undecided);
    if reached & open == open {
        decide(open, undecided & reached, visit);
    }
}

/// As [`for_each`], where `open` and `undecided` together are known to be connected.
fn decide(open: u64, undecided: u64, visit: &mut impl FnMut(u64)) {
    let Some(cell) = highest(undecided) else { return visit(open) };
    for_each(open, undecided ^ cell, visit);
    decide(open | cell, undecided ^ cell, visit);
}

fn highest(cells: u64) -> Option<u64> {
    cells.checked_ilog2().map(|bit| 1 << bit)
}

/// The cells of `within` that are connected to `start`.
fn reachable(start: u64, within: u64) -> u64 {
    let mut reached = start;
    loop {
        let further = grown(reached) & within;
        if further == reached {
            return reached;
        }
        reached = further;
    }
}
