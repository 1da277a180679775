//! Works out a section for the strategies that the reader has chosen, as JSON in and JSON out.
//!
//! `src/engine/build.sh` compiles this to `engine.wasm.gz`, which the page carries. So the page ranks
//! and draws with the code that `tiltbench report` does, and has no statistics of its own.
// Outside the engine, only the tests call this.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

use serde::Deserialize;
use serde_json::{Value, json};

use super::data::Circumstances;
use super::hard_boards::BoardLists;
use super::section::SectionText;
use crate::compare::sweep::SweepResults;
use crate::contestant::Identity;
use crate::report::View;
use crate::report::charts::{self, Chart, Layer};
use crate::report::draw::{ChartLayout, DrawResult};
use crate::report::sections::{Figure, Subject, sections};
use crate::run::{Meta, Run, Series};
use crate::search::Label;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SectionRequest {
    circumstances: Circumstances,
    /// Of the section's one workload, or of each of its sweep's.
    records: Vec<String>,
    is_sweep: bool,
    view: View,
    is_for_phone: bool,
}

/// Answers a request, or says under `error` why not.
pub fn respond(request: &[u8]) -> Vec<u8> {
    let response = answer(request).unwrap_or_else(|error| json!({"error": error.to_string()}));
    response.to_string().into_bytes()
}

fn answer(request: &[u8]) -> DrawResult<Value> {
    let SectionRequest { circumstances, records, is_sweep, mut view, is_for_phone } =
        serde_json::from_slice(request)?;
    let run = view.apply(run_of(circumstances, &records)?)?;
    let standings = run.standings();
    let sweeps = SweepResults::all(&standings);
    let section = (sections(&run, &standings, &view).into_iter())
        .find(|section| section.workload.is_none() == is_sweep)
        .ok_or("A sweep needs two of its values. Tick more.")?;
    let subject = section.subject(&standings, &sweeps);

    let layout = if is_for_phone { ChartLayout::PHONE } else { ChartLayout::SCREEN };
    let contestants = run.first_series();
    let figures = section.figures.iter().map(|each| figure(each, layout, &contestants));
    let versus = match subject {
        Subject::Workload(standing) => charts::versus::pair(standing, view.versus.as_ref()),
        Subject::Sweep(_) => None,
    };
    Ok(json!({
        "html": format!("{}{}", SectionText::of(subject, &view, run.meta.settings.hot), BoardLists::of(subject)),
        "figures": figures.collect::<DrawResult<Vec<Value>>>()?,
        "baseline": standings[0].baseline,
        "versus": versus.map(|pair| pair.map(Series::name)),
    }))
}

fn run_of(circumstances: Circumstances, records: &[String]) -> serde_json::Result<Run> {
    let Circumstances { build_profile, settings, labels } = circumstances;
    let identity = |label: Label| Identity { label: Some(label), ..Identity::default() };
    let contestants = labels.into_iter().map(identity).collect();
    let workloads = records.iter().map(|text| serde_json::from_slice(text.as_bytes()));
    Ok(Run {
        workloads: workloads.collect::<serde_json::Result<_>>()?,
        ..Run::new(Meta { build_profile, settings, contestants, ..Meta::default() })
    })
}

fn figure(figure: &Figure, layout: ChartLayout, contestants: &[&Series]) -> DrawResult<Value> {
    let chart = &figure.chart;
    let members = |layer: &Layer| -> Vec<&str> {
        let members = contestants.iter().filter(|series| layer.stands_for(&series.label));
        members.map(|series| series.name()).collect()
    };
    Ok(json!({
        "stem": figure.stem,
        "kind": chart.kind,
        "title": chart.title,
        "reading": chart.reading,
        "csv": String::from_utf8_lossy(&chart.csv),
        "svg": figure.svg(layout)?,
        "layers": chart.layers.iter().map(members).collect::<Vec<Vec<&str>>>(),
        "needsAllLayers": chart.needs_all_layers,
        "spots": spots(chart),
    }))
}

/// Those of the layers that are drawn in full. Their places are in thousandths of the plot.
fn spots(chart: &Chart) -> Vec<Value> {
    let thousandths = |share: f64| (1000.0 * share).round() as i32;
    let layers = chart.layers.iter().enumerate().filter(|(_, layer)| !layer.is_faded);
    let spots = layers.flat_map(|(index, layer)| {
        layer.spots.iter().map(move |spot| {
            let (x, y) = (chart.x.share_of(spot.point.0), 1.0 - chart.y.share_of(spot.point.1));
            json!([thousandths(x), thousandths(y), index, spot.board, spot.text])
        })
    });
    spots.collect()
}

#[cfg(test)]
mod tests {
    use super::super::data::records;
    use super::*;
    use crate::run::fixture::{run, series, swept, variant, workload};

    fn ask(run: &Run, is_sweep: bool, view: &Value) -> Value {
        let request = json!({
            "circumstances": Circumstances::of(run),
            "records": run.workloads.iter().map(records).collect::<Vec<_>>(),
            "isSweep": is_sweep,
            "view": view,
            "isForPhone": false,
        });
        serde_json::from_slice(&respond(request.to_string().as_bytes())).unwrap()
    }

    #[test]
    fn a_choice_is_ranked_and_drawn_as_the_program_does_it() {
        let field = [("tuned", 1.0), ("astar", 50.0), ("iddfs", 200.0), ("dfs-copy", 9e3)];
        let whole = run(vec![workload(
            "w",
            field.map(|(name, time)| series(name, &[Some(time); 3])).into(),
        )]);
        let choice =
            json!({"strategies": ["astar", "iddfs"], "baseline": "iddfs", "highlight": ["astar"]});
        let response = ask(&whole, false, &choice);
        assert!(
            response["html"]
                .as_str()
                .unwrap()
                .contains("astar is fastest, at 50.0 ns a solve on average: 4.00×")
        );
        assert_eq!(response["versus"], json!(["iddfs", "astar"]));

        let mut view: View = serde_json::from_value(choice).unwrap();
        let narrowed = view.apply(whole).unwrap();
        let figures = sections(&narrowed, &narrowed.standings(), &view).remove(0).figures;
        assert!(figures.len() > 5);
        for (place, figure) in figures.iter().enumerate() {
            assert_eq!(response["figures"][place]["svg"], figure.svg(ChartLayout::SCREEN).unwrap());
        }
    }

    #[test]
    fn a_sweep_lists_its_missed_wins_and_needs_two_values() {
        let beam = |width, last| variant("beam", "width", width, &[Some(1.0), last]);
        let run = run(vec![swept("width", vec![beam("1", None), beam("2", Some(1.0))])]);
        let html = ask(&run, true, &json!({}))["html"].to_string();
        assert_eq!(html.matches("<small>missed").count(), 1);
        assert!(html.contains(&run.workloads[0].boards[1].name));
        let error = &ask(&run, true, &json!({"strategies": ["beam:width=1"]}))["error"];
        assert!(error.to_string().contains("two of its values"));
    }
}
