//! A contraction hierarchy on the corners (Geisberger, Sanders, Schultes and Delling, 2008).
//!
//! The corners are taken out of the graph one by one, and each two neighbours of one are joined by a
//! shortcut past it. Then some cheapest path between any two corners first climbs, to corners that
//! were taken out later and later, and then descends.
//!
//! No shortcut is left out as needless. That makes the corners a tree, in which every edge that
//! climbs leads to an ancestor. The corners in narrow passages end up near its root.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::corners::{Corners, Link};
use crate::puzzle::grid::Point;

pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct CornerEdge {
    pub cost: u64,
    pub to: u32,
    /// For a shortcut, the corner that it passes, and the edges from there to its start and to its end.
    pub passed: Point,
    pub halves: [u32; 2],
}

#[derive(Clone, Default)]
pub struct Branch {
    /// In a walk round the tree, which comes to a parent before its children.
    pub place: u32,
    /// How many ancestors it has.
    pub depth: u32,
    /// Those that climb from it.
    pub edges: Range<usize>,
}

pub struct Hierarchy {
    /// Each corner with the edges that climb from it, in the order that they were taken out.
    corners: Vec<(u32, Range<usize>)>,
    pub edges: Vec<CornerEdge>,
    /// The most that it needed, with the least that labels for it will.
    pub bytes: u64,
}

/// What a corner takes here and in the labels, apart from its edges and its costs.
pub const CORNER_BYTES: u64 = 200;
/// An edge is in two lists, which may have twice the space that they need.
const EDGE_BYTES: u64 = 4 * size_of::<CornerEdge>() as u64;

impl Hierarchy {
    pub fn within(corners: &Corners, max_bytes: u64) -> Option<Self> {
        let count = corners.count();
        // Each of the most neighbours that a corner had is above nearly every corner, and so in its label.
        let need = |edges: usize, neighbours: usize| {
            count as u64 * (CORNER_BYTES + 8 * neighbours as u64) + edges as u64 * EDGE_BYTES
        };
        let (mut graph, mut links): (Vec<Vec<CornerEdge>>, Vec<Link>) = (Vec::new(), Vec::new());
        let (mut ends, mut bytes): (usize, u64) = (0, 0);
        for corner in 0..count as u32 {
            corners.look_around(corners.point(corner), &mut links);
            ends += links.len();
            bytes = Some(need(ends / 2, 0)).filter(|&bytes| bytes <= max_bytes)?;
            let passed = corners.point(corner);
            let edge = |link: &Link| CornerEdge {
                cost: link.cost,
                to: link.corner,
                passed,
                halves: [NONE; 2],
            };
            graph.push(links.iter().map(edge).collect());
        }

        // Few neighbours mean few shortcuts. A low height above what is gone keeps the tree shallow.
        let mut heights: Vec<u32> = vec![0; count];
        let priority = |edges: &[CornerEdge], height: u32| 2 * edges.len() as u32 + height;
        let mut waiting: BinaryHeap<Reverse<(u32, u32)>> = (0u32..)
            .zip(&graph)
            .map(|(corner, edges)| Reverse((priority(edges, 0), corner)))
            .collect();
        let mut hierarchy = Self { corners: Vec::with_capacity(count), edges: Vec::new(), bytes };
        let mut places: Vec<u32> = vec![NONE; count];
        while let Some(Reverse((queued, corner))) = waiting.pop() {
            let height = heights[corner as usize];
            if height == NONE || queued != priority(&graph[corner as usize], height) {
                continue;
            }
            heights[corner as usize] = NONE;
            let (climbing, first) =
                (std::mem::take(&mut graph[corner as usize]), hierarchy.edges.len());
            for (number, edge) in (first as u32..).zip(&climbing) {
                let (edges, above) = (&mut graph[edge.to as usize], &mut heights[edge.to as usize]);
                edges.retain(|other| other.to != corner);
                let shortcut = |(other_number, other): (u32, &CornerEdge)| CornerEdge {
                    cost: edge.cost + other.cost,
                    to: other.to,
                    passed: corners.point(corner),
                    halves: [number, other_number],
                };
                let others = (first as u32..).zip(&climbing).filter(|(other, _)| *other != number);
                ends += add_if_cheaper(edges, others.map(shortcut), &mut places);
                *above = (height + 1).max(*above);
                waiting.push(Reverse((priority(edges, *above), edge.to)));
            }
            hierarchy.bytes = hierarchy.bytes.max(need(ends / 2, climbing.len()));
            if hierarchy.bytes > max_bytes {
                return None;
            }
            hierarchy.edges.extend(climbing);
            hierarchy.corners.push((corner, first..hierarchy.edges.len()));
        }
        Some(hierarchy)
    }

    /// For each corner. Its parent is the first to be taken out of those that it climbs to.
    pub fn tree(&self) -> Vec<Branch> {
        let mut tree: Vec<Branch> = vec![Branch::default(); self.corners.len()];
        let mut parents: Vec<Option<usize>> = vec![None; tree.len()];
        for (corner, edges) in self.corners.iter().rev().cloned() {
            let above = self.edges[edges.clone()].iter().map(|edge| edge.to as usize);
            let parent = above.max_by_key(|&corner| tree[corner].depth);
            let depth = parent.map_or(0, |parent| tree[parent].depth + 1);
            (tree[corner as usize], parents[corner as usize]) =
                (Branch { place: 0, depth, edges }, parent);
        }
        // First each one's place after its parent, by the sizes of the subtrees before it.
        let (mut sizes, mut all): (Vec<u32>, u32) = (vec![1; tree.len()], 0);
        for corner in self.corners.iter().map(|&(corner, _)| corner as usize) {
            let size = sizes[corner];
            let before = parents[corner].map_or(&mut all, |parent| &mut sizes[parent]);
            tree[corner].place = *before;
            *before += size;
        }
        for corner in self.corners.iter().rev().map(|&(corner, _)| corner as usize) {
            tree[corner].place += parents[corner].map_or(0, |parent| tree[parent].place);
        }
        tree
    }
}

/// Returns how many were new. `places` has [`NONE`] for each corner, before and after.
#[inline]
fn add_if_cheaper(
    edges: &mut Vec<CornerEdge>,
    more: impl Iterator<Item = CornerEdge>,
    places: &mut [u32],
) -> usize {
    let before = edges.len();
    for (place, edge) in (0u32..).zip(&*edges) {
        places[edge.to as usize] = place;
    }
    for edge in more {
        match edges.get_mut(places[edge.to as usize] as usize) {
            Some(known) if edge.cost < known.cost => *known = edge,
            Some(_) => {}
            None => edges.push(edge),
        }
    }
    edges[..before].iter().for_each(|edge| places[edge.to as usize] = NONE);
    edges.len() - before
}
