//! The flags that several commands share, so that each is spelled and parsed once.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bytesize::ByteSize;

use crate::contestant::Spec;
use crate::corpus::Reader;
use crate::measure::sweep::Value;
use crate::measure::{BudgetSpec, DEFAULT_TIMEOUT};
use crate::puzzle::Problem;
use crate::question::Limit;
use crate::search::{Budget, Domain, Domains};

#[derive(clap::Args)]
pub struct PuzzleFlag {
    /// The puzzle: marbles, tiles, grid, or external for files that only your programs read. A built-in corpus or a .scen file implies it [default: marbles]
    #[arg(long, value_name = "NAME")]
    pub puzzle: Option<String>,
}

impl PuzzleFlag {
    /// The one puzzle that all these sources are of.
    pub fn of<'a>(
        &self,
        domains: &'a Domains,
        sources: &[PathBuf],
    ) -> anyhow::Result<&'a Arc<Domain>> {
        let implied = sources.iter().find_map(|source| domains.implied_by(source));
        let name = self.puzzle.as_deref().or(implied.map(|domain| domain.name()));
        let domain =
            sources.iter().try_for_each(|source| domains.for_source(name, source).map(drop));
        domain.and_then(|()| domains.get(name)).map_err(anyhow::Error::msg)
    }
}

#[derive(clap::Args)]
pub struct GoalFlag {
    /// For tiles: blank-first or blank-last [default: what the file says, or else blank-first]
    #[arg(long, value_name = "GOAL")]
    pub goal: Option<String>,
}

impl GoalFlag {
    pub fn reader(&self, domain: &Domain) -> anyhow::Result<Reader<'_>> {
        self.reader_sharing(domain, &[])
    }

    pub fn reader_sharing<'a>(
        &'a self,
        domain: &Domain,
        shared: &'a [String],
    ) -> anyhow::Result<Reader<'a>> {
        Reader::of(domain.puzzle).with(self.goal.as_deref(), shared).map_err(anyhow::Error::msg)
    }
}

#[derive(clap::Args)]
pub struct ProblemFlags {
    /// For marbles: 13459 (any win), 13460 (fewest moves), 15644 (and the path) or 15653 (no move
    /// limit) [default: 13460]
    #[arg(long, value_name = "P")]
    pub problem: Option<Problem>,
    /// Override the problem's move limit
    #[arg(long, value_name = "N|none")]
    pub limit: Option<Limit>,
}

impl ProblemFlags {
    pub fn of(&self, domain: &Domain) -> anyhow::Result<Problem> {
        domain.problem(self.problem, self.limit).map_err(anyhow::Error::msg)
    }

    /// For the marble tools.
    pub fn problem(&self) -> Problem {
        self.over(Problem::FEWEST)
    }

    pub fn over(&self, default: Problem) -> Problem {
        let problem = self.problem.unwrap_or(default);
        self.limit.map_or(problem, |limit| problem.with_limit(limit.0))
    }

    pub fn is_set(&self) -> bool {
        self.problem.is_some() || self.limit.is_some()
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Budgets")]
#[expect(clippy::struct_field_names, reason = "the fields are the flags")]
pub struct BudgetFlags {
    /// Give up on a board after expanding this many states [default: 20000000, and for tiles
    /// 100000000]
    #[arg(long, value_name = "N")]
    max_expanded: Option<u64>,
    /// Give up on a board above this much heap memory [default: 256MiB, and for a whole program 2GiB]
    #[arg(long, value_name = "SIZE")]
    max_memory: Option<ByteSize>,
    /// Give up on a board beyond this many levels of recursion [default: 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(Budget::DEEPEST)))]
    max_depth: Option<u32>,
}

impl BudgetFlags {
    pub fn spec(&self) -> BudgetSpec {
        BudgetSpec {
            max_expanded: self.max_expanded,
            max_memory: self.max_memory,
            max_depth: self.max_depth,
        }
    }
}

#[derive(clap::Args)]
pub struct StrategiesFlag {
    /// The strategies to use, by the names that `tiltbench list` shows
    #[arg(long = "strategies", value_name = "A,B", value_delimiter = ',')]
    pub names: Vec<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Outside contestants")]
pub struct ContestantFlags {
    /// Add a program that speaks the runner protocol. No shell runs. Repeatable
    #[arg(long = "contestant", value_name = "NAME=COMMAND", value_parser = named)]
    commands: Vec<(String, String)>,
    /// Add an unchanged judge-style Python program. Repeatable
    #[arg(long = "script", value_name = "NAME=FILE.py", value_parser = named)]
    scripts: Vec<(String, String)>,
    /// The interpreter for --script [default: python3, or python on Windows]
    #[arg(long, value_name = "COMMAND", requires = "scripts")]
    python: Option<String>,
    #[command(flatten)]
    pub timeout: TimeoutFlag,
}

impl ContestantFlags {
    pub fn specs(&self) -> Vec<Spec> {
        let commands = self.commands.iter().map(|(name, command)| Spec::command(name, command));
        let scripts = self.scripts.iter().map(|(name, file)| Spec {
            python: self.python.clone(),
            ..Spec::script(name, file.as_ref())
        });
        commands.chain(scripts).collect()
    }
}

#[derive(clap::Args)]
pub struct TimeoutFlag {
    /// Seconds that an outside program may take on one board. For a --program that is processor time [default: 10]
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

impl TimeoutFlag {
    pub fn duration(&self) -> Duration {
        self.timeout.unwrap_or(Duration::from_secs_f64(DEFAULT_TIMEOUT))
    }
}

/// Parses `NAME=VALUE`.
pub fn named(text: &str) -> Result<(String, String), String> {
    let (name, value) = text
        .split_once('=')
        .ok_or("start with a name and =, such as mine=./runner or mine=mine.py")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// Parses `NAME=V1,V2`.
pub fn swept(text: &str) -> Result<(String, Vec<Value>), String> {
    let (name, values) =
        text.split_once('=').ok_or("write a name and its values, such as weight=1,2,4")?;
    Ok((
        name.trim().to_owned(),
        values.split(',').map(|value| Value::Text(value.to_owned())).collect(),
    ))
}

/// Parses `A,B`.
pub fn pair(text: &str) -> Result<[String; 2], String> {
    match text.split(',').map(str::trim).collect::<Vec<&str>>()[..] {
        [a, b] if a != b => Ok([a.to_owned(), b.to_owned()]),
        _ => Err("name two different strategies, such as dfs-copy,bfs-hash".to_owned()),
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| "write a number of seconds above 0".to_owned())
}

/// A count that must be at least 1.
pub fn positive() -> clap::builder::RangedU64ValueParser<u64> {
    clap::value_parser!(u64).range(1..)
}
