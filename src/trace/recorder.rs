//! Turns the sightings of a search into steps that form a search tree.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::lane::{Lane, TracedStep};
use super::phrase::{self, Phrase, Side};
use crate::puzzle::{Cost, Goal, Moves, Question};
use crate::search::{Event, Fate, Node, Observer, Promise, Sighting, Traits, Variant, Watched};

/// The expansions between two reports of progress.
const PROGRESS_INTERVAL: u64 = 1 << 17;

#[derive(Default)]
pub struct Recorder {
    /// Is told how many states have been expanded so far.
    pub on_progress: Option<fn(u64)>,
    traits: Traits,
    max_steps: usize,
    steps: Vec<TracedStep>,
    total_steps: u64,
    expansions: u64,
    recursive: bool,
    touches: Vec<u32>,
    /// The nodes kept and not yet expanded, oldest first, and those most recently expanded.
    waiting: HashMap<(Side, Node<usize>), VecDeque<usize>>,
    expanded: HashMap<(Side, Node<usize>), usize>,
    /// The latest node of each state. The forward side's are forgotten when it begins again.
    met: HashMap<(Side, usize), usize>,
    /// On each cell of red's.
    bounds: HashMap<usize, Moves>,
    /// The dearest path that is sought at present: the latest threshold, or else the move limit.
    allowed: Option<Cost>,
    /// Each step that cut a node off, with what was allowed then.
    cuts: Vec<(usize, Option<Cost>)>,
}

impl Observer for Recorder {
    fn begin(&mut self, traits: Traits) {
        (self.traits, self.touches) = (traits, vec![0; traits.graph_states]);
    }

    fn is_full(&self) -> bool {
        self.steps.len() >= self.max_steps
    }

    fn observe(&mut self, sighting: Sighting) {
        match sighting.event {
            Event::Recurse => return self.recursive = true,
            Event::Expand(node) | Event::ExpandBackward(node) => {
                self.touch(node.state, 1);
                self.expansions += 1;
                if let Some(report) =
                    self.on_progress.filter(|_| self.expansions.is_multiple_of(PROGRESS_INTERVAL))
                {
                    report(self.expansions);
                }
            }
            Event::Generate(_, _, fate) | Event::GenerateBackward(_, _, fate) => {
                fate.state().into_iter().for_each(|state| self.touch(state, 0));
            }
            _ => {}
        }
        if !self.is_full() {
            let step = self.step(&sighting);
            self.steps.extend(step);
        } else if let Event::Expand(node) = sighting.event {
            self.take(Side::Forward, node);
        } else if let Event::ExpandBackward(node) = sighting.event {
            self.take(Side::Backward, node);
        }
        self.total_steps += 1;
    }
}

impl Recorder {
    /// It follows a search to its end, and keeps the first `max_steps` of its steps.
    pub fn new(question: Question, max_steps: usize) -> Self {
        Self { max_steps, allowed: question.limit.map(Cost::from), ..Self::default() }
    }

    pub fn finish(self, variant: &Variant, question: Question, watched: Watched) -> Lane {
        let Self { traits, steps, total_steps, recursive, touches, cuts, bounds, .. } = self;
        let outcome = &watched.attempt.outcome;
        let is_exact = question.goal == Goal::Shortest
            && variant.about.promise().factor() == Promise::SHORTEST.factor();
        let mut lane = Lane {
            name: variant.label().to_string(),
            description: variant.about.description,
            outcome: outcome.describe(question),
            is_cheapest: is_exact && outcome.path().is_some(),
            traits,
            watched,
            steps,
            total_steps,
            recursive,
            touches,
        };
        let is_informed =
            lane.watched.estimates.is_some() || traits.is_marbles && !bounds.is_empty();
        for (index, allowed) in cuts {
            let step = lane.steps[index];
            lane.steps[index].phrase = match lane.estimate(&step).or(step.bound.map(Cost::from)) {
                None if is_informed => phrase::HOPELESS,
                None if traits.is_marbles
                    || allowed.is_some_and(|allowed| step.cost >= allowed) =>
                {
                    phrase::CUT_BY_DEPTH
                }
                Some(left) if allowed.is_some_and(|allowed| step.cost + left > allowed) => {
                    phrase::CUT_BY_BOUND
                }
                _ => phrase::CUT_OTHERWISE,
            };
        }
        lane
    }

    fn touch(&mut self, state: usize, expansions: u32) {
        if let Some(touches) = self.touches.get_mut(state) {
            *touches = (*touches).max(1).saturating_add(expansions);
        }
    }

