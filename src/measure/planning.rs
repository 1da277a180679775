//! Turns a suite into jobs: expands its sweeps, takes a shard of them, and gets their boards.

use sha2::{Digest, Sha256};

use super::sweep::{self, BOARD_SETTINGS, Sweep};
use super::{BenchError, Benchmark, Contest, Job, Roster, WorkloadSpec, require_support};
use crate::contestant::hex;
use crate::corpus::Corpus;
use crate::files::{UniqueNames, slug};
use crate::monitor::Monitor;
use crate::puzzle::Length;
use crate::puzzle::marbles::generate::BoardRequest;
use crate::question::{Problem, Question};
use crate::run::instance::corpus_hash;
use crate::run::shard::Shard;
use crate::run::{Piece, Plan, Settings, SweepCell};
use crate::search::{Budget, Entry, Parameter, closest};
use crate::stats::units;
use crate::strategies;

/// The most workloads for one machine, and for all the shards together.
const MAX_WORKLOADS: usize = 1000;
const MAX_SHARDED_WORKLOADS: usize = 100_000;
/// The most cells in all the boards that one run generates. Each takes a few bytes.
const MAX_GENERATED_CELLS: u64 = 1_000_000_000;
/// The boards of a generated workload, unless it says. They are enough for a 95% interval.
const DEFAULT_BOARDS: u64 = 300;

/// A workload whose boards may not have been made yet.
struct Draft {
    plan: Plan,
    contest: Contest,
    boards: Boards,
}

enum Boards {
    Loaded(Corpus),
    ToGenerate(BoardRequest, u64),
}

impl Draft {
    fn asks_for_wins_beyond_the_limit(&self) -> bool {
        let question = self.plan.problem.question();
        matches!(self.boards, Boards::ToGenerate(BoardRequest { length: Some(Length::Between(_, most)), .. }, _) if !question.allows(most))
    }
}

impl Benchmark {
    /// Starts the contestants and gets the boards. If this is a shard, it also says of what.
    pub(super) fn jobs(
        &self,
        settings: &Settings,
        monitor: &dyn Monitor,
    ) -> Result<(Vec<Job>, Option<Piece>), BenchError> {
        let (suite, shard) = (&self.suite, self.shard.unwrap_or(Shard::WHOLE));
        let total = suite
            .workloads
            .iter()
            .map(|spec| self.sweep_of(spec).workloads())
            .fold(0, usize::saturating_add);
        BenchError::require(
            total <= MAX_SHARDED_WORKLOADS && total.div_ceil(shard.count as usize) <= MAX_WORKLOADS,
            &format!(
                "this would be {}. One run takes at most {}, and all its shards {}: sweep fewer values, or split it into shards",
                units::plural(total, "workload"),
                units::count(MAX_WORKLOADS),
                units::count(MAX_SHARDED_WORKLOADS)
            ),
        )?;
        let question = |spec: &WorkloadSpec| spec.problem().map(Problem::question);
        let questions: Vec<Question> =
            suite.workloads.iter().map(question).collect::<Result<_, _>>()?;
        let roster = Roster::start(
            &self.registry,
            &suite.contestants,
            &questions,
            settings.timeout(),
            monitor,
        )?;
        let mut drafts = self.drafts(&roster)?;
        self.check(&drafts, &roster)?;

        let (workloads, seed) = (drafts.len(), self.seed_or_default());
        let piece = self.shard.map(|shard| Piece {
            shard,
            workloads,
            experiment: fingerprint(&drafts, settings, seed),
        });
        drafts
            .retain(|draft| draft.plan.position % shard.count as usize == shard.index as usize - 1);
        if piece.is_some() || drafts.iter().any(|draft| draft.plan.sweep.is_some()) {
            let of_all = piece
                .as_ref()
                .map_or_else(String::new, |_| format!(" of {workloads}, as shard {shard}"));
            let most =
                drafts.iter().map(|draft| draft.contest.contestants.len()).max().unwrap_or(0);
            let (count, most) =
                (units::plural(drafts.len(), "workload"), units::plural(most, "contestant"));
            monitor.announce(&format!("This will run {count}{of_all}, with up to {most} each."));
        }
        if drafts.iter().any(Draft::asks_for_wins_beyond_the_limit) {
            monitor.announce("warning: some boards need more moves than the limit allows, and so have no win. Problem 15653 has no limit.");
        }
        Ok((make_boards(drafts, monitor)?, piece))
    }

    pub(super) fn seed_or_default(&self) -> u64 {
        self.suite.seed.unwrap_or(1)
    }

