//! What changed between two runs.
//!
//! A machine's speed changes from one run to the next by far more than any interval within a run
//! shows. So a strategy's time is judged against that of another in the same run.

use hashbrown::HashMap;

use super::change::{Change, TimeChange, finished_in_both};
use super::pair::time_on;
use crate::puzzle::Board;
use crate::run::{Run, Series, Workload};
use crate::stats::{Interval, Uncertainty, units};

/// How far a ratio of two strategies moves between runs on a steady machine, as a logarithm.
const BETWEEN_RUNS: f64 = 0.02;
/// Whatever slows a machine slows unlike code unequally. This part of the change in its speed may
/// show up in a ratio.
const UNEQUAL_SHARE: f64 = 0.5;
/// The factor by which a machine's speed may change, when there is nothing to gauge it by.
const MACHINE_DRIFT: f64 = 1.6;

pub struct Diff {
    /// Ways in which the runs are not alike.
    pub notes: Vec<String>,
    /// What the old run has and the new one lacks. A gate cannot pass without it.
    pub missing: Vec<String>,
    pub changes: Vec<Change>,
}

impl Diff {
    /// Of these strategies, or of all if there are none.
    pub fn between(old: &Run, new: &Run, strategies: &[String]) -> Self {
        let wanted =
            |name: &str| strategies.is_empty() || strategies.iter().any(|other| other == name);
        let mut diff = Self {
            notes: unlike_circumstances(old, new),
            missing: Vec::new(),
            changes: Vec::new(),
        };
        diff.missing.extend(new.meta.partial.then(|| "The new run is partial.".to_owned()));
        for workload in &old.workloads {
            diff.missing.extend(unmatched(workload, new, "old", &wanted));
        }
        for after in &new.workloads {
            diff.notes.extend(unmatched(after, old, "new", &wanted));
            if let Some(before) = counterpart(old, after) {
                diff.add(before, after, &new.meta.settings.baseline);
            }
        }
        diff.changes.retain(|change| wanted(&change.strategy));
        diff
    }

    fn add(&mut self, old: &Workload, new: &Workload, baseline: &str) {
        let (name, pairs) = (new.name(), same_boards(old, new));
        if pairs.len() != old.boards.len() || pairs.len() != new.boards.len() {
            let shared = units::plural(pairs.len(), "board");
            self.notes.push(format!(
                "The corpora of {name} differ; the figures are for the {shared} in both."
            ));
        }
        if old.plan.budget != new.plan.budget {
            self.notes.push(format!("The budgets of {name} differ."));
        }
        if pairs.is_empty() {
            return self.missing.push(format!("The new run has none of the boards of {name}."));
        }
        let in_both =
            new.series.iter().filter_map(|after| Some([old.series_of(&after.strategy)?, after]));
        let matches: Vec<Match> = in_both.map(|series| Match::of(new, series, &pairs)).collect();
        let times: Vec<Option<TimeChange>> =
            matches.iter().map(|each| each.time_change(each.gauge(&matches, baseline))).collect();
        self.changes.extend(
            matches.into_iter().zip(times).map(|(each, time)| Change { time, ..each.change }),
        );
    }
}

/// One strategy in both runs.
struct Match<'a> {
    series: [&'a Series; 2],
    change: Change,
    /// Its new time over its old, with the machine's change still in it.
    raw_ratio: Option<f64>,
}

