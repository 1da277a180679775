//! All that the judge finds out about one program.

use std::io;

use super::boards::standard_boards;
use super::diagnosis::{Diagnosis, diagnose};
use super::{BoardVerdict, Judge, Mistake, Trial, count_each, trial};
use crate::monitor::Monitor;
use crate::puzzle::{Case, Problem};
use crate::stats::units;

/// How many random boards are run for a diagnosis alone.
const FOR_DIAGNOSIS: u64 = 50;

/// What a program is judged on.
pub struct BoardChoice {
    /// The user's own boards, in place of the standard ones.
    pub own_boards: Option<Vec<Case>>,
    /// How many random boards follow the fixed ones.
    pub random: u64,
    pub seed: u64,
    /// Whether a program that fails everything is spared the rest.
    pub may_stop_early: bool,
}

pub struct Judgement {
    pub problem: Problem,
    pub trials: Vec<Trial>,
    /// How many of the trials are on random boards. They come last.
    pub random: u64,
    /// The smallest failure of each kind, shrunk. The first is of the kind that came first.
    pub failures: Vec<Trial>,
    pub diagnosis: Diagnosis,
    /// How many more boards were run for the diagnosis.
    diagnosis_boards: usize,
}

impl Judgement {
    pub(super) fn of(
        judge: &Judge,
        boards: &BoardChoice,
        monitor: &dyn Monitor,
    ) -> io::Result<Self> {
        let (cases, random) = match &boards.own_boards {
            Some(cases) => (cases, 0),
            None => (&standard_boards(judge.problem, boards.seed, boards.random), boards.random),
        };
        let trials = run_stage(judge, "judging", cases, boards.may_stop_early, monitor)?;
        let failures = smallest_failures(judge, &trials);
        // A user's own boards may not tell the known mistakes apart. The standard ones do.
        let is_slow = failures.iter().any(|trial| trial.verdict.is_over_a_limit());
        let mut evidence = trials.clone();
        if boards.own_boards.is_some() && !failures.is_empty() && !is_slow {
            let cases = standard_boards(judge.problem, boards.seed, FOR_DIAGNOSIS);
            evidence.extend(run_stage(judge, "diagnosing", &cases, true, monitor)?);
        }
        evidence.retain(|trial| trial.verdict != BoardVerdict::NotRun);
        Ok(Self {
            problem: judge.problem,
            diagnosis: diagnose(judge, &evidence)?,
            diagnosis_boards: evidence.len()
                - trials.iter().filter(|trial| trial.verdict != BoardVerdict::NotRun).count(),
            trials,
            random,
            failures,
        })
    }

    /// False if it has none, or stopped before it came to them.
    pub fn ran_random_boards(&self) -> bool {
        let mut random = self.trials.iter().rev().take(self.random as usize);
        random.any(|trial| trial.verdict != BoardVerdict::NotRun)
    }

    /// What the diagnosis found, and on which boards if those are not only the trials.
    pub fn findings(&self) -> Vec<String> {
        let mut findings: Vec<String> =
            self.diagnosis.findings.iter().map(|finding| finding.text().to_owned()).collect();
        if self.diagnosis_boards > 0 && !findings.is_empty() {
            let boards = units::plural(self.diagnosis_boards, "standard board");
            findings.push(format!("These counts include {boards}, run for the diagnosis."));
        }
        findings
    }

    /// The verdict of the first board that failed, or `accepted`.
    pub fn verdict(&self) -> &'static str {
        self.failures.first().map_or(&BoardVerdict::Accepted, |trial| &trial.verdict).name()
    }

    /// Why it got that verdict, unless it was accepted.
    pub(super) fn cause(&self) -> Option<&str> {
        self.failures.first()?.verdict.cause()
    }

    /// `400 boards: 390 accepted, 10 wrong answer`.
    pub fn tally(&self) -> String {
        let verdicts = self.trials.iter().map(|trial| trial.verdict.name());
        format!("{}: {}", units::plural(self.trials.len(), "board"), count_each(verdicts))
    }

    /// The name of a failing board, unless that is a trap named after a mistake which the program
    /// is not known to make.
    pub fn fair_name<'a>(&self, failure: &'a Trial) -> Option<&'a str> {
        let name = failure.case.name.as_str();
        let suggested = Mistake::KNOWN.iter().find(|known| name.starts_with(known.name));
        suggested.is_none_or(|known| Some(known.name) == self.diagnosis.mistake).then_some(name)
    }

    /// A row for each board.
    pub fn csv(&self) -> Vec<u8> {
        trial::csv(self.problem, &self.trials)
    }
}

/// One for each verdict, in the order in which the verdicts first came.
fn smallest_failures(judge: &Judge, trials: &[Trial]) -> Vec<Trial> {
    let mut failures: Vec<Trial> = Vec::new();
    for first in trials.iter().filter(|trial| trial.has_failed()) {
        let is_alike = |other: &&Trial| other.verdict.name() == first.verdict.name();
        if !failures.iter().any(|other| is_alike(&other)) {
            let smallest =
                trials.iter().filter(is_alike).min_by_key(|trial| trial.case.board.cell_count());
            failures.push(judge.shrunk(smallest.unwrap_or(first)));
        }
    }
    failures
}

fn run_stage(
    judge: &Judge,
    doing: &str,
    cases: &[Case],
    may_stop_early: bool,
    monitor: &dyn Monitor,
) -> io::Result<Vec<Trial>> {
    monitor
        .begin(&format!("{doing} on {}", units::plural(cases.len(), "board")), cases.len() as u64);
    judge.trials(cases, may_stop_early, monitor)
}
