//! What changed between two runs.
//!
//! A machine's speed changes from one run to the next by far more than any interval within a run
//! shows. Another strategy's change may be the machine's, or that of code which both share, and
//! nothing here says which. So the range of a change in time spans both readings.

use hashbrown::HashMap;

use super::change::{Change, Gauge, TimeChange, finished_in_both};
use super::gate::{Gate, GateResult};
use super::pair::time_on;
use crate::run::{Machine, Run, Series, Workload, instance};
use crate::sort::Sort;
use crate::stats::{Interval, Timing, units};

/// How far a ratio of two strategies moves between runs on a steady machine, as a logarithm.
const BETWEEN_RUNS: f64 = 0.02;
/// Whatever slows a machine slows unlike code unequally. This part of the change in its speed may
/// show up in a ratio.
const UNEQUAL_SHARE: f64 = 0.5;
/// The factor by which a machine's speed may change. A greater change is the code's.
const MACHINE_DRIFT: f64 = 1.6;

pub struct Diff {
    /// Ways in which the runs are not alike.
    pub notes: Vec<String>,
    /// What the old run has and the new one lacks. A gate cannot pass without it.
    pub missing: Vec<String>,
    pub changes: Vec<Change>,
}

#[derive(Debug, thiserror::Error)]
#[error("the runs share no workload, strategy and board, so there is nothing to compare{0}")]
pub struct NothingToCompare(String);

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
                let baseline = after.baseline(new.meta.settings.baseline.as_deref());
                diff.add(before, after, baseline.map_or("", |index| after.series[index].name()));
            }
        }
        diff.changes.retain(|change| wanted(&change.strategy));
        diff
    }

    /// Whether the new run lacks something that the gate should check.
    pub fn is_incomplete_for(&self, gate: Gate) -> bool {
        gate.is_set() && !self.missing.is_empty()
    }

    /// What is missing fails the gate.
    pub fn judge(&self, gate: Gate) -> Result<GateResult, NothingToCompare> {
        if self.is_incomplete_for(gate) {
            Ok(GateResult::Regression)
        } else if self.changes.is_empty() {
            Err(NothingToCompare(
                self.missing.first().map_or_else(String::new, |cause| format!(". {cause}")),
            ))
        } else {
            Ok(gate.judge_all(&self.changes))
        }
    }

    fn add(&mut self, old: &Workload, new: &Workload, baseline: &str) {
        let (name, pairs) = (new.name(), same_boards(old, new));
        if pairs.is_empty() {
            let has_other_maps = instance::maps(&old.boards) != instance::maps(&new.boards);
            let cause = if has_other_maps { ", since their maps differ" } else { "" };
            return self
                .missing
                .push(format!("The new run has none of the boards of {name}{cause}."));
        }
        if pairs.len() != old.boards.len() || pairs.len() != new.boards.len() {
            let shared = units::plural(pairs.len(), "board");
            self.notes.push(format!(
                "The corpora of {name} differ; the figures are for the {shared} in both."
            ));
        }
        if old.plan.budget != new.plan.budget {
            self.notes.push(format!("The budgets of {name} differ."));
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
        // The time of a whole process cannot be compared with one taken inside it.
        let is_alike = series[0].is_program == series[1].is_program;
        let raw_ratio = time(1).zip(time(0)).map(|(new, old)| new / old).filter(|_| is_alike);
        Self { series, change: Change::of(workload, series, pairs), raw_ratio }
    }

    /// The strategy whose change may be the machine's. That is the baseline if its work is the same,
    /// and otherwise the middle one of the others whose work is.
    fn gauge<'m>(&self, all: &'m [Self], baseline: &str) -> Option<&'m Self> {
        let is_steady = |other: &&Self| {
            other.change.strategy != self.change.strategy
                && other.raw_ratio.is_some()
                && other.change.does_the_same_work()
        };
        let mut steady: Vec<&Self> = all.iter().filter(is_steady).collect();
        steady.order_by(|a, b| a.raw_ratio.unwrap_or(1.0).total_cmp(&b.raw_ratio.unwrap_or(1.0)));
        let middle = steady.get(steady.len() / 2);
        steady.iter().find(|other| other.change.strategy == baseline).or(middle).copied()
    }

    fn time_change(&self, gauge: Option<&Self>) -> Option<TimeChange> {
        Some(TimeChange {
            ratio: self.raw_ratio?,
            interval: self.range(gauge),
            gauge: gauge.and_then(|gauge| {
                Some(Gauge { strategy: gauge.change.strategy.clone(), ratio: gauge.raw_ratio? })
            }),
        })
    }

    /// The range of the code's change, whether or not the machine changed as the gauge did. With no
    /// gauge, its own change may be the machine's.
    fn range(&self, gauge: Option<&Self>) -> Option<Interval> {
        let ratio = self.raw_ratio?;
        let machine = gauge.unwrap_or(self).raw_ratio?.clamp(MACHINE_DRIFT.recip(), MACHINE_DRIFT);
        let unequal = gauge.map_or(0.0, |_| UNEQUAL_SHARE * machine.ln().abs());
        let (own, other) = (self.timings()?, gauge.unwrap_or(self).timings()?);
        let measured = own[0].uncertainty()?.plus(own[1].uncertainty()?);
        let scaled = own[0].ratio_uncertainty(other[0])?.plus(own[1].ratio_uncertainty(other[1])?);
        let [reach, scaled_reach] =
            [measured.reach(), scaled.reach().hypot(BETWEEN_RUNS + unequal)].map(f64::exp);
        Some(Interval {
            low: (ratio / reach).min(ratio / machine / scaled_reach),
            high: (ratio * reach).max(ratio / machine * scaled_reach),
            rough: measured.rough,
        })
    }

    fn timings(&self) -> Option<[&Timing; 2]> {
        Some([self.series[0].timing.as_ref()?, self.series[1].timing.as_ref()?])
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
    let is_unknown = |run: &Run| run.meta.cpu == Machine::UNKNOWN_CPU;
    let unknown = (is_unknown(old) && is_unknown(new)).then(|| {
        "The processors are not known, and may differ, so a change in time may not be the code's.".to_owned()
    });
    let kinds = ["machines", "compilers", "build profiles", "timing methods"];
    (kinds.iter().zip(facts(old)).zip(facts(new)))
        .filter(|((_, old), new)| old != new)
        .map(|((kind, old), new)| {
            format!("The {kind} differ ({old}; {new}), so a change in time may not be the code's.")
        })
        .chain(unknown)
        .collect()
}

