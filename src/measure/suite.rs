//! Suites: TOML files that list workloads, and say how to run them.

use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use serde::Deserialize;

use super::Job;
use crate::corpus::{self, Corpus};
use crate::files::{UniqueNames, slug};
use crate::puzzle::{Problem, Shortest};
use crate::run::{Plan, Settings};
use crate::search::{Budget, Entry, Outcome, Registry, RegistryError, closest};

/// Name and text. `tiltbench list` shows each one's description.
pub const BUILTIN_SUITES: [(&str, &str); 3] = [
    ("quick", include_str!("../../data/suites/quick.toml")),
    ("default", include_str!("../../data/suites/default.toml")),
    ("full", include_str!("../../data/suites/full.toml")),
];

#[derive(Debug, thiserror::Error)]
pub enum SuiteError {
    #[error(transparent)]
    Corpus(#[from] corpus::LoadError),
    #[error(transparent)]
    Strategy(#[from] RegistryError),
    #[error("{0}: {1}")]
    Toml(PathBuf, Box<toml::de::Error>),
    #[error("{0}")]
    Invalid(String),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suite {
    #[serde(default)]
    pub description: String,
    pub seed: Option<u64>,
    pub rounds: Option<u32>,
    pub seconds: Option<f64>,
    pub baseline: Option<String>,
    /// Empty means every registered strategy.
    #[serde(default)]
    pub strategies: Vec<String>,
    #[serde(default)]
    pub budget: BudgetSpec,
    pub workloads: Vec<WorkloadSpec>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorkloadSpec {
    pub corpus: PathBuf,
    pub name: Option<String>,
    pub problem: Option<u32>,
    pub limit: Option<Limit>,
    /// Set from the command line, in place of the two above.
    #[serde(skip)]
    pub posed: Option<Problem>,
    /// Take only this many boards, evenly spaced.
    pub boards: Option<usize>,
    #[serde(default)]
    pub strategies: Vec<String>,
    /// Strategies to leave out. Unlike a list of those to run, this keeps a user's own in.
    #[serde(default)]
    pub skip: Vec<String>,
    #[serde(default)]
    pub budget: BudgetSpec,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "a limit is a number of moves, or \"none\"")]
pub enum Limit {
    Moves(u32),
    Word(String),
}

/// The parts of a budget that are set.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(clippy::struct_field_names, reason = "the keys are the names of the flags")]
pub struct BudgetSpec {
    pub max_expanded: Option<u64>,
    pub max_memory: Option<ByteSize>,
    pub max_depth: Option<u32>,
}

impl BudgetSpec {
    pub fn over(self, base: Budget) -> Budget {
        Budget {
            max_expanded: self.max_expanded.unwrap_or(base.max_expanded),
            max_memory: self.max_memory.map_or(base.max_memory, |size| size.0),
            max_depth: self.max_depth.unwrap_or(base.max_depth),
        }
    }
}

impl Suite {
    /// A built-in suite, or a file. A file's corpora are found relative to the file.
    pub fn load(source: &Path) -> Result<Self, SuiteError> {
        let builtin = BUILTIN_SUITES.iter().find(|(name, _)| source == Path::new(name));
        let text = match builtin {
            Some((_, text)) => (*text).to_owned(),
            None if source.exists() => corpus::read_text(source)?,
            None => {
                let advice =
                    closest(&source.to_string_lossy(), BUILTIN_SUITES.map(|(name, _)| name));
                return Err(SuiteError::Invalid(format!(
                    "{}: no such file or built-in suite; {advice}",
                    source.display()
                )));
            }
        };
        let mut suite: Self = toml::from_str(&text)
            .map_err(|error| SuiteError::Toml(source.to_owned(), error.into()))?;
        for workload in &mut suite.workloads {
            if !corpus::is_builtin(&workload.corpus) {
                workload.corpus = source.with_file_name("").join(&workload.corpus);
            }
        }
        Ok(suite)
    }

    /// Changes the problem of every workload, and drops those that then repeat another.
    pub fn pose(&mut self, change: impl Fn(Problem) -> Problem) -> Result<(), SuiteError> {
        for mut spec in std::mem::take(&mut self.workloads) {
            spec.posed = Some(change(spec.problem()?));
            let same = |other: &WorkloadSpec| {
                (&other.corpus, &other.name, other.boards, other.posed)
                    == (&spec.corpus, &spec.name, spec.boards, spec.posed)
            };
            if !self.workloads.iter().any(same) {
                self.workloads.push(spec);
            }
        }
        Ok(())
    }

    pub fn settings(&self, hot: bool) -> Result<Settings, SuiteError> {
        let usual = Settings::default();
        let settings = Settings {
            rounds: self.rounds.unwrap_or(usual.rounds),
            seconds: self.seconds.unwrap_or(usual.seconds),
            baseline: self.baseline.clone().unwrap_or(usual.baseline),
            hot,
        };
        require(settings.rounds >= 3, "`rounds` must be at least 3, or there can be no interval")?;
        require(
            settings.seconds.is_finite() && settings.seconds > 0.0,
            "`seconds` must be above 0",
        )?;
        Ok(settings)
    }

    /// Loads the corpora and looks up the strategies. `budget` goes before the suite's own.
    pub fn jobs(&self, registry: &Registry, budget: BudgetSpec) -> Result<Vec<Job>, SuiteError> {
        let (mut names, mut files) = (UniqueNames::default(), UniqueNames::default());
        let mut jobs: Vec<Job> = Vec::new();
        for spec in &self.workloads {
            let entries = self.entries(spec, registry)?;
            let problem = spec.posed.map_or_else(|| spec.problem(), Ok)?;
            require(spec.boards != Some(0), "`boards` must be at least 1")?;
            let corpus = Corpus::load(&spec.corpus)?.sample(spec.boards.unwrap_or(usize::MAX));
            let name = spec.name.clone().unwrap_or_else(|| format!("{}-{problem}", corpus.name()));
            require(
                !name.trim().is_empty() && !name.contains(char::is_control),
                "a workload's `name` must be one line of text",
            )?;
            let plan = Plan {
                boards_file: format!("{}.txt", files.claim(&slug(&name))),
                name: names.claim(name.trim()),
                corpus: corpus.name().to_owned(),
                problem,
                budget: budget.over(spec.budget.over(self.budget.over(Budget::default()))),
            };
            require(
                plan.budget.max_depth <= Budget::DEEPEST,
                &format!("`max_depth` can be at most {}", Budget::DEEPEST),
            )?;
            jobs.extend((!entries.is_empty()).then_some(Job { plan, corpus, entries }));
        }
        require(!jobs.is_empty(), "the suite has no workload for these strategies")?;
        let can_run = |job: &Job| {
            job.entries.iter().any(|entry| entry.about().supports(job.plan.problem.question()))
        };
        require(
            jobs.iter().any(can_run),
            &format!("every chosen strategy is {}", Outcome::Unsupported),
        )?;
        if let Some(baseline) = &self.baseline {
            let name = registry.get(baseline)?.name();
            let runs = jobs.iter().flat_map(|job| &job.entries).any(|entry| entry.name() == name);
            require(
                runs,
                &format!("the baseline {name} is not among the strategies; add it to them"),
            )?;
        }
        Ok(jobs)
    }

    fn entries(
        &self,
        spec: &WorkloadSpec,
        registry: &Registry,
    ) -> Result<Vec<Entry>, RegistryError> {
        let mut entries = registry.select(if spec.strategies.is_empty() {
            &self.strategies
        } else {
            &spec.strategies
        })?;
        entries.retain(|entry| spec.skip.iter().all(|name| name != entry.name()));
        // A registry of one's own may lack the built-in strategies that a built-in suite skips.
        let builtin = crate::strategies::registry();
        spec.skip
            .iter()
            .try_for_each(|name| builtin.get(name).or_else(|_| registry.get(name)).map(drop))?;
        Ok(entries)
    }
}

impl WorkloadSpec {
    fn problem(&self) -> Result<Problem, SuiteError> {
        let invalid = |key: &str, advice: String| {
            SuiteError::Invalid(format!("`{key}` of {}: {advice}", self.corpus.display()))
        };
        let problem = self.problem.map_or(Ok(Problem::FEWEST), |number| number.to_string().parse());
        let problem = problem.map_err(|advice| invalid("problem", advice))?;
        let limit: Result<Shortest, String> = match &self.limit {
            None => return Ok(problem),
            Some(Limit::Moves(moves)) => moves.to_string().parse(),
            Some(Limit::Word(word)) => word.parse(),
        };
        Ok(problem.with_limit(limit.map_err(|advice| invalid("limit", advice))?.0))
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), SuiteError> {
    if holds { Ok(()) } else { Err(SuiteError::Invalid(otherwise.to_owned())) }
}
