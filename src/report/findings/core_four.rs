//! The project's own question: whether the core four agree, which is faster, and why.

use crate::compare::{Standing, Summary, compare, count_ratio};
use crate::report::tables::{Column, Table};
use crate::run::{Record, Run, Series, Workload};
use crate::stats::units;

pub struct CoreAnswer {
    /// How many strategies it is about.
    pub strategies: usize,
    /// Whether they agree, and their order.
    pub headline: String,
    pub table: Table,
    /// Introduces the reasons.
    pub method: String,
    /// For each but the baseline, what its time is made of.
    pub reasons: Vec<String>,
}

impl CoreAnswer {
    /// From the first workload that has all four, and has times for the most of them.
    pub fn of(run: &Run) -> Option<Self> {
        let core = |workload: &Workload| -> Option<Vec<Series>> {
            workload.puzzle.core.iter().map(|name| workload.series_of(name).cloned()).collect()
        };
        let timed = |workload: &&Workload| {
            let found = || workload.puzzle.core.iter().map(|name| workload.series_of(name));
            found()
                .all(|series| series.is_some())
                .then(|| found().flatten().filter(|series| series.is_timed()).count())
        };
        let whole = run
            .workloads
            .iter()
            .rev()
            .max_by_key(timed)
            .filter(|workload| timed(workload) >= Some(2))?;
        let workload = Workload { series: core(whole)?, control: None, ..whole.clone() };
        let standing = Standing::of(&workload, run.meta.settings.baseline.as_deref());
        let baseline = standing.summary(standing.baseline?)?;
        Some(Self {
            strategies: workload.series.len(),
            headline: format!("{} {}", agreement(&workload), order(&standing)),
            table: standing.table_of(&Column::BRIEF, run.meta.settings.hot),
            method: format!(
                "Why: time is the nodes expanded × the time per node. Against {}:",
                baseline.strategy()
            ),
            reasons: standing.rows.iter().filter_map(|row| reason(row, baseline)).collect(),
        })
    }
}

fn agreement(workload: &Workload) -> String {
    let (name, core) = (workload.name(), workload.puzzle.core_name());
    if workload.has_differing_answers() {
        return format!("The saved answers of the {core} differ on {name}.");
    }
    let (took_part, sat_out): (Vec<&Series>, Vec<&Series>) =
        workload.series.iter().partition(|series| series.finished().next().is_some());
    let has_all_answers =
        |&board: &usize| took_part.iter().all(|series| series.records[board].status.is_answer());
    let (agreed, all) =
        ((0..workload.boards.len()).filter(has_all_answers).count(), workload.boards.len());
    let boards = match agreed {
        _ if agreed < all => format!(
            "the {} of {name} that all finished, out of {}",
            units::plural(agreed, "board"),
            units::count(all)
        ),
        1 => format!("the one board of {name}"),
        _ => format!("all {} of {name}", units::plural(all, "board")),
    };
    match units::listed(sat_out.iter().map(|series| series.name())) {
        _ if agreed == 0 => format!("The {core} finished no board of {name} in common."),
        none if none.is_empty() => format!("The {core} agree on {boards}."),
        names => {
            format!("Of the {core}, {names} finished no board, and the others agree on {boards}.")
        }
    }
}

/// Those that share a rank are named together.
fn order(standing: &Standing) -> String {
    let ranked: Vec<&Summary> = standing.ranked().collect();
    let place = |rows: &[&Summary]| {
        let names = units::listed(rows.iter().map(|row| row.strategy()));
        if rows.len() > 1 { format!("{names} (too close to call)") } else { names }
    };
    let places: Vec<String> = ranked.chunk_by(|a, b| a.rank == b.rank).map(place).collect();
    match (&ranked[..], &places[..]) {
        ([], _) => "None finished all that the others did, so none is ranked.".to_owned(),
        ([only], _) => format!("Only {} is ranked.", only.strategy()),
        (_, [_]) => format!(
            "{} are too close to call.",
            units::listed(ranked.iter().map(|row| row.strategy()))
        ),
        ([first, second, ..], _) => {
            let verb = if first.rank == second.rank { "are" } else { "is" };
            format!("{} {verb} fastest, then {}.", places[0], places[1..].join(", then "))
        }
    }
}