fn counterpart<'a>(run: &'a Run, workload: &Workload) -> Option<&'a Workload> {
    run.workloads.iter().find(|other| {
        other.name() == workload.name()
            && (other.puzzle(), other.problem()) == (workload.puzzle(), workload.problem())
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

/// The index in each workload of every board that both have. Boards are matched by their texts.
fn same_boards(old: &Workload, new: &Workload) -> Vec<[usize; 2]> {
    let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, board) in old.boards.iter().enumerate().rev() {
        places.entry(&board.text).or_default().push(index);
    }
    let boards = new.boards.iter().enumerate();
    boards
        .filter_map(|(index, board)| Some([places.get_mut(board.text())?.pop()?, index]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::question::Moves;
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
    fn time_passes_or_fails_only_if_it_does_with_and_without_the_scaling() {
        use GateResult::{CannotTell, Pass, Regression};
        let gate = |baseline, a| judged(&timed(baseline, a), Some(0.1), None);
        assert_eq!(gate(1000.0, 500.0), [Pass, Pass]);
        assert_eq!(gate(1000.0, 750.0), [Pass, Regression]);
        assert_eq!(gate(1120.0, 560.0), [CannotTell; 2], "it may be code that both share");
        assert_eq!(gate(700.0, 525.0), [Pass, CannotTell], "the machine may be faster");
        assert_eq!(gate(10_000.0, 5000.0), [Regression; 2], "no machine explains that");
        let changes = Diff::between(&timed(1000.0, 500.0), &timed(10_000.0, 5000.0), &[]).changes;
        assert!(
            changes.iter().all(|change| (change.time.as_ref().unwrap().ratio - 10.0).abs() < 1e-6)
        );
    }

    #[test]
    fn finds_changes_in_work_answers_and_coverage() {
        let mut new = timed(1000.0, 500.0);
        new.workloads[0].series[1].records[1].work.expanded = Some(5);
        assert_eq!(judged(&new, None, Some(0.9))[1], GateResult::Regression);
        assert_eq!(judged(&new, None, Some(1.0))[1], GateResult::Pass);

        new.workloads[0].series[1].records[1].cost = Some(Moves(9).into());
        let change = Diff::between(&timed(1000.0, 500.0), &new, &["a".into()]).changes.remove(0);
        assert!(change.answers[0].ends_with("2 moves, now 9 moves"));
        assert_eq!(change.work, [[3, 6], [12, 12], [2, 2]].map(Some));
        assert_eq!(judged(&new, None, None)[1], GateResult::Regression);

        new.workloads[0].series[1] = series("a", &[Some(500.0), None]);
        assert_eq!(judged(&new, None, None)[1], GateResult::Regression);
    }

    #[test]
    fn work_that_was_not_measured_is_no_gauge_and_passes_no_gate() {
        let unmeasured = |baseline, a| {
            let mut run = timed(baseline, a);
            run.meta.settings.baseline = Some("a".to_owned());
            for record in &mut run.workloads[0].series[1].records {
                record.work = crate::search::Work::default();
            }
            run
        };
        let changes =
            Diff::between(&unmeasured(1000.0, 500.0), &unmeasured(1000.0, 9000.0), &[]).changes;
        assert!(changes[0].time.as_ref().unwrap().gauge.is_none());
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
        assert!(Diff::between(&new, &new, &[]).notes.is_empty());
        new.meta.cpu = Machine::UNKNOWN_CPU.to_owned();
        assert!(Diff::between(&new, &new, &[]).notes[0].contains("processors are not known"));
    }
}
