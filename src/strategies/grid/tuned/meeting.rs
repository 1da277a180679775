//! The cheapest way between the corners that a start sees and those that a goal sees, from their labels.
//!
//! Trying each pair would read each label many times. Instead the corners of both sides are taken in
//! the order of the walk round the tree, with the best so far from each side to each ancestor.

use super::labels::{BLOCK, Labels, RankedCorner, least};
use super::sights::Sight;
use crate::puzzle::grid::Point;

/// A corner that one side sees.
#[derive(Clone, Copy)]
struct End {
    /// 0 for the start, and 1 for the goal.
    side: usize,
    place: u32,
    cost: f64,
    /// The entries that its label shares with the one before, and with the next of the other side.
    shared_before: usize,
    shared_after: usize,
}

/// Only its space is kept from one solve to the next.
#[derive(Default)]
pub struct Meeting {
    ends: Vec<End>,
    /// By side and by depth: the least cost so far to the ancestor there.
    costs: [Vec<f64>; 2],
}

/// From a start or a goal to a corner that it sees.
#[inline]
fn cost(cell: Point, vertex: &RankedCorner) -> f64 {
    cell.octile(vertex.point).0.cast_signed() as f64
}

impl Meeting {
    /// Adds the corners of the cheapest way to `bends`, if there is a way.
    #[expect(clippy::float_cmp, reason = "they are whole numbers")]
    pub fn connect(
        &mut self,
        labels: &Labels,
        cells: [Point; 2],
        sights: [Sight; 2],
        bends: &mut Vec<Point>,
    ) -> bool {
        let single = best_single(labels, cells, sights);
        self.line_up(labels, cells, sights);
        let Some((last, total)) =
            self.best_end(labels, single.map_or(f64::INFINITY, |(_, cost)| cost))
        else {
            bends.extend(single.map(|(point, _)| point));
            return single.is_some();
        };
        // Go back to the other end, and the ancestor, that gave that cost.
        let vertex = |end: &End| &labels.vertices[end.place as usize];
        let (later, mut shared) = (&self.ends[last], usize::MAX);
        let with_top = |pair: &'_ [End]| {
            let other = pair[0];
            shared = shared.min(pair[1].shared_before);
            let both = labels.of(vertex(&other))[..shared].iter().zip(labels.of(vertex(later)));
            let mut costs = both.map(|(first, second)| first + second);
            let between = total - other.cost - later.cost;
            (other.side != later.side)
                .then(|| Some((other, costs.position(|cost| cost == between)?)))?
        };
        let (other, top) =
            self.ends[..=last].windows(2).rev().find_map(with_top).expect("it gave that cost");
        let [from, to] = if later.side == 0 { [later, &other] } else { [&other, later] };
        labels.climb(vertex(from), top, bends);
        let downward = bends.len();
        labels.climb(vertex(to), top, bends);
        bends.pop();
        bends[downward..].reverse();
        true
    }

    /// Merges the two sides' corners.
    fn line_up(&mut self, labels: &Labels, cells: [Point; 2], sights: [Sight; 2]) {
        let ends = &mut self.ends;
        let (places, mut taken) = (sights.map(|sight| sight.leading_on), [0usize; 2]);
        let mut before: Option<u32> = None;
        ends.clear();
        ends.extend((0..places[0].len() + places[1].len()).map(|_| {
            let next =
                [0, 1].map(|side| places[side].get(taken[side]).copied().unwrap_or(u32::MAX));
            let (side, place) = (usize::from(next[1] < next[0]), next[0].min(next[1]));
            taken[side] += 1;
            let shared_before =
                before.replace(place).map_or(0, |before| labels.shared(before, place));
            let cost = cost(cells[side], &labels.vertices[place as usize]);
            End { side, place, cost, shared_before, shared_after: 0 }
        }));
        let (mut shared, mut longest): ([usize; 2], usize) = ([0; 2], 0);
        for end in ends.iter_mut().rev() {
            end.shared_after = shared[1 - end.side];
            longest = longest.max(end.shared_after);
            shared[end.side] = end.shared_before;
            shared[1 - end.side] = end.shared_after.min(end.shared_before);
        }
        for costs in &mut self.costs {
            costs.resize(costs.len().max(longest + 2 * BLOCK), 0.0);
        }
    }

    /// The later end of the cheapest way, and its cost, if that is under `bound`.
    fn best_end(&mut self, labels: &Labels, bound: f64) -> Option<(usize, f64)> {
        let (mut best, mut known): ((usize, f64), [usize; 2]) = ((0, bound), [0; 2]);
        for (at, end) in self.ends.iter().enumerate() {
            known = known.map(|known| known.min(end.shared_before));
            let (label, _) = labels.of(&labels.vertices[end.place as usize]).as_chunks::<BLOCK>();

            let (other, length) = (&mut self.costs[1 - end.side], known[1 - end.side]);
            other[length..][..BLOCK].fill(f64::INFINITY);
            let mut sums = [f64::INFINITY; BLOCK];
            for (other, own) in
                other.as_chunks::<BLOCK>().0.iter().zip(&label[..length.div_ceil(BLOCK)])
            {
                sums = std::array::from_fn(|lane| least(other[lane] + own[lane], sums[lane]));
            }
            let total = end.cost + least(least(sums[0], sums[2]), least(sums[1], sums[3]));
            if total < best.1 {
                best = (at, total);
            }

            let (costs, length) = (&mut self.costs[end.side], &mut known[end.side]);
            costs[*length..end.shared_after.max(*length)].fill(f64::INFINITY);
            *length = end.shared_after.max(*length);
            let blocks = &label[..end.shared_after.div_ceil(BLOCK)];
            for (costs, own) in costs.as_chunks_mut::<BLOCK>().0.iter_mut().zip(blocks) {
                *costs = std::array::from_fn(|lane| least(end.cost + own[lane], costs[lane]));
            }
        }
        Some(best).filter(|&(_, total)| total < bound)
    }
}

/// The cheapest path that has just one corner, which therefore need not lead on to another.
fn best_single(
    labels: &Labels,
    cells: [Point; 2],
    [first, second]: [Sight; 2],
) -> Option<(Point, f64)> {
    if first.summary & second.summary == 0 {
        return None;
    }
    let mut may_be_seen = [false; 1024];
    first.all.iter().for_each(|&place| may_be_seen[place as usize % 1024] = true);
    let is_seen = |place: &&u32| may_be_seen[**place as usize % 1024] && first.all.contains(place);
    let both = second.all.iter().filter(is_seen).map(|&place| &labels.vertices[place as usize]);
    let paths = both.map(|vertex| (vertex.point, cost(cells[0], vertex) + cost(cells[1], vertex)));
    paths.min_by(|a, b| a.1.total_cmp(&b.1))
}
