//! What changed between two runs.

use hashbrown::HashMap;

use super::pair::{Comparison, compare_on};
use super::standing::noise;
use crate::puzzle::{Board, Goal};
use crate::run::{Record, Run, Series, Workload};
use crate::stats::units;

/// One strategy on one workload, in both runs. Boards are matched by their tiles.
pub struct Change {
    pub workload: String,
    pub strategy: String,
    /// A line for each board whose answer differs.
    pub answers: Vec<String>,
    /// Boards that only the old run finished, and that only the new one did.
    pub lost: usize,
    pub gained: usize,
    /// Expanded, generated and duplicates, each old then new, on the boards finished in both.
    pub work: [[u64; 2]; 3],
    /// New over old.
    pub time: Option<Comparison>,
    /// The higher of the two runs' noise floors.
    pub noise: f64,
}

impl Change {
    /// Whether boards were lost, or work or time rose by more than this share. Time counts
    /// only if its whole interval is over, and it is no tie.
    pub fn regressed(&self, share: f64) -> bool {
        let more_work =
            self.work[..2].iter().any(|&[old, new]| new as f64 > old as f64 * (1.0 + share));
        let slower =
            self.time.is_some_and(|time| time.time.low > 1.0 + share && !time.is_tie(self.noise));
        self.lost > 0 || more_work || slower
    }
}

pub struct Diff {
    /// Ways in which the runs are not alike, and what could not be compared.
    pub notes: Vec<String>,
    pub changes: Vec<Change>,
}

impl Diff {
    pub fn between(old: &Run, new: &Run) -> Self {
        let mut diff = Self { notes: Vec::new(), changes: Vec::new() };
        let facts = |run: &Run| {
            let meta = &run.meta;
            let method = if meta.settings.hot { "hot loop" } else { "shuffled passes" };
            let machine = format!("{}, {} cores, {}", meta.cpu, meta.cores, meta.system);
            [machine, meta.compiler.clone(), meta.build_profile.clone(), method.to_owned()]
        };
        let kinds = ["machines", "compilers", "build profiles", "timing methods"];
        for ((kind, old), new) in
            kinds.iter().zip(facts(old)).zip(facts(new)).filter(|((_, old), new)| old != new)
        {
            diff.notes.push(format!(
                "The {kind} differ ({old}; {new}), so a change in time may not be the code's."
            ));
        }
        for (run, other, which) in [(old, new, "old"), (new, old, "new")] {
            for workload in &run.workloads {
                diff.note_unmatched(workload, counterpart(other, workload), which);
            }
        }
        for after in &new.workloads {
            if let Some(before) = counterpart(old, after) {
                diff.add(before, after);
            }
        }
        diff
    }

    fn note_unmatched(&mut self, workload: &Workload, other: Option<&Workload>, which: &str) {
        let name = workload.name();
        let Some(other) = other else {
            return self.notes.push(format!("Only the {which} run has the workload {name}."));
        };
        let strategies = workload.series.iter().map(|series| series.strategy.as_str());
        let alone: Vec<&str> =
            strategies.filter(|strategy| other.series_of(strategy).is_none()).collect();
        if !alone.is_empty() {
            self.notes.push(format!("On {name}, only the {which} run has {}.", alone.join(", ")));
        }
    }

    fn add(&mut self, old: &Workload, new: &Workload) {
        let name = new.name();
        let mut places: HashMap<&Board, Vec<usize>> = HashMap::new();
        for (index, case) in old.cases.iter().enumerate().rev() {
            places.entry(&case.board).or_default().push(index);
        }
        let matched = |(index, case): (usize, &crate::puzzle::Case)| {
            Some([places.get_mut(&case.board)?.pop()?, index])
        };
        let pairs: Vec<[usize; 2]> = new.cases.iter().enumerate().filter_map(matched).collect();
        if pairs.len() != old.cases.len() || pairs.len() != new.cases.len() {
            let shared = units::plural(pairs.len(), "board");
            self.notes.push(format!(
                "The corpora of {name} differ; the figures are for the {shared} in both."
            ));
        }
        if old.plan.budget != new.plan.budget {
            self.notes.push(format!("The budgets of {name} differ."));
        }
        for after in new.series.iter().filter(|_| !pairs.is_empty()) {
            if let Some(before) = old.series_of(&after.strategy) {
                let noise = noise(old.self_race()).max(noise(new.self_race()));
                self.changes.push(change(new, [before, after], &pairs, noise));
            }
        }
    }
}

