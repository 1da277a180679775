//! `tiltbench verify`

use std::path::{Path, PathBuf};

use super::console::{self, Bar, columns, note, print};
use super::options::{
    self, BudgetFlags, ContestantFlags, GoalFlag, ProblemFlags, PuzzleFlag, StrategiesFlag,
};
use super::programs::ProgramFlags;
use super::{Exit, advice, goals, interrupts};
use crate::contestant::Launcher;
use crate::corpus::TestFolder;
use crate::corpus::stream::BoardStream;
use crate::measure::{BenchError, Contest, Roster, Tally, WrongAnswer, require_support, tally};
use crate::process::Limits;
use crate::puzzle::{AnyInstance, Case};
use crate::question::Size;
use crate::search::{Domain, Domains};
use crate::stats::units;

/// Check that the strategies agree, with each other and with the answers in the files
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench verify my-boards.txt\n  \
    tiltbench verify --strategies tuned --contestant mine=./runner --random 10000\n  \
    tiltbench verify --exhaustive 5x5 --problem 15653 --strategies bfs-hash,tuned")]
pub struct Args {
    /// Files, folders, built-in names, or - for stdin [default: traps and by-depth, or another puzzle's own]
    #[arg(value_name = "CORPUS")]
    corpora: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleFlag,
    #[command(flatten)]
    goal: GoalFlag,
    #[command(flatten)]
    strategies: StrategiesFlag,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Check this many seeded boards of mixed sizes and wall shares
    #[arg(long, value_name = "N", value_parser = options::positive())]
    random: Option<u64>,
    /// The longest side of a random board
    #[arg(long, value_name = "N", default_value_t = 16, requires = "random", value_parser = clap::value_parser!(u16).range(4..=256))]
    max_side: u16,
    /// Seeds the random boards
    #[arg(long, value_name = "S", default_value_t = 1, requires = "random")]
    seed: u64,
    /// Check every legal board of this size
    #[arg(long, value_name = "RxC")]
    exhaustive: Option<Size>,
    /// Do not hold the contestants to the answers in the files
    #[arg(long)]
    ignore_answers: bool,
    /// Where to save the shrunk board of a disagreement
    #[arg(long, value_name = "DIR", default_value = "reports/disagreements")]
    save: PathBuf,
    #[command(flatten)]
    contestants: ContestantFlags,
    #[command(flatten)]
    programs: ProgramFlags,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        let domain = self.puzzle.of(domains, &self.corpora)?;
        let sources = self.sources(domain)?;
        interrupts::catch();
        let (problem, specs) = (
            self.problem.of(domain)?,
            [self.contestants.specs(), self.programs.specs(None)?].concat(),
        );
        let budget = self.budget.spec().for_domain(domain, self.programs.is_given());
        let limits = Limits {
            processor_time: self.contestants.timeout.duration(),
            memory: budget.max_memory,
        };
        let roster = Roster::start(
            domains,
            &specs,
            &Launcher::new(&[problem.question()], limits, &Bar::new()),
        )?;
        let variants = roster.variants(domain, &self.strategies.names)?;
        let contest = Contest {
            domain: domain.clone(),
            contestants: roster.with_outside(domain, &variants),
            named: roster.named(&variants, !self.strategies.names.is_empty()),
            problem,
            budget,
        };
        require_support([(contest.contestants.as_slice(), problem)])?;

        let mut has_agreed = vec![false; contest.contestants.len()];
        for BoardStream { title, count, cases } in sources {
            let bar = Bar::begun(&format!("verifying {title}"), contest.steps(count));
            let result = tally(&contest, cases, &bar);
            drop(bar);
            match result {
                Ok(tallies) => {
                    show_tallies(&contest, &title, count, &tallies)?;
                    if tallies.iter().any(|tally| tally.failed + tally.timed_out > 0) {
                        return Ok(Exit::Finding);
                    }
                    for (has_agreed, tally) in has_agreed.iter_mut().zip(&tallies) {
                        *has_agreed |= tally.agreed > 0;
                    }
                }
                Err(BenchError::Wrong(wrong)) => return show_wrong(&wrong, &self.save),
                Err(error) => return Err(error.into()),
            }
        }
        let unchecked = units::listed(unchecked(&contest, &has_agreed));
        if !unchecked.is_empty() {
            note(format!("FAILED: no answer of {unchecked} was checked."));
        }
        Ok(Exit::finding_if(!unchecked.is_empty()))
    }

    fn sources(&self, domain: &Domain) -> anyhow::Result<Vec<BoardStream>> {
        let reader = self.goal.reader_sharing(domain, &self.programs.shared)?;
        let nothing_named =
            self.corpora.is_empty() && self.random.is_none() && self.exhaustive.is_none();
        let defaults: Vec<PathBuf> = domain.defaults.to_verify.iter().map(PathBuf::from).collect();
        let mut sources: Vec<BoardStream> = Vec::new();
        let named = if nothing_named { &defaults } else { &self.corpora };
        let paths = named.iter().map(|source| reader.workloads_in(source));
        for path in paths.collect::<Result<Vec<_>, _>>()?.iter().flatten() {
            console::hint_if_typing(path);
            let corpus = reader.load(path)?;
            if self.ignore_answers {
                sources.push(corpus.without_answers().into());
                continue;
            }
            goals::note(corpus.name(), corpus.boards()).into_iter().for_each(note);
            let has_answer =
                |case: &&Case<AnyInstance>| case.shortest.is_some() || case.expected.is_some();
            let answered = units::count(corpus.cases.iter().filter(has_answer).count());
            let all = units::plural(corpus.cases.len(), "board");
            note(format!("{} gives answers for {answered} of its {all}", corpus.name));
            sources.push(corpus.into());
        }
        let stand_ins = (nothing_named && defaults.is_empty()).then(|| domain.stand_in_count());
        if let Some(count) = self.random.or(stand_ins.transpose().map_err(anyhow::Error::msg)?) {
            sources.push(
                BoardStream::random(domain.puzzle, count, self.max_side.into(), self.seed)
                    .map_err(anyhow::Error::msg)?,
            );
        }
        if let Some(size) = self.exhaustive {
            let every = BoardStream::exhaustive(reader, size);
            sources.push(every.map_err(|cause| anyhow::anyhow!("--exhaustive {size}: {cause}"))?);
        }
        Ok(sources)
    }
}

