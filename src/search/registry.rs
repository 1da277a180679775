//! The list of strategies. It erases the probe's generic, so that no command deals with it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::counter::Counter;
use super::{
    About, Answer, Attempt, Budget, Metering, Outcome, Silent, StopSignal, Strategy, Trace, Work,
};
use crate::puzzle::{Board, Question};

/// A strategy compiled once for each probe.
trait Erased {
    fn counted(&mut self, board: &Board, question: Question, counter: &mut Counter) -> Answer;
    fn bare(&mut self, board: &Board, question: Question) -> Answer;
}

impl<S: Strategy> Erased for S {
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

/// A registered strategy.
#[derive(Clone)]
pub struct Entry {
    about: About,
    make: Arc<dyn Fn() -> Box<dyn Erased> + Send + Sync>,
    /// Whether it gives its name up to a later strategy or contestant that wants it.
    pub(crate) yields_name: bool,
}

impl Entry {
    /// An entry for the strategy that `make` builds, outside any registry.
    pub fn new<S: Strategy + 'static>(make: impl Fn() -> S + Send + Sync + 'static) -> Self {
        Self { about: make().about(), make: Arc::new(move || Box::new(make())), yields_name: false }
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
        Solver((self.make)())
    }

    /// Solves one board within a budget, counting the work and catching any panic.
    #[must_use]
    pub fn attempt(&self, board: &Board, question: Question, budget: Budget) -> Attempt {
        self.run(board, question, budget, None, &|| false)
    }

    /// The same, or `None` if `stop` says so before the search ends.
    pub(crate) fn attempt_until(
        &self,
        board: &Board,
        question: Question,
        budget: Budget,
        stop: StopSignal,
    ) -> Option<Attempt> {
        let attempt = (!stop()).then(|| self.run(board, question, budget, None, stop))?;
        Some(attempt).filter(|attempt| attempt.outcome.is_finished() || !stop())
    }

    /// The same as [`Self::attempt`], with every step also passed to `trace`.
    pub(crate) fn watch(
        &self,
        board: &Board,
        question: Question,
        budget: Budget,
        trace: Trace,
    ) -> Attempt {
        self.run(board, question, budget, Some(trace), &|| false)
    }

    fn run<'a>(
        &self,
        board: &Board,
        question: Question,
        budget: Budget,
        trace: Option<Trace<'a>>,
        stop: StopSignal<'a>,
    ) -> Attempt {
        if !self.about.supports(question) {
            let (work, metering) = (Work::default(), Metering::Complete);
            return Attempt { outcome: Outcome::Unsupported, work, metering };
        }
        budget.with_stack(question, || {
            let mut counter = Counter::new(board.start(), budget, trace, stop);
            // A new instance under the meter, so that its scratch space is charged to it.
            let solve = AssertUnwindSafe(|| (self.make)().counted(board, question, &mut counter));
            let outcome = catch_unwind(solve).map_or_else(
                |panic| Outcome::panicked(&*panic),
                |answer| Outcome::of(answer, self.about.promise()),
            );
            counter.finish(outcome)
        })
    }
}

/// A strategy could not be added or found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegistryError {
    /// Two strategies have one name.
    #[error("a strategy named `{0}` is already registered; choose another name")]
    Taken(&'static str),
    /// The name could not be typed in a `--strategies` list.
    #[error("{0:?} cannot name a strategy; use no commas, and no spaces at either end")]
    BadName(&'static str),
    /// No strategy has this name. The second field is the advice.
    #[error("no strategy is named `{0}`; {1}")]
    Unknown(String, String),
}

/// The strategies that the commands can run, in the order of registration.
#[derive(Clone, Default)]
pub struct Registry {
    entries: Vec<Entry>,
}

impl Registry {
    /// Adds the strategy that `make` builds.
    ///
    /// # Errors
    /// When its name is taken or unusable. A strategy that was built in after version 0.1.0
    /// is replaced instead.
    pub fn register<S: Strategy + 'static>(
        &mut self,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Result<(), RegistryError> {
        self.add(Entry::new(make))
    }

    /// Adds a strategy that a later one of the same name replaces.
    pub(crate) fn offer(&mut self, entry: Entry) -> Result<(), RegistryError> {
        self.add(Entry { yields_name: true, ..entry })
    }

    fn add(&mut self, entry: Entry) -> Result<(), RegistryError> {
        let name = entry.name();
        if !is_usable_name(name) {
            return Err(RegistryError::BadName(name));
        }
        self.entries.retain(|other| !(other.yields_name && other.name() == name));
        if self.entries.iter().any(|entry| entry.name() == name) {
            return Err(RegistryError::Taken(name));
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Every registered strategy.
    #[must_use]
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Finds a strategy by name.
    ///
    /// # Errors
    /// When there is none, with the nearest name as advice.
    pub fn get(&self, name: &str) -> Result<&Entry, RegistryError> {
        self.entries.iter().find(|entry| entry.name() == name).ok_or_else(|| {
            RegistryError::Unknown(
                name.to_owned(),
                closest(name, self.entries.iter().map(Entry::name)),
            )
        })
    }

    /// The named strategies, each once, or all of them if `names` is empty.
    pub(crate) fn select(&self, names: &[impl AsRef<str>]) -> Result<Vec<Entry>, RegistryError> {
        let mut chosen: Vec<Entry> = Vec::new();
        for name in names {
            let entry = self.get(name.as_ref().trim())?;
            if chosen.iter().all(|other| other.name() != entry.name()) {
                chosen.push(entry.clone());
            }
        }
        Ok(if names.is_empty() { self.entries.clone() } else { chosen })
    }
}

/// Whether a name could be typed in a list with commas.
pub fn is_usable_name(name: &str) -> bool {
    !name.is_empty() && name.trim() == name && !name.contains(|c: char| c == ',' || c.is_control())
}

/// Advice for a name that is none of `known`: the nearest, or else all of them.
pub fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(name, other);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.6 => format!("did you mean `{nearest}`?"),
        _ if known.len() > 20 => format!("choose from {}, …", known[..20].join(", ")),
        _ => format!("choose from {}", known.join(", ")),
    }
}