    fn sweep_of(&self, spec: &WorkloadSpec) -> Sweep {
        self.suite.sweep.overridden_by(&spec.sweep).overridden_by(&self.sweep)
    }

    /// Every workload of the suite that has a contestant, with names that no two share.
    fn drafts(&self, roster: &Roster) -> Result<Vec<Draft>, BenchError> {
        let (mut names, mut files, mut sweeps) =
            (UniqueNames::default(), UniqueNames::default(), UniqueNames::default());
        let mut drafts: Vec<Draft> = Vec::new();
        for spec in &self.suite.workloads {
            let sweep = self.sweep_of(spec);
            let (contest, parameters) = self.contest_of(spec, &sweep, roster)?;
            let Contest { problem, budget, .. } = contest;
            let loaded = spec.corpus(&sweep)?;
            let source = loaded.as_ref().map_or("generated", Corpus::name).to_owned();
            let whole = spec.name.clone().unwrap_or_else(|| format!("{source}-{problem}"));
            BenchError::require(
                !whole.trim().is_empty() && !whole.contains(char::is_control),
                "a workload's `name` must be one line of text",
            )?;
            let sweep_name = sweeps.claim(whole.trim());
            for settings in
                sweep.board_settings()?.into_iter().filter(|_| !contest.contestants.is_empty())
            {
                let varied = settings.iter().filter(|(name, _)| sweep.0[name].len() > 1);
                let name = varied.fold(whole.trim().to_owned(), |whole, (name, value)| {
                    format!("{whole}-{name}-{value}")
                });
                let count = spec
                    .generate
                    .unwrap_or(DEFAULT_BOARDS)
                    .min(spec.boards.map_or(u64::MAX, |most| most as u64));
                let boards = match &loaded {
                    Some(corpus) => Boards::Loaded(corpus.clone()),
                    None => Boards::ToGenerate(
                        sweep::request(&settings, self.seed_or_default())?,
                        count,
                    ),
                };
                let is_swept = !settings.is_empty() || !parameters.is_empty();
                let plan = Plan {
                    boards_file: format!("{}.txt", files.claim(&slug(&name))),
                    name: names.claim(&name),
                    puzzle: "marbles".to_owned(),
                    corpus: source.clone(),
                    corpus_description: crate::corpus::BUILTIN
                        .iter()
                        .find(|builtin| {
                            spec.loaded.is_none() && spec.corpus.as_os_str() == builtin.name
                        })
                        .map(|builtin| builtin.description.to_owned()),
                    problem,
                    budget,
                    few_boards: spec.few_boards,
                    position: drafts.len(),
                    sweep: is_swept.then(|| SweepCell {
                        name: sweep_name.clone(),
                        boards: settings,
                        parameters: parameters.clone(),
                    }),
                    ladder: spec.ladder.clone(),
                };
                drafts.push(Draft { plan, contest: contest.clone(), boards });
            }
        }
        Ok(drafts)
    }

    fn budget_of(&self, spec: &WorkloadSpec) -> Result<Budget, BenchError> {
        let budget = self.budget.over(spec.budget.over(self.suite.budget.over(Budget::default())));
        let too_deep = format!("`max_depth` can be at most {}", Budget::DEEPEST);
        BenchError::require(budget.max_depth <= Budget::DEEPEST, &too_deep).map(|()| budget)
    }

    /// The contest of a workload, and the swept parameters that any of its contestants has.
    fn contest_of(
        &self,
        spec: &WorkloadSpec,
        sweep: &Sweep,
        roster: &Roster,
    ) -> Result<(Contest, Vec<String>), BenchError> {
        let (problem, budget) = (spec.problem()?, self.budget_of(spec)?);
        let ladder: Vec<String> = spec.ladder.iter().map(|step| step.strategy.clone()).collect();
        let chosen = [&spec.strategies, &ladder]
            .into_iter()
            .find(|list| !list.is_empty())
            .unwrap_or(&self.suite.strategies);
        let mut entries = roster.entries(chosen)?;
        let is_swept =
            |entry: &Entry| sweep.parameters().any(|name| sweep::has_parameter(entry, name));
        // With no strategy named, a sweep of parameters is about those that have them.
        if chosen.is_empty() && entries.iter().any(is_swept) {
            let baseline = self.suite.baseline.as_deref().unwrap_or(strategies::reference().name());
            entries.retain(|entry| is_swept(entry) || entry.name() == baseline);
        } else if chosen.is_empty() {
            let is_on_request = |entry: &Entry| {
                self.suite.on_request.iter().any(|name| name == entry.name())
                    && self.suite.baseline.as_deref() != Some(entry.name())
            };
            entries.retain(|entry| !entry.variant.is_built_in || !is_on_request(entry));
        }
        entries.retain(|entry| spec.skip.iter().all(|name| name != entry.name()));
        let parameters = sweep
            .parameters()
            .filter(|name| entries.iter().any(|entry| sweep::can_sweep(entry, name)));
        let parameters: Vec<String> = parameters.map(String::from).collect();
        let entries = sweep.expand(entries)?;
        let named = roster.named(&entries, !chosen.is_empty());
        let mut contestants = roster.with_outside(&entries);
        contestants.retain(|contestant| spec.skip.iter().all(|name| name != contestant.name()));

        // A registry of one's own may lack the built-in strategies that a built-in suite skips.
        let builtin = strategies::registry();
        for name in spec.skip.iter().filter(|name| builtin.get(name).is_err()) {
            roster.get(name)?;
        }
        Ok((Contest { contestants, named, problem, budget }, parameters))
    }

