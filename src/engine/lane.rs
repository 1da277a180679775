//! One recorded search, in the form that `explain/viewer/lane.js` reads.

use serde::{Serialize, Serializer};

use crate::puzzle::Problem;
use crate::trace::phrase::Phrase;
use crate::trace::{Lane, Step};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LaneMessage<'a> {
    name: &'a str,
    description: &'a str,
    outcome: String,
    path: Option<String>,
    /// Expanded, generated and duplicates. A strategy that cannot take the problem does no work.
    totals: [u64; 3],
    peak_bytes: Option<u64>,
    total_steps: u64,
    recursive: bool,
    touches: &'a [u32],
    phrases: Vec<&'static Phrase>,
    steps: Steps<'a>,
}

/// Written as one flat list of numbers, since there may be millions.
struct Steps<'a> {
    steps: &'a [Step],
    phrases: Vec<&'static Phrase>,
}

impl<'a> LaneMessage<'a> {
    pub fn of(lane: &'a Lane, problem: Problem) -> Self {
        let mut phrases: Vec<&Phrase> = Vec::new();
        for step in &lane.steps {
            if !phrases.contains(&step.phrase) {
                phrases.push(step.phrase);
            }
        }
        let (outcome, work) = (&lane.attempt.outcome, lane.attempt.work);
        Self {
            name: &lane.name,
            description: lane.description,
            outcome: outcome.describe(problem.question()),
            path: outcome.path().map(ToString::to_string),
            totals: work.counts().map(Option::unwrap_or_default),
            peak_bytes: work.peak_bytes,
            total_steps: lane.total_steps,
            recursive: lane.recursive,
            touches: &lane.touches,
            steps: Steps { steps: &lane.steps, phrases: phrases.clone() },
            phrases,
        }
    }
}

impl Steps<'_> {
    /// `-1` stands for "none".
    fn numbers(&self, step: &Step) -> [i32; 8] {
        let numbers = [
            self.phrases.iter().position(|&known| known == step.phrase),
            step.link,
            step.direction.map(|way| way as usize),
            Some(step.state.red.index()),
            Some(step.state.blue.index()),
            Some(step.number.0 as usize),
            step.twin,
            step.taken_at.map(|index| usize::try_from(index).unwrap_or(usize::MAX)),
        ];
        numbers.map(|number| number.map_or(-1, |number| i32::try_from(number).unwrap_or(i32::MAX)))
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.steps.iter().flat_map(|step| self.numbers(step)))
    }
}
