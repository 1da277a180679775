//! A section's charts and boards, in the form that `data.js` describes.

use serde_json::{Map, Value, json};

use crate::files::shell_word;
use crate::question::{Moves, Size};
use crate::report::ReportError;
use crate::report::charts::{Chart, Layer};
use crate::report::draw::ChartLayout;
use crate::report::sections::{Figure, Section};
use crate::run::{Run, Workload, instance};
use crate::search::Label;
use crate::stats::units;
use crate::web;

/// `of_core` is the same section with only the core strategies.
pub fn packed(
    run: &Run,
    section: &Section,
    of_core: Option<&Section>,
) -> Result<String, ReportError> {
    let strategies = run.labels();
    let figures = |section: &Section| -> Result<Vec<Value>, ReportError> {
        section.figures.iter().map(|each| figure(each, &strategies)).collect()
    };
    let workload = section.workload.map(|index| &run.workloads[index]);
    let maps = instance::maps(workload.iter().flat_map(|workload| &workload.boards));
    let contents = json!({
        "figures": figures(section)?,
        "coreFigures": of_core.map(figures).transpose()?,
        "boards": workload.into_iter().flat_map(boards).collect::<Vec<Value>>(),
        "maps": maps.iter().map(|map| (map.name().to_string(), map.text().into())).collect::<Map<String, Value>>(),
        "puzzle": workload.map(|workload| &workload.puzzle.name),
        "hasPlayground": workload.is_some_and(|workload| workload.puzzle.has_playground),
        "problem": workload.map(|workload| workload.plan.problem),
        "budget": workload.map(|workload| workload.plan.budget),
    });
    Ok(web::packed_json(&contents))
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

fn figure(figure: &Figure, strategies: &[&Label]) -> Result<Value, ReportError> {
    let chart = &figure.chart;
    let members = |layer: &Layer| -> Vec<usize> {
        (0..strategies.len()).filter(|&number| layer.stands_for(strategies[number])).collect()
    };
    Ok(json!({
        "stem": figure.stem,
        "title": chart.title,
        "reading": chart.reading,
        "csv": String::from_utf8_lossy(&chart.csv),
        "wide": figure.svg(ChartLayout::SCREEN)?,
        "narrow": figure.svg(ChartLayout::PHONE)?,
        "layers": chart.layers.iter().map(members).collect::<Vec<Vec<usize>>>(),
        "needsAllLayers": chart.needs_all_layers,
        "spots": spots(chart),
    }))
}

/// Their places are in thousandths of the plot, which hold for either layout.
fn spots(chart: &Chart) -> Vec<Value> {
    let thousandths = |share: f64| (1000.0 * share).round() as i32;
    let spots = chart.layers.iter().enumerate().flat_map(|(index, layer)| {
        layer.spots.iter().map(move |spot| {
            let (x, y) = (chart.x.share_of(spot.point.0), 1.0 - chart.y.share_of(spot.point.1));
            json!([thousandths(x), thousandths(y), index, spot.board, spot.text])
        })
    });
    spots.collect()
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