/// The named contestants that had no answer checked, or all if nobody had one.
fn unchecked<'a>(contest: &'a Contest, has_agreed: &[bool]) -> Vec<&'a str> {
    let is_due = |name: &&str| {
        contest.named.iter().any(|named| named == name) || !has_agreed.contains(&true)
    };
    let contestants = contest.contestants.iter().zip(has_agreed);
    contestants
        .filter(|(_, agreed)| !**agreed)
        .map(|(contestant, _)| contestant.name())
        .filter(is_due)
        .collect()
}

fn show_tallies(
    contest: &Contest,
    title: &str,
    boards: u64,
    tallies: &[Tally],
) -> anyhow::Result<()> {
    let named = || contest.contestants.iter().map(|contestant| contestant.name()).zip(tallies);
    let unchecked: u64 = tallies.iter().map(|tally| tally.unchecked).sum();
    let result = match (tallies.iter().any(|tally| tally.agreed > 0), unchecked) {
        (false, _) => "nothing was checked".to_owned(),
        (true, 0) => "no disagreement".to_owned(),
        (true, _) => {
            format!("no disagreement, but {} not checked", units::plural(unchecked, "answer"))
        }
    };
    let silent =
        named().filter(|(_, tally)| tally.agreed + tally.unchecked == 0).map(|(name, _)| name);
    let silent = Some(units::listed(silent)).filter(|names| !names.is_empty());
    let silent = silent.map_or_else(String::new, |names| format!("; no answer from {names}"));
    let problem = match contest.problem {
        problem if problem.is_numbered() => format!(", problem {problem}"),
        problem => problem.limit.map_or_else(String::new, |limit| format!(", limit {limit}")),
    };
    print(format!("{title}{problem}: {}, {result}{silent}\n", units::plural(boards, "board")))?;
    let rows = named().map(|(name, tally)| {
        let counts = [
            tally.agreed,
            tally.unchecked,
            tally.not_found,
            tally.gave_up,
            tally.unsupported,
            tally.failed,
            tally.timed_out,
        ];
        std::iter::once(name.to_owned()).chain(counts.map(units::count)).collect()
    });
    let headers = [
        "strategy",
        "agreed",
        "not checked",
        "not found",
        "gave up",
        "unsupported",
        "failed",
        "timed out",
    ];
    print(columns(&headers, rows, 1))?;
    for (name, (case, outcome)) in
        named().filter_map(|(name, tally)| Some((name, tally.example.as_ref()?)))
    {
        let said = advice::describe(outcome, contest.problem.question());
        if outcome.failure().is_some() {
            print(format!("\nOn board {}, {name} {said}\n\n{}", case.name, case.board.shown()))?;
        } else {
            note(format!("warning: {name}: {said}"));
        }
    }
    if contest.domain.puzzle.is_external {
        let has_checker =
            contest.contestants.iter().all(|contestant| contestant.identity().has_checker);
        note(if has_checker {
            "The checker saw each solution."
        } else {
            "Agreement is all that was checked. --checker checks the solutions."
        });
    } else if unchecked > 0 {
        note(
            "warning: on some boards no independent search finished, so there was nothing to compare with; raise the budgets",
        );
    }
    Ok(())
}

/// Prints a wrong answer, and saves its shrunk board in `folder`.
pub fn show_wrong(wrong: &WrongAnswer, folder: &Path) -> anyhow::Result<Exit> {
    print(wrong)?;
    if wrong.is_the_file_alone {
        note(advice::IF_THE_FILE_ALONE);
    }
    if wrong.is_undecided {
        note(advice::IF_NO_PROOF);
    }
    if let Some(small) = &wrong.shrunk {
        if small.is_over_the_limit() && wrong.problem.is_numbered() {
            note(advice::IF_OVER_THE_LIMIT);
        }
        let saved = small.save_in(&TestFolder::open(folder, wrong.problem)?)?;
        note(format!("Saved the shrunk board as {}", saved.display()));
    }
    Ok(Exit::Finding)
}
