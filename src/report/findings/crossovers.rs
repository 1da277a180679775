//! The findings of a sweep: where two strategies change places, and what a parameter buys.

use super::worst;
use crate::compare::sweep::{Curve, Dimension, SweepPoint, SweepResults};
use crate::compare::{Comparison, compare};
use crate::sort::Sort;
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
        pairs.order_by_key(|pair| pair.iter().all(|curve| Some(curve.name.as_str()) != baseline));
        let mut found: Vec<String> =
            pairs.iter().filter_map(|&pair| crossovers(sweep, dimension, pair)).collect();
        let more = found.split_off(found.len().min(MOST_PAIRS)).len();
        let head = format!("In {}, along {}", sweep.name, dimension.name);
        if found.is_empty() && !pairs.is_empty() {
            findings.push(format!("{head}, {}", no_crossover(dimension, &pairs)));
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

/// Says that no crossover was found, or that some pairs could not be compared.
fn no_crossover(along: &Dimension, pairs: &[[&Curve; 2]]) -> String {
    let skipped =
        || pairs.iter().filter(|&&pair| meetings(along, pair).any(|meeting| meeting.gap.is_none()));
    let Some([a, b]) = skipped().next() else {
        return "no two strategies are shown to change places.".to_owned();
    };
    let others = match skipped().count() - 1 {
        0 => String::new(),
        count => format!(", nor can {}", units::plural(count, "other pair")),
    };
    format!(
        "the run cannot tell whether any strategies change places. {} and {} cannot be compared \
         everywhere{others}: they make unlike promises, or finished no board in common.",
        a.name, b.name
    )
}

/// Two curves at one value, on one workload.
struct CurvesAt<'a> {
    value: &'a str,
    /// That of the first curve.
    point: SweepPoint<'a>,
    /// `None` if they cannot be compared there.
    gap: Option<Comparison>,
}

fn meetings<'a>(
    along: &'a Dimension,
    [a, b]: [&'a Curve; 2],
) -> impl Iterator<Item = CurvesAt<'a>> {
    along.values.iter().zip(&a.points).zip(&b.points).flat_map(move |((&value, own), others)| {
        own.iter().filter_map(move |&point| {
            let other = others.iter().find(|other| std::ptr::eq(other.standing, point.standing))?;
            // A parameter may change a promise. Otherwise unlike promises are not compared.
            let are_alike = along.is_parameter || other.row.promise == point.row.promise;
            let gap = compare(point.row.series, other.row.series).filter(|_| are_alike);
            Some(CurvesAt { value, point, gap })
        })
    })
}

/// The settings of a point's boards other than `along`, such as `walls=0.2`.
fn context(sweep: &SweepResults, along: &Dimension, point: SweepPoint) -> String {
    let others =
        sweep.dimensions.iter().filter(|other| !other.is_parameter && other.name != along.name);
    let settings: Vec<String> = others
        .filter_map(|other| Some(format!("{}={}", other.name, point.value(other.name)?)))
        .collect();
    settings.join(" ")
}

/// Where `a` goes from being shown faster than `b` to being shown slower, or the other way.
fn crossovers(sweep: &SweepResults, along: &Dimension, [a, b]: [&Curve; 2]) -> Option<String> {
    // For each context, the last verdict that showed a difference, and that in words.
    let mut last: Vec<(String, Verdict, String)> = Vec::new();
    // Each crossover in words, with the contexts that have it.
    let mut found: Vec<(String, Vec<String>)> = Vec::new();
    for CurvesAt { value, point, gap } in meetings(along, [a, b]) {
        let Some(gap) = gap.filter(|gap| gap.time.verdict().is_different()) else { continue };
        let is_partial = gap.boards < point.standing.workload.boards.len();
        let part = if is_partial { " on the boards that both finished" } else { "" };
        let verdict = gap.time.verdict();
        let said = format!("{verdict} at {}={value}{part}", along.name);
        let context = context(sweep, along, point);
        let earlier = last
            .iter()
            .position(|(other, ..)| *other == context)
            .map(|index| last.swap_remove(index));
        if let Some((_, _, before)) = earlier.filter(|(_, before, _)| *before != verdict) {
            let words = format!("{before} and {said}");
            match found.iter_mut().find(|(other, _)| *other == words) {
                Some((_, contexts)) => contexts.push(context.clone()),
                None => found.push((words, vec![context.clone()])),
            }
        }
        last.push((context, verdict, said));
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
    let excess = |point: &SweepPoint| point.row.mean_excess().unwrap_or(0.0);
    let gap = |&(first, last): &(&SweepPoint, &SweepPoint)| (excess(first) - excess(last)).abs();
    let ends = curve.points.first()?.iter().zip(curve.points.last()?);
    let (first, last) = ends.max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let is_chosen = curve.points[0].len() > 1 && gap(&(first, last)) > 0.0;
    let choice = if is_chosen { ", where the quality differs most" } else { "" };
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
        last.row.mean_excess().zip(first.row.mean_excess()).filter(|&(to, from)| to + from > 0.0)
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
    let what = format!("Left unfinished or missed in {}", sweep.name);
    let found = worst(&sweep.standings, &what, |row| row.left() + row.missed);
    found.filter(|_| sweep.standings.len() > 1)
}
