//! The list of strategies, and finding them by name.

use super::tables::Store;
use super::{Defaults, Entry, Parameter, Strategy, Values, Variant};
use crate::puzzle::{Board, Puzzle};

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
    /// The name of a heuristic is not one word, or is that of another.
    #[error("{0:?} cannot name a heuristic; use one word that no other heuristic has")]
    BadHeuristic(&'static str),
    /// Something is wrong with a parameter of this strategy. The second field says what.
    #[error("{0}: {1}")]
    Parameter(&'static str, String),
}

/// The strategies that the commands can run, in the order of registration.
#[derive(Clone)]
pub struct Registry<S: Puzzle = Board> {
    pub(crate) entries: Vec<Entry<S>>,
    /// See [`Domain`](super::Domain) for these two.
    pub(crate) witnesses: Vec<Entry<S>>,
    pub(crate) defaults: Defaults,
    store: Store,
}

impl<S: Puzzle> Default for Registry<S> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            witnesses: Vec::new(),
            defaults: Defaults::default(),
            store: Store::default(),
        }
    }
}

impl<S: Puzzle> Registry<S> {
    /// Adds the strategy that `make` builds. It replaces a built-in one of the same name.
    ///
    /// # Errors
    /// When its name is unusable, or is that of another strategy of your own.
    pub fn register<T: Strategy<S> + 'static>(
        &mut self,
        make: impl Fn() -> T + Send + Sync + 'static,
    ) -> Result<(), RegistryError> {
        self.add(Entry::new(make))
    }

    /// Adds a strategy that has parameters. `make` builds it for any values of them.
    ///
    /// ```
    /// # use tiltbench::puzzle::{Board, Question};
    /// # use tiltbench::search::{About, Answer, Probe, Strategy};
    /// # struct Mine(u32);
    /// # impl Strategy for Mine {
    /// #     fn about(&self) -> About { About::new("mine", "") }
    /// #     fn solve(&mut self, _: &Board, _: Question, _: &mut impl Probe) -> Answer { Answer::Unsolvable }
    /// # }
    /// use tiltbench::search::{Parameter, Registry};
    ///
    /// let mut registry = Registry::default();
    /// let room = Parameter::whole("room", "the states that the set starts with room for", 64, 0..=4096);
    /// registry.register_with(&[room], |values| Mine(values.whole("room")))?;
    /// assert_eq!(registry.resolve("mine:room=08")?.label(), "mine:room=8");
    /// assert!(registry.resolve("mine:room=5000").is_err());
    /// # Ok::<(), tiltbench::search::RegistryError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::register`], and when a parameter's name or default is unusable.
    pub fn register_with<T: Strategy<S> + 'static>(
        &mut self,
        parameters: &[Parameter],
        make: impl Fn(&Values) -> T + Send + Sync + 'static,
    ) -> Result<(), RegistryError> {
        self.add(Entry::with_parameters(parameters, make))
    }

    /// Declares that the strategies and heuristics so far are the built-in ones.
    pub(crate) fn mark_as_built_in(&mut self) {
        for entry in &mut self.entries {
            entry.variant.is_built_in = true;
            entry.variant.values.heuristics.iter_mut().for_each(|own| own.is_built_in = true);
        }
    }

    /// Adds an [informed](Entry::informed) strategy, or its heuristic to the strategy of that name.
    /// A user's own strategy of that name is left as it is.
    pub(crate) fn add_informed(&mut self, entry: Entry<S>) -> Result<(), RegistryError> {
        let name = entry.heuristic().unwrap_or_default();
        let is_taken = |own: &Variant| own.values.heuristics.iter().any(|other| other.name == name);
        let known = self.entries.iter_mut().find(|other| other.name() == entry.name());
        if !is_word(name) || known.as_ref().is_some_and(|own| is_taken(&own.variant)) {
            return Err(RegistryError::BadHeuristic(name));
        }
        match known {
            Some(other) if other.heuristic().is_some() => other.add_heuristics_of(entry),
            Some(_) => {}
            None => self.add(entry)?,
        }
        Ok(())
    }

    pub(crate) fn add_built_in(&mut self, mut entry: Entry<S>) -> Result<(), RegistryError> {
        entry.variant.is_built_in = true;
        self.add(entry)
    }

    fn add(&mut self, mut entry: Entry<S>) -> Result<(), RegistryError> {
        entry.store = self.store.clone();
        let name = entry.name();
        if !is_usable_name(name) {
            return Err(RegistryError::BadName(name));
        }
        if let Some(fault) = entry.parameters().iter().find_map(Parameter::fault) {
            return Err(RegistryError::Parameter(name, fault));
        }
        match self.entries.iter_mut().find(|other| other.name() == name) {
            Some(other) if other.variant.is_built_in => *other = entry,
            Some(_) => return Err(RegistryError::Taken(name)),
            None => self.entries.push(entry),
        }
        Ok(())
    }

    /// Every registered strategy.
    #[must_use]
    pub fn entries(&self) -> &[Entry<S>] {
        &self.entries
    }

    /// Finds a strategy by name.
    ///
    /// # Errors
    /// When there is none, with the nearest name as advice.
    pub fn get(&self, name: &str) -> Result<&Entry<S>, RegistryError> {
        let found = self.entries.iter().find(|entry| entry.name() == name);
        found.ok_or_else(|| Variant::unknown(&self.variants(), name))
    }

    fn variants(&self) -> Vec<&Variant> {
        self.entries.iter().map(|entry| &entry.variant).collect()
    }

    /// Finds a strategy by its name and any parameters, as in `astar-weighted:weight=2`. A
    /// registered name that matches the whole text overrides that reading.
    ///
    /// # Errors
    /// When there is no such strategy or parameter, or a value is out of range.
    pub fn resolve(&self, label: &str) -> Result<Entry<S>, RegistryError> {
        let variant = Variant::resolve(&self.variants(), label)?;
        Ok(self.get(variant.name())?.as_variant(variant))
    }
}

/// Whether a name could be typed on either side of the `=` in `strategy:name=value`.
pub(super) fn is_word(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-')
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
