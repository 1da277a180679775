//! A learner's recursive search, kept on a stack of its own so that no board can overflow it.

use super::shortcut::Shortcut;
use super::visited::Visited;
use super::{Crash, LoopSlip, Mutant, SearchStyle};
use crate::puzzle::{Board, Direction, Moves, Path, State, Tilt};

struct Call {
    /// The state that it was called with, and where it now has the marbles.
    entered: State,
    state: State,
    untried: std::array::IntoIter<Direction, 4>,
}

pub fn search(mutant: Mutant, board: &Board, limit: Moves) -> Result<Option<Path>, Crash> {
    let is_shared = mutant.has(LoopSlip::NotRestored);
    let marks_once = mutant.style == SearchStyle::Backtracking
        || mutant.has(LoopSlip::FirstWin)
        || mutant.has(LoopSlip::NeverUnmarks);
    let call = |state: State| Call { entered: state, state, untried: mutant.order.into_iter() };
    let (mut visited, mut shortcut) =
        (Visited::new(board, mutant.slip), Shortcut::new(mutant.slip));
    visited.visit(board.start(), Moves(0))?;
    let (mut stack, mut path, mut best) =
        (vec![call(board.start())], Path::default(), None::<Path>);

    while let Some(top) = stack.last_mut() {
        let depth = path.moves().next();
        let could_be_best = best.as_ref().is_none_or(|best| depth < best.moves());
        let Some(way) =
            top.untried.next().filter(|_| depth <= limit && (could_be_best || is_shared))
        else {
            let (entered, left_at) = (top.entered, top.state);
            if is_shared && !mutant.style.marks() {
                shortcut.leave(entered, path.last().copied(), path.moves(), left_at);
            }
            stack.pop();
            path.pop();
            if mutant.style == SearchStyle::Backtracking {
                visited.unmark(entered)?;
            }
            stack
                .last_mut()
                .filter(|_| is_shared)
                .into_iter()
                .for_each(|caller| caller.state = left_at);
            continue;
        };
        let mut ends_loop = false;
        match mutant.tilt(board, top.state, path.last().copied(), way) {
            Some(Tilt::Won) if could_be_best => {
                best = Some(path.iter().copied().chain([way]).collect());
                if mutant.has(LoopSlip::FirstWin) {
                    break;
                }
            }
            Some(Tilt::Lost) if mutant.has(LoopSlip::BlueEndsSearch) => break,
            Some(Tilt::Lost) => ends_loop = mutant.has(LoopSlip::BlueEndsLoop),
            Some(Tilt::Rolled(next)) => {
                let has_moved = next != top.state;
                if mutant.has(LoopSlip::NotReset) {
                    top.state = next;
                }
                let goes_on = if mutant.style.marks() {
                    visited.visit(next, if marks_once { Moves(0) } else { depth })?
                } else {
                    shortcut.matters(next, Some(way), depth)
                };
                if goes_on {
                    path.push(way);
                    stack.push(call(next));
                    continue;
                }
                top.state = shortcut.left_at(next, Some(way), depth).unwrap_or(top.state);
                ends_loop = has_moved && mutant.has(LoopSlip::SeenEndsLoop);
            }
            _ => {}
        }
        if ends_loop {
            top.untried.by_ref().for_each(drop);
        }
    }
    Ok(best)
}
