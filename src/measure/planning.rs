//! Turns a suite into jobs: expands its sweeps, takes a shard of them, and gets their boards.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::recording::instances;
use super::sweep::{self, BOARD_SETTINGS, Sweep};
use super::{BenchError, Benchmark, Contest, Job, Roster, WorkloadSpec, require_support};
use crate::contestant::hex;
use crate::corpus::Corpus;
use crate::files::{UniqueNames, slug};
use crate::monitor::Monitor;
use crate::puzzle::{AnyInstance, Length, Recipe};
use crate::question::{Problem, Question};
use crate::run::instance::corpus_hash;
use crate::run::shard::Shard;
use crate::run::{Piece, Plan, Settings, SweepCell};
use crate::search::{Budget, Domain, Variant, closest};
use crate::stats::units;
use crate::strategies::NAMES;

/// The most workloads for one machine, and for all the shards together.
const MAX_WORKLOADS: usize = 1000;
const MAX_SHARDED_WORKLOADS: usize = 100_000;
/// The most cells in all the boards that one run generates. Each takes a few bytes.
const MAX_GENERATED_CELLS: u64 = 1_000_000_000;
/// The boards of a generated workload, unless it says. They are enough for a 95% interval.
const DEFAULT_BOARDS: u64 = 300;

/// What the plainest search may expand in one pass over a workload. Every strategy can then be
/// verified and timed in about a minute.
const AFFORDABLE_STATES: u64 = 12_000_000;
const FEWEST_BOARDS: usize = 2;

/// A workload whose boards may not have been made yet.
struct Draft {
    plan: Plan,
    contest: Contest,
    boards: Boards,
}

enum Boards {
    Loaded(Corpus<AnyInstance>),
    /// With how many, and the cells of each.
    ToGenerate(Recipe, u64, usize),
}

