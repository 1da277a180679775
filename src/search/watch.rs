//! A search as a replay sees it: each event with numbers for its states and its moves.

use super::numbering::Numbering;
use super::{Attempt, Budget, Entry, Event, Fate};
use crate::puzzle::{Cost, Puzzle, Question};

pub struct Sighting {
    pub event: Event<usize, usize>,
    /// For a move, where it ends, even if it wins or loses. For a step that builds a heuristic, the
    /// state that stands for it.
    pub ending: usize,
    /// The first number of that state's picture: the cell of red.
    pub cell: usize,
    /// Of a move.
    pub cost: Cost,
}

/// What an observer needs to know of the puzzle.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub is_marbles: bool,
    pub has_unit_costs: bool,
    /// The cost that is printed as 1.
    pub unit: u64,
    pub separator: &'static str,
    /// How many of the first states are those of the graph.
    pub graph_states: usize,
}

pub trait Observer: Send {
    fn begin(&mut self, traits: Traits);
    /// From then on no new state gets a number, and only the event of a sighting is filled in.
    fn is_full(&self) -> bool;
    fn observe(&mut self, sighting: Sighting);
}

/// What is known once the search has ended. Its lists go by the numbers of the sightings.
pub struct Watched {
    pub attempt: Attempt,
    pub prepared_bytes: Option<u64>,
    pub state_count: usize,
    /// As [`Numbering::moves`].
    pub moves: Vec<[String; 2]>,
    /// As [`Numbering::pictures`].
    pub pictures: Vec<u32>,
    /// Each state as text, if there are no pictures.
    pub texts: Vec<String>,
    /// What a sentence calls each state, or its pieces, if that was asked for.
    pub words: Vec<Vec<String>>,
    /// The heuristic's value at each state, if the strategy takes one.
    pub estimates: Option<Vec<Option<Cost>>>,
    /// The states along the path of its answer.
    pub route: Vec<usize>,
}

impl<P: Puzzle> Entry<P> {
    /// The same as [`Self::attempt`], with every step also shown to `observer`.
    pub(crate) fn observed(
        &self,
        space: &P,
        question: Question,
        budget: Budget,
        observer: &mut dyn Observer,
        with_words: bool,
    ) -> Watched {
        budget.with_stack(question, || {
            let is_marbles = P::REPLAY.is_marbles;
            let mut numbering = Numbering::new(space, is_marbles);
            observer.begin(Traits {
                is_marbles,
                has_unit_costs: P::HAS_UNIT_COSTS,
                unit: P::COST_UNIT.0,
                separator: P::MOVE_SEPARATOR,
                graph_states: if is_marbles { numbering.states.len() } else { 0 },
            });
            let mut trace = |event| {
                let sighting = sighting(space, &mut numbering, event, observer.is_full());
                observer.observe(sighting);
            };
            let attempt = self.run_here(space, question, budget, Some(&mut trace), &|| false).0;
            let route = attempt.outcome.path().map_or_else(Vec::new, |path| numbering.route(path));

            let (states, has_searched) = (&numbering.states, attempt.work.expanded > Some(0));
            let prepared = || {
                let mut solver = self.solver_within(budget.max_memory);
                solver.prepare(space).ok().and_then(|()| solver.tables.cost()?.bytes)
            };
            let pictures = numbering.pictures(states);
            let shown = |is_wanted: bool| states.iter().filter(move |_| is_wanted);
            Watched {
                prepared_bytes: has_searched.then(prepared).flatten(),
                texts: shown(pictures.is_empty()).map(|state| space.show_state(state)).collect(),
                words: shown(with_words).map(|state| words(space, state)).collect(),
                // The bound of marbles is built step by step, in the sightings.
                estimates: (has_searched && !is_marbles)
                    .then(|| self.estimates(space, states))
                    .flatten(),
                state_count: states.len(),
                moves: numbering.moves,
                pictures,
                route,
                attempt,
            }
        })
    }
}

/// Unless the puzzle has its own, a state's text on one line.
fn words<P: Puzzle>(space: &P, state: &P::State) -> Vec<String> {
    let line = |line: &str| line.split_whitespace().collect::<Vec<&str>>().join(" ");
    let text =
        || space.show_state(state).trim().lines().map(line).collect::<Vec<String>>().join(" / ");
    P::REPLAY.words.map_or_else(|| vec![text()], |words| words(space, state))
}

fn sighting<P: Puzzle>(
    space: &P,
    numbering: &mut Numbering<P>,
    event: Event<P::State, P::Move>,
    is_full: bool,
) -> Sighting {
    let (ending, way, cost) = match &event {
        _ if is_full => (None, 0, Cost(0)),
        Event::Generate(from, by, fate) | Event::GenerateBackward(from, by, fate) => {
            let (from, by) = (&from.state, *by);
            let to = fate
                .clone()
                .state()
                .unwrap_or_else(|| numbering.ending(from, by, *fate == Fate::Won));
            let is_forward = matches!(event, Event::Generate(..));
            let cost = if is_forward {
                numbering.cost(from, by, &to)
            } else {
                numbering.cost(&to, by, from)
            };
            (Some(to), numbering.way(by), cost)
        }
        Event::ExpandRelaxed(number, _) | Event::GenerateRelaxed(number, _) => {
            (P::REPLAY.relaxed.map(|state| state(space, *number)), 0, Cost(0))
        }
        _ => (None, 0, Cost(0)),
    };
    let cell = numbering
        .pictures(ending.iter().filter(|_| P::REPLAY.is_marbles))
        .first()
        .map_or(0, |&cell| cell as usize);
    let ending = ending.map_or(0, |state| numbering.state(&state));

    let number = |state: P::State| {
        if is_full { numbering.find(&state).unwrap_or(usize::MAX) } else { numbering.state(&state) }
    };
    Sighting { event: event.map(number, way), ending, cell, cost }
}
