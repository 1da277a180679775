//! Which flag helps. The library's messages name none, since its other callers have no flags.

use std::path::Path;

use crate::corpus::{CorpusError, Reader};
use crate::measure::BenchError;
use crate::puzzle::Question;
use crate::run::{Run, Series};
use crate::search::{Domains, Exhausted, Outcome, Status, Variant};
use crate::stats::units;

pub const IF_THE_FILE_ALONE: &str = "Every search agrees, and the file differs from them all. So it follows \
    other rules, or is wrong. --ignore-answers leaves its answers out.";

const IF_ANOTHER_PUZZLE: &str =
    "runner takes only its own puzzles; `runner --template` has an adapter for each";
pub const IF_OVER_THE_LIMIT: &str = "A script that has no move limit needs --problem 15653.";
pub const IF_EXTERNAL: &str = "Give each with --program NAME=COMMAND, to bench, verify or ab.";
pub const IF_NO_PROOF: &str = "A program that need not find the least cost says so with --promise NAME=any. With --checker, the solutions are checked instead.";
pub const IF_TIMED_OUT: &str = "If it is only slow, raise --timeout.";

/// For when the contestant and the question are not at hand.
pub fn if_unsupported(is_of_marbles: bool) -> String {
    if is_of_marbles {
        "A strategy that remembers no states needs a move limit, which --limit sets, a script that prints 1 or 0 \
         needs --problem 13459, and a runner takes only its own puzzles."
            .to_owned()
    } else {
        format!(
            "A {IF_ANOTHER_PUZZLE}. Where every move costs 1, a strategy that remembers no states may need --limit."
        )
    }
}

/// A run does not record which budget ran out, but its counts show if it was that of work.
pub fn if_gave_up(run: &Run) -> String {
    let gave_up = |series: &&Series| series.count(Status::GaveUp) > 0;
    if run
        .workloads
        .iter()
        .flat_map(|workload| &workload.series)
        .filter(gave_up)
        .all(|series| series.is_program)
    {
        return "a program went over its memory. --max-memory raises it.".to_owned();
    }
    let budgets = run.workloads.iter().flat_map(|workload| {
        let most = workload.plan.budget.max_expanded;
        let records = workload.series.iter().flat_map(|series| &series.records);
        let given_up = records.filter(|record| record.status == Status::GaveUp);
        given_up.map(move |record| (record.expanded() >= Some(most)).then_some(most))
    });
    match budgets.min().flatten() {
        Some(most) => format!("the budget of {} ran out. --max-expanded raises it.", units::plural(most, "state")),
        None => "a budget ran out. `tiltbench verify` on the same boards, with the same budgets, says which.".to_owned(),
    }
}

/// The outcome in words, followed by the flag that could change it, if there is one.
pub fn describe(outcome: &Outcome, question: Question) -> String {
    let advice = match (outcome.status, outcome.exhausted()) {
        (_, Some(Exhausted::Work)) => "; raise --max-expanded",
        (_, Some(Exhausted::Memory)) => "; raise --max-memory",
        (_, Some(Exhausted::Depth)) => "; raise --max-depth",
        _ if *outcome == Outcome::other_puzzle() => &format!("; a {IF_ANOTHER_PUZZLE}"),
        (Status::Unsupported, _) if question.limit.is_none() => "; set one with --limit",
        (Status::Unsupported, _) => "; a script that prints 1 or 0 needs --problem 13459",
        (Status::TimedOut, _) => &format!("\n{IF_TIMED_OUT}"),
        _ => "",
    };
    outcome.describe(question) + advice
}

/// Fails if the strategy cannot take the question.
pub fn require_support(strategy: &Variant, question: Question) -> anyhow::Result<()> {
    anyhow::ensure!(
        strategy.about.supports(question),
        "{} is {}; set one with --limit",
        strategy.label(),
        Outcome::needs_limit()
    );
    Ok(())
}

/// For a file that could not be read, the puzzle that does read it.
pub fn other_puzzle(error: &anyhow::Error, domains: &Domains) -> Option<String> {
    let unread = match error.downcast_ref() {
        Some(BenchError::Corpus(error)) => error,
        _ => error.downcast_ref::<CorpusError>()?,
    };
    let reader_of = |(path, puzzle): (&Path, &str)| {
        let mut others =
            domains.0.iter().filter(|domain| domain.name() != puzzle && !domain.puzzle.is_external);
        others
            .find(|domain| Reader::of(domain.puzzle).load(path).is_ok())
            .map(|domain| domain.name())
    };
    match unread.unread_file().and_then(reader_of) {
        Some(name) => Some(format!("If it holds {name}, give --puzzle {name}.")),
        None => unread.found_nothing().then(|| "--puzzle chooses another puzzle, and --puzzle external takes any files, for your own programs.".to_owned()),
    }
}
