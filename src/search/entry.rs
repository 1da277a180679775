//! A strategy that is ready to run. It erases the probe's generic, so that no command deals with it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::counter::Counter;
use super::memory::Metering;
use super::{
    About, Answer, Attempt, Budget, Exhausted, Label, Outcome, Parameter, RegistryError, Silent,
    Status, StopSignal, Strategy, Trace, Values,
};
use crate::puzzle::{Board, Question};

/// A strategy compiled once for each probe.
trait Erased {
    fn erased_about(&self) -> About;
    fn counted(&mut self, board: &Board, question: Question, counter: &mut Counter) -> Answer;
    fn bare(&mut self, board: &Board, question: Question) -> Answer;
}

impl<S: Strategy> Erased for S {
    fn erased_about(&self) -> About {
        self.about()
    }

    fn counted(&mut self, board: &Board, question: Question, counter: &mut Counter) -> Answer {
        self.solve(board, question, counter)
    }

    fn bare(&mut self, board: &Board, question: Question) -> Answer {
        self.solve(board, question, &mut Silent)
    }
}

/// An instance of a strategy with no probe attached: the code that is timed.
pub struct Solver(Box<dyn Erased>);

impl Solver {
    /// Solves with no budget and no guard against panics. Pass only boards and questions that
    /// [`Entry::attempt`] finishes.
    #[inline]
    pub fn solve(&mut self, board: &Board, question: Question) -> Answer {
        self.0.bare(board, question)
    }
}

type Make = dyn Fn(&Values) -> Box<dyn Erased> + Send + Sync;

/// A registered strategy, with a value for each of its parameters.
#[derive(Clone)]
pub struct Entry {
    about: About,
    label: String,
    values: Values,
    make: Arc<Make>,
    /// False for a user's strategy, whatever its name.
    pub(crate) is_built_in: bool,
}

impl Entry {
    /// An entry for the strategy that `make` builds, outside any registry.
    pub fn new<S: Strategy + 'static>(make: impl Fn() -> S + Send + Sync + 'static) -> Self {
        Self::with_parameters(&[], move |_| make())
    }

    pub(crate) fn with_parameters<S: Strategy + 'static>(
        parameters: &[Parameter],
        make: impl Fn(&Values) -> S + Send + Sync + 'static,
    ) -> Self {
        let values = Values::defaults(parameters);
        let about = make(&values).about();
        let make: Arc<Make> = Arc::new(move |values| Box::new(make(values)));
        Self { about, label: about.name.to_owned(), values, make, is_built_in: false }
    }

    /// The same strategy with this value for one of its parameters.
    ///
    /// # Errors
    /// When it has no such parameter, or the value is out of range or was given already.
    pub fn with(&self, parameter: &str, value: &str) -> Result<Self, RegistryError> {
        let mut values = self.values.clone();
        values
            .set(parameter, value)
            .map_err(|cause| RegistryError::Parameter(self.about.name, cause))?;
        // The promise may depend on the values.
        let mut about = (self.make)(&values).erased_about();
        about.name = self.about.name;
        Ok(Self {
            about,
            label: Label { name: about.name.to_owned(), given: values.given() }.to_string(),
            values,
            ..self.clone()
        })
    }

    /// Its name, followed by the parameters that were given, such as `beam:width=8`. Runs and
    /// charts know it by this.
    #[must_use]
    pub fn label(&self) -> &str {
        &self.label
    }

    pub(crate) fn label_parts(&self) -> Label {
        Label { name: self.about.name.to_owned(), given: self.values.given() }
    }

    /// Its parameters, if it has any.
    #[must_use]
    pub fn parameters(&self) -> &[Parameter] {
        self.values.parameters()
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// The strategy's name, description and reach.
    #[must_use]
    pub fn about(&self) -> About {
        self.about
    }

    /// The strategy's name.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.about.name
    }

    /// A new instance, for timing.
    #[must_use]
    pub fn solver(&self) -> Solver {
        Solver((self.make)(&self.values))
    }

    /// Solves one board within a budget, counting the work and catching any panic.
    #[must_use]
    pub fn attempt(&self, board: &Board, question: Question, budget: Budget) -> Attempt {
        // Few searches recurse deeply, and starting a thread costs more than most solves.
        let shallow = budget.within_this_stack();
        let attempt = self.run(board, question, shallow, None, &|| false).0;
        if shallow != budget && attempt.outcome.exhausted() == Some(Exhausted::Depth) {
            return self.run(board, question, budget, None, &|| false).0;
        }
        attempt
    }

    /// The same, or `None` if `stop` says so before the search ends. If another thread spoils the
    /// measurement of memory it is tried again, since that thread may have had nothing to do with it.
    pub(crate) fn attempt_until(
        &self,
        board: &Board,
        question: Question,
        budget: Budget,
        stop: StopSignal,
    ) -> Option<Attempt> {
        let mut retries: u32 = 2;
        while !stop() {
            let (attempt, metering) = self.run(board, question, budget, None, stop);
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
        board: &Board,
        question: Question,
        budget: Budget,
        trace: Trace,
    ) -> Attempt {
        self.run(board, question, budget, Some(trace), &|| false).0
    }

    fn run<'a>(
        &self,
        board: &Board,
        question: Question,
        budget: Budget,
        trace: Option<Trace<'a>>,
        stop: StopSignal<'a>,
    ) -> (Attempt, Metering) {
        if !self.about.supports(question) {
            return (Outcome::from(Status::Unsupported).into(), Metering::Complete(0));
        }
        budget.with_stack(question, || {
            let mut counter = Counter::new(board.start(), budget, trace, stop);
            // A new instance under the meter, so that its scratch space is charged to it.
            let solve = AssertUnwindSafe(|| {
                (self.make)(&self.values).counted(board, question, &mut counter)
            });
            let answer = catch_unwind(solve);
            let (work, metering) = counter.finish();
            let outcome = answer.map_or_else(|panic| Outcome::panicked(&*panic), Outcome::from);
            (Attempt { outcome: outcome.given(self.about.promise()), work }, metering)
        })
    }
}
