//! **IDA\***, or iterative-deepening A\* (Korf, 1985).
//!
//! Search depth first, and cut off every node whose cost plus the heuristic's estimate passes a
//! threshold. The first threshold is the estimate at the start, and each later one is the least
//! value that was cut off. So the first win within a threshold is a cheapest one.
//!
//! It remembers only the path in hand, so its memory grows with the depth alone, and a node costs
//! no heap and no hashing. In return it repeats the earlier iterations, and searches a state once for
//! every way to it. It wins where the ways are few and A\* would run out of memory, as on the 15-puzzle.

use super::stepping::{can_win, deepening, steps};
use crate::puzzle::{Cost, Heuristic, Moves, Next, Path, Question, Space};
use crate::search::{
    About, Answer, BuildHeuristic, Event, Exhausted, Fate, Node, Probe, Strategy, Tables,
};

/// Above any estimate.
const NEVER: Cost = Cost(u64::MAX);

pub struct Idastar<B>(pub B);

impl<S: Space, B: BuildHeuristic<S>> Strategy<S> for Idastar<B> {
    fn about(&self) -> About {
        deepening::<S>(About::new(
            "idastar",
            "Iterative deepening by the cost so far plus the heuristic, with no table",
        ))
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let heuristic = self.0.build(space, probe);
        heuristic.and_then(|heuristic| deepen(space, question, heuristic, probe)).into()
    }

    fn prepare(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted> {
        self.0.prepare(space, tables)
    }
}

fn deepen<S: Space>(
    space: &S,
    question: Question,
    heuristic: impl Heuristic<S>,
    probe: &mut impl Probe<S>,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    let root = Node::root(space.start());
    let least_cut = heuristic.at(&root.state).unwrap_or(NEVER);
    let mut search =
        ThresholdDfs { space, heuristic, threshold: Cost(0), least_cut, backward: Path::default() };
    while search.least_cut < NEVER && can_win::<S>(question, Moves(0), search.least_cut) {
        search.threshold = std::mem::replace(&mut search.least_cut, NEVER);
        probe.record(Event::Threshold(search.threshold));
        if search.descend(&root, Cost(0), None, probe)? {
            return Ok(Some(search.backward.reversed()));
        }
    }
    Ok(None)
}

struct ThresholdDfs<'a, S: Space, H> {
    space: &'a S,
    heuristic: H,
    threshold: Cost,
    /// The least estimate that this iteration has cut off: the next threshold.
    least_cut: Cost,
    /// The winning path from its end, which grows as the calls return.
    backward: Path<S::Move>,
}

impl<S: Space, H: Heuristic<S>> ThresholdDfs<'_, S, H> {
    /// Says whether a win within the threshold lies below `node`, whose path has cost `paid`.
    fn descend(
        &mut self,
        node: &Node<S::State>,
        paid: Cost,
        last: Option<S::Move>,
        probe: &mut impl Probe<S>,
    ) -> Result<bool, Exhausted> {
        probe.allow_recursion(node.depth)?;
        probe.expand(node.clone())?;
        for step in steps(self.space, &node.state, last) {
            let (by, cost) = (step.by, paid + step.cost);
            let wins = match step.to {
                Next::Lost => {
                    probe.generate(node.clone(), by, Fate::Lost);
                    false
                }
                Next::Won => {
                    probe.generate(node.clone(), by, Fate::Won);
                    self.is_within_threshold(cost)
                }
                Next::State(next) => {
                    let left = self.heuristic.at(&next);
                    if left.is_some_and(|left| self.is_within_threshold(cost + left)) {
                        probe.generate(node.clone(), by, Fate::Kept(next.clone()));
                        self.descend(&node.child(next), cost, Some(by), probe)?
                    } else {
                        probe.generate(node.clone(), by, Fate::CutOff(next));
                        false
                    }
                }
            };
            if wins {
                self.backward.push(by);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// An estimate that is not is noted for the next iteration.
    #[inline]
    fn is_within_threshold(&mut self, estimate: Cost) -> bool {
        if estimate > self.threshold {
            self.least_cut = self.least_cut.min(estimate);
        }
        estimate <= self.threshold
    }
}
