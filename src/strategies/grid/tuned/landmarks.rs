//! [Landmarks](crate::strategies::grid::landmarks) with costs for the corners alone.
//!
//! The cost of any other cell follows from those of the corners that it sees.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corners::{Corners, Link};

const MAX_LANDMARKS: usize = 16;
const UNREACHED: u64 = u64::MAX / 2;
/// What choosing them takes for each corner.
const SCRATCH_BYTES: u64 = 16;

pub struct CornerLandmarks {
    count: usize,
    /// For each corner, its cost from each landmark.
    costs: Vec<u64>,
}

/// A goal's cost from each landmark.
pub type Bearings = [u64; MAX_LANDMARKS];

impl CornerLandmarks {
    /// As many as fit, which may be none. They are in the largest part of the map, each as far as
    /// it can be from those before.
    pub fn within(corners: &Corners, max_bytes: u64) -> Self {
        let for_each = (max_bytes / corners.count().max(1) as u64).saturating_sub(SCRATCH_BYTES);
        let count = MAX_LANDMARKS.min(for_each as usize / 8);
        let mut costs: Vec<u64> = vec![UNREACHED; corners.count() * count];
        let mut next = (count > 0).then(|| far_in_the_largest_part(corners)).flatten();
        for landmark in 0..count {
            let Some(from) = next else { break };
            let mut own: Vec<u64> = vec![UNREACHED; corners.count()];
            spread(corners, from, &mut own);
            costs
                .iter_mut()
                .skip(landmark)
                .step_by(count)
                .zip(own)
                .for_each(|(cost, own)| *cost = own);
            let nearest = costs.chunks(count).map(|row| row[..=landmark].iter().copied().min());
            let reached = (0u32..).zip(nearest).filter(|&(_, cost)| cost < Some(UNREACHED));
            next = reached.max_by_key(|&(_, cost)| cost).map(|(corner, _)| corner);
        }
        Self { count, costs }
    }

    #[inline]
    fn of(&self, corner: u32) -> &[u64] {
        &self.costs[corner as usize * self.count..][..self.count]
    }

    /// Of the goal that sees these corners.
    pub fn bearings(&self, links: &[Link]) -> Bearings {
        let mut bearings = [UNREACHED; MAX_LANDMARKS];
        for link in links {
            for (least, cost) in bearings.iter_mut().zip(self.of(link.corner)) {
                *least = (cost + link.cost).min(*least);
            }
        }
        bearings
    }

    /// At most the cost from here to that goal. `None` if a landmark reaches just one of the two.
    #[inline]
    pub fn bound(&self, corner: u32, goal: &Bearings) -> Option<u64> {
        let bounds = self.of(corner).iter().zip(goal).map(|(here, goal)| here.abs_diff(*goal));
        Some(bounds.fold(0, u64::max)).filter(|&bound| bound < UNREACHED / 2)
    }
}

fn far_in_the_largest_part(corners: &Corners) -> Option<u32> {
    let mut costs: Vec<u64> = vec![UNREACHED; corners.count()];
    let part = |first: u32| {
        (costs[first as usize] == UNREACHED).then(|| spread(corners, first, &mut costs))
    };
    (0..corners.count() as u32).filter_map(part).max().map(|(_, furthest)| furthest)
}

/// Dijkstra's algorithm. Returns how many corners it reached, and the furthest.
fn spread(corners: &Corners, from: u32, costs: &mut [u64]) -> (usize, u32) {
    let mut heap: BinaryHeap<Reverse<u128>> = BinaryHeap::from([Reverse(from.into())]);
    let (mut links, mut reached): (Vec<Link>, (usize, u32)) = (Vec::new(), (0, from));
    costs[from as usize] = 0;
    while let Some(Reverse(key)) = heap.pop() {
        let (cost, corner) = ((key >> 64) as u64, key as u32);
        if cost > costs[corner as usize] {
            continue;
        }
        reached = (reached.0 + 1, corner);
        corners.look_around(corners.point(corner), &mut links);
        for link in &links {
            let (cost, known) = (cost + link.cost, &mut costs[link.corner as usize]);
            if cost < *known {
                *known = cost;
                heap.push(Reverse(u128::from(cost) << 64 | u128::from(link.corner)));
            }
        }
    }
    reached
}
