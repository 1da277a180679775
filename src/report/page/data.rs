//! The data that the page carries, in the form that `data.js` describes.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::about::StrategyRow;
use super::opening;
use crate::compare::Standing;
use crate::compare::sweep::SweepResults;
use crate::files::shell_word;
use crate::question::{Moves, Size};
use crate::report::Report;
use crate::report::sections::{Section, Subject, all_labels};
use crate::run::{Run, Series, Settings, Workload, instance};
use crate::search::Label;
use crate::sort::ordered;
use crate::stats::units;
use crate::web;

/// What the engine needs of a run's `Meta`. The rest is left out: it may hold commands and paths.
#[derive(Serialize, Deserialize)]
pub struct Circumstances {
    pub build_profile: String,
    pub settings: Settings,
    /// Of all its contestants, so that each keeps its style whichever are chosen.
    pub labels: Vec<Label>,
}

impl Circumstances {
    pub fn of(run: &Run) -> Self {
        Self {
            build_profile: run.meta.build_profile.clone(),
            settings: run.meta.settings.clone(),
            labels: all_labels(run).into_iter().cloned().collect(),
        }
    }
}

/// What `data.js` calls `run`.
pub fn of_run(report: &Report, strategies: &[StrategyRow], run_path: Option<&str>) -> Value {
    let numbers = |is_meant: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..strategies.len()).filter(|&number| is_meant(&strategies[number].name)).collect()
    };
    let sweeps = SweepResults::all(&report.standings);
    let section = |section: &Section| {
        let (standings, opening): (Vec<&Standing>, Vec<&str>) =
            match section.subject(&report.standings, &sweeps) {
                Subject::Workload(standing) => (vec![standing], opening::of_workload(standing)),
                Subject::Sweep(sweep) => (sweep.standings.clone(), opening::of_sweep(sweep)),
            };
        let any = |name: &str, is_so: fn(&Series) -> bool| {
            standings.iter().filter_map(|standing| standing.workload.series_of(name)).any(is_so)
        };
        json!({
            "title": section.title(),
            "word": shell_word(&section.name),
            "isSweep": section.workload.is_none(),
            "workloads": standings.iter().map(|standing| standing.workload.name()).collect::<Vec<&str>>(),
            "strategies": numbers(&|name| any(name, |_| true)),
            "timed": numbers(&|name| any(name, Series::is_timed)),
            "opening": numbers(&|name| opening.contains(&name)),
        })
    };
    let labels = report.view.labels.iter().map(|label| format!("--label={}", shell_word(label)));
    json!({
        "path": shell_word(run_path.unwrap_or("RUN")),
        "isNarrowed": report.run.narrowing_note().is_some(),
        "baseline": report.view.baseline,
        "versus": report.view.versus,
        "labelFlags": labels.collect::<Vec<String>>(),
        "circumstances": Circumstances::of(report.run),
        "strategies": strategies,
        "sections": report.sections.iter().map(section).collect::<Vec<Value>>(),
    })
}

/// The workload for the engine. It is text, since JavaScript would round its largest numbers.
pub fn records(workload: &Workload) -> String {
    let mut shared = workload.clone();
    shared.machine.iter_mut().for_each(|machine| machine.host.clear());
    serde_json::to_string(&shared).expect("a workload has only strings as keys")
}

pub fn packed(workload: &Workload) -> String {
    let maps = instance::maps(&workload.boards);
    let maps: Map<String, Value> =
        ordered(maps.iter().map(|map| (map.name().to_string(), map.text().into())));
    web::packed_json(&json!({
        "records": records(workload),
        "boards": boards(workload).collect::<Vec<Value>>(),
        "maps": maps,
        "puzzle": workload.puzzle.name,
        "hasPlayground": workload.puzzle.has_playground,
        "problem": workload.plan.problem,
        "budget": workload.plan.budget,
    }))
}

fn boards(workload: &Workload) -> impl Iterator<Item = Value> {
    workload.boards.iter().enumerate().map(|(index, board)| {
        json!([
            board.name,
            shell_word(&board.name),
            board.text,
            (board.size != Size::default()).then(|| board.size.to_string()),
            answer(workload, index),
            board.map().map(|map| &**map.name())
        ])
    })
}

/// What the run knows of a board's answer to the workload's problem.
fn answer(workload: &Workload, board: usize) -> Option<String> {
    let moves = |count: Moves| units::plural(count.0 as usize, "move");
    let Some(cost) = workload.shortest_win(board)?.0 else {
        let limit = workload.plan.problem.question().limit;
        let within = limit.map(|limit| format!(" within {}", moves(limit)));
        let beyond = workload.boards[board].least_cost.map(|cost| format!(", but one in {cost}"));
        return Some(format!("no win{}{}", within.unwrap_or_default(), beyond.unwrap_or_default()));
    };
    Some(match cost.as_moves().filter(|_| workload.puzzle.has_unit_costs) {
        Some(count) => format!("won in {}", moves(count)),
        None => format!("least cost {}", (100.0 * cost.value()).round() / 100.0),
    })
}

#[test]
fn a_card_gives_the_answer_to_the_problem_that_was_asked() {
    use crate::question::Problem;
    use crate::run::fixture::{series, workload};

    let mut workload = workload("w", vec![series("a", &[Some(1.0), None, None, None])]);
    workload.boards[1].least_cost = Some(Moves(11).into());
    workload.boards[3].checked = false;
    let mut answers = |problem| {
        workload.plan.problem = problem;
        [0, 1, 2, 3].map(|board| answer(&workload, board).unwrap_or_default())
    };
    assert_eq!(answers(Problem::UNLIMITED), ["won in 1 move", "won in 11 moves", "no win", ""]);
    assert_eq!(
        answers(Problem::FEWEST)[1..3],
        ["no win within 10 moves, but one in 11", "no win within 10 moves"]
    );
}
