//! Searches for the board that needs the most moves, or that most favours one strategy.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Rng;
use super::anneal::{Schedule, anneal};
use super::sketch::Sketch;
use crate::puzzle::{Board, Moves, Question, Size};
use crate::search::{Budget, Entry};

/// What makes a board good.
pub enum Quarry {
    /// Its shortest solution is long. Up to 10x10 a layout scores by its worst placement.
    /// Above that the marbles are part of the search, and this strategy solves each board.
    Longest(Entry),
    /// The first strategy expands many states for each that the second does.
    Versus(Entry, Entry, Question),
}

pub struct Hunt {
    pub size: Size,
    pub seed: u64,
    pub quarry: Quarry,
    pub budget: Budget,
    /// How many annealing runs to make, if the hunt is not stopped first.
    pub restarts: u64,
}

#[derive(Clone)]
pub struct Catch {
    pub board: Board,
    /// Moves, or the ratio of states expanded.
    pub score: f64,
    /// The run that found it. Each run depends on the seed and its own number alone.
    pub restart: u64,
}

impl Hunt {
    /// Anneals on all cores until `stop` says so, and tells `improved` of each new best.
    pub fn run(
        &self,
        stop: &(dyn Fn() -> bool + Sync),
        improved: &(dyn Fn(&Catch) + Sync),
    ) -> Option<Catch> {
        let best: Mutex<Option<Catch>> = Mutex::new(None);
        let next = AtomicU64::new(0);
        rayon::broadcast(|_| {
            let restarts = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for restart in restarts.take_while(|&restart| restart < self.restarts && !stop()) {
                let Some(catch) = self.restart(restart, stop) else { continue };
                let mut best = best.lock().expect("no thread panics with the lock");
                // Ties go to the earlier run, so that thread timing cannot decide the result.
                let rank = |catch: &Catch| (catch.score, std::cmp::Reverse(catch.restart));
                if best.as_ref().is_none_or(|best| rank(&catch) > rank(best)) {
                    improved(&catch);
                    *best = Some(catch);
                }
            }
        });
        best.into_inner().expect("no thread panics with the lock")
    }

    fn restart(&self, restart: u64, stop: &dyn Fn() -> bool) -> Option<Catch> {
        let mut rng = Rng::new(self.seed, restart);
        let by_layout = matches!(self.quarry, Quarry::Longest(_)) && self.size.fits_judge();
        let mut start = Sketch::random(self.size, 0.25, &mut rng);
        let mut schedule = Schedule { steps: 20_000, heat: (0.08, 0.01), keep_walls: false };
        if by_layout {
            start = start.without_marbles();
            let steps = 250 * self.size.interior_cells().pow(2) as u32;
            schedule = Schedule { steps, heat: (0.03, 0.018), ..schedule };
        }
        let (sketch, score) = anneal(start, schedule, f64::INFINITY, &mut rng, |sketch| {
            (!stop()).then(|| {
                if by_layout { sketch.worst().0.into() } else { self.score(&sketch.board()) }
            })
        });
        (score > 0.0).then(|| {
            let board =
                if by_layout { sketch.placed(sketch.worst(), &mut rng) } else { sketch.board() };
            Catch { board, score, restart }
        })
    }

    fn score(&self, board: &Board) -> f64 {
        match &self.quarry {
            Quarry::Longest(solver) => {
                let outcome = solver.attempt(board, Question::UNLIMITED, self.budget).outcome;
                outcome.path().map_or(Moves(0), crate::puzzle::Path::moves).0.into()
            }
            Quarry::Versus(more, less, question) => {
                let [more, less] =
                    [more, less].map(|entry| entry.attempt(board, *question, self.budget));
                let finished = more.outcome.is_finished() && less.outcome.is_finished();
                if finished {
                    more.work.expanded as f64 / less.work.expanded.max(1) as f64
                } else {
                    0.0
                }
            }
        }
    }
}
