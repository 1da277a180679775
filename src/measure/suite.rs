//! Suites: TOML files that list workloads, and say how to run them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytesize::ByteSize;
use serde::Deserialize;

use super::BenchError;
use super::sweep::{Sweep, Value};
use crate::contestant::Spec;
use crate::corpus::{self, Corpus, Reader};
use crate::puzzle::{AnyInstance, Case};
use crate::question::{Limit, Problem};
use crate::run::{LadderStep, Lesson, Origin, Settings};
use crate::search::{Budget, Domain, Domains, closest};
use crate::sort::ordered;

/// The seconds that an outside contestant may take on one board.
pub const DEFAULT_TIMEOUT: f64 = 10.0;
/// The memory that a whole process may use, unless a budget says.
const PROGRAM_MEMORY: u64 = 2 << 30;
/// How many boards programs get where the user names none. Each takes a process.
pub const PROGRAM_BOARDS: usize = 40;
/// More rounds than this would add nothing but size to a run.
const MAX_ROUNDS: u32 = 1_000_000;

/// Name and text. `tiltbench list` shows each one's description.
pub const BUILTIN_SUITES: [(&str, &str); 10] = [
    ("core", include_str!("../../data/suites/core.toml")),
    ("quick", include_str!("../../data/suites/quick.toml")),
    ("default", include_str!("../../data/suites/default.toml")),
    ("full", include_str!("../../data/suites/full.toml")),
    ("bitset", include_str!("../../data/suites/bitset.toml")),
    ("weight", include_str!("../../data/suites/weight.toml")),
    ("ladder", include_str!("../../data/suites/ladder.toml")),
    ("tradeoffs", include_str!("../../data/suites/tradeoffs.toml")),
    ("tiles", include_str!("../../data/suites/tiles.toml")),
    ("grid", include_str!("../../data/suites/grid.toml")),
];

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suite {
    #[serde(default)]
    pub description: String,
    pub seed: Option<u64>,
    pub rounds: Option<u32>,
    pub seconds: Option<f64>,
    /// In percent.
    pub precision: Option<f64>,
    /// In seconds.
    pub timeout: Option<f64>,
    pub baseline: Option<String>,
    /// Empty means every registered strategy.
    #[serde(default)]
    pub strategies: Vec<String>,
    /// Built-in strategies that run only if they are named, or have a parameter that is swept.
    #[serde(default)]
    pub on_request: Vec<String>,
    #[serde(default)]
    pub budget: BudgetSpec,
    #[serde(default)]
    pub contestants: Vec<Spec>,
    /// These three are for each program that does not have its own.
    #[serde(default)]
    pub read: BTreeMap<String, String>,
    pub checker: Option<String>,
    #[serde(default)]
    pub exit_codes: Vec<i32>,
    /// For every workload.
    #[serde(default)]
    pub sweep: Sweep,
    pub workloads: Vec<WorkloadSpec>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorkloadSpec {
    /// A built-in corpus implies it.
    pub puzzle: Option<String>,
    pub goal: Option<String>,
    /// Empty if the boards are generated.
    #[serde(default)]
    pub corpus: PathBuf,
    /// For external instances: the names of the files that are none, and go beside each.
    #[serde(default)]
    pub shared: Vec<String>,
    /// How many boards to generate for each combination of the swept board settings.
    pub generate: Option<u64>,
    #[serde(default)]
    pub sweep: Sweep,
    /// Strategies that each change one thing from the one before.
    #[serde(default)]
    pub ladder: Vec<LadderStep>,
    pub lesson: Option<Lesson>,
    pub name: Option<String>,
    pub problem: Option<u32>,
    /// A number of moves, or `none`.
    pub limit: Option<Value>,
    /// Overrides the two above.
    #[serde(skip)]
    pub problem_override: Option<Problem>,
    /// The boards themselves, so that `corpus` need not be read.
    #[serde(skip)]
    pub loaded: Option<Corpus<AnyInstance>>,
    /// Do not hold the contestants to the answers in the file.
    #[serde(default)]
    pub ignore_answers: bool,
    /// Take only this many boards, evenly spaced.
    pub boards: Option<usize>,
    #[serde(default)]
    pub strategies: Vec<String>,
    /// Strategies to leave out. Unlike a list of those to run, this keeps a user's own in.
    #[serde(default)]
    pub skip: Vec<String>,
    /// The boards are known to be too few for timing, so the report notes it and does not warn.
    #[serde(default)]
    pub few_boards: bool,
    #[serde(default)]
    pub budget: BudgetSpec,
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

impl From<Budget> for BudgetSpec {
    fn from(budget: Budget) -> Self {
        Self {
            max_expanded: Some(budget.max_expanded),
            max_memory: Some(ByteSize(budget.max_memory)),
            max_depth: Some(budget.max_depth),
        }
    }
}

impl BudgetSpec {
    /// Over the puzzle's usual budget. Whole processes get more memory.
    pub fn for_domain(self, domain: &Domain, has_programs: bool) -> Budget {
        let usual = domain.defaults.budget;
        self.over(if has_programs { Budget { max_memory: PROGRAM_MEMORY, ..usual } } else { usual })
    }

    pub fn over(self, base: Budget) -> Budget {
        Budget {
            max_expanded: self.max_expanded.unwrap_or(base.max_expanded),
            max_memory: self.max_memory.map_or(base.max_memory, |size| size.0),
            max_depth: self.max_depth.unwrap_or(base.max_depth),
        }
    }
}

impl Suite {
    /// A built-in suite, or a file. A file's corpora are found, and its contestants run, in the
    /// file's folder.
    pub fn load(source: &Path, domains: &Domains) -> Result<Self, BenchError> {
        let builtin = BUILTIN_SUITES.iter().find(|(name, _)| source == Path::new(name));
        let text = match builtin {
            Some((_, text)) => (*text).to_owned(),
            None if source.exists() => corpus::read_text(source).map_err(BenchError::invalid)?,
            None => {
                let advice =
                    closest(&source.to_string_lossy(), BUILTIN_SUITES.map(|(name, _)| name));
                return Err(BenchError::Invalid(format!(
                    "{}: no such file or built-in suite; {advice}",
                    source.display()
                )));
            }
        };
        let mut suite: Self = toml::from_str(&text)
            .map_err(|error| BenchError::Invalid(format!("{}: {error}", source.display())))?;
        for workload in &mut suite.workloads {
            if workload.has_corpus() && domains.owner_of(&workload.corpus).is_none() {
                workload.corpus = source.with_file_name("").join(&workload.corpus);
            }
        }
        for contestant in &mut suite.contestants {
            contestant.folder = source.with_file_name("").join(&contestant.folder);
            if contestant.is_program() {
                contestant.read =
                    ordered(suite.read.clone().into_iter().chain(contestant.read.clone()));
                contestant.checker = contestant.checker.take().or_else(|| suite.checker.clone());
                if contestant.exit_codes.is_empty() {
                    contestant.exit_codes.clone_from(&suite.exit_codes);
                }
            }
        }
        Ok(suite)
    }

    /// One workload, of a few boards from each corpus that the puzzle is verified on, or of so many
    /// `boards` in all. Those corpora have its usual goal, so for another the boards are generated.
    pub fn for_programs(
        domain: &Domain,
        has_goal: bool,
        boards: Option<usize>,
    ) -> Result<Self, BenchError> {
        let (boards, names) = (boards.unwrap_or(PROGRAM_BOARDS), domain.defaults.to_verify);
        let mut workload = WorkloadSpec::default();
        if has_goal || names.is_empty() {
            domain.stand_in_count().map_err(BenchError::Invalid)?;
            workload.generate = Some(boards as u64);
        } else {
            let mut cases: Vec<Case<AnyInstance>> = Vec::new();
            for name in names {
                let own = Reader::of(domain.puzzle).load(Path::new(name))?.sample(boards).cases;
                cases.extend(
                    own.into_iter()
                        .map(|case| Case { name: format!("{name}-{}", case.name), ..case }),
                );
            }
            workload.loaded = Some(Corpus::new(&names.join("+"), cases));
        }
        Ok(Self { workloads: vec![workload], ..Self::default() })
    }

    /// Changes the problem of every workload, and drops those that then repeat another.
    pub fn change_problem(
        &mut self,
        domains: &Domains,
        chosen: Option<Problem>,
        limit: Option<Limit>,
    ) -> Result<(), BenchError> {
        for mut spec in std::mem::take(&mut self.workloads) {
            let domain = spec.domain(domains)?;
            let problem = domain.problem(chosen.or(Some(spec.problem(domain)?)), limit);
            spec.problem_override = Some(problem.map_err(BenchError::Invalid)?);
            let same = |other: &WorkloadSpec| {
                (&other.corpus, &other.goal, &other.name, other.boards, other.problem_override)
                    == (&spec.corpus, &spec.goal, &spec.name, spec.boards, spec.problem_override)
            };
            if !spec.has_corpus() || !spec.sweep.0.is_empty() || !self.workloads.iter().any(same) {
                self.workloads.push(spec);
            }
        }
        Ok(())
    }

    pub fn settings(&self, hot: bool) -> Result<Settings, BenchError> {
        // A precision takes as many rounds as it needs, within more time.
        let (rounds, seconds) =
            if self.precision.is_some() { (MAX_ROUNDS, 10.0) } else { (60, 2.0) };
        let settings = Settings {
            rounds: self.rounds.unwrap_or(rounds),
            seconds: self.seconds.unwrap_or(seconds),
            precision: self.precision,
            timeout: self.timeout.unwrap_or(DEFAULT_TIMEOUT),
            baseline: self.baseline.clone(),
            hot,
            sliced: true,
        };
        BenchError::require(
            settings.rounds >= 3,
            "`rounds` must be at least 3, or there can be no interval",
        )?;
        BenchError::require(
            settings.rounds <= MAX_ROUNDS,
            &format!("`rounds` can be at most {MAX_ROUNDS}"),
        )?;
        for (key, value) in [
            ("seconds", Some(settings.seconds)),
            ("timeout", Some(settings.timeout)),
            ("precision", settings.precision),
        ] {
            let is_positive = value.is_none_or(|value| value.is_finite() && value > 0.0);
            BenchError::require(is_positive, &format!("`{key}` must be above 0"))?;
        }
        Ok(settings)
    }
}

impl WorkloadSpec {
    pub fn has_corpus(&self) -> bool {
        self.loaded.is_some() || !self.corpus.as_os_str().is_empty()
    }

    pub(super) fn domain<'a>(&self, domains: &'a Domains) -> Result<&'a Arc<Domain>, BenchError> {
        let domain = match &self.loaded {
            Some(corpus) => domains.get(corpus.boards().next().map(|board| board.puzzle().name)),
            None => domains.for_source(self.puzzle.as_deref(), &self.corpus),
        };
        let domain = domain.map_err(BenchError::Invalid)?;
        self.reader(domain).map(|_| domain)
    }

    /// All its boards, or `None` if they are to be generated. `sweep` is all that applies to it.
    pub(super) fn corpus(
        &self,
        domain: &Domain,
        sweep: &Sweep,
    ) -> Result<Option<Corpus<AnyInstance>>, BenchError> {
        BenchError::require(self.boards != Some(0), "`boards` must be at least 1")?;
        BenchError::require(self.generate != Some(0), "`generate` must be at least 1")?;
        match (self.has_corpus(), self.generate.is_some() || sweep.has_board_settings()) {
            (false, true) => Ok(None),
            (false, false) => {
                Err(BenchError::invalid("a workload needs a `corpus`, or boards to `generate`"))
            }
            (true, true) => Err(BenchError::Invalid(format!(
                "the boards of {} are given, so none can be generated, nor their size, walls or moves swept; leave the corpus out",
                self.corpus.display()
            ))),
            (true, false) => {
                let corpus = self.loaded.clone().map_or_else(
                    || Ok(self.reader(domain)?.load(&self.corpus)?),
                    Ok::<_, BenchError>,
                )?;
                Ok(Some(if self.ignore_answers { corpus.without_answers() } else { corpus }))
            }
        }
    }

    fn reader(&self, domain: &Domain) -> Result<Reader<'_>, BenchError> {
        Reader::of(domain.puzzle)
            .with(self.goal.as_deref(), &self.shared)
            .map_err(BenchError::Invalid)
    }

    /// Where its files are, if a run does not hold them.
    pub(super) fn origin(&self, domain: &Domain) -> Option<Origin> {
        let path = std::path::absolute(&self.corpus).ok().filter(|_| domain.puzzle.is_external)?;
        Some(Origin { path: path.to_string_lossy().into_owned(), shared: self.shared.clone() })
    }

    /// Itself, or one for each of the files or subfolders of its folder, if those are workloads.
    pub(super) fn split(&self, domains: &Domains) -> Result<Vec<Self>, BenchError> {
        if self.loaded.is_some() || !self.has_corpus() {
            return Ok(vec![self.clone()]);
        }
        let domain = self.domain(domains)?;
        let puzzle = Some(domain.name().to_owned());
        let of_file = |corpus: PathBuf| {
            let parts =
                self.name.clone().into_iter().chain(Reader::subfolder_name(&self.corpus, &corpus));
            let name = parts.reduce(|own, way| format!("{own}-{way}"));
            Self { name, corpus, puzzle: puzzle.clone(), ..self.clone() }
        };
        Ok(self.reader(domain)?.workloads_in(&self.corpus)?.into_iter().map(of_file).collect())
    }

    pub(super) fn problem(&self, domain: &Domain) -> Result<Problem, BenchError> {
        if let Some(problem) = self.problem_override {
            return domain.problem(Some(problem), None).map_err(BenchError::Invalid);
        }
        let invalid = |key: &str, advice: String| {
            BenchError::Invalid(format!("`{key}` of {}: {advice}", self.corpus.display()))
        };
        let chosen = self.problem.map(|number| number.to_string().parse()).transpose();
        let limit = self.limit.as_ref().map(|limit| limit.to_string().parse()).transpose();
        let limit = limit.map_err(|advice| invalid("limit", advice))?;
        chosen
            .and_then(|chosen| domain.problem(chosen, limit))
            .map_err(|advice| invalid("problem", advice))
    }
}
