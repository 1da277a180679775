//! **Depth-first search on positions.**
//!
//! The same tree as `dfs-copy`, node for node. The walls never change, so a child needs only
//! the two positions, and the board is shared.
//!
//! It still tries up to 4·3^(d-1) paths, but a step no longer costs a copy, and memory is
//! one small stack frame a move. It wins when any path will do and one lies early in its order.

use crate::puzzle::{Board, Direction, Goal, Moves, Path, Question, Tilt, tilt};
use crate::search::{About, Answer, Exhausted, Fate, Node, Probe, Strategy};

pub struct DfsPositions;

impl Strategy for DfsPositions {
    fn about(&self) -> About {
        About::new("dfs-positions", "dfs-copy without the copying: it keeps only the two positions")
            .needing_limit()
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let longest = question.limit.unwrap_or(Moves(u32::MAX));
        search(board, question.goal, longest, probe).into()
    }
}

/// Searches the paths of up to `longest` moves.
#[inline]
pub fn search(
    board: &Board,
    goal: Goal,
    longest: Moves,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    let mut search = Search { board, goal, longest, path: Path::default(), best: None };
    if longest > Moves(0) {
        search.descend(Node::root(board.start()), probe)?;
    }
    Ok(search.best)
}

struct Search<'a> {
    board: &'a Board,
    goal: Goal,
    /// The longest path still worth finding: the limit, then one less than the best so far.
    longest: Moves,
    path: Path,
    best: Option<Path>,
}

impl Search<'_> {
    fn descend(&mut self, node: Node, probe: &mut impl Probe) -> Result<(), Exhausted> {
        probe.allow_recursion(node.depth)?;
        probe.expand(node)?;
        let last = self.path.last().copied();
        for direction in Direction::ALL {
            if node.depth >= self.longest || last == Some(direction) {
                continue;
            }
            self.path.push(direction);
            match tilt(self.board, node.state, direction) {
                Tilt::Lost => probe.generate(node, direction, Fate::Lost),
                Tilt::Won => {
                    probe.generate(node, direction, Fate::Won);
                    self.best = Some(self.path.clone());
                    self.longest = if self.goal == Goal::AnyWin { Moves(0) } else { node.depth };
                }
                Tilt::Rolled(next) if node.depth.next() >= self.longest => {
                    probe.generate(node, direction, Fate::CutOff(next));
                }
                Tilt::Rolled(next) => {
                    probe.generate(node, direction, Fate::Kept(next));
                    self.descend(node.child(next), probe)?;
                }
            }
            self.path.pop();
        }
        Ok(())
    }
}
