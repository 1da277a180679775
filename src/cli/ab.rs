//! `tiltbench ab`

use std::path::PathBuf;
use std::time::Duration;

use super::changes::{ChangesFormat, Findings, GateFlags};
use super::console::Bar;
use super::options::{
    self, BudgetFlags, GoalFlag, ProblemFlags, PuzzleFlag, StrategiesFlag, TimeoutFlag,
};
use super::programs::ProgramFlags;
use super::{Exit, interrupts};
use crate::compare::change::Change;
use crate::compare::failures::{Failure, failures_of_build};
use crate::compare::gate::Gate;
use crate::corpus::{Corpus, Reader};
use crate::measure::{BuildRace, Builds, sweep};
use crate::monitor::NoMonitor;
use crate::puzzle::{AnyInstance, Recipe};
use crate::search::Domains;

/// Race two builds or two programs against each other, to find a regression
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    tiltbench ab base/target/release/tiltbench target/release/tiltbench --strategies tuned --fail-over 2\n  \
    tiltbench ab --puzzle external tasks --program old=./old-solver --program new=./solver --fail-over 5\n\n\
    Exit status: 0 no regression, 1 a regression, 3 cannot tell.")]
pub struct Args {
    /// The earlier build: a program or a command that has `runner`, or a runner such as an adapter
    #[arg(required_unless_present = "programs")]
    old: Option<String>,
    /// The later build. Two --program flags, the old one first, take the place of both
    #[arg(required_unless_present = "programs")]
    new: Option<String>,
    /// Files, folders or built-in names [default: up to 2,000 boards of random, or of eight]
    #[arg(value_name = "CORPUS")]
    corpora: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleFlag,
    #[command(flatten)]
    goal: GoalFlag,
    #[command(flatten)]
    strategies: StrategiesFlag,
    #[command(flatten)]
    gate: GateFlags,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Take at most this many boards of each corpus, evenly spaced
    #[arg(long, value_name = "N", value_parser = options::positive())]
    boards: Option<u64>,
    /// How long to time one strategy on one corpus, unless ten turns take longer
    #[arg(long, value_name = "N", default_value = "7", value_parser = options::seconds)]
    seconds: Duration,
    /// Seeds the order of the boards and the turns
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = ChangesFormat::Text)]
    format: ChangesFormat,
    #[command(flatten)]
    timeout: TimeoutFlag,
    #[command(flatten)]
    programs: ProgramFlags,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        let gate = self.gate.gate();
        let (changes, warnings) = self.race(domains, gate)?;
        let (result, margin) = (gate.judge_all(&changes), gate.race_margin());
        let range_note =
            "A range is the 95% interval for these boards, unless ~ marks it as rough.";
        let findings = Findings { changes: &changes, warnings, gate, margin, range_note, result };
        findings.print(self.format)?;
        Ok(findings.exit())
    }

    /// The two to race, and the corpora that are named.
    fn builds(&self) -> anyhow::Result<(Builds, Vec<PathBuf>)> {
        let specs = self.programs.specs(None)?;
        if let (Some(old), Some(new), []) = (&self.old, &self.new, &specs[..]) {
            return Ok((Builds::Commands([old.clone(), new.clone()]), self.corpora.clone()));
        }
        anyhow::ensure!(self.strategies.names.is_empty(), "a --program has no --strategies");
        let specs = specs
            .try_into()
            .map_err(|_| anyhow::anyhow!("give --program twice, the old one first"))?;
        let first = self.old.iter().chain(&self.new).map(PathBuf::from);
        Ok((Builds::Programs(specs), first.chain(self.corpora.iter().cloned()).collect()))
    }

    /// The change of each strategy on each corpus, and what went wrong in either build.
    fn race(&self, domains: &Domains, gate: Gate) -> anyhow::Result<(Vec<Change>, Vec<Failure>)> {
        let (builds, named) = self.builds()?;
        let domain = self.puzzle.of(domains, &named)?;
        let (reader, defaults) =
            (self.goal.reader_sharing(domain, &self.programs.shared)?, &domain.defaults);
        let race = BuildRace {
            builds: &builds,
            domain,
            problem: self.problem.of(domain)?,
            budget: self.budget.spec().for_domain(domain, self.programs.is_given()),
            timeout: self.timeout.duration(),
            seconds: self.seconds.as_secs_f64(),
            seed: self.seed,
            is_settled: &|ratio| gate.is_settled(ratio),
        };
        let usual: Vec<PathBuf> = defaults.to_race.into_iter().map(PathBuf::from).collect();
        let sources = if named.is_empty() { &usual } else { &named };
        let mut corpora: Vec<Corpus<AnyInstance>> = Vec::new();
        for source in sources {
            for path in reader.workloads_in(source)? {
                let corpus = reader.load(&path)?;
                corpora.push(Corpus {
                    name: Reader::subfolder_name(source, &path).unwrap_or(corpus.name),
                    ..corpus
                });
            }
        }
        if corpora.is_empty() {
            let count = domain.stand_in_count().map_err(anyhow::Error::msg)?;
            let recipe = Recipe { seed: self.seed, ..Recipe::default() };
            corpora.push(sweep::generate("generated", domain, &recipe, count, &NoMonitor)?);
        }
        let may_sample = named.is_empty() && self.boards.is_none();

        interrupts::catch();
        let bar = Bar::new();
        let usual = if defaults.core.is_empty() { &[defaults.baseline] } else { defaults.core };
        let strategies = race.strategies(&self.strategies.names, usual, &bar)?;
        let (mut changes, mut failures): (Vec<Change>, Vec<Failure>) = (Vec::new(), Vec::new());
        for corpus in corpora {
            let corpus = corpus.sample(self.boards.map_or(usize::MAX, |count| count as usize));
            for &strategy in &strategies {
                let name = match &builds {
                    Builds::Programs(specs) => &format!("{} → {}", specs[0].name, specs[1].name),
                    Builds::Commands(_) => strategy.unwrap_or("the runner"),
                };
                let workload = race.run(strategy, &corpus, may_sample, &bar)?;
                changes.push(workload.change_within(name));
                failures.extend(
                    workload.series().iter().flat_map(|series| failures_of_build(series, name)),
                );
            }
        }
        Ok((changes, failures))
    }
}
