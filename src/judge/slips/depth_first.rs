//! A learner's recursive search, kept on a stack of its own so that no board can overflow it.

use std::mem;

use super::shortcut::Shortcut;
use super::visited::{AT_ANY_DEPTH, Visited};
use super::{Crash, LoopSlip, Mutant, SearchStyle};
use crate::puzzle::{Board, Direction, Moves, Path, State, Tilt};

/// One call of the recursive function.
struct Call {
    /// The state that it was called with.
    entered: State,
    /// Where it now has the marbles. Only a slip makes that differ.
    state: State,
    untried: std::array::IntoIter<Direction, 4>,
}

impl Call {
    fn new(state: State, order: [Direction; 4]) -> Self {
        Self { entered: state, state, untried: order.into_iter() }
    }

    /// A `break` in the loop over the tilts.
    fn end_loop(&mut self) {
        self.untried.by_ref().for_each(drop);
    }
}

struct DepthFirst<'a> {
    mutant: Mutant,
    visited: Visited<'a>,
    shortcut: Shortcut,
    call: Call,
    callers: Vec<Call>,
    /// The tilts that led to `call`.
    path: Path,
}

pub fn search(mutant: Mutant, board: &Board, limit: Moves) -> Result<Option<Path>, Crash> {
    let mut search = DepthFirst {
        mutant,
        visited: Visited::new(board, mutant.slip),
        shortcut: Shortcut::new(mutant.slip),
        call: Call::new(board.start(), mutant.order),
        callers: Vec::new(),
        path: Path::default(),
    };
    search.visited.visit(board.start(), Moves(0))?;
    let mut best: Option<Path> = None;
    loop {
        let depth = search.path.moves().next();
        let could_be_best = best.as_ref().is_none_or(|best| depth < best.moves());
        // If the marbles are not put back, even a call that cannot win changes what follows it.
        let is_worth_trying =
            depth <= limit && (could_be_best || mutant.has(LoopSlip::NotRestored));
        let Some(way) = search.call.untried.next().filter(|_| is_worth_trying) else {
            let Some(caller) = search.callers.pop() else { break };
            search.return_to(caller)?;
            continue;
        };
        match mutant.tilt(board, search.call.state, search.path.last().copied(), way) {
            Some(Tilt::Won) if could_be_best => {
                best = Some(search.path.iter().copied().chain([way]).collect());
                if mutant.has(LoopSlip::FirstWin) {
                    break;
                }
            }
            Some(Tilt::Lost) if mutant.has(LoopSlip::BlueEndsSearch) => break,
            Some(Tilt::Lost) if mutant.has(LoopSlip::BlueEndsLoop) => search.call.end_loop(),
            Some(Tilt::Rolled(next)) => search.follow(way, next, depth)?,
            _ => {}
        }
    }
    Ok(best)
}

impl DepthFirst<'_> {
    /// Makes a call for the state that a tilt led to, unless that has been seen.
    fn follow(&mut self, way: Direction, next: State, depth: Moves) -> Result<(), Crash> {
        let mutant = self.mutant;
        let has_moved = next != self.call.state;
        if mutant.has(LoopSlip::NotReset) {
            self.call.state = next;
        }
        let is_new = if mutant.style.marks() {
            let ignores_depth = mutant.style == SearchStyle::Backtracking
                || mutant.has(LoopSlip::FirstWin)
                || mutant.has(LoopSlip::NeverUnmarks);
            self.visited.visit(next, if ignores_depth { AT_ANY_DEPTH } else { depth })?
        } else {
            self.shortcut.matters(next, Some(way), depth)
        };
        if is_new {
            self.path.push(way);
            self.callers.push(mem::replace(&mut self.call, Call::new(next, mutant.order)));
            return Ok(());
        }
        if let Some(left_at) = self.shortcut.left_at(next, Some(way), depth) {
            self.call.state = left_at;
        }
        if has_moved && mutant.has(LoopSlip::SeenEndsLoop) {
            self.call.end_loop();
        }
        Ok(())
    }

    fn return_to(&mut self, caller: Call) -> Result<(), Crash> {
        let Call { entered, state: left_at, .. } = mem::replace(&mut self.call, caller);
        if self.mutant.has(LoopSlip::NotRestored) {
            self.call.state = left_at;
            if !self.mutant.style.marks() {
                self.shortcut.leave(entered, self.path.last().copied(), self.path.moves(), left_at);
            }
        }
        self.path.pop();
        if self.mutant.style == SearchStyle::Backtracking {
            self.visited.unmark(entered)?;
        }
        Ok(())
    }
}
