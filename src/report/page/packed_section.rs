//! A section's charts and boards, in the form that `data.js` describes.

use serde_json::{Map, Value, json};

use crate::files::shell_word;
use crate::question::Size;
use crate::report::ReportError;
use crate::report::charts::{Chart, Layer};
use crate::report::draw::ChartLayout;
use crate::report::sections::{Figure, Section};
use crate::run::{Instance, Run, instance};
use crate::search::Label;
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
    let boards = workload.iter().flat_map(|workload| &workload.boards);
    let maps = instance::maps(boards.clone());
    let contents = json!({
        "figures": figures(section)?,
        "coreFigures": of_core.map(figures).transpose()?,
        "boards": boards.map(board).collect::<Vec<Value>>(),
        "maps": maps.iter().map(|map| (map.name().to_string(), map.text().into())).collect::<Map<String, Value>>(),
        "puzzle": workload.map(|workload| &workload.puzzle.name),
        "hasUnitCosts": workload.is_some_and(|workload| workload.puzzle.has_unit_costs),
        "hasPlayground": workload.is_some_and(|workload| workload.puzzle.has_playground),
        "problem": workload.map(|workload| workload.plan.problem),
        "budget": workload.map(|workload| workload.plan.budget),
    });
    Ok(web::packed_json(&contents))
}

fn board(board: &Instance) -> Value {
    json!([
        board.name,
        shell_word(&board.name),
        board.text,
        (board.size != Size::default()).then(|| board.size.to_string()),
        board.least_cost(),
        board.map().map(|map| &**map.name())
    ])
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
