//! A strategy that is ready to run.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::counter::Counter;
use super::memory::Metering;
use super::solver::Compiled;
use super::tables::Store;
use super::{
    About, Answer, Attempt, Budget, BuildHeuristic, Event, Exhausted, HeuristicName, Outcome,
    Parameter, RegistryError, Silent, Solver, Status, StopSignal, Strategy, Tables, Trace, Values,
    Variant,
};
use crate::puzzle::{Board, Cost, Heuristic, Puzzle, Question, Space};

type Make<S> = dyn Fn(&Values) -> Box<dyn Compiled<S>> + Send + Sync;
/// Gives a heuristic's value at each of some states of an instance.
type Evaluate<S> = dyn Fn(&S, &[<S as Space>::State], &mut Tables) -> Result<Vec<Option<Cost>>, Exhausted>
    + Send
    + Sync;

/// A registered strategy, with a value for each of its parameters.
#[derive(Clone)]
pub struct Entry<S: Puzzle = Board> {
    pub(crate) variant: Variant,
    label: String,
    /// The strategy is compiled for each heuristic that it can take. If it takes none, there is one.
    makers: Vec<Arc<Make<S>>>,
    heuristics: Vec<Arc<Evaluate<S>>>,
    pub(super) store: Store,
}

impl<S: Puzzle> Entry<S> {
    /// An entry for the strategy that `make` builds, outside any registry.
    pub fn new<T: Strategy<S> + 'static>(make: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::with_parameters(&[], move |_| make())
    }

    pub(crate) fn with_parameters<T: Strategy<S> + 'static>(
        parameters: &[Parameter],
        make: impl Fn(&Values) -> T + Send + Sync + 'static,
    ) -> Self {
        Self::made_by(parameters, Arc::new(move |values| Box::new(make(values))))
    }

    fn made_by(parameters: &[Parameter], make: Arc<Make<S>>) -> Self {
        let values = Values::defaults(parameters);
        let about = make(&values).presentation();
        Self {
            variant: Variant { about, values, is_built_in: false },
            label: about.name.to_owned(),
            makers: vec![make],
            heuristics: Vec::new(),
            store: Store::default(),
        }
    }

    /// An informed strategy that has just this heuristic.
    pub(crate) fn informed<B: BuildHeuristic<S>, T: Strategy<S> + 'static>(
        parameters: &[Parameter],
        (name, heuristic): (HeuristicName, &B),
        make: fn(B, &Values) -> T,
    ) -> Self {
        let own = heuristic.clone();
        let mut entry = Self::with_parameters(parameters, move |values| make(own.clone(), values));
        entry.variant.values.heuristics.push(name);
        entry.heuristics.push(evaluator(heuristic.clone()));
        entry
    }

    /// Lets it take the heuristics of another entry of the same strategy too.
    pub(super) fn add_heuristics_of(&mut self, other: Self) {
        self.variant.values.heuristics.extend(other.variant.values.heuristics);
        self.makers.extend(other.makers);
        self.heuristics.extend(other.heuristics);
    }

    /// The same strategy with this value for one of its parameters.
    ///
    /// # Errors
    /// When it has no such parameter, or the value is out of range or was given already.
    pub fn with(&self, parameter: &str, value: &str) -> Result<Self, RegistryError> {
        Ok(self.as_variant(self.variant.with(parameter, value)?))
    }

    pub(super) fn as_variant(&self, variant: Variant) -> Self {
        let mut entry = Self { label: variant.label().to_string(), variant, ..self.clone() };
        // The promise may depend on the values.
        entry.variant.about = entry.make().presentation();
        entry.variant.about.name = self.name();
        entry
    }

    /// Its name, followed by the parameters that were given, such as `beam:width=8`. Runs and
    /// charts know it by this.
    #[must_use]
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its parameters that are numbers, if it has any.
    #[must_use]
    pub fn parameters(&self) -> &[Parameter] {
        self.variant.values.parameters()
    }

    /// The name of its heuristic, if it takes one.
    #[must_use]
    pub fn heuristic(&self) -> Option<&'static str> {
        self.variant.values.heuristic().map(|heuristic| heuristic.name)
    }

    /// That heuristic's value at each of these states.
    pub(crate) fn estimates(&self, space: &S, states: &[S::State]) -> Option<Vec<Option<Cost>>> {
        let evaluate = self.heuristics.get(self.variant.values.heuristic_index())?;
        evaluate(space, states, &mut Tables::new(&self.store, u64::MAX)).ok()
    }

    /// The strategy's name, description and reach.
    #[must_use]
    pub fn about(&self) -> About {
        self.variant.about
    }

    /// The strategy's name.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.variant.name()
    }

    fn make(&self) -> Box<dyn Compiled<S>> {
        let values = &self.variant.values;
        self.makers[values.heuristic_index()](values)
    }

    /// A new instance, for timing.
    #[must_use]
    pub fn solver(&self) -> Solver<S> {
        self.solver_within(u64::MAX)
    }

    pub(super) fn solver_within(&self, max_bytes: u64) -> Solver<S> {
        Solver { strategy: self.make(), tables: Tables::new(&self.store, max_bytes) }
    }

    /// Solves one instance within a budget, counting the work and catching any panic.
    #[must_use]
    pub fn attempt(&self, space: &S, question: Question, budget: Budget) -> Attempt {
        // Few searches recurse deeply, and starting a thread costs more than most solves.
        let shallow = budget.within_this_stack();
        let attempt = self.run(space, question, shallow, &|| false).0;
        if shallow != budget && attempt.outcome.exhausted() == Some(Exhausted::Depth) {
            return self.run(space, question, budget, &|| false).0;
        }
        attempt
    }

    /// The same, or `None` if `stop` says so before the search ends. If another thread spoils the
    /// measurement of memory it is tried again, since that thread may have had nothing to do with it.
    pub(crate) fn attempt_until(
        &self,
        space: &S,
        question: Question,
        budget: Budget,
        stop: StopSignal,
    ) -> Option<Attempt> {
        let mut retries: u32 = 2;
        while !stop() {
            let (attempt, metering) = self.run(space, question, budget, stop);
            if metering != Metering::OtherThreads || retries == 0 {
                return Some(attempt).filter(|attempt| attempt.outcome.is_answer() || !stop());
            }
            retries -= 1;
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
        None
    }

    /// The same as [`Self::attempt`], with every step also passed to `trace`.
    pub(crate) fn watch(
        &self,
        space: &S,
        question: Question,
        budget: Budget,
        trace: &mut (dyn FnMut(Event<S::State, S::Move>) + Send),
    ) -> Attempt {
        budget.with_stack(question, || {
            self.run_here(space, question, budget, Some(trace), &|| false).0
        })
    }

    fn run(
        &self,
        space: &S,
        question: Question,
        budget: Budget,
        stop: StopSignal,
    ) -> (Attempt, Metering) {
        budget.with_stack(question, || self.run_here(space, question, budget, None, stop))
    }

    /// On a stack that has room for the budget.
    pub(super) fn run_here<'a>(
        &self,
        space: &S,
        question: Question,
        budget: Budget,
        trace: Option<Trace<'a, S>>,
        stop: StopSignal<'a>,
    ) -> (Attempt, Metering) {
        if !self.about().supports(question) {
            return unstarted(Outcome::needs_limit());
        }
        if question.limit.is_some() && !S::HAS_UNIT_COSTS {
            return unstarted(Status::Unsupported.into());
        }
        let mut solver = self.solver_within(budget.max_memory);
        match catch_unwind(AssertUnwindSafe(|| solver.prepare(space))) {
            Ok(Ok(())) => {}
            Ok(Err(exhausted)) => return unstarted(Outcome::gave_up(exhausted)),
            Err(panic) => return unstarted(Outcome::panicked(&*panic)),
        }
        let budget = Budget { max_memory: solver.tables.bytes_left(), ..budget };
        let mut counter = Counter::new(space.start(), budget, trace, stop);
        // A new instance under the meter, so that its scratch space is charged to it.
        let answer: Result<Answer<S::Move>, _> = catch_unwind(AssertUnwindSafe(|| {
            self.make().counted(space, question, &mut solver.tables, &mut counter)
        }));
        let (work, metering) = counter.finish();
        let outcome = answer
            .map_or_else(|panic| Outcome::panicked(&*panic), |answer| Outcome::of(space, answer));
        (Attempt { work, ..outcome.given(self.about().promise()).into() }, metering)
    }
}

fn unstarted(outcome: Outcome) -> (Attempt, Metering) {
    (outcome.into(), Metering::Complete(0))
}

fn evaluator<S: Puzzle>(builder: impl BuildHeuristic<S>) -> Arc<Evaluate<S>> {
    Arc::new(move |space, states, tables| {
        let mut builder = builder.clone();
        builder.prepare(space, tables)?;
        let heuristic = builder.build(space, &mut Silent)?;
        Ok(states.iter().map(|state| heuristic.at(state)).collect())
    })
}
