//! A strategy behind a pointer. This erases the probe's generic, so that no command deals with it.

use super::counter::Counter;
use super::{About, Answer, Exhausted, Probe, Silent, Strategy, Tables};
use crate::puzzle::{Board, Path, Question, Space};

/// A strategy compiled once for each probe.
pub trait Compiled<S: Space> {
    fn presentation(&self) -> About;
    fn get_ready(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted>;
    fn counted(
        &mut self,
        space: &S,
        question: Question,
        tables: &mut Tables,
        counter: &mut Counter<S>,
    ) -> Answer<S::Move>;
    fn bare(&mut self, space: &S, question: Question, tables: &mut Tables) -> Answer<S::Move>;
}

impl<S: Space, T: Strategy<S>> Compiled<S> for T {
    fn presentation(&self) -> About {
        self.about()
    }

    fn get_ready(&mut self, space: &S, tables: &mut Tables) -> Result<(), Exhausted> {
        if at_a_glance(space).is_some() { Ok(()) } else { self.prepare(space, tables) }
    }

    fn counted(
        &mut self,
        space: &S,
        question: Question,
        tables: &mut Tables,
        counter: &mut Counter<S>,
    ) -> Answer<S::Move> {
        answer(self, space, question, tables, counter)
    }

    fn bare(&mut self, space: &S, question: Question, tables: &mut Tables) -> Answer<S::Move> {
        answer(self, space, question, tables, &mut Silent)
    }
}

/// The answer, if it takes no search.
#[inline]
fn at_a_glance<S: Space>(space: &S) -> Option<Answer<S::Move>> {
    if space.is_goal(&space.start()) {
        return Some(Answer::Solved(Path::default()));
    }
    space.is_unsolvable().then_some(Answer::Unsolvable)
}

#[inline]
fn answer<S: Space>(
    strategy: &mut impl Strategy<S>,
    space: &S,
    question: Question,
    tables: &mut Tables,
    probe: &mut impl Probe<S>,
) -> Answer<S::Move> {
    if let Some(answer) = at_a_glance(space) {
        return answer;
    }
    match strategy.prepare(space, tables) {
        Ok(()) => strategy.solve(space, question, probe),
        Err(exhausted) => Answer::GaveUp(exhausted),
    }
}

/// An instance of a strategy with no probe attached: the code that is timed.
pub struct Solver<S: Space = Board> {
    pub(super) strategy: Box<dyn Compiled<S>>,
    pub(super) tables: Tables,
}

impl<S: Space> Solver<S> {
    /// Solves with no budget and no guard against panics. Pass only instances and questions that
    /// [`Entry::attempt`](super::Entry::attempt) finishes.
    #[inline]
    pub fn solve(&mut self, space: &S, question: Question) -> Answer<S::Move> {
        self.strategy.bare(space, question, &mut self.tables)
    }

    /// Builds the tables that a solve of `space` would otherwise have to.
    pub(super) fn prepare(&mut self, space: &S) -> Result<(), Exhausted> {
        self.strategy.get_ready(space, &mut self.tables)
    }
}
