//! The lessons of a run whose suite has them: for each, a slide and a sentence.

use super::charts::{self, Chart};
use super::findings;
use crate::compare::Standing;
use crate::run::Meta;
use crate::stats::units;

/// The kind of a lesson's chart.
pub const KIND: &str = "lesson";

pub struct Lessons {
    pub headline: String,
    /// The title and the sentence of each workload's.
    pub each: Vec<(String, String)>,
}

impl Lessons {
    /// `None` unless every workload has one. A report of such a run opens with them.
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

/// The chart that a workload's lesson names, under that lesson's title and sentence. If the workload
/// has none of that kind, its first stands in and says so.
pub fn slide(standing: &Standing, meta: &Meta) -> Option<Chart> {
    let lesson = standing.workload.plan.lesson.as_ref()?;
    let mut all = charts::all(standing, meta, None);
    let place = all.iter().position(|chart| chart.kind == lesson.chart);
    let mut chart = all.swap_remove(place.unwrap_or(0));
    if place.is_none() {
        chart.subtitle =
            format!("There is no chart “{}” of these. {}", lesson.chart, chart.subtitle);
    }
    KIND.clone_into(&mut chart.kind);
    chart.title.clone_from(&lesson.title);
    chart.message = findings::lesson(standing)?;
    Some(chart)
}
