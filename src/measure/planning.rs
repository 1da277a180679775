//! Turns a suite into jobs: expands its sweeps, takes a shard of them, and gets their boards.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::class::qualify;
use super::lineup::Lineup;
use super::recording::instances;
use super::sweep::{self, BOARD_SETTINGS, Sweep};
use super::{BenchError, Benchmark, Contest, Job, Roster, WorkloadSpec, require_support};
use crate::contestant::{Launcher, Spec, hex};
use crate::corpus::Corpus;
use crate::files::{UniqueNames, slug};
use crate::monitor::Monitor;
use crate::process::Limits;
use crate::puzzle::{AnyInstance, Length, Recipe};
use crate::question::{Problem, Question};
use crate::run::instance::corpus_hash;
use crate::run::shard::Shard;
use crate::run::{Class, Origin, Piece, Plan, Settings, SweepCell};
use crate::search::{Domain, closest};
use crate::sort::ordered;
use crate::stats::units;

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

/// The jobs, and what a run records of how they came about.
pub struct Planned {
    pub jobs: Vec<Job>,
    /// Set for a shard.
    pub piece: Option<Piece>,
    pub origins: BTreeMap<String, Origin>,
    pub class: Option<Class>,
}

/// A workload whose boards may not have been made yet.
struct Draft {
    plan: Plan,
    contest: Contest,
    boards: Boards,
    origin: Option<Origin>,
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
    /// Starts the contestants and gets the boards.
    pub(super) fn jobs(
        &self,
        settings: &Settings,
        monitor: &dyn Monitor,
    ) -> Result<Planned, BenchError> {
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
        let is_class = suite.contestants.iter().any(|spec| spec.submission.is_some());
        let is_external = |spec: &WorkloadSpec| {
            spec.domain(&self.domains).is_ok_and(|domain| domain.puzzle.is_external)
        };
        BenchError::require(
            !is_class || !specs.iter().any(is_external),
            "a class needs a puzzle whose answers are known here; for external instances, enter each submission as a program",
        )?;
        let question =
            |spec: &WorkloadSpec| spec.problem(spec.domain(&self.domains)?).map(Problem::question);
        let questions: Vec<Question> = specs.iter().map(question).collect::<Result<_, _>>()?;
        let memory = |spec: &WorkloadSpec| {
            Ok(self.budget_of(spec, spec.domain(&self.domains)?, true)?.max_memory)
        };
        let memory = specs.iter().map(memory).collect::<Result<Vec<u64>, BenchError>>()?;
        let limits = Limits {
            processor_time: settings.timeout(),
            memory: memory.into_iter().max().unwrap_or(0),
        };
        let roster = Roster::start(
            &self.domains,
            &suite.contestants,
            &Launcher::new(&questions, limits, monitor),
        )?;
        if is_class && roster.unbuilt.len() == suite.contestants.len() {
            let class = Some(Class { disqualified: roster.unbuilt });
            return Ok(Planned { jobs: Vec::new(), piece: None, origins: BTreeMap::new(), class });
        }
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
        let origins = ordered(
            drafts
                .iter()
                .filter_map(|draft| Some((draft.plan.name.clone(), draft.origin.clone()?))),
        );
        let mut jobs = make_boards(drafts, monitor)?;
        let class = is_class.then(|| qualify(&mut jobs, roster.unbuilt, monitor));
        Ok(Planned { class: class.transpose()?, jobs, piece, origins })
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
        let lineups = specs.iter().map(|spec| self.lineups(spec, &self.sweep_of(spec), roster));
        let lineups: Vec<Vec<Lineup>> = lineups.collect::<Result<_, _>>()?;
        for Lineup { spec, contest, parameters, suffix } in lineups.into_iter().flatten() {
            let (sweep, domain) = (self.sweep_of(spec), &contest.domain);
            let Contest { problem, budget, .. } = contest;
            let whole_corpus = spec.corpus(domain, &sweep)?;
            let loaded =
                whole_corpus.as_ref().map(|corpus| corpus.sample(self.boards_of(spec, corpus)));
            let sizes = whole_corpus
                .zip(loaded.as_ref())
                .map(|(all, taken)| (all.cases.len(), taken.cases.len()));
            let source = loaded.as_ref().map_or("generated", Corpus::name).to_owned();
            let whole = spec.name.clone().unwrap_or_else(|| problem.appended_to(&source)) + suffix;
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
                    ladder: if contest.is_of_programs() { Vec::new() } else { spec.ladder.clone() },
                    lesson: spec.lesson.clone().filter(|_| !contest.is_of_programs()),
                };
                drafts.push(Draft {
                    plan,
                    contest: contest.clone(),
                    boards,
                    origin: spec.origin(domain),
                });
            }
        }
        Ok(drafts)
    }

    /// How many of its boards a workload takes. Unless the user chose them or the strategies, that is
    /// as many as a race of every strategy can afford.
    fn boards_of(&self, spec: &WorkloadSpec, corpus: &Corpus<AnyInstance>) -> usize {
        let has_all =
            [&spec.strategies, &self.suite.strategies].iter().all(|names| names.is_empty());
        let has_all = has_all && !self.suite.contestants.iter().any(Spec::is_program);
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
    let job = |Draft { plan, contest, boards, .. }| {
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
