//! The contestants that did not do what was asked of them.

use crate::run::{FalseTimes, Run, Series, Status};
use crate::stats::units;

pub struct Failure {
    /// Who failed, and where. It may be shown to anyone.
    pub sentence: String,
    /// The first error. It may hold a program's output and local paths, so it is for the terminal.
    pub cause: Option<String>,
}

impl Failure {
    pub fn with_cause(&self) -> String {
        self.cause
            .iter()
            .fold(self.sentence.clone(), |sentence, cause| format!("{sentence} {cause}"))
    }
}

impl From<String> for Failure {
    fn from(sentence: String) -> Self {
        Self { sentence, cause: None }
    }
}

/// What went wrong with one build of a strategy.
pub fn failures_of_build(build: &Series, strategy: &str) -> impl Iterator<Item = Failure> {
    let who = format!("The {} build of {strategy}", build.name());
    let failed = build
        .failure
        .clone()
        .map(|cause| Failure { sentence: format!("{who} failed."), cause: Some(cause) });
    failed
        .into_iter()
        .chain(build.false_times.map(|cause| format!("{who} was not timed. {cause}").into()))
}

impl Run {
    /// Those that failed, timed out or could not be timed, and those that were named and finished nothing.
    pub(crate) fn failures(&self) -> Vec<Failure> {
        let mut failures: Vec<Failure> = Vec::new();
        for workload in &self.workloads {
            for series in &workload.series {
                let timed_out = series.count(Status::TimedOut) - over_the_time_limit(series);
                let counts = [(series.count(Status::Failed), "failed"), (timed_out, "timed out")];
                let parts: Vec<String> = (counts.iter().filter(|(count, _)| *count > 0))
                    .map(|(count, verb)| {
                        format!("{verb} on {}", units::plural(count, workload.noun()))
                    })
                    .collect();
                failures.extend((!parts.is_empty()).then(|| Failure {
                    sentence: format!(
                        "{} {} of {}.",
                        series.strategy,
                        parts.join(" and "),
                        workload.name()
                    ),
                    cause: series.failure.clone(),
                }));
            }
        }
        failures.extend(self.strategies().into_iter().filter_map(|name| self.not_timed(name)));
        failures.extend(self.finished_nothing(true).map(Failure::from));
        failures
    }

    fn not_timed(&self, name: &str) -> Option<Failure> {
        let causes = self
            .workloads
            .iter()
            .filter_map(|workload| Some((workload.name(), workload.series_of(name)?.false_times?)));
        let causes: Vec<(&str, FalseTimes)> = causes.collect();
        let &(first, cause) = causes.first()?;
        let place = if causes.len() > 1 { &units::plural(causes.len(), "workload") } else { first };
        Some(format!("{name} has no time and no rank on {place}. {cause}").into())
    }

    /// The named contestants that gave up on a board, each on each workload.
    pub(crate) fn named_that_gave_up(&self) -> Vec<Failure> {
        let mut failures: Vec<Failure> = Vec::new();
        for workload in &self.workloads {
            for series in workload.series.iter().filter(|series| self.is_named(series.name())) {
                // Declining a board, where the others are taken, is giving it up.
                let declined = if sits_out(series) { 0 } else { series.count(Status::Unsupported) };
                let left = series.count(Status::GaveUp) + declined + over_the_time_limit(series);
                failures.extend((left > 0).then(|| {
                    let boards = units::plural(left, workload.noun());
                    format!("{} gave up on {boards} of {}.", series.strategy, workload.name())
                        .into()
                }));
            }
        }
        failures
    }

    /// Names those that finished no board, and either had to or did not have to.
    pub(super) fn finished_nothing(&self, had_to: bool) -> Option<String> {
        let series_of =
            |name| self.workloads.iter().filter_map(move |workload| workload.series_of(name));
        let is_idle = |name| series_of(name).all(|series| series.finished().next().is_none());
        let names = self.strategies();
        let is_empty_run = names.iter().copied().all(is_idle);
        // The workloads that it takes may be those of another shard, or still to come.
        let is_part = self.meta.piece.is_some() || self.meta.partial;
        let was_due = |name| {
            (self.is_named(name) && !series_of(name).any(|series| series.is_program)
                || is_empty_run)
                && !(is_part && series_of(name).all(sits_out))
        };
        let idle = units::listed(
            names.iter().copied().filter(|&name| is_idle(name) && was_due(name) == had_to),
        );
        (!idle.is_empty()).then(|| format!("{idle} finished no board."))
    }

    fn is_named(&self, contestant: &str) -> bool {
        self.meta.named.contains(contestant)
    }
}

/// For a program, the time limit is what a budget is for a strategy: to meet it is a result.
fn over_the_time_limit(series: &Series) -> usize {
    if series.is_program { series.count(Status::TimedOut) } else { 0 }
}

/// Whether it does not take the workload's problem.
fn sits_out(series: &Series) -> bool {
    series.count(Status::Unsupported) == series.records.len()
}