/// On the boards that both finished, so that the two factors make the ratio of the times.
fn reason(row: &Summary, baseline: &Summary) -> Option<String> {
    let time = compare(row.series, baseline.series)
        .filter(|_| row.strategy() != baseline.strategy())?
        .time
        .value;
    let nodes = count_ratio(row.series, baseline.series, Record::nodes)?.value;
    let nodes = Some(nodes).filter(|nodes| nodes.is_normal())?;
    let work = if nodes.total_cmp(&1.0).is_eq() {
        "the same".to_owned()
    } else {
        format!("{}× the", units::number(nodes))
    };
    let is_all = row.series.finished_boards() == baseline.series.finished_boards();
    let boards = if is_all { "" } else { " where both finished" };
    Some(format!(
        "{} takes {}× the time{boards}: {work} nodes, at {}× the time for each.",
        row.strategy(),
        units::number(time),
        units::number(time / nodes)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixture::{run, series, workload};
    use crate::strategies::CORE;

    /// The times are in the order of [`CORE`].
    fn race(name: &str, times: [[Option<f64>; 2]; 4]) -> Workload {
        let core = CORE.iter().zip(&times).map(|(name, times)| series(name, times));
        workload(name, core.chain([series("tuned", &[Some(1.0); 2])]).collect())
    }

    fn headline(times: [[Option<f64>; 2]; 4]) -> String {
        CoreAnswer::of(&run(vec![race("w", times)])).unwrap().headline
    }

    #[test]
    fn the_factors_make_the_ratio_on_the_workload_that_has_all_four() {
        let mut all = race("all", [2e5, 100.0, 80.0, 170.0].map(|time| [Some(time); 2]));
        all.series[0].records.iter_mut().for_each(|record| record.work.expanded = Some(600));
        let three = race("three", [None, Some(1.0), Some(2.0), Some(3.0)].map(|time| [time; 2]));
        let answer =
            CoreAnswer::of(&run(vec![three, all, race("later", [[Some(5.0); 2]; 4])])).unwrap();
        assert_eq!(
            answer.headline,
            "The core four agree on all 2 boards of all. bfs-bitset is fastest, then bfs-hash, then iddfs-bound, then dfs-copy."
        );
        assert!(answer.table.texts().map(|row| row[0].clone()).eq(["1", "2", "3", "4"]));
        assert_eq!(
            [&answer.reasons[0], &answer.reasons[2]],
            [
                "bfs-bitset takes 0.800× the time: the same nodes, at 0.800× the time for each.",
                "dfs-copy takes 2,000× the time: 400× the nodes, at 5.00× the time for each."
            ]
        );
    }

    #[test]
    fn the_ratios_are_to_the_runs_baseline_and_say_when_boards_were_left() {
        let times = [[Some(800.0), None], [Some(100.0); 2], [Some(50.0); 2], [Some(200.0); 2]];
        let mut run = run(vec![race("w", times)]);
        run.meta.settings.baseline = Some("iddfs-bound".into());
        let reasons = CoreAnswer::of(&run).unwrap().reasons;
        assert!(reasons[0].starts_with("bfs-bitset takes 0.250× the time:"), "{reasons:?}");
        assert!(reasons[2].starts_with("dfs-copy takes 4.00× the time where both"), "{reasons:?}");
    }

    #[test]
    fn it_claims_no_more_than_the_run_shows() {
        let [slow, quick] = [900.0, 100.0].map(|time| [Some(time); 2]);
        assert!(
            headline([slow, quick, quick, slow])
                .contains(" (too close to call) are fastest, then ")
        );
        assert!(headline([quick; 4]).ends_with("are too close to call."));
        assert_eq!(
            headline([[Some(1.0), None], quick, slow, [None; 2]]),
            "Of the core four, iddfs-bound finished no board, and the others agree on the 1 board of w that all finished, out of 2. bfs-hash is fastest, then bfs-bitset."
        );
        let mut edited = race("w", [quick; 4]);
        edited.series[0].records[0].cost = Some(crate::question::Moves(9).into());
        assert!(CoreAnswer::of(&run(vec![edited.clone()])).unwrap().headline.contains("differ"));
        edited.series.remove(0);
        assert!(CoreAnswer::of(&run(vec![edited])).is_none());
    }
}
