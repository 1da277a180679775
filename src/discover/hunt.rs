//! Searches for the board that needs the most moves, or that most favours one strategy.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::wander;
use crate::puzzle::marbles::anneal::{Cooling, anneal};
use crate::puzzle::marbles::sketch::Sketch;
use crate::puzzle::{Board, Moves, Question};
use crate::question::Size;
use crate::rng::Rng;
use crate::search::{Budget, Entry, StopSignal, threads};

/// What makes a board good.
#[expect(clippy::large_enum_variant, reason = "a hunt has one")]
pub enum Objective {
    /// Its shortest solution is long. Up to 10x10 a layout scores by its worst placement.
    /// Above that the marbles are part of the search, and this strategy solves each board.
    Longest(Entry),
    /// The first strategy expands many states for each that the second does.
    Versus(Entry, Entry, Question),
}

pub struct Hunt {
    pub size: Size,
    pub seed: u64,
    pub objective: Objective,
    pub budget: Budget,
    /// How many runs to make, if the hunt is not stopped first.
    pub restarts: u64,
}

#[derive(Clone)]
pub struct HuntedBoard {
    pub board: Board,
    /// Moves, or the ratio of states expanded.
    pub score: f64,
    /// The length of its shortest solution, where the hunt had to find that.
    pub shortest: Option<Moves>,
    /// The run that found it. Each run depends on the seed and its own number alone.
    pub restart: u64,
}

impl Hunt {
    /// Anneals on all cores until `stop` says so, and tells `improved` of each new best.
    pub fn run(
        &self,
        stop: StopSignal,
        improved: &(dyn Fn(&HuntedBoard) + Sync),
    ) -> Option<HuntedBoard> {
        let best: Mutex<Option<HuntedBoard>> = Mutex::new(None);
        let next = AtomicU64::new(0);
        threads::on_each_core(|| {
            let restarts = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for restart in restarts.take_while(|&restart| restart < self.restarts && !stop()) {
                let Some(found) = self.restart(restart, stop) else { continue };
                let mut best = best.lock().expect("no thread panics with the lock");
                // Ties go to the earlier run, so that thread timing cannot decide the result.
                let rank = |found: &HuntedBoard| (found.score, std::cmp::Reverse(found.restart));
                if best.as_ref().is_none_or(|best| rank(&found) > rank(best)) {
                    improved(&found);
                    *best = Some(found);
                }
            }
        });
        best.into_inner().expect("no thread panics with the lock")
    }

    fn restart(&self, restart: u64, stop: StopSignal) -> Option<HuntedBoard> {
        let mut rng = Rng::new(self.seed, restart);
        let start = Sketch::random(self.size, 0.25, &mut rng);
        if matches!(self.objective, Objective::Longest(_)) && self.size.fits_judge() {
            let wanders = restart % 2 == 1 && self.size.interior_cells() <= wander::MAX_CELLS;
            let (sketch, moves) = if wanders {
                wander::longest(self.size, &mut rng, stop)?
            } else {
                self.longest_layout(start.without_marbles(), &mut rng, stop)?
            };
            return Some(HuntedBoard {
                board: sketch.placed(moves, &mut rng),
                score: moves.0.into(),
                shortest: Some(moves),
                restart,
            });
        }
        let cooling = Cooling { steps: 20_000, heat: (0.08, 0.01), mutate: Sketch::mutated_boldly };
        let score = |sketch: &Sketch| self.score(&sketch.board(), stop);
        let (sketch, score) = anneal(start, cooling, f64::INFINITY, &mut rng, score);
        #[expect(clippy::cast_sign_loss, reason = "a score is not negative")]
        let shortest =
            matches!(self.objective, Objective::Longest(_)).then_some(Moves(score as u32));
        (score > 0.0).then(|| HuntedBoard { board: sketch.board(), score, shortest, restart })
    }

    /// The layout with the longest worst placement that one annealing run meets.
    fn longest_layout(
        &self,
        start: Sketch,
        rng: &mut Rng,
        stop: StopSignal,
    ) -> Option<(Sketch, Moves)> {
        let mut longest = (start, Moves(0));
        // One long cooling, then a few short looks around the best that it met. Longer runs do
        // little better, so the time is best spent on many.
        let stages = std::iter::once((70, (0.022, 0.015))).chain([(2, (0.025, 0.025)); 5]);
        // The heat is a share of the score, so a smaller board needs more to afford losing a move.
        let cells = self.size.interior_cells();
        let warmth = 64.0 / cells as f64;
        for (length, (hot, cold)) in stages {
            let (steps, heat) = (length * cells.pow(2) as u32, (hot * warmth, cold * warmth));
            let cooling = Cooling { steps, heat, mutate: Sketch::mutated_boldly };
            anneal(longest.0.clone(), cooling, f64::INFINITY, rng, |sketch| {
                let (moves, solvable) = sketch.layout().worst_and_solvable();
                if moves >= longest.1 {
                    longest = (sketch.clone(), moves);
                }
                // A long solution needs many states to pass through. A small reward for them
                // keeps the run from walling itself in early.
                (!stop()).then(|| f64::from(moves.0) + f64::from(solvable) / 80.0)
            });
        }
        (longest.1 > Moves(0)).then_some(longest)
    }

    /// `None` if the hunt was stopped, which on a large board may be in the middle of a solve.
    fn score(&self, board: &Board, stop: StopSignal) -> Option<f64> {
        let attempt = |entry: &Entry, question: Question| {
            entry.attempt_until(board, question, self.budget, stop)
        };
        Some(match &self.objective {
            Objective::Longest(solver) => {
                attempt(solver, Question::UNLIMITED)?.outcome.moves().unwrap_or_default().0.into()
            }
            Objective::Versus(more, less, question) => {
                let (more, less) = (attempt(more, *question)?, attempt(less, *question)?);
                let finished = more.outcome.is_answer() && less.outcome.is_answer();
                if finished {
                    more.work.expanded? as f64 / less.work.expanded?.max(1) as f64
                } else {
                    0.0
                }
            }
        })
    }
}
