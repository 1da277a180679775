//! The states and the moves of one instance, numbered as they come up. A replay then needs nothing of
//! the puzzle's types.

use std::fmt::Write;

use hashbrown::HashMap;

use crate::puzzle::{Cost, Next, Puzzle, Step, path};

/// The graph of a larger board keeps only this many states, those nearest the start.
const GRAPH_STATES: usize = 10_000;

pub struct Numbering<'a, P: Puzzle> {
    space: &'a P,
    numbers: HashMap<P::State, usize>,
    /// The start is the first.
    pub states: Vec<P::State>,
    /// How each is written in a path, and what a sentence calls it.
    pub moves: Vec<[String; 2]>,
    scratch: String,
}

impl<'a, P: Puzzle> Numbering<'a, P> {
    /// Where there is a graph, its states come first, in the order of a breadth-first search.
    pub fn new(space: &'a P, with_graph: bool) -> Self {
        let mut all = Self {
            space,
            numbers: HashMap::new(),
            states: Vec::new(),
            moves: Vec::new(),
            scratch: String::new(),
        };
        all.state(&space.start());
        let mut done: usize = 0;
        while let Some(state) = all.states.get(done).filter(|_| with_graph).cloned() {
            for step in space.steps(&state, None) {
                if let Next::State(next) = step.to
                    && all.states.len() < GRAPH_STATES
                {
                    all.state(&next);
                }
            }
            done += 1;
        }
        all
    }

    pub fn find(&self, state: &P::State) -> Option<usize> {
        self.numbers.get(state).copied()
    }

    pub fn state(&mut self, state: &P::State) -> usize {
        *self.numbers.entry(state.clone()).or_insert_with(|| {
            self.states.push(state.clone());
            self.states.len() - 1
        })
    }

    /// Moves cannot be compared, but their texts can.
    pub fn way(&mut self, by: P::Move) -> usize {
        self.scratch.clear();
        write!(self.scratch, "{by}").expect("a string takes any text");
        self.moves.iter().position(|[text, _]| *text == self.scratch).unwrap_or_else(|| {
            let word = P::REPLAY.move_word.map_or(&*self.scratch, |word| word(by));
            self.moves.push([self.scratch.clone(), word.to_owned()]);
            self.moves.len() - 1
        })
    }

    fn step(&mut self, from: &P::State, by: P::Move) -> Option<Step<P>> {
        let (way, space) = (self.way(by), self.space);
        space.steps(from, None).find(|step| self.way(step.by) == way)
    }

    /// Where a move ends that a search has called a win or a loss.
    pub fn ending(&mut self, from: &P::State, by: P::Move, has_won: bool) -> P::State {
        if let Some(ending) = P::REPLAY.ending {
            return ending(self.space, from, by, has_won);
        }
        match self.step(from, by) {
            Some(Step { to: Next::State(next), .. }) => next,
            _ => from.clone(),
        }
    }

    pub fn cost(&mut self, from: &P::State, by: P::Move, to: &P::State) -> Cost {
        match P::REPLAY.leap {
            _ if P::HAS_UNIT_COSTS => Cost(1),
            Some(leap) => leap(from, to),
            None => self.step(from, by).map_or(Cost(0), |step| step.cost),
        }
    }

    /// The start, and the state after each move of a path for as long as it can be played.
    pub fn route(&mut self, path: &str) -> Vec<usize> {
        let (mut state, mut route) = (self.space.start(), vec![0]);
        for &by in path::from_text::<P>(path).unwrap_or_default().iter() {
            match self.step(&state, by).map(|step| step.to) {
                Some(Next::State(next)) => state = next,
                Some(end) => {
                    let last = self.ending(&state, by, end == Next::Won);
                    route.push(self.state(&last));
                    break;
                }
                None => break,
            }
            route.push(self.state(&state));
        }
        route
    }

    /// What a page draws these states from, one after another. A puzzle that is not drawn has none.
    pub fn pictures<'s>(&self, states: impl IntoIterator<Item = &'s P::State>) -> Vec<u32> {
        let mut numbers: Vec<u32> = Vec::new();
        if let Some(add) = P::REPLAY.numbers {
            states.into_iter().for_each(|state| add(self.space, state, &mut numbers));
        }
        numbers
    }
}