    fn step(&mut self, sighting: &Sighting) -> Option<TracedStep> {
        let mut of_bound = |phrase: &'static Phrase, bound: Option<Moves>| {
            self.bounds.extend(
                bound.filter(|_| self.traits.is_marbles).map(|bound| (sighting.cell, bound)),
            );
            plain(phrase, sighting.ending, bound.unwrap_or_default())
        };
        Some(match sighting.event {
            Event::Expand(node) => self.expansion(Side::Forward, node),
            Event::ExpandBackward(node) => self.expansion(Side::Backward, node),
            Event::Generate(from, way, fate) => {
                self.generation(Side::Forward, from, way, fate, sighting)
            }
            Event::GenerateBackward(from, way, fate) => {
                self.generation(Side::Backward, from, way, fate, sighting)
            }
            Event::ExpandRelaxed(_, bound) => of_bound(phrase::EXPAND_CELL, Some(bound)),
            Event::GenerateRelaxed(_, bound @ Some(_)) => of_bound(phrase::BOUND_CELL, bound),
            Event::GenerateRelaxed(_, None) => of_bound(phrase::KNOWN_CELL, None),
            Event::Threshold(cost) => {
                self.allowed = Some(cost);
                TracedStep { cost, ..plain(phrase::THRESHOLD, 0, Moves(0)) }
            }
            Event::Recurse => return None,
        })
    }

    /// Where moves differ in cost a step may be many moves, so a node waits under its state alone.
    fn waiting_as(&self, side: Side, node: Node<usize>) -> (Side, Node<usize>) {
        (side, if self.traits.has_unit_costs { node } else { Node::root(node.state) })
    }

    /// Ends the wait of a node like this one, and returns it: the oldest, or where they differ in
    /// cost the latest, which is the cheapest.
    fn take(&mut self, side: Side, node: Node<usize>) -> Option<usize> {
        let like = self.waiting.get_mut(&self.waiting_as(side, node))?;
        let index = if self.traits.has_unit_costs { like.pop_front() } else { like.pop_back() }?;
        self.steps[index].taken_at = Some(self.total_steps);
        Some(index)
    }

    fn expansion(&mut self, side: Side, node: Node<usize>) -> TracedStep {
        let (is_root, index) = (node.depth == Moves(0), self.steps.len());
        let link = if is_root { None } else { self.take(side, node) };
        self.expanded.insert((side, node), link.unwrap_or(index));
        if is_root {
            self.met.retain(|(own, _), _| *own != side);
            self.met.insert((side, node.state), index);
        }
        let phrase = match (side, is_root) {
            (Side::Forward, true) => phrase::START,
            (Side::Forward, false) => phrase::EXPAND,
            (_, true) => phrase::EXPAND_GOAL,
            (_, false) => phrase::EXPAND_BACKWARD,
        };
        let (number, cost) = self.reach(link, node);
        TracedStep { link, cost, ..plain(phrase, node.state, number) }
    }

    /// The depth and the cost of a node. One that no step made has only the search's word for them.
    fn reach(&self, made_by: Option<usize>, node: Node<usize>) -> (Moves, Cost) {
        let unmade = (node.depth, Cost(self.traits.unit * u64::from(node.depth.0)));
        made_by.map_or(unmade, |index| (self.steps[index].number, self.steps[index].cost))
    }

    fn generation(
        &mut self,
        side: Side,
        from: Node<usize>,
        way: usize,
        fate: Fate<usize>,
        sighting: &Sighting,
    ) -> TracedStep {
        let (state, link) = (sighting.ending, self.expanded.get(&(side, from)).copied());
        let ((depth, paid), unmoved) = (self.reach(link, from), state == from.state);
        let cost = paid + sighting.cost;
        let (phrase, twin) = match (side, fate) {
            (_, Fate::Won) => (phrase::WON, None),
            (_, Fate::Lost) => (phrase::LOST, None),
            (Side::Forward, Fate::Duplicate(_)) if unmoved => (phrase::UNMOVED, None),
            (Side::Forward, Fate::Duplicate(_)) if !self.met.contains_key(&(side, state)) => {
                (phrase::EQUIVALENT, None)
            }
            (Side::Forward, Fate::Duplicate(_)) => (phrase::DUPLICATE, None),
            // The cause is worked out at the end, when the heuristic can be asked.
            (Side::Forward, Fate::CutOff(_)) => {
                self.cuts.push((self.steps.len(), self.allowed));
                (phrase::CUT_OTHERWISE, None)
            }
            (_, Fate::Duplicate(_)) => (phrase::KNOWN_PREDECESSOR, None),
            (_, Fate::CutOff(_)) => (phrase::NO_PREDECESSOR, None),
            _ => self.keep(side, from.child(state), cost, unmoved),
        };
        let bound = self.bounds.get(&sighting.cell).copied();
        TracedStep { link, way: Some(way), cost, bound, twin, ..plain(phrase, state, depth.next()) }
    }

    /// Sets a node waiting. Returns what to say of it, and its twin.
    fn keep(
        &mut self,
        side: Side,
        node: Node<usize>,
        cost: Cost,
        unmoved: bool,
    ) -> (&'static Phrase, Option<usize>) {
        let index = self.steps.len();
        self.waiting.entry(self.waiting_as(side, node)).or_default().push_back(index);
        let earlier = self.met.insert((side, node.state), index);
        let other_side = if side == Side::Forward { Side::Backward } else { Side::Forward };
        let across = self.met.get(&(other_side, node.state)).copied();
        let is_outdone = |&earlier: &usize| {
            self.steps[earlier].cost > cost && self.steps[earlier].taken_at.is_none()
        };
        match side {
            Side::Forward if across.is_some() => (phrase::MEET_FORWARD, across),
            Side::Forward if unmoved => (phrase::KEPT_UNMOVED, None),
            Side::Forward if earlier.is_none() => (phrase::KEPT, None),
            Side::Forward if earlier.as_ref().is_some_and(is_outdone) => {
                (phrase::KEPT_SHORTER, earlier)
            }
            Side::Forward => (phrase::KEPT_AGAIN, None),
            // The start is state 0.
            _ if across.is_some() || node.state == 0 => (phrase::MEET_BACKWARD, across),
            _ => (phrase::PREDECESSOR, None),
        }
    }
}

fn plain(phrase: &'static Phrase, state: usize, number: Moves) -> TracedStep {
    TracedStep {
        phrase,
        link: None,
        way: None,
        state,
        number,
        cost: Cost(0),
        bound: None,
        twin: None,
        taken_at: None,
    }
}
