//! **Depth-first search on positions.**
//!
//! Try every path within the move limit, and remember only the one in hand. On marbles it is the
//! tree of `dfs-copy`, node for node: the walls never change, so a child needs only the two
//! positions, and the board is shared.
//!
//! With b moves from a state and a limit of d, it tries up to b^d paths. Memory is one small stack
//! frame a move. It wins when any path will do and one lies early in its order.

use super::stepping::{counting_moves, steps};
use crate::puzzle::{Goal, Moves, Next, Path, Question, Space, Step};
use crate::search::{About, Answer, Exhausted, Fate, Node, Probe, Strategy};

pub struct DfsPositions;

impl<S: Space> Strategy<S> for DfsPositions {
    fn about(&self) -> About {
        counting_moves::<S>(About::new(
            "dfs-positions",
            "Depth-first search that keeps only the positions, and copies no board",
        ))
        .needing_limit()
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let longest = question.limit.unwrap_or(Moves(u32::MAX));
        search(space, question.goal, longest, probe).into()
    }
}

/// Searches the paths of up to `longest` moves.
#[inline]
pub fn search<S: Space>(
    space: &S,
    goal: Goal,
    longest: Moves,
    probe: &mut impl Probe<S>,
) -> Result<Option<Path<S::Move>>, Exhausted> {
    let mut search = PositionDfs { space, goal, longest, path: Path::default(), best: None };
    if longest > Moves(0) {
        search.descend(Node::root(space.start()), probe)?;
    }
    Ok(search.best)
}

struct PositionDfs<'a, S: Space> {
    space: &'a S,
    goal: Goal,
    /// The longest path still worth finding: the limit, then one less than the best so far.
    longest: Moves,
    path: Path<S::Move>,
    best: Option<Path<S::Move>>,
}

impl<S: Space> PositionDfs<'_, S> {
    #[expect(clippy::needless_pass_by_value, reason = "a small node then stays in registers")]
    fn descend(
        &mut self,
        node: Node<S::State>,
        probe: &mut impl Probe<S>,
    ) -> Result<(), Exhausted> {
        probe.allow_recursion(node.depth)?;
        probe.expand(node.clone())?;
        for Step { by, to, .. } in steps(self.space, &node.state, self.path.last().copied()) {
            self.path.push(by);
            match to {
                Next::Lost => probe.generate(node.clone(), by, Fate::Lost),
                Next::Won => {
                    probe.generate(node.clone(), by, Fate::Won);
                    self.best = Some(self.path.clone());
                    self.longest = if self.goal == Goal::AnyWin { Moves(0) } else { node.depth };
                }
                Next::State(next) if node.depth.next() >= self.longest => {
                    probe.generate(node.clone(), by, Fate::CutOff(next));
                }
                Next::State(next) => {
                    probe.generate(node.clone(), by, Fate::Kept(next.clone()));
                    self.descend(node.child(next), probe)?;
                }
            }
            self.path.pop();
            if node.depth >= self.longest {
                break;
            }
        }
        Ok(())
    }
}
