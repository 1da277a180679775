//! The findings of a sweep: where two strategies change places, and what a parameter buys.

use crate::compare::compare;
use crate::compare::sweep::{Curve, Dimension, Point, SweepResults};
use crate::stats::{Verdict, units};

/// The most pairs of strategies to name along one dimension.
const MOST_PAIRS: usize = 3;

pub fn findings(sweep: &SweepResults) -> Vec<String> {
    let mut findings: Vec<String> = Vec::new();
    for dimension in &sweep.dimensions {
        let curves = sweep.curves(dimension);
        let mut pairs: Vec<[&Curve; 2]> = (0..curves.len())
            .flat_map(|b| (0..b).map(move |a| [b, a]))
            .map(|pair| pair.map(|index| &curves[index]))
            .collect();
        let baseline = sweep.standings[0].baseline;
        pairs.sort_by_key(|pair| pair.iter().all(|curve| Some(curve.name.as_str()) != baseline));
        let mut found: Vec<String> =
            pairs.into_iter().filter_map(|pair| crossovers(sweep, dimension, pair)).collect();
        let more = found.split_off(found.len().min(MOST_PAIRS)).len();
        let head = format!("In {}, along {}", sweep.name, dimension.name);
        if found.is_empty() && curves.len() > 1 {
            findings.push(format!("{head}, no two strategies are shown to change places."));
        }
        findings.extend(
            found.into_iter().map(|sentence| format!("{head}, there is a crossover: {sentence}.")),
        );
        findings.extend((more > 0).then(|| {
            format!(
                "{head}, {} of strategies also change places.",
                units::plural(more, "other pair")
            )
        }));
        if dimension.is_parameter {
            findings.extend(curves.iter().filter_map(|curve| end_to_end(dimension, curve)));
        }
    }
    findings.extend(unfinished(sweep));
    findings
}

/// The settings of a point's boards other than `along`, such as `walls=0.2`.
fn context(sweep: &SweepResults, along: &Dimension, point: Point) -> String {
    let others =
        sweep.dimensions.iter().filter(|other| !other.is_parameter && other.name != along.name);
    let settings: Vec<String> = others
        .filter_map(|other| Some(format!("{}={}", other.name, point.value(other.name)?)))
        .collect();
    settings.join(" ")
}

/// Where `a` goes from being shown faster than `b` to being shown slower, or the other way.
fn crossovers(sweep: &SweepResults, along: &Dimension, [a, b]: [&Curve; 2]) -> Option<String> {
    // For each context, the last verdict that showed a difference, and the value at which it did.
    let mut last: Vec<(String, Verdict, &str)> = Vec::new();
    // Each crossover in words, with the contexts that have it.
    let mut found: Vec<(String, Vec<String>)> = Vec::new();
    for ((value, own), others) in along.values.iter().zip(&a.points).zip(&b.points) {
        for &point in own {
            let other = others.iter().find(|other| std::ptr::eq(other.standing, point.standing));
            // A parameter may change a promise. Otherwise unlike promises are not compared.
            let other =
                other.filter(|other| along.is_parameter || other.row.promise == point.row.promise);
            // Missing wins is an easy way to be faster.
            let verdict = other
                .filter(|other| other.row.missed + point.row.missed == 0)
                .and_then(|other| compare(point.row.series, other.row.series))
                .map(|gap| gap.time.verdict());
            let Some(verdict) = verdict.filter(|verdict| verdict.is_different()) else { continue };
            let context = context(sweep, along, point);
            let earlier = last
                .iter()
                .position(|(other, ..)| *other == context)
                .map(|index| last.swap_remove(index));
            if let Some((_, before, until)) = earlier.filter(|(_, before, _)| *before != verdict) {
                let words =
                    format!("{before} at {0}={until} and {verdict} at {0}={value}", along.name);
                match found.iter_mut().find(|(other, _)| *other == words) {
                    Some((_, contexts)) => contexts.push(context.clone()),
                    None => found.push((words, vec![context.clone()])),
                }
            }
            last.push((context, verdict, value));
        }
    }
    let describe = |(words, contexts): (String, Vec<String>)| match contexts.join(", ") {
        contexts if contexts.is_empty() => words,
        contexts => format!("{words} (with {contexts})"),
    };
    let parts: Vec<String> = found.into_iter().map(describe).collect();
    (!parts.is_empty()).then(|| format!("against {}, {} is {}", b.name, a.name, parts.join("; ")))
}

/// What the last value of a parameter gives against the first, on the workload where the
/// quality of the two differs most.
fn end_to_end(along: &Dimension, curve: &Curve) -> Option<String> {
    let excess = |point: &Point| point.row.mean_excess.unwrap_or(0.0);
    let gap = |&(first, last): &(&Point, &Point)| (excess(first) - excess(last)).abs();
    let ends = curve.points.first()?.iter().zip(curve.points.last()?);
    let (first, last) = ends.max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let choice = if curve.points[0].len() > 1 { ", where the quality differs most" } else { "" };
    let time = compare(last.row.series, first.row.series)
        .filter(|_| curve.varies && std::ptr::eq(first.standing, last.standing))?;
    let mut sentence = format!(
        "On {}{choice}, {} takes {} the time with {}={} that it takes with {}",
        time.place(last.standing.workload),
        curve.name,
        units::ratio(time.time),
        along.name,
        along.values.last()?,
        along.values.first()?
    );
    if let Some((to, from)) =
        last.row.mean_excess.zip(first.row.mean_excess).filter(|&(to, from)| to + from > 0.0)
    {
        sentence = format!(
            "{sentence}. Its paths are {} longer than the shortest, against {}",
            units::percent(to),
            units::percent(from)
        );
    }
    if first.row.missed + last.row.missed > 0 {
        sentence = format!(
            "{sentence}. It misses {}, against {}",
            units::plural(last.row.missed, "win"),
            first.row.missed
        );
    }
    Some(sentence + ".")
}

/// Names those that left boards, whose points are for the easier ones.
fn unfinished(sweep: &SweepResults) -> Option<String> {
    let mut names: Vec<&str> = sweep
        .points()
        .filter(|point| point.row.finished < point.row.series.records.len())
        .map(|point| point.row.strategy())
        .collect();
    names.sort_unstable();
    names.dedup();
    (!names.is_empty() && sweep.standings.len() > 1).then(|| {
        format!(
            "In {}, {} did not finish every board. The tables say how many.",
            sweep.name,
            units::listed(names)
        )
    })
}
