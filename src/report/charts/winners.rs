//! Who is fastest where, over two swept values.

use super::{Axis, Chart, Layer, Square, Style};
use crate::compare::compare;
use crate::compare::sweep::{Dimension, SweepPoint, SweepResults};
use crate::run::Sheet;
use crate::sort::Sort;
use crate::stats::{Estimate, Verdict, units};

const READING: &str = "Each cell has the colour and the marker of its fastest strategy, and says how many times as \
    fast that is as the next. A grey cell has no winner: = means equal within 5%, and ? that the run cannot tell.";
/// With a third swept value there is a map for each of its values, up to this many.
const MOST_MAPS: usize = 12;

pub fn maps(sweep: &SweepResults) -> Vec<Chart> {
    let [x, y, others @ ..] = &sweep.dimensions[..] else { return Vec::new() };
    if sweep.curves(x).len() < 2 {
        return Vec::new();
    }
    let mut combinations: Vec<Vec<(&str, &str)>> = vec![Vec::new()];
    for other in others {
        let with_each = combinations.iter().flat_map(|fixed| {
            other
                .values
                .iter()
                .map(move |&value| [fixed.as_slice(), &[(other.name, value)]].concat())
        });
        combinations = with_each.take(MOST_MAPS).collect();
    }
    combinations.iter().map(|fixed| map(sweep, [x, y], fixed)).collect()
}

/// The fastest of these points of one workload, and the time of the next over its own.
fn winner(mut points: Vec<SweepPoint<'_>>) -> Option<(SweepPoint<'_>, Option<Estimate>)> {
    points.retain(|point| point.row.rank.is_some());
    points.order_by(|a, b| {
        a.row.ns_per_solve().unwrap_or(0.0).total_cmp(&b.row.ns_per_solve().unwrap_or(0.0))
    });
    let (first, rest) = points.split_first()?;
    let leads =
        || rest.iter().filter_map(|other| Some(compare(other.row.series, first.row.series)?.time));
    // It has won only if it is shown to beat them all.
    Some((
        *first,
        leads().find(|lead| lead.verdict() != Verdict::Slower).or_else(|| leads().next()),
    ))
}

fn map(sweep: &SweepResults, [x, y]: [&Dimension; 2], fixed: &[(&str, &str)]) -> Chart {
    let has_parameter = sweep.dimensions.iter().any(|dimension| dimension.is_parameter);
    let mut sheet = Sheet::new(&format!("param_{},param_{},fastest,lead,verdict", x.name, y.name));
    let mut layers: Vec<Layer> = Vec::new();
    for (column, &x_value) in x.values.iter().enumerate() {
        for (row, &y_value) in y.values.iter().enumerate() {
            let settings =
                || [(x.name, x_value), (y.name, y_value)].into_iter().chain(fixed.iter().copied());
            let here = sweep
                .points()
                .filter(|point| settings().all(|(name, value)| point.is_at(name, value)));
            // A sweep of a parameter asks when a weaker promise pays. Any other keeps promises apart.
            let competes = |point: &SweepPoint| {
                has_parameter || point.standing.ranked().any(|other| std::ptr::eq(other, point.row))
            };
            let Some((point, lead)) = winner(here.filter(competes).collect()) else { continue };
            let is_swept = |parameter: &str| settings().any(|(name, _)| name == parameter);
            let series = point.row.series;
            let family = series.name_without(is_swept);
            let verdict = lead.map(|lead| lead.verdict());
            let undecided = |text: &str| (Layer::new("no winner", Style::NEUTRAL), text.to_owned());
            let (layer, text) = match verdict {
                None | Some(Verdict::Slower) => (
                    Layer::of_family(&family, &series.label.without(is_swept)),
                    lead.map_or(String::new(), |lead| lead_text(lead.value)),
                ),
                Some(Verdict::Equal) => undecided("="),
                Some(_) => undecided("?"),
            };
            let word = verdict
                .map(|verdict| if verdict == Verdict::Slower { Verdict::Faster } else { verdict });
            sheet
                .text(x_value)
                .text(y_value)
                .text(&family)
                .rounded(lead.map(|lead| lead.value))
                .optional(word)
                .end_row();
            let index =
                layers.iter().position(|other| other.name == layer.name).unwrap_or_else(|| {
                    layers.push(layer);
                    layers.len() - 1
                });
            layers[index].squares.push(Square { centre: (column as f64, row as f64), text });
        }
    }
    for layer in &mut layers {
        layer.note = units::plural(layer.squares.len(), "cell");
    }
    let at: String = fixed.iter().flat_map(|(name, value)| [" ", name, "=", value]).collect();
    let promises = if has_parameter && sweep.standings.iter().any(|standing| standing.has_inexact())
    {
        " Promises differ."
    } else {
        ""
    };
    let axes = [x, y].map(|dimension| Axis::cells(dimension.name, &dimension.values));
    let kind = format!("winners{}", at.replace([' ', '=', '.'], "-"));
    Chart {
        subtitle: format!(
            "The fastest, and its lead over the next. =: equal. ?: cannot tell.{promises}"
        ),
        needs_all_layers: true,
        csv: sheet.finish(),
        ..Chart::new(&kind, &format!("Who wins where{at}"), READING, axes, layers)
    }
}

/// A lead, short enough for a cell.
fn lead_text(lead: f64) -> String {
    let decimals = if lead < 1.995 { 2 } else { usize::from(lead < 9.95) };
    format!("{lead:.decimals$}×")
}
