//! The lessons of a run whose suite has them: for each, a slide and a sentence.

use super::charts::{self, Chart};
use super::findings;
use crate::compare::Standing;
use crate::run::{Lesson, Meta};
use crate::stats::units;

/// The kind of a lesson's chart.
pub const KIND: &str = "lesson";

pub struct Lessons {
    pub headline: String,
    /// For each workload, its lesson's title and sentence.
    pub each: Vec<(String, String)>,
}

impl Lessons {
    /// `None` unless every workload has a lesson. A report of such a run opens with them.
    pub fn of(standings: &[Standing]) -> Option<Self> {
        let one = |standing: &Standing| {
            Some((
                standing.workload.plan.lesson.as_ref()?.title.clone(),
                findings::lesson(standing)?,
            ))
        };
        let each: Vec<(String, String)> = standings.iter().map(one).collect::<Option<_>>()?;
        let headline = format!("{} on search, as measured", units::plural(each.len(), "lesson"));
        (!each.is_empty()).then_some(Self { headline, each })
    }
}

/// The charts of a workload, after the slide of its lesson if it has one.
pub fn slide_and_charts(
    standing: &Standing,
    meta: &Meta,
    versus: Option<&[String; 2]>,
) -> Vec<Chart> {
    let charts = charts::of_workload(standing, meta, versus);
    let slide = standing.workload.plan.lesson.as_ref().and_then(|lesson| match versus {
        None => slide(standing, lesson, &charts),
        // A slide is the same whichever pair the reader has chosen for the scatter.
        Some(_) => slide(standing, lesson, &charts::of_workload(standing, meta, None)),
    });
    slide.into_iter().chain(charts).collect()
}

/// The chart that the lesson names, under the lesson's title and sentence. If there is none of that
/// kind, the first stands in and says so.
fn slide(standing: &Standing, lesson: &Lesson, charts: &[Chart]) -> Option<Chart> {
    let place = charts.iter().position(|chart| chart.kind == lesson.chart);
    let mut chart = charts[place.unwrap_or(0)].clone();
    if place.is_none() {
        chart.subtitle =
            format!("There is no chart “{}” of these. {}", lesson.chart, chart.subtitle);
    }
    KIND.clone_into(&mut chart.kind);
    chart.title.clone_from(&lesson.title);
    chart.message = findings::lesson(standing)?;
    Some(chart)
}
