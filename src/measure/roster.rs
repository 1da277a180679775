//! Finds contestants by name, among the registered strategies and the outside programs.

use std::sync::Arc;

use super::BenchError;
use crate::contestant::{Contestant, InProcess, LaunchError, Launcher, Spec};
use crate::question::Problem;
use crate::run::Disqualified;
use crate::search::{Domain, Domains, RegistryError, Variant, closest};
use crate::stats::units;
use crate::strategies::NAMES;

pub struct Roster {
    outside: Vec<Arc<dyn Contestant>>,
    /// The submissions that do not compile.
    pub unbuilt: Vec<Disqualified>,
}

impl Roster {
    /// Starts the outside programs. Each replaces a built-in strategy of the same name.
    pub fn start(
        domains: &Domains,
        specs: &[Spec],
        launcher: &Launcher,
    ) -> Result<Self, BenchError> {
        let mut roster = Self { outside: Vec::new(), unbuilt: Vec::new() };
        let submissions = specs.iter().filter(|spec| spec.submission.is_some()).count();
        if submissions > 0 {
            launcher.monitor.begin(
                &format!("building {}", units::plural(submissions, "submission")),
                specs.len() as u64,
            );
        }
        for spec in specs {
            let mut variants = domains.0.iter().flat_map(|domain| domain.variants());
            let is_own =
                variants.any(|variant| variant.name() == spec.name && !variant.is_built_in);
            let taken = format!("the name `{}` is taken; give the contestant another", spec.name);
            BenchError::require(!is_own && roster.outside(&spec.name).is_none(), &taken)?;
            let started = launcher.start(spec);
            launcher.monitor.check()?;
            launcher.monitor.advance(submissions.min(1) as u64);
            match started {
                Ok(contestant) => roster.outside.push(contestant.into()),
                Err(LaunchError::Compile(message)) => roster.unbuilt.push(Disqualified {
                    name: spec.name.clone(),
                    reason: "It does not compile.".to_owned(),
                    input: None,
                    cause: Some(message),
                }),
                Err(cause) => return Err(BenchError::of_contestant(&spec.name, cause)),
            }
        }
        Ok(roster)
    }

    /// Whether any contestant is started for each instance, or was meant to be.
    pub fn has_programs(&self) -> bool {
        !self.unbuilt.is_empty() || self.outside.iter().any(|contestant| contestant.is_program())
    }

    fn outside(&self, name: &str) -> Option<&Arc<dyn Contestant>> {
        self.outside.iter().find(|contestant| contestant.name() == name)
    }

    /// An outside program, or a strategy with any parameters.
    pub fn get(&self, domain: &Domain, name: &str) -> Result<Arc<dyn Contestant>, BenchError> {
        match self.outside(name) {
            Some(contestant) => Ok(Arc::clone(contestant)),
            None => Ok(Arc::new(InProcess::new(domain.entry(&self.variant(domain, name)?)))),
        }
    }

    fn variant(&self, domain: &Domain, label: &str) -> Result<Variant, BenchError> {
        Variant::resolve(&domain.variants(), label).map_err(|error| match error {
            RegistryError::Unknown(name, _) if NAMES.contains(&name.as_str()) => {
                let registered = domain.variants().into_iter().map(Variant::name);
                let how = if domain.defaults.is_users_puzzle {
                    ". docs/your-own-puzzle.md says what each strategy needs of a puzzle"
                } else {
                    ""
                };
                BenchError::Invalid(format!(
                    "`{name}` does not run on {}; choose from {}{how}",
                    domain.name(),
                    registered.collect::<Vec<&str>>().join(", ")
                ))
            }
            RegistryError::Unknown(name, _) => {
                let registered =
                    domain.variants().into_iter().map(|variant| variant.name() as &str);
                let advice = closest(
                    &name,
                    registered.chain(self.outside.iter().map(|contestant| contestant.name())),
                );
                BenchError::invalid(RegistryError::Unknown(name, advice))
            }
            other => BenchError::invalid(other),
        })
    }

    /// The strategies among `names`, or if it is empty all that are registered. Programs are not
    /// ranked against strategies, so beside them none runs unless it is named.
    pub fn variants(&self, domain: &Domain, names: &[String]) -> Result<Vec<Variant>, BenchError> {
        let is_named = |name: &String| self.outside(name.trim()).is_some();
        if domain.puzzle.is_external && !(self.has_programs() && names.iter().all(is_named)) {
            return Err(BenchError::OnlyPrograms);
        }
        let all = domain
            .variants()
            .into_iter()
            .map(|variant| variant.name() as &str)
            .filter(|_| names.is_empty() && !self.has_programs());
        let names = names.iter().map(|name| name.trim()).chain(all);
        names
            .filter(|name| self.outside(name).is_none())
            .map(|name| self.variant(domain, name))
            .collect()
    }

    /// These strategies, each once, and then every outside program.
    pub fn with_outside(&self, domain: &Domain, variants: &[Variant]) -> Vec<Arc<dyn Contestant>> {
        let is_first = |(index, variant): &(usize, &Variant)| {
            variants[..*index].iter().all(|other| other.label() != variant.label())
        };
        let own = variants
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|(_, variant)| Arc::new(InProcess::new(domain.entry(variant))) as _);
        own.chain(self.outside.iter().cloned()).collect()
    }

    /// The contestants that the user asked for: the outside programs, strategies of their own, and
    /// all of `variants` if those `are_chosen` by name.
    pub fn named(&self, variants: &[Variant], are_chosen: bool) -> Vec<String> {
        let own = variants.iter().filter(|variant| are_chosen || !variant.is_built_in);
        let outside = self.outside.iter().map(|contestant| contestant.name());
        own.map(|variant| variant.label().to_string()).chain(outside.map(String::from)).collect()
    }
}

/// Fails unless some contestant takes the problem that it is listed with.
pub fn require_support<'a>(
    lists: impl IntoIterator<Item = (&'a [Arc<dyn Contestant>], Problem)>,
) -> Result<(), BenchError> {
    let is_supported = lists.into_iter().any(|(contestants, problem)| {
        contestants.iter().any(|contestant| contestant.supports(problem.question()))
    });
    if is_supported { Ok(()) } else { Err(BenchError::Unsupported) }
}