impl<'a> Match<'a> {
    fn of(workload: &Workload, series: [&'a Series; 2], pairs: &[[usize; 2]]) -> Self {
        let shared = finished_in_both(series, pairs);
        let time = |side: usize| {
            time_on(series[side], &shared.iter().map(|pair| pair[side]).collect::<Vec<usize>>())
        };
        let raw_ratio = time(1).zip(time(0)).map(|(new, old)| new / old);
        Self { series, change: Change::of(workload, series, pairs), raw_ratio }
    }

    /// The strategy whose change stands for the machine's. That is the baseline if its work is the
    /// same, and otherwise the middle one of at least two others whose work is.
    fn gauge<'m>(&self, all: &'m [Self], baseline: &str) -> Option<&'m Self> {
        let is_steady = |other: &&Self| {
            other.change.strategy != self.change.strategy
                && other.raw_ratio.is_some()
                && other.change.does_the_same_work()
        };
        let mut steady: Vec<&Self> = all.iter().filter(is_steady).collect();
        steady.sort_by(|a, b| a.raw_ratio.unwrap_or(1.0).total_cmp(&b.raw_ratio.unwrap_or(1.0)));
        let has_baseline = all.iter().any(|each| each.change.strategy == baseline);
        let middle = steady.get(steady.len() / 2).filter(|_| steady.len() >= 2 || !has_baseline);
        steady.iter().find(|other| other.change.strategy == baseline).or(middle).copied()
    }

    fn time_change(&self, gauge: Option<&Self>) -> Option<TimeChange> {
        let machine = gauge.and_then(|gauge| gauge.raw_ratio);
        let ratio = self.raw_ratio? / machine.unwrap_or(1.0);
        let within_run = |side: usize| -> Option<Uncertainty> {
            let own = self.series[side].timing.as_ref()?;
            match gauge {
                Some(gauge) => own.ratio_uncertainty(gauge.series[side].timing.as_ref()?),
                None => own.uncertainty(),
            }
        };
        let between_runs = machine.map_or(MACHINE_DRIFT.ln(), |machine| {
            BETWEEN_RUNS + UNEQUAL_SHARE * machine.ln().abs()
        });
        let interval = within_run(0).zip(within_run(1)).map(|(old, new)| {
            let factor = old.plus(new).reach().hypot(between_runs).exp();
            // The allowance between runs is a rule of thumb, so this is no 95% interval.
            Interval { low: ratio / factor, high: ratio * factor, rough: true }
        });
        Some(TimeChange {
            ratio,
            interval,
            relative_to: gauge.map(|gauge| gauge.change.strategy.clone()),
        })
    }
}

fn unlike_circumstances(old: &Run, new: &Run) -> Vec<String> {
    let facts = |run: &Run| {
        let meta = &run.meta;
        let method = match (meta.settings.hot, meta.settings.sliced) {
            (true, _) => "hot loop",
            (_, true) => "slices",
            _ => "whole passes",
        };
        let machine = format!("{}, {} cores, {}", meta.cpu, meta.cores, meta.system);
        [machine, meta.compiler.clone(), meta.build_profile.clone(), method.to_owned()]
    };
    let kinds = ["machines", "compilers", "build profiles", "timing methods"];
    (kinds.iter().zip(facts(old)).zip(facts(new)))
        .filter(|((_, old), new)| old != new)
        .map(|((kind, old), new)| {
            format!("The {kind} differ ({old}; {new}), so a change in time may not be the code's.")
        })
        .collect()
}

fn counterpart<'a>(run: &'a Run, workload: &Workload) -> Option<&'a Workload> {
    run.workloads.iter().find(|other| {
        other.name() == workload.name() && other.plan.problem == workload.plan.problem
    })
}

/// Says which wanted strategies of `workload`, which is of the `which` run, the other run lacks.
fn unmatched(
    workload: &Workload,
    other: &Run,
    which: &str,
    wanted: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let (name, other) = (workload.name(), counterpart(other, workload));
    let strategies = workload.series.iter().map(Series::name).filter(|strategy| wanted(strategy));
    let alone: Vec<&str> = strategies
        .filter(|strategy| other.and_then(|other| other.series_of(strategy)).is_none())
        .collect();
    (!alone.is_empty()).then(|| match other {
        None => format!("Only the {which} run has the workload {name}."),
        Some(_) => format!("On {name}, only the {which} run has {}.", alone.join(", ")),
    })
}