impl Draft {
    fn asks_for_wins_beyond_the_limit(&self) -> bool {
        let question = self.plan.problem.question();
        matches!(self.boards, Boards::ToGenerate(Recipe { length: Some(Length::Between(_, most)), .. }, ..) if !question.allows(most))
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
        let specs = suite.workloads.iter().map(|spec| spec.split(&self.domains));
        let specs: Vec<WorkloadSpec> = specs.collect::<Result<Vec<_>, _>>()?.concat();
        let total =
            specs.iter().map(|spec| self.sweep_of(spec).workloads()).fold(0, usize::saturating_add);
        BenchError::require(
            total <= MAX_SHARDED_WORKLOADS && total.div_ceil(shard.count as usize) <= MAX_WORKLOADS,
            &format!(
                "this would be {}. One run takes at most {}, and all its shards {}: sweep fewer values, or split it into shards",
                units::plural(total, "workload"),
                units::count(MAX_WORKLOADS),
                units::count(MAX_SHARDED_WORKLOADS)
            ),
        )?;
        let question =
            |spec: &WorkloadSpec| spec.problem(spec.domain(&self.domains)?).map(Problem::question);
        let questions: Vec<Question> = specs.iter().map(question).collect::<Result<_, _>>()?;
        let roster = Roster::start(
            &self.domains,
            &suite.contestants,
            &questions,
            settings.timeout(),
            monitor,
        )?;
        let mut drafts = self.drafts(&specs, &roster)?;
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
    fn drafts(&self, specs: &[WorkloadSpec], roster: &Roster) -> Result<Vec<Draft>, BenchError> {
        let (mut names, mut files, mut sweeps) =
            (UniqueNames::default(), UniqueNames::default(), UniqueNames::default());
        let mut drafts: Vec<Draft> = Vec::new();
        for spec in specs {
            let sweep = self.sweep_of(spec);
            let domain = spec.domain(&self.domains)?;
            let (contest, parameters) = self.contest_of(spec, domain, &sweep, roster)?;
            let Contest { problem, budget, .. } = contest;
            let whole_corpus = spec.corpus(domain, &sweep)?;
            let loaded =
                whole_corpus.as_ref().map(|corpus| corpus.sample(self.boards_of(spec, corpus)));
            let sizes = whole_corpus
                .zip(loaded.as_ref())
                .map(|(all, taken)| (all.cases.len(), taken.cases.len()));
            let source = loaded.as_ref().map_or("generated", Corpus::name).to_owned();
            let whole = spec.name.clone().unwrap_or_else(|| problem.appended_to(&source));
            BenchError::require(
                !whole.trim().is_empty() && !whole.contains(char::is_control),
                "a workload's `name` must be one line of text",
            )?;
            let built_in = spec
                .corpus
                .to_str()
                .filter(|_| spec.loaded.is_none())
                .and_then(|name| domain.puzzle.corpus(name));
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
                let boards = if let Some(corpus) = &loaded {
                    Boards::Loaded(corpus.clone())
                } else {
                    let recipe =
                        sweep::recipe(&settings, self.seed_or_default(), spec.goal.as_deref())?;
                    let size = (domain.puzzle.check_recipe)(&recipe)
                        .map_err(|cause| BenchError::Invalid(format!("{name}: {cause}")))?;
                    let cells =
                        (size.rows * size.cols).div_ceil(domain.puzzle.generated_together as usize);
                    Boards::ToGenerate(recipe, count, cells)
                };
                let is_swept = !settings.is_empty() || !parameters.is_empty();
                let plan = Plan {
                    boards_file: format!("{}.txt", files.claim(&slug(&name))),
                    name: names.claim(&name),
                    puzzle: domain.name().to_owned(),
                    corpus: source.clone(),
                    corpus_description: built_in.map(|corpus| corpus.description.to_owned()),
                    problem,
                    budget,
                    goals: Vec::new(),
                    sampled_from: sizes.filter(|(all, taken)| taken < all).map(|(all, _)| all),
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

    /// How many of its boards a workload takes. Unless the user chose them or the strategies, that is
    /// as many as a race of every strategy can afford.
    fn boards_of(&self, spec: &WorkloadSpec, corpus: &Corpus<AnyInstance>) -> usize {
        let has_all =
            [&spec.strategies, &self.suite.strategies].iter().all(|names| names.is_empty());
        let affordable = || {
            let states: u64 =
                corpus.boards().map(|board| board.search_size()).sum::<Option<u64>>()?;
            let count = AFFORDABLE_STATES * corpus.cases.len() as u64 / states.max(1);
            Some(usize::try_from(count).ok()?.max(FEWEST_BOARDS))
        };
        spec.boards
            .or_else(|| affordable().filter(|_| has_all && spec.ladder.is_empty()))
            .unwrap_or(usize::MAX)
    }

    fn budget_of(&self, spec: &WorkloadSpec, domain: &Domain) -> Result<Budget, BenchError> {
        let budget =
            self.budget.over(spec.budget.over(self.suite.budget.over(domain.defaults.budget)));
        let too_deep = format!("`max_depth` can be at most {}", Budget::DEEPEST);
        BenchError::require(budget.max_depth <= Budget::DEEPEST, &too_deep).map(|()| budget)
    }

    /// The contest of a workload, and the swept parameters that any of its contestants has.
    fn contest_of(
        &self,
        spec: &WorkloadSpec,
        domain: &Arc<Domain>,
        sweep: &Sweep,
        roster: &Roster,
    ) -> Result<(Contest, Vec<String>), BenchError> {
        let (problem, budget) = (spec.problem(domain)?, self.budget_of(spec, domain)?);
        let ladder: Vec<String> = spec.ladder.iter().map(|step| step.strategy.clone()).collect();
        let chosen = [&spec.strategies, &ladder]
            .into_iter()
            .find(|list| !list.is_empty())
            .unwrap_or(&self.suite.strategies);
        let mut variants = roster.variants(domain, chosen)?;
        let is_swept = |variant: &Variant| sweep.parameters().any(|name| variant.has(name));
        // With no strategy named, a sweep of parameters is about those that have them.
        if chosen.is_empty() && variants.iter().any(is_swept) {
            let baseline = self.suite.baseline.as_deref().unwrap_or(domain.defaults.baseline);
            variants.retain(|variant| is_swept(variant) || variant.name() == baseline);
        } else if chosen.is_empty() {
            let is_on_request = |variant: &Variant| {
                self.suite.on_request.iter().any(|name| name == variant.name())
                    && self.suite.baseline.as_deref() != Some(variant.name())
            };
            variants.retain(|variant| !variant.is_built_in || !is_on_request(variant));
        }
        variants.retain(|variant| spec.skip.iter().all(|name| name != variant.name()));
        let parameters = sweep
            .parameters()
            .filter(|name| variants.iter().any(|variant| variant.leaves_open(name)));
        let parameters: Vec<String> = parameters.map(String::from).collect();
        let variants = sweep.expand(variants)?;
        let named = roster.named(&variants, !chosen.is_empty());
        let mut contestants = roster.with_outside(domain, &variants);
        contestants.retain(|contestant| spec.skip.iter().all(|name| name != contestant.name()));

        // A registry of one's own may lack the built-in strategies that a built-in suite skips.
        for name in spec.skip.iter().filter(|name| !NAMES.contains(&name.as_str())) {
            roster.get(domain, name)?;
        }
        Ok((
            Contest { domain: Arc::clone(domain), contestants, named, problem, budget },
            parameters,
        ))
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
            unused.map_or(Ok(()), |name| Err(nothing_to_sweep(&drafts[0].contest.domain, name)))?;
        }
        let Some(baseline) = &self.suite.baseline else { return Ok(()) };
        let mut contestants = drafts.iter().flat_map(|draft| &draft.contest.contestants);
        let is_among_them = contestants.any(|contestant| contestant.name() == baseline);
        if !is_among_them {
            roster.get(&drafts[0].contest.domain, baseline)?;
        }
        BenchError::require(
            is_among_them,
            &format!(
                "the baseline {baseline} is not among the strategies; add it to them, and name it as they are named"
            ),
        )
    }
}

fn nothing_to_sweep(domain: &Domain, name: &str) -> BenchError {
    let variants = domain.variants();
    let advice = if let Some(variant) = variants.iter().find(|variant| variant.has(name)) {
        format!("add {} to the strategies, with no value for it", variant.name())
    } else {
        let mut known: Vec<&str> =
            variants.iter().flat_map(|variant| variant.values.names()).collect();
        known.sort_unstable();
        known.dedup();
        closest(name, known.into_iter().chain(BOARD_SETTINGS))
    };
    BenchError::Invalid(format!(
        "cannot sweep `{name}`, which none of the strategies has; {advice}"
    ))
}

fn make_boards(drafts: Vec<Draft>, monitor: &dyn Monitor) -> Result<Vec<Job>, BenchError> {
    let to_generate = || {
        drafts.iter().filter_map(|draft| match draft.boards {
            Boards::ToGenerate(_, count, cells) => {
                Some((count, count.saturating_mul(cells as u64)))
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
            Boards::ToGenerate(recipe, count, _) => Corpus {
                name: plan.corpus.clone(),
                ..sweep::generate(&plan.name, &contest.domain, &recipe, count, monitor)?
            },
        };
        let is_used = |goal: &&&str| corpus.boards().any(|board| board.goal() == Some(goal));
        let goals = contest.domain.puzzle.goals.iter().filter(is_used).map(|&goal| goal.to_owned());
        Ok(Job { plan: Plan { goals: goals.collect(), ..plan }, corpus, contest })
    };
    drafts.into_iter().map(job).collect()
}

/// A hash of all that the shards of one experiment must have in common.
fn fingerprint(drafts: &[Draft], settings: &Settings, seed: u64) -> String {
    let mut hasher = Sha256::new();
    hasher.update(serde_json::json!([settings, seed]).to_string());
    for draft in drafts {
        let boards = match &draft.boards {
            Boards::Loaded(corpus) => corpus_hash(&instances(corpus)),
            Boards::ToGenerate(recipe, count, _) => {
                format!("{count}{}", recipe.goal.as_deref().unwrap_or(""))
            }
        };
        let names: Vec<&str> =
            draft.contest.contestants.iter().map(|contestant| contestant.name()).collect();
        hasher.update(serde_json::json!([draft.plan, boards, names]).to_string());
    }
    hex(&hasher.finalize())
}
