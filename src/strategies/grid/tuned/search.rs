//! A\* on the corners, for a map whose labels would not fit, such as a large one of scattered walls.
//!
//! The graph is never stored. Among many corners, looking around from one is nearly as quick as
//! reading a list.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corners::{Corners, Link};
use super::landmarks::CornerLandmarks;
use super::legs::{node_at, tell_ends, way_toward};
use super::turns::Heading;
use crate::puzzle::grid::{Grid, Point};
use crate::puzzle::{Moves, Reversible, Space};
use crate::search::{Exhausted, Fate, Node, Probe};

/// The cheapest way known to a corner.
#[derive(Clone, Copy)]
struct ReachedCorner {
    cost: u64,
    depth: Moves,
    /// Itself, if the start sees it.
    parent: u32,
    heading: Heading,
    is_closed: bool,
    sees_goal: bool,
}

const UNREACHED: ReachedCorner = ReachedCorner {
    cost: u64::MAX,
    depth: Moves(0),
    parent: 0,
    heading: 0,
    is_closed: false,
    sees_goal: false,
};

/// Only its space is kept from one solve to the next.
#[derive(Default)]
pub struct CornerSearch {
    reached: Vec<ReachedCorner>,
    /// The entries of that to put back.
    touched: Vec<u32>,
    /// From the highest bits down: the estimate, what is left of it, and the corner.
    heap: BinaryHeap<Reverse<u128>>,
    links: Vec<Link>,
    from_goal: Vec<Link>,
}

impl CornerSearch {
    /// Adds the corners of the cheapest way to `bends`, if there is a way.
    pub fn connect(
        &mut self,
        corners: &Corners,
        landmarks: &CornerLandmarks,
        grid: &Grid,
        bends: &mut Vec<Point>,
        probe: &mut impl Probe<Grid>,
    ) -> Result<bool, Exhausted> {
        let Self { reached, touched, heap, links, from_goal } = self;
        corners.look_around(grid.start(), links);
        corners.look_around(grid.goal(), from_goal);
        let point = |link: &Link| corners.point(link.corner);
        tell_ends(grid, [&*links, &*from_goal].map(|links| links.iter().map(point)), probe)?;
        touched.drain(..).for_each(|corner| reached[corner as usize] = UNREACHED);
        heap.clear();
        probe.allow_bytes(corners.count() * size_of::<ReachedCorner>())?;
        reached.resize(corners.count(), UNREACHED);

        let bearings = landmarks.bearings(from_goal);
        let key = |corner: u32, cost: u64| {
            let left = landmarks
                .bound(corner, &bearings)?
                .max(corners.point(corner).octile(grid.goal()).0);
            Some(Reverse(
                u128::from(cost + left) << 64 | u128::from(left >> 28 << 32 | u64::from(corner)),
            ))
        };
        for &Link { corner, heading, cost } in &*links {
            let depth = node_at(Node::root(grid.start()), corners.point(corner)).depth;
            reached[corner as usize] =
                ReachedCorner { cost, depth, parent: corner, heading, ..UNREACHED };
            heap.extend(key(corner, cost));
        }
        for link in &*from_goal {
            reached[link.corner as usize].sees_goal = true;
        }
        touched.extend(links.iter().chain(&*from_goal).map(|link| link.corner));

        while let Some(Reverse(least)) = heap.pop() {
            let (corner, here) = (least as u32, reached[least as u32 as usize]);
            if std::mem::replace(&mut reached[corner as usize].is_closed, true) {
                continue;
            }
            let node = Node { state: corners.point(corner), depth: here.depth };
            probe.expand(node)?;
            // What is left from here is exact, so nothing that waits can be cheaper.
            if here.sees_goal {
                probe.generate(node, way_toward(node.state, grid.goal()), Fate::Won);
                let parent =
                    |&at: &u32| Some(reached[at as usize].parent).filter(|&parent| parent != at);
                let first = bends.len();
                bends.extend(
                    std::iter::successors(Some(corner), parent).map(|at| corners.point(at)),
                );
                bends[first..].reverse();
                return Ok(true);
            }
            corners.look_around(node.state, links);
            let onward = corners.onward(corner, here.heading);
            for link in links.iter().filter(|link| onward >> link.heading & 1 == 1) {
                let (known, cost) = (&mut reached[link.corner as usize], here.cost + link.cost);
                let next = node_at(node, corners.point(link.corner));
                let fate = Fate::kept_if(cost < known.cost, next.state);
                probe.generate(node, way_toward(node.state, next.state), fate);
                if cost < known.cost {
                    *known = ReachedCorner {
                        cost,
                        depth: next.depth,
                        parent: corner,
                        heading: link.heading,
                        ..*known
                    };
                    touched.push(link.corner);
                    heap.extend(key(link.corner, cost));
                }
            }
        }
        Ok(false)
    }
}
