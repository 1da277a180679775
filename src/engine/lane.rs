//! One recorded search, in the form that `explain/viewer/lane.js` reads.

use serde::{Serialize, Serializer};

use crate::trace::phrase::{Kind, Phrase, Side};
use crate::trace::{Lane, TracedStep};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LaneMessage<'a> {
    name: &'a str,
    description: &'a str,
    outcome: &'a str,
    path: Option<&'a str>,
    cost: Option<f64>,
    route: &'a [usize],
    is_cheapest: bool,
    has_unit_costs: bool,
    /// Expanded, generated and duplicates. A strategy that cannot take the problem does no work.
    totals: [u64; 3],
    peak_bytes: Option<u64>,
    prepared_bytes: Option<u64>,
    total_steps: u64,
    recursive: bool,
    touches: &'a [u32],
    moves: &'a [[String; 2]],
    separator: &'a str,
    pictures: &'a [u32],
    texts: &'a [String],
    state_count: usize,
    /// In hundredths, with -1 for a dead end.
    estimates: Option<Vec<i64>>,
    phrases: Vec<(Kind, Side, &'static str)>,
    steps: FlatSteps<'a>,
}

/// Written as one flat list of numbers, since there may be millions.
struct FlatSteps<'a> {
    lane: &'a Lane,
    phrases: Vec<&'static Phrase>,
}

/// `-1` stands for "none".
fn signed(number: Option<u64>) -> i64 {
    number.map_or(-1, |number| i64::try_from(number).unwrap_or(i64::MAX))
}

impl<'a> LaneMessage<'a> {
    pub fn of(lane: &'a Lane) -> Self {
        let mut steps = FlatSteps { lane, phrases: Vec::new() };
        for step in &lane.steps {
            if steps.place_of(step.phrase).is_none() {
                steps.phrases.push(step.phrase);
            }
        }
        let watched = &lane.watched;
        let (outcome, work) = (&watched.attempt.outcome, watched.attempt.work);
        let estimates = watched.estimates.as_ref().map(|all| {
            all.iter().map(|left| signed(left.map(|left| lane.hundredths(left)))).collect()
        });
        let phrase = |own: &&Phrase| (own.kind, own.side, own.text(lane.traits.is_marbles));
        Self {
            name: &lane.name,
            description: lane.description,
            outcome: &lane.outcome,
            path: outcome.path(),
            cost: outcome.cost(),
            route: &watched.route,
            is_cheapest: lane.is_cheapest,
            has_unit_costs: lane.traits.has_unit_costs,
            totals: work.counts().map(Option::unwrap_or_default),
            peak_bytes: work.peak_bytes,
            prepared_bytes: watched.prepared_bytes,
            total_steps: lane.total_steps,
            recursive: lane.recursive,
            touches: &lane.touches,
            moves: &watched.moves,
            separator: lane.traits.separator,
            pictures: &watched.pictures,
            texts: &watched.texts,
            state_count: watched.state_count,
            estimates,
            phrases: steps.phrases.iter().map(phrase).collect(),
            steps,
        }
    }
}

impl FlatSteps<'_> {
    fn place_of(&self, phrase: &Phrase) -> Option<usize> {
        self.phrases.iter().position(|&known| std::ptr::eq(known, phrase))
    }

    fn numbers(&self, step: &TracedStep) -> [i64; 8] {
        let [phrase, link, way, state, twin] =
            [self.place_of(step.phrase), step.link, step.way, Some(step.state), step.twin]
                .map(|index| index.map(|index| index as u64));
        let (number, cost) = (Some(step.number.0.into()), Some(self.lane.hundredths(step.cost)));
        [phrase, link, way, state, number, cost, twin, step.taken_at].map(signed)
    }
}

impl Serialize for FlatSteps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lane.steps.iter().flat_map(|step| self.numbers(step)))
    }
}
