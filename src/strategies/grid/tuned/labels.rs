//! Hub labels on the tree of the [hierarchy](super::hierarchy) (after Ouyang and others, 2018).
//!
//! A corner's *label* is the cost of climbing to each of its ancestors, the root first. The top of
//! a cheapest path is an ancestor of both its ends. So the least cost between two corners is the
//! least sum of two entries, over the part of their labels that they have in common.
//!
//! Here a corner goes by its place in the walk round the tree. The costs are whole numbers that are
//! kept as `f64`, for which every processor can take the least of several at once.

use super::corners::Corners;
use super::hierarchy::{CORNER_BYTES, CornerEdge, Hierarchy, NONE};
use crate::puzzle::grid::Point;

/// A label is read in blocks of so many entries, and so may be read past its end.
pub const BLOCK: usize = 4;
/// A sum of four such costs is exact. It is half a million moves.
const MAX_COST: f64 = (1u64 << 51) as f64;

#[derive(Clone, Copy, Default)]
pub struct RankedCorner {
    pub point: Point,
    /// How many ancestors it has. Its label has an entry for itself too.
    pub depth: u32,
    label: u32,
    climbs: [u32; 2],
}

/// An edge, with the depth and the label of where it leads.
struct Climb {
    cost: f64,
    to: u32,
    depth: u32,
    label: u32,
    passed: Point,
    halves: [u32; 2],
}

pub struct Labels {
    /// The place of each corner.
    pub places: Vec<u32>,
    pub vertices: Vec<RankedCorner>,
    climbs: Vec<Climb>,
    costs: Vec<f64>,
    /// For each power of two and each place: the least depth in so many places from there on.
    least_depths: Vec<Vec<u32>>,
}

/// Of two costs. `f64::min` is slower, since it minds what is not a number.
#[inline]
pub fn least(first: f64, second: f64) -> f64 {
    if first < second { first } else { second }
}

impl Labels {
    /// With the most bytes that it needed.
    pub fn within(corners: &Corners, max_bytes: u64) -> Option<(Self, u64)> {
        let hierarchy = Hierarchy::within(corners, max_bytes)?;
        let (tree, edges) = (hierarchy.tree(), &hierarchy.edges);
        let entries: u64 = tree.iter().map(|branch| u64::from(branch.depth) + 1).sum();
        let edge_bytes = (edges.len() * (2 * size_of::<CornerEdge>() + size_of::<Climb>())) as u64;
        let bytes =
            hierarchy.bytes.max(8 * entries + edge_bytes + tree.len() as u64 * CORNER_BYTES);
        if bytes > max_bytes {
            return None;
        }
        let mut vertices: Vec<RankedCorner> = vec![RankedCorner::default(); tree.len()];
        for (corner, branch) in (0u32..).zip(&tree) {
            let climbs = [branch.edges.start as u32, branch.edges.end as u32];
            vertices[branch.place as usize] = RankedCorner {
                point: corners.point(corner),
                depth: branch.depth,
                label: 0,
                climbs,
            };
        }
        let mut next: u32 = 0;
        for vertex in &mut vertices {
            (vertex.label, next) = (next, next + vertex.depth + 1);
        }
        let climb = |&CornerEdge { cost, to, passed, halves }: &CornerEdge| {
            let to = tree[to as usize].place;
            let RankedCorner { depth, label, .. } = vertices[to as usize];
            Climb { cost: cost as f64, to, depth, label, passed, halves }
        };
        let mut labels = Self {
            places: tree.iter().map(|branch| branch.place).collect(),
            climbs: edges.iter().map(climb).collect(),
            costs: vec![MAX_COST; entries as usize + BLOCK],
            least_depths: least_depths(&vertices),
            vertices,
        };
        labels.fill();
        labels.costs[..entries as usize]
            .iter()
            .all(|&cost| cost < MAX_COST)
            .then_some((labels, bytes))
    }

    fn fill(&mut self) {
        for vertex in &self.vertices {
            let (earlier, own) = self.costs.split_at_mut(vertex.label as usize);
            own[vertex.depth as usize] = 0.0;
            for climb in &self.climbs[vertex.climbs[0] as usize..vertex.climbs[1] as usize] {
                let above = &earlier[climb.label as usize..][..=climb.depth as usize];
                for (own, above) in own.iter_mut().zip(above) {
                    *own = least(climb.cost + above, *own);
                }
            }
        }
    }

    /// Its label, and whatever follows that.
    #[inline]
    pub fn of(&self, vertex: &RankedCorner) -> &[f64] {
        &self.costs[vertex.label as usize..]
    }

    /// How many entries of their labels are for the same corners. `first` is not the greater.
    #[inline]
    pub fn shared(&self, first: u32, second: u32) -> usize {
        let Some(power) = (second - first).checked_ilog2() else {
            return self.vertices[first as usize].depth as usize + 1;
        };
        let depths = &self.least_depths[power as usize];
        depths[first as usize + 1].min(depths[second as usize + 1 - (1 << power)]) as usize
    }

    /// Adds the corners from this one to its ancestor at that depth, with both of those.
    #[expect(clippy::float_cmp, reason = "they are whole numbers")]
    pub fn climb<'a>(&'a self, mut here: &'a RankedCorner, depth: usize, bends: &mut Vec<Point>) {
        bends.push(here.point);
        while here.depth as usize > depth {
            let left = self.of(here)[depth];
            let is_on_the_way = |climb: &&Climb| {
                climb.depth as usize >= depth
                    && climb.cost + self.costs[climb.label as usize + depth] == left
            };
            let climbs = &self.climbs[here.climbs[0] as usize..here.climbs[1] as usize];
            let climb = climbs.iter().find(is_on_the_way).expect("one of them gave that cost");
            self.unpack(climb, 0, bends);
            here = &self.vertices[climb.to as usize];
            bends.push(here.point);
        }
    }

    /// Adds the corners that an edge passes: upward if `first` is 0, and downward if it is 1.
    fn unpack(&self, climb: &Climb, first: usize, bends: &mut Vec<Point>) {
        if climb.halves[0] != NONE {
            self.unpack(&self.climbs[climb.halves[first] as usize], 1, bends);
            bends.push(climb.passed);
            self.unpack(&self.climbs[climb.halves[1 - first] as usize], 0, bends);
        }
    }
}

fn least_depths(vertices: &[RankedCorner]) -> Vec<Vec<u32>> {
    let mut least: Vec<Vec<u32>> = vec![vertices.iter().map(|vertex| vertex.depth).collect()];
    for power in 0..vertices.len().max(1).ilog2() as usize {
        let halves = least[power].iter().zip(&least[power][1 << power..]);
        least.push(halves.map(|(&first, &second)| first.min(second)).collect());
    }
    least
}
