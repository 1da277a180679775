//! A puzzle with its strategies, as the commands see it: with no type of its own.

use std::path::Path;
use std::sync::Arc;

use super::{
    AnyEntry, Budget, Defaults, HeuristicName, Registry, RegistryError, StopSignal, Variant,
    closest,
};
use crate::files;
use crate::puzzle::{AnyInstance, AnyPuzzle, Problem, Puzzle, Question, Recipe, external};
use crate::question::{Limit, Shortest};

#[derive(Clone)]
pub struct Domain {
    pub puzzle: &'static AnyPuzzle,
    pub entries: Vec<Arc<dyn AnyEntry>>,
    /// Built-in searches that answers are checked against. The first is the strongest, and shares
    /// no search code with any other strategy.
    pub witnesses: Vec<Arc<dyn AnyEntry>>,
    pub defaults: Defaults,
}

impl Domain {
    pub fn of<P: Puzzle>(registry: &Registry<P>) -> Self {
        let [entries, witnesses] = [&registry.entries, &registry.witnesses].map(|list| {
            list.iter().map(|entry| Arc::new(entry.clone()) as Arc<dyn AnyEntry>).collect()
        });
        Self {
            puzzle: AnyPuzzle::of::<P>(),
            entries,
            witnesses,
            defaults: registry.defaults.clone(),
        }
    }

    /// That of files which only outside programs can solve.
    pub fn external() -> Self {
        Self {
            puzzle: &external::PUZZLE,
            entries: Vec::new(),
            witnesses: Vec::new(),
            defaults: Defaults::default(),
        }
    }

    pub fn name(&self) -> &'static str {
        self.puzzle.name
    }

    pub fn variants(&self) -> Vec<&Variant> {
        self.entries.iter().map(|entry| entry.variant()).collect()
    }

    /// The default first.
    pub fn heuristics(&self) -> &[HeuristicName] {
        let mut lists = self.entries.iter().map(|entry| entry.variant().values.heuristics());
        lists.find(|list| !list.is_empty()).unwrap_or_default()
    }

    /// As [`Registry::resolve`].
    pub fn resolve(&self, label: &str) -> Result<Arc<dyn AnyEntry>, RegistryError> {
        Ok(self.entry(&Variant::resolve(&self.variants(), label)?))
    }

    /// `variant` comes from [`Self::variants`].
    pub fn entry(&self, variant: &Variant) -> Arc<dyn AnyEntry> {
        let own = self.entries.iter().find(|entry| entry.variant().name() == variant.name());
        own.expect("the variant is of one of these strategies").with_values_of(variant)
    }

    /// The problem that a user means by a number and a limit, each of which may be left out.
    pub fn problem(
        &self,
        chosen: Option<Problem>,
        limit: Option<Limit>,
    ) -> Result<Problem, String> {
        let problem = chosen.unwrap_or(self.defaults.problem);
        match (problem.is_numbered(), self.defaults.problem.is_numbered()) {
            (true, false) => Err(format!(
                "{} has no problem {problem}; the numbered problems are of marbles",
                self.name()
            )),
            (false, true) => Err(format!("{} needs one of its numbered problems", self.name())),
            _ if !self.puzzle.has_unit_costs
                && (problem.limit.is_some() || limit.is_some_and(|limit| limit.0.is_some())) =>
            {
                Err(format!(
                    "the moves of {} differ in cost, so it takes no move limit",
                    self.name()
                ))
            }
            _ => Ok(limit.map_or(problem, |limit| problem.with_limit(limit.0))),
        }
    }

    /// The least cost with no move limit, unless the budget runs out or `stop` says so first.
    pub fn shortest(
        &self,
        instance: &AnyInstance,
        budget: Budget,
        stop: StopSignal,
    ) -> Option<Shortest> {
        let outcome = self
            .witnesses
            .first()?
            .solve_until(instance, Question::UNLIMITED, budget, stop)?
            .outcome;
        outcome.is_answer().then(|| Shortest(outcome.printed_cost()))
    }

    /// How many instances to generate for a command that was given none, if the puzzle has no usual
    /// ones for it.
    pub fn stand_in_count(&self) -> Result<u64, String> {
        const COUNT: u64 = 50;
        let cause =
            |_| format!("{} has no usual instances; name a file or a folder of them", self.name());
        (self.puzzle.check_recipe)(&Recipe::default()).map(|_| COUNT).map_err(cause)
    }

    /// As [`Puzzle::generate`].
    pub fn generate(&self, recipe: &Recipe, number: u64) -> Result<Vec<AnyInstance>, String> {
        let oracle = |instance: &AnyInstance| {
            self.shortest(instance, self.defaults.budget, &|| false)?.moves()
        };
        (self.puzzle.generate)(recipe, number, &oracle)
    }
}

/// The puzzles that a program knows, its own first.
#[derive(Clone)]
pub struct Domains(pub Vec<Arc<Domain>>);

impl Domains {
    /// The one with this name, or else the program's own.
    pub fn get(&self, name: Option<&str>) -> Result<&Arc<Domain>, String> {
        let Some(name) = name else { return Ok(&self.0[0]) };
        self.0.iter().find(|domain| domain.name() == name).ok_or_else(|| {
            format!(
                "no puzzle is named `{name}`; {}",
                closest(name, self.0.iter().map(|domain| domain.name()))
            )
        })
    }

    /// The same, unless `source` implies its puzzle.
    pub fn for_source(&self, name: Option<&str>, source: &Path) -> Result<&Arc<Domain>, String> {
        let named = self.get(name)?;
        match self.owner_of(source) {
            Some(owner) if name.is_some() && owner.name() != named.name() => Err(format!(
                "{0} is a built-in corpus of {1}, not of {2}; write ./{0} for a file of that name",
                source.display(),
                owner.name(),
                named.name()
            )),
            None if name.is_none() => Ok(self.implied_by(source).unwrap_or(named)),
            owner => Ok(owner.unwrap_or(named)),
        }
    }

    /// The one of a built-in corpus, or of a file that is named as only its files are, or of a folder
    /// that has such a file in it.
    pub fn implied_by(&self, source: &Path) -> Option<&Arc<Domain>> {
        let of_file = |file: &Path| self.0.iter().find(|domain| domain.puzzle.stem(file).is_some());
        let files = || {
            let entries =
                files::walk(source).into_iter().filter_entry(|entry| !files::is_hidden(entry));
            entries.flatten().find_map(|entry| of_file(entry.path()))
        };
        self.owner_of(source).or_else(|| of_file(source)).or_else(files)
    }

    /// The one that has a built-in corpus of this name.
    pub fn owner_of(&self, source: &Path) -> Option<&Arc<Domain>> {
        self.0
            .iter()
            .find(|domain| source.to_str().is_some_and(|name| domain.puzzle.corpus(name).is_some()))
    }
}