    /// Fails if the suite asks for something that none of its workloads would do.
    fn check(&self, drafts: &[Draft], roster: &Roster) -> Result<(), BenchError> {
        BenchError::require(!drafts.is_empty(), "there is no workload for these strategies")?;
        require_support(
            drafts.iter().map(|draft| (draft.contest.contestants.as_slice(), draft.plan.problem)),
        )?;
        for sweep in self.suite.workloads.iter().map(|spec| self.sweep_of(spec)) {
            let cells = || drafts.iter().filter_map(|draft| draft.plan.sweep.as_ref());
            let unused = sweep
                .parameters()
                .find(|name| cells().all(|cell| cell.parameters.iter().all(|used| used != name)));
            unused.map_or(Ok(()), |name| Err(self.nothing_to_sweep(name)))?;
        }
        let Some(baseline) = &self.suite.baseline else { return Ok(()) };
        let name = roster.get(baseline)?.name().to_owned();
        BenchError::require(
            name == *baseline
                && drafts
                    .iter()
                    .flat_map(|draft| &draft.contest.contestants)
                    .any(|contestant| contestant.name() == name),
            &format!(
                "the baseline {baseline} is not among the strategies; add it to them, and name it as they are named"
            ),
        )
    }

    fn nothing_to_sweep(&self, name: &str) -> BenchError {
        let entries = self.registry.entries();
        let advice = match entries.iter().find(|entry| sweep::has_parameter(entry, name)) {
            Some(entry) => format!("add {} to the strategies, with no value for it", entry.name()),
            None => closest(
                name,
                entries
                    .iter()
                    .flat_map(Entry::parameters)
                    .map(Parameter::name)
                    .chain(BOARD_SETTINGS),
            ),
        };
        BenchError::Invalid(format!(
            "cannot sweep `{name}`, which none of the strategies has; {advice}"
        ))
    }
}

fn make_boards(drafts: Vec<Draft>, monitor: &dyn Monitor) -> Result<Vec<Job>, BenchError> {
    let to_generate = || {
        drafts.iter().filter_map(|draft| match draft.boards {
            Boards::ToGenerate(request, count) => {
                Some((count, count.saturating_mul((request.size.rows * request.size.cols) as u64)))
            }
            Boards::Loaded(_) => None,
        })
    };
    let cells = to_generate().map(|(_, cells)| cells).fold(0, u64::saturating_add);
    BenchError::require(
        cells <= MAX_GENERATED_CELLS,
        "those boards would not fit in memory; generate fewer, or split it into shards",
    )?;
    if cells > 0 {
        monitor.begin("generating boards", to_generate().map(|(count, _)| count).sum());
    }
    let job = |Draft { plan, contest, boards }| {
        let corpus = match boards {
            Boards::Loaded(corpus) => corpus,
            Boards::ToGenerate(request, count) => Corpus {
                name: plan.corpus.clone(),
                ..sweep::generate(&plan.name, request, count, monitor)?
            },
        };
        Ok(Job { plan, corpus, contest })
    };
    drafts.into_iter().map(job).collect()
}

/// A hash of all that the shards of one experiment must have in common.
fn fingerprint(drafts: &[Draft], settings: &Settings, seed: u64) -> String {
    let mut hasher = Sha256::new();
    hasher.update(serde_json::json!([settings, seed]).to_string());
    for draft in drafts {
        let boards = match &draft.boards {
            Boards::Loaded(corpus) => corpus_hash(&super::job::instances(corpus)),
            Boards::ToGenerate(_, count) => count.to_string(),
        };
        let names: Vec<&str> =
            draft.contest.contestants.iter().map(|contestant| contestant.name()).collect();
        hasher.update(serde_json::json!([draft.plan, boards, names]).to_string());
    }
    hex(&hasher.finalize())
}