/// The index in each workload of every board that both have. Boards are matched by their tiles.
fn same_boards(old: &Workload, new: &Workload) -> Vec<[usize; 2]> {
    let mut places: HashMap<&Board, Vec<usize>> = HashMap::new();
    for (index, case) in old.corpus.cases.iter().enumerate().rev() {
        places.entry(&case.board).or_default().push(index);
    }
    let boards = new.corpus.boards().enumerate();
    boards.filter_map(|(index, board)| Some([places.get_mut(board)?.pop()?, index])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::change::{Gate, GateResult};
    use crate::puzzle::Moves;
    use crate::run::fixture::{run, series, workload};

    /// A run of the baseline and of `a`, with these times on each of two boards.
    fn timed(baseline: f64, a: f64) -> Run {
        run(vec![workload(
            "w",
            vec![series("bfs-hash", &[Some(baseline); 2]), series("a", &[Some(a); 2])],
        )])
    }

    fn judged(new: &Run, time: Option<f64>, work: Option<f64>) -> Vec<GateResult> {
        let changes = Diff::between(&timed(1000.0, 500.0), new, &[]).changes;
        changes.iter().map(|change| change.judge(Gate { time, work })).collect()
    }

    #[test]
    fn time_is_judged_against_the_baseline_of_the_same_run() {
        use GateResult::{CannotTell, Pass, Regression};
        let gate = |baseline, a| judged(&timed(baseline, a), Some(0.05), None);
        assert_eq!(gate(1000.0, 500.0), [CannotTell, Pass]);
        assert_eq!(gate(1000.0, 750.0), [CannotTell, Regression]);
        assert_eq!(gate(1400.0, 700.0), [CannotTell, CannotTell], "the machine slowed both");
        assert_eq!(gate(700.0, 525.0), [CannotTell, Regression], "a faster machine hides nothing");
        assert_eq!(gate(3000.0, 500.0), [Regression, Pass], "no machine explains that");
    }

    #[test]
    fn finds_changes_in_work_answers_and_coverage() {
        let mut new = timed(1000.0, 500.0);
        new.workloads[0].series[1].records[1].counters.expanded = Some(5);
        assert_eq!(judged(&new, None, Some(0.9))[1], GateResult::Regression);
        assert_eq!(judged(&new, None, Some(1.0))[1], GateResult::Pass);

        new.workloads[0].series[1].records[1].moves = Some(Moves(9));
        let change = Diff::between(&timed(1000.0, 500.0), &new, &["a".into()]).changes.remove(0);
        assert!(change.answers[0].ends_with("2 moves, now 9 moves"));
        assert_eq!(change.work, [[3, 6], [12, 12], [2, 2]].map(Some));
        assert_eq!(judged(&new, None, None)[1], GateResult::Regression);

        new.workloads[0].series[1] = series("a", &[Some(500.0), None]);
        assert_eq!(judged(&new, None, None)[1], GateResult::Pass);
        assert_eq!(judged(&new, None, Some(9.0))[1], GateResult::Regression);
    }

    #[test]
    fn work_that_was_not_measured_is_no_gauge_and_passes_no_gate() {
        let unmeasured = |baseline, a| {
            let mut run = timed(baseline, a);
            run.meta.settings.baseline = "a".to_owned();
            for record in &mut run.workloads[0].series[1].records {
                record.counters = crate::runner::Counters::default();
            }
            run
        };
        let changes =
            Diff::between(&unmeasured(1000.0, 500.0), &unmeasured(1000.0, 9000.0), &[]).changes;
        assert_eq!(
            changes[0].time.as_ref().map(|time| (time.ratio, &time.relative_to)),
            Some((1.0, &None))
        );
        assert_eq!(changes[1].judge(Gate { time: None, work: Some(0.0) }), GateResult::CannotTell);
    }

    #[test]
    fn says_what_differs_and_what_is_missing() {
        let mut new = run(vec![workload("w", vec![series("a", &[Some(100.0); 4])])]);
        new.meta.cpu = "other".to_owned();
        let diff = Diff::between(&timed(1000.0, 500.0), &new, &[]);
        assert!(
            diff.notes[0].contains("machines differ")
                && diff.notes[1].contains("the 2 boards in both")
        );
        assert_eq!(diff.missing, ["On w, only the old run has bfs-hash."]);
        assert!(Diff::between(&timed(1000.0, 500.0), &new, &["a".into()]).missing.is_empty());
    }
}
