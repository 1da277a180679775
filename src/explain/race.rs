//! Some strategies on one board, and the recording of their searches.

use std::sync::Arc;

use crate::engine::Drawn;
use crate::puzzle::grid::Grid;
use crate::puzzle::tiles::Tiles;
use crate::puzzle::{AnyInstance, Board, Case, Problem};
use crate::search::{AnyEntry, Budget};
use crate::trace::{Lane, Recorder};

pub struct Race {
    pub case: Case<AnyInstance>,
    pub problem: Problem,
    pub budget: Budget,
    pub entries: Vec<Arc<dyn AnyEntry>>,
}

impl Race {
    /// Runs each strategy to its end, and keeps the first `max_steps` of its steps, with their words.
    pub fn lanes(&self, max_steps: usize) -> Vec<Lane> {
        self.entries.iter().map(|entry| self.lane(&**entry, max_steps, true)).collect()
    }

    pub(super) fn lane(&self, entry: &dyn AnyEntry, max_steps: usize, with_words: bool) -> Lane {
        let question = self.problem.question();
        let mut recorder = Recorder::new(question, max_steps);
        let watched = entry.solve_observed(
            &self.case.board,
            question,
            self.budget,
            &mut recorder,
            with_words,
        );
        recorder.finish(entry.variant(), question, watched)
    }

    /// The board as the playground holds it, if its puzzle is one that the playground draws.
    pub(super) fn drawn(&self) -> Option<String> {
        let board = &self.case.board;
        (board.if_of::<Board>().map(Drawn::to_page))
            .or_else(|| board.if_of::<Tiles>().map(Drawn::to_page))
            .or_else(|| board.if_of::<Grid>().map(Drawn::to_page))
    }
}
