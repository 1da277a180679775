//! The sentences below a workload's table. Some of them go with its charts and its outcome too.

use super::columns::{self, Column};
use super::coverage;
use crate::compare::{Standing, Summary};
use crate::run::Series;
use crate::search::Preparation;
use crate::stats::units;

impl Standing<'_> {
    pub(super) fn notes(&self, columns: &[Column], hot: bool) -> Vec<String> {
        let noun = self.workload.noun();
        let has_ratios = columns.iter().any(|column| column.is_ratio());
        let has_times = columns.iter().any(|column| column.is_of_time());
        let baseline = self
            .baseline
            .filter(|_| has_ratios)
            .map(|name| format!("Ratios are against {name}, on the {noun}s that both finished."));
        let self_race = self
            .self_race
            .filter(|_| has_times)
            .map(|race| format!("Self-race (one strategy against itself) {}.", units::ratio(race)));
        let few = (has_times && !hot && self.workload.plan.few_boards && self.is_memorisable())
            .then(|| {
                format!(
                    "These {noun}s are few enough to be memorised, which flatters some strategies."
                )
            });
        let left: Vec<String> = (self.rows.iter())
            .filter(|row| columns::left_unsaid(row, columns))
            .map(|row| format!("{} {}", row.strategy(), coverage(row)))
            .collect();
        let left = (!left.is_empty())
            .then(|| format!("* {}s finished: {}.", units::capitalised(noun), left.join(", ")));
        let promises = self.promise_note(columns);
        let nodes = self
            .nodes_note()
            .filter(|_| columns.contains(&Column::Nodes) || columns.contains(&Column::NodesRatio))
            .map(String::from);
        let plan = &self.workload.plan;
        let goal =
            (!plan.goals.is_empty()).then(|| format!("The goal is {}.", plan.goals.join(" or ")));
        // A built-in corpus is made to be sampled.
        let sample = plan.sampled_from.filter(|_| plan.corpus_description.is_none()).map(|all| {
            format!(
                "These are {} of the {}, evenly spaced.",
                units::count(self.workload.boards.len()),
                units::plural(all, noun)
            )
        });
        [
            goal,
            sample,
            baseline,
            self_race,
            nodes,
            left,
            promises,
            self.dominance_note().filter(|_| has_times),
            few,
            self.clock_note().filter(|_| has_times || columns.contains(&Column::Memory)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn promise_note(&self, columns: &[Column]) -> Option<String> {
        let inexact = || self.rows.iter().filter(|row| self.is_inexact(row));
        inexact().next()?;
        let mut note = if columns.contains(&Column::Promise) {
            "Each promise is ranked apart.".to_owned()
        } else if columns.contains(&Column::Missed) && !columns.contains(&Column::Rank) {
            "† Promises less.".to_owned()
        } else {
            let promise = |row: &Summary| match row.missed {
                0 => format!("{} ({})", row.strategy(), row.promise),
                missed => format!("{} ({}; missed {missed})", row.strategy(), row.promise),
            };
            let promises: Vec<String> = inexact().map(promise).collect();
            format!("† Promises less, and is ranked apart: {}.", promises.join(", "))
        };
        if columns.contains(&Column::Excess) {
            note += " “Excess” is how much longer than the shortest its paths are.";
        }
        if columns.contains(&Column::Missed) {
            note +=
                " “Missed” counts wins that it did not find. Its other figures are for the rest.";
        }
        Some(note)
    }

    /// Says what the nodes are, where that could be in doubt.
    pub(crate) fn nodes_note(&self) -> Option<&'static str> {
        let own = || self.workload.series.iter().filter(|series| !series.is_outside);
        if self.rows.iter().any(|row| row.mean_nodes() != row.mean_expanded) {
            Some("Nodes leave out the building of a heuristic.")
        } else {
            let is_unknown = own()
                .flat_map(Series::finished)
                .any(|record| record.heuristic_expanded().is_none());
            is_unknown.then_some("Nodes include any building of a heuristic.")
        }
    }

    /// Says so if a handful of boards decide a total.
    pub(crate) fn dominance_note(&self) -> Option<String> {
        let dominated = self.rows.iter().filter_map(|row| Some((row, row.dominance?.boards)));
        let (row, boards) = dominated
            .min_by_key(|&(row, boards)| (Some(row.strategy()) != self.baseline, boards))?;
        Some(format!(
            "A handful of {}s decide the totals: {} spends half its time on {boards} of {}.",
            self.workload.noun(),
            row.strategy(),
            units::count(row.finished)
        ))
    }

    /// Names those whose times are not quite like the others', and says how.
    pub(crate) fn clock_note(&self) -> Option<String> {
        let note = |applies: fn(&Series) -> bool, fact: &str| {
            let rows = self.rows.iter().filter(|row| row.time.is_some() && applies(row.series));
            let names = units::listed(rows.map(Summary::strategy));
            (!names.is_empty()).then(|| format!("For {names}, {fact}."))
        };
        let notes = [
            note(
                |series| series.is_outside && !series.reads_input_in_clock,
                "the times are the program's own report",
            ),
            note(
                |series| series.reads_input_in_clock && !series.is_program,
                "reading the input and printing the answer are inside the clock",
            ),
            self.workload.is_of_programs().then(|| "Times and memory are those of a whole process: its processor time, start-up included, and its peak.".to_owned()),
            self.rows.iter().any(|row| row.series.start_up.is_some()).then(|| "The ranks leave out each language's start-up.".to_owned()),
            note(
                |series| series.omits_paths,
                "the answers had no paths, so none was built or replayed",
            ),
        ];
        notes
            .into_iter()
            .flatten()
            .chain(self.preparation_note())
            .reduce(|all, note| format!("{all} {note}"))
    }

    /// Names those that built tables outside the clock, and what each cost.
    fn preparation_note(&self) -> Option<String> {
        let prepared = |row: &Summary| {
            let Preparation { nanoseconds, bytes } = row.series.preparation?;
            let bytes =
                bytes.map_or("memory not measured".to_owned(), |bytes| units::bytes(bytes as f64));
            Some(format!("{} ({}, {bytes})", row.strategy(), units::time(nanoseconds as f64)))
        };
        let all: Vec<String> = self.rows.iter().filter_map(prepared).collect();
        (!all.is_empty())
            .then(|| format!("Prepared once, and in no other figure: {}.", all.join(", ")))
    }
}
