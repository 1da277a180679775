//! **Landmarks**, or the differential heuristic (Goldberg and Harrelson, 2005).
//!
//! Choose a few cells, and work out the true cost from each of them to every cell. If a landmark is
//! 90 from the goal and 20 from here, then here is at least 70 from the goal: otherwise the way
//! through here would be cheaper than 90. The best of those bounds counts, or the octile distance if
//! that is higher. Unlike that, it knows about walls.
//!
//! A landmark helps most when it lies behind the start or the goal. So each is put as far as it can be
//! from those before it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::per_map::PerMap;
use crate::puzzle::grid::{Grid, Map, Point};
use crate::puzzle::{Cost, Heuristic, Reversible};
use crate::search::{BuildHeuristic, Exhausted, Probe, Tables};

/// A map has as many landmarks as fit in 64 MiB, but no more than fill a cache line for each cell.
const MAX_ENTRIES: usize = 8 << 20;
const MAX_LANDMARKS: usize = 8;
const UNREACHED: u64 = u64::MAX;

#[derive(Clone, Default)]
pub struct Landmarks(PerMap<Costs>);

/// For each cell, its cost from each landmark.
struct Costs {
    landmarks: usize,
    costs: Vec<u64>,
}

impl BuildHeuristic<Grid> for Landmarks {
    #[inline]
    fn build<'a, P: Probe<Grid>>(
        &'a self,
        grid: &'a Grid,
        _: &mut P,
    ) -> Result<impl Heuristic<Grid> + use<'a, P>, Exhausted> {
        let Costs { landmarks, costs } = self.0.get();
        let costs_to =
            move |cell: Point| &costs[grid.cells().index(cell) * landmarks..][..*landmarks];
        let to_goal = costs_to(grid.goal());
        Ok(move |&cell: &Point| {
            let bounds =
                costs_to(cell).iter().zip(to_goal).map(|(here, goal)| here.abs_diff(*goal));
            let best = bounds.fold(cell.octile(grid.goal()).0, u64::max);
            // A landmark reaches one of the two and not the other.
            (best < UNREACHED / 2).then_some(Cost(best))
        })
    }

    #[inline]
    fn prepare(&mut self, grid: &Grid, tables: &mut Tables) -> Result<(), Exhausted> {
        let cells = cell_count(grid.cells());
        self.0.fetch(grid, tables, 8 * cells * landmark_count(cells), prepare)
    }
}

fn cell_count(map: &Map) -> usize {
    map.size().rows * map.size().cols
}

fn landmark_count(cells: usize) -> usize {
    (MAX_ENTRIES / cells).min(MAX_LANDMARKS)
}

/// They are all in the largest region. Within any other, the octile distance is all that is left.
fn prepare(map: &Map) -> Costs {
    let (region, landmarks) = (map.largest_region(), landmark_count(cell_count(map)));
    let mut costs = vec![UNREACHED; cell_count(map) * landmarks];
    // The flood that found the region ended far from where it began.
    let mut next = region.last().copied();
    for landmark in 0..landmarks {
        let Some(from) = next else { break };
        spread(map, from, &mut costs[landmark..], landmarks);
        let nearest =
            |cell: &Point| costs[map.index(*cell) * landmarks..][..=landmark].iter().copied().min();
        next = region.iter().copied().max_by_key(nearest);
    }
    Costs { landmarks, costs }
}

/// Dijkstra's algorithm to every cell. A cell's entry is at `stride` times its index.
fn spread(map: &Map, from: Point, costs: &mut [u64], stride: usize) {
    let mut heap: BinaryHeap<Reverse<(u64, Point)>> = BinaryHeap::from([Reverse((0, from))]);
    costs[map.index(from) * stride] = 0;
    while let Some(Reverse((cost, cell))) = heap.pop() {
        if cost > costs[map.index(cell) * stride] {
            continue;
        }
        for way in map.moves(cell) {
            let (next, cost) = (cell.moved(way, 1), cost + way.cost().0);
            let known = &mut costs[map.index(next) * stride];
            if cost < *known {
                *known = cost;
                heap.push(Reverse((cost, next)));
            }
        }
    }
}
