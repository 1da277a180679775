//! IDA\* that looks up only what a move has changed: one group's entry in each view.
//!
//! Most of the time is spent waiting for those entries. So all the children of a node are looked up
//! before any is judged, and the waits overlap.

use super::database::Placing;
use super::databases::{Databases, MAX_GROUPS};
use crate::puzzle::tiles::{Position, Tiles};
use crate::puzzle::{Cost, Direction, Moves, Path, Question};
use crate::search::{Event, Exhausted, Fate, Node, Probe};

pub fn deepen(
    databases: &Databases,
    start: Position,
    question: Question,
    probe: &mut impl Probe<Tiles>,
) -> Result<Option<Path>, Exhausted> {
    let mut placings = [[Placing::default(); MAX_GROUPS]; 2];
    for (placings, view) in placings.iter_mut().zip(&databases.views) {
        *placings = databases.placings(view, &start);
    }
    let sums: [u8; 2] = placings.map(|view| view.iter().map(|placing| placing.moves).sum());
    let mut search = Descent { databases, placings, threshold: 0, backward: Path::default() };
    // Every bound and every solution of a position is odd, or every one is even.
    let thresholds = (u32::from(sums[0].max(sums[1]))..).step_by(2);
    for threshold in thresholds.take_while(|&moves| question.allows(Moves(moves))) {
        probe.record(Event::Threshold(Cost(threshold.into())));
        search.threshold = threshold;
        if search.descend(Node::root(start), sums, None, probe)? {
            return Ok(Some(search.backward.reversed()));
        }
    }
    Ok(None)
}

struct Descent<'a> {
    databases: &'a Databases,
    /// Those of the node in hand, by view and then by group.
    placings: [[Placing; MAX_GROUPS]; 2],
    threshold: u32,
    backward: Path,
}

/// What a move changes in each view: the group, its placing, and the sum over all the groups.
#[derive(Clone, Copy, Default)]
struct MoveEffect {
    groups: [u8; 2],
    placings: [Placing; 2],
    sums: [u8; 2],
}

impl Descent<'_> {
    fn descend(
        &mut self,
        node: Node<Position>,
        sums: [u8; 2],
        last: Option<Direction>,
        probe: &mut impl Probe<Tiles>,
    ) -> Result<bool, Exhausted> {
        probe.allow_recursion(node.depth)?;
        probe.expand(node)?;
        let (shape, blank) = (self.databases.shape, node.state.blank());
        let mut changes = [MoveEffect::default(); 4];
        for (by, way) in shape.ways(blank, last) {
            changes[by as usize] = self.change(&node.state, sums, way.to.into());
        }
        for (by, way) in shape.ways(blank, last) {
            let change = &mut changes[by as usize];
            let (child, left) =
                (node.child(node.state.slid(way)), change.sums[0].max(change.sums[1]));
            if child.depth.0 + u32::from(left) > self.threshold {
                probe.generate(node, by, Fate::CutOff(child.state));
                continue;
            }
            probe.generate(node, by, if left == 0 { Fate::Won } else { Fate::Kept(child.state) });
            self.swap(change);
            if left == 0 || self.descend(child, change.sums, Some(by), probe)? {
                self.backward.push(by);
                return Ok(true);
            }
            self.swap(change);
        }
        Ok(false)
    }

    /// Of moving the tile on this cell into the blank.
    #[inline]
    fn change(&self, position: &Position, sums: [u8; 2], cell: usize) -> MoveEffect {
        let (tile, mut change) = (position.tile(cell), MoveEffect::default());
        for (side, view) in self.databases.views.iter().enumerate().take(2) {
            let group = view.groups[tile];
            let before = self.placings[side][usize::from(group) % MAX_GROUPS];
            let [from, to] = [cell, position.blank()].map(|cell| view.cells[cell % 32].into());
            let after = self.databases.groups[usize::from(group)].slid(before, from, to);
            (change.groups[side], change.placings[side]) = (group, after);
            change.sums[side] = sums[side] - before.moves + after.moves;
        }
        change
    }

    /// Makes a change, or takes it back.
    #[inline]
    fn swap(&mut self, change: &mut MoveEffect) {
        for side in 0..2 {
            let own = &mut self.placings[side][usize::from(change.groups[side]) % MAX_GROUPS];
            std::mem::swap(own, &mut change.placings[side]);
        }
    }
}
