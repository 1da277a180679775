//! **The tuned solver for sliding tiles.** It is the default of `solve`, and the witness of `bench`.
//!
//! IDA\* on the pattern databases, with nothing worked out twice. A move changes one tile, and so one
//! group's entry in each view: that costs one new lookup a view, and the second is skipped once
//! the first has cut the node off.
//!
//! It has a loop of its own, so that its answers are a check on `idastar`'s. It wins wherever the
//! search is long enough to pay for the tables.

use std::sync::Arc;

use super::pattern::Databases;
use crate::puzzle::tiles::{Position, Tiles};
use crate::puzzle::{Cost, Direction, Moves, Path, Question, Space};
use crate::search::{About, Answer, Event, Exhausted, Fate, Node, Probe, Strategy, Tables};

#[derive(Default)]
pub struct Tuned(Option<Arc<Databases>>);

impl Strategy<Tiles> for Tuned {
    fn about(&self) -> About {
        About::new(
            "tuned",
            "IDA* on pattern databases, which looks up only what a move has changed",
        )
    }

    fn prepare(&mut self, tiles: &Tiles, tables: &mut Tables) -> Result<(), Exhausted> {
        Databases::fetch(&mut self.0, tiles, tables)
    }

    fn solve(
        &mut self,
        tiles: &Tiles,
        question: Question,
        probe: &mut impl Probe<Tiles>,
    ) -> Answer {
        let databases = self.0.as_deref().expect("it has been prepared");
        match databases.views.len() {
            1 => deepen::<1>(databases, tiles.start(), question, probe),
            _ => deepen::<2>(databases, tiles.start(), question, probe),
        }
        .into()
    }
}

/// For each view, the indices of a position and the sum of their entries.
type Bounds<const VIEWS: usize> = [(u128, u8); VIEWS];

fn deepen<const VIEWS: usize>(
    databases: &Databases,
    start: Position,
    question: Question,
    probe: &mut impl Probe<Tiles>,
) -> Result<Option<Path>, Exhausted> {
    let bounds: Bounds<VIEWS> = std::array::from_fn(|view| {
        let view = &databases.views[view];
        (databases.indices(view, &start), databases.moves(view, &start))
    });
    let least = bounds.iter().map(|&(_, moves)| u32::from(moves)).max().unwrap_or(0);
    let mut search = Search { databases, threshold: 0, backward: Path::default() };
    // Every bound and every solution of a position is odd, or every one is even.
    for threshold in (least..).step_by(2).take_while(|&moves| question.allows(Moves(moves))) {
        probe.record(Event::Threshold(Cost(threshold.into())));
        search.threshold = threshold;
        if search.descend(Node::root(start), &bounds, None, probe)? {
            return Ok(Some(search.backward.reversed()));
        }
    }
    Ok(None)
}

struct Search<'a> {
    databases: &'a Databases,
    threshold: u32,
    backward: Path,
}

impl Search<'_> {
    fn descend<const VIEWS: usize>(
        &mut self,
        node: Node<Position>,
        bounds: &Bounds<VIEWS>,
        last: Option<Direction>,
        probe: &mut impl Probe<Tiles>,
    ) -> Result<bool, Exhausted> {
        probe.allow_recursion(node.depth)?;
        probe.expand(node)?;
        let (databases, blank) = (self.databases, node.state.blank());
        let allowed = self.threshold - node.depth.0;
        for (by, way) in databases.shape.ways(blank, last) {
            let to = usize::from(way.to);
            let (tile, mut next) = (node.state.tile(to), *bounds);
            let is_kept = next.iter_mut().zip(&databases.views).all(|((indices, moves), view)| {
                let group = usize::from(view.groups[tile]);
                *moves -= databases.moves_of_group(*indices, view.cells[blank], group);
                *indices = *indices + view.parts[blank][tile] - view.parts[to][tile];
                *moves += databases.moves_of_group(*indices, view.cells[to], group);
                u32::from(*moves) < allowed
            });
            let child = node.child(node.state.slid(way));
            let fate = match (is_kept, next[0].1) {
                (false, _) => Fate::CutOff(child.state),
                (_, 0) => Fate::Won,
                _ => Fate::Kept(child.state),
            };
            probe.generate(node, by, fate);
            if fate == Fate::Won || is_kept && self.descend(child, &next, Some(by), probe)? {
                self.backward.push(by);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
