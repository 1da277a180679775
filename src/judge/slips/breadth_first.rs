//! A learner's breadth-first search.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use super::shortcut::Shortcut;
use super::visited::{AT_ANY_DEPTH, Visited};
use super::{Crash, Effort, LimitSlip, LoopSlip, Mutant, QueueSlip, SearchStyle, Slip};
use crate::puzzle::{Board, Direction, Moves, Path, State, Tilt};
use crate::search::Trail;

type SearchResult = Result<Option<Path>, Crash>;

#[derive(Clone, Copy)]
struct QueuedState {
    /// Its state's place in the trail. For a win, that of the state before.
    index: usize,
    depth: Moves,
    winning_tilt: Option<Direction>,
}

struct BreadthFirst<'a> {
    mutant: Mutant,
    board: &'a Board,
    limit: Moves,
    visited: Visited<'a>,
    shortcut: Shortcut,
    trail: Trail,
    queue: VecDeque<QueuedState>,
    effort: &'a mut Effort,
}

pub fn search(mutant: Mutant, board: &Board, limit: Moves, effort: &mut Effort) -> SearchResult {
    let (visited, trail) = (Visited::new(board, mutant.slip), Trail::new(board.start()));
    let (shortcut, queue) = (Shortcut::new(mutant.slip), VecDeque::new());
    let mut search = BreadthFirst { mutant, board, limit, visited, shortcut, trail, queue, effort };
    search.run().break_value().unwrap_or(Ok(None))
}

impl BreadthFirst<'_> {
    fn run(&mut self) -> ControlFlow<SearchResult> {
        let Mutant { slip, style, .. } = self.mutant;
        self.may_enter(self.board.start())?;
        self.push(QueuedState { index: 0, depth: Moves(0), winning_tilt: None })?;
        for taken in 0.. {
            let entry = if slip == Slip::Queue(QueueSlip::Stack) {
                self.queue.pop_back()
            } else {
                self.queue.pop_front()
            };
            let Some(entry) = entry.filter(|_| slip != Slip::Limit(LimitSlip::CountsStates(taken)))
            else {
                break;
            };
            let is_past =
                if style.is_eager() { entry.depth >= self.limit } else { entry.depth > self.limit };
            if is_past && slip != Slip::Limit(LimitSlip::Late) {
                continue;
            }
            if let Some(way) = entry.winning_tilt {
                return Break(Ok(Some(self.trail.path(entry.index, way))));
            }
            // An eager program has no test of its own for a win: it finds one by expanding.
            let gets_a_turn = !is_past || style.is_eager();
            if gets_a_turn && self.may_expand(entry)? {
                self.expand(entry)?;
            }
            if is_past {
                break;
            }
        }
        Continue(())
    }

    fn expand(
        &mut self,
        QueuedState { index, depth, .. }: QueuedState,
    ) -> ControlFlow<SearchResult> {
        let (mutant, depth) = (self.mutant, depth.next());
        let mut state = self.trail.state(index);
        for way in mutant.order {
            match mutant.tilt(self.board, state, self.trail.last_tilt(index), way) {
                Some(Tilt::Won) if mutant.style.is_eager() => {
                    return Break(Ok(Some(self.trail.path(index, way))));
                }
                Some(Tilt::Won) => {
                    self.push(QueuedState { index, depth, winning_tilt: Some(way) })?;
                }
                Some(Tilt::Lost) if mutant.has(LoopSlip::BlueEndsSearch) => return Break(Ok(None)),
                Some(Tilt::Lost) if mutant.has(LoopSlip::BlueEndsLoop) => break,
                None | Some(Tilt::Lost) => {}
                Some(Tilt::Rolled(next)) => {
                    if self.may_enter(next)? {
                        let index = self.trail.push(index, way, next);
                        self.push(QueuedState { index, depth, winning_tilt: None })?;
                    } else if mutant.has(LoopSlip::SeenEndsLoop) && next != state {
                        break;
                    }
                    if mutant.has(LoopSlip::NotReset) {
                        state = next;
                    }
                }
            }
        }
        Continue(())
    }

    fn may_enter(&mut self, state: State) -> ControlFlow<SearchResult, bool> {
        match self.mutant.style {
            SearchStyle::Eager | SearchStyle::TestsOnLeaving => self.visit(state),
            _ => Continue(true),
        }
    }

    fn may_expand(
        &mut self,
        QueuedState { index, depth, .. }: QueuedState,
    ) -> ControlFlow<SearchResult, bool> {
        let (state, last) = (self.trail.state(index), self.trail.last_tilt(index));
        match self.mutant.style {
            SearchStyle::MarksOnLeaving => self.visit(state),
            style => Continue(style.marks() || self.shortcut.matters(state, last, depth)),
        }
    }

    fn visit(&mut self, state: State) -> ControlFlow<SearchResult, bool> {
        self.visited.visit(state, AT_ANY_DEPTH).map_or(Break(Err(Crash)), Continue)
    }

    fn push(&mut self, entry: QueuedState) -> ControlFlow<SearchResult> {
        let (entries, length) = (self.effort.entries, self.queue.len());
        match self.mutant.slip {
            Slip::Queue(QueueSlip::Array(room)) if entries == room => return Break(Err(Crash)),
            Slip::Queue(QueueSlip::Full(room)) if entries == room => return Continue(()),
            Slip::Queue(QueueSlip::Ring(room)) if length == room => drop(self.queue.pop_front()),
            Slip::Queue(QueueSlip::RingLooksEmpty(room)) if length + 1 == room => {
                self.queue.clear();
                return Continue(());
            }
            Slip::Limit(LimitSlip::Early)
                if entry.depth == self.limit && entry.winning_tilt.is_none() =>
            {
                let is_waiting = |entry: &QueuedState| entry.winning_tilt.is_some();
                if !self.queue.iter().any(is_waiting) {
                    return Break(Ok(None));
                }
            }
            _ => {}
        }
        self.queue.push_back(entry);
        *self.effort = Effort {
            entries: entries + 1,
            longest_queue: self.effort.longest_queue.max(self.queue.len()),
        };
        Continue(())
    }
}
