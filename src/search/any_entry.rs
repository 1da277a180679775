//! A strategy with its puzzle's type erased. The search inside is still compiled for that puzzle.

use std::hint::black_box;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::{
    Answer, Attempt, Budget, Entry, Observer, Outcome, Preparation, Solver, StopSignal, Variant,
    Watched, admissibility,
};
use crate::puzzle::{AnyInstance, AnyPuzzle, Puzzle, Question};

pub trait AnyEntry: Send + Sync {
    fn puzzle(&self) -> &'static AnyPuzzle;

    fn variant(&self) -> &Variant;

    fn with_values_of(&self, variant: &Variant) -> Arc<dyn AnyEntry>;

    /// Builds the tables for these instances, as far as the budget allows, and says what that cost.
    fn prepare(&self, instances: &[&AnyInstance], budget: Budget) -> Option<Preparation>;

    /// As [`Entry::attempt`].
    fn solve(&self, instance: &AnyInstance, question: Question, budget: Budget) -> Attempt;

    /// As [`Entry::attempt_until`].
    fn solve_until(
        &self,
        instance: &AnyInstance,
        question: Question,
        budget: Budget,
        stop: StopSignal,
    ) -> Option<Attempt>;

    /// As [`Entry::observed`].
    fn solve_observed(
        &self,
        instance: &AnyInstance,
        question: Question,
        budget: Budget,
        observer: &mut dyn Observer,
        with_words: bool,
    ) -> Watched;

    fn batch(&self) -> Box<dyn Batch>;

    /// Fails if its heuristic is not admissible or not consistent near the start of this instance.
    fn check_heuristic(&self, instance: &AnyInstance) -> Result<(), String>;
}

/// One instance of a strategy, and some instances of its puzzle that it is to solve under the clock.
pub trait Batch {
    /// Does all that must not be charged to the strategy.
    fn load(&mut self, instances: &[&AnyInstance]);

    /// Solves these of them, each so many times in a row.
    fn solve(&mut self, places: Range<usize>, repeats: u32, question: Question);

    fn take_outcomes(&mut self) -> Vec<Outcome>;
}

impl<P: Puzzle> AnyEntry for Entry<P> {
    fn puzzle(&self) -> &'static AnyPuzzle {
        AnyPuzzle::of::<P>()
    }

    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn with_values_of(&self, variant: &Variant) -> Arc<dyn AnyEntry> {
        Arc::new(self.as_variant(variant.clone()))
    }

    fn prepare(&self, instances: &[&AnyInstance], budget: Budget) -> Option<Preparation> {
        let prepare_all = || {
            let mut solver = self.solver_within(budget.max_memory);
            for instance in instances {
                solver.tables.renew_budget(budget.max_memory);
                // The attempt on this instance will run out of budget too, and say so.
                if solver.prepare(instance.typed()).is_err() {
                    solver.tables.drop_newly_used();
                }
            }
            solver.tables.cost()
        };
        catch_unwind(AssertUnwindSafe(prepare_all)).ok()?
    }

    fn solve(&self, instance: &AnyInstance, question: Question, budget: Budget) -> Attempt {
        self.attempt(instance.typed(), question, budget)
    }

    fn solve_until(
        &self,
        instance: &AnyInstance,
        question: Question,
        budget: Budget,
        stop: StopSignal,
    ) -> Option<Attempt> {
        self.attempt_until(instance.typed(), question, budget, stop)
    }

    fn solve_observed(
        &self,
        instance: &AnyInstance,
        question: Question,
        budget: Budget,
        observer: &mut dyn Observer,
        with_words: bool,
    ) -> Watched {
        self.observed(instance.typed(), question, budget, observer, with_words)
    }

    fn check_heuristic(&self, instance: &AnyInstance) -> Result<(), String> {
        admissibility::check_near_the_start(self, instance.typed())
    }

    fn batch(&self) -> Box<dyn Batch> {
        Box::new(TypedBatch { solver: self.solver(), slots: Vec::new() })
    }
}

struct TypedBatch<P: Puzzle> {
    solver: Solver<P>,
    slots: Vec<(P, Answer<P::Move>)>,
}

impl<P: Puzzle> Batch for TypedBatch<P> {
    // Copies in the order of solving, and buffers already written to, so that neither the size of
    // the corpus nor a page fault of the harness gets charged to the strategy.
    fn load(&mut self, instances: &[&AnyInstance]) {
        let slot = |instance: &&AnyInstance| (instance.typed::<P>().clone(), Answer::Unsolvable);
        self.slots = instances.iter().map(slot).collect();
        for (instance, _) in &self.slots {
            self.solver.prepare(instance).expect("a solver has no budget");
        }
    }

    fn solve(&mut self, places: Range<usize>, repeats: u32, question: Question) {
        for (instance, answer) in &mut self.slots[places] {
            for _ in 0..repeats {
                *answer = self.solver.solve(black_box(instance), question);
            }
        }
    }

    fn take_outcomes(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.slots)
            .into_iter()
            .map(|(instance, answer)| Outcome::of(&instance, answer))
            .collect()
    }
}
