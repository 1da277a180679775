//! Finds contestants by name, among the registered strategies and the outside programs.

use std::sync::Arc;
use std::time::Duration;

use super::BenchError;
use crate::contestant::{Contestant, InProcess, Spec};
use crate::monitor::Monitor;
use crate::puzzle::Question;
use crate::search::{Entry, Registry, closest};

pub struct Roster {
    registered: Vec<Arc<dyn Contestant>>,
    outside: Vec<Arc<dyn Contestant>>,
}

impl Roster {
    /// Starts the outside programs. `questions` are all that they will be asked, and `timeout`
    /// is for one solve.
    pub fn start(
        registry: &Registry,
        specs: &[Spec],
        questions: &[Question],
        timeout: Duration,
        monitor: &dyn Monitor,
    ) -> Result<Self, BenchError> {
        let is_replaced =
            |entry: &Entry| entry.yields_name && specs.iter().any(|spec| spec.name == entry.name());
        let registered = registry
            .entries()
            .iter()
            .filter(|entry| !is_replaced(entry))
            .map(|entry| Arc::new(InProcess::new(entry)) as _);
        let mut roster = Self { registered: registered.collect(), outside: Vec::new() };
        for spec in specs {
            let taken = format!("the name `{}` is taken; give the contestant another", spec.name);
            BenchError::require(roster.get(&spec.name).is_err(), &taken)?;
            let contestant =
                spec.start(questions, timeout, monitor).map_err(BenchError::invalid)?;
            roster.outside.push(contestant.into());
        }
        Ok(roster)
    }

    pub fn get(&self, name: &str) -> Result<&Arc<dyn Contestant>, BenchError> {
        let all = || self.registered.iter().chain(&self.outside);
        all().find(|contestant| contestant.name() == name).ok_or_else(|| {
            let advice = closest(name, all().map(|contestant| contestant.name()));
            BenchError::Invalid(format!("no strategy is named `{name}`; {advice}"))
        })
    }

    /// The named contestants, or all the registered ones if `names` is empty, and then every
    /// outside program. Each comes once.
    pub fn select(&self, names: &[String]) -> Result<Vec<Arc<dyn Contestant>>, BenchError> {
        let selected: Vec<&Arc<dyn Contestant>> = match names {
            [] => self.registered.iter().collect(),
            _ => names.iter().map(|name| self.get(name.trim())).collect::<Result<_, _>>()?,
        };
        let mut chosen: Vec<Arc<dyn Contestant>> = Vec::new();
        for contestant in selected.into_iter().chain(&self.outside) {
            if !chosen.iter().any(|other| Arc::ptr_eq(other, contestant)) {
                chosen.push(Arc::clone(contestant));
            }
        }
        Ok(chosen)
    }
}

/// Fails unless some contestant of some panel takes its problem.
pub fn require_support<'a>(
    panels: impl IntoIterator<Item = &'a super::Panel>,
) -> Result<(), BenchError> {
    BenchError::require(
        panels.into_iter().any(super::Panel::is_supported),
        "every chosen strategy is unsupported here. One that remembers no states needs a move \
         limit, which --limit sets, and a script that prints 1 or 0 needs --problem 13459",
    )
}