fn counterpart<'a>(run: &'a Run, workload: &Workload) -> Option<&'a Workload> {
    run.workloads.iter().find(|other| {
        other.name() == workload.name() && other.plan.problem == workload.plan.problem
    })
}

fn change(
    workload: &Workload,
    [old, new]: [&Series; 2],
    pairs: &[[usize; 2]],
    noise: f64,
) -> Change {
    let (mut answers, mut lost, mut gained) = (Vec::new(), 0, 0);
    let mut shared: Vec<[&Record; 2]> = Vec::new();
    // Where any win will do, a path of another length is the same answer.
    let answer = |record: &Record| match record.moves {
        Some(moves) if workload.plan.problem.question().goal == Goal::Shortest => {
            units::plural(moves, "move")
        }
        _ => record.status.name().to_owned(),
    };
    for &[before, after] in pairs {
        let (was, is) = (&old.records[before], &new.records[after]);
        match (was.status.is_finished(), is.status.is_finished()) {
            (true, true) => {
                shared.push([is, was]);
                if answer(was) != answer(is) {
                    answers.push(format!(
                        "board {}: {}, now {}",
                        workload.cases[after].name,
                        answer(was),
                        answer(is)
                    ));
                }
            }
            (was_finished, is_finished) => {
                lost += usize::from(was_finished);
                gained += usize::from(is_finished);
            }
        }
    }
    let total = |counter: fn(&Record) -> u64| {
        [1, 0]
            .map(|side| shared.iter().map(|pair| counter(pair[side])).fold(0, u64::saturating_add))
    };
    Change {
        workload: workload.name().to_owned(),
        strategy: new.strategy.clone(),
        answers,
        lost,
        gained,
        work: [
            total(|r| r.work.expanded),
            total(|r| r.work.generated),
            total(|r| r.work.duplicates),
        ],
        time: compare_on(new, old, &shared),
        noise,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Moves;
    use crate::run::fixture::{run, series, workload};

    fn timed(times: &[Option<f64>]) -> Run {
        run(vec![workload("w", vec![series("a", times)])])
    }

    #[test]
    fn finds_changes_in_time_work_answers_and_coverage() {
        let old = timed(&[Some(100.0); 2]);
        let only = |new: &Run| Diff::between(&old, new).changes.remove(0);
        assert!(!only(&old).regressed(0.0) && Diff::between(&old, &old).notes.is_empty());

        let slower = only(&timed(&[Some(120.0); 2]));
        assert!(slower.regressed(0.15) && !slower.regressed(0.25));
        assert!(only(&timed(&[Some(100.0), None])).regressed(0.5));

        let mut new = old.clone();
        new.workloads[0].series[0].records[1].moves = Some(Moves(9));
        new.workloads[0].series[0].records[1].work.expanded += 3;
        let change = only(&new);
        assert!(change.answers[0].ends_with("2 moves, now 9 moves") && change.regressed(0.9));
        assert_eq!(change.work, [[3, 6], [12, 12], [2, 2]]);
    }

    #[test]
    fn says_when_machines_or_corpora_differ() {
        let mut new = timed(&[Some(100.0); 4]);
        new.meta.cpu = "other".to_owned();
        let notes = Diff::between(&timed(&[Some(100.0); 2]), &new).notes;
        assert!(
            notes[0].contains("machines differ") && notes[1].contains("the 2 boards in both"),
            "{notes:?}"
        );
    }
}
